"""Discord goes away, in real time. Afterwards every message is right, and nobody has lost time."""

import asyncio
import time

import pytest

from tests.wire.people import deal, open_pad, sign_up
from tests.wire.rest import arriving, refusal, stall
from tests.wire.world import until

pytestmark = pytest.mark.slow

DECISION = 90


@pytest.mark.parametrize("fault", [refusal(503), arriving(stall)], ids=["refused", "unanswered"])
async def test_after_three_minutes_without_messages_everything_catches_up(world, fault):
    await world.start()
    table, live, pad, tournament = await asyncio.gather(
        deal(world, pace="relaxed", panels=False), deal(world, panels=False), open_pad(world), sign_up(world)
    )
    await world.quiet()
    attacker = next(player for player in table.players if [player.id] == world.pinged(table.place))
    (defender,) = set(table.players) - {attacker}
    opener = next(player for player in live.players if [player.id] == world.pinged(live.place))
    await table.open_panel(attacker)
    await live.open_panel(opener)

    world.rest.fault = lambda call: fault if call.path.startswith("/channels") else None
    attacker.click(table.panel(attacker), "move")
    opener.click(live.panel(opener), "move")
    pad.scorer.slash("doko round", pad.place, winners="Anna, Ben")
    tournament.press(tournament.players[0], "start")
    await asyncio.sleep(180)
    world.rest.fault = lambda call: None
    recovered = time.time()

    def all_is_right():
        heats = tournament.tables()
        return (
            "to defend" in table.board.content
            and world.pinged(table.place) == [defender.id]
            and pad.first_total == 1
            and len(tournament.notices) == 1
            and len(heats) == tournament.text.count("<#") == 2
            and all((each.due or 0) >= recovered + DECISION - 1 for each in (live, *heats))
        )

    await until(all_is_right, 60)
    posts = [message for message in world.messages(tournament.channel) if message.content.startswith("###")]
    assert len(posts) == 3, "the notice and two signposts, none of them doubled"
    assert not any(world.newest(each.place, "vote") for each in (live, *tournament.tables()))


@pytest.mark.parametrize("how", ["requests fail", "silence", "hung up"])
async def test_clocks_stand_through_an_outage_that_is_longer_than_a_decision(world, how):
    await world.start()
    table = await deal(world, panels=False)
    await world.quiet()
    due, left = table.due, table.due - time.time()
    world.rest.fault = lambda call: stall if how == "silence" else refusal(503)
    if how != "requests fail":
        world.gateway.fall_silent() if how == "silence" else world.gateway.hang_up()
    await asyncio.sleep(170)
    world.rest.fault = lambda call: None
    world.gateway.recover()
    recovered = time.time()
    await until(lambda: (table.due or 0) > due, 60)
    assert table.due - recovered >= left and not world.newest(table.place, "vote")
    await table.open_panel(table.players[0])
    assert sum(" WARNING " in line for line in world.bot.output) < 8


async def test_a_silence_that_begins_just_before_time_runs_out_makes_nobody_late(world):
    await world.start()
    table = await deal(world, panels=False)
    await world.quiet()
    due = table.due
    await asyncio.sleep(due - time.time() - 10)
    world.gateway.fall_silent()
    await asyncio.sleep(30)
    assert not world.newest(table.place, "vote")
    world.gateway.recover()
    await until(lambda: (table.due or 0) >= due + 30, 60)


async def test_clocks_stand_while_answers_to_clicks_fail(world):
    await world.start()
    table = await deal(world, panels=False)
    await world.quiet()
    due, began = table.due, time.time()
    world.rest.fault = lambda call: refusal(502) if call.path.startswith(("/interactions", "/webhooks")) else None
    while time.time() < due + 10:
        table.players[0].click(table.board, "hand")
        await asyncio.sleep(20)
    world.rest.fault = lambda call: None
    lasted = time.time() - began
    await table.open_panel(table.players[0])
    await until(lambda: (table.due or 0) >= due + lasted - 1, 60)
    assert not world.newest(table.place, "vote")
