"""The errors that the bot has logged of late, kept for `stammtisch report`.

Only what is written in the source is kept: the log's sentence with its blanks unfilled, the kind of exception, and
where it was raised. Values and an exception's own message may hold a name or a card, so they are never looked at.
"""

import asyncio
import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from importlib.metadata import version

from cachetools import TTLCache
from pydantic import BaseModel, TypeAdapter
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from bot.runtime.workers import Workers
from storage import facts
from storage.database import UnusableDatabase

FACT = "mishaps"
MOST_KEPT = 20
MOST_FRAMES = 25
MOST_CAUSES = 3
SECONDS_BETWEEN_REPEATS = 600


class Mishap(BaseModel, frozen=True):
    at: datetime
    version: str
    reference: str = ""
    """The random one that a player was shown."""
    lines: tuple[str, ...]


_STORED = TypeAdapter(list[Mishap])


def latest(session: Session) -> list[Mishap]:
    """Oldest first."""
    return _STORED.validate_json(facts.get(session, FACT) or "[]")


def _keep(session: Session, mishap: Mishap) -> None:
    others = [other for other in latest(session) if other.lines != mishap.lines]
    facts.put(session, FACT, _STORED.dump_json([*others, mishap][-MOST_KEPT:]).decode())


def _lines(record: logging.LogRecord) -> Iterator[str]:
    # Ruff's rules G see to it that the bot's own sentences are constants. A library's need not be.
    sentence = f": {record.msg}" if record.name.partition(".")[0] == "bot" else ""
    yield f"{record.name}:{record.lineno}{sentence}"
    mentioned = (value for value in record.args or () if isinstance(value, BaseException))
    error = record.exc_info[1] if record.exc_info else next(mentioned, None)
    for _ in range(MOST_CAUSES):
        if error is None:
            return
        yield f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
        for frame, line in list(traceback.walk_tb(error.__traceback__))[-MOST_FRAMES:]:
            yield f"  {frame.f_globals.get('__name__')}:{line} in {frame.f_code.co_qualname}"
        error = error.__cause__ or error.__context__


class _Keeper(logging.Handler):
    def __init__(self, workers: Workers) -> None:
        super().__init__(logging.ERROR)
        self._workers = workers
        self._loop = asyncio.get_running_loop()
        self._recent: TTLCache[tuple[str, ...], bool] = TTLCache(MOST_KEPT, SECONDS_BETWEEN_REPEATS)

    def emit(self, record: logging.LogRecord) -> None:
        """On any thread."""
        lines = tuple(_lines(record))
        if lines not in self._recent:
            self._recent[lines] = True
            at = datetime.fromtimestamp(record.created, UTC)
            mishap = Mishap(
                at=at, version=version("stammtisch"), reference=getattr(record, "reference", ""), lines=lines
            )
            self._loop.call_soon_threadsafe(lambda: self._workers.spawn(self._store(mishap)))

    async def _store(self, mishap: Mishap) -> None:
        with suppress(SQLAlchemyError, UnusableDatabase):  # the database may be what has failed
            await self._workers.write(_keep, mishap)


@contextmanager
def kept(workers: Workers) -> Iterator[None]:
    logging.getLogger().addHandler(keeper := _Keeper(workers))
    try:
        yield
    finally:
        logging.getLogger().removeHandler(keeper)
