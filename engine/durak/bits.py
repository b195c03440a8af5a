"""Sets of cards as the bits of an integer, for the search.

The bits run in order of worth: the plain cards by rank, then the trumps. So `cards & -cards` is the cheapest of a set,
and the tables below hold whatever suit is trump.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.durak.cards import ALL_CARDS, Card, Suit, by_worth
from engine.durak.state import Bout

BIT = {trump: {card: 1 << place for place, card in enumerate(by_worth(ALL_CARDS, trump))} for trump in Suit}


def bits(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(BIT[trump].__getitem__, cards))


def each(cards: int) -> Iterator[int]:
    """Cheapest first."""
    while cards:
        yield (card := cards & -cards)
        cards ^= card


_ANY = Suit.HEARTS
PLAIN = bits((card for card in ALL_CARDS if card.suit is not _ANY), _ANY)
BEATEN_BY = {
    bit: bits((other for other in ALL_CARDS if other.beats(card, _ANY)), _ANY) for card, bit in BIT[_ANY].items()
}
SAME_RANK = {
    bit: bits((other for other in ALL_CARDS if other.rank == card.rank), _ANY) for card, bit in BIT[_ANY].items()
}


class Fight(NamedTuple):
    """A bout in bits."""

    lead: int
    defender: int
    room: int
    """For how many more attack cards."""
    lying: int
    unbeaten: int
    fitting: int
    """The cards whose rank lies there."""
    taking: bool
    passed: int
    """A bit for each seat."""


def fight_of(bout: Bout, trump: Suit) -> Fight:
    lying = bits(bout.cards, trump)
    return Fight(
        lead=bout.lead,
        defender=bout.defender,
        room=bout.limit - len(bout.pairs),
        lying=lying,
        unbeaten=bits(bout.unbeaten, trump),
        fitting=sum({SAME_RANK[card] for card in each(lying)}),
        taking=bout.taking,
        passed=sum(1 << seat for seat in bout.passed),
    )
