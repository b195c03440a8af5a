"""R7 to R12: who may score a species, and what a path is worth."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.arboretum.cards import Card, Cards, Garden, Species, Tree
from engine.game import Seat

Chain = tuple[Tree, ...]


@dataclass(frozen=True, slots=True)
class Path:
    trees: Chain

    @property
    def species(self) -> Species:
        return self.trees[0].card.species

    @property
    def pure(self) -> bool:
        return len(self.trees) >= 4 and all(tree.card.species is self.species for tree in self.trees)

    @property
    def from_one(self) -> bool:
        return self.trees[0].card.value == 1

    @property
    def to_eight(self) -> bool:
        return self.trees[-1].card.value == 8

    @property
    def points(self) -> int:
        """R10."""
        return len(self.trees) * (1 + self.pure) + self.from_one + 2 * self.to_eight


def chains(garden: Garden) -> list[Chain]:
    """Every run of neighbours in rising values, single trees included."""
    at = {tree.cell: tree for tree in garden}
    higher = {
        tree: [at[cell] for cell in tree.cell.neighbours if cell in at and at[cell].card.value > tree.card.value]
        for tree in garden
    }
    found: list[Chain] = [(tree,) for tree in garden]
    for chain in found:
        found.extend((*chain, tree) for tree in higher[chain[-1]])
    return found


def best_paths(garden: Garden) -> dict[Species, Path]:
    """R9, R11."""
    best: dict[Species, Path] = {}
    for chain in chains(garden):
        species = chain[0].card.species
        if len(chain) > 1 and chain[-1].card.species is species:
            path = Path(chain)
            if species not in best or path.points > best[species].points:
                best[species] = path
    return best


@dataclass(frozen=True, slots=True)
class Claim:
    species: Species
    sums: tuple[int, ...]
    cancelled: Seat | None
    """Whose 8 counts for nothing."""

    def entitles(self, seat: int) -> bool:
        """R8."""
        return self.sums[seat] == max(self.sums)


def claim(hands: Sequence[Cards], species: Species) -> Claim:
    """R7."""
    one, eight = (
        next((Seat(seat) for seat, hand in enumerate(hands) if Card(species, value) in hand), None) for value in (1, 8)
    )
    cancelled = eight if one not in (None, eight) else None
    sums = [
        sum(card.value for card in hand if card.species is species) - 8 * (seat == cancelled)
        for seat, hand in enumerate(hands)
    ]
    return Claim(species, tuple(sums), cancelled)


@dataclass(frozen=True, slots=True)
class Score:
    paths: tuple[Path, ...]
    """Those that count."""
    variety: int
    """The number of species planted, which breaks a tie (R12)."""

    @property
    def total(self) -> int:
        return sum(path.points for path in self.paths)

    @property
    def rank(self) -> tuple[int, int]:
        return self.total, self.variety


def scores(species: Sequence[Species], gardens: Sequence[Garden], hands: Sequence[Cards]) -> list[Score]:
    claims, scored = [claim(hands, kind) for kind in species], []
    for seat, garden in enumerate(gardens):
        best = best_paths(garden)
        paths = tuple(best[right.species] for right in claims if right.entitles(seat) and right.species in best)
        scored.append(Score(paths, len({tree.card.species for tree in garden})))
    return scored
