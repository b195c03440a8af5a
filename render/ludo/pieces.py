"""The coins and the die."""

from functools import lru_cache

from engine.ludo.track import Colour
from render import svg, theme
from render.canvas import Canvas, Point, Sprite, sprite
from render.dice import cube_art, die_art
from render.ludo.colours import INKS, LINE, MARKS, PALETTE, SHADOW
from render.ludo.motifs import emblem
from render.svg import SIGN_SIZE, Face, paint
from render.theme import GOLD, INK, PAPER, VALUE

MARGIN = 24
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
    inks, radius, depth = INKS[colour], size / 2, size * THICKNESS
    face, foot = (at[0], at[1] - depth / 2), (at[0], at[1] + depth / 2)
    edge = size * 0.035
    rims = [(INK, edge + 8.5), (GOLD, edge + 6)] * lit + [(INK, edge), (inks.deep, 0)]
    art = "".join(outline(colour, place, radius, ink, grown) for ink, grown in rims for place in (foot, at, face))
    art += outline(colour, face, radius, inks.pale) + outline(colour, face, radius * 0.88, inks.full)
    if label:
        return art + svg.text(face, label, size * (0.78 if len(label) == 1 else 0.58), inks.lettering, Face.DISPLAY)
    return art + emblem(colour, face, radius * 0.54, inks.deep if colour is Colour.YELLOW else PAPER)


@lru_cache(maxsize=160)
def coin(colour: Colour, size: int, label: str = "", lit: bool = False) -> Sprite:
    """Its shadow is painted on, since darkening the board under sixteen coins would take a third of the time."""
    side = size + 2 * MARGIN
    middle, reach = side / 2, 2 + 8 * lit
    shadow = "".join(outline(colour, (middle + 3, middle + drop), size / 2, SHADOW, reach) for drop in (3, size * 0.15))
    return sprite(PALETTE, side, side, shadow + coin_art(colour, (middle, middle), size, label, lit), SHADOW)


NUMBERED = round(VALUE / 0.78) + 1
"""The least size of a coin whose number must be read."""


def sign_file(colour: Colour, label: str = "") -> bytes:
    middle = (SIGN_SIZE / 2, SIGN_SIZE / 2)
    return svg.sign_file(coin_art(colour, middle, SIGN_SIZE * 0.82, label))


@lru_cache(maxsize=64)
def die(face: int, size: int, colour: Colour | None = None) -> Sprite:
    """In a player's colour it lies as it fell. Without one it is white, and straight."""
    side = round(size * 1.2)
    body, pips = (PAPER, INK) if colour is None else (INKS[colour].full, INKS[colour].lettering)
    tilt = 0 if colour is None else (-8, 6)[face % 2]
    return sprite(PALETTE, side, side, die_art(face, (side / 2, side / 2), size, body, pips, tilt), LINE)


@lru_cache(maxsize=2)
def die_in_the_air(size: int) -> Sprite:
    return sprite(PALETTE, size, size, cube_art(0.45, size), LINE)


def lay(canvas: Canvas, piece: Sprite, at: Point, height: int) -> None:
    """With its shadow on whatever lies beneath."""
    canvas.shade(piece, at[0] - piece.width / 2 + height / 2, at[1] - piece.height / 2 + height)
    canvas.centre(piece, *at)
