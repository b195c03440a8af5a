"""Ludo's sprites: the cross, coins and the die."""

from functools import cache
from math import cos, dist, pi, sin

from engine.ludo.track import HOME, LAST_ON_RING, RING, SAFE, STARTS, YARD, Colour
from render import theme
from render.canvas import Palette, Point, Sketch, Sprite, mix
from render.dice import draw_die
from render.ludo.geometry import CELL, centre, court_centre, pixel, ring_centre, turned, yard_centre
from render.theme import GOLD, INK, NIGHT, PAPER, WIDTH, WOOD

PAINT: dict[Colour, theme.Colour] = {
    Colour.RED: (204, 48, 52),
    Colour.GREEN: (26, 134, 80),
    Colour.YELLOW: (244, 190, 40),
    Colour.BLUE: (36, 102, 196),
}
TINT = {colour: mix(paint, PAPER, 0.58) for colour, paint in PAINT.items()}
LETTERING = {colour: INK if colour is Colour.YELLOW else PAPER for colour in Colour}
GRID: theme.Colour = (168, 160, 146)
GLOW: theme.Colour = (255, 232, 110)
SAND: theme.Colour = (238, 222, 178)

PALETTE = Palette(
    {
        PAPER: (INK, GRID, GOLD, *PAINT.values()),
        INK: (GOLD, GLOW, WOOD, *PAINT.values(), *TINT.values()),
        GLOW: tuple(PAINT.values()),
        GRID: (*TINT.values(), *PAINT.values()),
        WOOD: (NIGHT,),
        SAND: (INK, GRID),
    }
    | {PAINT[colour]: (TINT[colour],) for colour in Colour},
)

YARD_SIZE = 6 * CELL


def _star(at: Point, radius: float, points: int = 5, inner: float = 0.45) -> list[Point]:
    reaches = [(radius * (inner if corner % 2 else 1), pi * corner / points) for corner in range(2 * points)]
    return [(at[0] + reach * sin(angle), at[1] - reach * cos(angle)) for reach, angle in reaches]


def _cell(sketch: Sketch, at: Point, fill: theme.Colour) -> None:
    x, y = at
    sketch.box((x - CELL / 2 - 1, y - CELL / 2 - 1, x + CELL / 2 + 1, y + CELL / 2 + 1), 0, fill, GRID, 2)


def arrow(sketch: Sketch, at: Point, towards: Point, fill: theme.Colour, scale: float = 1) -> None:
    dx, dy = ((far - near) * scale / dist(at, towards) for near, far in zip(at, towards, strict=True))
    outline = [(-18, -4), (2, -4), (2, -13), (20, 0), (2, 13), (2, 4), (-18, 4)]
    sketch.polygon(
        [(at[0] + along * dx - across * dy, at[1] + along * dy + across * dx) for along, across in outline], fill
    )


@cache
def background() -> Sprite:
    sketch = Sketch(WIDTH, WIDTH)
    sketch.box((0, 0, WIDTH, WIDTH), 0, WOOD)
    sketch.box((16, 16, WIDTH - 16, WIDTH - 16), 6, INK)
    for cell in range(RING):
        _cell(sketch, ring_centre(cell), TINT[Colour(STARTS.index(cell))] if cell in STARTS else PAPER)
    for cell in SAFE:
        sketch.polygon(_star(ring_centre(cell), 25), PAINT[Colour(STARTS.index(cell))] if cell in STARTS else GRID)
    for colour in Colour:
        for step in range(LAST_ON_RING + 1, HOME):
            _cell(sketch, centre(colour, step), TINT[colour])
        sketch.polygon(
            [pixel(turned(corner, colour)) for corner in ((-1.5, -1.5), (0, 0), (-1.5, 1.5))],
            mix(PAINT[colour], TINT[colour], 2 / 3),
        )
        for step in (1, LAST_ON_RING):
            arrow(sketch, centre(colour, step), centre(colour, step + 1), PAINT[colour])
        arrow(sketch, centre(colour, 6), centre(colour, 7), GRID)
    return sketch.sprite(PALETTE, WOOD)


@cache
def yard(colour: Colour, coins: int, lit: bool) -> Sprite:
    """Only the yard of the player to act has its full colour. An unused one has no places for coins."""
    sketch, paint = Sketch(YARD_SIZE, YARD_SIZE), PAINT[colour]
    left, top = (middle - YARD_SIZE / 2 for middle in yard_centre(colour))
    sketch.box((0, 0, YARD_SIZE, YARD_SIZE), 0, paint if lit else TINT[colour])
    if lit:
        sketch.box((0, 0, YARD_SIZE, YARD_SIZE), 0, None, INK, 5)
    if coins:
        y = court_centre(colour)[1] - top
        sketch.box((28, y - 136, YARD_SIZE - 28, y + 136), 30, PAPER, INK if lit else paint, 4)
    for number in range(coins):
        x, y = centre(colour, YARD, number)
        sketch.disc((x - left, y - top), 44, TINT[colour])
    return Sprite(sketch.sprite(PALETTE, PAPER).image)


def _shape(sketch: Sketch, colour: Colour, middle: float, radius: float, fill: theme.Colour) -> None:
    if colour is Colour.RED:
        sketch.disc((middle, middle), radius, fill)
    elif colour is Colour.GREEN:
        side = radius * 0.9
        sketch.box((middle - side, middle - side, middle + side, middle + side), radius * 0.16, fill)
    elif colour is Colour.YELLOW:
        sketch.polygon(_star((middle, middle), radius * 1.17, 2, 1), fill)
    else:
        corners = ((0, -1.2), (1, -0.3), (0.8, 0.92), (-0.8, 0.92), (-1, -0.3))
        sketch.polygon([(middle + x * radius, middle + y * radius) for x, y in corners], fill)


@cache
def coin(colour: Colour, number: int | None, size: int, look: str = "plain") -> Sprite:
    """Each colour has its own shape. A coin is "plain", "lit" if it can move, or a "ghost" where it would land."""
    middle, radius = size // 2 + 16, size / 2
    sketch = Sketch(2 * middle, 2 * middle)
    if look == "lit":
        _shape(sketch, colour, middle, radius + 10, INK)
        _shape(sketch, colour, middle, radius + 8, GLOW)
    _shape(sketch, colour, middle, radius, INK)
    _shape(sketch, colour, middle, radius - 2.5, PAINT[colour])
    if look == "ghost":
        _shape(sketch, colour, middle, radius * 0.86 - 2, PAPER)
    if number is not None:
        sketch.text(
            (middle, middle),
            str(number + 1),
            size * (0.66 if size > 45 else 0.74),
            INK if look == "ghost" else LETTERING[colour],
        )
    return sketch.sprite(PALETTE, PAPER)


@cache
def footprint(colour: Colour, radius: int) -> Sprite:
    sketch = Sketch(2 * radius + 2, 2 * radius + 2)
    sketch.disc((radius + 1, radius + 1), radius, PAINT[colour], INK, 2)
    return sketch.sprite(PALETTE, PAPER)


@cache
def burst(colour: Colour, radius: int) -> Sprite:
    sketch = Sketch(2 * radius, 2 * radius)
    sketch.polygon(_star((radius, radius), radius, 10, 0.7), INK)
    sketch.polygon(_star((radius, radius), radius - 5, 10, 0.7), PAINT[colour])
    return sketch.sprite(PALETTE, PAPER)


@cache
def die(face: int, size: int) -> Sprite:
    return draw_die(face, size, INK, PAPER).sprite(PALETTE, PAPER)
