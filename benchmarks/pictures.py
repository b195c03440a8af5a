"""How long a picture takes, from a view to PNG bytes and alt text, and how large it is."""

import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random
from statistics import fmean
from typing import Any

from benchmarks import peer
from bot.games import SCREENS
from bot.games.contract import Name, Scene
from bot.screen import ControlId
from bot.wording import say_in
from engine.arena import play
from engine.chance import seed_from
from engine.game import AnyGame

WARM_UP = 200
MEASURED = 200
NAMES = [Name(name, name, name) for name in ("Anna", "Benedikt", "Cem", "Dana-Maria", "Emil", "Fritzi")]


def positions(game: AnyGame) -> Iterator[tuple[int, Any]]:
    """Ten from the middle three fifths of each game, at every seat count in turn. None comes twice."""
    for number, seats in zip(count(), cycle(game.seats)):
        rng = Random(number)
        start, _ = game.start(seats, game.options, seed_from(number), None)
        states = [step.state for step in play(game, start, ["normal"] * seats, rng)]
        middle = states[len(states) // 5 : -len(states) // 5]
        yield from ((seats, state) for state in rng.sample(middle, min(10, len(middle))))


def scene(game: AnyGame, seats: int, state: Any, private: bool) -> Scene[Any, Any]:
    waiting = game.waiting(state)
    seat = next(iter(waiting)) if private else None
    return Scene(say_in("en"), seat, game.view(state, seat), NAMES[:seats], waiting, lambda _: ControlId(""), ControlId)


def measure() -> dict[str, Any]:
    """Sprites are drawn on first use, so a warm-up over other positions comes first, as in a running bot."""
    peer_times: list[float] = []
    times, sizes = defaultdict[str, list[float]](list), defaultdict[str, list[int]](list)
    for key, screens in SCREENS.items():
        for number, (seats, state) in enumerate(islice(positions(screens.game), WARM_UP + MEASURED)):
            for name, private in ((f"{key}_board", False), (f"{key}_panel", True)):
                began = time.perf_counter()
                png = screens.picture(scene(screens.game, seats, state, private)).draw()
                if number >= WARM_UP:
                    times[name].append(1000 * (time.perf_counter() - began))
                    sizes[name].append(len(png))
            if number >= WARM_UP and number % 4 == 0:
                peer_times.append(peer.milliseconds())
    return {
        "peer_ms": round(fmean(peer_times), 2),
        "pictures": {name: {"ms": round(fmean(times[name]), 2), "bytes": max(sizes[name])} for name in times},
    }
