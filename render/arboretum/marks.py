"""Figures that count, and figures that are barred."""

from functools import lru_cache

from render.arboretum.colours import PALETTE
from render.canvas import Canvas, Point, Sprite, sprite
from render.svg import Face, paint
from render.theme import VALUE, Colour


@lru_cache(maxsize=16)
def stroke(width: int, ink: Colour, on: Colour) -> Sprite:
    art = f'<path d="M3 25L{width - 3} 5" stroke="{paint(ink)}" stroke-width="4" stroke-linecap="round"/>'
    return sprite(PALETTE, width, 30, art, on)


@lru_cache(maxsize=4)
def barred(ink: Colour, on: Colour) -> Sprite:
    """Not a cross, which beside a figure would read as "times"."""
    art = f'<g fill="none" stroke="{paint(ink)}" stroke-width="4.5"><circle cx="16" cy="16" r="13"/>'
    return sprite(PALETTE, 32, 32, f'{art}<path d="M7 7L25 25"/></g>', on)


def put_figure(canvas: Canvas, at: Point, figure: int, ink: Colour, on: Colour, struck: bool = False) -> None:
    """The bar stands beside the figure, as a line through it would hide it on a phone."""
    width = canvas.text(at, str(figure), VALUE, ink, on, face=Face.DISPLAY)
    if struck:
        canvas.centre(barred(ink, on), at[0] - width / 2 - 20, at[1] + 2)


@lru_cache(maxsize=32)
def tablet(size: tuple[int, int], fill: Colour, edge: Colour) -> Sprite:
    """What figures stand on: light for those that count."""
    art = (
        f'<rect x="1.5" y="1.5" width="{size[0] - 3}" height="{size[1] - 3}" rx="12" fill="{paint(fill)}" '
        f'stroke="{paint(edge)}" stroke-width="3"/>'
    )
    return sprite(PALETTE, *size, art)
