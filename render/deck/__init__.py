"""A French-suited deck of 52, for any game."""

from render.deck.inks import EDGES, INKS
from render.deck.sprites import FANNED, INDEX_HEIGHT, SMALLEST, back, blank, face, fanned, height_of, overlap
from render.deck.suits import Suit

__all__ = [
    "EDGES",
    "FANNED",
    "INDEX_HEIGHT",
    "INKS",
    "SMALLEST",
    "Suit",
    "back",
    "blank",
    "face",
    "fanned",
    "height_of",
    "overlap",
]
