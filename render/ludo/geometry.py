"""Where the track lies on the cross. Positions are in cells from the board's centre, and red's yard is top left."""

from engine.ludo.track import HOME, LAST_ON_RING, RING, STARTS, YARD, Colour
from render.canvas import Point
from render.theme import WIDTH

CELL = 64

_QUARTER = [*((x, -1) for x in range(-6, -1)), *((-1, y) for y in range(-2, -8, -1)), (0, -7), (1, -7)]


def turned(point: Point, quarters: int) -> Point:
    x, y = point
    for _ in range(quarters):
        x, y = -y, x
    return x, y


def pixel(point: Point) -> Point:
    return WIDTH / 2 + point[0] * CELL, WIDTH / 2 + point[1] * CELL


def ring_centre(cell: int) -> Point:
    quarter, index = divmod(cell % RING, len(_QUARTER))
    return pixel(turned(_QUARTER[index], quarter))


def yard_centre(colour: Colour) -> Point:
    return pixel(turned((-4.5, -4.5), colour))


def court_centre(colour: Colour) -> Point:
    """The middle of the yard below its name, where the die lies."""
    x, y = yard_centre(colour)
    return x, y + 30


def centre(colour: Colour, step: int, number: int = 0) -> Point:
    """In the yard and at home, each coin has a place of its own."""
    if step == YARD:
        x, y = court_centre(colour)
        return x + (-102, 102)[number % 2], y + (-76, 76)[number // 2]
    if step == HOME:
        return pixel(turned(((-1.17, -0.68), (-1.17, 0), (-1.17, 0.68), (-0.55, 0))[number], colour))
    return ring_centre(STARTS[colour] + step) if step <= LAST_ON_RING else pixel(turned((step - HOME - 1, 0), colour))
