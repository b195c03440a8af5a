"""The cards, and H1: the decks."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

FACES = {11: "J", 12: "Q", 13: "K", 14: "A"}
ACE = 14


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    SPADES = "S"
    HEARTS = "H"

    @property
    def symbol(self) -> str:
        return {"C": "♣", "D": "♦", "S": "♠", "H": "♥"}[self]


class Card(NamedTuple):
    rank: int
    suit: Suit

    def beats(self, attack: "Card", trump: Suit) -> bool:
        if self.suit is attack.suit:
            return self.rank > attack.rank
        return self.suit is trump

    def worth(self, trump: Suit) -> tuple[bool, int, Suit]:
        """A sort key: plain cards from low to high, then the trumps."""
        return self.suit is trump, self.rank, self.suit

    @property
    def face(self) -> str:
        return FACES.get(self.rank, str(self.rank))

    @property
    def code(self) -> str:
        return self.face + self.suit

    def __str__(self) -> str:
        return self.face + self.suit.symbol


@cache
def deck_of(size: int) -> tuple[Card, ...]:
    """That many cards, from the aces down."""
    return tuple(Card(rank, suit) for suit in Suit for rank in range(ACE + 1 - size // len(Suit), ACE + 1))


DECK = deck_of(36)
ALL_CARDS = deck_of(52)
BY_CODE = {card.code: card for card in ALL_CARDS}


def by_worth(cards: Iterable[Card], trump: Suit) -> list[Card]:
    return sorted(cards, key=lambda card: card.worth(trump))
