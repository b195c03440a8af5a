"""What the conformance suite must know about a game's insides."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic

from engine.game import A, S, Seat


class Inspector(Generic[S, A]):
    """Write it apart from the game's `view` and `sample`, since it is what they are checked against."""

    def check(self, state: S) -> None:
        """Assert what holds in every state: no card is lost, no cell holds two pieces."""

    def every_action(self, state: S) -> Sequence[A]:
        """All that is legal for any seat, and a fair sample of what is not."""
        raise NotImplementedError

    def scramble(self, state: S, seat: Seat | None, rng: Random) -> S:
        """The same game with all that the seat, or an onlooker, cannot know dealt afresh, the dice to come included."""
        raise NotImplementedError

    def effect(self, state: S, action: A) -> object:
        """Actions with an equal effect, such as moving either of two pieces on one cell, may share a button."""
        return action


AnyInspector = Inspector[Any, Any]
