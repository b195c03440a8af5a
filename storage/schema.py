"""Bringing a database up to the current schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

MIGRATION_LOCK = 0x5354_414D  # any number that nothing else on the server locks


class UnknownSchema(Exception):
    """The database has been migrated by a later release."""


def alembic_config(connection: Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def is_behind(revision: str | None) -> bool:
    scripts = ScriptDirectory.from_config(alembic_config())
    if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
        raise UnknownSchema(revision)
    return revision != scripts.get_current_head()


def migrate(engine: Engine) -> None:
    """All migrations run in one transaction, so a failure leaves the database as it was."""
    with engine.connect() as connection:
        sqlite = connection.dialect.name == "sqlite"
        # This connection's settings must not be handed on to ordinary work.
        connection.detach()
        if sqlite:
            # SQLite alters a table by rebuilding it, and with foreign keys on that deletes its children.
            connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
        with connection.begin():
            if not sqlite:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
            if not is_behind(MigrationContext.configure(connection).get_current_revision()):
                # Nothing to change, but a read-only database should fail now and not at the first move.
                connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
                return
            command.upgrade(alembic_config(connection), "head")
            if sqlite and (orphan := connection.exec_driver_sql("PRAGMA foreign_key_check").first()):
                raise RuntimeError(f"the migration would leave a row of {orphan[0]} without its {orphan[2]}")
