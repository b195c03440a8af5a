"""The one loop through which every message goes: in order, merged, and tried until it has arrived."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field

import discord
from sqlalchemy.exc import OperationalError

from bot.delivery.failures import REQUEST_FAILED, describe, may_pass, wait_asked
from bot.runtime.workers import Workers

log = logging.getLogger(__name__)

PAUSES = (0, 1, 2, 4, 8, 15, 30)
"""After each failure in a row. With a request's time limit, the last keeps recovery well within a minute."""
OVERTAKEN_AFTER = 2.0

Job = Callable[[], Awaitable[None]]
Attempt = asyncio.Future[Exception | None]
"""Done when the job has been tried once, with its error if it will not be tried again."""


@dataclass(slots=True)
class _Lane:
    job: Job
    rest: float
    is_wanted: bool = False
    is_resting: bool = False
    is_overtaken: bool = False
    has_warned: bool = False
    failures: int = 0
    running: asyncio.Task[None] | None = None
    began: float = 0
    timer: asyncio.TimerHandle | None = None
    awaited: list[Attempt] = field(default_factory=list)

    def set_timer(self, seconds: float, call: Callable[[], object]) -> None:
        self.clear_timer()
        self.timer = asyncio.get_running_loop().call_later(seconds, call)

    def overtake(self) -> None:
        self.is_overtaken = self.running is not None and self.running.cancel()

    def clear_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None
        self.is_resting = False


class PublishLoop:
    """Runs one job at a time for each key. A job must show whatever is current when it runs."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._lanes: dict[Hashable, _Lane] = {}
        self._is_flushing = self._is_closed = False

    def request(self, key: Hashable, job: Job, rest: float = 0) -> None:
        """Requests made while a job runs, or in the `rest` seconds after it, become one."""
        lane = self._lanes.setdefault(key, _Lane(job, rest))
        lane.job = job
        lane.rest = rest
        lane.is_wanted = True
        if not lane.is_resting:
            self._begin(key)

    def hurry(self, key: Hashable, job: Job, rest: float = 0, *, overtaking: bool = False) -> Attempt:
        """With no rest before it and, if `overtaking`, without waiting for a run that seems to hang."""
        lane = self._lanes.setdefault(key, _Lane(job, rest))
        lane.job = job
        lane.rest = rest
        lane.is_wanted = True
        lane.awaited.append(attempt := Attempt())
        if lane.running and overtaking:
            lane.set_timer(max(0.0, lane.began + OVERTAKEN_AFTER - time.monotonic()), lane.overtake)
        self._begin(key)
        return attempt

    def retry_now(self) -> None:
        """Discord is back."""
        for key, lane in list(self._lanes.items()):
            if lane.failures:
                lane.failures = 1
                self._begin(key)

    def flush(self) -> None:
        """For stopping: run what is wanted once more, and from now on neither rest nor retry."""
        self._is_flushing = True
        for key in list(self._lanes):
            self._begin(key)

    def close(self) -> None:
        """Nothing more is begun. What has not arrived is still marked so in the database."""
        self._is_closed = True

    def _begin(self, key: Hashable) -> None:
        lane = self._lanes[key]
        if lane.running or self._is_closed:
            return
        lane.clear_timer()
        if not lane.is_wanted:
            del self._lanes[key]
            return
        awaited = lane.awaited
        lane.awaited = []
        lane.is_wanted = False
        lane.began = time.monotonic()
        lane.running = self._workers.spawn(self._run(key, lane, awaited))

    async def _run(self, key: Hashable, lane: _Lane, awaited: list[Attempt]) -> None:
        final: Exception | None = None
        pause: float | None = None
        try:
            await lane.job()
            if lane.has_warned:
                log.info("%s has caught up.", _named(key))
            lane.failures = 0
            lane.has_warned = False
        except asyncio.CancelledError:
            if not lane.is_overtaken:
                raise
        except Exception as error:
            if may_pass(error) or isinstance(error, OperationalError):
                pause = self._pause_after(key, lane, error)
            else:
                final = error
                lane.failures = 0
                _log_final(key, error)
        for attempt in awaited:
            if not attempt.done():
                attempt.set_result(final)
        lane.running = None
        lane.is_overtaken = False
        self._go_on(key, lane, pause)

    def _pause_after(self, key: Hashable, lane: _Lane, error: Exception) -> float:
        # One failure is everyday life, and private messages fail by the dozen in an outage that is logged anyway.
        is_news = lane.failures > 0 and isinstance(key, tuple | str) and not lane.has_warned
        log.log(
            logging.WARNING if is_news else logging.DEBUG,
            "%s fails, and is tried again: %s",
            _named(key),
            describe(error),
        )
        lane.has_warned |= is_news
        pause = min(wait_asked(error), PAUSES[-1]) or PAUSES[min(lane.failures, len(PAUSES) - 1)]
        lane.failures += 1
        return pause

    def _go_on(self, key: Hashable, lane: _Lane, pause: float | None) -> None:
        """`pause` is given after a failure. A change ends a pause, but not a rest."""
        lane.is_wanted |= pause is not None and not self._is_flushing
        if self._is_flushing or lane.awaited or pause == 0:
            self._begin(key)
        elif pause:
            lane.set_timer(pause, lambda: self._begin(key))
        elif lane.rest:
            lane.set_timer(lane.rest, lambda: self._begin(key))
            lane.is_resting = True
        else:
            self._begin(key)


def _named(key: Hashable) -> str:
    return "Publishing " + (" ".join(map(str, key)) if isinstance(key, tuple) else str(key))


def _log_final(key: Hashable, error: Exception) -> None:
    is_our_fault = not isinstance(error, REQUEST_FAILED) or (
        isinstance(error, discord.HTTPException) and error.status == 400
    )
    if is_our_fault:
        log.error("%s failed", _named(key), exc_info=error)
    else:
        log.warning("%s was refused: %s", _named(key), describe(error))
