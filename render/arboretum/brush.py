"""The strokes that trees are painted with, each as SVG."""

from collections.abc import Iterable, Iterator
from math import cos, hypot, pi, sin, tau
from random import Random

from render.arboretum.colours import BARK, Look
from render.canvas import Point
from render.svg import paint, points
from render.theme import Colour

Clump = tuple[float, float, float, float]
"""A centre, and how far it reaches across and down."""

LEAF = "M0-1C.7-.5.7.5 0 1C-.7.5-.7-.5 0-1Z"
ARROW = "M1 0L0 .95V.36H-.9V-.36H0V-.95Z"
DOT = "M-1 0A1 1 0 1 0 1 0A1 1 0 1 0-1 0Z"


def filled(outline: str, colour: Colour) -> str:
    return f'<path d="{outline}" fill="{paint(colour)}"/>'


def stamp(outline: str, at: Point, size: float, colour: Colour, turned: float = 0) -> str:
    """`outline` reaches about 1 from 0, 0."""
    place = f"translate({at[0]:.1f} {at[1]:.1f}) rotate({turned:.0f}) scale({size:.2f})"
    return f'<path d="{outline}" fill="{paint(colour)}" transform="{place}"/>'


def curve(start: Point, bend: Point, end: Point, steps: int = 10) -> list[Point]:
    def along(share: float, axis: int) -> float:
        return (1 - share) ** 2 * start[axis] + 2 * share * (1 - share) * bend[axis] + share**2 * end[axis]

    return [(along(step / steps, 0), along(step / steps, 1)) for step in range(steps + 1)]


def limb(start: Point, bend: Point, end: Point, thick: float, thin: float, colour: Colour = BARK) -> str:
    """A curve that tapers."""
    spine = curve(start, bend, end)
    left = []
    right = []
    for index, (x, y) in enumerate(spine):
        before, after = spine[max(0, index - 1)], spine[min(len(spine) - 1, index + 1)]
        dx, dy = after[0] - before[0], after[1] - before[1]
        half = (thick + (thin - thick) * index / (len(spine) - 1)) / 2 / hypot(dx, dy)
        left.append((x + dy * half, y - dx * half))
        right.append((x - dy * half, y + dx * half))
    return filled(f"M{points([*left, *reversed(right)])}Z", colour) + stamp(DOT, end, thin / 2, colour)


def trunk(x: float, top: float, width: float, lean: float = 0) -> str:
    """From the ground at 192, where it flares into roots."""
    half, foot = width / 2, width * 0.7 + 6
    return filled(
        f"M{x - foot} 193Q{x - half} 188 {x - half} 170L{x + lean - half * 0.85} {top}h{width * 0.85}"
        f"L{x + half} 170Q{x + half} 188 {x + foot} 193Q{x} 196 {x - foot} 193Z",
        BARK,
    )


def cloud(rng: Random, clump: Clump, lobe: float, colour: Colour) -> str:
    """An oval with a scalloped edge, whose lobes are about `lobe` wide."""
    x, y, across, down = clump
    count = max(5, round(pi * (across + down) / lobe))
    start = rng.uniform(0, tau)
    angles = [start + tau * (step + rng.uniform(-0.2, 0.2)) / count for step in range(count)]
    rim = [(x + across * cos(angle), y + down * sin(angle)) for angle in angles]
    arcs = ""
    for (x0, y0), (x1, y1) in zip(rim, [*rim[1:], rim[0]], strict=True):
        radius = hypot(x1 - x0, y1 - y0) * 0.56
        arcs += f"A{radius:.1f} {radius:.1f} 0 0 1 {x1:.1f} {y1:.1f}"
    return filled(f"M{points(rim[:1])}{arcs}Z", colour)


def foliage(rng: Random, look: Look, clumps: Iterable[Clump], lobe: float) -> str:
    """Each clump in three tones, lit from the upper right, the later ones in front."""
    return "".join(
        cloud(rng, (x, y, across, down), lobe, look.dark)
        + cloud(rng, (x + across * 0.07, y - down * 0.2, across * 0.88, down * 0.76), lobe, look.mid)
        + cloud(rng, (x + across * 0.24, y - down * 0.48, across * 0.5, down * 0.36), lobe * 0.8, look.light)
        for x, y, across, down in clumps
    )


def scattered(rng: Random, clumps: Iterable[Clump], room: float) -> Iterator[Point]:
    """Spots within the clumps, evenly spread, with about `room` of area for each."""
    for x, y, across, down in clumps:
        count = max(1, round(pi * across * down / room))
        start = rng.uniform(0, tau)
        for step in range(count):
            reach, angle = ((step + 0.6) / count) ** 0.5 * 0.88, start + step * 2.4
            yield x + across * reach * cos(angle), y + down * reach * sin(angle)
