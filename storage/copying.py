"""Moving a whole installation from SQLite to another database."""

from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, func, select, text

from storage import backups
from storage.database import Database, UnusableDatabase
from storage.models import Row

BATCH = 2_000


def copy_all(source: Database, target: Database) -> int:
    """In one transaction, so a failure leaves the target empty. Gives the number of rows."""
    if source.file is None or not source.file.is_file():
        raise UnusableDatabase(f"There is no SQLite database at {source.location}, so check FROM.")
    with ExitStack() as stack:
        for database in (source, target):
            stack.enter_context(closing(database))
        # A source from an earlier release is migrated in a copy.
        snapshot = Path(stack.enter_context(TemporaryDirectory())) / "snapshot.db"
        with source.explaining("read"):
            source.claim()
            if source.revision() is None:
                raise UnusableDatabase(f"{source.location} is no Stammtisch database, so check FROM.")
            backups.copy(source.file, snapshot, is_backup=False)
        current = stack.enter_context(closing(Database(f"sqlite:///{snapshot}")))
        current.open()
        if target.file and target.file.exists() and target.file.samefile(source.file):
            raise UnusableDatabase("FROM and TO are the same database, so give another as TO.")
        target.open()
        with target.explaining(), current.engine.connect() as old, target.writing() as session:
            _require_empty(new := session.connection(), target.location)
            copied = _copy_rows(old, new)
            _carry_over_counters(old, new)
    return copied


def _require_empty(connection: Connection, location: str) -> None:
    """A bot that has only been started there leaves facts about itself, which may go."""
    for table in Row.metadata.sorted_tables:
        if table.name == "facts":
            connection.execute(table.delete())
        elif connection.scalar(select(func.count()).select_from(table)):
            raise UnusableDatabase(f"The database at {location} already holds data, so give an empty one as TO.")


def _copy_rows(old: Connection, new: Connection) -> int:
    copied = 0
    for table in Row.metadata.sorted_tables:
        # In the order of their keys, since a table refers to the one that it followed.
        for batch in old.execute(select(table).order_by(*table.primary_key)).mappings().partitions(BATCH):
            new.execute(table.insert(), [dict(row) for row in batch])
            copied += len(batch)
    return copied


def _carry_over_counters(old: Connection, new: Connection) -> None:
    """The id of a deleted row must not come again, or an old button would reach a new table."""
    for name, last in old.execute(text("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")):
        counter = {"name": name, "last": last}
        if new.dialect.name == "sqlite":
            new.execute(text("DELETE FROM sqlite_sequence WHERE name = :name"), counter)
            new.execute(text("INSERT INTO sqlite_sequence VALUES (:name, :last)"), counter)
        else:
            new.execute(text("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)"), counter)
