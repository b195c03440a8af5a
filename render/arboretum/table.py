"""The board with every garden, and a player's panel."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import prod
from typing import NamedTuple

from engine.arboretum.cards import Card, Cards, Cell, Garden, Tree
from engine.arboretum.view import View
from render import seats
from render.arboretum import cards
from render.arboretum.cards import put_card
from render.arboretum.colours import PALETTE
from render.arboretum.garden import (
    LAST_ILLUSTRATED,
    LAST_WITH_FULL_VALUE,
    Plan,
    draw_gain,
    draw_garden,
    draw_spots,
    grade,
)
from render.arboretum.lawn import HEDGE, park
from render.arboretum.paths import best_paths
from render.canvas import Box, Canvas
from render.seats import Sitter
from render.svg import Face
from render.theme import BODY, GOLD, INK, PAPER, SMALL, VALUE, WIDTH

DARK = PALETTE.tones[HEDGE]
EDGE = 12
TOP_CARD, SECOND_CARD = (112, 88), (46, 80)
HAND_CARDS = {7: (134, 176), 8: (117, 176), 9: (104, 176)}
"""By the number held: as wide as the picture allows."""
PILE = TOP_CARD[0] + SECOND_CARD[0] - 2
HEAD = 100
BAR = 76
MOST_PAINTED = 300_000
"""Pixels of illustrated cards on a board."""
SHAPES: Mapping[int, Sequence[Sequence[int]]] = {2: [(2,), (1, 1)], 3: [(2, 1), (1, 2), (1, 1, 1)], 4: [(2, 2)]}
PILES, PATHS, HAND = 176, 62, 196


class Labels(NamedTuple):
    sitters: Sequence[Sitter]
    statuses: Sequence[str]
    deck: str
    cards_left: str
    path_points: str
    """Before the list of one's own paths, or in its place."""


class Planting(NamedTuple):
    """A turn as far as it is chosen."""

    card: Card | None
    cell: Cell | None
    gains: Mapping[Cell, int]
    """For each free cell, while the tree can still be moved."""


def put_pile(canvas: Canvas, pile: Cards, left: float, y: float) -> None:
    """The second card looks out from under the top one."""
    top = left + TOP_CARD[0] / 2, y
    if len(pile) > 1:
        put_card(canvas, pile[-2], (left + PILE - SECOND_CARD[0] / 2, y), SECOND_CARD)
        canvas.shade(cards.face(pile[-1].species, TOP_CARD, None, False), left + 5, y - TOP_CARD[1] / 2)
    if pile:
        put_card(canvas, pile[-1], top, TOP_CARD)
    else:
        canvas.centre(cards.vacancy(TOP_CARD, DARK), *top)


def put_hand(canvas: Canvas, hand: Cards, y: float, fresh: Collection[Card]) -> None:
    """The cards just drawn stand out of it."""
    size = HAND_CARDS[max(len(hand), min(HAND_CARDS))]
    for index, card in enumerate(sorted(hand)):
        x = WIDTH / 2 + (index - (len(hand) - 1) / 2) * (size[0] + 6)
        put_card(canvas, card, (x, y - 16 * (card in fresh)), size)


def _lawns(rows: Sequence[int], height: int, lowered: int) -> tuple[Box, ...]:
    """`rows` has the number of gardens in each, and the borders between rows are `lowered`."""
    down = (height - BAR) // len(rows)
    borders = [BAR, *(BAR + row * down + lowered for row in range(1, len(rows))), height]
    return tuple(
        (EDGE + column * (WIDTH - EDGE) // count, top + HEAD, (column + 1) * (WIDTH - EDGE) // count, bottom - EDGE)
        for count, (top, bottom) in zip(rows, pairwise(borders), strict=True)
        for column in range(count)
    )


@lru_cache(maxsize=64)
def _layout(gardens: tuple[Garden, ...]) -> tuple[int, tuple[Box, ...]]:
    """The first in which every garden keeps its illustrations, or else the one that is kindest to the worst off.

    Lawns differ in height only if a value would otherwise be too small to read.
    """

    def badness(layout: tuple[Sequence[int], int, int]) -> tuple[int, int, list[int]]:
        found = sorted((max(LAST_ILLUSTRATED, each) for each in map(grade, gardens, _lawns(*layout))), reverse=True)
        return max(LAST_WITH_FULL_VALUE, found[0]), abs(layout[2]), found

    even = [(rows, height, 0) for rows in SHAPES[len(gardens)] for height in (800, 1000)]
    uneven = [(rows, 1000, by) for rows in SHAPES[len(gardens)] if len(rows) == 2 for by in (-110, 110, -220, 220)]
    rows, height, lowered = min([*even, *uneven], key=badness)
    return height, _lawns(rows, height, lowered)


def _plans(gardens: Sequence[Garden], lawns: Sequence[Box]) -> list[Plan]:
    """A crowded board takes smaller cards, as illustrations are most of a file's size."""
    for best in range(1, LAST_ILLUSTRATED + 2):
        plans = [Plan.of(garden, lawn, best=best) for garden, lawn in zip(gardens, lawns, strict=True)]
        painted = [
            prod(plan.tile) * len(garden) for plan, garden in zip(plans, gardens, strict=True) if plan.illustrated
        ]
        if sum(painted) <= MOST_PAINTED:
            break
    return plans


def draw_board(view: View, labels: Labels) -> bytes:
    table = view.table
    (height, lawns) = _layout(view.table.gardens)
    canvas = park(height, *lawns)
    bar = BAR / 2
    canvas.centre(cards.back((56, 56)), EDGE + 34, bar)
    canvas.text((EDGE + 74, bar), labels.cards_left, BODY, PAPER, DARK, align=0, width=430)
    for index, species in enumerate(reversed(table.species)):
        canvas.centre(cards.chip(species, 42, DARK), WIDTH - EDGE - 23 - 46 * index, bar)
    for seat, (garden, plan) in enumerate(zip(table.gardens, _plans(table.gardens, lawns), strict=True)):
        left, top, right, _ = plan.room
        plate = left, top - HEAD + 8, min(right - PILE - 6, left + 480), top - 12
        seats.plate(canvas, PALETTE, plate, labels.sitters[seat], labels.statuses[seat], seat == table.turn)
        put_pile(canvas, table.piles[seat], plate[2] + 6, top - HEAD / 2 - 2)
        newest = INK if seat == (table.turn - 1) % len(lawns) else None
        draw_garden(canvas, plan, garden, best_paths(garden).values(), last=newest)
    return canvas.png()


def _sources(canvas: Canvas, view: View, labels: Labels) -> None:
    """The deck, and each pile below its owner's name."""
    deck = (112, 100)
    canvas.text((EDGE + deck[0] / 2, 34), labels.deck, SMALL, PAPER, DARK, width=deck[0] + 8)
    canvas.centre(cards.back(deck) if view.deck else cards.vacancy(deck, DARK), EDGE + deck[0] / 2, 114)
    canvas.text(
        (EDGE + deck[0] / 2, 114), str(view.deck), VALUE, PAPER, cards.BACK if view.deck else DARK, face=Face.DISPLAY
    )
    start = EDGE + deck[0] + 10
    room = (WIDTH - start - 4) // len(labels.sitters)
    for seat, (sitter, pile) in enumerate(zip(labels.sitters, view.table.piles, strict=True)):
        width = min(room - 6, 330)
        lit = seat == view.table.turn
        left = start + room * seat + (room - width) // 2
        (fill, ink, _) = seats.inks(PALETTE, lit)
        canvas.put(seats.slab(PALETTE, width, 52, lit), left, 8)
        canvas.centre(seats.token(PALETTE, sitter, 46, fill), left + 27, 34)
        canvas.text((left + 52, 34), sitter.name, SMALL, ink, fill, align=0, width=width - 60)
        put_pile(canvas, pile, left + (width - (PILE if len(pile) > 1 else TOP_CARD[0])) / 2, 116)


def _path_points(canvas: Canvas, garden: Garden, label: str, y: float) -> None:
    paths = [path for _, path in sorted(best_paths(garden).items())]
    if not paths:
        canvas.text((WIDTH / 2, y - 4), label, BODY + 2, PAPER, DARK, bold=False)
        return
    x = EDGE + 10.0
    x += canvas.text((x, y), label, SMALL, PALETTE.faint, DARK, align=0, bold=False) + 18
    step = min(124, (WIDTH - x) / len(paths))
    for index, path in enumerate(paths):
        canvas.centre(cards.chip(path.species, 42, DARK), x + index * step + 21, y)
        canvas.text((x + index * step + 48, y), str(path.points), 44, PAPER, DARK, align=0, face=Face.DISPLAY)


def panel_plan(garden: Garden, free: Collection[Cell]) -> tuple[int, Plan]:
    """The picture grows taller only for larger trees. While one is moved, the piles make room for the free cells."""
    lawns = {height: (0, 0 if free else PILES, WIDTH, height - HAND - PATHS + 4) for height in (800, 900, 1000)}
    height = min(lawns, key=lambda height: max(2, grade(garden, lawns[height], free)))
    return height, Plan.filling(garden, lawns[height], free)


def draw_panel(view: View, labels: Labels, planting: Planting) -> bytes:
    table = view.table
    (card, cell, free) = planting
    planted = table.gardens[view.seat or 0]
    garden = (*planted, Tree(cell, card)) if card and cell else planted
    height, plan = panel_plan(planted if free else garden, free)
    canvas = park(height, plan.room)
    if not free:
        _sources(canvas, view, labels)
    draw_garden(canvas, plan, garden, best_paths(garden).values(), last=GOLD if cell else None, free=free)
    draw_spots(canvas, plan, {spot: gain for spot, gain in free.items() if spot != cell})
    if cell and free.get(cell):
        draw_gain(canvas, plan, cell, free[cell])
    if not garden:
        draw_spots(canvas, plan, {Cell(0, 0): 0})
    _path_points(canvas, garden, labels.path_points, height - HAND - PATHS / 2 + 4)
    drawn = view.hand[len(view.hand) - table.draws :] if view.seat == table.turn and not card else ()
    put_hand(canvas, tuple(held for held in view.hand if held != card), height - HAND / 2 + 4, drawn)
    return canvas.png()
