"""A process for computer players that search, so that their work takes nothing from the bot's own.

`ProcessPoolExecutor` would import the host's main script again, could not stop one call that overruns, and would
leave its workers behind after a crash. This process is killed at the time limit, and ends when its pipe does.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")


class NoAnswer(Exception):
    """The process failed, died or ran out of time."""


class Thinker:
    """For one thread at a time. The process starts when it is first needed, and again after it has died."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None

    def call(self, seconds: float, work: Callable[..., T], *args: Any) -> T:
        watchdog = threading.Timer(seconds, self.kill)
        if self.process and self.process.poll() is not None:
            self.close()
        try:
            process = self.process = self.process or _start()
            assert process.stdin and process.stdout
            watchdog.start()
            process.stdin.write(pickle.dumps((work, args)))
            process.stdin.flush()
            result: T = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.PickleError) as error:
            self.close()
            raise NoAnswer from error
        finally:
            watchdog.cancel()
        return result

    def kill(self) -> None:
        if process := self.process:
            process.kill()

    def close(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:
                process.kill()


def _start() -> subprocess.Popen[bytes]:
    # NumPy's helper threads would only compete with the bot.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "OPENBLAS_NUM_THREADS": "1"}
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the bot, which finishes the moves in hand first
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(EOFError, BrokenPipeError):
        while True:
            work, args = pickle.load(sys.stdin.buffer)
            try:
                result = work(*args)
            except Exception as error:
                sys.exit(f"A computer player failed with {type(error).__name__}.")  # its message may name a card
            sys.stdout.buffer.write(pickle.dumps(result))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
