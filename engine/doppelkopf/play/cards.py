"""The cards, and how they rank in each game."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache

SYMBOLS = {"C": "♣", "S": "♠", "H": "♥", "D": "♦"}
EYES = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2, "9": 0}
TRUMP = "trump"
"""K2: a suit of its own, beside "C", "S", "H" and "D"."""


class Card(StrEnum):
    """A suit and a rank. The deck has two of each, and they are not told apart."""

    CA, CT, CK, CQ, CJ, C9 = "CA", "CT", "CK", "CQ", "CJ", "C9"
    SA, ST, SK, SQ, SJ, S9 = "SA", "ST", "SK", "SQ", "SJ", "S9"
    HA, HT, HK, HQ, HJ, H9 = "HA", "HT", "HK", "HQ", "HJ", "H9"
    DA, DT, DK, DQ, DJ, D9 = "DA", "DT", "DK", "DQ", "DJ", "D9"

    @property
    def suit(self) -> str:
        """As it is printed."""
        return self[0]

    @property
    def rank(self) -> str:
        return self[1]

    @property
    def eyes(self) -> int:
        return EYES[self[1]]

    @property
    def face(self) -> str:
        return "10" if self.rank == "T" else self.rank

    @property
    def symbol(self) -> str:
        return SYMBOLS[self.suit]


Cards = tuple[Card, ...]

DULLE = Card.HT
ALTE = Card.CQ
FUCHS = Card.DA
KARLCHEN = Card.CJ
QUEENS = (Card.CQ, Card.SQ, Card.HQ, Card.DQ)
JACKS = (Card.CJ, Card.SJ, Card.HJ, Card.DJ)


class Reservation(StrEnum):
    """What a player asks for (K4). The one that prevails is the game, and with `GESUND` that is a normal one."""

    GESUND = "gesund"
    HOCHZEIT = "hochzeit"
    ARMUT = "armut"
    REDEAL = "redeal"
    CLUBS = "clubs"
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    QUEENS = "queens"
    JACKS = "jacks"
    ACES = "aces"

    @property
    def is_solo(self) -> bool:
        return self in SOLOS


TRUMP_SUITS = {Reservation.CLUBS: "C", Reservation.SPADES: "S", Reservation.HEARTS: "H", Reservation.DIAMONDS: "D"}
ONLY_TRUMPS: Mapping[Reservation, Cards] = {Reservation.QUEENS: QUEENS, Reservation.JACKS: JACKS, Reservation.ACES: ()}
SOLOS = (*TRUMP_SUITS, *ONLY_TRUMPS)


@dataclass(frozen=True, slots=True)
class Order:
    trumps: Cards
    """From the highest down."""
    suit_of: Mapping[Card, str]
    """What each card follows."""
    place_of: Mapping[Card, int]
    """In a sorted hand: 0 for the highest trump, and the plain suits after the trumps, each from its ace down."""

    def is_trump(self, card: Card) -> bool:
        return self.suit_of[card] == TRUMP

    def beats(self, card: Card, best: Card) -> bool:
        """K3."""
        if self.suit_of[card] == self.suit_of[best]:
            return self.place_of[card] < self.place_of[best]
        return self.is_trump(card)

    def sort(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self.place_of.__getitem__))


@cache
def order_of(game: Reservation, schweinchen: bool = False) -> Order:
    if game in ONLY_TRUMPS:
        trumps = ONLY_TRUMPS[game]
    else:
        top = (*([FUCHS] if schweinchen else []), DULLE, *QUEENS, *JACKS)
        trumps = (*top, *(card for card in Card if card.suit == TRUMP_SUITS.get(game, "D") and card not in top))
    in_order = [*trumps, *(card for card in Card if card not in trumps)]
    suits = {card: TRUMP if card in trumps else card.suit for card in Card}
    return Order(trumps, suits, {card: place for place, card in enumerate(in_order)})


NORMAL = order_of(Reservation.GESUND)


@cache
def deck_of(no_nines: bool) -> Cards:
    return tuple(card for card in Card for _ in range(2) if not (no_nines and card.rank == "9"))


def eyes_of(cards: Iterable[Card]) -> int:
    return sum(card.eyes for card in cards)


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """One fewer for each in `gone`, as far as there are any."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)
