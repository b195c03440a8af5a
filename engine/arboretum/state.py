"""A whole game of Arboretum. `Table` is what lies open; the rest of `State` is secret."""

from dataclasses import dataclass

from engine.arboretum.cards import Cards, Garden, Species
from engine.game import Seat

HAND_SIZE = 7
DRAWS = 2


@dataclass(frozen=True, slots=True)
class Table:
    """All that an attentive onlooker knows."""

    species: tuple[Species, ...]
    gardens: tuple[Garden, ...]
    piles: tuple[Cards, ...]
    """The top card is the last. Every card was seen as it was discarded."""
    shown: tuple[Cards, ...]
    """For each seat, the cards that it took from a pile and still holds."""
    turn: Seat
    turns: int = 0
    draws: int = 0
    over: bool = False


@dataclass(frozen=True, slots=True)
class State:
    table: Table
    hands: tuple[Cards, ...]
    """Each in the order in which its cards came."""
    deck: Cards
