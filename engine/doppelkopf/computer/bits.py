"""Cards as numbers and hands as bit sets: a card's number is one bit, and its twin is 24 higher.

The tables have a stretch of 24 for each order of the cards, so that each of many deals can be a game of its own.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.doppelkopf.play.cards import SOLOS, Card, Order, Reservation, order_of

Array = NDArray[Any]
CARDS = tuple(Card)
KINDS = len(CARDS)
NUMBER = {card: number for number, card in enumerate(CARDS)}
ORDERS = (order_of(Reservation.GESUND), order_of(Reservation.GESUND, True), *map(order_of, SOLOS))
WITH_SCHWEINCHEN = KINDS
count = np.bitwise_count


def stretch_of(game: Reservation) -> int:
    """Where the game's entries begin in the tables."""
    return KINDS * (2 + SOLOS.index(game)) if game.is_solo else 0


def both(cards: Iterable[Card]) -> int:
    """The set of these cards and their twins."""
    return sum(1 << NUMBER[card] | 1 << NUMBER[card] + KINDS for card in cards)


def table_of(entry: Callable[[Order, Card], float]) -> Array:
    return np.array([entry(order, card) for order in ORDERS for card in CARDS])


def _related(relation: Callable[[Order, Card, Card], bool]) -> Array:
    """For each order and card, the set of the other cards to which it stands in that relation."""
    return table_of(lambda order, card: both(other for other in CARDS if relation(order, card, other)))


PAIR = np.array([both([card]) for card in CARDS])
EYES = np.array([card.eyes for card in CARDS])
SUIT = _related(lambda order, card, other: order.suit_of[card] == order.suit_of[other])
BEATEN_BY = _related(lambda order, card, other: order.beats(other, card))
TRUMPS = _related(lambda order, _, other: order.is_trump(other))
TOP_TRUMPS = _related(lambda order, _, other: other in order.trumps[: (len(order.trumps) + 2) // 3])
PLAIN_ACES = _related(lambda order, _, other: other.rank == "A" and not order.is_trump(other))


def each_card(sets: Array) -> tuple[Array, Array]:
    """For each card in each set, twins counting once: the set's index, and the card."""
    once = ((sets | sets >> KINDS) & (1 << KINDS) - 1).astype("<u4")
    found = np.flatnonzero(np.unpackbits(once.view(np.uint8), bitorder="little").view(bool))
    return found >> 5, found & 0b11111  # each set has 32 bits


def liking(order: Order, card: Card) -> float:
    """How much the card speaks for playing a game with that order, or for calling in it."""
    has_few_trumps = len(order.trumps) <= 4
    if order.is_trump(card):
        height = 1 - order.place_of[card] / len(order.trumps)
        return (2.0 if has_few_trumps else 1.0) + height**2
    by_rank = {"A": 2.0, "T": 0.8} if has_few_trumps else {"A": 1.3}
    return by_rank.get(card.rank, 0.0)


LIKING = table_of(liking)
