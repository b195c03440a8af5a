"""The hard player: it weighs each draw and planting by what can still be made of the cards, in sampled deals."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from engine.arboretum.actions import Action, Draw, Plant
from engine.arboretum.cards import Card, Tree
from engine.arboretum.plot import Plot
from engine.arboretum.prospects import Prospects
from engine.arboretum.rules import sources
from engine.arboretum.state import DRAWS
from engine.arboretum.stems import bits_of, stems_of
from engine.arboretum.view import View

CELLS_TRIED = 4
FEEDING = 0.6
"""How much of what a discard could add to a rival's garden counts against it."""
CROWDING = 0.5


def hard(view: View, rng: Random) -> Action:
    prospects = Prospects(view, rng)
    if view.table.draws < DRAWS:
        return _draw(view, prospects)
    return max(_plantings(view, prospects), key=lambda option: option[0])[1]


def _draw(view: View, prospects: Prospects) -> Draw:
    stems = prospects.stems[prospects.seat]

    def use(card: Card) -> float:
        held, own = bits_of(view.hand, card.species), stems[card.species]
        return prospects.worth(card.species, own, held | 1 << card.value) - prospects.worth(card.species, own, held)

    return max(
        sources(view.table, view.deck),
        key=lambda draw: fmean(map(use, view.unseen)) if draw.pile is None else use(view.table.piles[draw.pile][-1]),
    )


def _plantings(view: View, prospects: Prospects) -> Iterator[tuple[float, Plant]]:
    table = view.table
    garden, plots = table.gardens[prospects.seat], [Plot(garden) for garden in table.gardens]
    plot = plots[prospects.seat]
    feeds = {
        card: FEEDING * bool(view.deck) * max(plots[seat].best_gain(card) for seat in prospects.rivals)
        for card in view.hand
    }
    for card in view.hand:
        rest = [other for other in view.hand if other != card]
        held = {species: bits_of(rest, species) for species in table.species}
        cells = sorted(plot.cells, key=lambda cell: plot.crowding(card, cell) - sum(plot.gains(card, cell).values()))
        for cell in cells[:CELLS_TRIED]:
            stems = stems_of((*garden, Tree(cell, card)), table.species)
            worths = {species: prospects.worth(species, stems[species], held[species]) for species in table.species}
            total = sum(worths.values()) - CROWDING * plot.crowding(card, cell)
            for discard in rest:
                species = discard.species
                without = prospects.worth(species, stems[species], held[species] ^ 1 << discard.value)
                yield total - worths[species] + without - feeds[discard], Plant(card, cell, discard)
