"""The bot's log."""

import logging
import re

TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class WithoutTokens(logging.Formatter):
    """An interaction's token is part of its address, and network errors like to quote that."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN_IN_ADDRESS.sub(r"\1…", super().format(record))


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens("%(asctime)s %(levelname)s %(message)s"))
    # Libraries stay at WARNING: at DEBUG, discord.py would log hands.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(level)
