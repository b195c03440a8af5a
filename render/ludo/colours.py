"""Ludo's inks, and each colour's shape."""

from math import cos, pi, sin
from typing import NamedTuple

from engine.ludo.track import Colour
from render import theme
from render.canvas import Point
from render.dice import die_colours
from render.palette import ArtPalette, mix
from render.seats import CIRCLE, DIAMOND, SQUARE, Mark
from render.theme import INK, PAPER

WALNUT: theme.Colour = (104, 66, 42)
STRAW: theme.Colour = (240, 220, 170)
SAND: theme.Colour = (232, 211, 164)
LINE: theme.Colour = (176, 150, 108)


class Inks(NamedTuple):
    full: theme.Colour
    deep: theme.Colour
    soft: theme.Colour
    pale: theme.Colour
    lettering: theme.Colour
    """What reads on `full`."""


def _inks(full: theme.Colour, deep: theme.Colour, lettering: theme.Colour = PAPER) -> Inks:
    return Inks(full, deep, mix(full, PAPER, 0.48), mix(full, PAPER, 0.74), lettering)


INKS = {
    Colour.RED: _inks((212, 46, 50), (138, 22, 34)),
    Colour.GREEN: _inks((22, 140, 82), (8, 84, 54)),
    Colour.YELLOW: _inks((250, 184, 16), (172, 104, 4), INK),
    Colour.BLUE: _inks((30, 106, 208), (18, 56, 134)),
}


def _petals(count: int) -> tuple[Point, ...]:
    angles = [2 * pi * step / (count * 8) for step in range(count * 8)]
    arms = [(angle, 0.84 + 0.22 * abs(cos(angle * count / 2))) for angle in angles]
    return tuple((arm * sin(angle), -arm * cos(angle)) for angle, arm in arms)


MARKS = {
    Colour.RED: Mark(INKS[Colour.RED].full, CIRCLE),
    Colour.GREEN: Mark(INKS[Colour.GREEN].full, SQUARE),
    # Darker than the coins, as a token bears a white initial and may lie on gold.
    Colour.YELLOW: Mark(mix(INKS[Colour.YELLOW].full, INKS[Colour.YELLOW].deep, 0.4), _petals(6)),
    Colour.BLUE: Mark(INKS[Colour.BLUE].full, DIAMOND),
}

PALETTE = ArtPalette(
    WALNUT,
    [
        *(STRAW, SAND, LINE, *die_colours(), MARKS[Colour.YELLOW].colour),
        *(ink for inks in INKS.values() for ink in (*inks, *die_colours(inks.full)[1:3])),
    ],
    {PAPER: [LINE, WALNUT, *(inks.full for inks in INKS.values())], INK: [STRAW, INKS[Colour.YELLOW].full]},
    lit=[ink for inks in INKS.values() for ink in (inks.soft, inks.pale)],
)
