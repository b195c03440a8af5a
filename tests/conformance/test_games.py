"""Every one of Stammtisch's own games, with its seats and options covered pairwise."""

import os
from itertools import cycle
from random import Random

import pytest

from bot.games import PACKAGES
from engine.arena import RANDOM, play
from engine.chance import seed_from
from stammtisch.conformance import cases, setups

ARENA_GAMES = int(os.environ.get("STAMMTISCH_ARENA_GAMES", "40"))


def by_speed(case):
    """The standard rules and the presets are tried at once, and the further tables of the pairs with the slow tests."""
    game = case.trial.game
    is_named = case.trial.setup.options in map(game.settle_options, ({}, *game.presets.values()))
    return pytest.param(case, marks=[] if is_named else pytest.mark.slow)


@pytest.mark.parametrize("case", [by_speed(case) for package in PACKAGES.values() for case in cases(package)], ids=str)
def test_conformance(case, monkeypatch):
    monkeypatch.setattr("engine.durak.hard.PLAYOUTS", 100)  # what is checked holds at any budget
    monkeypatch.setattr("engine.durak.hard.NODES", 10_000)
    monkeypatch.setattr("engine.doppelkopf.computer.hard.PLAYOUTS", 9)
    case.run()


@pytest.mark.parametrize("key", PACKAGES)
def test_arena_games_end_with_no_illegal_state(key):
    game, inspector = PACKAGES[key].game, PACKAGES[key].inspector
    for number, (seats, options, picks) in zip(range(ARENA_GAMES), cycle(setups(game)), strict=False):
        rng = Random(number)
        state, _ = game.deal(seats, options, seed_from(number), None, picks)
        for step in play(game, state, rng.choices(["normal", RANDOM], k=seats), rng):
            inspector.check(step.state)
        assert game.outcome(step.state)
