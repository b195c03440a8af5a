"""Arboretum, through commands and clicks."""

from random import Random

import pytest

from tests.e2e.tables import deal, moves_made, open_game, play_out, stored
from tests.positions import arboretum, row


@pytest.mark.parametrize("count", [2, pytest.param(4, marks=pytest.mark.slow)])
async def test_a_whole_game(club, count):
    players = club.members(count)
    await open_game(club, players, "arboretum")
    result = await play_out(club, players, Random(count))
    assert "win" in result.text and "The final hands" in result.alt and result.text.count(" point") >= count


async def test_a_turn_is_five_clicks_and_the_planting_can_be_taken_back_unseen(club):
    anna, _ = players = club.members(2)
    await deal(club, players, arboretum(gardens=(row("Oa1"), ()), piles=("Ma2", "Oa3"), hand="Ma5"), "arboretum")
    assert "Anna to draw a first card" in club.board().text and anna.panel.labels[:3] == [
        "Deck",
        "Take Maple 2",
        "Take Oak 3",
    ]
    for label in ("Take Oak 3", "Deck"):
        await anna.click(anna.panel, label)
    board = club.board()
    for label in ("Maple 5", "A", "Back", "Back", "Oak 3"):
        await anna.click(anna.panel, label)
    assert "C(1,0)" in anna.panel.alt and (club.board().text, club.board().file) == (board.text, board.file)
    await anna.click(anna.panel, "C")
    assert "Best paths: Oak **3** (1›3)" in anna.panel.text
    await club.restart()
    await anna.click(anna.panel, "Maple 5")
    assert moves_made(club) == [(0, "pile1"), (0, "deck"), (0, "Oa3.1.0.Ma5")]


async def test_all_34_cells_round_a_line_of_16_can_be_reached(club):
    anna, _ = players = club.members(2)
    line = row(" ".join(f"{kind}{value}" for kind in ("Oa", "Ma") for value in range(1, 9)))
    await deal(club, players, arboretum(gardens=(line, ()), draws=2), "arboretum")
    await anna.click(anna.panel, anna.panel.controls[0])
    assert sum(len(control.get("options", ())) for control in anna.panel.controls) == 34
    await anna.select(anna.panel, "Cells Z to HH", "HH")
    await anna.click(anna.panel, anna.panel.of_kind("move")[0])
    assert stored(club).state.table.gardens[0][-1].cell == (15, 1)


async def test_an_onlooker_opens_any_garden_and_the_end_explains_itself(club):
    anna, _ = players = club.members(2)
    gardens = (row("Oa1 Oa3 Oa4 Oa8"), row("Oa2 Oa5"))
    await deal(club, players, arboretum(gardens=gardens, hand="Oa7", draws=2, deck=0), "arboretum")
    zoe = club.member("Zoe")
    close_up = (await zoe.click((await zoe.click(club.board(), "Gardens")).last, "Ben")).last
    assert close_up.private and "Ben's garden" in close_up.text and "Your hand" not in close_up.alt
    for _ in range(3):
        await anna.click(anna.panel, anna.panel.of_kind("pick", "move")[0])
    assert "Oak 1›3›4›8: **11** = 4 cards + 4 for one species + 1 for the 1 + 2 for the 8" in club.board().text
    assert "No right to Oak (2 points)" in club.board().text
    assert "does not count, with 0 in hand against 7" in (await zoe.click(close_up, "Ben")).text
