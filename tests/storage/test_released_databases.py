"""What any release has stored must open, whole, and play on."""

import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import pytest
from sqlmodel import select

from bot.delivery import messages
from bot.pads import editing
from bot.pads.editing import PadEdit
from bot.pads.played import ending_of
from bot.pads.screens.played import played_screen, sum_screen
from bot.pads.screens.sheet import sheet_screen
from bot.pads.stored import StoredPad
from bot.runtime import mishaps
from bot.tables import moves
from bot.tables.dealing import deal
from bot.tables.lobby import add_seat
from bot.tables.screens import log
from bot.tables.screens.board import board_screen
from bot.tables.screens.lobby import lobby_screen
from bot.tables.table import Edit, Table
from bot.wording import say_in
from engine.arena import play
from engine.replay import replay
from storage import codec, overview, pads, tables, tournaments
from storage.database import Database
from storage.models import (
    Actor,
    Booking,
    Honour,
    KittyEntry,
    PadRow,
    Result,
    Row,
    Status,
    TableRow,
    Title,
    TournamentRow,
    Uncounted,
)
from storage.persons import Member

FIXTURES = Path(__file__).parents[1] / "fixtures"
DUMPS = [
    pytest.param(
        dump,
        marks=[pytest.mark.slow] * (dump.stem in ("played_pads", "clubs", "invitations", "events", "every_row")),
        id=dump.stem,
    )
    for dump in sorted(FIXTURES.glob("*.sql"))
]


def opened(dump, folder):
    with closing(sqlite3.connect(folder / "old.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    database = Database(f"sqlite:///{folder}/old.db")
    database.open()
    return database


@pytest.mark.parametrize("dump", DUMPS)
def test_every_table_loads_replays_and_can_be_finished(dump, tmp_path):
    database, say = opened(dump, tmp_path), say_in("en")
    with closing(database), database.writing() as session:
        stored = [Table.load(session, table_id) for table_id in session.exec(select(TableRow.id)).all()]
        assert {table.row.status for table in stored} >= {Status.LOBBY, Status.PLAYING, Status.FINISHED}
        for table in stored:
            row, game = table.row, table.game
            entries = tables.log_until(session, row.id, row.entries, row.entries)
            messages.check(lobby_screen(table, say))
            messages.check(log.log_screen(table, entries, {}, say))
            if row.status is Status.LOBBY:
                edit = Edit(session, table, datetime.now(UTC))
                while len(row.seats) not in game.house_rules.seats_for(row.options):
                    add_seat(edit, None)
                deal(edit)
                entries = []
            if row.rules_version == game.rules_version:
                made = [(entry.seat, entry.action) for entry in reversed(entries) if entry.kind == "moved"]
                picks = [seat.pick for seat in row.seats]
                previous = row.previous and codec.load_outcome(row.previous)
                *_, (state, _) = replay(game, len(row.seats), row.options, row.seed, made, previous, picks)
                assert state == table.state
            table.load_records(session)
            rest = [] if row.ended_at else list(play(game, table.state, ["normal"] * len(row.seats), Random(0)))
            for step in rest:
                moves.play(Edit(session, table, datetime.now(UTC)), row.seats[step.seat], step.action, Actor.COMPUTER)
            assert board_screen(table, say).rows[0][0].label == ("Play the computer" if row.is_lesson else "Rematch")


def test_a_played_pad_still_shows_its_deals(tmp_path):
    database, say = opened(FIXTURES / "played_pads.sql", tmp_path), say_in("en")
    with closing(database), database.writing() as session:
        rows = session.exec(select(PadRow).where(PadRow.table_id.is_not(None))).all()
        assert {row.uncounted for row in rows} == {None, Uncounted.COMPUTER}
        for row in rows:
            stored = StoredPad.load(session, row.id)
            messages.check(played_screen(stored, "", "", say))
            assert " eyes " in sum_screen(stored, ending_of(session, row.table_id), 1, "", say).attachment.alt


def test_a_released_pad_opens_whole_and_its_changes_can_still_be_undone(tmp_path):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript((FIXTURES / "settings.sql").read_text(encoding="utf-8"))
        ((pad_id, sheet),) = old.execute("SELECT id, sheet FROM pads")
    with closing(opened(FIXTURES / "settings.sql", tmp_path)) as database, database.writing() as session:
        stored = StoredPad.load(session, pad_id)
        assert stored.pad == pads.PAD.validate_json(sheet) and stored.row.rounds == len(stored.pad.rows) == 1
        assert [row.id for row in pads.with_person(session, stored.pad.persons[2])] == [pad_id]
        messages.check(sheet_screen(stored, say_in("en")))
        edit = PadEdit(session, datetime.now(UTC), stored, Member(stored.row.guild_id, 1, "Zoe", "zoe"))
        editing.undo(edit, stored.undoable.number, None)
        assert pads.load(session, stored.row).rows == ()
        messages.check(sheet_screen(edit.stored, say_in("en")))
        editing.redo(edit, edit.stored.redoable.number, None)
        assert pads.load(session, stored.row) == stored.pad


def test_older_games_learn_from_their_log_who_left_and_for_whom_the_computer_played(tmp_path):
    leaving = "UPDATE seats SET control = 'left' WHERE number = 1 AND table_id = 2;"
    (dump := tmp_path / "changed.sql").write_text((FIXTURES / "settings.sql").read_text("utf-8") + leaving, "utf-8")
    with closing(opened(dump, tmp_path)) as database, database.reading() as session:
        drawn = session.exec(select(Result).filter_by(verdict="drawn")).all()
        assert drawn and {(result.remark, result.as_played) for result in drawn} == {("carried", False)}
        seats = session.get_one(TableRow, 2).seats
        assert [seat.gave_up for seat in seats] == [None, "left", None] and seats[0].has_moved


def test_the_newest_fixture_has_every_kind_of_row_and_all_of_them_load(tmp_path):
    with closing(opened(FIXTURES / "every_row.sql", tmp_path)) as database, database.reading() as session:
        assert not [name for name, count in overview.row_counts(session).items() if not count]
        rows = {model: session.exec(select(model)).unique().all() for model in Row.__subclasses__()}
        assert all(tournaments.plan_of(row) for row in rows[TournamentRow] if row.started_at and row.game)
        assert all(StoredPad.load(session, row.id).pad.persons for row in rows[PadRow])
        assert {entry.booking for entry in rows[KittyEntry]} == set(Booking)
        assert {title.honour for title in rows[Title]} == set(Honour)
        assert any(result.took_over for result in rows[Result])
        assert len(mishaps.latest(session)) == 1
