"""The pictures that explain the rules."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from engine.doppelkopf.play.cards import Card
from render import deck
from render.canvas import Canvas, Sprite, ground, sprite
from render.deck.pen import dot, line
from render.doppelkopf.trumps import PALETTE
from render.lettering import wrapped
from render.svg import Face, paint
from render.theme import BODY, FELT, GOLD, INK, PAPER, VALUE, WIDTH

CARD = deck.SMALLEST
CARD_HEIGHT = deck.height_of(CARD)
STEP = 78
MARGIN = 26
LINE = 44
LIFT = 18
HALO = 8
TITLE = 62
DISC = 104


class Example(NamedTuple):
    """A fan of cards over a few words. None is a card face down."""

    cards: Sequence[Card | None]
    caption: str
    winner: int | None = None
    """The place of the card that takes the trick."""
    number: int | None = None
    """It stands on the last card: in the middle of a back, and at the foot of a face."""

    @property
    def width(self) -> int:
        return CARD + STEP * (len(self.cards) - 1)


def draw_examples(
    rows: Sequence[Sequence[Example]], signs: Mapping[str, str], title: str = "", joined: bool = False
) -> bytes:
    """With `joined`, a sign between each and the next says that it is higher, or comes first."""
    tops = [MARGIN + TITLE * bool(title)]
    for row in rows:
        tops.append(tops[-1] + _height(row))
    canvas = Canvas(PALETTE, ground(PALETTE, WIDTH, tops[-1]), signs)
    if title:
        canvas.text((WIDTH / 2, MARGIN + 20), title, BODY + 6, PAPER, FELT, face=Face.DISPLAY)
    for row, top in zip(rows, tops, strict=False):
        gap = _gap(row)
        left = (WIDTH - sum(example.width for example in row) - gap * (len(row) - 1)) / 2
        middle = top + _lift(row) + CARD_HEIGHT / 2
        if joined and row is not rows[0]:
            canvas.centre(_chevron(), left - MARGIN, middle)
        for example in row:
            _draw(canvas, example, left, top + _lift(row))
            for index, words in enumerate(_caption(example, row)):
                y = top + _lift(row) + CARD_HEIGHT + 38 + LINE * index
                canvas.text((left + example.width / 2, y), words, BODY, PAPER, FELT, bold=False)
            left += example.width + gap
            if joined and example is not row[-1]:
                canvas.centre(_chevron(), left - gap / 2, middle)
    return canvas.png()


def _gap(row: Sequence[Example]) -> float:
    """Half of one is left at each edge, but never less than the margin."""
    spare = WIDTH - sum(example.width for example in row)
    return min(spare / len(row), (spare - 2 * MARGIN) / max(1, len(row) - 1))


def _lift(row: Sequence[Example]) -> int:
    return LIFT * any(example.winner is not None for example in row)


def _caption(example: Example, row: Sequence[Example]) -> list[str]:
    return wrapped(example.caption, BODY, example.width + _gap(row) * 0.75)


def _height(row: Sequence[Example]) -> int:
    return _lift(row) + CARD_HEIGHT + 42 + LINE * max(1, *(len(_caption(example, row)) for example in row))


def _draw(canvas: Canvas, example: Example, left: float, top: float) -> None:
    for place, card in enumerate(example.cards):
        x = left + place * STEP
        y = top - LIFT * (place == example.winner)
        if place:
            canvas.shade(deck.blank(PALETTE, CARD), x - 4, y)
        if place == example.winner:
            canvas.put(_halo(), x - HALO, y - HALO)
        if card is None:
            canvas.put(deck.back(PALETTE), x, y)
        elif place < len(example.cards) - 1:
            canvas.put(deck.fanned(PALETTE, card.face, deck.Suit(card.symbol), canvas.sign(card.face)), x, y)
        else:
            canvas.put(deck.face(PALETTE, card.face, deck.Suit(card.symbol), canvas.sign(card.face)), x, y)
    if example.number is not None:
        middle = left + example.width - CARD / 2, top + (CARD_HEIGHT if example.cards[-1] else CARD_HEIGHT / 2)
        canvas.centre(_disc(), *middle)
        canvas.text(middle, str(example.number), VALUE + 6, PAPER, INK, face=Face.DISPLAY)


@cache
def _halo() -> Sprite:
    width, height = CARD + 2 * HALO, CARD_HEIGHT + 2 * HALO
    return sprite(PALETTE, width, height, f'<rect width="{width}" height="{height}" rx="19" fill="{paint(GOLD)}"/>')


@cache
def _disc() -> Sprite:
    radius = DISC / 2
    return sprite(PALETTE, DISC, DISC, dot(radius, radius, radius - 1, PAPER) + dot(radius, radius, radius - 5, INK))


@cache
def _chevron() -> Sprite:
    return sprite(PALETTE, 30, 52, line("M6 6L24 26 6 46", PALETTE.faint, 8))
