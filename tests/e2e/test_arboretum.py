"""Arboretum, through commands and clicks."""

from random import Random

import pytest

from tests.e2e.tables import deal, moves_made, open_game, play_out, stored
from tests.positions import arboretum, row

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("count", [2, pytest.param(4, marks=pytest.mark.slow)])
async def test_a_whole_game(club, count):
    players = club.members(count)
    await open_game(club, players, "arboretum")
    result = await play_out(club, players, Random(count))
    assert "win" in result.text and result.alt.count(" point") == count


async def test_a_turn_is_five_clicks_and_the_planting_can_be_taken_back_unseen(club):
    anna, _ = players = club.members(2)
    await deal(club, players, arboretum(gardens=(row("Oa1"), ()), piles=("Ma2", "Oa3"), hand="Ma5"), "arboretum")
    assert "Anna to draw a first card" in club.board().text
    for label in ("3 from Ben's pile", "Draw from the deck"):
        await anna.click(anna.panel, next(shown for shown in anna.panel.labels if shown.endswith(label)))
    board = club.board()
    for draft in ("0.Ma5..", "0.Ma5.1,0.set", "0.Ma5.1,0.", "0...", "0.Oa3.."):
        await anna.click(anna.panel, offering(anna.panel, draft))
    assert "Oak 3 stands right of Oak 1. Path points: Oak 3." in anna.panel.alt
    assert (club.board().text, club.board().file) == (board.text, board.file)
    await anna.click(anna.panel, "Plant here")
    await club.restart()
    await anna.click(anna.panel, offering(anna.panel, "Oa3.1.0.Ma5"))
    assert moves_made(club) == [(0, "pile1"), (0, "deck"), (0, "Oa3.1.0.Ma5")]


def offering(panel, code):
    return next(control for control in panel.of_kind("pick", "move") if control["custom_id"].endswith(f":{code}"))


async def test_all_34_cells_round_a_line_of_16_can_be_reached(club):
    anna, _ = players = club.members(2)
    line = row(" ".join(f"{kind}{value}" for kind in ("Oa", "Ma") for value in range(1, 9)))
    await deal(club, players, arboretum(gardens=(line, ()), draws=2), "arboretum")
    await anna.click(anna.panel, anna.panel.controls[0])
    spots = [option for control in anna.panel.controls for option in control.get("options", ())]
    assert len({spot["value"] for spot in spots}) == len({spot["label"] for spot in spots}) == 34
    await anna.select(
        anna.panel, "More spots", next(spot["label"] for spot in spots if "below Maple 8" in spot["label"])
    )
    await anna.click(anna.panel, anna.panel.of_kind("move")[0])
    assert stored(club).state.table.gardens[0][-1].cell == (15, 1)


async def test_an_onlooker_opens_any_garden_and_the_end_explains_itself(club):
    anna, _ = players = club.members(2)
    gardens = (row("Oa1 Oa3 Oa4 Oa8"), row("Oa2 Oa5"))
    await deal(club, players, arboretum(gardens=gardens, hand="Oa7", draws=2, deck=0), "arboretum")
    zoe = club.member("Zoe")
    close_up = (await zoe.click(club.board(), "Gardens")).last
    close_up = (await zoe.click(close_up, next(label for label in close_up.labels if "Ben" in label))).last
    assert close_up.private and "Ben's garden" in close_up.text and "hand" not in close_up.alt.lower()
    await anna.click(anna.panel, anna.panel.controls[0])
    await anna.click(anna.panel, "Plant here")
    await anna.click(anna.panel, anna.panel.of_kind("move")[0])
    assert club.board().alt == "1. Anna, 11 points: 11 for Oak. 2. Ben, 0 points: 2 for Oak lost (hand 0 to 7)."
