"""Noticing that the database is an older copy of itself, while Discord still shows all that happened since.

The database notes where it is at home. For SQLite that is a word which changes at every start and also stands in a
file beside it; the bot's own backups note another. For PostgreSQL it is a table's object id, which no dump keeps.
"""

import secrets
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, text
from sqlmodel import Session, select

from storage import facts, posts
from storage.backups import HOME
from storage.models import Person, Row
from storage.schema import MIGRATION_LOCK
from storage.shards import ALL

LEAST_GAP = 1_000


def notice(session: Session, file: Path | None, now: datetime) -> bool:
    """Whether it has been restored. If so, no post is trusted and no id that may have been given out comes again."""
    connection = session.connection()
    if file:
        beside = file.with_name(f"{file.name}-home")
        home = secrets.token_hex(8)
        expected = beside.read_text(encoding="ascii") if beside.exists() else None
        beside.write_text(home, encoding="ascii")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        expected = home = str(connection.scalar(text("SELECT 'facts'::regclass::oid")))
    has_moved = facts.get(session, HOME) != expected
    facts.put(session, HOME, home)
    if not has_moved or session.exec(select(Person.id)).first() is None:
        return False
    posts.mark_restored(session)
    # How many were opened since is not known. One for each second is far more than any bot has, and fits a button's id.
    seconds = (now - (facts.last_alive(session, ALL) or now)).total_seconds()
    _skip_ids(connection, LEAST_GAP + max(0, round(seconds)))
    return True


def _skip_ids(connection: Connection, gap: int) -> None:
    if connection.dialect.name == "sqlite":
        steps = [
            "INSERT INTO sqlite_sequence SELECT :name, 0 WHERE :name NOT IN (SELECT name FROM sqlite_sequence)",
            "UPDATE sqlite_sequence SET seq = seq + :gap WHERE name = :name",
        ]
    else:
        steps = ["SELECT setval(counter, nextval(counter) + :gap) FROM pg_get_serial_sequence(:name, 'id') AS counter"]
    for table in Row.metadata.sorted_tables:
        for step in steps if "id" in table.columns else ():
            connection.execute(text(step), {"name": table.name, "gap": gap})
