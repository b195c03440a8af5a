"""When the bot has more to draw than it can."""

import asyncio

import discord
import pytest

from bot.runtime.workers import Workers
from tests.e2e.tables import deal, stored
from tests.positions import position


@pytest.fixture
async def players(club):
    await deal(club, players := club.members(2), position("7♠ 7♣ K♠", "8♠ 6♣ 6♦"))
    return players


def with_a_queue_of(seconds, monkeypatch):
    async def wait_in_line(workers, work, *arguments):
        drawn = await workers.first_on_drawing_thread(work, *arguments)
        await asyncio.sleep(seconds)
        return drawn

    monkeypatch.setattr(Workers, "on_drawing_thread", wait_in_line)


async def test_an_answer_goes_first_and_what_it_has_overtaken_is_not_shown(club, players, monkeypatch):
    anna, ben = players
    with_a_queue_of(10, monkeypatch)
    await anna.click(anna.panel, "7♠")
    assert "7♠ unbeaten" in anna.panel.alt and "7♠" not in ben.panel.alt
    await ben.click(ben.panel, "↻")
    await ben.click(ben.panel, "Take")
    taken = ben.panel.text
    await club.wait(10.5)
    assert ben.panel.text == taken and "Take" not in ben.panel.labels


async def test_a_panel_that_waits_its_turn_is_no_reason_for_a_ping_until_that_takes_long(club, players, monkeypatch):
    anna, ben = players
    before = len(ben.mentions)
    with_a_queue_of(28, monkeypatch)
    await anna.click(anna.panel, "7♠")
    await club.wait(19)
    assert len(ben.mentions) == before and not stored(club).row.seats[1].held
    await club.wait(2)
    assert stored(club).row.seats[1].held


async def test_nobody_passes_by_default_on_a_throw_in_that_they_have_not_been_shown(club, players, monkeypatch):
    anna, ben = players
    await anna.click(anna.panel, "7♠")
    with_a_queue_of(28, monkeypatch)
    await ben.click(ben.panel, "8♠")
    await club.wait(20)
    assert stored(club).row.seats[0].held and list(stored(club).waiting) == [0]
    assert stored(club).recent[0].seat == 1


async def test_screens_are_drawn_by_the_same_clock_as_all_else(club):
    with club.env._bot_scope():
        drawn_at = await club.env.bot.workers.first_on_drawing_thread(discord.utils.utcnow)
    assert drawn_at == club.env.now()
