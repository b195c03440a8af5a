"""A hand, in a rack along the table's near edge, with its trumps set off."""

from collections.abc import Sequence
from itertools import pairwise

from render import deck
from render.canvas import Canvas
from render.deck.inks import WINE
from render.doppelkopf.table import art
from render.doppelkopf.table.parts import Held
from render.theme import PAPER, SMALL, WIDTH

MARGIN = 10
LIFT = 22
GAP = 22
"""Between the trumps and the other cards."""
LIP = 46
LOOSEST = 96
"""A fan that showed more would show its cards' bare halves."""
APART = deck.SMALLEST + 4
BADGE = 34, deck.INDEX_HEIGHT + 34


def lefts(hand: Sequence[Held]) -> list[float]:
    """A few cards lie side by side. In a full hand there is no gap, and the last trump only shows more of itself."""
    trumps = sum(card.is_trump for card in hand)
    is_split = 0 < trumps < len(hand)
    room = WIDTH - 2 * MARGIN - deck.SMALLEST
    steps = len(hand) - 1 - is_split
    parting = min(deck.SMALLEST + GAP, room - steps * deck.FANNED) * is_split
    step = APART if steps * APART <= room - parting else min(LOOSEST, (room - parting) / steps)
    first = MARGIN + (room - parting - step * steps) / 2
    return [first + index * step + (parting - step) * (is_split and index >= trumps) for index in range(len(hand))]


def draw_row(canvas: Canvas, cards: Sequence[Held], places: Sequence[float], top: float) -> None:
    shown = [after - left for left, after in pairwise(places)]
    for card, left, before, width in zip(cards, places, [deck.SMALLEST, *shown], [*shown, deck.SMALLEST], strict=True):
        y = top - LIFT * card.is_raised
        if before < deck.SMALLEST:
            canvas.shade(art.overlap(), left - 4, y + 3)
        if card.is_picked:
            canvas.put(art.halo(deck.SMALLEST, deck.height_of(deck.SMALLEST)), left - art.HALO, y - art.HALO)
        canvas.put(art.held(card.card, canvas.sign(card.card.face), width <= LOOSEST + 1, card.is_dull), left, y)
        if card.is_picked or card.is_new:
            canvas.centre(art.tick() if card.is_picked else art.newcomer(), left + BADGE[0], y + BADGE[1])


def draw_hand(canvas: Canvas, hand: Sequence[Held], counts: tuple[str, str], top: float, foot: float) -> None:
    places = lefts(hand)
    draw_row(canvas, hand, places, top)
    trumps = sum(card.is_trump for card in hand)
    groups = places[:trumps], places[trumps:]
    for group, next_up, count, fill in zip(groups, (groups[1], []), counts, (WINE, art.RACK), strict=True):
        if group:
            left = group[0] - 3
            right = min([group[-1] + deck.SMALLEST + 3, *(place - 3 for place in next_up)])
            canvas.put(art.lip(round(right - left), LIP, fill), left, foot - LIP)
            is_bold = fill == WINE and right - left > deck.SMALLEST
            canvas.text(((left + right) / 2, foot - LIP / 2 + 2), count, SMALL, PAPER, fill, bold=is_bold)
