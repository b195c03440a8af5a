"""The German board: round cells on a cross of eleven by eleven. Red's yard is top left."""

from functools import cache

from engine.ludo.german.track import GOAL, RING, STARTS
from engine.ludo.track import YARD, Colour
from render import theme
from render.canvas import Point, Sketch, Sprite
from render.ludo.art import GRID, PAINT, PALETTE, SAND, TINT, arrow
from render.ludo.geometry import turned
from render.theme import INK, PAPER, WIDTH, WOOD

CELL = 86
RADIUS = 37
YARD_SIZE = 326

_QUARTER = [*((x, -1) for x in range(-5, 0)), *((-1, y) for y in range(-2, -6, -1)), (0, -5)]


def _pixel(point: Point, colour: int) -> Point:
    x, y = turned(point, colour)
    return WIDTH / 2 + x * CELL, WIDTH / 2 + y * CELL


def yard_centre(colour: Colour) -> Point:
    return _pixel((-3.53, -3.53), colour)


def court_centre(colour: Colour) -> Point:
    x, y = yard_centre(colour)
    return x, y + 30


def centre(colour: Colour, step: int, number: int = 0) -> Point:
    if step == YARD:
        x, y = court_centre(colour)
        return x + (-98, 98)[number % 2], y + (-62, 62)[number // 2]
    if step in GOAL:
        return _pixel((step - GOAL.stop, 0), colour)
    quarter, index = divmod((STARTS[colour] + step) % RING, len(_QUARTER))
    return _pixel(_QUARTER[index], quarter)


def _cell(sketch: Sketch, at: Point, fill: theme.Colour, outline: theme.Colour = INK) -> None:
    """No cell has a full colour, or it would pass for a coin."""
    sketch.disc((at[0], at[1] + 4), RADIUS, GRID)
    sketch.disc(at, RADIUS, fill, outline, 3)


@cache
def background() -> Sprite:
    sketch = Sketch(WIDTH, WIDTH)
    sketch.box((0, 0, WIDTH, WIDTH), 0, WOOD)
    sketch.box((12, 12, WIDTH - 12, WIDTH - 12), 22, SAND, INK, 4)
    sketch.line([centre(Colour.RED, step % RING) for step in range(RING + 1)], INK, 6)
    for colour in Colour:
        sketch.line([centre(colour, RING - 1), centre(colour, GOAL[-1])], PAINT[colour], 22)
    for colour in Colour:
        for step in range(1, RING // 4):
            _cell(sketch, centre(colour, step), PAPER)
        for step in GOAL:
            _cell(sketch, centre(colour, step), TINT[colour], PAINT[colour])
        _cell(sketch, centre(colour, 0), TINT[colour])
    for colour in Colour:
        arrow(sketch, centre(colour, 0), centre(colour, 1), INK, 1.2)
        arrow(sketch, centre(colour, RING - 1), centre(colour, RING), PAINT[colour], 1.1)
        arrow(sketch, centre(colour, 6), centre(colour, 7), GRID)
        sketch.polygon([_pixel(corner, colour) for corner in ((0, 0), (-0.42, 0), (-0.14, -0.14))], PAINT[colour])
        sketch.polygon([_pixel(corner, colour) for corner in ((0, 0), (-0.42, 0), (-0.14, 0.14))], TINT[colour])
    return sketch.sprite(PALETTE, WOOD)


@cache
def yard(colour: Colour, coins: int, lit: bool) -> Sprite:
    """Only the yard of the player to act has its full colour. An unused one has no places for coins."""
    sketch, paint = Sketch(YARD_SIZE, YARD_SIZE), PAINT[colour]
    left, top = (middle - YARD_SIZE / 2 for middle in yard_centre(colour))
    sketch.box((0, 0, YARD_SIZE, YARD_SIZE), 34, paint if lit else TINT[colour], INK if lit else paint, 4)
    if coins:
        y = court_centre(colour)[1] - top
        sketch.box((14, y - 116, YARD_SIZE - 14, y + 118), 24, PAPER, INK if lit else paint, 3)
    for number in range(coins):
        x, y = centre(colour, YARD, number)
        sketch.disc((x - left, y - top), 42, TINT[colour])
    return sketch.sprite(PALETTE, SAND)
