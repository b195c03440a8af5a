"""Ludo, through commands and clicks."""

import re
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.games import SCREENS
from bot.games.dice import TUMBLING
from bot.games.ludo import pictures
from bot.signs import names_in
from bot.tables.lessons import tip_for
from bot.tables.screens.scene import scene_of
from bot.wording import say_in
from engine.chance import Chance, seed_from
from render.ludo.board import draw
from tests.e2e.tables import deal, is_over, moves_made, open_game, play_out, stored
from tests.positions import ludo

pytestmark = pytest.mark.slow


def about_to_roll(die, *coins):
    seed = next(seed for number in count() if Chance(seed := seed_from(number)).below(6)[0] == die - 1)
    return ludo(*coins, seed=seed)


@pytest.fixture
def players(club):
    return club.members(2)


async def test_two_people_roll_their_way_to_a_result(club, players):
    thread = await open_game(club, players, "ludo", ["Quick game"])
    call = club.messages(thread)[0].text
    assert re.search(r"In turn: . (Anna|Ben), . (Anna|Ben)", call)
    for player in players:
        assert f"{player.name} plays " in player.panel.alt
    result = await play_out(club, players, Random(0))
    assert "wins!" in result.text and result.alt.count("capture") == 2 and result.alt.count("6 ×") == 2
    log = (await players[0].click((await players[0].click(result, "More")).last, "Full log")).text.splitlines()[1:]
    assert all(re.match(r"-# <t:\d+:t> \**[🔴🟩🟡🔷]", line) for line in log)
    assert "wins!" in log[0] and "brings a coin home" in log[1] and "rolls" in log[2]


async def test_four_people_with_roll_for_me_make_only_real_choices(club):
    players = club.members(4)
    await open_game(club, players, "ludo", ["Quick game"])
    for player in players:
        await player.click(player.panel, "☐ Roll for me")
    rng, before = Random(0), club.clicks
    while not is_over(club):
        choices = [(p, p.panel, c) for p in players for c in p.panel.of_kind("move") if c["label"] != "Roll"]
        assert len(choices) != 1
        if choices:
            player, panel, control = rng.choice(choices)
            await player.click(panel, control)
        else:
            await club.wait(4.5)
    assert 0 < club.clicks - before < len(moves_made(club)) / 2
    assert "☑ Roll for me" in (await players[0].slash("play", game="ludo", computer="normal")).last.labels


async def test_a_roll_from_the_board_shows_rolling_then_the_result_and_brings_up_the_choice(club, players):
    anna, ben = players
    await deal(club, players, about_to_roll(4, (12, 52), (3,)), "ludo", panels=False)
    sent = len(club.env.http_requests)
    answer = await anna.click(club.board(), "Roll")
    first = club.env.http_requests[sent].json
    assert first["type"] == 7 and "Rolling…" in str(first["data"]["components"])
    assert "Anna rolls 4" in club.board().text and "Roll" not in club.board().labels
    assert answer.last.private and answer.last.labels[:2] == ["🔴 A: capture", "🔴 B: home"]
    assert anna.panel.file not in ((await ben.slash("hand")).last.file, club.board().file)

    panel = anna.panel
    await club.settle(anna.press(panel, "🔴 A: capture"), anna.press(panel, "🔴 B: home"))
    assert moves_made(club) == [(0, "roll"), (0, "c0")]
    assert "**🔴 Anna captures 🟩 Ben**" in club.board().text


async def test_only_the_player_to_act_rolls_and_only_once(club, players):
    anna, ben = players
    await deal(club, players, about_to_roll(3, (5,), ()), "ludo", panels=False)
    board = club.board()
    assert "not your turn" in (await ben.click(board, "Roll")).text
    assert "no seat" in (await club.member("Zoe").click(board, "Roll")).text
    first, second = await club.settle(anna.press(board, "Roll"), anna.press(board, "Roll"))
    assert moves_made(club) == [(0, "roll"), (0, "c0")], "the one possible move plays itself"
    assert not first.text and "moved on" in second.text and club.board().labels[0] == "Roll"


async def test_a_ping_can_roll_and_nobody_is_pinged_for_a_roll_that_makes_itself(club, players):
    anna, ben = players
    await deal(club, players, about_to_roll(2, (), ()), "ludo", panels=False)
    await ben.click((await ben.slash("hand")).last, "☐ Roll for me")
    await club.restart()
    await anna.click(club.pings()[0], "Roll")
    assert "Anna rolls 2 and cannot move" in club.board().text and not club.pings()
    assert "Roll" not in club.board().labels
    await club.wait(1.5)
    assert moves_made(club)[1] == (1, "roll")


async def test_the_picture_shows_all_that_happened_since_ones_last_click(club, monkeypatch):
    anna, drawn = club.member("Anna"), []
    monkeypatch.setattr(pictures, "draw", lambda *parts: drawn.append(parts) or draw(*parts))
    await deal(club, [anna], about_to_roll(1, (), (3,), (3,), (3,)), "ludo", computers=3)
    await anna.click(anna.panel, "Roll")
    await club.wait(60)
    board, corners, made, _ = drawn[-1]
    assert board.turn == 0 and corners[0].die == 1 and all(corner.die for corner in corners)
    assert {hop.coin.seat for hop in made} == {1, 2, 3}


async def test_roll_is_only_there_when_it_works_and_nothing_takes_its_place(club, players):
    anna, ben = players
    await deal(club, players, about_to_roll(4, (12, 52), (3,)), "ludo")
    assert anna.panel.labels[:2] == ["☐ Roll for me", "Roll"] and "Roll" not in ben.panel.labels
    await anna.click(anna.panel, "Roll")
    assert anna.panel.labels[:3] == ["🔴 A: capture", "🔴 B: home", "☐ Roll for me"] and "Roll" not in anna.panel.labels


async def test_a_lone_player_rolls_on_the_panel_and_the_board_has_no_roll_to_grey_out(club):
    anna = club.member("Anna")
    await deal(club, [anna], about_to_roll(1, (), (3,)), "ludo", computers=1)
    before = club.board().labels
    await anna.click(anna.panel, "Roll")
    assert before == club.board().labels == ["My coins", "Watch", "More"]


async def test_the_die_tumbles_on_roll_and_rests_on_the_true_number(club, players):
    await deal(club, players, about_to_roll(4, (12, 52), (3,)), "ludo")
    roll, *others = club.board().rows

    def scene():
        table = stored(club)
        return scene_of(table, say_in("en-US"), table.row.seats[0])

    assert SCREENS["ludo"].controls(scene())[-1][-1].sign == TUMBLING
    await players[0].click(players[0].panel, "Roll")
    assert "die_4" in names_in(SCREENS["ludo"].advice(scene()))
    assert [control["label"] for control in roll] == ["Roll"] and club.board().rows == others


async def test_after_one_tap_in_the_lobby_nobody_is_asked_to_roll(club, players):
    anna, ben = players
    lobby = (await anna.slash("play", game="ludo")).last
    await ben.click(lobby, "Join")
    await anna.click(lobby.now(), "☐ Auto-roll")
    await anna.click(lobby.now(), "Start")
    panels = [(await player.click(club.board(), "My coins")).last for player in players]
    assert sum("Rolling for you" in panel.text for panel in panels) == 1
    assert not any(screen.of_kind("move") for screen in [*panels, club.board()])
    await club.wait(1.5)
    assert [action for _, action in moves_made(club)][:1] == ["roll"]


async def test_the_lobby_says_how_long_it_takes_and_what_would_shorten_it(club, players):
    lobby = (await players[0].slash("play", game="ludo")).last
    await players[1].click(lobby, "Join")
    await players[0].click(lobby.now(), "Add computer")
    assert all(part in lobby.now().text for part in ("about 22 minutes", "save about 7 min", "Quick game: 8 min"))


async def test_a_six_does_not_ping_whoever_has_just_rolled_it(club, players):
    await deal(club, players, about_to_roll(6, (), ()), "ludo", panels=False)
    await players[0].click(club.board(), "Roll")
    assert "Anna to roll" in club.board().text and not club.pings()


async def test_a_winner_who_waits_for_the_others_blocks_no_vote_and_may_sit_elsewhere(club):
    anna, _, cem = players = club.members(3)
    state = about_to_roll(1, (56, 56, 56, 55), (), ())
    thread = await deal(club, players, replace(state, board=replace(state.board, play_on=True)), "ludo")
    await anna.click(anna.panel, "Roll")
    assert "Start" in (await anna.slash("play", game="ludo")).last.labels
    await club.wait(90)
    await cem.click(club.messages(thread)[-1], "Computer stands in")
    assert "stands in for" in club.board(thread).text


async def test_rolling_automatically_takes_effect_at_a_persons_other_tables_too(club):
    anna = club.member("Anna")
    for _ in range(2):
        place = await deal(club, [anna], ludo([5], [5]), "ludo")
    await anna.click((await anna.click(club.board(place), "More")).last, "☐ Roll for me")
    await club.wait(2)
    assert (0, "roll") in moves_made(club, 1)


async def test_the_log_says_who_begins_and_spends_no_line_on_colours_or_turns(club):
    players = club.members(4)
    await open_game(club, players, "ludo")
    red = re.search(r"🔴.(\w+) begins", club.board().text)[1]
    assert " plays " not in club.board().text
    (first,) = (player for player in players if player.name == red)
    await first.click(first.panel, "Roll")
    log = (await first.click((await first.click(club.board(), "More")).last, "Full log")).text.splitlines()
    began = next(index for index, line in enumerate(log) if f"{red} begins" in line)
    assert f"{red} rolls" in log[began - 1] and not any(" to play" in line or " plays " in line for line in log)


@pytest.mark.parametrize("rolls_by_hand", [0, 2])
async def test_a_learner_who_soon_stops_rolling_by_hand_still_gets_every_tip(club, rolls_by_hand):
    anna, read = club.member("Anna"), set()
    await anna.slash("learn", game="ludo")
    for _ in range(rolls_by_hand):
        read.add(anna.panel.text.partition("🎓")[2])
        await anna.click(anna.panel, "Roll")
        await club.wait(10)
    await anna.click(anna.panel, "☐ Roll for me")
    while "Play on by yourself" not in anna.panel.text:
        assert not stored(club).state.board.over
        if len(moves := anna.panel.of_kind("move")) > 1:
            read.add(anna.panel.text.partition("🎓")[2])
            await anna.click(anna.panel, advised(club, moves))
        await club.wait(5)
    assert all(any(words in tip for tip in read) for words in ("home to the middle", "Dotted", "another roll", "exact"))


def advised(club, moves):
    """What the tip says, or else what the computer would do."""
    table = stored(club)
    scene = scene_of(table, say_in("en-US"), table.row.seats[0])
    tip = tip_for(table, scene)
    move = (tip and tip.move) or table.game.players["normal"](scene.view, Random(0))
    (control,) = (control for control in moves if control["custom_id"] == str(scene.move(move)))
    return control
