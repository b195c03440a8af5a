"""One sleeper that wakes whatever has a deadline in the database, and notices when the bot was away."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime, timedelta

import discord
from sqlalchemy.exc import OperationalError

from bot.runtime.workers import Workers
from storage import deadlines, facts
from storage.unreadable import Unreadable

log = logging.getLogger(__name__)

AFTER_FAILURE = timedelta(seconds=30)
TRIES = 3
PULSE = timedelta(seconds=10)
OVERSLEPT = timedelta(seconds=60)
ERRANDS = timedelta(seconds=30)  # another process may set a deadline here, and cannot wake this one
BLINK = timedelta(seconds=5)  # Discord has its clients reconnect routinely, which is no absence

Owner = tuple[str, int]
Handler = Callable[[int], Awaitable[object]]


class Scheduler:
    def __init__(self, workers: Workers) -> None:
        self.on_absence: list[Callable[[datetime], Awaitable[None]]] = []
        """Before anything is woken, these are told since when nobody could play."""
        self._handlers: dict[str, tuple[Handler, Handler | None]] = {}
        self._workers = workers
        self._awake: set[Owner] = set()
        self._failures: Counter[Owner] = Counter()
        self._alarm: tuple[datetime, asyncio.TimerHandle] | None = None
        self._away_since: datetime | None = None
        self._running = self._wanted = self._starting = False
        self._last_pulse: datetime | None = None

    def on(self, kind: str, wake: Handler, give_up: Handler | None = None) -> None:
        """`wake` gets the owner's id, and must move or remove its deadline. If it keeps failing, `give_up` does."""
        if kind in self._handlers:
            raise ValueError(f"Deadlines of the kind {kind!r} have two handlers.")
        self._handlers[kind] = wake, give_up

    @property
    def is_running(self) -> bool:
        """False while the clocks stand, and until they have been moved on."""
        return self._running

    def start(self) -> None:
        """Also after `pause`."""
        self._wanted = True
        self._workers.spawn(self._resume())

    async def _resume(self) -> None:
        if self._running or self._starting or not self._wanted:
            return
        self._starting = True
        try:
            away = self._away_since or await self._workers.read(facts.last_alive, self._workers.shards)
            if away and not (self._last_pulse and discord.utils.utcnow() - away < BLINK):
                for callback in self.on_absence:
                    await callback(away)
        except OperationalError as error:
            self._wait_for_the_database(error)
            return
        finally:
            self._starting = False
        self._running = self._wanted
        self._away_since = None if self._wanted else discord.utils.utcnow()
        await self.look()

    def _wait_for_the_database(self, error: OperationalError) -> None:
        """Nobody can move without it, so that time is not counted against them."""
        log.warning("The deadlines wait for the database: %s", str(error.orig).splitlines()[0])
        self._rest(self._last_pulse)
        asyncio.get_running_loop().call_later(PULSE.total_seconds(), lambda: self._workers.spawn(self._resume()))

    def pause(self, since: datetime) -> None:
        """Nobody has been able to play `since` then."""
        self._wanted = False
        self._rest(since)
        if self._away_since:
            self._away_since = min(self._away_since, since)
            self._workers.spawn(self._note_away(self._away_since))

    async def _note_away(self, since: datetime) -> None:
        """The last pulse may be later than that, and is what a restart goes by."""
        with suppress(OperationalError):
            await self._workers.write(facts.note_alive, self._workers.shards, since)

    def _rest(self, since: datetime | None) -> None:
        if self._running:
            self._running = False
            self._away_since = since
        if self._alarm:
            self._alarm[1].cancel()
            self._alarm = None

    async def stop(self) -> None:
        running = self._running
        self._wanted = False
        self._rest(now := discord.utils.utcnow())
        if running:
            await self._pulse(now)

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
            self._rest(self._last_pulse or planned)
            self._workers.spawn(self._resume())
        else:
            self._workers.spawn(self.look())

    async def _pulse(self, now: datetime) -> None:
        before = self._last_pulse
        self._last_pulse = now
        try:
            await self._workers.write(facts.note_alive, self._workers.shards, now)
        except OperationalError as error:
            self._last_pulse = before
            if self._running:
                self._wait_for_the_database(error)

    async def look(self) -> None:
        """Wake all that is due, and set the alarm for the rest."""
        now = discord.utils.utcnow()
        try:
            due, upcoming = await self._workers.read(deadlines.survey, now, self._workers.shards)
        except OperationalError as error:
            if self._running:
                self._wait_for_the_database(error)
            return
        for owner in due:
            if owner not in self._awake and self._running:
                self._awake.add(owner)
                self._workers.spawn(self._wake(owner))
        self.expect(upcoming)
        if not self._workers.shards.are_all:
            self.expect(now + ERRANDS)
        if self._running and (self._last_pulse is None or now - self._last_pulse >= PULSE / 2):
            await self._pulse(now)

    async def _wake(self, owner: Owner) -> None:
        kind, owner_id = owner
        try:
            wake, give_up = self._handlers[kind]
            if self._failures[owner] < TRIES:
                await wake(owner_id)
            else:
                await self._workers.write(deadlines.put, kind, owner_id, 0, None)
                if give_up:
                    await give_up(owner_id)
        except Unreadable as error:
            # It stays counted as awake, so its deadline is left as it is for a later run that can read it.
            log.warning("The deadline of %s %s is suspended: %s", *owner, error)
        except Exception as error:
            if isinstance(error, OperationalError):  # not this owner's fault, and it waits for the database
                log.warning("The deadline of %s %s waits for the database: %s", *owner, error.orig)
                self._workers.spawn(self.look())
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
