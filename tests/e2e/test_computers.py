"""Levels in the lobby, thinking in another process, and hints."""

import json
import os
import signal
import time
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from bot.runtime.process import NoAnswer, WorkerProcess
from bot.tables.computers import Computers
from engine.durak.actions import Pass
from engine.durak.state import Pair
from engine.registry import GAMES
from storage import results
from tests.e2e.tables import deal, is_over, moves_made, open_game, seats_page, stored
from tests.positions import CARDS, after, cards, position

pytestmark = pytest.mark.slow

ADD = "Add a computer by level"
TRAP = position("6♠ K♦ K♣", "7♠ 6♥")  # normal would lead the six


def thinking_processes(club):
    return [worker.process for worker in club.env.bot.workers.search_processes if worker.process]


async def test_the_host_picks_a_level_for_each_seat_and_a_rematch_keeps_them(club):
    anna, ben = club.members(2)
    lobby = (await anna.slash("play", game="durak")).last
    assert "Only the host" in (await ben.click(lobby, "Add computer")).text
    await anna.select(form := await seats_page(anna, lobby), ADD, "hard")
    await anna.click(lobby.now(), "Add computer")
    await anna.select(form.now(), "Change a computer's level", "Computer 2: easy")
    assert "**Computer 1** · hard" in lobby.now().text and "**Computer 2** · easy" in lobby.now().text
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(GAMES["durak"]), "start", lambda *_: (position("A♥", "6♦", "7♣ 8♠"), []))
        await anna.click(lobby.now(), "Start")
    await anna.click(anna.panel, "A♥")
    await club.wait(30)
    assert "**Computer 1** (hard)" in club.board().text and "**Computer 2** (easy)" in club.board().text
    await anna.click(club.board(), "Rematch")
    assert [seat.level for seat in stored(club, 2).row.seats[1:]] == ["hard", "easy"]


@pytest.fixture
async def hard_is_to_lead(club, monkeypatch):
    """After Anna's seven is beaten, the computer holds the trap's hand."""
    anna = club.member("Anna")
    monkeypatch.setitem(vars(GAMES["durak"]), "start", lambda *_: (position("J♠ 7♠ 6♥", "Q♠ 6♠ K♦ K♣"), []))
    await anna.slash("play", game="durak", computer="hard")
    await anna.click(anna.panel, "J♠")
    return anna


async def test_hard_thinks_in_another_process_during_its_pause(club, hard_is_to_lead):
    (process,) = thinking_processes(club)
    assert process.pid != os.getpid() and len(moves_made(club)) == 1
    await club.wait(3.1)
    assert moves_made(club)[-1][1] in ("a.KD", "a.KC")


def die(view, rng):
    os.kill(os.getpid(), signal.SIGKILL)


async def test_if_that_process_dies_normal_moves_and_no_hint_is_passed_off_as_hards(club, hard_is_to_lead, caplog):
    anna = hard_is_to_lead
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(GAMES["durak"].players, "hard", die)
        await club.wait(3.1)
        assert moves_made(club)[-1] == (1, "a.6S") and "so the normal one moves" in caplog.text
        assert "could not work out" in (await anna.click(anna.panel, "Hint")).text and not stored(club).row.assisted
    await anna.click(anna.panel, "Hint")
    assert "💡" in anna.panel.text


async def test_all_who_may_throw_in_think_during_the_same_pause_and_a_hint_outlasts_their_passes(club, monkeypatch):
    anna = club.member("Anna")
    state = after(position("7♣ 9♦", "7♠ 7♦ K♦", "8♠ A♠ A♣", "8♣ Q♦", stock="J♣ 6♥"), "A 7♣", "B take")
    bout = replace(state.table.bout, lead=1, defender=2, pairs=(Pair(1, CARDS["7♣"]),))
    state = replace(
        state, table=replace(state.table, bout=bout), hands=(cards("7♥ 9♦"), *state.hands[1:3], cards("8♣"))
    )
    lobby = (await anna.slash("play", game="durak")).last
    for level in ("hard", "easy", "hard"):
        await anna.select(await seats_page(anna, lobby), ADD, level)
    asked = []

    async def choose(computers, table, seat, level):
        asked.append(seat)
        return Pass()

    monkeypatch.setitem(vars(GAMES["durak"]), "start", lambda *_: (state, []))
    monkeypatch.setattr(Computers, "choose", choose)
    await anna.click(lobby.now(), "Start")
    await anna.click(anna.panel, "Hint")
    assert asked == [1, 3]
    await club.wait(2)
    assert moves_made(club) == [(1, "pass"), (3, "pass")] and asked == [1, 3] and "💡" in anna.panel.text


def test_a_search_that_overruns_or_fails_is_given_up_and_the_process_ends_with_its_pipe():
    worker = WorkerProcess()
    for work in ((0.01, time.sleep, 600), (60, int, "a card")):
        with pytest.raises(NoAnswer):
            worker.call(*work)
    assert worker.call(60, os.getpid) == worker.process.pid
    worker.process.stdin.close()
    assert worker.process.wait(60) == 0
    worker.close()


def test_what_a_computer_player_prints_or_reads_does_not_disturb_its_process():
    with closing(WorkerProcess()) as worker:
        assert worker.call(60, partial(print, "thinking…", flush=True)) is None
        assert (worker.call(60, os.write, 1, b"still"), worker.call(60, os.read, 0, 9)) == (5, b"")
        assert worker.call(60, os.getpid) == worker.process.pid


async def test_a_hint_shows_what_hard_would_play_and_marks_the_game(club):
    anna = club.member("Anna")
    await deal(club, [anna], TRAP, computers=1)
    assert "assisted" not in club.board().text
    await club.settle(anna.press(anna.panel, "Hint"), anna.press(anna.panel, "Hint"))
    assert "Hint: **Attack with `K♣`**" in anna.panel.text and moves_made(club) == []
    log = (await anna.click((await anna.click(club.board(), "More")).last, "Full log")).text
    assert "assisted" in club.board().text and log.count("asks for a hint") == 1 and "K♣" not in club.board().text + log
    await anna.click(anna.panel, "Back")
    old = anna.panel
    await anna.click(anna.panel, "K♣")
    assert "💡" not in anna.panel.text and "nothing to decide" in (await anna.click(old, "Hint")).text
    while not is_over(club):
        for move in anna.panel.of_kind("move")[:1]:
            await anna.click(anna.panel, move)
        await club.wait(2)
    assert "Assisted" in club.board().text and club.read(results.of_person, 1)[0].assisted
    assert "(assisted)" in (await anna.slash("history")).text and "assisted 1" in (await anna.slash("stats")).read
    more = (await anna.click(club.board(), "More")).last
    assert json.loads((await anna.click(more, "Download")).last.file)["assisted"]


@pytest.mark.parametrize(("game", "words"), [("ludo", "**Coin "), ("arboretum", ", discard "), ("musikclub", ", Bar ")])
async def test_every_game_words_its_hints(club, game, words):
    anna = club.member("Anna")
    await anna.slash("play", game=game, computer="easy")
    for _ in range(300):
        if anna.panel.of_kind("hint"):
            await anna.click(anna.panel, "Hint")
            if words in anna.panel.text.partition("💡")[2].splitlines()[0]:
                return
        for control in anna.panel.of_kind("move", "pick")[-1:] or [None]:
            await (anna.click(anna.panel, control) if control else club.wait(1.5))
    raise AssertionError("no such hint came")


async def test_there_are_no_hints_against_people_even_once_they_have_left(club):
    anna, ben = club.members(2)
    await open_game(club, [anna, ben])
    leaving = (await ben.click(club.board(), "More")).last
    await ben.click(leaving, "Leave")
    await ben.click(leaving.now(), "Leave for good")
    forged = {"custom_id": "1:hint:1::", "type": 2}
    assert "Hint" not in anna.panel.labels and "only for practice tables" in (await anna.click(anna.panel, forged)).text
