"""Keeping messages up with committed state: in order, merged, and repaired after a failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial

import aiohttp
import discord
from sqlalchemy.exc import OperationalError

from bot.workers import Workers

log = logging.getLogger(__name__)

REQUEST_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError)
RETRY_SECONDS = (5, 30, 120)


Job = Callable[[], Awaitable[None]]


@dataclass
class _Wanted:
    job: Job
    rest: float
    failures: int = 0
    awaited: asyncio.Event | None = None


class Publisher:
    """Runs one job at a time for each key. A job must show whatever is current when it runs."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._wanted: dict[Hashable, _Wanted] = {}
        self._flushing = False
        self._running: set[Hashable] = set()
        self._resting: dict[Hashable, asyncio.TimerHandle] = {}

    def request(self, key: Hashable, job: Job, rest: float = 0, failures: int = 0) -> None:
        """Requests made while a job runs, or in the `rest` seconds after it, become one."""
        self._wanted.setdefault(key, _Wanted(job, rest, failures))
        if key not in self._resting:
            self._begin(key)

    def hurry(self, key: Hashable) -> asyncio.Event:
        """Run the job just requested without a rest before it. The event says that it has run."""
        wanted = self._wanted[key]
        wanted.awaited = wanted.awaited or asyncio.Event()
        self._begin(key)
        return wanted.awaited

    def flush(self) -> None:
        """Cut every rest short, now and from now on."""
        self._flushing = True
        for key in list(self._resting):
            self._begin(key)

    def _begin(self, key: Hashable) -> None:
        if rest := self._resting.pop(key, None):
            rest.cancel()
        if key in self._wanted and key not in self._running:
            self._running.add(key)
            self._workers.spawn(self._run(key))

    async def _run(self, key: Hashable) -> None:
        wanted, loop = self._wanted.pop(key), asyncio.get_running_loop()
        try:
            await wanted.job()
        except (*REQUEST_FAILED, OperationalError) as error:
            log.warning("Publishing %s failed: %s", key, describe(error))
            if may_pass(error) and wanted.failures < len(RETRY_SECONDS):
                again = partial(self.request, key, wanted.job, wanted.rest, wanted.failures + 1)
                loop.call_later(RETRY_SECONDS[wanted.failures], again)
        except Exception:
            log.exception("Publishing %s failed", key)
        if wanted.awaited:
            wanted.awaited.set()
        self._running.discard(key)
        following = self._wanted.get(key)
        if wanted.rest and not self._flushing and not (following and following.awaited):
            self._resting[key] = loop.call_later(wanted.rest, self._begin, key)
        else:
            self._begin(key)


def may_pass(error: Exception) -> bool:
    """Whether trying again can help. Discord bans hosts that repeat what it has refused."""
    return not isinstance(error, discord.HTTPException) or error.status == 429 or error.status >= 500


def describe(error: Exception) -> str:
    """Without the request's address, which may hold a token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__
