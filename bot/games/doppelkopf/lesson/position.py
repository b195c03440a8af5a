"""What the tips need to know about the learner's turn. It holds without house rules."""

from dataclasses import dataclass

from engine.doppelkopf.play.cards import DULLE, TRUMP, Card, Cards, without
from engine.doppelkopf.play.state import Laid
from engine.doppelkopf.play.tricks import leading, playable
from engine.doppelkopf.play.view import View
from engine.game import Seat

RICH = 10
"""In eyes."""


@dataclass(frozen=True, slots=True)
class Position:
    view: View
    cards: Cards
    """Those that may be played, from the lowest up."""
    best: Laid | None
    winning: Cards
    """Those of `cards` that beat `best`."""
    partners: tuple[Seat, ...]
    opponents: tuple[Seat, ...]
    """As far as the learner knows them."""

    @classmethod
    def of(cls, view: View) -> "Position":
        assert view.seat is not None
        cards = view.order.sort(playable(view.deal, view.hand))[::-1]
        best = leading(view.table)
        winning = tuple(card for card in cards if best and view.order.beats(card, best.card))
        others = view.sides
        own = others.pop(view.seat, None)
        partners = tuple(seat for seat, side in others.items() if side is own)
        opponents = tuple(seat for seat, side in others.items() if own and side is not own)
        return cls(view, cards, best, winning, partners, opponents)

    @property
    def is_last(self) -> bool:
        return len(self.view.deal.laid) == 3

    @property
    def partner_is_ahead(self) -> bool:
        return self.best is not None and self.best.seat in self.partners

    @property
    def partner_is_sure(self) -> bool:
        return self.best is not None and self.partner_is_ahead and self.is_sure(self.best.card)

    @property
    def poorest(self) -> Card:
        """The card that costs least to lose."""
        return min(self.cards, key=lambda card: (card.eyes >= RICH, self.view.order.is_trump(card)))

    @property
    def gift(self) -> Card | None:
        """A card with many eyes that leaves the trick with whoever has it."""
        rich = [card for card in self.cards if card.eyes >= RICH and card is not DULLE and card not in self.winning]
        return max(rich, key=lambda card: card.eyes, default=None)

    @property
    def sound(self) -> Card:
        """For a tip that is not about the choice of a card."""
        if self.best is None:
            return self._lead
        if self.partner_is_ahead:
            return (self.partner_is_sure and self.gift) or self.poorest
        return next((card for card in self.winning if self.is_sure(card) or card.eyes < RICH), self.poorest)

    @property
    def _lead(self) -> Card:
        """The ace of a plain suit that has not been played, or else a cheap trump."""
        suit_of = self.view.order.suit_of
        played = {suit_of[card] for _, card in self.view.deal.played}
        aces = [card for card in self.cards if card.rank == "A" and suit_of[card] not in {TRUMP, *played}]
        trumps = [card for card in self.cards if suit_of[card] == TRUMP and card.eyes < RICH]
        return next(iter(aces + trumps), self.poorest)

    def is_sure(self, card: Card) -> bool:
        """Whether nobody after the learner can beat it."""
        view = self.view
        unseen = without(view.table.rules.deck, [*view.hand, *(each for _, each in view.deal.played)])
        return self.is_last or not any(view.order.beats(other, card) for other in unseen)
