"""Arboretum's sprites. Each species has a colour, a shape and two letters."""

from functools import cache, lru_cache
from math import cos, pi, sin

from engine.arboretum.cards import Card, Species
from render.canvas import Canvas, Palette, Point, Sketch, Sprite, mix, rounded
from render.theme import FELT, GOLD, INK, MIST, NIGHT, PAPER, RED, SHADE, WIDTH, WOOD, Colour

PAINT: dict[Species, Colour] = {
    Species.BLUE_SPRUCE: (40, 104, 200),
    Species.CASSIA: (250, 218, 70),
    Species.CHERRY_BLOSSOM: (252, 176, 204),
    Species.DOGWOOD: (244, 244, 236),
    Species.JACARANDA: (130, 76, 186),
    Species.MAPLE: (246, 142, 44),
    Species.OAK: (128, 84, 48),
    Species.ROYAL_POINCIANA: (208, 44, 52),
    Species.TULIP_POPLAR: (160, 216, 90),
    Species.WILLOW: (110, 212, 216),
}
DARK = {Species.BLUE_SPRUCE, Species.JACARANDA, Species.OAK, Species.ROYAL_POINCIANA}
LETTERING = {species: PAPER if species in DARK else INK for species in Species}
FADED = {species: mix(paint, SHADE, 0.6) for species, paint in PAINT.items()}

PALETTE = Palette(
    {paint: (LETTERING[species], SHADE) for species, paint in PAINT.items()}
    | dict.fromkeys(FADED.values(), (MIST,))
    | {
        SHADE: (PAPER, MIST, GOLD, FELT, NIGHT),
        FELT: (PAPER, MIST, GOLD, WOOD),
        NIGHT: (PAPER, MIST, RED),
        GOLD: (INK, RED),
    },
    steps=5,
)


def _around(count: int, reach: float, at: Point = (0, 0)) -> list[Point]:
    return [
        (at[0] + reach * sin(2 * pi * index / count), at[1] - reach * cos(2 * pi * index / count))
        for index in range(count)
    ]


def _mirrored(*half: Point) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half))]


_TRUNK = _mirrored((0.11, 0), (0.14, 1))

# Outlines and discs, in a square from -1 to 1.
SHAPES: dict[Species, tuple[list[list[Point]], list[tuple[Point, float]]]] = {
    Species.BLUE_SPRUCE: (
        [_TRUNK, _mirrored((0, -1), (0.5, -0.3), (0.26, -0.3), (0.68, 0.2), (0.4, 0.2), (0.88, 0.72))],
        [],
    ),
    Species.CASSIA: (
        [],
        [
            ((x, y), 0.25)
            for x, y in ((-0.56, -0.68), (0, -0.68), (0.56, -0.68), (-0.3, -0.18), (0.3, -0.18), (0, 0.3), (0, 0.78))
        ],
    ),
    Species.CHERRY_BLOSSOM: ([], [*((at, 0.35) for at in _around(5, 0.63)), ((0, 0), 0.17)]),
    Species.DOGWOOD: (
        [
            [(x * 0.08, y * 0.08), (x * 0.9, y * 0.2), (x * 0.9, y * 0.9), (x * 0.2, y * 0.9)]
            for x in (-1, 1)
            for y in (-1, 1)
        ],
        [],
    ),
    Species.JACARANDA: ([_mirrored((0.2, -0.86), (0.44, -0.56), (0.54, 0.2), (0.94, 0.62))], [((0, 0.76), 0.22)]),
    Species.MAPLE: (
        [
            _mirrored(
                (0, -1),
                (0.22, -0.52),
                (0.46, -0.64),
                (0.38, -0.1),
                (0.98, -0.3),
                (0.76, 0.14),
                (0.9, 0.28),
                (0.4, 0.6),
                (0.07, 0.52),
                (0.07, 1),
            )
        ],
        [],
    ),
    Species.OAK: ([_TRUNK], [((0, -0.5), 0.48), ((-0.5, 0), 0.46), ((0.5, 0), 0.46), ((0, 0), 0.4)]),
    Species.ROYAL_POINCIANA: (
        [_TRUNK, _mirrored((0.3, -0.76), (0.76, -0.54), (1, -0.16)), _mirrored((0.52, -0.2), (0.1, 0.36))],
        [],
    ),
    Species.TULIP_POPLAR: (
        [_TRUNK, _mirrored((0, -0.96), (0.3, -0.44), (0.74, -0.9), (0.72, -0.04), (0.34, 0.44))],
        [],
    ),
    Species.WILLOW: (
        [
            _TRUNK,
            _mirrored(
                (0.3, -0.94),
                (0.74, -0.66),
                (0.96, -0.1),
                (0.96, 0.7),
                (0.74, 0.7),
                (0.66, -0.1),
                (0.54, -0.1),
                (0.52, 0.5),
                (0.32, 0.5),
                (0.28, 0),
            ),
        ],
        [],
    ),
}


def _emblem(sketch: Sketch, species: Species, at: Point, radius: float, fill: Colour) -> None:
    outlines, discs = SHAPES[species]
    for outline in outlines:
        sketch.polygon([(at[0] + x * radius, at[1] + y * radius) for x, y in outline], fill)
    for (x, y), size in discs:
        sketch.disc((at[0] + x * radius, at[1] + y * radius), size * radius, fill)


def _colours(species: Species, faded: bool) -> tuple[Colour, Colour]:
    return (FADED[species], MIST) if faded else (PAINT[species], LETTERING[species])


@lru_cache(maxsize=1024)
def _blank(species: Species, letters: str, width: int, height: int, faded: bool) -> Sprite:
    """An upright card has its value above shape and letters; any other has it to their left."""
    sketch, (paint, ink) = Sketch(width, height), _colours(species, faded)
    sketch.box((0, 0, width, height), min(width, height) * 0.14, paint)
    if height > width and width < 44:
        sketch.text((width / 2, height * 0.8), letters, width * 0.58, ink)
    elif height > width:
        _emblem(sketch, species, (width * 0.73, height * 0.3), width * 0.21, ink)
        sketch.text((width / 2, height * 0.78), letters, width * 0.42, ink)
    elif height < 44:
        sketch.text((width * 0.7, height / 2), letters, min(height * 0.55, width * 0.34), ink)
    else:
        _emblem(sketch, species, (width * 0.73, height * 0.3), height * 0.21, ink)
        sketch.text((width * 0.73, height * 0.76), letters, height * 0.3, ink)
    return sketch.sprite(PALETTE, SHADE)


def put_card(
    canvas: Canvas, card: Card, at: Point, size: tuple[int, int], *, lit: bool = False, faded: bool = False
) -> None:
    (x, y), (width, height), (paint, ink) = at, size, _colours(card.species, faded)
    if lit:
        canvas.centre(plate(width + 14, height + 14, GOLD), x, y)
        canvas.centre(plate(width + 4, height + 4, NIGHT, GOLD), x, y)
    canvas.centre(_blank(card.species, canvas.sign(card.species), width, height, faded), x, y)
    if height > width:
        spot, points = (
            ((x, y - height * 0.17), width) if width < 44 else ((x - width * 0.24, y - height * 0.2), width * 0.66)
        )
    else:
        spot, points = (x - width * 0.26, y), min(height * 0.9, width * 0.64)
    canvas.text(spot, str(card.value), round(points), ink, paint)


def plate(width: int, height: int, fill: Colour, on: Colour = SHADE) -> Sprite:
    return rounded(PALETTE, (width, height), min(18, min(width, height) * 0.16), fill, on)


@cache
def token(species: Species, letters: str) -> Sprite:
    sketch = Sketch(66, 84)
    sketch.box((0, 0, 66, 84), 10, PAINT[species])
    _emblem(sketch, species, (33, 25), 19, LETTERING[species])
    sketch.text((33, 65), letters, 30, LETTERING[species])
    return sketch.sprite(PALETTE, SHADE)


@cache
def background(height: int) -> Sprite:
    sketch = Sketch(WIDTH, height)
    sketch.box((0, 0, WIDTH, height), 0, WOOD)
    sketch.box((8, 8, WIDTH - 8, height - 8), 24, FELT)
    return sketch.sprite(PALETTE, WOOD)
