"""Where the work runs that must stay off the event loop."""

import asyncio
import os
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from queue import LifoQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy.exc import OperationalError
from sqlmodel import Session

from bot.thinker import Thinker
from storage.database import Database

P = ParamSpec("P")
T = TypeVar("T")

MOST_STRAGGLERS = 8
THINKERS = max(1, min(4, (os.cpu_count() or 1) - 1))


class Workers:
    def __init__(self, database: Database) -> None:
        self.database, self.shards = database, database.shards
        self.on_doubt: list[Callable[[], None]] = []
        """Called when a transaction has failed in the database. If the connection broke, it may have committed."""
        # One thread makes every transaction, which is the lock on every table: they run one at a time,
        # take milliseconds, never wait for Discord, and report back in the order in which they committed.
        self._storing = ThreadPoolExecutor(1, "database")
        self._browsing = ThreadPoolExecutor(1, "browsing")
        self._drawing = ThreadPoolExecutor(1, "drawing")
        # Graphs and files take a hundred times as long as a board, which must not queue behind them.
        self._toiling = ThreadPoolExecutor(1, "slow")
        self._attempting = ThreadPoolExecutor(2, "attempt")
        self._stragglers = threading.BoundedSemaphore(MOST_STRAGGLERS)
        self._thinking = ThreadPoolExecutor(1, "thinking")
        self._searching = ThreadPoolExecutor(THINKERS, "searching")
        self.thinkers = [Thinker() for _ in range(THINKERS)]
        self._idle_thinkers = LifoQueue[Thinker]()  # a second process starts only if the first is ever busy
        for thinker in self.thinkers:
            self._idle_thinkers.put(thinker)
        self._tasks: set[asyncio.Task[Any]] = set()

    async def open(self) -> None:
        await _run(self._storing, self.database.open)

    async def write(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` as one transaction."""

        def transaction() -> T:
            with self.database.writing() as session:
                return work(session, *args, **kwargs)

        try:
            return await _run(self._storing, transaction)
        except OperationalError:
            for forget in self.on_doubt:
                forget()
            raise

    async def read(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A short query, in order with the transactions."""
        return await _run(self._storing, lambda: self._query(work, *args, **kwargs))

    async def browse(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A query that may be long, and that no move must wait for."""
        return await _run(self._browsing, lambda: self._query(work, *args, **kwargs))

    def _query(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self.database.reading() as session:
            return work(session, *args, **kwargs)

    async def draw(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._drawing, lambda: work(*args, **kwargs))

    async def toil(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._toiling, lambda: work(*args, **kwargs))

    async def attempt(self, work: Callable[[], T], seconds: float) -> T:
        """Run what might hang, or raise `TimeoutError`. A thread cannot be killed, so it is left behind."""
        result = Future[T]()

        def run() -> None:
            try:
                result.set_result(work())
            except Exception as error:
                result.set_exception(error)
            finally:
                self._stragglers.release()

        def watch() -> T:
            if not self._stragglers.acquire(blocking=False):
                raise TimeoutError("too many earlier attempts still hang")
            threading.Thread(target=run, daemon=True).start()
            return result.result(seconds)

        return await _run(self._attempting, watch)

    async def think(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._thinking, lambda: work(*args, **kwargs))

    async def search(self, seconds: float, work: Callable[..., T], *args: Any) -> T:
        """Run `work` in another process, or raise `NoAnswer`."""

        def ask() -> T:
            thinker = self._idle_thinkers.get()
            try:
                return thinker.call(seconds, work, *args)
            finally:
                self._idle_thinkers.put(thinker)

        return await _run(self._searching, ask)

    def spawn(self, coroutine: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run in the background. The loop keeps only weak references to its tasks, so they are held here."""
        task = asyncio.create_task(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    @property
    def busy(self) -> set[asyncio.Task[Any]]:
        return {task for task in self._tasks if not task.done()}

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await _run(self._storing, self.database.close)
        for thinker in self.thinkers:
            thinker.kill()
        await asyncio.to_thread(self._searching.shutdown, cancel_futures=True)
        for thinker in self.thinkers:
            thinker.close()
        for executor in (self._storing, self._browsing, self._drawing, self._toiling, self._attempting, self._thinking):
            executor.shutdown(wait=False)


async def _run(executor: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(executor, work)
