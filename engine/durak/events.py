"""What everyone at the table sees happen."""

from dataclasses import dataclass
from typing import Literal

from engine.durak.cards import Card
from engine.game import Seat

Opening = Literal["lowest_trump", "lowest_rank", "last_fool"]


@dataclass(frozen=True, slots=True)
class Dealt:
    trump_card: Card
    lead: Seat
    defender: Seat
    opening: Opening
    tag: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class Led:
    seat: Seat
    card: Card
    defender: Seat
    tag: Literal["led"] = "led"


@dataclass(frozen=True, slots=True)
class ThrewIn:
    seat: Seat
    card: Card
    tag: Literal["threw_in"] = "threw_in"


@dataclass(frozen=True, slots=True)
class LaidSeveral:
    seat: Seat
    cards: tuple[Card, ...]
    defender: Seat
    opens: bool
    tag: Literal["laid_several"] = "laid_several"


@dataclass(frozen=True, slots=True)
class Beaten:
    seat: Seat
    card: Card
    attack: Card
    tag: Literal["beaten"] = "beaten"


@dataclass(frozen=True, slots=True)
class Transferred:
    seat: Seat
    card: Card
    defender: Seat
    tag: Literal["transferred"] = "transferred"


@dataclass(frozen=True, slots=True)
class GaveUp:
    seat: Seat
    tag: Literal["gave_up"] = "gave_up"


@dataclass(frozen=True, slots=True)
class Passed:
    seat: Seat
    tag: Literal["passed"] = "passed"


@dataclass(frozen=True, slots=True)
class BoutEnded:
    defender: Seat
    taken: bool
    cards: int
    tag: Literal["bout_ended"] = "bout_ended"


@dataclass(frozen=True, slots=True)
class Drew:
    seat: Seat
    cards: int
    trump_card: Card | None
    """Set when the face-up card was among them."""
    tag: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: Seat
    tag: Literal["went_out"] = "went_out"


@dataclass(frozen=True, slots=True)
class Ended:
    fool: Seat | None
    repetition: bool
    tag: Literal["ended"] = "ended"


@dataclass(frozen=True, slots=True)
class TeamLost:
    fools: tuple[Seat, ...]
    tag: Literal["team_lost"] = "team_lost"


Event = (
    Dealt
    | Led
    | ThrewIn
    | LaidSeveral
    | Beaten
    | Transferred
    | GaveUp
    | Passed
    | BoutEnded
    | Drew
    | WentOut
    | Ended
    | TeamLost
)
