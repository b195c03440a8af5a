"""What one seat may know of a game, and the way back to a state that fits it."""

from dataclasses import dataclass
from random import Random

from engine.arboretum.cards import Card, Cards, deck_of
from engine.arboretum.state import HAND_SIZE, State, Table
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    table: Table
    deck: int
    hands: tuple[Cards | None, ...]
    """None where the cards are hidden."""

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else self.hands[self.seat] or ()

    @property
    def known(self) -> list[Cards]:
        """For each seat, the cards in its hand that this view knows of."""
        return [shown if hand is None else hand for hand, shown in zip(self.hands, self.table.shown, strict=True)]

    @property
    def unseen(self) -> list[Card]:
        table = self.table
        seen = {card for cards in (*table.piles, *self.known) for card in cards}
        seen.update(tree.card for garden in table.gardens for tree in garden)
        return [card for card in deck_of(table.species) if card not in seen]


def view(state: State, seat: Seat | None) -> View:
    hands = tuple(hand if owner == seat or state.table.over else None for owner, hand in enumerate(state.hands))
    return View(seat, state.table, len(state.deck), hands)


def sample(view: View, rng: Random) -> State:
    table, unseen = view.table, view.unseen
    rng.shuffle(unseen)
    hands = tuple(
        (*cards, *(unseen.pop() for _ in range(HAND_SIZE + table.draws * (seat == table.turn) - len(cards))))
        for seat, cards in enumerate(view.known)
    )
    return State(table, hands, tuple(unseen))
