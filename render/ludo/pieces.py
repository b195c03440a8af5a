"""The coins and the die."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from engine.ludo.track import Colour
from render import svg, theme
from render.canvas import Point, Sprite, sprite
from render.dice import cube_art, die_art
from render.ludo.colours import INKS, LINE, MARKS, PALETTE
from render.ludo.motifs import emblem
from render.outlines import SHADOW_DROP
from render.svg import SIGN_SIZE, Face, paint
from render.theme import GOLD, INK, PAPER, VALUE

LETTERS = "ABCD"
"""What a player's coins are called. Numbers would be taken for steps."""
MARGIN = 24
BLUR, DARKEST, SHADOW_TONE = 4, 0.8, 33
SCREEN = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
"""How deep a shadow must be at each place to have a dot there."""
THICKNESS = 0.11
"""As a share of a coin's size."""
GIRTH = {Colour.RED: 1.0, Colour.GREEN: 1.03, Colour.YELLOW: 1.0, Colour.BLUE: 1.04}
"""So that all shapes look equally large."""


def outline(colour: Colour, at: Point, radius: float, fill: theme.Colour, grown: float = 0) -> str:
    """A colour's shape with round corners. `grown` adds the same all round."""
    rounding = radius * (0.12 if colour is Colour.YELLOW else 0.3)
    reach = (radius - rounding) * GIRTH[colour]
    corners = svg.points((at[0] + x * reach, at[1] + y * reach) for x, y in MARKS[colour].corners)
    return (
        f'<polygon points="{corners}" fill="{paint(fill)}" stroke="{paint(fill)}" '
        f'stroke-width="{max(0, 2 * (rounding + grown)):.1f}" stroke-linejoin="round"/>'
    )


def coin_art(colour: Colour, at: Point, size: float, label: str = "", lit: bool = False) -> str:
    """A thick counter, seen a little from the front. A label takes the place of its emblem."""
    inks = INKS[colour]
    radius = size / 2
    depth = size * THICKNESS
    face, foot = (at[0], at[1] - depth / 2), (at[0], at[1] + depth / 2)
    edge = size * 0.035
    rims = ([(INK, edge + 8.5), (GOLD, edge + 6)] if lit else []) + [(INK, edge), (inks.deep, 0)]
    art = "".join(outline(colour, place, radius, ink, grown) for ink, grown in rims for place in (foot, at, face))
    art += outline(colour, face, radius, inks.pale) + outline(colour, face, radius * 0.88, inks.full)
    if label:
        return art + svg.text(face, label, size * (0.78 if len(label) == 1 else 0.58), inks.lettering, Face.DISPLAY)
    return art + emblem(colour, face, radius * 0.54, inks.deep if colour is Colour.YELLOW else PAPER)


def _piece(side: int, art: str, drop: int = SHADOW_DROP) -> Sprite:
    """With a soft shadow of fine dots, which darkens whatever it lies on and costs nothing to paste."""
    plain = sprite(PALETTE, side, side, art, LINE)
    assert plain.mask
    reach = drop + 2 * BLUR
    box = (-reach, -reach, side + reach, side + reach)
    body = plain.mask.crop(box)
    depth = np.asarray(ImageChops.offset(body.convert("L"), drop // 3, drop).filter(ImageFilter.GaussianBlur(BLUR)))
    rows, columns = np.indices(depth.shape) % len(SCREEN)
    mask = ImageChops.logical_or(body, Image.fromarray(depth * DARKEST > SCREEN[rows, columns] * 255))
    image = PALETTE.indexed(Image.new("L", body.size, SHADOW_TONE))
    image.paste(plain.image.crop(box), mask=body)
    left, top, right, bottom = mask.getbbox() or box
    across, down = min(left, mask.width - right), min(top, mask.height - bottom)
    kept = (across, down, mask.width - across, mask.height - down)
    return Sprite(image.crop(kept), mask.crop(kept))


@lru_cache(maxsize=160)
def coin(colour: Colour, size: int, label: str = "", lit: bool = False) -> Sprite:
    side = size + 2 * MARGIN
    return _piece(side, coin_art(colour, (side / 2, side / 2), size, label, lit))


LETTERED = round(VALUE / 0.78) + 1
"""The least size of a coin whose letter must be read."""


def sign_file(colour: Colour, label: str = "") -> bytes:
    middle = (SIGN_SIZE / 2, SIGN_SIZE / 2)
    return svg.sign_file(coin_art(colour, middle, SIGN_SIZE * 0.82, label))


@lru_cache(maxsize=64)
def die(face: int, size: int, colour: Colour | None = None) -> Sprite:
    """In a player's colour it lies as it fell. Without one it is white, and straight."""
    side = round(size * 1.2)
    body, pips = (PAPER, INK) if colour is None else (INKS[colour].full, INKS[colour].lettering)
    tilt = 0 if colour is None else (-8, 6)[face % 2]
    return _piece(side, die_art(face, (side / 2, side / 2), size, body, pips, tilt))


@lru_cache(maxsize=2)
def die_in_the_air(size: int) -> Sprite:
    return _piece(size, cube_art(0.45, size), drop=16)
