"""The end of the night: the winners under the lights, their crowd, and where everyone's crowd came from."""

from collections.abc import Collection, Sequence
from functools import cache

from engine.musikclub.records import Sleeve
from render import ending, seats
from render.canvas import Canvas, Sprite, sprite
from render.ending import HEAD, HEART, MARGIN, Place
from render.musikclub import crowd, room
from render.musikclub.colours import PALETTE
from render.musikclub.emblems import sticker
from render.musikclub.shapes import placed
from render.svg import Face
from render.theme import GOLD, PAPER, SMALL, VALUE, WIDTH

ROW = 108
FANS = 190


@cache
def _lights() -> Sprite:
    return sprite(PALETTE, WIDTH, WIDTH, room.beams(HEART, range(15, 360, 30), spread=6))


@cache
def _ball() -> Sprite:
    return sprite(PALETTE, WIDTH, 216, placed(room.mirror_ball(86), HEART))


def draw_closing(headline: str, how: str, places: Sequence[Place], sleeves: Sequence[Collection[Sleeve]]) -> bytes:
    """`sleeves` are in the order of `places`. Without a winner, nobody has a rank and nobody cheers."""
    winners = [place.sitter for place in places if place.won]
    floor = HEAD + 20 + ROW * len(places)
    canvas = Canvas(PALETTE, ending.background(PALETTE, floor + FANS))
    canvas.put(_lights() if winners else _ball(), 0, 0)
    ending.head(canvas, PALETTE, winners, headline, how)
    for row, (place, packed) in enumerate(zip(places, sleeves, strict=True)):
        _put_place(canvas, place, packed, HEAD + 20 + row * ROW, ranked=bool(winners))
    for scale, top, first, step in ((1.7, 14, -6, 100), (2.1, 56, -62, 111)):
        for index, x in enumerate(range(first, WIDTH, step)):
            colour = winners[index % len(winners)].mark.colour if winners else None
            canvas.put(crowd.fan((index + top) % crowd.LOOKS, colour, scale), x, floor + top + index % 3 * 5)
    return canvas.png()


def _put_place(canvas: Canvas, place: Place, sleeves: Collection[Sleeve], top: float, ranked: bool) -> None:
    left, right, y = MARGIN + 50 * ranked, WIDTH - MARGIN, top + 50
    fill, strong, faint = seats.inks(PALETTE, place.won)
    if ranked:
        ink = GOLD if place.won else PAPER
        canvas.text((MARGIN + 16, y), str(place.place), VALUE, ink, PALETTE.ground, face=Face.DISPLAY)
    seats.plate(canvas, PALETTE, (left, top, right, top + 100), place.sitter, place.how, place.won, spare=280)
    for index, sleeve in enumerate(sorted(sleeves)):
        canvas.centre(sticker(sleeve, 54, fill), right - 256 + 58 * index, y)
    canvas.text((right - 92, y - 16), place.figure, VALUE + 4, strong, fill, face=Face.DISPLAY)
    canvas.text((right - 92, y + 28), place.unit, SMALL, faint, fill, bold=False)
