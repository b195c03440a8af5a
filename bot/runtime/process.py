"""A process for work that is heavy or may never end: a computer player's search, or reading someone's file.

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


class WorkerProcess:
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
        process = self.process
        self.process = None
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
    # The pipes move to descriptors of their own, so that what the work prints or reads cannot get into them.
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    with suppress(EOFError, BrokenPipeError):
        while True:
            work, args = pickle.load(questions)
            try:
                result = work(*args)
            except Exception as error:
                sys.exit(f"A worker process failed with {type(error).__name__}.")  # its message may name a card
            answers.write(pickle.dumps(result))
            answers.flush()


if __name__ == "__main__":
    _serve()
