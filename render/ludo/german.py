"""The German board: round cells on a cross of eleven by eleven."""

from functools import cache

from engine.ludo.german.track import GOAL, RING, STARTS
from engine.ludo.track import YARD, Colour
from render.canvas import Point, Sprite, sprite
from render.ludo import yard
from render.ludo.colours import INKS, LINE, PALETTE, STRAW
from render.ludo.motifs import arrow, chevron, disc, emblem, line, polygon, turned
from render.theme import PAPER, WIDTH

CELL = 87
RADIUS = 35
MIDDLE = (WIDTH / 2, WIDTH / 2)

_QUARTER = [*((x, -1) for x in range(-5, 0)), *((-1, y) for y in range(-2, -6, -1)), (0, -5)]


def _pixel(point: Point, colour: int) -> Point:
    x, y = turned(point, colour)
    return WIDTH / 2 + x * CELL, WIDTH / 2 + y * CELL


def centre(colour: Colour, step: int, number: int = 0) -> Point:
    if step == YARD:
        return yard.socket(colour, number)
    if step in GOAL:
        return _pixel((step - GOAL.stop, 0), colour)
    quarter, index = divmod((STARTS[colour] + step) % RING, len(_QUARTER))
    return _pixel(_QUARTER[index], quarter)


def _goal(colour: Colour) -> str:
    inks = INKS[colour]
    ends = [centre(colour, GOAL[0]), centre(colour, GOAL[-1])]
    parts = [line([centre(colour, RING - 1), ends[0]], inks.full, 14), line(ends, inks.full, 86)]
    parts.append(line(ends, inks.soft, 78))
    for step in GOAL:
        parts += [disc(centre(colour, step), RADIUS - 2, PAPER), emblem(colour, centre(colour, step), 18, inks.pale)]
    for side, ink in ((-1, inks.full), (1, inks.deep)):
        parts.append(polygon([_pixel(corner, colour) for corner in ((0, 0), (-0.44, 0), (-0.13, side * 0.13))], ink))
    return "".join(parts)


def _quarter(colour: Colour) -> str:
    """No cell has a full colour, or it would pass for a coin."""
    inks = INKS[colour]
    start = centre(colour, 0)
    parts = [disc(start, RADIUS + 1, inks.pale, inks.full, 6), arrow(start, centre(colour, 1), inks.deep)]
    for step in range(1, RING // 4):
        at = centre(colour, step)
        parts.append(disc(at, RADIUS, PAPER, PALETTE.ground, 4))
    return "".join(parts)


def _signposts(colour: Colour) -> str:
    turning = arrow(centre(colour, RING - 1), centre(colour, RING), INKS[colour].full)
    return turning + chevron(centre(colour, 6), centre(colour, 7), LINE)


@cache
def background() -> Sprite:
    ring = [centre(Colour.RED, step % RING) for step in range(RING + 1)]
    art = yard.sheet(STRAW) + line(ring, PALETTE.ground, 8)
    art += "".join(part(colour) for part in (_goal, _quarter, _signposts) for colour in Colour)
    return Sprite(sprite(PALETTE, WIDTH, WIDTH, art).image)
