"""What one more tree would do for a garden."""

from collections import defaultdict

from engine.arboretum.cards import Card, Cell, Garden, Species, Tree, free_cells
from engine.arboretum.scoring import Chain, Path, best_paths, chains

ROOM = 0.12
"""The cost, in points, of each value that two neighbours of a species leave out between them."""


class Plot:
    """A garden, prepared for asking what one more card would add."""

    def __init__(self, garden: Garden) -> None:
        self.trees = {tree.cell: tree.card for tree in garden}
        self.cells = free_cells(garden)
        self.points: dict[Species, int] = defaultdict(
            int, {kind: path.points for kind, path in best_paths(garden).items()}
        )
        self._ending, self._starting = defaultdict[Cell, list[Chain]](list), defaultdict[Cell, list[Chain]](list)
        for chain in chains(garden):
            for cell in chain[-1].cell.neighbours:
                self._ending[cell].append(chain)
            for cell in chain[0].cell.neighbours:
                self._starting[cell].append(chain)

    def gains(self, card: Card, cell: Cell) -> dict[Species, int]:
        heads = [(), *(chain for chain in self._ending[cell] if chain[-1].card.value < card.value)]
        tails = [(), *(chain for chain in self._starting[cell] if chain[0].card.value > card.value)]
        gains: dict[Species, int] = {}
        for head in heads:
            species = head[0].card.species if head else card.species
            for tail in tails:
                if (head or tail) and (tail[-1].card if tail else card).species is species:
                    gain = Path((*head, Tree(cell, card), *tail)).points - self.points[species]
                    gains[species] = max(gain, gains.get(species, 0))
        return gains

    def best_gain(self, card: Card) -> int:
        return max(sum(self.gains(card, cell).values()) for cell in self.cells)

    def crowding(self, card: Card, cell: Cell) -> float:
        """How much planting there takes from what could be planted later."""
        near = [self.trees[other] for other in cell.neighbours if other in self.trees]
        gaps = [abs(other.value - card.value) - 1 for other in near if other.species is card.species]
        # Other things being equal, a wide garden is easier on the people who look at it than a tall one.
        sprawl = 0.02 * abs(cell.y) + 0.01 * abs(cell.x)
        return ROOM * (min(gaps, default=0) + 2 * sum(other.species is not card.species for other in near) + sprawl)
