"""A DJ's records with what each can do, or the chosen one with what each bar would bring."""

from collections.abc import Sequence
from functools import lru_cache

from engine.musikclub.records import BARS, Record
from render.canvas import Canvas, Sprite
from render.musikclub.colours import CHEER, DARK, DECK, HAZE, PALETTE, ROOM, STEEL
from render.musikclub.records import COVER, put_cover
from render.musikclub.room import EDGE
from render.musikclub.shapes import die, inlaid_pane, pane
from render.musikclub.words import Offer, Prospect, Words
from render.svg import Face
from render.theme import BODY, GOLD, INK, PAPER, SMALL, WIDTH

STEP = COVER[0] + 9
PLACE = 96
RESULT = 216


def put_hand(canvas: Canvas, words: Words, offers: Sequence[Offer], top: float) -> None:
    """Beneath each cover are the four bars, with a number on those that it can go to."""
    for index, offer in enumerate(offers):
        left = (WIDTH - STEP * len(offers) + STEP - COVER[0]) / 2 + index * STEP
        canvas.put(_tray(tuple(offer.bars), tuple(offer.cheered), offer.verdict), left, top + COVER[1] - 16)
        put_cover(canvas, words, offer.record, left, top, bool(offer.bars))


@lru_cache(maxsize=128)
def _tray(bars: tuple[int, ...], cheered: tuple[int, ...], verdict: str) -> Sprite:
    canvas = Canvas(PALETTE, inlaid_pane(COVER[0], 104, DARK, DECK, 2))
    for bar in BARS:
        x = 26.5 + 45 * bar
        fill = CHEER if bar in cheered else PAPER
        canvas.centre(pane(40, 40, fill if bar in bars else ROOM, on=DARK), x, 42)
        if bar in bars:
            canvas.text((x, 42), str(bar + 1), 36, INK, fill, face=Face.DISPLAY)
    ink = CHEER if cheered else PAPER if bars else HAZE
    canvas.text((COVER[0] / 2, 82), verdict, SMALL, ink, DARK, bold=False, width=186)
    return Sprite(canvas.flattened())


def put_choice(canvas: Canvas, words: Words, record: Record, places: Sequence[Prospect], top: float) -> None:
    """A row for each bar and a column for each die, as the buttons have."""
    left, right, middle = EDGE + COVER[0] + 18, WIDTH - EDGE, top + 142
    canvas.put(pane(COVER[0] + 14, COVER[1] + 14, GOLD), EDGE - 3, middle - COVER[1] / 2 - 7)
    put_cover(canvas, words, record, EDGE + 4, middle - COVER[1] / 2)
    dice = sorted({result.die for place in places for result in place.results}, reverse=True)
    for row, place in enumerate(places):
        y = middle + (row - (len(places) - 1) / 2) * (PLACE + 6)
        canvas.put(inlaid_pane(right - left, PLACE, DARK, STEEL, 2), left, y - PLACE / 2)
        title, room = y - 20 * bool(place.remark), right - left - len(dice) * RESULT - 20
        taken = canvas.text(
            (left + 14, title), f"{words.bar} {place.bar + 1}", BODY, PAPER, DARK, align=0, face=Face.DISPLAY
        )
        canvas.text((left + 26 + taken, title), place.gain, SMALL, CHEER, DARK, align=0)
        canvas.text((left + 14, y + 22), place.remark, SMALL, HAZE, DARK, align=0, bold=False, width=room)
        for result in place.results:
            x = right - (dice.index(result.die) + 1) * RESULT
            fill, ink = (DECK, PAPER) if result.holds else (DARK, HAZE)
            canvas.put(pane(RESULT - 6, PLACE - 12, fill, HAZE if result.holds else DECK, 2, DARK), x, y - 42)
            canvas.centre(die(result.die, 60, fill), x + 38, y)
            canvas.text((x + 76, y - 18 * bool(result.margin)), result.standing, SMALL, ink, fill, align=0, bold=False)
            canvas.text((x + 76, y + 18), result.margin, 36, ink, fill, align=0)
