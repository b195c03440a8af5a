"""Teach one of the hard Ludo player's networks by self-play, and write its weights: python -m training.ludo [german]

The method is TD(lambda): each position's estimate is pulled towards the estimates of those that followed it.
"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

import numpy as np
from rich.progress import track

from engine import ludo
from engine.ludo import german, judge
from engine.ludo import races as classic_races
from engine.ludo.german import races as german_races
from engine.ludo.german.features import features as german_features
from engine.ludo.german.races import ABSENT, GermanRaces
from engine.ludo.german.track import GermanRules
from engine.ludo.judge import Network, Positions, activations, chances, urgency
from engine.ludo.races import COINS, Array, Races, best_of
from engine.ludo.track import HOME, SIX, YARD

GAMES_AT_ONCE = 512
STRETCHES, ROLLS_A_STRETCH = 3000, 16
HIDDEN = 16
LAMBDA = 0.7
FIRST_RATE, LAST_RATE = 2e-3, 5e-5
COMPANIES = np.array([[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 0], [1, 0, 1, 0], [1, 0, 1, 0]], bool)
QUICK_GAMES = 0.2


def new_classic_races(count: int, rng: np.random.Generator) -> Races:
    playing = rng.choice(COMPANIES, count)
    quick = rng.random((count, 1, 1)) < QUICK_GAMES
    steps = np.where(playing[:, :, None], np.where(quick, [0, YARD, HOME, HOME], [YARD] * COINS), HOME)
    return Races(steps.astype(np.int8), playing, *np.zeros((3, count), int))


def new_german_races(count: int, rng: np.random.Generator) -> GermanRaces:
    playing = rng.choice(COMPANIES, count)
    quick = rng.random((count, 1, 1)) < QUICK_GAMES
    steps = np.where(playing[:, :, None], np.where(quick, [0, YARD, ABSENT, ABSENT], [0, YARD, YARD, YARD]), ABSENT)
    return GermanRaces(steps.astype(np.int8), playing, *np.zeros((2, count), int))


class Course(NamedTuple):
    new_races: Callable[[int, np.random.Generator], Any]
    rolled: Callable[[Any, Array], tuple[Any, Array, Array]]
    features: Callable[[Any], Array]
    package: ModuleType


COURSES = {
    "classic": Course(new_classic_races, classic_races.rolled, judge.features, ludo),
    "german": Course(new_german_races, partial(german_races.rolled, GermanRules()), german_features, german),
}


def gradient(network: Network, races: Positions, seen: Array, wanted: Array) -> list[Array]:
    """Of the cross-entropy between the network's chances and those `wanted`, pointing downhill."""
    error = ((wanted - chances(network, races, seen)) * urgency(races)).reshape(-1).astype(np.float32)
    seen = seen.reshape(len(error), -1)
    active = activations(network, seen)
    return [error @ seen, seen.T @ (error[:, None] * network.output * (1 - active**2)), error @ active]


def train(course: Course, rng: np.random.Generator) -> Network:
    new_races, rolled, features, _ = course
    races = new_races(GAMES_AT_ONCE, rng)
    seen = features(races)
    shapes = seen.shape[-1], (seen.shape[-1], HIDDEN), HIDDEN
    network = Network(*(rng.normal(0, 0.07, shape).astype(np.float32) for shape in shapes))
    network.direct[: 2 * COINS] = 0.4  # being out and being far along are good, or the first games would be aimless
    drift = [0 * weights for weights in network]
    spread = [0 * weights + 1 for weights in network]
    for rate in track(np.geomspace(FIRST_RATE, LAST_RATE, STRETCHES), "Playing"):
        stretch = []
        for _ in range(ROLLS_A_STRETCH):
            options, parents, _ = rolled(races, rng.integers(1, SIX + 1, GAMES_AT_ONCE))
            values = chances(network, options, all_seen := features(options))
            best = best_of(values[np.arange(len(parents)), races.turn[parents]], parents)
            over = np.asarray(options.rows(best).winners.any(axis=1))
            stretch.append((races, seen, values[best], over))
            races = options.rows(best)
            seen = all_seen[best]
            if over.any():
                for field, fresh in zip(races, new_races(over.sum(), rng), strict=True):
                    field[over] = fresh
                seen[over] = features(races.rows(over))
        wanted = stretch[-1][2]
        for before, seen_before, after, over in reversed(stretch):
            wanted = np.where(over[:, None], after, LAMBDA * wanted + (1 - LAMBDA) * after)
            for weights, slope, mean, square in zip(
                network, gradient(network, before, seen_before, wanted), drift, spread, strict=True
            ):
                mean += 0.1 * (slope - mean)  # Adam
                square += 0.002 * (slope**2 - square)
                weights += rate * mean / np.sqrt(square + 1e-9)
    return network


def main() -> None:
    def row(weights: Array) -> str:
        return str(np.rint(1000 * weights).astype(int).tolist())

    course = COURSES[sys.argv[1] if len(sys.argv) > 1 else "classic"]
    network = train(course, np.random.default_rng(0))
    rows = "".join(f"    {row(weights)},\n" for weights in np.column_stack([network.direct, network.hidden]))
    Path(course.package.__file__ or "").with_name("weights.py").write_text(
        '"""Written by `python -m training.ludo`. All are in thousandths."""\n\n'
        f"OUTPUT = {row(network.output)}\n"
        f"# A row for each feature: its direct weight, and then one for each hidden unit.\nINPUT = [\n{rows}]\n"
    )


if __name__ == "__main__":
    main()
