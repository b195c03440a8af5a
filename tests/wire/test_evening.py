"""Whole games through clicks: on a network that keeps failing, and across a change of release."""

import asyncio
import io
import subprocess
import tarfile
from collections import Counter
from random import Random

import pytest

from tests.wire.people import deal, open_lobby, open_pad, sign_up, start_game
from tests.wire.rest import arriving, drop, refusal, stall, too_fast
from tests.wire.world import PRESENT, controls, until

pytestmark = pytest.mark.slow

RELEASED = "7a7cb6a"
RELEASED_GAMES = {"durak": None, "ludo": "quick", "arboretum": None, "musikclub": None}
GAMES = {**RELEASED_GAMES, "doppelkopf": "one_deal"}
"""Each with the option, if any, that keeps it short."""
FAULTS = {
    refusal(500): 2,
    refusal(502): 2,
    refusal(503): 2,
    too_fast(0.7): 2,
    too_fast(4): 1,
    too_fast(20): 0.3,
    drop: 2,
    stall: 0.7,
    arriving(refusal(502)): 2,
    arriving(drop): 2,
    arriving(stall): 0.7,
}
LONGEST_EVENING = 900


def assert_tidy(world, tables):
    """Each table leaves its result once, no button to a hand, and no ping or vote."""
    for table in tables:
        own = [
            message
            for message in world.messages(table.place)
            if controls(message, f"more:{table.id}", f"hand:{table.id}")
        ]
        assert [bool(controls(message, "rematch")) for message in own] == [True]
        assert not world.pinged(table.place) and not world.newest(table.place, "vote")


async def test_every_game_a_pad_and_a_tournament_finish_on_a_slow_and_failing_network(world):
    await world.start()
    rng, luck = Random(1), Random(2)
    world.latency = 0.15, 0.8
    world.rest.fault = lambda call: luck.choices(list(FAULTS), FAULTS.values())[0] if luck.random() < 0.04 else None

    async def game(key):
        table = await deal(world, key, GAMES[key], panels=False)
        await table.play(rng)
        return table

    async def evening():
        pad = await open_pad(world)
        for _ in range(12):
            await pad.enter_round()
        await pad.finish()
        return pad

    async def knockout():
        tournament = await sign_up(world)
        await tournament.start()
        await tournament.play(rng)
        return tournament

    async with asyncio.timeout(LONGEST_EVENING):
        pad, tournament, *tables = await asyncio.gather(evening(), knockout(), *map(game, GAMES))
    world.rest.fault = lambda call: None
    await world.quiet(31)
    injected = Counter(call.fault for call in world.rest.calls if call.fault)
    print(f"{len(world.asked)} clicks, {len(world.rest.calls)} requests, {injected.total()} of them faulted")
    assert len(injected) > len(FAULTS) / 2 and world.late_answers() == []
    assert pad.first_total == 12 and len(tournament.notices) == 1 and len(tournament.tables()) >= 3  # a draw adds one
    assert_tidy(world, [*tables, *tournament.tables()])


@pytest.fixture
def released(tmp_path):
    packages = ("bot", "engine", "render", "storage")
    try:
        archive = subprocess.run(["git", "archive", RELEASED, *packages], cwd=PRESENT, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"the released commit {RELEASED} is not in this clone")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "released", filter="data")
    return tmp_path / "released"


async def test_what_was_begun_under_the_last_release_is_finished_from_its_buttons(world, released):
    await world.start(released)
    rng = Random(3)
    tables = await asyncio.gather(*(deal(world, key, option, pace="relaxed") for key, option in RELEASED_GAMES.items()))
    waiting, channel = world.members(2), world.new_channel()
    await open_lobby(world, waiting[0], channel)
    pad, tournament = await open_pad(world), await sign_up(world, pace="relaxed")
    await tournament.start()
    await until(lambda: len(tournament.tables()) == 2)
    await asyncio.gather(pad.enter_round(), *(table.play(rng, [1] * 4) for table in (*tables, *tournament.tables())))
    await world.quiet()
    assert await world.bot.stop() == 0

    await world.start()
    assert list((world.folder / "backups").glob("*before-migration*")), "the release before had an older schema"
    tables.append(await start_game(world, waiting, channel))
    await pad.enter_round()
    async with asyncio.timeout(LONGEST_EVENING):
        result, *_ = await asyncio.gather(pad.finish(), tournament.play(rng), *(table.play(rng) for table in tables))
    await world.quiet()
    assert pad.first_total == 2 and "share the evening" in result.content and world.late_answers() == []
    assert len(tournament.notices) == 1
    assert_tidy(world, [*tables, *tournament.tables()])
