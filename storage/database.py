"""Opening the database, and transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from alembic.runtime.migration import MigrationContext
from filelock import BaseFileLock, FileLock, Timeout
from pydantic_core import from_json
from sqlalchemy import URL, Connection, Engine, ExceptionContext, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError
from sqlmodel import Session, create_engine

from storage import backups
from storage.schema import UnknownSchema, is_behind, migrate
from storage.shards import ALL, Shards

LOCK_WAIT_SECONDS = 2
CANNOT_WRITE = ("25006", "42501")  # PostgreSQL's codes for read-only, and for a privilege that is missing
# Without the time limits, a server that vanishes would hold every move.
POSTGRES_DEFAULTS = {"connect_timeout": 5, "tcp_user_timeout": 10_000, "client_encoding": "utf8"}
ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,  # from errors, since they include seeds and hands
    "json_deserializer": from_json,  # every move reads twenty such columns
}


class UnusableDatabase(Exception):
    """The message is one sentence for whoever hosts the bot."""


class InUse(UnusableDatabase):
    """Another process has claimed it, and may be about to stop."""


def parse_url(text: str) -> URL:
    """Accepts SQLite files and PostgreSQL, the latter in the spellings that hosts hand out."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise ValueError(
            "it should look like sqlite:///stammtisch.db or postgresql://user:password@host/database"
        ) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        if "@" in (url.host or "") + (
            url.database or ""
        ):  # the rest of the password, which must not be shown as a host
            raise ValueError("an @ in the password should be written %40")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise ValueError("only sqlite:/// and postgresql:// databases are supported")
    if url.host or url.database in (None, "", ":memory:"):
        raise ValueError("it should name a file after three slashes, like sqlite:///stammtisch.db")
    return url.set(drivername="sqlite", database=str(Path(url.database or "").expanduser().absolute()))


class Database:
    def __init__(self, url: str, shards: Shards = ALL) -> None:
        self.url = parse_url(url)
        self.shards = shards
        self.file = Path(self.url.database or "") if self.url.drivername == "sqlite" else None
        self._lock: BaseFileLock | None = None
        if self.file:
            self.engine = create_engine(self.url, connect_args={"timeout": LOCK_WAIT_SECONDS}, **ENGINE_OPTIONS)
            event.listen(self.engine, "connect", _prepare_sqlite)
            event.listen(self.engine, "begin", _begin_sqlite)
            self.writer: Engine = self.engine.execution_options(writes=True)
            return
        try:
            from storage.claims import ShardClaim
        except ImportError:
            raise UnusableDatabase('PostgreSQL needs its driver: run pip install ".[postgres]".') from None
        self._claim = ShardClaim(shards)
        self.engine, self.writer = _postgres(self.url), _postgres(self.url, pool_size=1, max_overflow=0)
        event.listen(self.writer, "connect", self._claim.make)

    @property
    def location(self) -> str:
        return str(self.file or self.url.set(drivername="postgresql", query={}).render_as_string())

    def open(self) -> None:
        """Create the database or bring it up to date, and prove that it can be written."""
        with self.explaining():
            self.claim()
            if self.file and (revision := self.revision()) and is_behind(revision):
                backups.keep_one(self.file, "before-migration", datetime.now(UTC))
            migrate(self.engine.execution_options(writes=True))

    @contextmanager
    def explaining(self, done: str = "written") -> Iterator[None]:
        """Turns what can be wrong with a database into `UnusableDatabase`."""
        try:
            yield
        except Timeout:
            raise InUse(f"Another Stammtisch is using {self.location}, so stop that one first.") from None
        except UnknownSchema:
            raise UnusableDatabase(
                f"The database at {self.location} comes from a newer Stammtisch, so please update this one."
            ) from None
        except (DBAPIError, OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else str(getattr(error, "orig", error)).splitlines()[0]
            raise UnusableDatabase(
                f"The database at {self.location} cannot be {done} ({cause}), "
                "so fix that or set DATABASE_URL to another place."
            ) from None

    def claim(self) -> None:
        """Keep other bots away until `close`. Repeating it wins back a claim that the server has dropped."""
        if self.file:
            self._claim_file(self.file)
        else:
            self._claim_shards()

    def revision(self) -> str | None:
        """Of the schema, or None if there is none yet. Raises `UnknownSchema` for a later release's."""
        if self.file:
            revision = _revision_of(self.file) if self.file.exists() else None
        else:
            with self.engine.connect() as connection:
                revision = MigrationContext.configure(connection).get_current_revision()
        is_behind(revision)
        return revision

    def _claim_file(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        if self._lock is None:
            # Two bots would each keep tables in memory and wake the same deadlines. The system drops the lock
            # with the process, so a crash leaves none behind.
            lock = FileLock(f"{file.resolve()}.lock", timeout=0, thread_local=False, is_singleton=True)
            lock.acquire()
            self._lock = lock

    def _claim_shards(self) -> None:
        try:
            self.writer.connect().close()
        except OperationalError:
            if self._claim.taken is None:
                raise
            raise InUse(
                f"Another Stammtisch runs shard {self._claim.taken} on {self.location}, "
                "so stop that one first or give each its own SHARD_IDS."
            ) from None

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction. What it loaded stays readable afterwards."""
        with Session(self.writer, expire_on_commit=False) as session, session.begin():
            yield session

    def reading(self) -> Session:
        return Session(self.engine, expire_on_commit=False, autoflush=False)

    def close(self) -> None:
        self.engine.dispose()
        self.writer.dispose()
        if self._lock:
            self._lock.release()
            self._lock = None


def _postgres(url: URL, **pool: int) -> Engine:
    defaults = {key: value for key, value in POSTGRES_DEFAULTS.items() if key not in url.query}
    engine = create_engine(url, pool_pre_ping=True, connect_args=defaults, **ENGINE_OPTIONS, **pool)
    event.listen(engine, "handle_error", _refusal_to_write_is_an_outage)
    return engine


def _revision_of(file: Path) -> str | None:
    """Read without writing, so that a database from a later release stays untouched."""
    with backups.read_only(file) as connection:
        if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'alembic_version'").fetchone():
            return next((str(row[0]) for row in connection.execute("SELECT version_num FROM alembic_version")), None)
    return None


def _prepare_sqlite(connection: Any, _record: object) -> None:
    connection.isolation_level = None  # the driver would begin transactions late, and none for DDL
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    # A transaction that only asks for the lock at its first write fails at once instead of waiting.
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writes") else "BEGIN")


def _refusal_to_write_is_an_outage(context: ExceptionContext) -> OperationalError | None:
    """A server turns read-only in a failover or on a full disk. That passes, and is no fault of any table."""
    if getattr(context.original_exception, "sqlstate", None) not in CANNOT_WRITE:
        return None
    context.is_disconnect = True  # a new connection may reach the server that has taken over
    return OperationalError(None, None, context.original_exception)
