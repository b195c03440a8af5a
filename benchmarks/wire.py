"""The bot's own cost, as a process behind real HTTP: a move, and 300 live tables."""

import asyncio
import gc
import os
import sys
import time
from bisect import bisect_left
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks import peer
from benchmarks.wire_tables import Tap, Watch, WireTable
from engine.registry import GAMES
from tests.wire.world import World

TABLES = int(os.environ.get("STAMMTISCH_WIRE_TABLES", "300"))
EVERY, DURATION, TOO_LATE = 10, 60, 3
NEVER = 999.0
"""In seconds, for what had not arrived by the end. JSON has no infinity."""
LATENCY = (0.15, 0.4)
DURAK_TABLES, DURAK_EVERY, WARM_UP = 30, 5, 25
DEALING_AT_ONCE = 25
SETTLING = 45
"""Dealing at this rate is more work than playing, and leaves a backlog."""
LINGERING = 15


@dataclass
class Evening:
    world: Any
    watch: Watch
    bot: psutil.Process

    def taps_between(self, began: float, ended: float) -> list[Tap]:
        return [tap for tap in self.watch.taps.values() if began <= tap.at < ended]

    @property
    def processor_seconds(self) -> float:
        return float(sum(self.bot.cpu_times()[:2]))


async def _forget_pictures(world: Any) -> None:
    while True:
        world.backend.cdn._blobs.clear()
        await asyncio.sleep(1)


@contextmanager
def _without_pauses() -> Iterator[None]:
    """While this process collects garbage, requests queue up in front of it, and then seem to have come at once."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@contextmanager
def _apart_from(bot: psutil.Process) -> Iterator[None]:
    """The simulator gets a core of its own and the bot the others, or each would keep emptying the other's caches."""
    cores = os.sched_getaffinity(0) if sys.platform == "linux" else set()
    if len(cores) < 2:
        yield
        return
    own, *others = cores
    for thread in bot.threads():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(thread.id, others)
    os.sched_setaffinity(0, {own})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@asynccontextmanager
async def _evening(games: Iterable[str], every: float, latency: tuple[float, float]) -> AsyncIterator[Evening]:
    """Each table plays from the moment that it is dealt, or its players would run out of time waiting for the rest."""
    with TemporaryDirectory(prefix="stammtisch-benchmark-") as folder, _without_pauses():
        async with World(Path(folder)) as world:
            watch = Watch(world)
            rng = Random(0)
            dealing = asyncio.Semaphore(DEALING_AT_ONCE)
            tables = [WireTable(world, watch, game, Random(rng.random())) for game in games]
            bot = await world.start()
            running = [asyncio.create_task(_forget_pictures(world))]
            await world.quiet()
            world.latency = latency

            async def begin(table: WireTable, offset: float) -> None:
                async with dealing:
                    await table.deal()
                running.append(asyncio.create_task(table.keep_moving(offset, every)))

            await asyncio.gather(*(begin(table, rng.uniform(0, every)) for table in tables))
            process = psutil.Process(bot.process.pid)
            with _apart_from(process):
                yield Evening(world, watch, process)
            if failed := [task.exception() for task in running if task.done()] or bot.errors:
                raise RuntimeError(f"The evening went wrong: {failed}")
            for task in running:
                task.cancel()


async def one_move() -> dict[str, float]:
    async with _evening(["durak"] * DURAK_TABLES, DURAK_EVERY, (0, 0)) as evening:
        await asyncio.sleep(WARM_UP)
        began = time.monotonic()
        spent = evening.processor_seconds
        peers = list[float]()
        while time.monotonic() < began + DURATION:
            peers.append(peer.milliseconds(time.process_time))
            await asyncio.sleep(0.5)
        spent = evening.processor_seconds - spent
        moves = sum(tap.is_move for tap in evening.taps_between(began, time.monotonic()))
    return {"peer_move_ms": round(4 * fmean(peers), 1), "move_ms": round(1000 * spent / moves, 1)}


def _p95(values: Sequence[float]) -> float:
    return round(quantiles(values, n=20)[-1], 3)


def _panel_seconds(tap: Tap, reached_at: float) -> float:
    """Less the time that its requests were made to spend on their way."""
    if tap.update is None:
        return NEVER
    added = tap.update.way_there + (0 if tap.update is tap.answer else tap.answer.way_there + tap.answer.way_back)
    return float(tap.update.at - reached_at - added)


def _board_lag(tap: Tap, edits: Sequence[Any]) -> float:
    """Until an edit arrives that left the bot after the click's answer. On the way, either may overtake the other."""
    answered = tap.answer.at - tap.answer.way_there if tap.answer else tap.at
    return next((edit.at - tap.at for edit in edits if edit.at - edit.way_there > answered), NEVER)


async def many_tables() -> dict[str, float]:
    async with _evening(islice(cycle(GAMES), TABLES), EVERY, LATENCY) as evening:
        await asyncio.sleep(SETTLING)
        began = time.monotonic()
        spent = evening.processor_seconds
        await asyncio.sleep(DURATION)
        ended = time.monotonic()
        spent = evening.processor_seconds - spent
        await asyncio.sleep(LINGERING)
        resident = evening.bot.memory_info().rss
    taps = evening.taps_between(began, ended)
    reached = evening.world.gateway.sent_at
    calls = [call for call in evening.world.rest.calls if began <= call.at < ended]
    counted = sorted(call.at for call in calls if call.path.startswith("/channels"))
    moves = [tap for tap in taps if tap.is_move]
    return {
        "clicks": len(taps),
        "moves": len(moves),
        "late_answers": sum(not tap.answer or tap.answer.at - reached[tap.interaction_id] > TOO_LATE for tap in taps),
        "panel_p95_s": _p95([_panel_seconds(tap, reached[tap.interaction_id]) for tap in taps]),
        "channel_requests_per_s": max(bisect_left(counted, at + 1) - index for index, at in enumerate(counted)),
        "rate_limited": sum(call.status == 429 for call in evening.world.rest.calls),
        "board_lag_p95_s": _p95([_board_lag(tap, evening.watch.boards[tap.place_id]) for tap in moves]),
        "rss_mb": round(resident / 1e6),
        "cores_busy": round(spent / (ended - began), 2),
    }
