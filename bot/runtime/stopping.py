"""Stopping a game's code that never returns, on a thread that all tables share."""

import ctypes
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SECONDS = 10.0
"""Rules take microseconds, and pictures milliseconds."""


class Endless(Exception):
    pass


@contextmanager
def stopped_if_endless(seconds: float | None = None) -> Iterator[None]:
    """Raises `Endless` inside the block once its time is up. A call into C is stopped only when it returns."""
    thread, leaving, is_inside = ctypes.c_ulong(threading.get_ident()), threading.Lock(), True

    def stop() -> None:
        with leaving:
            if is_inside:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(Endless))

    watchdog = threading.Timer(seconds or SECONDS, stop)
    watchdog.daemon = True
    watchdog.start()
    try:
        yield
    finally:
        with leaving:
            is_inside = False
        watchdog.cancel()
