"""The deck's cards as sprites, for any palette that holds `inks.INKS`."""

from dataclasses import replace
from functools import lru_cache

from render.canvas import Sprite, sprite
from render.deck import cards
from render.deck.pen import at
from render.deck.suits import Suit
from render.palette import ArtPalette

SMALLEST = 150
"""At this width a rank is 54 pixels high."""
FANNED = 70
"""How much of such a card a fan must show."""
INDEX_HEIGHT = 98
"""How far down its rank and suit reach."""


def height_of(width: int) -> int:
    return round(width * cards.HEIGHT / cards.WIDTH)


@lru_cache(maxsize=16)
def blank(palette: ArtPalette, width: int) -> Sprite:
    return sprite(palette, width, height_of(width), at(0, 0, cards.blank(), size=width / cards.WIDTH), shadow=True)


def _printed(palette: ArtPalette, width: int, art: str) -> Sprite:
    """All cards of a size share one mask and one shadow."""
    printed = sprite(palette, width, height_of(width), at(0, 0, art, size=width / cards.WIDTH), palette.tones[18])
    return replace(blank(palette, width), image=printed.image)


@lru_cache(maxsize=256)
def face(palette: ArtPalette, rank: str, suit: Suit, letter: str, width: int = SMALLEST) -> Sprite:
    """`rank` is 2 to 10, J, Q, K or A, and `letter` the same as the reader writes it."""
    return _printed(palette, width, cards.face(rank, suit, letter))


@lru_cache(maxsize=128)
def fanned(palette: ArtPalette, rank: str, suit: Suit, letter: str) -> Sprite:
    """For a card of which little more than `FANNED` shows."""
    return _printed(palette, SMALLEST, cards.fanned(rank, suit, letter))


@lru_cache(maxsize=16)
def back(palette: ArtPalette, width: int = SMALLEST, plain_middle: bool = False) -> Sprite:
    return _printed(palette, width, cards.back(plain_middle))


@lru_cache(maxsize=16)
def overlap(palette: ArtPalette, width: int, reach: int) -> Sprite:
    """For `Canvas.shade`: the shadow along the left edge of a card that lies on another."""
    whole = blank(palette, width)
    strip = (0, 0, reach, whole.height)
    return Sprite(whole.image.crop(strip), whole.mask and whole.mask.crop(strip))
