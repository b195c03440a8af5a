"""One sleeper that wakes whatever has a deadline in the database, and notices when the bot was away."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

import discord
from sqlalchemy.exc import OperationalError

from bot.workers import Workers
from storage import deadlines, facts

log = logging.getLogger(__name__)

AFTER_FAILURE = timedelta(seconds=30)
TRIES = 3
PULSE = timedelta(seconds=10)
OVERSLEPT = timedelta(seconds=60)
BLINK = timedelta(seconds=5)  # Discord has its clients reconnect routinely, which is no absence

Owner = tuple[str, int]


class Scheduler:
    def __init__(self, workers: Workers) -> None:
        self.handlers: dict[str, Callable[[int], Awaitable[None]]] = {}
        """By kind. A handler gets the owner's id, and must move or remove that owner's deadline."""
        self.on_giving_up: dict[str, Callable[[int], Awaitable[None]]] = {}
        """By kind, for an owner whose handler keeps failing."""
        self.on_absence: list[Callable[[datetime], Awaitable[None]]] = []
        """Before anything is woken, these are told since when nobody could play."""
        self._workers = workers
        self._awake: set[Owner] = set()
        self._failures: Counter[Owner] = Counter()
        self._alarm: tuple[datetime, asyncio.TimerHandle] | None = None
        self._away_since: datetime | None = None
        self._running = False
        self._last_pulse: datetime | None = None

    async def start(self) -> None:
        """Also after `pause`."""
        if self._running:
            return
        if self._away_since is None and (alive := await self._workers.read(facts.get, "alive")):
            self._away_since = datetime.fromisoformat(alive)
        away, self._away_since = self._away_since, None
        if away and self._last_pulse and discord.utils.utcnow() - away < BLINK:
            away = None
        for callback in self.on_absence if away else ():
            await callback(away or discord.utils.utcnow())
        self._running = True
        await self.look()

    def pause(self) -> None:
        if self._running:
            self._running, self._away_since = False, discord.utils.utcnow()
        if self._alarm:
            self._alarm[1].cancel()
            self._alarm = None

    async def stop(self) -> None:
        running = self._running
        self.pause()
        if running:
            await self._pulse(discord.utils.utcnow())

    def expect(self, due: datetime | None) -> None:
        """Tell the sleeper of a deadline that has been committed."""
        if due is None or not self._running:
            return
        # A crash leaves no note of its time, so the sleeper stirs on the way and notes that it is alive:
        # often before a near deadline, seldom before a far one.
        now = discord.utils.utcnow()
        ring = min(due, now + max(PULSE, (due - now) / 4))
        if self._alarm and self._alarm[0] <= ring:
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = (
            ring,
            asyncio.get_running_loop().call_later(max(0.0, (ring - now).total_seconds()), self._ring, ring),
        )

    def _ring(self, planned: datetime) -> None:
        self._alarm = None
        if discord.utils.utcnow() - planned > OVERSLEPT:  # the machine was suspended
            self._running, self._away_since = False, self._last_pulse or planned
            self._workers.spawn(self.start())
        else:
            self._workers.spawn(self.look())

    async def _pulse(self, now: datetime) -> None:
        self._last_pulse = now
        try:
            await self._workers.write(facts.put, "alive", now.isoformat())
        except OperationalError as error:
            log.warning("The database cannot be written: %s", error.orig)

    async def look(self) -> None:
        """Wake all that is due, and set the alarm for the rest."""
        now = discord.utils.utcnow()
        try:
            due, upcoming = await self._workers.read(deadlines.survey, now)
        except OperationalError as error:
            log.warning("The deadlines cannot be read: %s", error.orig)
            due, upcoming = [], now + AFTER_FAILURE
        for owner in due:
            if owner not in self._awake and self._running:
                self._awake.add(owner)
                self._workers.spawn(self._wake(owner))
        self.expect(upcoming)
        if self._running and (self._last_pulse is None or now - self._last_pulse >= PULSE / 2):
            await self._pulse(now)

    async def _wake(self, owner: Owner) -> None:
        kind, owner_id = owner
        try:
            if self._failures[owner] < TRIES:
                await self.handlers[kind](owner_id)
            else:
                await self._workers.write(deadlines.put, kind, owner_id, 0, None)
                if give_up := self.on_giving_up.get(kind):
                    await give_up(owner_id)
        except Exception as error:
            if isinstance(error, OperationalError):  # not this owner's fault, and it waits for the database
                log.warning("The deadline of %s %s waits for the database: %s", *owner, error.orig)
            else:
                log.exception("The deadline of %s %s failed", *owner)
                self._failures[owner] += 1
            # The deadline is still due. Counting its owner as awake keeps it from failing in a tight loop.
            asyncio.get_running_loop().call_later(AFTER_FAILURE.total_seconds(), self._release, owner)
        else:
            self._failures.pop(owner, None)
            self._release(owner)

    def _release(self, owner: Owner) -> None:
        self._awake.discard(owner)
        if self._running:
            self._workers.spawn(self.look())
