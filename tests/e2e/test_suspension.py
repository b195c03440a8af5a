"""What this release cannot read is left as it is, refused with the cause, and goes on once that is gone."""

from contextlib import closing, contextmanager, nullcontext

import pytest

from bot.games import SCREENS
from engine.registry import GAMES
from storage.database import Database
from storage.models import Deadline, PadRow, TableRow
from tests.e2e.pads import sheet, start_pad, totals
from tests.e2e.tables import deal, moves_made, open_game, win
from tests.e2e.test_tournaments import notice
from tests.positions import position

pytestmark = pytest.mark.slow

TWO = position("7♠ K♠ A♦", "8♠ 6♦ 7♦")
CAUSES = {
    "game": "durak, is not installed",
    "state_format": "a newer version",
    "rules_version": "a newer version",
    "state": "cannot read what is stored",
}


def set_column(club, model, name, value):
    """Gives what it held."""
    with closing(Database(club.settings.database_url)) as database, database.writing() as session:
        before = getattr(row := session.get(model, 1), name)
        setattr(row, name, value)
    return before


@contextmanager
def without_durak():
    games, screens = dict(GAMES), dict(SCREENS)
    del GAMES["durak"], SCREENS["durak"]
    try:
        yield
    finally:
        for registry, whole in ((GAMES, games), (SCREENS, screens)):
            registry.clear()
            registry.update(whole)


@pytest.mark.parametrize("cause", CAUSES)
async def test_a_table_is_untouched_for_forty_days_and_then_goes_on_with_its_time(club, cause):
    anna, ben = club.members(2)
    thread = await deal(club, [anna, ben], TWO)
    await club.wait(21)
    board, before = club.board().text, []

    def rows(session):
        row = session.get(TableRow, 1)
        return row.model_dump(), [seat.model_dump() for seat in row.seats], session.get(Deadline, ("table", 1)).due

    def spoil():
        if cause != "game":
            before.append(set_column(club, TableRow, cause, '{"hands": "7S' if cause == "state" else 99))

    with without_durak() if cause == "game" else nullcontext():
        await club.restart(meanwhile=spoil)
        untouched = club.read(rows)
        for answer in (await anna.click(anna.panel, "7♠"), await ben.slash("hand", thread)):
            assert "is suspended" in answer.text and CAUSES[cause] in answer.text and "7S" not in answer.text
        assert "Durak 1" in (await anna.slash("tables")).text
        assert "Join" in (await anna.slash("play", game="ludo")).last.labels, "it is not their one live table"
        await club.wait(40 * 86400)
        await club.restart()
        assert club.read(rows) == untouched and club.board(thread).text == board
    await club.restart(meanwhile=lambda: before and set_column(club, TableRow, cause, *before))
    await club.wait(68)
    assert "ran out" not in club.board(thread).text
    await anna.click(anna.panel, "7♠")
    assert moves_made(club) == [(0, "a.7S")]


async def test_all_else_works_without_a_game_and_a_manager_can_end_its_table(club):
    anna, ben, boss = *club.members(2), club.member("Boss", manager=True)
    await win(club, anna, ben)
    await anna.slash("tournament", game="durak")
    place = await open_game(club, [anna, ben], place=club.new_thread())
    await ben.slash("play", game="durak", pace="relaxed")
    with without_durak():
        await club.restart()
        assert "suspended" in (await ben.click(notice(club), "Sign up")).text
        assert "Durak 1" in (await anna.slash("history")).text and "suspended" in (await ben.slash("tables")).text
        assert "which game" in (await anna.slash("rules", place)).text and (await anna.slash("stats")).read
        await ben.click(menu := (await ben.slash("privacy")).last, "Forget me")
        assert "forgotten you" in (await ben.click(menu.now(), "Forget me for good")).text
        question = await boss.select((await boss.slash("tables")).last, "End a table, as manager", "Durak 1")
        assert "manager ended" in (await boss.click(question.last, "End the table")).text
        assert "Join" in (await anna.slash("play", place, game="ludo")).last.labels
        await club.wait(8 * 86400)
    await club.restart()
    await club.wait(6 * 86400)
    assert "manager ended" in club.board(place).text and "Sign up" in notice(club).labels


async def test_a_pad_from_a_later_release_hides_no_other_and_goes_on(club):
    anna = club.member("Anna")
    thread = await start_pad(club, anna)
    await club.restart(meanwhile=lambda: set_column(club, PadRow, "sheet_format", 3))
    assert "a newer version" in (await anna.click(sheet(club), "Enter round")).text
    await start_pad(club, anna, "E\nF\nG\nH")
    assert "E, F" in (await anna.slash("doko list")).text
    await club.restart(meanwhile=lambda: set_column(club, PadRow, "sheet_format", 2))
    await anna.slash("doko round", thread, winners="Anna, Ben")
    assert totals(club, thread)["Anna"] == 1
