"""Small figures that the boards and the pieces share, as SVG."""

from math import atan2, cos, degrees, pi, sin

from engine.ludo.track import Colour
from render import theme
from render.canvas import Point
from render.svg import paint, points

_LEAF = "M0 0C-6-10-21-17-21-33C-21-49-4-50 0-39C4-50 21-49 21-33C21-17 6-10 0 0Z"
_EMBLEMS = {
    Colour.RED: '<path d="M0 46C-14 30-46 12-46-15C-46-45-9-50 0-22C9-50 46-45 46-15C46 12 14 30 0 46Z"/>',
    Colour.GREEN: "".join(
        f'<path d="{_LEAF}" transform="rotate({turn}) translate(0 -3)"/>' for turn in range(45, 360, 90)
    ),
    Colour.YELLOW: '<circle r="24"/>'
    + "".join(f'<path d="M-10-30L0-52L10-30Z" transform="rotate({turn})"/>' for turn in range(0, 360, 45)),
    Colour.BLUE: '<path d="M0-50C10-28 33-10 33 13A33 33 0 0 1-33 13C-33-10-10-28 0-50Z"/>',
}
"""A heart, a clover, a sun and a drop, each reaching out 50."""


def emblem(colour: Colour, at: Point, radius: float, fill: theme.Colour) -> str:
    place = f"translate({at[0]:.1f} {at[1]:.1f}) scale({radius / 50:.3f})"
    return f'<g transform="{place}" fill="{paint(fill)}">{_EMBLEMS[colour]}</g>'


def _style(fill: theme.Colour | None, edge: theme.Colour | None, width: float) -> str:
    stroke = f' stroke="{paint(edge)}" stroke-width="{width}" stroke-linejoin="round"' if edge else ""
    return f'fill="{paint(fill) if fill else "none"}"{stroke}'


def disc(
    at: Point, radius: float, fill: theme.Colour | None, edge: theme.Colour | None = None, width: float = 3
) -> str:
    return f'<circle cx="{at[0]:.1f}" cy="{at[1]:.1f}" r="{radius}" {_style(fill, edge, width)}/>'


def panel(
    at: Point, size: Point, radius: float, fill: theme.Colour | None, edge: theme.Colour | None = None, width: float = 2
) -> str:
    """A box around `at`."""
    box = f'x="{at[0] - size[0] / 2}" y="{at[1] - size[1] / 2}" width="{size[0]}" height="{size[1]}"'
    return f'<rect {box} rx="{radius}" {_style(fill, edge, width)}/>'


def polygon(corners: list[Point], fill: theme.Colour, edge: theme.Colour | None = None, width: float = 3) -> str:
    return f'<polygon points="{points(corners)}" {_style(fill, edge, width)}/>'


def line(corners: list[Point], ink: theme.Colour, width: float) -> str:
    return f'<polyline points="{points(corners)}" stroke-linecap="round" {_style(None, ink, width)}/>'


def spikes(at: Point, radius: float, count: int = 5, inner: float = 0.48) -> list[Point]:
    arms = [(radius * (inner if corner % 2 else 1), pi * corner / count) for corner in range(2 * count)]
    return [(at[0] + arm * sin(angle), at[1] - arm * cos(angle)) for arm, angle in arms]


def star(at: Point, radius: float, fill: theme.Colour, shade: theme.Colour) -> str:
    """With a lit and a shaded side to each point."""
    corners = spikes(at, radius)
    facets = (polygon([at, corners[tip], corners[tip + 1]], shade) for tip in range(0, 10, 2))
    return polygon(corners, fill, shade, 2.5) + "".join(facets)


def pointing(art: str, at: Point, towards: Point) -> str:
    """`art` lies around 0, 0 and points to the right."""
    angle = degrees(atan2(towards[1] - at[1], towards[0] - at[0]))
    return f'<g transform="translate({at[0]:.1f} {at[1]:.1f}) rotate({angle:.1f})">{art}</g>'


def chevron(at: Point, towards: Point, ink: theme.Colour, size: float = 12) -> str:
    return pointing(line([(-size / 2, -size), (size / 2, 0), (-size / 2, size)], ink, size * 0.5), at, towards)


def arrow(at: Point, towards: Point, ink: theme.Colour) -> str:
    outline: list[Point] = [(-20, -5), (1, -5), (-2, -15), (21, 0), (-2, 15), (1, 5), (-20, 5), (-15, 0)]
    return pointing(polygon(outline, ink, ink, 2), at, towards)


def turned(point: Point, quarters: int) -> Point:
    x, y = point
    for _ in range(quarters):
        x, y = -y, x
    return x, y
