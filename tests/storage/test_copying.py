"""`stammtisch copy-db`. In CI the target is PostgreSQL too."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select
from typer.testing import CliRunner

from bot.cli import app
from storage import copying, persons
from storage.database import Database
from storage.models import Row

OLDEST = Path(__file__).parents[1] / "fixtures" / "first.sql"


@pytest.fixture
def source():
    with closing(sqlite3.connect("old.db")) as connection:
        connection.executescript(OLDEST.read_text(encoding="utf-8"))
        connection.executescript("UPDATE sqlite_sequence SET seq = 500 WHERE name = 'persons'")
    return Path("old.db")


def copy(*arguments):
    return CliRunner().invoke(app, ["copy-db", *map(str, arguments)], catch_exceptions=False)


def contents(url):
    with closing(Database(url)) as database:
        database.open()
        with database.engine.connect() as connection:
            return {
                table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
                for table in Row.metadata.sorted_tables
            }


def test_every_row_arrives_no_id_comes_again_and_the_source_is_untouched(source, database_url):
    before = source.read_bytes()
    result = copy(source, database_url)
    assert result.exit_code == 0 and source.read_bytes() == before
    copied = contents(database_url)
    assert copied == contents(f"sqlite:///{source}") and copied["log"] and copied["pads"] and copied["tournaments"]
    assert f"all {sum(map(len, copied.values()))} rows" in result.stdout
    with closing(Database(database_url)) as database, database.writing() as session:
        assert persons.add_guest(session, 1, "New").id == 501
    assert "already holds data" in copy(source, database_url).stderr


@pytest.mark.slow
def test_the_pads_that_tables_have_left_arrive_with_what_they_count_for(database_url):
    with closing(sqlite3.connect("played.db")) as connection:
        connection.executescript(OLDEST.with_name("played_pads.sql").read_text(encoding="utf-8"))
    assert copy("played.db", database_url).exit_code == 0
    copied = contents(database_url)
    assert copied == contents("sqlite:///played.db")
    assert [pad.uncounted for pad in copied["pads"] if pad.table_id] == ["computer", None]
    assert sum(result.is_copy for result in copied["results"]) == 4


def test_a_copy_that_fails_leaves_the_target_empty(source, database_url, monkeypatch):
    monkeypatch.setattr(copying, "_carry_over_counters", lambda old, new: new.exec_driver_sql("no SQL"))
    assert copy(source, database_url).exit_code == 1 and not any(contents(database_url).values())


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("missing.db sqlite:///new.db", "no SQLite database"),
        ("text sqlite:///new.db", "not a database"),
        ("empty sqlite:///new.db", "no Stammtisch database"),
        ("old.db sqlite:///old.db", "the same database"),
        ("old.db postgresql:/u:secret@db.example/x", "TO is wrong: it should look like"),
        ("old.db postgresql://u:p@secret@db.example/x", "written %40"),
        ("old.db mysql://db.example/x", "TO is wrong"),
    ],
)
def test_it_names_what_is_wrong(source, arguments, expected):
    Path("text").write_text("This is no database. " * 10)
    Path("empty").touch()
    result = copy(*arguments.split())
    assert (
        result.exit_code == 1
        and expected in result.stderr
        and "secret" not in result.stderr
        and not Path("new.db").exists()
    )


@pytest.mark.slow
def test_schedules_titles_and_leaderboards_arrive(database_url):
    with closing(sqlite3.connect("events.db")) as connection:
        connection.executescript(OLDEST.with_name("events.sql").read_text(encoding="utf-8"))
    assert copy("events.db", database_url).exit_code == 0
    copied = contents(database_url)
    assert copied == contents("sqlite:///events.db") and copied["titles"] and copied["kitty"]
    assert {board.is_live for board in copied["boards"]} == {True, False}
    assert any(row.repeat and "waiting" in row.roll for row in copied["tournaments"])
