"""The pictures that explain the rules. Hearts are trump in all of them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.durak.cards import Card
from render import deck
from render.canvas import Canvas
from render.durak import art
from render.durak.fan import lay
from render.lettering import wrapped
from render.theme import BODY, PAPER, WIDTH

HEIGHT = 440
TOP = 40


class Example(NamedTuple):
    """Cards that lie on each other, over a few words. None is a card face down, and no cards are the fool's cap."""

    cards: Sequence[Card | None]
    caption: str
    stepped: bool = True
    """Every second lies lower, as an answer on an attack. Otherwise they are a fan."""


def draw_examples(examples: Sequence[Example], signs: Mapping[str, str], in_turn: bool = False) -> bytes:
    """Side by side. With `in_turn`, arrows lead from each to the next."""
    canvas = Canvas(art.PALETTE, art.felt(HEIGHT), signs)
    widths = [max(240, _span(example.cards)) for example in examples]
    gap = (WIDTH - sum(widths)) / len(examples)
    left = (WIDTH - sum(widths) - gap * (len(examples) - 1)) / 2
    for number, ((cards, caption, stepped), width) in enumerate(zip(examples, widths, strict=True)):
        x = left + width / 2
        for index, card in enumerate(cards):
            corner = x - _span(cards) / 2 + index * deck.FANNED, TOP + (24 * (index % 2) if stepped else 12)
            if card:
                lay(canvas, card, *corner, covers=index > 0, tight=index < len(cards) - 1)
            else:
                canvas.put(deck.back(art.PALETTE), *corner)
        if not cards:
            canvas.centre(art.fools_cap(240), x, TOP + 120)
        for row, line in enumerate(wrapped(caption, BODY, width + min(gap, 70) - 10)):
            canvas.text((x, TOP + 280 + 44 * row), line, BODY, PAPER, art.FELT, bold=False)
        if in_turn and number:
            canvas.centre(art.arrow(), left - gap / 2, TOP + 116)
        left += width + gap
    return canvas.png()


def _span(cards: Sequence[Card | None]) -> int:
    return art.SMALL_CARD + deck.FANNED * (len(cards) - 1)
