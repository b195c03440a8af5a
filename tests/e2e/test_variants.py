"""Teams, other decks, several cards and the German board, through clicks."""

from random import Random

import pytest
from sqlmodel import select

from engine.durak.cards import ALL_CARDS
from storage.models import Ranking, Result
from tests.e2e.tables import deal, is_over, moves_made, on_autopilot, open_game, play_out, seats_page, stored
from tests.positions import position

pytestmark = pytest.mark.slow


def ratings(club):
    return club.read(lambda session: {row.person_id: row.score for row in session.exec(select(Ranking))})


async def test_a_team_game_with_the_teams_that_the_host_arranges(club):
    anna, ben, *_ = players = club.members(4)
    lobby = (await anna.slash("play", game="durak", rules="teams")).last
    editor = (await anna.click(lobby, "House rules")).last
    await anna.click(editor, "36 cards ▾")
    await anna.click(editor.now(), "○ 24 cards")
    assert "teams are drawn" in lobby.now().text
    await anna.click(options := await seats_page(anna, lobby), "☑ Draw the seats")
    for guest in players[1:]:
        await guest.click(lobby.now(), "Join")
    assert "set the teams" in lobby.now().text, "it is full, but waits for the host"
    await anna.select(options.now(), "Swap two seats", "2. Ben", "3. Cem")
    assert "🔷 Anna and Ben\n🟠 Cem and Dana" in options.now().text and "`3.` **Ben** · team 🔷" in lobby.now().text
    await anna.click(lobby.now(), "Start")
    assert "🔷 Anna and 🔷 Ben play against 🟠 Cem and 🟠 Dana" in club.messages(club.thread)[0].text
    for player in players:
        await player.slash("hand", club.thread)
    result = await play_out(club, players, Random(0))
    assert "are the fools!" in result.text and result.alt.count(" 1. ") == result.alt.count(" 3. ") == 2
    rated = ratings(club)
    assert rated[1] == rated[2] != rated[3] == rated[4]
    statistics = (await ben.slash("stats")).read
    assert "Cem:" in statistics and "Anna:" not in statistics, "a partner is no rival"


async def test_partners_against_computers_are_on_record_but_not_rated(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak", rules="teams")).last
    await anna.click(lobby, "Add computer")
    await ben.click(lobby.now(), "Join")
    await anna.click(lobby.now(), "Add computer")
    await anna.click(lobby.now(), "Start")
    await ben.click(club.board(), {"custom_id": "1:leave:1::sure", "type": 2})
    await on_autopilot(club, [anna])
    assert club.read(lambda session: session.exec(select(Result.team).order_by(Result.seat)).all()) == [0, 1, 0, 1]
    assert ratings(club) == {}


async def test_a_game_with_52_cards(club):
    (anna,) = club.members(1)
    await anna.slash("play", game="durak", computer="normal", rules="long")
    assert "Stock 40" in anna.panel.alt
    assert "fool" in (await play_out(club, [anna], Random(0))).text
    assert any(card[0] in "2345" for _, code in moves_made(club) for card in code.split(".")[1:])


async def test_every_card_of_a_huge_hand_can_be_reached(club):
    anna, _ = players = club.members(2)
    await deal(club, players, position(" ".join(map(str, ALL_CARDS[:47])), "Q♥ K♥ A♥", deck=52, several=True))
    offered = set()
    for page in (1, 2, 3, 4):
        offered |= {control["label"] for control in anna.panel.of_kind("move")}
        await anna.click(anna.panel, f"Cards {page}/4 ›")
    assert offered == set(map(str, ALL_CARDS[:47]))
    for label in ("Several…", "7 …", "♣♥♠"):
        await anna.click(anna.panel, label)
    assert moves_made(club) == [(0, "s.7C.7H.7S")]


async def test_one_card_is_one_tap_and_so_is_the_only_pair(club):
    anna, ben = players = club.members(2)
    await deal(club, players, position("7♠ 7♣ K♠", "7♦ 6♣ 6♦", several=True, transfers=True))
    assert {"7♠", "7♣", "K♠", "7♣ 7♠"} == {control["label"] for control in anna.panel.of_kind("move")}
    await club.settle(*(anna.press(anna.panel, "7♣ 7♠") for _ in range(2)))
    assert moves_made(club) == [(0, "s.7C.7S")] and "Anna attacks Ben with `7♣` `7♠`" in club.board().text
    assert "cannot beat" in ben.panel.text


async def test_a_game_on_the_german_board(club):
    players = club.members(2)
    await open_game(club, players, "ludo", rules="german")
    assert "German rules · Three tries" in club.board().text and "40 to go" in club.board().alt
    page, rules = (await players[0].slash("rules", club.thread)).last, ""
    while "Next ›" in page.labels:
        rules, page = rules + page.text, (await players[0].click(page, "Next ›")).last
    assert "No cell is safe" in rules and "**star**" not in rules
    await players[0].slash("hand", club.thread)
    for player in players:
        await player.click(player.panel, "☐ Roll for me")
    result = await play_out(club, players, Random(0))
    board = stored(club).state.board
    assert is_over(club) and "wins!" in result.text and sorted(board.steps[board.finished[0]]) == [40, 41, 42, 43]
