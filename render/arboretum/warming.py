"""Drawing ahead of time what a game's first turns need."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.arboretum.cards import Species, deck_of
from render.arboretum.cards import Size, put_card
from render.arboretum.colours import GRAVEL
from render.arboretum.garden import ROOMY, TILES
from render.arboretum.lawn import park
from render.arboretum.table import HAND_CARDS, SECOND_CARD, TOP_CARD, panel_plan
from render.theme import Colour


def _draw_all(species: Species, size: Size, on: Colour | None) -> None:
    height, plan = panel_plan((), ())
    canvas = park(height, plan.room)
    for card in deck_of([species]):
        put_card(canvas, card, plan.origin, size, on=on)


def steps() -> Iterator[Callable[[], object]]:
    for size in (*HAND_CARDS.values(), TOP_CARD, SECOND_CARD):
        yield from (partial(_draw_all, species, size, None) for species in Species)
    for size in (*ROOMY, *TILES[:4]):
        yield from (partial(_draw_all, species, size, GRAVEL) for species in Species)
