"""What a seat may know."""

from dataclasses import dataclass

from engine.doppelkopf.play import rules, tricks
from engine.doppelkopf.play.actions import Action
from engine.doppelkopf.play.cards import Cards, Order, Reservation, order_of
from engine.doppelkopf.play.sides import known_sides
from engine.doppelkopf.play.state import Deal, State, Table
from engine.doppelkopf.value import Side
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class View:
    table: Table
    seat: Seat | None
    hand: Cards = ()
    reservation: Reservation | None = None
    """The seat's own, until all have answered."""
    offered: Cards = ()
    returned: Cards = ()
    """An Armut's cards, for the two between whom they have passed."""

    @property
    def deal(self) -> Deal:
        return self.table.deal

    @property
    def sides(self) -> dict[Seat, Side]:
        """Of those whose side this seat can tell."""
        return known_sides(self.deal, self.seat, self.hand)

    @property
    def legal(self) -> list[Action]:
        return [] if self.seat is None else rules.open_to(self.table, self.seat, self.hand)

    def order_in(self, game: Reservation | None) -> Order:
        """As this seat knows it, so with its own Schweinchen."""
        is_top = self.deal.schweinchen is not None or tricks.has_schweinchen(self.table, game, self.hand)
        return order_of(game or Reservation.GESUND, is_top)

    @property
    def order(self) -> Order:
        return self.order_in(self.deal.game)


def view(state: State, seat: Seat | None) -> View:
    """Once a deal is over, all its cards have been played for everyone to see."""
    deal = state.table.deal
    if seat is None:
        return View(state.table, None)
    if deal.armut and seat in (deal.declarer, deal.armut.taker):
        return View(state.table, seat, state.hands[seat], None, state.offered, state.returned)
    return View(state.table, seat, state.hands[seat], dict(state.reservations).get(seat))
