"""What a player can do."""

import re
from dataclasses import dataclass

from engine.arboretum.cards import BY_CODE, Card, Cell
from engine.game import Seat


@dataclass(frozen=True, slots=True)
class Draw:
    pile: Seat | None = None
    """None is the deck."""

    @property
    def code(self) -> str:
        return "deck" if self.pile is None else f"pile{self.pile}"


@dataclass(frozen=True, slots=True)
class Plant:
    """Planting and discarding are one action, so that nobody sees a planting that is then taken back."""

    card: Card
    cell: Cell
    discard: Card

    @property
    def code(self) -> str:
        return f"{self.card.code}.{self.cell.x}.{self.cell.y}.{self.discard.code}"


Action = Draw | Plant


def parse(code: str) -> Action:
    if match := re.fullmatch(r"deck|pile([0-3])", code):
        return Draw(Seat(int(match[1])) if match[1] else None)
    match = re.fullmatch(r"(\w+)\.(-?\d+)\.(-?\d+)\.(\w+)", code)
    if match and match[1] in BY_CODE and match[4] in BY_CODE:
        return Plant(BY_CODE[match[1]], Cell(int(match[2]), int(match[3])), BY_CODE[match[4]])
    raise ValueError(f"{code!r} is no Arboretum action")
