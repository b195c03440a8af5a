"""Cards of any size: in a hand, on a pile, and planted."""

from functools import cache, lru_cache

from engine.arboretum.cards import Card, Species
from render.arboretum.brush import DOT, LEAF, filled, stamp
from render.arboretum.colours import FADED_INK, LOOKS, PALETTE, faded
from render.arboretum.emblems import emblem
from render.arboretum.trees import tree
from render.canvas import Canvas, Point, Sprite, sprite
from render.svg import Face, paint
from render.theme import GOLD, INK, PAPER, VALUE, Colour

Size = tuple[int, int]

BACK = LOOKS[Species.WILLOW].dark
ILLUSTRATED = 86
"""A card with a shorter side shows its emblem in place of its tree."""


def box(size: Size, fill: Colour | None, inset: float = 0, more: str = "") -> str:
    """A card's outline, as SVG."""
    width, height = size
    corner = max(2, min(18, min(size) * 0.15) - inset * 0.7)
    return (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" rx="{corner:.1f}" '
        f'fill="{paint(fill) if fill else "none"}" {more}/>'
    )


def _is_upright(size: Size) -> bool:
    return size[1] > size[0] * 1.2


@cache
def _numeral(size: Size) -> tuple[Point, int]:
    """Where the value stands, and how large."""
    width, height = size
    if min(size) >= ILLUSTRATED:
        share = 0.34 if _is_upright(size) else 0.42
        points = max(VALUE + 6, round(min(width * 0.62, height * share) / 6) * 6)
        return (7 + points * 0.32, 9 + points * 0.4), points
    if height > width * 1.05:
        points = _stepped(min(width * 1.7, height * 0.86, max(VALUE, height * 0.72)))
        return (width / 2, 3 + height * 0.03 + points * 0.35), points
    points = _stepped(min(height * 1.25, width, max(VALUE, width * 0.78)))
    return (2 + width * 0.03 + points * 0.28, height / 2), points


def _stepped(points: float) -> int:
    return int(points // 6 * 6)


def _scene(species: Species, size: Size) -> str:
    (width, height) = size
    look = LOOKS[species]
    upright = _is_upright(size)
    tall = min(width * 0.98, height - _numeral(size)[1] * 0.6 - 14) if upright else min(height * 0.88, width * 0.7)
    x = width / 2 if upright else width * 0.97 - tall / 2
    ground = height * 0.92
    horizon = ground - tall * 0.13
    radius = min(17, min(size) * 0.16) if upright else min(size) * 0.115
    badge = (width - radius - 11, 13 + radius * 1.15) if upright else (_numeral(size)[0][0], height - radius - 11)
    return (
        stamp(DOT, (x, ground - tall * 0.52), tall * 0.47, look.sun)
        + filled(f"M0 {horizon + 8}Q{x} {horizon - 12} {width} {horizon + 5}V{height}H0Z", look.hill)
        + tree(species, x, ground, tall)
        + (emblem(species, badge, radius) if height >= 104 else "")
    )


@lru_cache(maxsize=320)
def face(species: Species, size: Size, on: Colour | None, dim: bool) -> Sprite:
    """All but the value. Without `on` it lies on the lawn, and has a shadow."""
    (width, height) = size
    sky = faded(species) if dim else LOOKS[species].sky
    rim = 4 if min(size) >= ILLUSTRATED else 2
    ink = FADED_INK if dim else None
    (x, y), _ = _numeral(size)
    art = box(size, sky if dim else PAPER) + box(size, sky, rim)
    if min(size) >= ILLUSTRATED and dim:
        art += emblem(species, (width * 0.66, height * 0.66), min(size) * 0.22, ink)
    elif min(size) >= ILLUSTRATED:
        art += f'<clipPath id="c">{box(size, sky, rim)}</clipPath><g clip-path="url(#c)">{_scene(species, size)}</g>'
    elif height > width * 1.05:
        rest = height - 2 * y
        art += emblem(species, (width / 2, height - rest / 2 - 2), min(width * 0.38, rest * 0.46), ink)
    else:
        rest = width - 2 * x
        art += emblem(species, (width - rest / 2 - 3, height / 2), min(height * 0.36, rest * 0.48), ink)
    return sprite(PALETTE, width, height, art, on, shadow=on is None)


@lru_cache(maxsize=48)
def _halo(size: Size, colour: Colour) -> Sprite:
    reach = min(16, min(size) // 5) if colour == GOLD else min(9, min(size) // 8)
    outer = size[0] + 2 * reach, size[1] + 2 * reach
    art = box(outer, INK) + box(outer, colour, 3)
    return sprite(PALETTE, *outer, art, shadow=True)


def put_card(
    canvas: Canvas,
    card: Card,
    centre: Point,
    size: Size,
    *,
    on: Colour | None = None,
    ring: Colour | None = None,
    dim: bool = False,
) -> None:
    left = round(centre[0] - size[0] / 2)
    top = round(centre[1] - size[1] / 2)
    look = LOOKS[card.species]
    if ring:
        canvas.centre(_halo(size, ring), left + size[0] / 2, top + size[1] / 2)
    canvas.put(face(card.species, size, on, dim), left, top)
    (x, y), points = _numeral(size)
    ink, sky = (FADED_INK, faded(card.species)) if dim else (look.ink, look.sky)
    canvas.text((left + x, top + y), str(card.value), points, ink, sky, face=Face.DISPLAY)


@lru_cache(maxsize=64)
def chip(species: Species, side: int, on: Colour) -> Sprite:
    """The species without a value, as its sign shows it."""
    size = side, side
    art = box(size, PAPER) + box(size, LOOKS[species].sky, 2) + emblem(species, (side / 2, side / 2), side * 0.35)
    return sprite(PALETTE, side, side, art, on)


@lru_cache(maxsize=32)
def portrait(species: Species, side: int) -> Sprite:
    """The tree alone, in a roundel."""
    look = LOOKS[species]
    middle = side / 2
    disc = f'<circle cx="{middle}" cy="{middle}" r="{middle - 5}" fill="{paint(look.sky)}"/>'
    art = (
        f'{stamp(DOT, (middle, middle), middle, PAPER)}{disc}<clipPath id="c">{disc}</clipPath><g clip-path="url(#c)">'
        + stamp(DOT, (middle, side * 0.46), side * 0.35, look.sun)
        + stamp(DOT, (middle, side * 1.76), side, look.hill)
        + f"{tree(species, middle, side * 0.85, side * 0.78)}</g>"
    )
    return sprite(PALETTE, side, side, art, shadow=True)


@lru_cache(maxsize=4)
def back(size: Size) -> Sprite:
    """A wreath round the place where the deck's count is written."""
    width, height = size
    leaves = "".join(
        f'<g transform="translate({width / 2} {height / 2}) rotate({angle})">'
        f"{stamp(LEAF, (0, -min(size) * 0.385), min(size) * 0.075, LOOKS[Species.WILLOW].light, 62)}</g>"
        for angle in range(0, 360, 20)
    )
    return sprite(PALETTE, width, height, box(size, PAPER) + box(size, BACK, 4) + leaves, shadow=True)


@lru_cache(maxsize=4)
def vacancy(size: Size, on: Colour) -> Sprite:
    dashed = f'stroke="{paint(PALETTE.ground)}" stroke-width="3" stroke-dasharray="10 8"'
    return sprite(PALETTE, *size, box(size, None, 2, dashed), on)
