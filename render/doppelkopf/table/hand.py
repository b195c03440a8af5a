"""A hand, fanned along the table's near edge, with its trumps set off."""

from collections.abc import Sequence

from render import deck
from render.canvas import Canvas
from render.doppelkopf.table import art
from render.doppelkopf.table.parts import Held
from render.theme import PAPER, SMALL, WIDTH

MARGIN = 10
LIFT = 22
GAP = 22
"""Between the trumps and the other cards."""
BAND = 42
ROOMY = 96
"""With less of it in sight, a card shows only what a tight fan needs."""
NEWCOMER_TOP = deck.INDEX_HEIGHT


def lefts(hand: Sequence[Held]) -> list[float]:
    """Where there is room, the last trump lies open and the gap is real. In a full hand it only shows more of itself."""
    trumps = sum(card.is_trump for card in hand)
    is_split = 0 < trumps < len(hand)
    room = WIDTH - 2 * MARGIN - deck.SMALLEST
    steps = len(hand) - 1 - is_split
    parting = min(deck.SMALLEST + GAP, room - steps * deck.FANNED) * is_split
    step = min(deck.SMALLEST - 30, (room - parting) / max(1, steps))
    first = MARGIN + (room - parting - step * steps) / 2
    return [first + index * step + (parting - step) * (is_split and index >= trumps) for index in range(len(hand))]


def draw_row(canvas: Canvas, cards: Sequence[Held], places: Sequence[float], top: float) -> None:
    shown = [after - left for left, after in zip(places, places[1:], strict=False)]
    for card, left, before, width in zip(cards, places, [deck.SMALLEST, *shown], [*shown, deck.SMALLEST], strict=True):
        y = top - LIFT * card.is_raised
        if before < deck.SMALLEST:
            canvas.shade(art.overlap(), left - 4, y + 3)
        if card.is_picked:
            canvas.put(art.halo(deck.SMALLEST, deck.height_of(deck.SMALLEST)), left - art.HALO, y - art.HALO)
        canvas.put(art.held(card.card, canvas.sign(card.card.face), width < ROOMY, card.is_dull), left, y)
        if card.is_new:
            canvas.put(art.newcomer(), left + 6, y + NEWCOMER_TOP)


def draw_hand(canvas: Canvas, hand: Sequence[Held], trumps_held: str, top: float, foot: float) -> None:
    places = lefts(hand)
    draw_row(canvas, hand, places, top)
    if trumps := sum(card.is_trump for card in hand):
        left = places[0] - 2
        right = min([places[trumps - 1] + deck.SMALLEST + 2, *places[trumps:]])
        canvas.put(art.band(round(right - left), BAND), left, foot - BAND)
        canvas.text(((left + right) / 2, foot - BAND / 2), trumps_held, SMALL, PAPER, art.PALETTE.plate)
