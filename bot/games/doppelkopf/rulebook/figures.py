"""The rulebook's pictures, with their descriptions."""

from collections.abc import Sequence
from functools import partial

from bot.games.doppelkopf.terms import spelt
from bot.pictures import Picture
from bot.wording import COURT_CARDS, Say
from engine.doppelkopf.play.cards import Card
from render.doppelkopf.examples import Example, draw_examples


def example(codes: str, caption: str, winner: int | None = None) -> Example:
    """A ? is a card face down."""
    return Example([None if code == "?" else Card(code) for code in codes.split()], caption, winner)


def figure(say: Say, *rows: Sequence[Example], title: str = "", joined: bool = False) -> Picture:
    parts = [title, *(_in_words(say, each) for row in rows for each in row)]
    draw = partial(draw_examples, rows, say.signs(COURT_CARDS), title, joined)
    return Picture("doppelkopf-rules.png", draw, ". ".join(filter(None, parts)))


def _in_words(say: Say, example: Example) -> str:
    number = "" if example.number is None else str(example.number)
    return ": ".join(filter(None, [example.caption, spelt(say, *filter(None, example.cards)), number]))
