"""One person's card: their record, the course of their ratings, their titles and their rivals."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from render.graph import Series, graph
from render.listing import MEDALS
from render.paper import EDGE, FAINT, GREEN, LEFT, RIGHT, RULE, STRIPE, Page
from render.seats import MARKS, Sitter
from render.svg import Face
from render.theme import BODY, INK, LARGE, RED, SMALL, WIDTH

INSET = 28
INNER_LEFT, INNER_RIGHT = LEFT + INSET, RIGHT - INSET
TITLE, TILES, HEADING, KEY_ROW, LINE = 124, 116, 52, 48, 76
TALLEST_GRAPH = 400
MOST_COURSES, MOST_LINES = 4, 3


class Figure(NamedTuple):
    label: str
    value: str


class Courses(NamedTuple):
    title: str
    lines: Sequence[Series]
    ticks: Mapping[float, str]
    key: Sequence[Figure]
    """For each line: where it has ended, and the place that this gives."""


class Laurel(NamedTuple):
    place: int
    name: str
    when: str


class Rival(NamedTuple):
    name: str
    ahead: int
    level: int
    behind: int


class Card(NamedTuple):
    name: str
    subtitle: str
    record: Sequence[Figure]
    courses: Courses | None
    titles_head: str
    titles: Sequence[Laurel]
    rival_heads: Sequence[str]
    """Over the names, and then over each figure."""
    rivals: Sequence[Rival]


def _tiles(page: Page, top: float, figures: Sequence[Figure]) -> None:
    step = (INNER_RIGHT - INNER_LEFT + 8) / len(figures)
    for index, (label, value) in enumerate(figures):
        left = INNER_LEFT + step * index
        page.box((left, top, left + step - 8, top + TILES - 8), STRIPE, 12)
        page.figure((left + step / 2 - 4, top + 38), value, LARGE + 2, INK, width=step - 24, bold=True)
        page.text((left + step / 2 - 4, top + 84), label, fill=FAINT, width=step - 16, whole=True)


def _courses(page: Page, top: float, bottom: float, courses: Courses) -> None:
    page.text((INNER_LEFT, top + HEADING / 2), courses.title, BODY - 2, align=0, face=Face.DISPLAY)
    key_top = top + HEADING * (len(courses.lines) > 1)
    width = (INNER_RIGHT - INNER_LEFT + INSET) / 2
    for index, (line, figure, mark) in enumerate(zip(courses.lines, courses.key, MARKS, strict=False)):
        left, y = INNER_LEFT + width * (index % 2), key_top + KEY_ROW * (index // 2 + 0.5)
        if len(courses.lines) == 1:
            text = " · ".join(filter(None, (figure.value, figure.label)))
            page.text((INNER_RIGHT, top + HEADING / 2), text, BODY - 2, align=1, face=Face.BOLD)
            continue
        page.token(Sitter(line.label, mark), (left + 21, y), 42)
        taken = page.text((left + 52, y), line.label, align=0, width=width - INSET - 150)
        page.figure((left + 66 + taken, y), figure.value, BODY, align=0, width=100, bold=True)
    graph(page, top + HEADING + _key_height(courses) + 4, bottom, courses.lines, courses.ticks)


def _key_height(courses: Courses) -> int:
    return KEY_ROW * ceil(len(courses.lines) / 2) * (len(courses.lines) > 1)


def _titles(page: Page, top: float, right: float, card: Card) -> None:
    ink = INK if card.titles else FAINT
    page.text(
        (INNER_LEFT, top + HEADING / 2),
        card.titles_head,
        BODY - 2,
        ink,
        align=0,
        width=right - INNER_LEFT,
        face=Face.DISPLAY,
    )
    for index, (place, name, when) in enumerate(card.titles[:MOST_LINES]):
        y, left = top + HEADING + LINE * (index + 0.5), INNER_LEFT + 64
        page.box((INNER_LEFT, y - 26, INNER_LEFT + 52, y + 26), MEDALS[place], 26)
        page.figure((INNER_LEFT + 26, y), str(place), SMALL, bold=True)
        page.text((left, y - 17), name, align=0, width=right - left, face=Face.BOLD)
        page.text((left, y + 18), when, fill=FAINT, align=0, width=right - left)


def _rivals(page: Page, top: float, left: float, card: Card) -> None:
    step = 106
    (title, *heads) = card.rival_heads
    middles = [INNER_RIGHT - step * (2.5 - index) for index in range(3)]
    room = middles[0] - step / 2 - left - 6
    page.text((left, top + HEADING / 2), title, BODY - 2, align=0, width=room, face=Face.DISPLAY)
    for head, x in zip(heads, middles, strict=True):
        page.text((x, top + HEADING / 2), head, fill=FAINT, width=step - 14, whole=True)
    for index, (name, *counts) in enumerate(card.rivals):
        y = top + HEADING + LINE * (index + 0.5)
        page.rule(left, INNER_RIGHT, y - LINE / 2, RULE)
        page.text((left, y), str(name), BODY - 2, align=0, width=room, face=Face.BOLD)
        for count, x, ink in zip(counts, middles, (GREEN, INK, RED), strict=True):
            page.figure((x, y), str(count), BODY + 2, ink, width=step - 12, bold=True)


def draw_statistics(card: Card) -> bytes:
    top = EDGE + TITLE + TILES
    foot = HEADING + LINE * min(MOST_LINES, max(len(card.titles), len(card.rivals))) + 14
    middle = 0
    if card.courses:
        middle = min(WIDTH - top - foot - EDGE, HEADING + _key_height(card.courses) + TALLEST_GRAPH)
    page = Page(top + middle + foot + EDGE)
    page.card((LEFT, EDGE, RIGHT, page.height - EDGE))
    page.text((WIDTH / 2, EDGE + 44), card.name, BODY + 14, width=WIDTH - 4 * INSET, face=Face.DISPLAY)
    page.text((WIDTH / 2, EDGE + 96), card.subtitle, fill=FAINT, width=WIDTH - 4 * INSET)
    _tiles(page, EDGE + TITLE, card.record)
    if card.courses:
        _courses(page, top, top + middle - 4, card.courses)
        page.rule(INNER_LEFT, INNER_RIGHT, top + middle, INK, 3)
    divide = WIDTH / 2 - 60 if card.rivals else INNER_RIGHT
    _titles(page, top + middle + 4, divide, card)
    if card.rivals:
        _rivals(page, top + middle + 4, divide + 20, card)
    return page.png()
