"""Whether people can reach the bot, and it them. While they cannot, every clock stands."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta

import discord

from bot.delivery.failures import REQUEST_FAILED, may_pass
from bot.delivery.loop import PublishLoop
from bot.runtime.gateway import Gateway
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers

log = logging.getLogger(__name__)

IN_A_ROW = 2  # a single failure is tried again at once, and costs nobody anything
FRESH = timedelta(seconds=15)
PROBE_EVERY = 15.0
ANSWERS_RECOVER = timedelta(seconds=45)
"""Only a click can show that answers work again. With none, this long without a failure must do."""
LOOK_BACK = timedelta(minutes=2)
"""An outage is taken to have begun with the last request that worked, but at most this long before it was noticed."""

REQUESTS, ANSWERS = "Requests to Discord", "Answers to clicks"


class Reach:
    def __init__(
        self,
        workers: Workers,
        scheduler: Scheduler,
        loop: PublishLoop,
        gateway: Gateway,
        probe: Callable[[], Awaitable[object]],
    ) -> None:
        """`probe` makes a request that changes nothing."""
        self._workers = workers
        self._scheduler = scheduler
        self._loop = loop
        self._gateway = gateway
        self._probe = probe
        self._failing: set[int | str] = set(workers.shards.ids)
        """Shards by their ids, `REQUESTS` and `ANSWERS`. So the clocks start only once people can click."""
        self._worked_at: dict[str, datetime] = {}
        self._failed_answers = 0
        self._answer_failed_at = discord.utils.utcnow()
        self._probing: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._is_stopping = False
        gateway.on_silence.append(self.shard_lost)

    @property
    def is_whole(self) -> bool:
        return not self._failing

    def shard_lost(self, shard_id: int) -> None:
        if shard_id not in self._failing and not self._is_stopping:
            log.info("Shard %s has lost its connection, so the clocks stand until it is back.", shard_id)
        self._lose(shard_id, discord.utils.utcnow() - timedelta(seconds=self._gateway.silent_for(shard_id)))

    def shard_back(self, shard_id: int) -> None:
        self._regain(shard_id)

    @contextmanager
    def watching(self, is_answer: bool = False, is_unasked: bool = False) -> Iterator[None]:
        """Around a request, to learn from how it went.

        An update that `is_unasked` goes the way of answers, but if it fails, that concerns one player alone.
        """
        try:
            yield
        except REQUEST_FAILED as error:
            if not may_pass(error):
                self._worked(is_answer)  # a refusal, too, has come from Discord
            elif is_answer and not is_unasked:
                self._answer_failed()
            elif not (isinstance(error, discord.RateLimited) or self._timer or self._is_fresh()):
                self._start_probing()
            raise
        self._worked(is_answer)

    async def confirm(self) -> bool:
        """Before time runs out for someone: whether they could have acted. An outage shows only when tried."""
        await self._gateway.check()
        if self.is_whole and not self._is_fresh():
            await asyncio.shield(self._start_probing())
        return self._scheduler.is_running

    def stop(self) -> None:
        self._is_stopping = True
        if self._timer:
            self._timer.cancel()

    def _is_fresh(self) -> bool:
        return REQUESTS in self._worked_at and discord.utils.utcnow() - self._worked_at[REQUESTS] < FRESH

    def _worked(self, is_answer: bool) -> None:
        if is_answer:
            self._failed_answers = 0
        for what in (REQUESTS, ANSWERS) if is_answer else (REQUESTS,):
            self._worked_at[what] = discord.utils.utcnow()
            self._regain(what)

    def _answer_failed(self) -> None:
        self._failed_answers += 1
        self._answer_failed_at = discord.utils.utcnow()
        if self._failed_answers >= IN_A_ROW:
            self._begin_outage(ANSWERS)

    def _start_probing(self) -> asyncio.Task[None]:
        if self._probing is None or self._probing.done():
            self._probing = self._workers.spawn(self._try_discord())
        return self._probing

    async def _try_discord(self) -> None:
        for _ in range(1 if REQUESTS in self._failing else IN_A_ROW):
            with suppress(*REQUEST_FAILED), self.watching():
                await self._probe()
            if self._is_fresh():
                break
        else:
            self._begin_outage(REQUESTS)
        if discord.utils.utcnow() - self._answer_failed_at > ANSWERS_RECOVER:
            self._failed_answers = 0
            self._regain(ANSWERS)

    def _begin_outage(self, what: str) -> None:
        if what not in self._failing:
            log.warning("%s keep failing, so the clocks stand until they work.", what)
            earliest = discord.utils.utcnow() - LOOK_BACK
            self._lose(what, max(earliest, self._worked_at.get(what, earliest)))
        if not self._timer:
            self._probe_later()

    def _probe_later(self) -> None:
        def ring() -> None:
            self._timer = None
            if self._failing & {REQUESTS, ANSWERS}:
                self._start_probing()
                self._probe_later()

        if not self._is_stopping:
            self._timer = asyncio.get_running_loop().call_later(PROBE_EVERY, ring)

    def _lose(self, what: int | str, since: datetime) -> None:
        self._failing.add(what)
        if not self._is_stopping:
            self._scheduler.pause(since)

    def _regain(self, what: int | str) -> None:
        if what not in self._failing or self._is_stopping:
            return
        self._failing.discard(what)
        if isinstance(what, str):
            log.info("%s work again.", what)
        self._loop.retry_now()
        if self.is_whole:
            self._scheduler.start()
