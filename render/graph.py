"""A line for each player, over time."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from PIL import Image

from render.canvas import Point
from render.lettering import fitted
from render.paper import FAINT, MARKS, Page
from render.theme import GOLD, INK, PAPER, SMALL, WIDTH, Colour

POINTS = SMALL * 0.72  # matplotlib's type sizes are points, and there are 100 pixels to 72 of them


class Series(NamedTuple):
    label: str
    points: Sequence[Point]


def _unit(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


def graph_height(players: int) -> int:
    return 500 + 46 * ceil((players + 1) / 3)


def round_numbers(up_to: int) -> set[int]:
    return {round(tick) for tick in MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]).tick_values(0, max(1, up_to))}


def graph(lines: Sequence[Series], ticks: Mapping[float, str], rings: Series | None = None) -> Image.Image:
    """`rings` singles out some points."""
    height = graph_height(len(lines))
    figure = Figure((WIDTH / 100, height / 100), dpi=100, facecolor=_unit(PAPER))
    left = 0.05 + 0.021 * max([2, *(len(str(round(y))) for line in lines for _, y in line.points)])
    right = 0.955 - 0.008 * max([0, *(len(label) - 3 for label in ticks.values())])  # a date may stand at the very end
    axes = figure.add_axes((left, 1 - 430 / height, right - left, 410 / height), facecolor=_unit(PAPER))
    handles: list[Line2D] = []
    for index, (mark, (_, points)) in enumerate(zip(MARKS, lines, strict=False)):
        every = ceil(len(points) / 17) or 1
        handles += axes.plot(
            [x for x, _ in points],
            [y for _, y in points],
            color=_unit(mark.colour),
            linewidth=3.5 if len(points) < 200 else 2,
            dashes=mark.dashes,
            marker=mark.marker,
            markersize=16 if mark.marker == "*" else 11,
            markevery=(index % every, every),
        )
    texts = [fitted(line.label, SMALL, 215, bold=False)[0] for line in lines]
    if rings and rings.points:
        size = 26 if len(rings.points) < 25 else 9
        handles += axes.plot(
            [x for x, _ in rings.points], [y for _, y in rings.points], "o", markersize=size, zorder=1.8
        )
        handles[-1].set(markerfacecolor=(*_unit(GOLD), 0.55), markeredgecolor=_unit(INK), markeredgewidth=size / 14)
        texts.append(rings.label)

    axes.axhline(0, color=_unit(FAINT), linewidth=1.5, zorder=1)
    axes.grid(axis="y", color=_unit(FAINT), alpha=0.2)
    axes.spines[["top", "right"]].set_visible(False)
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="y", style="plain", useOffset=False)
    axes.set_xticks(list(ticks), list(ticks.values()))
    axes.update_datalim([(0, 0), (1, 3)])  # a young graph still gets whole numbers on its axes
    axes.margins(x=0.03, y=0.09)
    axes.tick_params(labelsize=POINTS, colors=_unit(INK))
    legend = figure.legend(
        handles, texts, loc="lower center", ncols=3, frameon=False, fontsize=POINTS,
        handlelength=1.9, handletextpad=0.4, columnspacing=0.8, labelspacing=0.35, borderpad=0,
    )  # fmt: skip
    for text in legend.get_texts():
        text.set_parse_math(False)
    pixels, size_in_pixels = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return Image.frombytes("RGBA", size_in_pixels, pixels).convert("RGB")


def draw_graph(lines: Sequence[Series], ticks: Mapping[float, str], rings: Series | None = None) -> bytes:
    page = Page(graph_height(len(lines)))
    page.image.paste(graph(lines, ticks, rings))
    return page.png()
