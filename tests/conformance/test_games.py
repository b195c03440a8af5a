"""Every one of Stammtisch's own games, with its seats and options covered pairwise."""

import os
from itertools import cycle
from random import Random

import pytest

from bot.games import PACKAGES
from engine.arena import RANDOM, play
from engine.chance import seed_from
from stammtisch.conformance import cases, setups
from stammtisch.conformance.screens import check_screens
from stammtisch.conformance.teaching import check_lesson

ARENA_GAMES = int(os.environ.get("STAMMTISCH_ARENA_GAMES", "40"))
LONG_GAMES = ("doppelkopf",)
"""Their presets run to many deals, and their own tests of screens reach more positions in less time."""
SLOW_ARENAS = (*LONG_GAMES, "arboretum")


def by_speed(case):
    """The standard rules and the presets are tried at once. The slow tests add pairs, and larger tables' screens."""
    game, (seats, options, _) = case.trial.game, case.trial.setup
    if game.key in LONG_GAMES:
        is_standard = seats == game.seats[0] and options == game.settle_options({})
        is_quick = is_standard and case.check not in (check_screens, check_lesson)
    else:
        is_quick = options in map(game.settle_options, ({}, *game.presets.values()))
        is_quick &= case.check is not check_screens or seats == game.seats[0]
        is_quick &= (game.key, case.check) != ("arboretum", check_lesson)  # twelve seconds
    return pytest.param(case, marks=[] if is_quick else pytest.mark.slow)


@pytest.mark.parametrize("case", [by_speed(case) for package in PACKAGES.values() for case in cases(package)], ids=str)
def test_conformance(case, monkeypatch):
    monkeypatch.setattr("engine.durak.hard.PLAYOUTS", 100)  # what is checked holds at any budget
    monkeypatch.setattr("engine.durak.hard.NODES", 10_000)
    monkeypatch.setattr("engine.doppelkopf.computer.hard.PLAYOUTS", 9)
    case.run()


@pytest.mark.parametrize(
    "key", [pytest.param(key, marks=[pytest.mark.slow] * (key in SLOW_ARENAS)) for key in PACKAGES]
)
def test_arena_games_end_with_no_illegal_state(key):
    game, inspector = PACKAGES[key].game, PACKAGES[key].inspector
    for number, (seats, options, picks) in zip(range(ARENA_GAMES), cycle(setups(game)), strict=False):
        rng = Random(number)
        state, _ = game.deal(seats, options, seed_from(number), None, picks)
        for step in play(game, state, rng.choices(["normal", RANDOM], k=seats), rng):
            inspector.check(step.state)
        assert game.outcome(step.state)
