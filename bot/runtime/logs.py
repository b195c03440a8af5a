"""The bot's log."""

import logging
import re

TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class WithoutTokens(logging.Formatter):
    """An interaction's token is part of its address, and network errors like to quote that."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN_IN_ADDRESS.sub(r"\1…", super().format(record))


def _reconnecting_is_no_error(record: logging.LogRecord) -> bool:
    """discord.py logs a traceback for each try to reach the gateway, which would bury all else in an outage."""
    if record.exc_info and record.exc_info[0]:
        record.msg = f"{record.msg} ({record.exc_info[0].__name__})"
        record.exc_info, record.levelno, record.levelname = None, logging.WARNING, "WARNING"
    return True


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens("%(asctime)s %(levelname)s %(message)s"))
    # Libraries stay at WARNING: at DEBUG, discord.py would log hands.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("discord.shard").addFilter(_reconnecting_is_no_error)
    logging.getLogger("bot").setLevel(level)
