"""Each species' emblem: what a suit is to a playing card. It stands in where a tree would be too small to tell."""

from math import atan2, cos, degrees, radians, sin

from engine.arboretum.cards import Species
from render import svg
from render.arboretum.brush import ARROW, stamp
from render.arboretum.colours import LOOKS
from render.canvas import Point
from render.svg import SIGN_SIZE, paint, points
from render.theme import GOLD, INK, PAPER, Colour


def _mirrored(*half: Point) -> str:
    return f"M{points([*half, *((-x, y) for x, y in reversed(half))])}Z"


def _disc(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:.2f} {y:.2f}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"


def _turned(shape: list[Point], angle: float, at: Point = (0, 0)) -> list[Point]:
    along = cos(radians(angle))
    aside = sin(radians(angle))
    return [(at[0] + x * along - y * aside, at[1] + x * aside + y * along) for x, y in shape]


def _petal(shape: list[Point], angle: float, at: Point = (0, 0)) -> str:
    """From a start and the points of its Bézier curves."""
    start, *rest = _turned(shape, angle, at)
    return f"M{points([start])}C{points(rest)}Z"


def _flower(count: int, petal: list[Point], start: float = 0) -> str:
    return "".join(_petal(petal, start + 360 * step / count) for step in range(count))


_RAY = [(0, -0.44), (-0.24, -0.52), (-0.18, -0.84), (0, -1.04), (0.18, -0.84), (0.24, -0.52), (0, -0.44)]
_ROUND = [(0, -0.16), (-0.62, -0.5), (-0.4, -1.02), (0, -1.02), (0.4, -1.02), (0.62, -0.5), (0, -0.16)]
_BRACT = [(0, -0.14), (-0.62, -0.5), (-0.4, -0.96), (0, -1.2), (0.4, -0.96), (0.62, -0.5), (0, -0.14)]
_BLADE = [(0.0, 0.0), (-0.26, -0.24), (-0.2, -0.62), (0, -0.92), (0.2, -0.62), (0.26, -0.24), (0, 0)]
_PANICLE = [(-0.6, -0.62), (0, -0.62), (0.6, -0.62), (-0.31, -0.04), (0.31, -0.04), (0, 0.54)]

EMBLEMS = {
    Species.BLUE_SPRUCE: _mirrored(
        (0, -1.04), (0.5, -0.34), (0.26, -0.34), (0.7, 0.2), (0.42, 0.2), (0.9, 0.74), (0.14, 0.74), (0.14, 1)
    ),
    Species.CASSIA: _flower(9, _RAY) + _disc(0, 0, 0.34),
    Species.CHERRY_BLOSSOM: _flower(5, _ROUND),
    Species.DOGWOOD: _flower(4, _BRACT, 45),
    Species.JACARANDA: "".join(_disc(x * 1.08, y * 1.12 + 0.06, 0.31) for x, y in _PANICLE),
    Species.MAPLE: _mirrored(
        (0, -1.04), (0.22, -0.58), (0.46, -0.7), (0.38, -0.14), (0.64, -0.4), (0.72, -0.22), (1, -0.26),
        (0.84, 0.16), (0.96, 0.26), (0.46, 0.56), (0.5, 0.72), (0.08, 0.62), (0.08, 1.02),
    ),
    Species.OAK: (
        "M-.82-.14C-.82-.6-.44-.76-.1-.78L-.06-1.04H.18L.12-.78C.46-.76.82-.6.82-.14Z"
        "M-.64-.02H.64C.68.5.36.84 0 1.04C-.36.84-.68.5-.64-.02Z"
    ),
    Species.ROYAL_POINCIANA: (
        "M.02-1.06C.1-.56.76-.3.76.3C.76.72.5.94.2 1C.44.66.2.42.02.14C-.16.44-.42.64-.18 1"
        "C-.54.92-.76.66-.76.3C-.76 0-.62-.26-.48-.46L-.3-.16C-.34-.52-.22-.82.02-1.06Z"
    ),
    Species.TULIP_POPLAR: (
        "M0-1.04L.3-.56L.7-.94C.84-.2.6.26.1.34V.8C.3.56.56.46.88.48C.74.88.4 1.02 0 1.02"
        "C-.4 1.02-.74.88-.88.48C-.56.46-.3.56-.1.8V.34C-.6.26-.84-.2-.7-.94L-.3-.56Z"
    ),
    Species.WILLOW: "M-.92.82L.24-.34L.34-.24L-.82.92Z"
    + _petal(_BLADE, 45, (0.24, -0.24))
    + "".join(_petal(_BLADE, angle, at) for angle in (-8, 98) for at in ((0.02, -0.02), (-0.5, 0.5))),
}  # fmt: skip


def emblem(species: Species, at: Point, radius: float, colour: Colour | None = None) -> str:
    return stamp(EMBLEMS[species], at, radius, colour or LOOKS[species].ink)


def sign_file(species: Species) -> bytes:
    """With a rim, so that it stands out from a button of its own colour."""
    middle, side = SIGN_SIZE / 2, SIGN_SIZE - 8
    return svg.sign_file(
        f'<rect x="4" y="4" width="{side}" height="{side}" rx="26" fill="{paint(LOOKS[species].sky)}" '
        f'stroke="{paint(PAPER)}" stroke-width="7"/>' + emblem(species, (middle, middle), 44)
    )


def arrow_file(x: int, y: int) -> bytes:
    """In the gold of the ring round the tree that it moves."""
    middle = SIGN_SIZE / 2
    arrow = stamp(ARROW, (middle, middle), 56, GOLD, degrees(atan2(y, x)))
    return svg.sign_file(f'<g stroke="{paint(INK)}" stroke-width="0.1" stroke-linejoin="round">{arrow}</g>')
