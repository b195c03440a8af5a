"""Running totals over the evening."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator
from PIL import Image

from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Round
from render.doppelkopf.paper import FAINT, MARKS, Page
from render.lettering import fitted
from render.theme import GOLD, INK, PAPER, SMALL, WIDTH, Colour

POINTS = SMALL * 0.72  # matplotlib's type sizes are points, and there are 100 pixels to 72 of them


@dataclass(frozen=True, slots=True)
class Labels:
    names: Mapping[int, str]
    solo: str
    points: str
    empty: str


def _unit(colour: Colour) -> tuple[float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255


def graph_height(ledger: Ledger) -> int:
    return 500 + 46 * ceil((len(ledger.columns) + 1) / 3)


def graph(ledger: Ledger, labels: Labels) -> Image.Image:
    height, lines = graph_height(ledger), ledger.lines
    figure = Figure((WIDTH / 100, height / 100), dpi=100, facecolor=_unit(PAPER))
    widest = max((len(str(total)) for line in lines for total in line.totals.values()), default=2)
    left = 0.05 + 0.021 * widest
    axes = figure.add_axes((left, 1 - 430 / height, 0.965 - left, 410 / height), facecolor=_unit(PAPER))
    handles: list[Line2D] = []
    for index, player in enumerate(ledger.columns):
        mark, every = MARKS[index], ceil(len(lines) / 16) or 1
        handles += axes.plot(
            [0, *(line.totals[player] for line in lines)],
            color=_unit(mark.colour),
            linewidth=3.5 if len(lines) < 200 else 2,
            dashes=mark.dashes,
            marker=mark.marker,
            markersize=16 if mark.marker == "*" else 11,
            markevery=(index % every, every),
        )
    texts = [fitted(labels.names[player], SMALL, 215, bold=False)[0] for player in ledger.columns]
    solos = [
        (position, line.totals[row.party[0]] if row.party else 0)
        for position, line in enumerate(lines, 1)
        if isinstance(row := line.row, Round) and row.solo
    ]
    if solos:
        size = 26 if len(solos) < 25 else 9
        ring = {"markerfacecolor": (*_unit(GOLD), 0.55), "markeredgecolor": _unit(INK), "markeredgewidth": size / 14}
        handles += axes.plot([x for x, _ in solos], [y for _, y in solos], "o", markersize=size, zorder=1.8)
        handles[-1].set(**ring)
        texts.append(labels.solo)

    axes.axhline(0, color=_unit(FAINT), linewidth=1.5, zorder=1)
    axes.grid(axis="y", color=_unit(FAINT), alpha=0.2)
    axes.spines[["top", "right"]].set_visible(False)
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    axes.ticklabel_format(axis="y", style="plain", useOffset=False)
    # The axis counts as the sheet does, in which solos and free rows have no number.
    wanted = set(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]).tick_values(0, ledger.next_number))
    ticks = {position: str(line.number) for position, line in enumerate(lines, 1) if line.number in wanted}
    axes.set_xticks(list(ticks), list(ticks.values()))
    axes.update_datalim([(0, -4), (4, 4)])  # a young pad still gets whole numbers on its axes
    axes.margins(x=0.03, y=0.09)
    axes.tick_params(labelsize=POINTS, colors=_unit(INK))
    legend = figure.legend(
        handles, texts, loc="lower center", ncols=3, frameon=False, fontsize=POINTS,
        handlelength=1.9, handletextpad=0.4, columnspacing=0.8, labelspacing=0.35, borderpad=0,
    )  # fmt: skip
    for text in legend.get_texts():
        text.set_parse_math(False)
    canvas = FigureCanvasAgg(figure)
    pixels, size_in_pixels = canvas.print_to_buffer()  # type: ignore[no-untyped-call]
    return Image.frombytes("RGBA", size_in_pixels, pixels).convert("RGB")


def draw_graph(ledger: Ledger, labels: Labels) -> bytes:
    page = Page(graph_height(ledger))
    page.image.paste(graph(ledger, labels))
    return page.png()
