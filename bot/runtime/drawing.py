"""The thread on which screens are made, taking turns with the event loop.

Pillow lets go of the interpreter's lock for each of a picture's 150 pastes. If the loop is waiting for that lock, each
becomes a switch between processors, and a busy bot needs a quarter more time for a move. So the loop stands aside for
the two or three milliseconds that a picture takes, and goes on without it if it takes longer.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from contextvars import copy_context
from typing import Any, TypeVar

from bot.runtime.stopping import stopped_if_endless

T = TypeVar("T")

PATIENCE = 0.02


class DrawingThread:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._line = asyncio.Lock()
        self._latest: Future[Any] | None = None

    async def in_turn(self, work: Callable[[], T]) -> T:
        """One at a time, and between two of them the loop sees to whatever has arrived."""
        async with self._line:
            await asyncio.sleep(0)
            return await self.first(work)

    async def first(self, work: Callable[[], T]) -> T:
        is_idle = self._latest is None or self._latest.done()
        self._latest = drawn = self._thread.submit(copy_context().run, stopped_if_endless()(work))
        if is_idle:
            with suppress(TimeoutError):
                drawn.exception(PATIENCE)
        if drawn.done():
            return drawn.result()
        return await asyncio.get_running_loop().run_in_executor(self._thread, drawn.result)

    def close(self) -> None:
        self._thread.shutdown(wait=False)
