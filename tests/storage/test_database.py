"""These run on SQLite and, in CI, on PostgreSQL too."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import IntegrityError
from sqlmodel import select

from engine.durak import DURAK
from storage import codec, deadlines, facts, persons, schema, tables
from storage.database import Database, UnusableDatabase, parse_url
from storage.models import Actor, Control, LogEntry, Pace, Row, SeatRow, Server, TableRow
from storage.shards import Shards
from tests.positions import position

NOW = datetime(2026, 6, 1, 12, tzinfo=UTC)
BIG = 2**63 - 1


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as database:
        database.open()
        yield database


def add_table(database):
    with database.writing() as session:
        host = persons.meet(session, persons.Member(BIG, BIG, "Änna 🦊", "anna"))
        row = TableRow(
            guild_id=BIG, channel_id=BIG, place_id=BIG, locale="de", game="durak", name="T", pace=Pace.LIVE,
            options={"transfers": True}, host_id=host.id, opened_at=NOW, touched_at=NOW,
            seats=[SeatRow(number=0, person=host, control=Control.PERSON)],
        )  # fmt: skip
        session.add(row)
    return row


def test_the_migrations_build_what_the_models_describe(database):
    database.open()
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []


def test_a_table_comes_back_whole_with_64_bit_ids(database):
    written = add_table(database)
    with database.reading() as session:
        read = tables.open_at(session, BIG)
    assert read.model_dump() == written.model_dump() and read.opened_at == NOW
    assert (read.seats[0].person.user_id, read.seats[0].person.name) == (BIG, "Änna 🦊")


def test_the_id_of_a_deleted_table_is_never_used_again(database):
    first = add_table(database)
    with database.writing() as session:
        session.delete(session.get(TableRow, first.id))
    assert add_table(database).id > first.id


def test_a_second_writer_of_a_move_number_is_refused_and_changes_nothing(database):
    table_id = add_table(database).id

    def write(name):
        with database.writing() as session:
            session.get(TableRow, table_id).name = name
            session.add(LogEntry(table_id=table_id, number=1, kind="moved", actor=Actor.PERSON, at=NOW))

    write("first")
    with pytest.raises(IntegrityError):
        write("second")
    with database.reading() as session:
        assert session.get(TableRow, table_id).name == "first"


def test_each_owner_has_one_deadline_in_whatever_zone_it_was_given(database):
    later = (NOW + timedelta(minutes=1)).astimezone(timezone(timedelta(hours=-8)))
    with database.writing() as session:
        for owner, due in ((1, later), (1, NOW), (2, later), (3, NOW), (3, None)):
            deadlines.put(session, "table", owner, BIG, due)
        assert deadlines.survey(session, NOW) == ([("table", 1)], later)


def test_a_database_from_a_later_release_is_refused(database):
    with database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UnusableDatabase, match="newer Stammtisch"):
        database.open()


def with_migration(monkeypatch, tmp_path, body):
    package = Path(shutil.copytree(Path(schema.__file__).parent, tmp_path / "copy"))
    head = max(file.name[:4] for file in (package / "migrations/versions").glob("0*.py"))
    source = "import sqlalchemy as sa\nfrom alembic import op\n"
    source += f"revision, down_revision = 'x', '{head}'\ndef upgrade():\n{body}"
    (package / "migrations/versions/x.py").write_text(source)
    monkeypatch.setattr(schema, "__file__", str(package / "schema.py"))


def test_rebuilding_a_table_keeps_its_children(database, monkeypatch, tmp_path):
    add_table(database)
    rebuild = "    with op.batch_alter_table('tables') as batch:\n        batch.alter_column('name', type_=sa.Text())"
    with_migration(monkeypatch, tmp_path, rebuild)
    database.open()
    with database.reading() as session:
        assert len(session.exec(select(SeatRow)).all()) == 1


def test_a_failed_migration_leaves_the_database_as_it_was(database, monkeypatch, tmp_path):
    with_migration(monkeypatch, tmp_path, "    op.drop_table('deadlines')\n    1 / 0")
    with pytest.raises(ZeroDivisionError):
        database.open()
    with database.reading() as session:
        assert deadlines.survey(session, NOW) == ([], None)


def test_sqlite_uses_its_write_ahead_log(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path}/new/folder.db")) as database:
        database.open()
    with closing(sqlite3.connect(tmp_path / "new/folder.db")) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)


def test_a_hosts_postgres_url_works_as_given():
    assert parse_url("postgres://u:p@db.example/x").drivername == "postgresql+psycopg"


def test_an_older_state_is_upgraded_on_load_and_a_newer_one_refused():
    state = position("7♠", "8♠")
    old = codec.dump_state(DURAK, state).replace('"stock"', '"talon"')
    game = replace(DURAK, upgrades=[lambda stored: {**stored, "stock": stored["talon"]}])
    assert codec.load_state(game, old, 1) == state
    with pytest.raises(ValueError, match="later release"):
        codec.load_state(DURAK, old, 2)


def test_a_later_releases_file_is_not_touched_and_a_backup_precedes_a_migration(tmp_path, monkeypatch):
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('x')")
    before = file.read_bytes()
    with closing(Database(f"sqlite:///{file}")) as database, pytest.raises(UnusableDatabase, match="newer"):
        database.open()
    assert file.read_bytes() == before

    with closing(Database(f"sqlite:///{tmp_path}/live.db")) as database:
        database.open()
        add_table(database)
        with_migration(monkeypatch, tmp_path, "    op.execute('DELETE FROM seats')")
        database.open()
    (copy,) = (tmp_path / "backups").iterdir()
    with closing(sqlite3.connect(copy)) as connection:
        assert "before-migration" in copy.name and connection.execute("SELECT count(*) FROM seats").fetchone() == (1,)


def test_a_process_sees_only_its_own_servers_deadlines(database):
    guilds = [BIG, 7 << 22, 8 << 22 | 5, 1_234_567_890_123_456_789]
    with database.writing() as session:
        for owner, guild_id in enumerate(guilds):
            deadlines.put(session, "table", owner, guild_id, NOW)
        for shards in (Shards(3, (0,)), Shards(3, (1,)), Shards(3, (0, 2))):
            due = {owner for _, owner in deadlines.survey(session, NOW, shards)[0]}
            assert due == {owner for owner, guild_id in enumerate(guilds) if (guild_id >> 22) % 3 in shards.ids}


def test_downtime_is_known_for_each_shard_also_after_they_are_split_anew(database):
    early, late = NOW + timedelta(hours=1), NOW + timedelta(hours=2)
    with database.writing() as session:
        for shards, at in ((Shards(), NOW), (Shards(2, (0,)), early), (Shards(2, (1,)), late)):
            facts.note_alive(session, shards, at)
        asked = (Shards(2, (1,)), Shards(4, (2,)), Shards(4, (3,)), Shards(2, (0, 1)))
        assert [facts.last_alive(session, shards) for shards in asked] == [late, early, late, early]


def test_a_misspelt_column_is_refused():
    with pytest.raises(ValueError, match="langauge"):
        Server(guild_id=1).langauge = "de"
