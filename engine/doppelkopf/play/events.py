"""What everyone at the table sees happen."""

from dataclasses import dataclass
from typing import Literal

from engine.doppelkopf.play.cards import Card, Reservation
from engine.doppelkopf.play.state import Laid, Seats, State
from engine.doppelkopf.value import Call, Side
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class Dealt:
    number: int
    dealer: Seat
    factor: int
    """Above 1 in a Bock round."""
    shown_up: Seat | None
    tag: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Answered:
    seat: Seat
    tag: Literal["answered"] = "answered"


@dataclass(frozen=True, slots=True)
class Settled:
    """All have answered. With `REDEAL`, a new deal follows."""

    players: Seats
    reserved: Seats
    game: Reservation
    declarer: Seat | None
    is_pflichtsolo: bool
    tag: Literal["settled"] = "settled"


@dataclass(frozen=True, slots=True)
class Offered:
    seat: Seat
    trumps: int
    tag: Literal["offered"] = "offered"


@dataclass(frozen=True, slots=True)
class Declined:
    seat: Seat
    is_last: bool
    """Nobody has taken the Armut, and a new deal follows."""
    tag: Literal["declined"] = "declined"


@dataclass(frozen=True, slots=True)
class Accepted:
    seat: Seat
    tag: Literal["accepted"] = "accepted"


@dataclass(frozen=True, slots=True)
class Returned:
    seat: Seat
    trumps: int
    tag: Literal["returned"] = "returned"


@dataclass(frozen=True, slots=True)
class Called:
    seat: Seat
    side: Side
    level: Call
    tag: Literal["called"] = "called"


@dataclass(frozen=True, slots=True)
class Schweinchen:
    seat: Seat
    tag: Literal["schweinchen"] = "schweinchen"


@dataclass(frozen=True, slots=True)
class CardPlayed:
    seat: Seat
    card: Card
    tag: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class TrickTaken:
    seat: Seat
    number: int
    laid: tuple[Laid, ...] = ()
    """Only of a deal's last two tricks, which are gone before anyone could look."""
    tag: Literal["taken"] = "taken"


@dataclass(frozen=True, slots=True)
class Clarified:
    """K7. Without a partner, the declarer plays alone."""

    declarer: Seat
    partner: Seat | None
    tag: Literal["clarified"] = "clarified"


@dataclass(frozen=True, slots=True)
class Scored:
    number: int
    re: Seats
    kontra: Seats
    re_eyes: int
    winner: Side | None
    points: tuple[int, ...]
    """By seat, with Bock."""
    starts_bock: bool
    tag: Literal["scored"] = "scored"


Event = (
    Dealt
    | Answered
    | Settled
    | Offered
    | Declined
    | Accepted
    | Returned
    | Called
    | Schweinchen
    | CardPlayed
    | TrickTaken
    | Clarified
    | Scored
)
Step = tuple[State, list[Event]]
