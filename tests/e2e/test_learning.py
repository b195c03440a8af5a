"""Lessons and practice tables."""

from dataclasses import replace
from random import Random

import pytest
from discord import ButtonStyle

from bot.games import SCREENS
from bot.games.lesson import Tip
from engine.durak.actions import Attack
from engine.registry import GAMES
from storage import privacy, results
from storage.models import Person
from tests.e2e.tables import deal, moves_made, on_autopilot, open_game, stored, take_a_step
from tests.positions import position

pytestmark = pytest.mark.slow


def tips(scene):
    yield Tip("first", "The first idea.", scene.view.legal[-1])
    if any(isinstance(action, Attack) for action in scene.view.legal):
        yield Tip("second", "The second idea.")


@pytest.fixture
def anna(club, monkeypatch):
    lesson = replace(SCREENS["durak"].lesson, ideas=["first", "second"], tips=tips)
    monkeypatch.setattr(type(SCREENS["durak"]), "lesson", lesson)
    return club.member("Anna")


async def finish(club, player, rng, seen=None):
    for _ in range(2000):
        last = player.sees()[-1]
        if last.of_kind("learn.play"):
            return last
        if seen is not None:
            seen += [line for line in last.text.splitlines() if line.startswith("🎓")]
        await take_a_step(club, [player], rng)
    raise AssertionError("the lesson did not end")


@pytest.mark.parametrize("key", GAMES)
async def test_each_lesson_opens_privately_on_a_tip_and_a_choice(club, key):
    anna = club.member("Anna")
    panel = (await anna.slash("learn", game=key)).last
    assert panel.private and panel.files and "🎓" in panel.text and panel.of_kind("move", "pick")
    assert not club.messages() and not club.channel.threads


async def test_the_button_that_a_tip_names_is_the_only_blue_one(club):
    anna = club.member("Anna")
    await anna.click((await anna.slash("learn", game="doppelkopf")).last, "Gesund")
    await club.wait(10)
    (blue,) = (control for control in anna.panel.controls if control.get("style") == ButtonStyle.primary.value)
    assert "Re" in anna.panel.labels and blue in anna.panel.of_kind("move")


async def test_a_lesson_is_not_listed_as_waiting_for_its_reader(club, anna):
    await anna.slash("learn", game="durak")
    listed = (await anna.slash("tables")).text
    assert "· playing" in listed and "Anna" not in listed


async def test_a_lesson_teaches_each_idea_once_and_ends_unrated_with_a_way_on(club, anna):
    await anna.slash("learn", game="durak")
    result = await finish(club, anna, Random(0), seen := [])
    assert [line[:18] for line in seen] == ["🎓 The first idea.", "🎓 The second idea.", "🎓 You know all tha"]
    assert "(practice)" in (await anna.slash("history")).text and "no such game" in (await anna.slash("stats")).read
    await club.settle(anna.press(result, "Play the computer"), anna.press(result, "Play the computer"))
    row = stored(club, 2).row
    assert not (row.practice or row.is_lesson) and row.seed != stored(club).row.seed and len(club.channel.threads) == 1


async def test_a_lesson_goes_on_tomorrow_and_begins_anew_once_left(club, anna):
    first = (await anna.slash("learn", game="durak")).last
    await anna.click(first, first.of_kind("move")[0])
    await club.restart(down_for=86_400)
    again = (await anna.slash("learn", game="durak")).last
    assert "first idea" not in again.text and moves_made(club)
    for label in ("More", "Leave", "Leave for good"):
        await anna.click(again.now(), label)
    assert (await anna.slash("learn", game="durak")).last.labels == first.labels


async def test_the_hint_agrees_with_the_tip_and_the_computer_answers_alike(club, anna):
    for table_id, player in enumerate((anna, club.member("Ben")), 1):
        await player.slash("learn", game="durak")
        await player.click(player.panel, "Hint")
        last_card = player.panel.of_kind("move")[-1]["label"]
        advised = GAMES["durak"].legal(stored(club, table_id).state, 0)[-1]
        assert "first idea" in player.panel.text and str(advised.card) in player.panel.text.partition("Hint")[2]
        await player.click(player.panel, last_card)
        await club.wait(10)
    assert moves_made(club, 1) == moves_made(club, 2) and len(moves_made(club)) > 1


async def test_lobby_and_rules_offer_the_lesson_also_where_a_table_is_open(club, anna):
    thread, ben = club.new_thread(), club.member("Ben")
    lobby = (await anna.slash("play", thread, game="durak")).last
    assert "first idea" in (await ben.click(lobby, "Learn")).text
    assert "first idea" in (await anna.click((await anna.click(lobby, "Rules")).last, "Learn by playing")).text
    assert stored(club).row.status == "lobby"


async def test_a_game_without_a_lesson_says_so(club, anna, monkeypatch):
    monkeypatch.setattr(type(SCREENS["durak"]), "lesson", None)
    answer = await anna.slash("learn", game="durak")
    assert (
        "has no lesson" in answer.text
        and "Learn by playing" not in (await anna.click(answer.last, "Rules")).last.labels
    )


async def test_a_lesson_of_one_game_leaves_its_learner_free_and_is_in_their_export(club, anna):
    await anna.slash("learn", game="durak")
    await anna.click(anna.panel, anna.panel.of_kind("move")[0])
    await open_game(club, [anna, club.member("Ben")], "ludo")
    exported = club.read(lambda session: privacy.export(session, session.get(Person, 1)))
    assert [table["learnt"] for table in exported["tables"]] == [["first"], []]


async def test_at_a_practice_table_everyone_has_hints_and_nothing_counts(club):
    anna, ben = players = club.members(2)
    await deal(club, players, position("9♠ 10♠", "6♦ 7♦ J♠"), practice=True)
    await anna.click(anna.panel, "Hint")
    assert "💡" in anna.panel.text and "Hint" in ben.panel.labels and "💡" not in ben.panel.text + club.board().text
    await on_autopilot(club, players)
    assert "no rating" in club.board().text and "Assisted" not in club.board().text
    assert "No game between people" in (await anna.slash("leaderboard", game="durak")).read
    assert not club.read(results.head_to_head, 1, None) and not club.read(results.tallies, "durak", [1, 2])
    await anna.click(club.board(), "Rematch")
    assert "**Practice**" in club.lobby().text


async def test_only_the_host_makes_a_lobby_a_practice_table(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak")).last
    options = (await anna.click(lobby, "Options")).last
    assert "Only the host" in (await ben.click(lobby, options.control("☐ Practice"))).text
    await anna.click(options, "☐ Practice")
    assert "**Practice**: unrated" in lobby.now().text


async def test_a_second_tap_does_not_hide_the_next_tip(club):
    anna = club.member("Anna")
    panel = (await anna.slash("learn", game="durak")).last
    (advised,) = (control for control in panel.of_kind("move") if control["style"] == ButtonStyle.primary.value)
    await club.settle(anna.press(panel, advised), anna.press(panel, advised))
    await club.wait(3)
    assert "🎓" in anna.panel.text


async def test_a_lesson_begins_without_the_shortcut_that_its_learner_takes_elsewhere(club):
    anna = club.member("Anna")
    await anna.slash("play", game="ludo", computer="easy")
    await anna.click(anna.panel, "☐ Roll for me")
    panel = (await anna.slash("learn", game="ludo")).last
    assert "🎓" in panel.text and "Roll" in panel.labels
    await anna.click(panel, "☐ Roll for me")
    assert "☑ Roll for me" in panel.now().labels and "Press **Roll**" not in panel.now().text


async def test_lessons_take_no_room_from_tables(club, anna, monkeypatch):
    monkeypatch.setattr("bot.tables.opening.MOST_TABLES_A_SERVER", 1)
    for game in ("durak", "ludo"):
        await anna.slash("learn", game=game)
    await anna.slash("play", game="durak", computer="easy")
    assert "🎓" not in (await anna.slash("hand")).text and "Your hand" in anna.panel.alt
    (menu,) = (await club.member("Boss", manager=True).slash("tables")).last.of_kind("end.manager")
    assert [option["label"] for option in menu["options"]] == ["Durak 1"]
