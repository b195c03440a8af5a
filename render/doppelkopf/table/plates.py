"""The four players' plates, with their sides and calls."""

from collections.abc import Sequence

from engine.doppelkopf.value import Side
from render import seats
from render.canvas import Canvas
from render.deck.inks import NAVY
from render.doppelkopf.table import art
from render.doppelkopf.table.parts import Place
from render.lettering import length
from render.theme import INK, PAPER, RED, SMALL

WIDTH, HEIGHT = 300, 92
CORNERS = ((10, 474), (10, 74), (690, 74), (690, 474))
TAG_HEIGHT = 46
TAG_TEXT = SMALL + 2
TAG_COLOURS = {Side.RE: RED, Side.KONTRA: NAVY, None: art.PALETTE.plate}


def draw_plates(canvas: Canvas, places: Sequence[Place]) -> None:
    """Tags and calls are on the edge that faces the middle of the table, and read as one: "Re", "called"."""
    for place, (left, top) in zip(places, CORNERS, strict=True):
        is_far = top == CORNERS[1][1]
        y = top + HEIGHT + TAG_HEIGHT / 2 + 3 if is_far else top - TAG_HEIGHT / 2 - 3
        box = (left, top, left + WIDTH, top + HEIGHT)
        seats.plate(canvas, art.PALETTE, box, place.sitter, place.status, place.is_awaited, 48 * place.has_schweinchen)
        if place.has_schweinchen:
            canvas.centre(art.pig(), left + WIDTH - 32, top + HEIGHT / 2)
        if place.tag:
            _tag(canvas, place, left, y)
        if place.call:
            width = _width_for(place.call)
            x = left + _width_for(place.tag) + 4 + width / 2
            canvas.centre(art.bubble(width, TAG_HEIGHT, PAPER, is_far), x, y)
            canvas.text((x, y), place.call, TAG_TEXT, INK, PAPER)


def _width_for(words: str) -> int:
    return min(WIDTH, max(78, round(length(words, TAG_TEXT)) + 22))


def _tag(canvas: Canvas, place: Place, left: float, y: float) -> None:
    width = _width_for(place.tag)
    fill = TAG_COLOURS[place.side]
    canvas.centre(art.pill(width, TAG_HEIGHT, fill), left + width / 2, y)
    canvas.text((left + width / 2, y), place.tag, TAG_TEXT, PAPER, fill, width=width - 16)
