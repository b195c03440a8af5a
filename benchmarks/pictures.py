"""How long a picture takes, from a view to PNG bytes and alt text, and how large it is."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import count, cycle, islice
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks import peer
from bot.games import SCREENS
from bot.games.contract import Name, Scene
from bot.screen import ControlId
from bot.wording import say_in
from engine.arena import RANDOM, play
from engine.chance import seed_from
from engine.game import AnyGame, Seat
from render import bands
from stammtisch.conformance import Setup, setups

WARM_UP = 200
MEASURED = 200
LOOKED_AT_A_GAME = 12
FULLEST = 20
NAMES = [Name(name, name, name) for name in ("Anna", "Benedikt", "Cem", "Dana-Maria", "Emil", "Fritzi")]


class Position(NamedTuple):
    seats: int
    state: Any
    news: Sequence[tuple[Seat | None, Any]]


def played(game: AnyGame, setup: Setup, level: str, number: int) -> list[Position]:
    state, _ = game.deal(setup.seats, setup.options, seed_from(number), None, setup.picks)
    positions = []
    news = list[tuple[Seat | None, Any]]()
    for step in play(game, state, [level] * setup.seats, Random(number)):
        state, events = game.apply(state, step.seat, step.action)
        news = [*news[-4 * setup.seats :], *((step.seat, event) for event in events)]
        positions.append(Position(setup.seats, step.state, news))
    return positions


def usual(game: AnyGame) -> Iterator[Position]:
    """Ten from the middle three fifths of each game, at every seat count in turn. None comes twice."""
    for number, seats in zip(count(), cycle(game.seats)):
        positions = played(game, Setup(seats, dict(game.options)), "normal", number)
        middle = positions[len(positions) // 5 : -len(positions) // 5]
        yield from Random(number).sample(middle, min(10, len(middle)))


def fullest(key: str) -> list[tuple[Position, bool]]:
    """The boards, panels and endings that make the largest files, under any house rules.

    Random players are among them because they gather the largest hands and plant the oddest gardens.
    """
    game = SCREENS[key].game
    pictures = list[tuple[Position, bool]]()
    for number, setup in enumerate(setups(game)):
        for level in ("normal", RANDOM):
            positions = played(game, setup, level, number)
            stride = max(1, len(positions) // LOOKED_AT_A_GAME)
            pictures += [(position, private) for position in positions[-2::-stride] for private in (False, True)]
            pictures.append((positions[-1], False))
    return sorted(pictures, key=lambda picture: len(draw(key, *picture)))[-FULLEST:]


def draw(key: str, position: Position, private: bool) -> bytes:
    screens = SCREENS[key]
    (seats, state, news) = position
    waiting = screens.game.waiting(state)
    seat = next(iter(waiting)) if private else None
    view = screens.game.view(state, seat)
    nothing = ControlId("")
    scene = Scene(say_in("en"), seat, view, NAMES[:seats], waiting, lambda _: nothing, ControlId, news=lambda: news)
    return screens.picture(scene).draw()


def first_board(key: str) -> float:
    """In seconds, for a process that has loaded its games and drawn nothing."""
    game = SCREENS[key].game
    state, events = game.deal(game.seats[-1], game.options, seed_from(0), None)
    began = time.perf_counter()
    draw(key, Position(game.seats[-1], state, [(None, event) for event in events]), private=False)
    return time.perf_counter() - began


def measure() -> dict[str, Any]:
    """Sprites are drawn on first use, so a warm-up over other positions comes first, as in a running bot."""
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        first = {key: round(fresh.submit(first_board, key).result(), 2) for key in SCREENS}
    peer_times: list[float] = []
    times = defaultdict[str, list[float]](list)
    sizes = defaultdict[str, list[int]](list)

    def timed(key: str, kind: str, position: Position, private: bool) -> None:
        bands.forget()  # or a picture that is drawn twice would cost nothing
        began = time.perf_counter()
        sizes[f"{key}_{kind}"].append(len(draw(key, position, private)))
        times[f"{key}_{kind}"].append(1000 * (time.perf_counter() - began))

    for key, screens in SCREENS.items():
        for step in screens.warm_up():
            step()
        for number, position in enumerate(islice(usual(screens.game), WARM_UP + MEASURED)):
            for kind, private in (("board", False), ("panel", True)):
                if number < WARM_UP:
                    draw(key, position, private)
                else:
                    timed(key, kind, position, private)
            if number >= WARM_UP and number % 4 == 0:
                peer_times.append(peer.milliseconds())
    # In rounds over all games, so that a slow second of the machine falls on all alike, and on the peer.
    heaviest = [(key, *picture) for key in SCREENS for picture in fullest(key)]
    for picture in heaviest:
        draw(*picture)
    for _ in range(MEASURED // FULLEST):
        for number, (key, position, private) in enumerate(heaviest):
            timed(key, "fullest", position, private)
            if number % 8 == 0:
                peer_times.append(peer.milliseconds())
    return {
        "peer_ms": round(fmean(peer_times), 2),
        "pictures": {name: {"ms": round(fmean(times[name]), 2), "bytes": max(sizes[name])} for name in times},
        "first_board_s": first,
    }
