"""Who sits where: each seat's colour and shape, the token that bears its initial, and its plate."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from render import svg
from render.canvas import Box, Canvas, Point, Sprite, sprite
from render.lettering import face_for, legible
from render.palette import ArtPalette
from render.svg import SIGN_SIZE, Face, paint
from render.theme import BODY, GOLD, INK, PAPER, SMALL, Colour

PLATE_HEIGHT = 96


class Mark(NamedTuple):
    """A seat's look, in pictures, graphs and text. The shape tells seats apart where colour does not."""

    colour: Colour
    corners: tuple[Point, ...]
    """Around 0, 0, reaching out about 1, with y downwards."""


def _regular(sides: int, turned: float = 0, reach: float = 1, dented: float = 1, down: float = 0) -> tuple[Point, ...]:
    """With `dented`, every second corner lies that much nearer the middle."""
    arms = [(radians(turned + 360 * step / sides), reach * (dented if step % 2 else 1)) for step in range(sides)]
    return tuple((arm * sin(angle), down - arm * cos(angle)) for angle, arm in arms)


CIRCLE = _regular(48, reach=0.98)
SQUARE = _regular(4, 45, 1.2)
HEXAGON = _regular(6, reach=1.04)
TRIANGLE = _regular(6, reach=1.2, dented=0.66, down=0.2)
DIAMOND = _regular(4, reach=1.1)
SHIELD = _regular(5, 180, 1.07, down=-0.08)

MARKS = (
    Mark((24, 108, 204), CIRCLE),
    Mark((222, 104, 16), SQUARE),
    Mark((134, 72, 190), HEXAGON),
    Mark((204, 40, 60), TRIANGLE),
    Mark((0, 142, 150), DIAMOND),
    Mark((128, 84, 48), SHIELD),
    Mark((214, 70, 150), _regular(16, reach=1.06, dented=0.76)),
    Mark((92, 140, 24), _regular(6, 180, 1.2, 0.66, -0.2)),
    Mark((64, 68, 84), _regular(8, 45, 1.2, 0.62)),
    Mark((168, 128, 0), _regular(10, reach=1.14, dented=0.64, down=0.08)),
    Mark((40, 52, 136), _regular(6, 90, 1.2, 0.66)),
    Mark((120, 24, 64), _regular(6, 270, 1.2, 0.66)),
)


def colours(seats: int) -> list[Colour]:
    """For a palette."""
    return [mark.colour for mark in MARKS[:seats]]


class Sitter(NamedTuple):
    name: str
    mark: Mark
    is_computer: bool = False
    is_stood_in_for: bool = False
    """The computer plays this person's seat at present."""


def shape(mark: Mark, centre: Point, radius: float, rim: Colour | None = PAPER) -> str:
    """As SVG, with round corners, reaching about `radius` from its centre."""
    reach = radius * (0.76 if rim else 0.84)
    outline = svg.points((centre[0] + x * reach, centre[1] + y * reach) for x, y in mark.corners)
    layers = [(rim, 0.32), (mark.colour, 0.14)] if rim else [(mark.colour, 0.16)]
    return "".join(
        f'<polygon points="{outline}" fill="{paint(colour)}" stroke="{paint(colour)}" '
        f'stroke-width="{radius * stroke:.1f}" stroke-linejoin="round"/>'
        for colour, stroke in layers
    )


def _robot(centre: Point, radius: float, face: Colour, eyes: Colour) -> str:
    return (
        f'<g transform="translate({centre[0]} {centre[1]}) scale({radius / 50})" fill="{paint(face)}">'
        '<rect x="-22" y="-12" width="44" height="33" rx="9"/><rect x="-2.5" y="-22" width="5" height="12"/>'
        f'<circle cy="-22" r="5"/><g fill="{paint(eyes)}"><circle cx="-9" cy="1" r="5"/><circle cx="9" cy="1" r="5"/>'
        '<rect x="-9" y="11" width="18" height="4" rx="2"/></g></g>'
    )


def _initial(name: str) -> str:
    letter = next((letter for letter in name if letter.isalnum()), "?")
    return legible(letter.upper(), letter, "?")[0]


def token_art(sitter: Sitter, centre: Point, radius: float) -> str:
    """As SVG: the seat's shape with its initial. A robot takes the initial's place wherever the computer plays."""
    art = shape(sitter.mark, centre, radius)
    if sitter.is_computer or sitter.is_stood_in_for:
        return art + _robot(centre, radius, PAPER, sitter.mark.colour)
    initial = _initial(sitter.name)
    return art + svg.text(centre, initial, radius * 0.98, PAPER, face_for(initial, Face.DISPLAY))


def token(palette: ArtPalette, sitter: Sitter, size: int, on: Colour | None = None) -> Sprite:
    """Without `on` it lies on the ground, and has a shadow."""
    return _token(palette, sitter._replace(name=_initial(sitter.name)), size, on)


@lru_cache(maxsize=512)
def _token(palette: ArtPalette, sitter: Sitter, size: int, on: Colour | None) -> Sprite:
    return sprite(palette, size, size, token_art(sitter, (size / 2, size / 2), size * 0.47), on, shadow=on is None)


def sign_file(mark: Mark) -> bytes:
    return svg.sign_file(shape(mark, (SIGN_SIZE / 2, SIGN_SIZE / 2), SIGN_SIZE * 0.46))


@lru_cache(maxsize=256)
def slab(palette: ArtPalette, width: int, height: int, lit: bool = False, radius: float | None = None) -> Sprite:
    """What a plate is made of: dark, or gold if `lit`."""
    fill, edge = (GOLD, GOLD) if lit else (palette.plate, palette.tones[-1])
    art = (
        f'<rect x="1" y="1" width="{width - 2}" height="{height - 2}" rx="{radius or min(30, height / 2)}" '
        f'fill="{paint(fill)}" stroke="{paint(edge)}" stroke-width="2"/>'
    )
    return sprite(palette, width, height, art, shadow=True)


def inks(palette: ArtPalette, lit: bool) -> Sequence[Colour]:
    """A slab's own colour, and those of strong and of faint text on it."""
    return (GOLD, INK, INK) if lit else (palette.plate, PAPER, palette.faint)


def plate(
    canvas: Canvas, palette: ArtPalette, box: Box, sitter: Sitter, status: str, lit: bool = False, spare: float = 0
) -> None:
    """A token, a name and one line of status. `spare` is kept free at the right end, for a count or a score."""
    left, top, right, bottom = box
    fill, strong, faint = inks(palette, lit)
    middle = (top + bottom) / 2
    size = min(80, round(bottom - top) - 12)
    canvas.put(slab(palette, round(right - left), round(bottom - top), lit), left, top)
    canvas.centre(token(palette, sitter, size, fill), left + 8 + size / 2, middle)
    x = left + size + 16
    room = round(right - spare - 12 - x)
    canvas.text((x, middle - 19 * bool(status)), sitter.name, BODY, strong, fill, align=0, width=room)
    if status:
        canvas.text((x, middle + 21), status, SMALL, faint, fill, align=0, width=room, bold=False)
