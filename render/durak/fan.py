"""A hand of cards, fanned along the picture's foot."""

from collections.abc import Collection, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from engine.durak.cards import Card, Suit, by_worth
from render import deck, seats
from render.canvas import Canvas
from render.durak import art
from render.theme import PAPER, SMALL, WIDTH

MARGIN = 10
MOST_IN_A_ROW = 13
"""A whole suit, so the trumps always fit the last row."""
LIFT = 20
BAND = 40
ROOMY = 96
"""With less of it in sight, a card shows only what a tight fan needs."""


class Spot(NamedTuple):
    card: Card
    left: float
    row: int


def rows_for(count: int) -> int:
    return ceil(count / MOST_IN_A_ROW)


def spots(hand: Collection[Card], trump: Suit) -> list[Spot]:
    """From low to high. Where a row is full, its last card runs off the picture rather than hide the others."""
    cards = by_worth(hand, trump)
    count = rows_for(len(hand))
    in_last = max(ceil(len(cards) / count), sum(card.suit is trump for card in cards))
    upper = cards[:-in_last]
    each = ceil((len(cards) - in_last) / max(1, count - 1))
    rows = [*(upper[row * each : (row + 1) * each] for row in range(count - 1)), cards[-in_last:]]
    room = WIDTH - 2 * MARGIN - art.SMALL_CARD
    step = max(deck.FANNED, min(art.SMALL_CARD + 12, room / max(1, in_last - 1)))
    return [
        Spot(card, MARGIN + max(0, room - step * (len(row) - 1)) / 2 + index * step, number)
        for number, row in enumerate(rows)
        for index, card in enumerate(row)
    ]


def lay(
    canvas: Canvas,
    card: Card,
    left: float,
    top: float,
    width: int = art.SMALL_CARD,
    *,
    dull: bool = False,
    lit: bool = False,
    covers: bool = False,
    tight: bool = False,
) -> None:
    """With `covers` it throws a shadow on the card to its left. With `tight` it is mostly covered itself."""
    if covers:
        canvas.shade(art.overlap(width), left - 4, top + 3)
    if lit:
        canvas.put(art.halo(width), left - art.HALO, top - art.HALO)
    canvas.put(art.face(card, canvas.sign(card.face), width, dull, tight), left, top)


def draw_fan(
    canvas: Canvas,
    placed: Sequence[Spot],
    top: float,
    bright: Collection[Card] | None = None,
    chosen: Collection[Card] = (),
) -> None:
    """Where only some cards are `bright`, the others are dull, and in a single row the bright ones stand out."""
    bright = [spot.card for spot in placed] if bright is None else bright
    lifts = placed[-1].row == 0 and any(spot.card not in bright for spot in placed)
    crowded = placed[-1].row > 0 or any(after.left - spot.left < ROOMY for spot, after in pairwise(placed))
    for before, (card, left, row) in zip([None, *placed], placed, strict=False):
        y = top + row * deck.INDEX_HEIGHT - LIFT * (lifts and card in bright)
        dull = card not in bright
        covers = before is not None and 0 < left - before.left < art.SMALL_CARD
        tight = crowded and card != placed[-1].card
        lay(canvas, card, left, y, dull=dull, lit=card in chosen, covers=covers, tight=tight)


def mark_trumps(canvas: Canvas, placed: Sequence[Spot], trump: Suit, label: str, foot: float) -> None:
    if trumps := [spot.left for spot in placed if spot.card.suit is trump]:
        left, right = trumps[0] - 2, min(WIDTH - 2, trumps[-1] + art.SMALL_CARD + 2)
        canvas.put(seats.slab(art.PALETTE, round(right - left), BAND + 14, radius=12), left, foot - BAND)
        canvas.text(((left + right) / 2, foot - BAND / 2 - 1), label, SMALL, PAPER, art.PALETTE.plate)
