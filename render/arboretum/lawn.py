"""The ground: mown lawns between hedges, and what grows wild on them."""

from functools import lru_cache
from random import Random

from engine.arboretum.cards import Species
from render.arboretum.brush import DOT, stamp
from render.arboretum.colours import LOOKS, PALETTE
from render.arboretum.emblems import emblem
from render.canvas import Box, Canvas, Sprite, ground, sprite, tone
from render.svg import paint
from render.theme import PAPER, WIDTH

HEDGE = 13
STRIPE = 66
BUSH = 44


def _hedge(box: Box) -> str:
    """Bushes that lean in over a lawn's edges. They are all alike and have hard edges, to keep the file small."""
    left, top, right, bottom = box
    art = ""
    for level, drop, inset in ((25, 8, 0), (19, 0, 0), (HEDGE, 0, 7)):
        bushes = "".join(
            f'<circle cx="{x}" cy="{y + drop}" r="{27 - inset}"/>'
            for x in range(round(left), round(right) + BUSH, BUSH)
            for y in (top - 12, bottom + 14)
        )
        art += f'<g fill="{tone(level)}" shape-rendering="crispEdges">{bushes}</g>'
    return art


@lru_cache(maxsize=16)
def _ground(height: int, lawns: tuple[Box, ...]) -> Sprite:
    art = f'<rect width="{WIDTH}" height="{height}" fill="{tone(HEDGE)}"/>'
    for index, (left, top, right, bottom) in enumerate(lawns):
        area = f'<rect x="{left}" y="{top}" width="{right - left}" height="{bottom - top}" fill="{tone(30)}"/>'
        stripes = "".join(
            f'<rect x="{x}" y="{top}" width="{STRIPE}" height="{bottom - top}" fill="{tone(32)}"/>'
            for x in range(round(left) + STRIPE // 2, round(right), 2 * STRIPE)
        )
        hedge = _hedge((left, top, right, bottom))
        art += f'<clipPath id="l{index}">{area}</clipPath><g clip-path="url(#l{index})">{area}{stripes}{hedge}</g>'
    return ground(PALETTE, WIDTH, height, art)


def park(height: int, *lawns: Box) -> Canvas:
    """All that is not lawn is hedge, of the colour `PALETTE.tones[HEDGE]`."""
    return Canvas(PALETTE, _ground(height, lawns))


@lru_cache(maxsize=4)
def _weed(kind: int) -> Sprite:
    art = (
        f'<path d="M20 36Q18 22 9 16M22 36V10M24 36Q26 24 35 19" fill="none" stroke-width="3.5" stroke-linecap="round" '
        f'stroke="{paint(PALETTE.tones[23])}"/>'
    )
    if kind < 2:
        petals = (PAPER, LOOKS[Species.CHERRY_BLOSSOM].sky)[kind]
        for at, radius in (((22, 10), 8), ((35, 21), 6)):
            art += emblem(Species.CHERRY_BLOSSOM, at, radius, petals) + stamp(DOT, at, 2.6, LOOKS[Species.CASSIA].hill)
    return sprite(PALETTE, 44, 40, art)


def sow(canvas: Canvas, lawn: Box, kept_clear: list[Box]) -> None:
    """Tufts and flowers, always in the same places."""
    (left, top, right, bottom) = lawn
    rng = Random(1)
    for row, y in enumerate(range(round(top) + 44, round(bottom) - 44, 92)):
        for x in range(round(left) + 44 + row % 2 * 70, round(right) - 50, 150):
            at_x = x + rng.randint(-8, 26)
            at_y = y + rng.randint(-10, 18)
            kind = rng.randrange(6)
            if kind < 4 and not any(a - 24 < at_x < c + 24 and b - 24 < at_y < d + 24 for a, b, c, d in kept_clear):
                canvas.centre(_weed(kind), at_x, at_y)
