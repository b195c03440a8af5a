"""What an attentive player makes of the table: the cards still out, who is void, and who is likely a partner."""

from dataclasses import dataclass
from math import prod

from engine.doppelkopf.play.cards import DULLE, TRUMP, Card, Cards, Order, without
from engine.doppelkopf.play.unseen import voids
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Side
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class Reading:
    view: View
    order: Order
    out: dict[str, Cards]
    """The cards in the other hands, by the suit that they follow."""
    voids: dict[Seat, set[str]]
    friends: dict[Seat, float]
    """The chance that each of the others is on this player's side."""

    @property
    def to_come(self) -> list[Seat]:
        """Who plays to this trick after this player."""
        laid = {seat for seat, _ in self.view.deal.laid}
        return [seat for seat in self.friends if seat not in laid]

    def above(self, card: Card) -> int:
        """How many cards of its suit that are still out would beat it."""
        twin_wins = self.view.table.rules.second_dulle_wins(len(self.view.deal.tricks)) and self.order.is_trump(card)
        rivals = self.out[self.order.suit_of[card]]
        return sum(self.order.beats(other, card) or (twin_wins and other is card is DULLE) for other in rivals)

    def lacks(self, seat: Seat, suit: str, among: int) -> float:
        """The chance that the seat has none of so many cards of the suit."""
        if suit in self.voids[seat]:
            return 1.0
        holders = sum(suit not in self.voids[other] for other in self.friends)
        return (1 - 1 / holders) ** among

    def can_beat(self, seat: Seat, card: Card, led: str) -> float:
        suit = self.order.suit_of[card]
        has_higher = 1 - self.lacks(seat, suit, self.above(card))
        if led == TRUMP:
            return has_higher
        is_void = self.lacks(seat, led, len(self.out[led]))
        if suit == TRUMP:
            return is_void * has_higher
        return min(1.0, has_higher + is_void * (1 - self.lacks(seat, TRUMP, len(self.out[TRUMP]))))

    def survives(self, card: Card, led: str) -> float:
        """The chance that no opponent still to play can beat the card."""
        return prod(1 - (1 - self.friends[seat]) * self.can_beat(seat, card, led) for seat in self.to_come)

    def is_rescued(self, card: Card, led: str) -> float:
        """The chance that a partner still to play can beat the card."""
        return 1 - prod(1 - self.friends[seat] * self.can_beat(seat, card, led) for seat in self.to_come)


def read(view: View) -> Reading:
    unseen = without(view.table.rules.deck, [*view.hand, *(card for _, card in view.deal.played)])
    return Reading(view, view.order, by_suit(unseen, view.order), voids(view.deal), _friends(view))


def by_suit(cards: Cards, order: Order) -> dict[str, Cards]:
    return {suit: tuple(card for card in cards if order.suit_of[card] == suit) for suit in (TRUMP, *"CSHD")}


def _friends(view: View) -> dict[Seat, float]:
    assert view.seat is not None
    sides = view.sides
    others = [seat for seat in view.deal.players if seat != view.seat]
    if view.seat not in sides:  # whoever takes the trick marries, so until then it is each for themselves
        return dict.fromkeys(others, 0.0)
    own = sides[view.seat]
    unknown = [seat for seat in others if seat not in sides]
    missing = max(0, 2 - list(sides.values()).count(own))
    if view.deal.declarer is not None and own is Side.RE:
        missing *= len(unknown)  # the declarer of a Hochzeit is glad of any taker
    return {seat: float(sides[seat] is own) if seat in sides else min(1, missing / len(unknown)) for seat in others}
