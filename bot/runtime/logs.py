"""The bot's log."""

import logging
import re

import aiohttp
import discord

REMIND_EVERY = 600  # seconds
TOKEN_IN_ADDRESS = re.compile(r"(/(?:webhooks|interactions)/\d+/)[^/\s'\"?]+")


class WithoutTokens(logging.Formatter):
    """An interaction's token is part of its address, and network errors like to quote that."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN_IN_ADDRESS.sub(r"\1…", super().format(record))


class _CalmReconnects(logging.Filter):
    """discord.py logs an error with a traceback for each try to reach the gateway, which would bury all else."""

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if not (record.exc_info and record.exc_info[0]):
            return True
        if record.created < self._quiet_until:
            return False
        self._quiet_until = record.created + REMIND_EVERY
        record.msg = "Discord's gateway cannot be reached (%s). The bot keeps trying."
        record.args = (record.exc_info[0].__name__,)
        record.exc_info = None
        record.levelno = logging.WARNING
        record.levelname = "WARNING"
        return True


def calm_suggestions(record: logging.LogRecord) -> bool:
    """Suggestions are asked for at each key, so on a slow network many come too late. That is no fault of the bot's."""
    error = record.exc_info and record.exc_info[1]
    if isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError) and "autocomplete" in record.msg:
        record.msg = "Suggestions did not reach Discord (%s)."
        record.args = (type(error).__name__,)
        record.exc_info = None
        record.levelno = logging.WARNING
        record.levelname = "WARNING"
    return True


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(WithoutTokens("%(asctime)s %(levelname)s %(message)s"))
    # Libraries stay at WARNING: at DEBUG, discord.py would log hands.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("discord.shard").addFilter(_CalmReconnects())
    logging.getLogger("discord.app_commands.tree").addFilter(calm_suggestions)
    logging.getLogger("bot").setLevel(level)
