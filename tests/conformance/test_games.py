"""Every registered game, with every seat count and option."""

import os
from itertools import cycle
from random import Random

import pytest

from bot.games import SCREENS
from engine.arena import RANDOM, play
from engine.chance import seed_from
from engine.registry import GAMES
from tests.conformance.inspectors import INSPECTORS
from tests.conformance.suite import CHECKS, setups

ARENA_GAMES = int(os.environ.get("STAMMTISCH_ARENA_GAMES", "40"))

TABLES = [
    pytest.param(key, seats, options, id="-".join([key, str(seats), *filter(options.get, options)]))
    for key, game in GAMES.items()
    for seats, options in setups(game)
]


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize(("key", "seats", "options"), TABLES)
def test_conformance(check, key, seats, options, monkeypatch):
    monkeypatch.setattr(
        "engine.durak.hard.PLAYOUTS", 100
    )  # what is checked holds at any budget, and Durak has 40 set-ups
    monkeypatch.setattr("engine.durak.hard.NODES", 10_000)
    check(GAMES[key], INSPECTORS[key], seats, options)


@pytest.mark.parametrize("key", GAMES)
def test_arena_games_end_with_no_illegal_state(key):
    game = GAMES[key]
    for number, (seats, options) in zip(range(ARENA_GAMES), cycle(setups(game)), strict=False):
        rng = Random(number)
        state, _ = game.start(seats, options, seed_from(number), None)
        for step in play(game, state, rng.choices(["normal", RANDOM], k=seats), rng):
            INSPECTORS[key].check(step.state)
        assert game.outcome(step.state)


@pytest.mark.parametrize("key", GAMES)
def test_every_game_has_screens_that_name_its_options_and_refuses_nonsense(key):
    assert SCREENS[key].options.keys() == GAMES[key].options.keys()
    for code in ("", "nonsense", "a.", "1.2.3.4"):
        with pytest.raises(ValueError):
            GAMES[key].parse(code)
