"""What is drawn over a board: the trails of moves made, and the ways of those that are open."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import dist

from engine.ludo.state import Board, Hop
from engine.ludo.track import YARD, Colour
from render import svg, theme
from render.canvas import Canvas, Point, Sprite, sprite
from render.ludo import pieces
from render.ludo.colours import INKS, LINE, PALETTE
from render.ludo.motifs import disc, line, panel, pointing, polygon, spikes
from render.ludo.places import LANDING, place_of, way
from render.svg import Face
from render.theme import GOLD, INK, PAPER, SMALL, VALUE

BEADS_APART = 27


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


@lru_cache(maxsize=48)
def _bead(colour: Colour, radius: int) -> Sprite:
    middle = radius + 4
    art = disc((middle, middle), radius + 2.5, PAPER) + disc((middle, middle), radius, INKS[colour].deep)
    return sprite(PALETTE, 2 * middle, 2 * middle, art + disc((middle, middle), radius - 2.2, INKS[colour].full), PAPER)


@lru_cache(maxsize=4)
def _footprint(colour: Colour) -> Sprite:
    rings = ((PAPER, 3), (INKS[colour].deep, 0), (INKS[colour].full, -1.5))
    art = "".join(pieces.outline(colour, (28, 28), 19, ink, grown) for ink, grown in rings)
    return sprite(PALETTE, 56, 56, art + pieces.outline(colour, (28, 28), 11, PAPER), PAPER)


@lru_cache(maxsize=8)
def burst(colour: Colour, radius: int = 60) -> Sprite:
    middle = (radius + 3, radius + 3)
    art = polygon(spikes(middle, radius, 11, 0.66), INKS[colour].full, INK, 3)
    art += polygon(spikes(middle, radius * 0.76, 11, 0.68), PAPER)
    return sprite(PALETTE, 2 * radius + 6, 2 * radius + 6, art, LINE)


def _beads(canvas: Canvas, colour: Colour, corners: Sequence[Point], radii: Sequence[int]) -> None:
    """A dotted line whose dots go through `radii` from its start to its end."""
    spots = []
    for start, end in pairwise(corners):
        steps = max(1, round(dist(start, end) / BEADS_APART))
        spots += [_between(start, end, step / steps) for step in range(steps)]
    for index, spot in enumerate(spots):
        canvas.centre(_bead(colour, radii[index * len(radii) // len(spots)]), *spot)


def trail(canvas: Canvas, board: Board, hop: Hop, faint: bool) -> None:
    """From a footprint to the coin. A captured coin has burst on its cell, and flown to its yard.

    A `faint` trail has no burst, which would pass for a capture that is open.
    """
    colour = board.colours[hop.coin.seat]
    corners = way(board, hop)
    if hop.victim and not faint:
        loser = board.colours[hop.victim.seat]
        socket = place_of(board, hop.victim, YARD)
        _beads(canvas, loser, [corners[-1], socket], [5])
        canvas.centre(burst(loser), *corners[-1])
    _beads(canvas, colour, corners, [7] if faint else [7, 9, 11])
    canvas.centre(_footprint(colour), *corners[0])


@lru_cache(maxsize=192)
def _stroke(across: int, down: int, ink: theme.Colour, width: int) -> Sprite:
    size = abs(across) + width + 2, abs(down) + width + 2
    ends = [((size[0] + side * across) / 2, (size[1] + side * down) / 2) for side in (-1, 1)]
    return sprite(PALETTE, *size, line(ends, ink, width), GOLD if ink == GOLD else LINE)


@lru_cache(maxsize=64)
def _head(across: int, down: int, ink: theme.Colour, rim: theme.Colour) -> Sprite:
    art = polygon([(-12, -19), (12, 0), (-12, 19)], ink, rim, 4)
    return sprite(PALETTE, 56, 56, pointing(art, (28, 28), (28 + across, 28 + down)), LINE)


def _span(start: Point, end: Point) -> tuple[int, int]:
    return round(end[0] - start[0]), round(end[1] - start[1])


def route(canvas: Canvas, corners: Sequence[Point], colour: Colour | None = None) -> None:
    """A gold arrow that stops short of its last corner. Yellow's is black, as gold is lost on its coins and cells."""
    core, rim = (INK, PAPER) if colour is Colour.YELLOW else (GOLD, INK)
    for ink, width in ((rim, 18), (core, 10)):
        for start, end in pairwise(corners):
            canvas.centre(_stroke(*_span(start, end), ink, width), *_between(start, end, 0.5))
    before, last = corners[-2:]
    canvas.centre(_head(*_span(before, last), core, rim), *_between(last, before, (LANDING + 11) / dist(before, last)))


@lru_cache(maxsize=4)
def _landing(number: int) -> Sprite:
    middle = (LANDING + 2, LANDING + 2)
    art = disc(middle, LANDING, INK) + disc(middle, LANDING - 4.5, None, GOLD, 3)
    art += svg.text(middle, pieces.LETTERS[number], VALUE, PAPER, Face.DISPLAY)
    return sprite(PALETTE, 2 * LANDING + 4, 2 * LANDING + 4, art, LINE)


@lru_cache(maxsize=8)
def _needle(across: int, down: int) -> Sprite:
    art = polygon([(-17, -22), (19, 0), (-17, 22)], INK, PAPER, 2)
    return sprite(PALETTE, 64, 64, pointing(art, (32, 32), (32 + across, 32 + down)), LINE)


def landing(canvas: Canvas, number: int, at: Point, target: Point) -> None:
    if at != target:
        canvas.centre(_needle(*_span(at, target)), *_between(at, target, 0.52))
    canvas.centre(_landing(number), *at)


@cache
def safe() -> Sprite:
    art = polygon(spikes((22, 22), 16), PAPER, INK, 7) + polygon(spikes((22, 22), 16), PAPER, PAPER, 1)
    return sprite(PALETTE, 44, 44, art, LINE)


@lru_cache(maxsize=3)
def count(coins: int) -> Sprite:
    """For a pile whose top coin shows its letter."""
    art = panel((27, 20), (50, 36), 16, PAPER, INK, 3) + svg.text((27, 20), f"×{coins}", SMALL, INK)
    return sprite(PALETTE, 54, 40, art, LINE)


def tour(canvas: Canvas, corners: Sequence[Point]) -> None:
    """A long way, with an arrowhead every few cells."""
    route(canvas, corners)
    for start, end in list(pairwise(corners))[2:-3:4]:
        canvas.centre(_head(*_span(start, end), GOLD, INK), *_between(start, end, 0.5))


def pointer(canvas: Canvas, start: Point, end: Point) -> None:
    """From a label to what it names."""
    for ink, width in ((PAPER, 14), (INK, 8)):
        canvas.centre(_stroke(*_span(start, end), ink, width), *_between(start, end, 0.5))
    canvas.centre(_stroke(0, 0, INK, 20), *end)
