"""Whether each shard's connection really carries anything. This alone reaches into discord.py's shards.

Left to itself, discord.py takes a minute and a half to give up a silent connection, does not say since when it was
silent, and lets its pause between reconnects grow to seventeen minutes.
"""

import asyncio
import logging
import random
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Literal

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket, KeepAliveHandler

from bot.runtime.workers import Workers

log = logging.getLogger(__name__)

ANSWER_SECONDS = 5.0
JUST_NOW = 2.0  # so a shard sends at most 30 more heartbeats a minute, of the 120 events that it may
LONGEST_PAUSE = 15.0
RESUMABLE = 4000


class _ShortPauses(ExponentialBackoff[Literal[False]]):
    """Tries that never reach Discord do not count towards its limit on logins."""

    def delay(self) -> float:
        return min(super().delay(), random.uniform(LONGEST_PAUSE / 2, LONGEST_PAUSE))


class Gateway:
    def __init__(self, client: discord.AutoShardedClient, workers: Workers) -> None:
        self.on_silence: list[Callable[[int], None]] = []
        """Told the shard's id."""
        self._client = client
        self._workers = workers
        self._hearts: dict[int, KeepAliveHandler] = {}
        """Each shard's latest, which is kept when it stops, since it knows the time of the last traffic."""
        self._checking: asyncio.Task[None] | None = None

    def silent_for(self, shard_id: int) -> float:
        """In seconds."""
        heart = self._hearts.get(shard_id)
        return time.perf_counter() - heart._last_recv if heart else 0.0

    def look(self) -> None:
        """Give up each connection on which the answer to a heartbeat is overdue. Call it every few seconds."""
        for shard_id, info in self._client.shards.items():
            if not isinstance(info._parent._backoff, _ShortPauses):
                info._parent._backoff = _ShortPauses()
            if heart := info._parent.ws._keep_alive:
                self._hearts[shard_id] = heart
                if self.silent_for(shard_id) > (heart.interval or 0) + ANSWER_SECONDS:
                    self._give_up(shard_id, heart.ws)

    async def check(self) -> None:
        """Do not wait for the next heartbeat to find out: send one on each connection that has been quiet."""
        if self._checking is None or self._checking.done():
            self._checking = self._workers.spawn(self._check())
        await asyncio.shield(self._checking)

    async def _check(self) -> None:
        beating = {id: heart for id, heart in self._hearts.items() if heart is heart.ws._keep_alive}
        quiet = {id: heart for id, heart in beating.items() if self.silent_for(id) > JUST_NOW}
        asked = time.perf_counter()
        for heart in quiet.values():
            with suppress(discord.ConnectionClosed, aiohttp.ClientError, OSError):
                await heart.ws.send_heartbeat(heart.beat())
        while quiet and time.perf_counter() < asked + ANSWER_SECONDS:
            await asyncio.sleep(0.05)
            quiet = {id: heart for id, heart in quiet.items() if heart._last_recv < asked}
        for shard_id, heart in quiet.items():
            if heart is heart.ws._keep_alive:  # or discord.py has noticed by now
                self._give_up(shard_id, heart.ws)

    def _give_up(self, shard_id: int, socket: DiscordWebSocket) -> None:
        log.warning("Shard %s has been silent for %.0f seconds, so it reconnects.", shard_id, self.silent_for(shard_id))
        for tell in self.on_silence:
            tell(shard_id)
        self._workers.spawn(socket.close(RESUMABLE))
