"""Rebuild a game from its seed and its moves."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.game import A, Game, Options, Outcome, S, Seat


def replay(
    game: Game[S, A, Any, Any],
    seats: int,
    options: Options,
    seed: str,
    moves: Iterable[tuple[Seat, str]],
    previous: Outcome | None = None,
) -> Iterator[S]:
    """The state after the deal and after each move, given as a seat and an action's code."""
    state, _ = game.start(seats, options, seed, previous)
    yield state
    for seat, code in moves:
        state, _ = game.apply(state, seat, game.parse(code))
        yield state
