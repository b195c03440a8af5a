"""What one seat may know of a match, and the way back to a state that fits it."""

from dataclasses import dataclass
from random import Random

from engine.durak.actions import Action
from engine.durak.cards import deck_of
from engine.durak.rules import legal
from engine.durak.state import Cards, State, Table
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    table: Table
    stock: int
    counts: tuple[int, ...]
    hands: tuple[Cards | None, ...]
    """None where the cards are hidden."""
    legal: tuple[Action, ...]

    @property
    def hand(self) -> Cards:
        return () if self.seat is None else self.hands[self.seat] or ()


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        table=state.table,
        stock=len(state.stock),
        counts=tuple(map(len, state.hands)),
        hands=tuple(hand if owner == seat or state.table.over else None for owner, hand in enumerate(state.hands)),
        legal=() if seat is None else tuple(legal(state, seat)),
    )


def sample(view: View, rng: Random) -> State:
    """Deal the unseen cards at random. The count of repeated positions starts afresh."""
    table = view.table
    known = [table.shown[seat] if hand is None else hand for seat, hand in enumerate(view.hands)]
    bottom = (table.trump_card,) if view.stock else ()
    seen = {*table.discard, *table.bout.cards, *bottom, *(card for cards in known for card in cards)}
    unseen = [card for card in deck_of(table.rules.deck) if card not in seen]
    rng.shuffle(unseen)
    hands = tuple(
        tuple(sorted([*cards, *(unseen.pop() for _ in range(count - len(cards)))]))
        for cards, count in zip(known, view.counts, strict=True)
    )
    return State(table, hands, (*unseen, *bottom))
