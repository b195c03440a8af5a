"""A tap on a panel is answered with the new panel. Whatever goes wrong, the tap is answered and counts once."""

import asyncio
import re

import pytest

from bot.delivery import tokens
from bot.delivery.private import PrivateMessage
from bot.screen import Screen
from tests.e2e.tables import deal, moves_made
from tests.positions import position


@pytest.fixture
async def players(club):
    await deal(club, players := club.members(2), position("7♠ 7♣ K♠", "8♠ 6♣ 6♦"), pace="relaxed")
    return players


def sent_with(club, click):
    """The methods of the requests that were made with its token."""
    return [request.split()[0] for request in club.requests if re.search(rf"/{click._interaction.token}\b", request)]


async def test_a_move_takes_one_request_for_its_panel(club, players):
    anna, ben = players
    await club.settle(click := anna.press(anna.panel, "7♠"))
    assert sent_with(club, click) == ["POST"] and "7♠ unbeaten" in anna.panel.alt
    await ben.click(ben.panel, "8♠")
    assert sent_with(club, click) == ["POST", "PATCH"] and "7♠ beaten by 8♠" in anna.panel.alt


@pytest.mark.parametrize("arrived", [False, True])
@pytest.mark.parametrize("status", [429, 503])
async def test_if_that_fails_the_tap_is_acknowledged_and_the_panel_follows(club, players, status, arrived, monkeypatch):
    anna, _ = players
    answer = tokens.answer_with_edit

    def failing(*arguments):
        club.fail_request(0, status, arrived)
        return answer(*arguments)

    monkeypatch.setattr(tokens, "answer_with_edit", failing)
    await club.settle(click := anna.press(anna.panel, "7♠"))
    assert sent_with(club, click) == ["POST", "POST", "PATCH"]
    assert "7♠ unbeaten" in anna.panel.alt and len(moves_made(club)) == 1


async def test_a_tap_on_a_panel_that_is_gone_counts_and_brings_a_new_one(club, players):
    anna, _ = players
    gone = anna.panel
    club.env.backend.delete_message(gone.stored.channel_id, gone.id)
    await anna.click(gone, "7♠")
    assert anna.panel.id != gone.id and "7♠ unbeaten" in anna.panel.alt and len(moves_made(club)) == 1


async def test_both_taps_of_a_double_tap_are_answered(club, players):
    anna, _ = players
    await club.settle(anna.press(anna.panel, "7♠"), anna.press(anna.panel, "7♠"))
    assert len(anna.panels) == 1 and "7♠ unbeaten" in anna.panel.alt and len(moves_made(club)) == 1


async def test_on_a_slow_line_taps_are_acknowledged_in_time_and_for_a_while_at_once(club, players, monkeypatch):
    anna, ben = players
    uploading = asyncio.Event()

    async def never_done(*_):
        uploading.set()
        await asyncio.Future()

    with monkeypatch.context() as slow_line:
        slow_line.setattr(tokens, "answer_with_edit", never_done)
        click = anna.press(anna.panel, "7♠")
        await uploading.wait()
        club.env.tick(1.6)
        await club.settle()
    assert click.acknowledged and "7♠ unbeaten" in anna.panel.alt
    await club.settle(click := ben.press(ben.panel, "8♠"))
    assert sent_with(club, click) == ["POST", "PATCH"]
    await club.wait(601)
    await club.settle(click := anna.press(anna.panel, "7♣"))
    assert sent_with(club, click) == ["POST"]


async def test_a_panel_that_moves_down_waits_for_the_first_answer_that_is_on_its_way(club, players, monkeypatch):
    anna, _ = players
    answer, send, moving = tokens.answer_with_edit, PrivateMessage._send, []

    async def pushed_away_meanwhile(message, *what):
        async def slowly(*arguments):
            moving.append(asyncio.create_task(message.successor().show(Screen("Further down"))))
            for _ in range(20):
                await asyncio.sleep(0)
            await answer(*arguments)

        if message.id == anna.panel.id:
            monkeypatch.setattr(tokens, "answer_with_edit", slowly)
        await send(message, *what)

    monkeypatch.setattr(PrivateMessage, "_send", pushed_away_meanwhile)
    await club.settle(click := anna.press(anna.panel, "7♠"))
    own = [request for request in club.requests if click._interaction.token in request]
    assert moving and own[0].endswith("/callback") and anna.sees()[-1].text == "Further down"
