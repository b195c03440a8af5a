"""One sleeper that wakes whatever has a deadline in the database."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

import discord

from bot.workers import Workers
from storage import deadlines

log = logging.getLogger(__name__)

AFTER_FAILURE = timedelta(seconds=30)


class Scheduler:
    def __init__(self, workers: Workers) -> None:
        self.handlers: dict[str, Callable[[int], Awaitable[None]]] = {}
        """By kind. A handler gets the owner's id, and must move or remove that owner's deadline."""
        self._workers = workers
        self._awake: set[tuple[str, int]] = set()
        self._alarm: tuple[datetime, asyncio.TimerHandle] | None = None
        self._stopped = False

    def expect(self, due: datetime | None) -> None:
        """Tell the sleeper of a deadline that has been committed."""
        if due is None or self._stopped or (self._alarm and self._alarm[0] <= due):
            return
        if self._alarm:
            self._alarm[1].cancel()
        delay = max(0.0, (due - discord.utils.utcnow()).total_seconds())
        self._alarm = due, asyncio.get_running_loop().call_later(delay, self._ring)

    def stop(self) -> None:
        self._stopped = True
        if self._alarm:
            self._alarm[1].cancel()

    def _ring(self) -> None:
        self._alarm = None
        self._workers.spawn(self.look())

    async def look(self) -> None:
        """Wake all that is due, and set the alarm for the rest."""
        now = discord.utils.utcnow()
        try:
            due, upcoming = await self._workers.read(deadlines.survey, now)
        except Exception:
            log.exception("The deadlines could not be read")
            due, upcoming = [], now + AFTER_FAILURE
        for owner in due:
            if owner not in self._awake and not self._stopped:
                self._awake.add(owner)
                self._workers.spawn(self._wake(*owner))
        self.expect(upcoming)

    async def _wake(self, kind: str, owner_id: int) -> None:
        try:
            await self.handlers[kind](owner_id)
        except Exception:
            log.exception("The deadline of %s %s failed", kind, owner_id)
            # The deadline is still due. Counting its owner as awake keeps it from failing in a tight loop.
            await asyncio.sleep(AFTER_FAILURE.total_seconds())
        self._awake.discard((kind, owner_id))
        await self.look()
