"""Stopping a game's code that never returns, on a thread that all tables share."""

import ctypes
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

SECONDS = 10.0
"""Rules take microseconds, and pictures milliseconds."""
LOOK_EVERY = 0.25

_lock = threading.Lock()
_watched: dict[object, tuple[int, float]] = {}
"""For each block that is running, its thread and when its time is up."""


class Endless(Exception):
    pass


@contextmanager
def stopped_if_endless(seconds: float | None = None) -> Iterator[None]:
    """Raises `Endless` inside the block once its time is up. A call into C is stopped only when it returns."""
    block = object()
    with _lock:
        _start_watching()
        _watched[block] = threading.get_ident(), time.perf_counter() + (seconds or SECONDS)
    try:
        yield
    finally:
        with _lock:
            _watched.pop(block, None)


@cache
def _start_watching() -> None:
    """One thread for all blocks. Starting a timer for each would cost a move more than its rules do."""
    threading.Thread(target=_watch, name="stopping", daemon=True).start()


def _watch() -> None:
    while True:
        time.sleep(LOOK_EVERY)
        with _lock:
            for block, (thread, until) in list(_watched.items()):
                if time.perf_counter() > until:
                    del _watched[block]
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Endless))
