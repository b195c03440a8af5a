"""Durak's sprites: cards, name plates, emblems and the table itself."""

from functools import cache, lru_cache

from engine.durak.cards import Card, Suit
from render.canvas import Palette, Sketch, Sprite, mix, rounded
from render.playing_cards import card_height, draw_face
from render.theme import FELT, GOLD, INK, MIST, NIGHT, PAPER, RED, SHADE, WIDTH, WOOD, Colour

BACK: Colour = (44, 66, 122)
CREAM: Colour = (255, 238, 188)
DULL: Colour = (172, 186, 176)
DULL_RED = mix(RED, DULL, 0.12)
SKY: Colour = (84, 172, 238)
ORANGE: Colour = (244, 132, 30)

PALETTE = Palette(
    {
        FELT: (PAPER, MIST, GOLD, NIGHT, WOOD, RED),
        NIGHT: (PAPER, MIST, GOLD, WOOD, RED),
        SHADE: (MIST, PAPER, FELT),
        PAPER: (INK, RED, GOLD, BACK),
        CREAM: (INK, RED, GOLD),
        DULL: (INK, DULL_RED),
        GOLD: (INK, RED, BACK),
        BACK: (NIGHT,),
        INK: (SKY, ORANGE),
    }
)

HALO = 7
"""The margin round a card's sprite, in which its highlight lies."""


def suit_colour(suit: Suit) -> Colour:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else INK


def _blank_card(width: int, fill: Colour, lit: bool = False) -> Sketch:
    height, radius = card_height(width), width * 0.09
    sketch = Sketch(width + 2 * HALO, height + 2 * HALO)
    if lit:
        sketch.box((0, 0, width + 2 * HALO, height + 2 * HALO), radius + HALO, GOLD)
    sketch.box((HALO, HALO, HALO + width, HALO + height), radius, fill, NIGHT, 2)
    return sketch


@lru_cache(maxsize=1024)
def card_face(card: Card, letter: str, width: int, trump: bool, lit: bool = False, dull: bool = False) -> Sprite:
    colour = suit_colour(card.suit)
    if dull and colour == RED:
        colour = DULL_RED
    sketch = _blank_card(width, DULL if dull else CREAM if trump else PAPER, lit)
    star = INK if dull else mix(GOLD, INK, 1 / 6)
    draw_face(sketch, (HALO, HALO), width, card.face, letter, card.suit.symbol, colour, star if trump else None)
    return sketch.sprite(PALETTE, FELT)


@cache
def card_back(width: int, on: Colour = FELT) -> Sprite:
    """The middle is left plain for a count."""
    height, edge = card_height(width), width * 0.06 + 2
    sketch = _blank_card(width, PAPER)
    sketch.box((HALO + edge, HALO + edge, HALO + width - edge, HALO + height - edge), width * 0.05, BACK)
    if width > 80:
        for column in range(5):
            for share in (0.14, 0.86):
                x, y, size = HALO + width * (0.2 + 0.15 * column), HALO + height * share, width * 0.055
                sketch.polygon([(x - size, y), (x, y - 1.5 * size), (x + size, y), (x, y + 1.5 * size)], GOLD)
    return sketch.sprite(PALETTE, on)


@cache
def card_space(width: int) -> Sprite:
    sketch = Sketch(width + 2 * HALO, card_height(width) + 2 * HALO)
    sketch.box((HALO, HALO, HALO + width, HALO + card_height(width)), width * 0.09, SHADE)
    return sketch.sprite(PALETTE, FELT)


@cache
def trump_token(suit: Suit) -> Sprite:
    sketch = Sketch(116, 116)
    sketch.disc((58, 58), 56, CREAM, GOLD, 6)
    sketch.text((58, 56), suit.symbol, 88, suit_colour(suit))
    return sketch.sprite(PALETTE, FELT)


def plate(width: int, height: int, fill: Colour) -> Sprite:
    return rounded(PALETTE, (width, height), 22, fill, FELT)


@cache
def emblem(name: str, colour: Colour, on: Colour) -> Sprite:
    sketch = Sketch(36, 36)
    if name == "sword":
        sketch.polygon([(34, 2), (32, 12), (15, 27), (9, 21), (24, 4)], colour)
        sketch.line([(6, 18), (18, 30)], colour, 4)
        sketch.line([(12, 24), (4, 32)], colour, 5)
    elif name == "shield":
        outline = [(18, 1), (33, 6), (32, 19), (27, 28), (18, 35), (9, 28), (4, 19), (3, 6)]
        sketch.polygon(outline, colour)
    else:
        sketch.text((18, 18), name, 36, colour)
    return sketch.sprite(PALETTE, on)


@cache
def team_sign(team: int, on: Colour) -> Sprite:
    """A blue diamond or an orange disc, as in the text."""
    sketch = Sketch(40, 40)
    if team:
        sketch.disc((20, 20), 17, ORANGE, INK, 2.5)
    else:
        for reach, fill in ((20, INK), (16.5, SKY)):
            sketch.polygon([(20, 20 - reach), (20 + reach, 20), (20, 20 + reach), (20 - reach, 20)], fill)
    return sketch.sprite(PALETTE, on)


@cache
def fools_cap() -> Sprite:
    sketch = Sketch(200, 140)
    sketch.polygon([(56, 120), (48, 78), (34, 66), (18, 72), (28, 48), (56, 44), (96, 80), (100, 120)], RED)
    sketch.polygon([(144, 120), (152, 78), (166, 66), (182, 72), (172, 48), (144, 44), (104, 80), (100, 120)], RED)
    sketch.polygon([(74, 120), (80, 56), (100, 16), (120, 56), (126, 120)], PAPER)
    sketch.box((48, 112, 152, 136), 10, GOLD)
    for bell in ((16, 80), (100, 14), (184, 80)):
        sketch.disc(bell, 12, GOLD)
    return sketch.sprite(PALETTE, FELT)


@cache
def pointer() -> Sprite:
    sketch = Sketch(36, 22)
    sketch.polygon([(1, 21), (18, 1), (35, 21)], GOLD)
    return sketch.sprite(PALETTE, FELT)


@cache
def background(height: int, rail: int | None) -> Sprite:
    """Felt in a wooden rim, with a rail above the hand if there is one."""
    sketch = Sketch(WIDTH, height)
    sketch.box((0, 0, WIDTH, height), 0, WOOD)
    sketch.box((9, 9, WIDTH - 9, height - 9), 26, FELT, NIGHT, 3)
    if rail:
        sketch.box((9, rail - 3, WIDTH - 9, rail + 11), 0, NIGHT)
        sketch.box((0, rail, WIDTH, rail + 8), 0, WOOD)
    return sketch.sprite(PALETTE, WOOD)
