"""Durak's colours and sprites."""

from dataclasses import replace
from functools import cache, lru_cache

from PIL import Image

from engine.durak.cards import Card, Suit
from render import deck, seats
from render.canvas import Sprite, ground, sprite, tone
from render.deck.inks import BACKDROPS, BLUE, BRASS, BRONZE, FAIR, NAVY, PALE_BACKDROPS, STEEL, WINE
from render.deck.pen import around, at, band, both, cloth, disc, dot, flat, line, outlined, shape
from render.deck.suits import pip
from render.palette import MOST_COLOURS, PLAIN_TONE, ArtPalette
from render.svg import paint
from render.theme import GOLD, INK, PAPER, RED, WIDTH, Colour

FELT: Colour = (26, 104, 74)
TEAM_MARKS = (seats.Mark(seats.MARKS[0].colour, seats.DIAMOND), seats.Mark(seats.MARKS[1].colour, seats.CIRCLE))
"""The shapes of the signs that teams wear in a text."""
TEAM_PLATES: tuple[Colour, ...] = ((20, 70, 150), (160, 66, 8))


def _in_shade(colour: Colour) -> Colour:
    """Of a card that is out of play: darker, and towards the cloth."""
    return round(colour[0] * 0.77), round(colour[1] * 0.82), round(colour[2] * 0.8)


PALETTE = ArtPalette(
    FELT,
    (
        *deck.INKS,
        *seats.colours(6),
        *TEAM_PLATES,
        *map(_in_shade, (PAPER, RED, BRASS, *BACKDROPS, *PALE_BACKDROPS, *FAIR)),
    ),
    {**deck.EDGES, WINE: (PAPER,), _in_shade(PAPER): (INK, _in_shade(RED))},
)
SMALL_CARD = deck.SMALLEST
LARGE_CARD = 200
HALO = 8
MAT = (170, 866)
"""Its left and its right edge."""


@lru_cache(maxsize=8)
def felt(height: int) -> Sprite:
    """Flat, since a gradient would cost a third of the bytes that a picture may have."""
    return ground(PALETTE, WIDTH, height)


@lru_cache(maxsize=8)
def table_top(height: int, top: int, foot: int) -> Sprite:
    """A lighter mat for the cards in play, which sets them apart from the piles and the hand."""
    mat = f'x="{MAT[0]}" y="{top}" width="{MAT[1] - MAT[0]}" height="{foot - top}" rx="36"'
    art = (
        f'<rect width="{WIDTH}" height="{height}" fill="{tone(23)}"/>'
        f'<rect {mat} fill="{tone(PLAIN_TONE + 2)}" stroke="{tone(38)}" stroke-width="3"/>'
    )
    return ground(PALETTE, WIDTH, height, art)


def face(card: Card, letter: str, width: int = SMALL_CARD, dull: bool = False, tight: bool = False) -> Sprite:
    if dull:
        return _dulled(card, letter, width, tight)
    suit = deck.Suit(card.suit.symbol)
    return (
        deck.fanned(PALETTE, card.face, suit, letter) if tight else deck.face(PALETTE, card.face, suit, letter, width)
    )


@lru_cache(maxsize=128)
def _dulled(card: Card, letter: str, width: int, tight: bool) -> Sprite:
    bright = face(card, letter, width, tight=tight)
    return replace(bright, image=bright.image.point(_dulling()))


@cache
def _dulling() -> list[int]:
    """For each place in the palette, that of its colour in the shade."""
    strip = Image.new("RGB", (MOST_COLOURS, 1))
    strip.putdata([*map(_in_shade, PALETTE.colours)])
    return list(PALETTE.apply(strip).tobytes())


def _outline(width: int, grown: float, style: str) -> str:
    return (
        f'<rect x="{HALO - grown}" y="{HALO - grown}" width="{width + 2 * grown}" '
        f'height="{deck.height_of(width) + 2 * grown}" rx="{width * 0.075 + grown}" {style}/>'
    )


@cache
def halo(width: int) -> Sprite:
    """Lies under a card, `HALO` larger all round."""
    art = _outline(width, HALO, f'fill="{paint(GOLD)}"')
    return sprite(PALETTE, width + 2 * HALO, deck.height_of(width) + 2 * HALO, art)


@cache
def space(width: int) -> Sprite:
    """Where a card is to go, `HALO` larger all round."""
    style = f'fill="none" stroke="{paint(PALETTE.faint)}" stroke-width="4" stroke-dasharray="14 11"'
    return sprite(PALETTE, width + 2 * HALO, deck.height_of(width) + 2 * HALO, _outline(width, -2, style))


@cache
def recess(width: int) -> Sprite:
    """Where a pile was, or will be."""
    art = _outline(width, 0, f'fill="{paint(PALETTE.tones[15])}"')
    return sprite(PALETTE, width + 2 * HALO, deck.height_of(width) + 2 * HALO, art, PALETTE.tones[20])


def overlap(width: int) -> Sprite:
    return deck.overlap(PALETTE, width, 16)


@cache
def held(on: Colour) -> Sprite:
    """Two small backs, the upper of which bears a count."""
    style = f'fill="{paint(WINE)}" stroke="{paint(PAPER)}" stroke-width="3"'
    back = f'<rect x="-24" y="-32" width="48" height="64" rx="7" {style}/>'
    return sprite(PALETTE, 64, 76, at(29, 38, back, turn=-8) + at(36, 38, back), on)


@cache
def trump_seal(suit: Suit) -> Sprite:
    seal = around(18, dot(0, -58, 11, PAPER)), dot(0, 0, 60, PAPER), line("M0-55a55 55 0 1 0 .1 0", BRASS, 4)
    return sprite(PALETTE, 142, 142, at(71, 71, *seal, pip(deck.Suit(suit.symbol), 0, 0, 76)), shadow=True)


@cache
def sword() -> Sprite:
    blade = cloth("M-5 8V-18L0-27 5-18V8Z", PAPER, flat("M0-28H6V8H0Z", STEEL))
    art = outlined(at(24, 24, band("M0 8V22", BRONZE, 4), blade, band("M-10 9H10", BRASS, 4), turn=42))
    return sprite(PALETTE, 48, 48, art, INK)


@cache
def shield() -> Sprite:
    art = cloth("M0-21Q8-15 18-15C19 4 12 15 0 22C-12 15-19 4-18-15Q-8-15 0-21Z", PAPER, flat("M0-22H20V22H0Z", STEEL))
    return sprite(PALETTE, 48, 48, outlined(at(24, 24, art)), INK)


def _bell(x: float, y: float) -> str:
    return at(x, y, disc(0, 0, 9, BRASS), line("M0 2V8M-8-2H8", width=1.6), dot(0, 2.5, 2, INK))


@cache
def fools_cap(width: int) -> Sprite:
    """Its brim is at its foot."""
    horn = "M0 0C0-34 20-66 50-66C72-66 84-50 86-30C74-42 60-44 52-34C46-26 44-14 44 0Z"
    middle = "M-26-4C-32-44-20-84 6-94C22-99 36-92 42-80C28-84 20-78 20-62C20-44 28-26 26-4Z"
    brim = "M-48 10L-52-16-36-8-27-24-13-11 0-28 13-11 27-24 36-8 52-16 48 10Q0-2-48 10Z"
    art = (
        cloth(middle, BRASS, flat("M8-96C-6-70 4-30 2 0H60V-96Z", BRONZE)),
        cloth(horn, RED, flat("M20 0C24-40 50-66 88-36V0Z", WINE)),
        f'<g transform="scale(-1 1)">{cloth(horn, BLUE, flat("M20 0C24-40 50-66 88-36V0Z", NAVY))}</g>',
        shape(brim, PAPER),
        pip(deck.Suit.DIAMONDS, 0, -8, 17),
        both(pip(deck.Suit.DIAMONDS, 28, -5, 14, NAVY, 8), _bell(86, -22)),
        _bell(45, -73),
    )
    size = width / 200
    return sprite(PALETTE, width, round(112 * size), at(0, 0, outlined(at(100, 99, *art)), size=size), shadow=True)


@cache
def arrow() -> Sprite:
    return sprite(PALETTE, 64, 48, line("M6 24H56M38 6L57 24 38 42", PAPER, 8))
