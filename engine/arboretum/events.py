"""What everyone at the table sees happen."""

from dataclasses import dataclass
from typing import Literal

from engine.arboretum.cards import Card, Cell
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class Began:
    seat: Seat
    tag: Literal["began"] = "began"


@dataclass(frozen=True, slots=True)
class Drew:
    seat: Seat
    last_card: bool
    tag: Literal["drew"] = "drew"


@dataclass(frozen=True, slots=True)
class Took:
    seat: Seat
    pile: Seat
    card: Card
    tag: Literal["took"] = "took"


@dataclass(frozen=True, slots=True)
class Planted:
    seat: Seat
    card: Card
    cell: Cell
    discard: Card
    tag: Literal["planted"] = "planted"


Event = Began | Drew | Took | Planted
