"""The free cells round a garden: what a tree would add on each, what they are called, and the way between them."""

from enum import Enum
from typing import NamedTuple

from bot.games.arboretum.species import named
from bot.wording import N_, Say
from engine.arboretum.cards import Card, Cell, Garden, Species
from engine.arboretum.plot import Plot
from render.arboretum.garden import as_seen


class Way(Enum):
    """A direction in the picture."""

    LEFT = "←", -1, 0, N_("left of {tree}")
    UP = "↑", 0, -1, N_("above {tree}")
    DOWN = "↓", 0, 1, N_("below {tree}")
    RIGHT = "→", 1, 0, N_("right of {tree}")

    def __init__(self, arrow: str, x: int, y: int, words: str) -> None:
        self.arrow = arrow
        self.x = x
        self.y = y
        self.words = words


class Spot(NamedTuple):
    cell: Cell
    gains: dict[Species, int]
    """The points that it adds to each species' best path."""
    beside: Card
    way: Way
    """From the tree that it is `beside`."""

    @property
    def gain(self) -> int:
        return sum(self.gains.values())

    def words(self, say: Say) -> str:
        return say(self.way.words, tree=named(self.beside, say))


def spots_for(card: Card, garden: Garden) -> list[Spot]:
    """The best first, each named after the neighbour that is most like the card. An empty garden has none."""
    plot = Plot(garden)
    ways = {(way.x, way.y): way for way in Way}
    spots = []
    for cell in plot.cells if garden else ():
        near = [tree for tree in garden if tree.cell in cell.neighbours]
        tree = min(near, key=lambda tree: (tree.card.species is not card.species, abs(tree.card.value - card.value)))
        way = ways[as_seen(Cell(cell.x - tree.cell.x, cell.y - tree.cell.y), garden)]
        gains = {species: gain for species, gain in plot.gains(card, cell).items() if gain}
        spots.append(Spot(cell, gains, tree.card, way))

    def merit(spot: Spot) -> tuple[int, float, bool]:
        reads_backwards = (spot.way in (Way.LEFT, Way.UP)) == (card.value > spot.beside.value)
        return -spot.gain, plot.crowding(card, spot.cell), reads_backwards

    return sorted(spots, key=merit)


def moved(cell: Cell, way: Way, spots: list[Spot], garden: Garden) -> Cell:
    """The nearest free cell that way, over any trees. Past the last it comes round from the other side."""

    def distance(other: Cell) -> tuple[bool, int, Cell]:
        x, y = as_seen(Cell(other.x - cell.x, other.y - cell.y), garden)
        ahead = x * way.x + y * way.y
        aside = abs(x * way.y + y * way.x)
        return ahead <= 0, ahead + 2 * aside, other

    return min((spot.cell for spot in spots if spot.cell != cell), key=distance)
