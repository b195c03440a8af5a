"""A cache for what only a table in use needs."""

from typing import Any

import discord
from cachetools import TTLCache

KEPT_SECONDS = 15 * 60  # as long as Discord lets a panel be edited


def while_in_use(most: int) -> "TTLCache[Any, Any]":
    """An entry goes a while after it was last set, so tables that have ended or gone quiet take no memory."""
    return TTLCache(most, KEPT_SECONDS, lambda: discord.utils.utcnow().timestamp())
