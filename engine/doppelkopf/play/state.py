"""A session. `Table` is what everybody knows, and `State` adds the secrets."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from engine.chance import Chance
from engine.doppelkopf.pad import Pad
from engine.doppelkopf.play.cards import Card, Cards, Order, Reservation, eyes_of, order_of
from engine.doppelkopf.play.house import Rules
from engine.doppelkopf.value import Call, Side
from engine.game import Seat

Seats = tuple[Seat, ...]


class Phase(StrEnum):
    RESERVING = "reserving"
    OFFERING = "offering"
    ASKING = "asking"
    RETURNING = "returning"
    PLAYING = "playing"
    SCORED = "scored"
    OVER = "over"


class Laid(NamedTuple):
    seat: Seat
    card: Card


@dataclass(frozen=True, slots=True)
class Trick:
    laid: tuple[Laid, ...]
    taker: Seat

    @property
    def eyes(self) -> int:
        return eyes_of(card for _, card in self.laid)


@dataclass(frozen=True, slots=True)
class Spoken:
    """A call."""

    seat: Seat
    side: Side
    level: Call
    held: int
    """How many cards the caller had."""


@dataclass(frozen=True, slots=True)
class Armut:
    """R3: what is known of the exchange, once the offer has been made."""

    trumps_offered: int
    declined: Seats = ()
    taker: Seat | None = None
    trumps_returned: int | None = None


@dataclass(frozen=True, slots=True)
class ThrownIn:
    """Why the cards were dealt again: `REDEAL`, or an `ARMUT` that nobody took."""

    cause: Reservation
    seat: Seat
    reserved: Seats


@dataclass(frozen=True, slots=True)
class Deal:
    dealer: Seat
    players: Seats
    """The four, from the dealer's left."""
    phase: Phase = Phase.RESERVING
    awaited: Seats = ()
    """Whose move it is. Reservations and the pause after a deal wait for several at once."""
    thrown_in: ThrownIn | None = None
    shown_up: Seat | None = None
    """K14: who must play their Pflichtsolo now (Vorführung)."""
    reserved: Seats = ()
    """Who had a reservation, once all have answered."""
    game: Reservation | None = None
    declarer: Seat | None = None
    is_pflichtsolo: bool = False
    armut: Armut | None = None
    schweinchen: Seat | None = None
    """R4: who has announced them."""
    tricks: tuple[Trick, ...] = ()
    laid: tuple[Laid, ...] = ()
    """The trick under way."""
    calls: tuple[Spoken, ...] = ()

    @property
    def order(self) -> Order:
        return order_of(self.game or Reservation.GESUND, self.schweinchen is not None)

    @property
    def played(self) -> list[Laid]:
        return [*(each for trick in self.tricks for each in trick.laid), *self.laid]

    def after(self, seat: Seat) -> Seat:
        return self.players[(self.players.index(seat) + 1) % 4]

    def level_of(self, side: Side) -> Call:
        return max((call.level for call in self.calls if call.side is side), default=Call.NONE)


@dataclass(frozen=True, slots=True)
class Summary:
    """What a finished deal's row on the pad does not hold."""

    game: Reservation
    declarer: Seat | None
    is_pflichtsolo: bool
    eyes: tuple[int, ...]
    """By seat."""
    callers: Seats
    foxes: tuple[tuple[Seat, Seat], ...]
    """For each that was caught, who took it and who lost it."""


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    pad: Pad
    """Its columns are the seats, and it has a row for each finished deal."""
    deal: Deal
    summaries: tuple[Summary, ...] = ()
    owing: Seats = ()
    """Who has yet to play their Pflichtsolo."""
    shuffles: int = 1
    """Unlike the deal's number, it also counts those that were thrown in."""

    @property
    def seats(self) -> int:
        return len(self.pad.seating)

    @property
    def number(self) -> int:
        """Of the deal on the table, from 1."""
        return len(self.summaries) + (self.deal.phase not in (Phase.SCORED, Phase.OVER))

    def cards_held(self, seat: Seat) -> int:
        deal = self.deal
        if seat not in deal.players:
            return 0
        if deal.phase in (Phase.ASKING, Phase.RETURNING) and deal.armut:
            return self.rules.hand_size + 3 * ((seat == deal.armut.taker) - (seat == deal.declarer))
        return self.rules.hand_size - len(deal.tricks) - any(each.seat == seat for each in deal.laid)


@dataclass(frozen=True, slots=True)
class State:
    table: Table
    hands: tuple[Cards, ...]
    """By seat, each in the order of `sorted`."""
    chance: Chance
    reservations: tuple[tuple[Seat, Reservation], ...] = ()
    """Until all have answered."""
    offered: Cards = ()
    returned: Cards = ()
    """An Armut's cards. The offer lies in no hand until it is taken."""

    def with_deal(self, **changes: Any) -> "State":
        return replace(self, table=replace(self.table, deal=replace(self.table.deal, **changes)))

    def with_hand(self, seat: Seat, cards: Cards) -> "State":
        return replace(self, hands=(*self.hands[:seat], tuple(sorted(cards)), *self.hands[seat + 1 :]))
