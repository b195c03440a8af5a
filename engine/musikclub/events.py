"""What everyone in the club sees happen."""

from dataclasses import dataclass
from typing import Literal

from engine.game import Seat
from engine.musikclub.music import MusicRequested
from engine.musikclub.records import Record, Voice


@dataclass(frozen=True, slots=True)
class Opened:
    first: Seat
    chords: tuple[str, ...]
    tag: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Picked:
    seat: Seat
    tag: Literal["picked"] = "picked"


@dataclass(frozen=True, slots=True)
class Applause:
    seat: Seat
    lines: tuple[Voice, ...]
    tag: Literal["applause"] = "applause"


@dataclass(frozen=True, slots=True)
class Rolled:
    seat: Seat
    round: int
    dice: tuple[int, ...]
    tag: Literal["rolled"] = "rolled"


@dataclass(frozen=True, slots=True)
class Played:
    seat: Seat
    record: Record
    bar: int
    die: int
    covered: Seat | None
    full_chord: bool
    tag: Literal["played"] = "played"


@dataclass(frozen=True, slots=True)
class Stopped:
    seat: Seat
    tag: Literal["stopped"] = "stopped"


@dataclass(frozen=True, slots=True)
class Closed:
    winners: tuple[Seat, ...]
    """Empty in a stalemate."""
    tag: Literal["closed"] = "closed"


Event = Opened | Picked | Applause | Rolled | Played | Stopped | Closed | MusicRequested
