"""The few SVG elements that the club is built from, and its plainest sprites."""

from functools import lru_cache

from render.canvas import Point, Sprite, sprite
from render.dice import die_art
from render.musikclub.colours import FLOOR, PALETTE, ROOM
from render.svg import paint
from render.theme import Colour


def _painted(fill: Colour | None, edge: Colour | None, stroke: float) -> str:
    outline = f' stroke="{paint(edge)}" stroke-width="{stroke}" stroke-linejoin="round"' if edge else ""
    return f'fill="{paint(fill) if fill else "none"}"{outline}'


def box(
    at: Point, size: Point, radius: float, fill: Colour | None, edge: Colour | None = None, stroke: float = 3
) -> str:
    """The edge lies inside it."""
    inset = stroke / 2 if edge else 0
    return (
        f'<rect x="{at[0] + inset}" y="{at[1] + inset}" width="{size[0] - 2 * inset}" height="{size[1] - 2 * inset}" '
        f'rx="{radius}" {_painted(fill, edge, stroke)}/>'
    )


def disc(centre: Point, radius: float, fill: Colour | None, edge: Colour | None = None, stroke: float = 3) -> str:
    return f'<circle cx="{centre[0]}" cy="{centre[1]}" r="{radius}" {_painted(fill, edge, stroke)}/>'


def area(path: str, fill: Colour, edge: Colour | None = None, stroke: float = 3) -> str:
    return f'<path d="{path}" {_painted(fill, edge, stroke)}/>'


def line(path: str, colour: Colour, stroke: float) -> str:
    return f'<path d="{path}" {_painted(None, colour, stroke)} stroke-linecap="round"/>'


def placed(art: str, at: Point, scale: float = 1, turned: float = 0) -> str:
    return f'<g transform="translate({at[0]} {at[1]}) rotate({turned}) scale({scale})">{art}</g>'


def clipped(art: str, to: str) -> str:
    """At most once in a sprite."""
    return f'<clipPath id="clip">{to}</clipPath><g clip-path="url(#clip)">{art}</g>'


def inlay(width: int, height: int, art: str) -> Sprite:
    """For what is set into the bare floor. Without a mask, it is pasted several times as fast."""
    return Sprite(sprite(PALETTE, width, height, art, FLOOR).image)


@lru_cache(maxsize=32)
def inlaid_pane(width: int, height: int, fill: Colour, edge: Colour | None = None, stroke: int = 3) -> Sprite:
    return inlay(width, height, box((0, 0), (width, height), 14, fill, edge, stroke))


@lru_cache(maxsize=96)
def pane(
    width: int, height: int, fill: Colour | None, edge: Colour | None = None, stroke: int = 3, on: Colour = ROOM
) -> Sprite:
    return sprite(PALETTE, width, height, box((0, 0), (width, height), min(14, height / 4), fill, edge, stroke), on)


@lru_cache(maxsize=64)
def die(face: int, size: int, on: Colour) -> Sprite:
    return sprite(PALETTE, size, size, die_art(face, (size / 2, size / 2), size), on)
