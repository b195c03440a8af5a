"""Where the work runs that must stay off the event loop."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import product
from queue import LifoQueue
from typing import Any, Concatenate, ParamSpec, TypeVar

import loky
from sqlalchemy.exc import OperationalError
from sqlmodel import Session

from bot.runtime.drawing import DrawingThread
from bot.runtime.process import WorkerProcess
from bot.runtime.stopping import stopped_if_endless
from storage.database import Database
from storage.owners import changed_on_the_side

P = ParamSpec("P")
T = TypeVar("T")

MOST_STRAGGLERS = 8
SLOW_SECONDS = 60
FILE_PROCESSES = 4
MOST_SEARCH_PROCESSES = 4


def search_processes() -> int:
    """One processor is left to the bot. In a container, those count that its quota allows."""
    return max(1, min(MOST_SEARCH_PROCESSES, int(loky.cpu_count()) - 1))


SEARCH_PROCESSES = search_processes()


class Workers:
    """`write` and `read` run on the database's thread. Every other method's name says where."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.shards = database.shards
        self.on_side_effect: list[Callable[[str, int], None]] = []
        """Told of each owner that a transaction has `changed_on_the_side`."""
        self.on_doubt: list[Callable[[], None]] = []
        """Called when a transaction has failed in the database. If the connection broke, it may have committed."""
        # One thread makes every transaction, which is the lock on every table: they run one at a time,
        # take milliseconds, never wait for Discord, and report back in the order in which they committed.
        self._database_thread = ThreadPoolExecutor(1, "database")
        self._query_thread = ThreadPoolExecutor(1, "queries")
        self._drawing_thread = DrawingThread()
        # Graphs take a hundred times as long as a board, which must not queue behind them.
        self._slow_thread = ThreadPoolExecutor(1, "slow")
        self._thinking_thread = ThreadPoolExecutor(1, "thinking")
        self._watchers = ThreadPoolExecutor(2, "watching a thread")
        self._stragglers = threading.BoundedSemaphore(MOST_STRAGGLERS)
        self._search_watchers = ThreadPoolExecutor(SEARCH_PROCESSES, "watching a search")
        self._file_watchers = ThreadPoolExecutor(FILE_PROCESSES, "watching a file")
        self.search_processes = [WorkerProcess() for _ in range(SEARCH_PROCESSES)]
        self._idle_processes = LifoQueue[WorkerProcess]()  # a second one starts only if the first is ever busy
        for process in self.search_processes:
            self._idle_processes.put(process)
        self._tasks: set[asyncio.Task[Any]] = set()

    async def open(self) -> None:
        await _run(self._database_thread, self.database.open)

    async def keep_claim(self) -> None:
        """Raises `InUse` if the server has dropped this process's claim, and another has made its own."""
        with suppress(OperationalError):
            await _run(self._database_thread, self.database.claim)

    async def write(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` as one transaction."""

        def transaction() -> tuple[T, set[tuple[str, int]]]:
            with self.database.writing() as session:
                return work(session, *args, **kwargs), changed_on_the_side(session)

        try:
            done, changed = await _run(self._database_thread, transaction)
        except OperationalError:
            for forget in self.on_doubt:
                forget()
            raise
        for (kind, owner_id), tell in product(changed, self.on_side_effect):
            tell(kind, owner_id)
        return done

    async def read(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A short query, in order with the transactions."""
        return await _run(self._database_thread, lambda: self._query(work, *args, **kwargs))

    async def on_query_thread(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """A query that may be long, and that no move must wait for."""
        return await _run(self._query_thread, lambda: self._query(work, *args, **kwargs))

    def _query(self, work: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        with self.database.reading() as session:
            return work(session, *args, **kwargs)

    async def on_drawing_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._drawing_thread.in_turn(lambda: work(*args, **kwargs))

    async def first_on_drawing_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For someone who has just tapped, and must not wait behind the pictures that nobody has asked for."""
        return await self._drawing_thread.first(lambda: work(*args, **kwargs))

    async def on_thinking_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._thinking_thread, stopped_if_endless()(lambda: work(*args, **kwargs)))

    async def on_slow_thread(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return await _run(self._slow_thread, stopped_if_endless(SLOW_SECONDS)(lambda: work(*args, **kwargs)))

    async def on_own_thread(self, work: Callable[[], T], seconds: float) -> T:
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

        return await _run(self._watchers, watch)

    async def in_search_process(self, seconds: float, work: Callable[..., T], *args: Any) -> T:
        """Raises `NoAnswer` if it fails or overruns."""

        def ask() -> T:
            process = self._idle_processes.get()
            try:
                return process.call(seconds, work, *args)
            finally:
                self._idle_processes.put(process)

        return await _run(self._search_watchers, ask)

    async def in_own_process(self, seconds: float, work: Callable[..., T], *args: Any) -> T:
        """For what is rare and must not hold up a search. Raises `NoAnswer` if it fails or overruns."""

        def ask() -> T:
            with closing(WorkerProcess()) as process:
                return process.call(seconds, work, *args)

        return await _run(self._file_watchers, ask)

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
        await _run(self._database_thread, self.database.close)
        for process in self.search_processes:
            process.kill()
        await asyncio.to_thread(self._search_watchers.shutdown, cancel_futures=True)
        for process in self.search_processes:
            process.close()
        self._drawing_thread.close()
        for executor in vars(self).values():
            if isinstance(executor, ThreadPoolExecutor):
                executor.shutdown(wait=False)


async def _run(executor: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(executor, work)
