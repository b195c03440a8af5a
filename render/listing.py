"""Names with their figures, as on a club's notice board."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from render import ending
from render.canvas import Canvas
from render.lettering import length
from render.paper import BRONZE, EDGE, FAINT, GREEN, LEFT, PALETTE, RIGHT, SILVER, STRIPE, Page
from render.seats import MARKS, Sitter
from render.svg import Face
from render.theme import BODY, GOLD, INK, RED, SMALL, WIDTH, Colour

INSET, GUTTER = 22, 26
TITLE, HEADS = 128, 48
TALLEST_ROW = 66
MOST_BELOW_EACH_OTHER = 16
MOST_LISTED, MOST_IN_A_CLOSING = 40, 26
MEDALS = {1: GOLD, 2: SILVER, 3: BRONZE}


class Entry(NamedTuple):
    name: str
    figures: Sequence[str]
    """The first is what the list is about. One with a sign is green or red."""
    place: int = 0
    """0 in a list that has no order."""


def _ink(figure: str) -> Colour:
    return {"+": GREEN, "−": RED}.get(figure[:1], INK)


def _block(
    page: Page,
    box: tuple[float, float, float],
    row: int,
    heads: Sequence[str],
    entries: Sequence[Entry],
    widths: Sequence[float],
) -> None:
    left, top, right = box
    size = BODY + 4 if row > 56 else BODY - 2 if row > 44 else SMALL
    edges = [right - 12 - sum(widths[index + 1 :]) for index in range(len(widths))]
    for head, x, width in zip(heads, edges, widths, strict=False):
        page.text((x, top + HEADS / 2), head, fill=FAINT, align=1, width=width - 10)
    page.rule(left, right, top + HEADS, INK, 3)
    for index, entry in enumerate(entries):
        y, x = top + HEADS + 3 + row * (index + 0.5), left + 12
        if index % 2:
            page.box((left, y - row / 2, right, y + row / 2), STRIPE)
        if entry.place:
            radius = min(25, row / 2 - 1)
            if medal := MEDALS.get(entry.place):
                page.box((left + 28 - radius, y - radius, left + 28 + radius, y + radius), medal, radius)
            page.figure((left + 28, y), str(entry.place), SMALL, INK if medal else FAINT, width=44, bold=bool(medal))
            x = left + 64
        page.text((x, y), entry.name, size - 2, align=0, width=edges[0] - widths[0] - x, face=Face.BOLD)
        for number, (figure, edge, width) in enumerate(zip(entry.figures, edges, widths, strict=False)):
            if figure:
                page.figure((edge, y), figure, size, _ink(figure), align=1, width=width - 14, bold=not number)


def _blocks(page: Page, top: float, row: int, abreast: int, heads: Sequence[str], entries: Sequence[Entry]) -> None:
    """Side by side there is room for the first figure alone."""
    heads = heads[: 1 if abreast > 1 else None]
    each = ceil(len(entries) / abreast)
    widths = [
        22
        + max(
            length(head, SMALL, Face.TEXT),
            *(length(entry.figures[index], BODY + 2, Face.DISPLAY) for entry in entries),
        )
        for index, head in enumerate(heads)
    ]
    step = (RIGHT - LEFT - 2 * INSET + GUTTER) / abreast
    widths = [width * min(1, 0.62 * step / sum(widths)) for width in widths]
    for index in range(abreast):
        left = LEFT + INSET + step * index
        _block(page, (left, top, left + step - GUTTER), row, heads, entries[index * each :][:each], widths)


def draw_listing(title: str, subtitle: str, heads: Sequence[str], entries: Sequence[Entry]) -> bytes:
    """Of at least one entry."""
    abreast = 1 if len(entries) <= MOST_BELOW_EACH_OTHER else 2
    rows, top = ceil(len(entries) / abreast), EDGE + TITLE
    row = min(TALLEST_ROW, (WIDTH - top - HEADS - EDGE - 12) // rows)
    page = Page(min(WIDTH, top + HEADS + row * rows + 24 + EDGE))
    page.card((LEFT, EDGE, RIGHT, page.height - EDGE))
    page.text((WIDTH / 2, EDGE + 50), title, BODY + 12, width=WIDTH - 4 * INSET, face=Face.DISPLAY)
    page.text((WIDTH / 2, EDGE + 104), subtitle, fill=FAINT, width=WIDTH - 4 * INSET)
    _blocks(page, top, row, abreast, heads, entries)
    return page.png()


def draw_closing(headline: str, how: str, heads: Sequence[str], entries: Sequence[Entry], has_winner: bool) -> bytes:
    """The winners in a wreath, above everyone's place."""
    abreast = 1 if len(entries) <= 12 else 2
    rows, top = ceil(len(entries) / abreast), ending.HEAD + 12
    row = min(TALLEST_ROW, (WIDTH - top - HEADS - EDGE - 20) // rows)
    page = Page(HEADS + row * rows + 20 + EDGE)
    page.card((LEFT, 2, RIGHT, page.height - EDGE))
    _blocks(page, 4, row, abreast, heads, entries)
    first = [entry for entry in entries if entry.place == 1 and has_winner]
    canvas = Canvas(PALETTE, ending.background(PALETTE, top + page.height))
    ending.head(
        canvas, PALETTE, [Sitter(entry.name, mark) for entry, mark in zip(first, MARKS, strict=False)], headline, how
    )
    canvas.put(page.sprite(), 0, top)
    return canvas.png()
