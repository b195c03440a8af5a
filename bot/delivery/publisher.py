"""Making Discord agree with what an owner wants to show. Each step can be repeated, so any run repairs the last."""

import asyncio
import logging
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import TypeVar

import discord
from cachetools import LRUCache
from sqlmodel import Session

from bot.delivery import failures
from bot.delivery.budget import Budget
from bot.delivery.loop import PublishLoop
from bot.delivery.owners import NewThread, Owners, Showing, Upkeep, Wanted
from bot.delivery.post_record import Key
from bot.delivery.posts import Announce, Posts
from bot.runtime.workers import Workers
from bot.screen import Screen
from storage import posts
from storage.unreadable import Unreadable

log = logging.getLogger(__name__)

K = TypeVar("K")
V = TypeVar("V")

AFTER_REFUSAL = 60.0
WAIT_FOR_A_THREAD = 5.0
WAIT_FOR_A_SHOWING = 6.0
RESTS_BETWEEN_SAVES = 5


@dataclass(slots=True)
class _Bar:
    """Discord has refused an owner's messages. It bans hosts that keep asking."""

    guild_id: int
    place_id: int | None
    since: float
    is_lifting: bool = False


class Publisher:
    def __init__(self, workers: Workers, loop: PublishLoop, posts: Posts, budget: Budget, owners: Owners) -> None:
        self._workers = workers
        self._loop = loop
        self._posts = posts
        self._record = posts.record
        self._budget = budget
        self._owners = owners
        self._barred: LRUCache[Key, _Bar] = LRUCache(10_000)
        self._without_thread: set[Key] = set()
        self._announcing: dict[Key, Announce] = {}
        self._shown: dict[Key, int] = {}
        self._edited_at: LRUCache[Key, float] = LRUCache(2_000)
        self._queued_at: LRUCache[Key, float] = LRUCache(2_000)
        """A rest is counted from here, so that it does not come on top of the wait for a turn."""
        self._resting: set[Key] = set()

    def publish(self, kind: str, owner_id: int) -> None:
        """Bring all of an owner's messages up to date, in the background."""
        key = Key(kind, owner_id)
        self._loop.request(key, partial(self._run, key), self._owners[kind].rest)

    async def publish_and_wait(self, kind: str, owner_id: int, announce: Announce | None = None) -> None:
        """For a few seconds at most, and for one try. With `announce`, the first new message is sent that way."""
        key = Key(kind, owner_id)
        if announce:
            self._announcing[key] = announce
        try:
            attempt = self._loop.hurry(key, partial(self._run, key), self._owners[kind].rest)
            await asyncio.wait([attempt], timeout=WAIT_FOR_A_SHOWING)
        finally:
            self._announcing.pop(key, None)

    async def publish_again(self, kind: str, owner_id: int, role: str) -> None:
        """Something else has changed or deleted that message."""
        await self._record.doubt(Key(kind, owner_id), role)
        self._edited_at.pop(Key(kind, owner_id), None)
        self.publish(kind, owner_id)

    async def posted(self, kind: str, owner_id: int) -> dict[str, str]:
        """The edition of each role whose message has arrived."""
        return await self._record.editions(Key(kind, owner_id))

    async def let_go(self, kind: str, owner_id: int) -> None:
        """The owner's messages stay as they are, and are no longer its own."""
        await self._record.forget(Key(kind, owner_id), *await self.posted(kind, owner_id))

    def waits_for_thread(self, kind: str, owner_id: int) -> bool:
        """Whether Discord's limit on new threads holds the owner up."""
        return Key(kind, owner_id) in self._without_thread

    def is_barred(self, kind: str, owner_id: int) -> bool:
        return Key(kind, owner_id) in self._barred

    def clicked(self, kind: str, owner_id: int) -> None:
        """Someone still cares, so a barred owner gets another try: at most one a minute."""
        if (bar := self._barred.get(key := Key(kind, owner_id))) and not bar.is_lifting:
            bar.is_lifting = True
            wait = max(0.0, bar.since + AFTER_REFUSAL - time.monotonic())
            asyncio.get_running_loop().call_later(wait, self._lift, key)

    def access_changed(self, guild_id: int | None = None) -> None:
        """Whatever Discord refused on that server, or on any, gets another try."""
        for key, bar in list(self._barred.items()):
            if guild_id in (None, bar.guild_id):
                self._lift(key)

    def thread_changed(self, thread_id: int) -> None:
        """Anyone can cause this, so it concerns only what is played in that thread."""
        for key, bar in list(self._barred.items()):
            if bar.place_id == thread_id:
                self._lift(key)

    def forget_server(self, guild_id: int) -> None:
        """Its owners are gone, so there is nothing left to try again."""
        for key, bar in list(self._barred.items()):
            if bar.guild_id == guild_id:
                del self._barred[key]

    def _lift(self, key: Key) -> None:
        if self._barred.pop(key, None):
            self.publish(*key)

    async def _run(self, key: Key) -> None:
        owner = self._owners[key.kind]
        try:
            if key not in self._barred:
                await self._agree(key)
        except Unreadable as error:
            log.info("The messages of %s %s stay as they are: %s", *key, error)
        finally:
            self._budget.end_turn(key)
            if self._shown or self._record.unsaved:
                self._loop.request("what has been shown", self._save, RESTS_BETWEEN_SAVES * owner.rest)
            owner.after_delivery(key.id)

    async def _agree(self, key: Key) -> None:
        await self._posts.strays.find_unconfirmed(key)
        showing = await self._ask(key)
        try:
            await self._posts.strays.sweep_after_restore(key, showing.place_id, self._owners[key.kind].controls)
            is_complete = await self._show_all(key, showing)
            if showing.thread and showing.thread.role in await self._record.editions(key):
                delay = await self._start_thread(key, showing.thread)
                is_complete = await self._show_all(key, showing := await self._ask(key))
                if delay and showing.thread:
                    raise delay
        except discord.Forbidden as error:
            log.warning("The messages of %s %s are refused: %s", *key, error)
            self._barred[key] = _Bar(showing.guild_id, showing.place_id, time.monotonic())
            if not showing.is_open:  # or every start would ask again, for good
                self._shown[key] = showing.revision
            return
        if is_complete:
            self._shown[key] = showing.revision

    async def _ask(self, key: Key) -> Showing:
        showing = await self._owners[key.kind].showing(key.id, await self._record.editions(key))
        if not showing.thread:
            self._without_thread.discard(key)
        return showing

    async def _show_all(self, key: Key, showing: Showing) -> bool:
        """False if something waits for its turn. An edit that may work later keeps back no ping, and raises last."""
        is_complete = True
        failure = None
        for wanted in showing.messages:
            posted = (await self._record.editions(key)).get(wanted.role)
            is_there = posted is not None if wanted.upkeep is Upkeep.AMENDED else posted == wanted.edition
            if (wanted.upkeep, is_there) in ((Upkeep.ONCE, True), (Upkeep.AMENDED, False)):
                continue
            if is_there and self._is_resting(key, wanted):
                is_complete = False
                continue
            if is_there and wanted.can_wait and not self._budget.has_turn(key, partial(self.publish, *key)):
                self._queued_at.setdefault(key, time.monotonic())
                is_complete = False
                continue
            try:
                await self._show(key, wanted)
            except failures.REQUEST_FAILED as error:
                if getattr(error, "code", None) == failures.UNKNOWN_CHANNEL:
                    await self._record.forget(key, wanted.role)
                    await self._owners[key.kind].lose_place(key.id)
                    if showing.is_open:  # it has just ended, and is published again
                        return False
                elif is_there and failures.may_pass(error):
                    failure = failure or error
                else:  # what is new must not end up below what follows it
                    raise
        await self._posts.remove_all_but(key, [*showing.spared, *(wanted.role for wanted in showing.messages)])
        self._owners[key.kind].has_standing(key.id, await self._posts.standing(key))
        if failure:
            raise failure
        return is_complete

    def _is_resting(self, key: Key, wanted: Wanted) -> bool:
        """If so, the owner is published again when the rest is over."""
        if not wanted.rest or (left := self._edited_at.get(key, -inf) + wanted.rest - time.monotonic()) <= 0:
            return False
        if key not in self._resting:
            self._resting.add(key)
            asyncio.get_running_loop().call_later(left, self._end_rest, key)
        return True

    def _end_rest(self, key: Key) -> None:
        self._resting.discard(key)
        self._edited_at.pop(key, None)
        self.publish(*key)

    async def _show(self, key: Key, wanted: Wanted) -> None:
        began = self._queued_at.pop(key, time.monotonic()) if wanted.can_wait else time.monotonic()
        screen = wanted.screen if isinstance(wanted.screen, Screen) else await wanted.screen()
        if wanted.can_wait:
            self._budget.end_turn(key)
        await self._posts.show(key, wanted, screen, self._announcing.pop(key, None))
        if wanted.rest and wanted.can_wait:
            self._edited_at[key] = began

    async def _start_thread(self, key: Key, thread: NewThread) -> discord.RateLimited | None:
        """Gives the limit that is in the way, if that is a long one."""
        owner = self._owners[key.kind]
        try:
            thread_id = await self._posts.start_thread(key, *thread)
        except discord.RateLimited as limit:
            if limit.retry_after <= WAIT_FOR_A_THREAD:
                raise
            self._without_thread.add(key)
            await owner.do_without_thread(key.id)
            return limit
        await owner.settle_in(key.id, thread_id)
        return None

    async def _save(self) -> None:
        """For all owners at once, which halves the transactions. If it is lost, a message is only sent once more."""
        shown, digests = dict(self._shown), dict(self._record.unsaved)
        revisions = defaultdict[str, dict[int, int]](dict)
        for key, revision in shown.items():
            revisions[key.kind][key.id] = revision

        def transaction(session: Session) -> None:
            posts.note_shown(session, digests.items())
            for owner in self._owners:
                owner.rows.mark_published(session, revisions[owner.kind])

        await self._workers.write(transaction)
        _strike_off(self._shown, shown)
        _strike_off(self._record.unsaved, digests)


def _strike_off(pending: dict[K, V], saved: dict[K, V]) -> None:
    """What has changed again in the meantime stays."""
    for key, value in saved.items():
        if key in pending and pending[key] == value:
            del pending[key]
