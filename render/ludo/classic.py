"""The classic board: a cross of fifteen by fifteen. Positions are in cells from its centre."""

from functools import cache
from math import copysign

from engine.ludo.track import HOME, LAST_ON_RING, RING, SAFE, STARTS, YARD, Colour
from render import theme
from render.canvas import Point, Sprite, sprite
from render.ludo import yard
from render.ludo.colours import INKS, LINE, PALETTE, SAND, WALNUT
from render.ludo.motifs import arrow, chevron, disc, panel, polygon, star, turned
from render.ludo.pieces import outline
from render.svg import paint
from render.theme import PAPER, WIDTH

ALONG, ACROSS = 60, 80
"""A cell is wider than long, so that two coins can stand abreast."""
MIDDLE = (WIDTH / 2, WIDTH / 2)
HOMES = ((-91, -54), (-91, 0), (-91, 54), (-44, 0))

_QUARTER = [*((x, -1) for x in range(-6, -1)), *((-1, y) for y in range(-2, -8, -1)), (0, -7), (1, -7)]


def _pixel(point: Point) -> Point:
    x, y = (copysign(min(abs(part), 1.5) * (ACROSS - ALONG) + abs(part) * ALONG, part) for part in point)
    return WIDTH / 2 + x, WIDTH / 2 + y


def ring_centre(cell: int) -> Point:
    quarter, index = divmod(cell % RING, len(_QUARTER))
    return _pixel(turned(_QUARTER[index], quarter))


def centre(colour: Colour, step: int, number: int = 0) -> Point:
    """In the yard and at home, each coin has a place of its own."""
    if step == YARD:
        return yard.socket(colour, number)
    if step == HOME:
        x, y = turned(HOMES[number], colour)
        return WIDTH / 2 + x, WIDTH / 2 + y
    return ring_centre(STARTS[colour] + step) if step <= LAST_ON_RING else _pixel(turned((step - HOME - 1, 0), colour))


def is_upright(at: Point) -> bool:
    """Whether a cell lies in the upper or the lower arm."""
    return abs(at[1] - WIDTH / 2) > abs(at[0] - WIDTH / 2)


def _tile(at: Point, fill: theme.Colour, edge: theme.Colour) -> str:
    """With its lower edge showing."""
    width, height = (ACROSS - 4, ALONG - 4) if is_upright(at) else (ALONG - 4, ACROSS - 4)
    return panel(at, (width, height), 7, edge) + panel((at[0], at[1] - 2), (width, height - 4), 7, fill)


def _arm(colour: Colour) -> str:
    """A colour's quarter of the ring, its lane and its home."""
    inks = INKS[colour]
    parts = []
    for step in range(RING // 4):
        at = centre(colour, step)
        parts.append(
            _tile(
                at,
                inks.soft if step == 0 else SAND if step in SAFE else PAPER,
                inks.full if step == 0 else LINE if step in SAFE else SAND,
            )
        )
        if step in SAFE:
            parts.append(star(at, 25, PAPER, inks.deep if step == 0 else WALNUT))
    for step in range(LAST_ON_RING + 1, HOME):
        at = centre(colour, step)
        parts += [_tile(at, inks.soft, inks.full), chevron(at, MIDDLE, inks.pale)]
    corners = [_pixel(turned(place, colour)) for place in ((-1.46, -1.42), (-0.04, 0), (-1.46, 1.42))]
    parts.append(polygon(corners, inks.soft, inks.full))
    parts += [outline(colour, centre(colour, HOME, number), 15, inks.pale) for number in range(len(HOMES))]
    return "".join(parts)


def _signposts(colour: Colour) -> str:
    ways = (arrow(centre(colour, step), centre(colour, step + 1), INKS[colour].full) for step in (1, LAST_ON_RING))
    return "".join(ways) + chevron(centre(colour, 6), centre(colour, 7), SAND)


def _roof() -> str:
    house = '<path d="M0-17L18-1H13V14H4V3H-4V14H-13V-1H-18Z"'
    place = f'transform="translate({WIDTH / 2} {WIDTH / 2})" fill="{paint(WALNUT)}"/>'
    return f"{disc(MIDDLE, 26, PAPER, WALNUT, 4)}{house} {place}"


@cache
def background() -> Sprite:
    art = yard.sheet(WALNUT) + "".join([*map(_arm, Colour), *map(_signposts, Colour)]) + _roof()
    return Sprite(sprite(PALETTE, WIDTH, WIDTH, art).image)
