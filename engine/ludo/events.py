"""What everyone at the table sees happen."""

from dataclasses import dataclass
from typing import Literal

from engine.game import Seat
from engine.ludo.track import Colour


@dataclass(frozen=True, slots=True)
class Coloured:
    seat: Seat
    colour: Colour
    tag: Literal["coloured"] = "coloured"


@dataclass(frozen=True, slots=True)
class TurnBegan:
    seat: Seat
    tag: Literal["turn_began"] = "turn_began"


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: Seat
    die: int
    wasted: Literal["no_move", "third_six"] | None = None
    tag: Literal["rolled"] = "rolled"


@dataclass(frozen=True, slots=True)
class Moved:
    seat: Seat
    coin: int
    origin: int
    target: int
    tag: Literal["moved"] = "moved"


@dataclass(frozen=True, slots=True)
class ReachedGoal:
    """On the German board, a move from the ring into the goal."""

    seat: Seat
    coin: int
    die: int
    tag: Literal["reached_goal"] = "reached_goal"


@dataclass(frozen=True, slots=True)
class Captured:
    seat: Seat
    coin: int
    victim: Seat
    victims_coin: int
    tag: Literal["captured"] = "captured"


@dataclass(frozen=True, slots=True)
class Finished:
    seat: Seat
    place: int
    tag: Literal["finished"] = "finished"


Event = Coloured | TurnBegan | Rolled | Moved | ReachedGoal | Captured | Finished
