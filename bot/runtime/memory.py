"""Settings of the whole process, so only `stammtisch run` makes them."""

import ctypes
import gc
import platform

YOUNG_OBJECTS = 5_000
"""More than a move makes, so that nearly all are gone before they are first looked at."""
M_MMAP_THRESHOLD, M_ARENA_MAX = -3, -8
LARGE_BLOCK = 512 * 1024
"""Larger than any message, and smaller than the drafts from which sprites and sounds are made."""


def settle_in() -> None:
    """Once everything is loaded."""
    gc.freeze()  # or the collector would go through every module again and again
    gc.set_threshold(YOUNG_OBJECTS)
    if platform.libc_ver()[0] == "glibc":
        # It would keep a heap for each thread, each as large as it has ever been.
        libc = ctypes.CDLL(None)
        libc.mallopt(M_ARENA_MAX, 2)
        libc.mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)
