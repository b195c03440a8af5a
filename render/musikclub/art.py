"""Der Musikclub's sprites: a club at night."""

from functools import cache

from render.canvas import Palette, Sketch, Sprite, mix, rounded
from render.dice import draw_die
from render.theme import GOLD, INK, PAPER, WIDTH, Colour

DARK: Colour = (16, 12, 34)
FLOOR: Colour = (34, 26, 66)
SLEEVE: Colour = (58, 48, 104)
HAZE: Colour = (178, 168, 220)
VINYL: Colour = (6, 6, 12)

NEON: tuple[Colour, ...] = ((255, 96, 178), (64, 220, 240), (170, 236, 80), (255, 164, 60))
SIGNS = "●■▲◆"
"""A DJ's neon and sign go by their seat."""

PALETTE = Palette(
    {
        DARK: (PAPER, HAZE, GOLD, SLEEVE, *NEON),
        FLOOR: (PAPER, HAZE, GOLD, *NEON),
        SLEEVE: (PAPER, HAZE, GOLD, VINYL, *NEON),
        VINYL: (PAPER, HAZE, GOLD, *NEON),
        PAPER: (INK,),
    }
)


@cache
def background(height: int) -> Sprite:
    sketch = Sketch(WIDTH, height)
    sketch.box((0, 0, WIDTH, height), 0, DARK)
    for index, neon in enumerate(NEON):
        left = 130 + 250 * index
        sketch.polygon(
            [(left - 10, 0), (left + 10, 0), (left + 190 - 60 * index, height), (left - 10 - 60 * index, height)],
            mix(DARK, neon, 1 / 6),
        )
    sketch.box((4, 4, WIDTH - 4, height - 4), 22, None, SLEEVE, 4)
    return sketch.sprite(PALETTE, DARK)


def tile(
    width: int, height: int, fill: Colour, border: Colour | None = None, stroke: int = 5, on: Colour = DARK
) -> Sprite:
    return rounded(PALETTE, (width, height), min(14, height // 3), fill, on, border, stroke)


@cache
def vinyl(note: str, label: Colour, radius: int, on: Colour) -> Sprite:
    sketch = Sketch(2 * radius, 2 * radius)
    sketch.disc((radius, radius), radius, VINYL)
    for groove in (0.9, 0.78):
        sketch.disc((radius, radius), radius * groove, None, mix(VINYL, HAZE, 1 / 3), 1)
    sketch.disc((radius, radius), radius * 0.66, label)
    sketch.text((radius, radius), note, radius * 1.02, VINYL)
    return sketch.sprite(PALETTE, on)


@cache
def die(face: int, size: int, on: Colour) -> Sprite:
    return draw_die(face, size, PAPER, INK).sprite(PALETTE, on)
