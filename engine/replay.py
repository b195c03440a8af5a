"""Rebuild a game from its seed and its moves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from engine.game import A, E, Game, Options, Outcome, S, Seat


def replay(
    game: Game[S, A, E, Any],
    seats: int,
    options: Options,
    seed: str,
    moves: Iterable[tuple[Seat, str]],
    previous: Outcome | None = None,
    picks: Sequence[str | None] = (),
) -> Iterator[tuple[S, Sequence[E]]]:
    """The state and events after the deal and after each move, given as a seat and an action's code."""
    state, events = game.deal(seats, options, seed, previous, picks)
    yield state, events
    for seat, code in moves:
        state, events = game.apply(state, seat, game.parse(code))
        yield state, events
