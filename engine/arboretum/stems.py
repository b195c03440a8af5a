"""What a garden could still become, species by species.

A set of values is held in the bits of an integer, bit n standing for the card n.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.arboretum.cards import VALUES, Card, Garden, Species
from engine.arboretum.scoring import chains

VALUES_IN = [tuple(value for value in VALUES if bits >> value & 1) for bits in range(1 << VALUES.stop)]


def bits_of(cards: Iterable[Card], species: Species) -> int:
    return sum(1 << card.value for card in cards if card.species is species)


class Stem(NamedTuple):
    """A rising run of trees, as it bears on one species."""

    lowest: int
    highest: int
    length: int
    pure: bool
    begins: bool
    ends: bool
    """With that species."""
    room_below: bool
    room_above: bool


def stems_of(garden: Garden, species: Iterable[Species]) -> dict[Species, frozenset[Stem]]:
    """Only runs with the species at one end or both. One that has it at neither is seldom worth finishing."""
    taken = {tree.cell for tree in garden}
    room = {cell: not taken.issuperset(cell.neighbours) for cell in taken}
    stems: dict[Species, set[Stem]] = {kind: set() for kind in species}
    for chain in chains(garden):
        (first_cell, first), (last_cell, last) = chain[0], chain[-1]
        pure = first.species is last.species and all(tree.card.species is first.species for tree in chain)
        for kind in {first.species, last.species}:
            ends = kind is first.species, kind is last.species
            stems[kind].add(Stem(first.value, last.value, len(chain), pure, *ends, room[first_cell], room[last_cell]))
    return {kind: frozenset(found) for kind, found in stems.items()}


def _points(length: int, pure: bool, lowest: int, highest: int) -> int:
    return length * (2 if pure and length >= 4 else 1) + (lowest == 1) + 2 * (highest == 8) if length > 1 else 0


@lru_cache(maxsize=50_000)
def points_with(stems: frozenset[Stem], planted: int) -> int:
    """The best path once those values are planted too: at the ends of a stem, or as a path of their own."""
    values = VALUES_IN[planted]
    best = _points(len(values), True, values[0], values[-1]) if values else 0
    for stem in stems:
        below = VALUES_IN[planted & (1 << stem.lowest) - 1] if stem.room_below else ()
        above = VALUES_IN[planted & -2 << stem.highest] if stem.room_above else ()
        if (below or stem.begins) and (above or stem.ends):
            lowest, highest = below[0] if below else stem.lowest, above[-1] if above else stem.highest
            best = max(best, _points(len(below) + stem.length + len(above), stem.pure, lowest, highest))
    return best
