"""Single requests that hang or are limited, and a host whose clock is wrong."""

import asyncio
import time
from random import Random

import pytest

from tests.wire.people import deal, open_lobby, start_game
from tests.wire.rest import BUCKETS, stall, too_fast
from tests.wire.world import controls, until

pytestmark = pytest.mark.slow


def once(world, fault, start):
    """For the next request whose method and path begin like that."""
    world.rest.fault = lambda call: (
        fault if str(call).startswith(start) and not any(each.fault for each in world.rest.calls) else None
    )


async def test_with_threads_limited_one_table_takes_the_channel_and_the_next_says_why_it_waits(world):
    await world.start()
    ends = time.monotonic() + 280
    world.rest.fault = lambda call: too_fast(ends - call.at) if call.path.endswith("/threads") else None
    first, (host, guest), channel = world.members(2), world.members(2), world.channel
    async with asyncio.timeout(20):
        await open_lobby(world, first[0], channel)
        assert (await start_game(world, first, channel)).place == channel
        await open_lobby(world, host, channel)
        guest.click(world.newest(channel, "join"), "join")
        await until(lambda: "`2.`" in world.newest(channel, "join").content)
        host.click(world.newest(channel, "join"), "start")
        await until(lambda: any("No clock runs" in message.content for message in world.messages(channel)))
    assert sum(call.path.endswith("/threads") for call in world.rest.calls) == 1, "Discord has said how long to wait"


async def test_the_limit_on_threads_is_used_to_the_full_and_earns_no_429(world, monkeypatch):
    monkeypatch.setattr("tests.wire.rest.BUCKETS", [(BUCKETS[0][0], 3, 300), *BUCKETS[1:]])
    await world.start()
    for count in range(1, 4):
        world.members(1)[0].slash("play", world.channel, game="durak")
        await until(lambda: len(world.threads(world.channel)) == count)  # noqa: B023
    players = world.members(2)
    players[0].slash("play", world.channel, game="ludo")
    await until(lambda: "Ludo" in world.newest(world.channel, "join").content)
    assert (await start_game(world, players, world.channel)).place == world.channel
    assert 429 not in [call.status for call in world.rest.calls]


async def test_a_short_limit_on_threads_is_waited_for(world):
    await world.start()
    world.rest.fault = lambda call: (
        too_fast(ends - call.at) if call.path.endswith("/threads") and call.at < ends else None
    )
    ends = time.monotonic() + 3
    await open_lobby(world, world.members(1)[0], world.channel)
    await until(lambda: world.threads(world.channel), 15)


@pytest.mark.parametrize("clicks", [None, "refresh", "/hand"])
async def test_an_edit_that_is_never_answered_does_not_freeze_the_panel(world, clicks):
    await world.start()
    table = await deal(world, pace="relaxed")
    await world.quiet()
    attacker = table.mover
    (defender,) = set(table.players) - {attacker}
    token = next(asked.token for asked in world.asked if table.panel(defender).id in asked.followup_ids)
    once(world, stall, f"PATCH /webhooks/{world.backend.application_id}/{token}")
    attacker.click(table.panel(attacker), "move")
    await until(lambda: any(call.fault for call in world.rest.calls))
    if clicks == "refresh":
        defender.click(table.panel(defender), "refresh")
    elif clicks:
        defender.slash("hand", table.place)
    await until(lambda: (panel := table.panel(defender)) and controls(panel, "move"), 7 if clicks else 14)


async def test_a_limit_on_the_whole_bot_holds_up_no_panel(world):
    await world.start()
    table = await deal(world, pace="relaxed")
    await world.quiet()
    once(world, too_fast(25, **{"global": True}), "PATCH /channels")
    async with asyncio.timeout(15):
        await table.play(Random(0), [1] * 4)
    (limited,) = [call for call in world.rest.calls if call.fault]
    shown = table.board.content
    await until(lambda: table.board.content != shown, 40)
    later = [call for call in world.rest.calls if call.path.startswith("/channels") and call.at > limited.at + 1]
    assert later[0].at >= limited.at + 25


async def test_a_host_whose_clock_is_a_quarter_of_an_hour_fast_plays_as_any_other(world):
    await world.start(WIRE_CLOCK_AHEAD="900")
    table = await deal(world)
    await world.quiet()
    assert 60 < table.due - time.time() < 93
    panels = [table.panel(player).id for player in table.players]
    async with asyncio.timeout(25):
        await table.play(Random(0), [1] * 6)
    await world.quiet()
    assert [message.id for player in table.players for message in _panels(table, player)] == panels


def _panels(table, player):
    return [message for message in table.world.messages(table.place, player.id) if controls(message, "refresh")]


async def test_a_restart_with_many_live_tables_sends_only_what_changed_and_keeps_to_the_budget(world):
    await world.start()
    tables = []
    for _ in range(6):
        tables += await asyncio.gather(*(deal(world, panels=False) for _ in range(10)))
    await world.quiet()
    dues = [table.due for table in tables]
    await world.bot.stop()
    await asyncio.sleep(5)
    world.rest.calls.clear()
    await world.start()
    await until(lambda: all((table.due or 0) > due for table, due in zip(tables, dues, strict=True)))
    await world.quiet()
    sent = [call for call in world.rest.calls if call.path.startswith("/channels")]
    assert sorted(call.path for call in sent) == sorted(f"/channels/{t.place}/messages/{t.board.id}" for t in tables)
    assert max(sum(call.at <= other.at < call.at + 1 for other in sent) for call in sent) <= 40


async def test_a_file_is_fetched_and_read(world):
    await world.start()
    (file := world.folder / "evening.csv").write_text("Jürgen;Ben;Cem;Dana\n2;2;-2;-2\n", encoding="cp1252")
    (scorer,) = world.members(1)
    scorer.slash("doko import", world.channel, file=file, values="rounds")
    preview = await until(lambda: scorer.private(world.channel, "import"))
    assert "Jürgen" in preview.attachments[0]["description"]
