"""Reading in a process of its own, which gives up its claim on more memory than a sheet needs."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from storage.sheets.faults import MOST_MEMORY, BadSheet, Cause

T = TypeVar("T")


def within_limits(work: Callable[..., T], *args: Any) -> T | BadSheet:
    """A process can hand back only what is returned. Windows and macOS have no such limit, only that of time."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    errors = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # calamine would print its stack as it ran out of memory
    try:
        return work(*args)
    except BadSheet as fault:
        return fault
    except MemoryError:
        return BadSheet(Cause.TOO_COSTLY)
    finally:
        os.dup2(errors, 2)
