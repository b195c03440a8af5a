"""What the bot holds in memory: for an idle table, and after many moves."""

import gc
import sys
from asyncio import AbstractEventLoop
from itertools import cycle
from random import Random
from types import ModuleType
from typing import Any

from prometheus_client import ProcessCollector

from benchmarks.moves import one_move
from benchmarks.people import Venue, venue
from engine.registry import GAMES

IDLE_TABLES = 400
MOVES, READINGS = 10_000, 10


def _held_by(place: Venue) -> int:
    """The bytes of all that can be reached from the bot, without passing through the simulator or a module."""
    gc.collect()
    seen = {id(vars(module)) for module in list(sys.modules.values()) if isinstance(module, ModuleType)}
    waiting: list[object] = [place.bot]
    size = 0
    while waiting:
        held = waiting.pop()
        foreign = isinstance(held, type | ModuleType | AbstractEventLoop) or str(type(held).__module__).startswith(
            "simcord"
        )
        if id(held) not in seen and not foreign and held is not place.simulator:
            seen.add(id(held))
            size += sys.getsizeof(held)
            waiting += gc.get_referents(held)
    return size


async def per_idle_table() -> dict[str, float]:
    """Tables of every game, just dealt and with their panels open. Sprites, which all share, are not counted."""
    async with venue() as place:
        for game in GAMES:
            await place.seat(game, pace="relaxed")
        before = _held_by(place)
        for number, game in zip(range(IDLE_TABLES), cycle(GAMES)):
            if number % 20 == 0:
                place.new_server()
                place.simulator.forget_traffic()
            await place.seat(game, pace="relaxed")
        await place.simulator.advance_time(1)
        return {"kb_per_idle_table": round((_held_by(place) - before) / IDLE_TABLES / 1000, 1)}


def _resident() -> float:
    """In bytes, where the system tells, as Linux does."""
    families = ProcessCollector(registry=None).collect()
    return next((family.samples[0].value for family in families if "resident" in family.name), 0)


def _forget_the_past(backend: Any) -> None:
    """The simulator's expired interactions, and all but the last messages of each channel."""
    now = backend.now_iso()
    backend.interactions = {key: kept for key, kept in backend.interactions.items() if (kept.expires_at or now) >= now}
    backend.interaction_tokens = {kept.token: key for key, kept in backend.interactions.items()}
    for channel in backend.messages.values():
        for message_id in sorted(channel)[:-20]:
            del channel[message_id]


async def over_many_moves() -> dict[str, Any]:
    """A table of each game, with rematch after rematch. What the simulator keeps is thrown away as it comes."""
    readings = []
    async with venue() as place:
        companies, rng, moves = cycle([await place.seat(game) for game in GAMES]), Random(0), 0
        while moves < MOVES:
            if await one_move(next(companies), rng) is None:
                continue
            moves += 1
            if moves % 100 == 0:
                _forget_the_past(place.simulator.backend)
            if moves % (MOVES // READINGS) == 0:
                readings.append(
                    {"moves": moves, "bot_mb": round(_held_by(place) / 1e6, 1), "process_mb": round(_resident() / 1e6)}
                )
    return {"readings": readings}
