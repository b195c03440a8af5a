"""A line for each player, over time.

matplotlib takes 30 MB, so it is imported with the first graph.
"""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from PIL import Image

from render.canvas import Box, Point
from render.lettering import length
from render.paper import EDGE, FAINT, LEFT, RIGHT, RULE, Page, signed, spread
from render.seats import MARKS, Mark, Sitter
from render.svg import Face, paint
from render.theme import BODY, INK, PAPER, SMALL, WIDTH

DPI = 72
"""At which matplotlib's points are pixels."""
AXIS = 46
TOKEN = 52
INSET = 28
KEY_ROW = 58
MOST_RINGS = 60
"""More would blot out the lines."""


class Series(NamedTuple):
    label: str
    points: Sequence[Point]
    mark: Mark | None = None
    """Without one, lines take the seats' marks in order."""
    is_computer: bool = False


def _ticks(most: int, low: float, high: float) -> list[float]:
    from matplotlib.ticker import MaxNLocator

    return list(MaxNLocator(most, integer=True, steps=[1, 2, 5, 10]).tick_values(low, high))


def round_numbers(up_to: int) -> set[int]:
    return {round(tick) for tick in _ticks(7, 0, max(1, up_to))}


def _sitters(lines: Sequence[Series]) -> list[Sitter]:
    return [Sitter(line.label, line.mark or mark, line.is_computer) for line, mark in zip(lines, MARKS, strict=False)]


def _plotted(lines: Sequence[Series], rings: Sequence[Point], size: tuple[int, int], view: Box) -> Image.Image:
    """Without lettering, which matplotlib could set neither in a variable font's bold nor with our fallbacks."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from matplotlib.transforms import Affine2D

    figure = Figure((size[0] / DPI, size[1] / DPI), dpi=DPI, facecolor="none")
    axes = figure.add_axes((0, 0, 1, 1), xlim=view[::2], ylim=view[1::2])
    axes.set_axis_off()
    for index, (line, sitter) in enumerate(zip(lines, _sitters(lines), strict=False)):
        every = ceil(len(line.points) / (9 if len(lines) < 7 else 5)) or 1
        # Partners have the same score for a while, and one's line would hide the other's.
        apart = Affine2D().translate(0, (index / len(lines) - 0.5) * 10)
        axes.plot(
            [x for x, _ in line.points],
            [y for _, y in line.points],
            color=paint(sitter.mark.colour),
            linewidth=6 if len(line.points) * len(lines) < 200 else 4 if len(line.points) < 200 else 3,
            solid_capstyle="round",
            marker=[(x, -y) for x, y in (*sitter.mark.corners, sitter.mark.corners[0])],
            markersize=23 if size[1] > 260 else 18,
            markeredgecolor=paint(PAPER),
            markeredgewidth=2,
            markevery=(1 + index % every, every),
            transform=axes.transData + apart,
        )
    ring = 32 if len(rings) < 25 else 12
    axes.plot([x for x, _ in rings], [y for _, y in rings], "o", ms=ring, mfc="none", mec=paint(INK), mew=ring / 12)
    pixels, drawn = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return Image.frombytes("RGBA", drawn, pixels)


def graph(
    page: Page,
    top: float,
    bottom: float,
    lines: Sequence[Series],
    ticks: Mapping[float, str],
    rings: Series | None = None,
    axis: str = "",
) -> None:
    """Each line ends in its player's token. `rings` singles out some points, and `axis` says what `ticks` count."""
    xs = [0, 1, *(x for line in lines for x, _ in line.points)]
    ys = [0, *(y for line in lines for _, y in line.points)]
    floor = bottom - AXIS
    if rings and len(rings.points) > MOST_RINGS:
        rings = None
    air = max(3, max(ys) - min(ys)) * 26 / (floor - top - 52)
    low, high = min(ys) - air, max(*ys, min(ys) + 3) + air  # a young graph still gets whole numbers on its axis
    levels = [
        round(level)
        for level in _ticks(max(4, int(floor - top) // 56), low, high)
        if low + air / 2 <= level <= high - air / 3
    ]
    if len(levels) > 1 and (levels[1] - levels[0]) / (high - low) * (floor - top) < SMALL:
        levels = levels[levels.index(0) % 2 :: 2]
    left = LEFT + INSET + 10 + max(length(signed(level), SMALL, Face.DISPLAY) for level in levels)
    size = min(TOKEN, max(40, int(floor - top) // len(lines)))
    abreast = ceil(size * len(lines) / (floor - top))
    right = RIGHT - INSET - size * abreast
    first, last = min(xs) - max(xs) * 0.02, max(xs) * 1.025

    def at(x: float, y: float) -> Point:
        return left + (right - left) * (x - first) / (last - first), floor - (floor - top) * (y - low) / (high - low)

    for level in levels:
        page.rule(left, right, at(0, level)[1], RULE if level else FAINT)
        page.figure((left - 10, at(0, level)[1]), signed(level, plus=min(ys) < 0), SMALL, FAINT, align=1)
    y, free_from = floor + AXIS / 2, LEFT + INSET
    free_from += page.text((free_from, y), axis, fill=FAINT, align=0)
    for tick, label in sorted(ticks.items()):
        x = at(tick, 0)[0]
        half = length(label, SMALL, Face.TEXT) / 2
        page.box((x - 1, top, x + 1, floor), RULE)
        middle = max(LEFT + INSET + half, min(x, RIGHT - INSET - half))
        if free_from <= middle - half + 1:
            free_from = round(middle + half + 16)
            page.text((middle, y), label, fill=FAINT)
    plot = _plotted(
        lines, rings.points if rings else (), (round(right - left), round(floor - top)), (first, low, last, high)
    )
    if rings and rings.points:
        # Every line starts from zero, so one of the corners on the left is usually empty.
        y = top + 22 if high > -low else floor - 22
        page.box((left + 6, y - 22, left + 62 + length(rings.label, SMALL, Face.TEXT), y + 22), PAPER)
        page.art(f'<circle cx="{left + 28}" cy="{y}" r="13" fill="none" stroke="{paint(INK)}" stroke-width="3"/>')
        page.text((left + 50, y), rings.label, fill=FAINT, align=0)
    page.picture(plot, left, top)

    ends = [(at(*line.points[-1]), sitter) for line, sitter in zip(lines, _sitters(lines), strict=False) if line.points]
    ends.sort(key=lambda end: end[0][1])
    heights = spread([y for (_, y), _ in ends], [size / abreast] * len(ends), top + 4, floor - 4)
    for index, (((x, y), sitter), height) in enumerate(zip(ends, heights, strict=True)):
        across = right + 8 + size * (0.5 + index % abreast)
        page.art(
            f'<path d="M{x} {y}H{right - 10}L{across} {height}" fill="none" stroke="{paint(sitter.mark.colour)}" '
            'stroke-width="3" stroke-dasharray="1 6" stroke-linecap="round"/>'
        )
        page.token(sitter, (across, height), size)


def draw_graph(
    lines: Sequence[Series], ticks: Mapping[float, str], rings: Series | None = None, axis: str = "", title: str = ""
) -> bytes:
    """On a page of its own, with everyone's name."""
    abreast = 2 if len(lines) in (2, 4) else 3
    top, key = EDGE + (84 if title else 20), 640
    page = Page(key + KEY_ROW * ceil(len(lines) / abreast) + 26 + EDGE)
    page.card((LEFT, EDGE, RIGHT, page.height - EDGE))
    page.text((WIDTH / 2, EDGE + 46), title, BODY + 6, width=WIDTH - 4 * INSET, face=Face.DISPLAY)
    graph(page, top, key - 10, lines, ticks, rings, axis)
    page.rule(LEFT + INSET, RIGHT - INSET, key, INK, 3)
    width = (RIGHT - LEFT - 2 * INSET) / abreast
    for index, sitter in enumerate(_sitters(lines)):
        x, y = LEFT + INSET + width * (index % abreast), key + 14 + KEY_ROW * (index // abreast + 0.5)
        page.token(sitter, (x + TOKEN / 2, y), TOKEN)
        page.text((x + TOKEN + 10, y), sitter.name, BODY - 2, align=0, width=width - TOKEN - 22, face=Face.BOLD)
    return page.png()
