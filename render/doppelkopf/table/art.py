"""The table's colours and sprites."""

from dataclasses import replace
from functools import cache, lru_cache
from random import Random

import numpy as np

from engine.doppelkopf.play.cards import SYMBOLS, TRUMP_SUITS, Card, Reservation
from render import deck, seats, svg
from render.canvas import Sprite, ground, sprite, tone
from render.deck import cards
from render.deck.inks import BACKDROPS, BLUE, BLUSH, BRASS, BRONZE, EDGE, NAVY, PALE_BACKDROPS, ROSE, WINE
from render.deck.pen import at, both, disc, dot, flat, line, outlined, shape
from render.deck.suits import PATHS, pip
from render.lettering import face_for
from render.palette import MOST_COLOURS, PLAIN_TONE, ArtPalette, mix
from render.svg import Face, paint
from render.theme import GOLD, INK, PAPER, RED, WIDTH, Colour

FELT: Colour = (24, 106, 80)
OAK: Colour = (84, 52, 32)
GRAIN: Colour = (72, 43, 26)
RACK: Colour = (52, 31, 20)
BEVEL: Colour = (132, 88, 52)


def _dull(colour: Colour) -> Colour:
    """Lighter than a shadow, so that a red rank still reads on a phone."""
    return mix(colour, RACK, 0.23)


PALETTE = ArtPalette(
    FELT,
    (*deck.INKS, *seats.colours(5), OAK, GRAIN, RACK, BEVEL, *map(_dull, (PAPER, RED, *BACKDROPS, *PALE_BACKDROPS))),
    {**deck.EDGES, **dict.fromkeys((OAK, RACK, WINE, RED, NAVY), (PAPER,))},
    lit=(RED, *BACKDROPS, *PALE_BACKDROPS),
)

RAIL = 56
FELT_FOOT = 584
CARD = 170
CARD_HEIGHT = deck.height_of(CARD)
SPACES = ((322, 328), (322, 74), (508, 74), (508, 328))
"""The upper left corner of each place's card."""
HALO = 7
MINIATURE = (68, 102)


def _rosette(paint_: str) -> str:
    """The four suits round a point, as on a card's back."""
    pips = (
        at(0, 0, at(0, -27, f'<path d="{path}"/>', size=0.32), turn=90 * step)
        for step, path in enumerate(PATHS.values())
    )
    return f'<g fill="{paint_}">{"".join(pips)}</g>'


@cache
def felt(height: int, has_spaces: bool) -> Sprite:
    """With a space printed for each player's card, or else a medallion. A gradient would double the file."""
    style = f'width="{CARD - 4}" height="{CARD_HEIGHT - 4}" rx="13" fill="{tone(27)}" stroke="{tone(36)}"'
    space = f'<rect x="2" y="2" {style} stroke-width="3"/>' + at(CARD / 2, CARD_HEIGHT / 2, _rosette(tone(32)))
    rings = (
        f'<circle r="176" fill="{tone(28)}" stroke="{tone(35)}" stroke-width="3"/>'
        f'<circle r="164" fill="none" stroke="{tone(33)}" stroke-width="3" stroke-dasharray="9 9"/>'
    )
    printed = [at(x, y, space) for x, y in SPACES] if has_spaces else [at(WIDTH / 2, (RAIL + FELT_FOOT) / 2, rings)]
    under_the_rail = (
        f'<rect y="{RAIL + 2 * step}" width="{WIDTH}" height="2" fill="{tone(PLAIN_TONE - 12 + 2 * step)}"/>'
        for step in range(6)
    )
    return ground(PALETTE, WIDTH, height, "".join([*under_the_rail, *printed]))


@cache
def rail(height: int, bevel_at: int) -> Sprite:
    """The table's oak edge."""
    rng = Random(height)
    grain = (
        f'<rect x="{rng.randrange(-100, WIDTH)}" y="{y}" width="{rng.randrange(120, 420)}" height="2" '
        f'fill="{paint(GRAIN)}"/>'
        for y in range(3, height, 3)
    )
    wood = f'<rect width="{WIDTH}" height="{height}" fill="{paint(OAK)}"/>'
    bevel = f'<rect y="{bevel_at}" width="{WIDTH}" height="4" fill="{paint(BEVEL)}"/>'
    return Sprite(sprite(PALETTE, WIDTH, height, "".join([wood, *grain, bevel])).image)


@lru_cache(maxsize=128)
def face(card: Card, letter: str, width: int = CARD) -> Sprite:
    return deck.face(PALETTE, card.face, deck.Suit(card.symbol), letter, width)


@cache
def _dulled() -> list[int]:
    """For each place in the palette, that of the same colour on a card that may not be played."""
    colours = np.array(PALETTE.colours)
    dull = np.array([_dull(colour) for colour in PALETTE.colours])
    nearest = ((dull[:, None] - colours) ** 2).sum(axis=2).argmin(axis=1)
    return [*map(int, nearest), *[0] * (MOST_COLOURS - len(nearest))]


@lru_cache(maxsize=256)
def held(card: Card, letter: str, is_covered: bool, is_dull: bool = False) -> Sprite:
    """It has no soft shadow, which only the felt can take."""
    if is_dull:
        bright = held(card, letter, is_covered)
        return replace(bright, image=bright.image.point(_dulled()))
    if is_covered:
        return replace(deck.fanned(PALETTE, card.face, deck.Suit(card.symbol), letter), shadow=None)
    return replace(face(card, letter, deck.SMALLEST), shadow=None)


@lru_cache(maxsize=64)
def miniature(card: Card, letter: str) -> Sprite:
    """Only its index."""
    width, height = MINIATURE
    paper = f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="9" fill="{paint(PAPER)}"/>'
    index = at(width / 2 - cards.INDEX_X * 0.75, 0, cards.index(letter, deck.Suit(card.symbol)), size=0.75)
    return sprite(PALETTE, width, height, paper + index)


@cache
def halo(width: int, height: int, reach: int = HALO) -> Sprite:
    """Lies under a card of that size."""
    size = f'width="{width + 2 * reach}" height="{height + 2 * reach}"'
    return sprite(
        PALETTE, width + 2 * reach, height + 2 * reach, f'<rect {size} rx="{reach + 11}" fill="{paint(GOLD)}"/>'
    )


def overlap() -> Sprite:
    return deck.overlap(PALETTE, deck.SMALLEST, 14)


@cache
def hidden_hand() -> Sprite:
    """A small fan, face down."""
    back = (
        f'<rect x="-34" y="-150" width="68" height="96" rx="8" fill="{paint(PAPER)}" stroke="{paint(EDGE)}"/>'
        f'<rect x="-29" y="-145" width="58" height="86" rx="5" fill="{paint(WINE)}"/>'
        + line("M-23-139H23V-65H-23Z", BRASS, 1.6)
        + at(0, -102, _rosette(paint(PAPER)), size=0.42)
    )
    return sprite(
        PALETTE, 170, 124, "".join(at(85, 156, back, turn=turn) for turn in (-19, -9.5, 0, 9.5, 19)), shadow=True
    )


@lru_cache(maxsize=64)
def pill(width: int, height: int, fill: Colour, on: Colour = FELT) -> Sprite:
    box = f'x="1.5" y="1.5" width="{width - 3}" height="{height - 3}" rx="14"'
    return sprite(
        PALETTE, width, height, f'<rect {box} fill="{paint(fill)}" stroke="{paint(PAPER)}" stroke-width="3"/>', on
    )


TAIL = 12


@lru_cache(maxsize=64)
def bubble(width: int, height: int, fill: Colour, points_up: bool) -> Sprite:
    """For what a player has said. It is `TAIL` higher at both ends, so that it can be centred."""
    body = f'<rect y="{TAIL}" width="{width}" height="{height}" rx="20" fill="{paint(fill)}"/>'
    tip, root = (0, TAIL + 1) if points_up else (height + 2 * TAIL, height + TAIL - 1)
    tail = flat(f"M{width / 2 - 13} {root}L{width / 2} {tip}L{width / 2 + 13} {root}Z", fill)
    return sprite(PALETTE, width, height + 2 * TAIL, body + tail, shadow=True)


@cache
def mark(seat_mark: seats.Mark) -> Sprite:
    """Too small for an initial."""
    return sprite(PALETTE, 40, 40, seats.shape(seat_mark, (20, 20), 19))


@cache
def pig() -> Sprite:
    snout = f'<ellipse cy="8" rx="13" ry="10" fill="{paint(ROSE)}"/>'
    features = both(dot(5, 8, 2.6, WINE), dot(12, -7, 3.2, INK))
    art = outlined(both(shape("M7-22L27-30 26-7Z", ROSE)), disc(0, 0, 26, BLUSH), snout, features)
    return sprite(PALETTE, 64, 64, at(32, 34, art), INK)


@cache
def newcomer() -> Sprite:
    """For a card that has come through an Armut."""
    art = dot(0, 0, 26, PAPER), dot(0, 0, 23, BLUE), line("M-12 0H12M0-12V12", PAPER, 7)
    return sprite(PALETTE, 54, 54, at(27, 27, *art), PAPER)


@cache
def tick() -> Sprite:
    """For a card that is picked. In a fan, its neighbour hides most of the halo."""
    art = dot(0, 0, 29, INK), dot(0, 0, 26, GOLD), line("M-12 1L-4 10 12-10", INK, 7)
    return sprite(PALETTE, 60, 60, at(30, 30, *art), PAPER)


@lru_cache(maxsize=64)
def lip(width: int, height: int, fill: Colour) -> Sprite:
    """The front of the rack in which a hand stands."""
    box = f'x="1.5" y="1.5" width="{width - 3}" height="{height + 14}" rx="10"'
    edge = BRASS if fill == WINE else BEVEL
    return sprite(
        PALETTE, width, height, f'<rect {box} fill="{paint(fill)}" stroke="{paint(edge)}" stroke-width="3"/>', OAK
    )


@cache
def beckoning() -> Sprite:
    """Round the space for the card that is awaited."""
    box = f'x="3" y="3" width="{CARD - 6}" height="{CARD_HEIGHT - 6}" rx="13"'
    dashes = 'stroke-width="5" stroke-dasharray="14 12" stroke-linecap="round"'
    return sprite(PALETTE, CARD, CARD_HEIGHT, f'<rect {box} fill="none" stroke="{paint(GOLD)}" {dashes}/>')


EMBLEM = 68


@lru_cache(maxsize=32)
def emblem(game: Reservation, letter: str) -> Sprite:
    """A medal for the game: its trump suit, the `letter` of the rank that rules it, two rings, or a swap."""
    if game is Reservation.HOCHZEIT:
        art = both(line("M-4 3a13 13 0 1 0 0-.1", BRONZE, 5)) + flat("M9-22L15-16 9-10 3-16Z", BLUE)
    elif game is Reservation.ARMUT:
        arrow = "M-18-10H17M8-18L17-10 8-2"
        art = line(arrow, WINE, 5) + at(0, 0, line(arrow, NAVY, 5), turn=180)
    elif letter:
        art = svg.text((0, -2 * (letter in "JQ")), letter, 44, INK, face_for(letter, Face.DISPLAY))
    else:
        art = pip(deck.Suit(SYMBOLS[TRUMP_SUITS.get(game, "D")]), 0, 0, 42)
    medal = dot(0, 0, EMBLEM / 2 - 1, BRONZE), dot(0, 0, EMBLEM / 2 - 4, PAPER)
    return sprite(PALETTE, EMBLEM, EMBLEM, at(EMBLEM / 2, EMBLEM / 2, *medal, art), shadow=True)
