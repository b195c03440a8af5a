"""Trees, and the gardens that they are planted in."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

VALUES = range(1, 9)


class Species(StrEnum):
    BLUE_SPRUCE = "Sp"
    CASSIA = "Ca"
    CHERRY_BLOSSOM = "Ch"
    DOGWOOD = "Do"
    JACARANDA = "Ja"
    MAPLE = "Ma"
    OAK = "Oa"
    ROYAL_POINCIANA = "Po"
    TULIP_POPLAR = "Tu"
    WILLOW = "Wi"


class Card(NamedTuple):
    species: Species
    value: int

    @property
    def code(self) -> str:
        return f"{self.species}{self.value}"


class Cell(NamedTuple):
    x: int
    y: int

    @property
    def neighbours(self) -> tuple["Cell", ...]:
        x, y = self
        return Cell(x, y - 1), Cell(x - 1, y), Cell(x + 1, y), Cell(x, y + 1)


class Tree(NamedTuple):
    cell: Cell
    card: Card


Cards = tuple[Card, ...]
Garden = tuple[Tree, ...]
"""In the order of planting."""

BY_CODE = {card.code: card for card in (Card(species, value) for species in Species for value in VALUES)}


def deck_of(species: Iterable[Species]) -> Cards:
    return tuple(Card(kind, value) for kind in species for value in VALUES)


def free_cells(garden: Garden) -> list[Cell]:
    """R4, in reading order."""
    taken = {tree.cell for tree in garden}
    free = {cell for planted in taken for cell in planted.neighbours} - taken
    return sorted(free, key=lambda cell: (cell.y, cell.x)) if garden else [Cell(0, 0)]
