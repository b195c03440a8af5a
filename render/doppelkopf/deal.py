"""A finished deal: the two sides with their eyes and points, and below them the value line by line."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from render import ending
from render.canvas import Box, Canvas
from render.lettering import wrapped
from render.paper import BLUSH, EDGE, FAINT, GREEN, LEFT, PALETTE, RIGHT, RULE, STRIPE, Page, signed, tone
from render.png import to_png
from render.seats import Sitter
from render.svg import Face
from render.theme import BODY, GOLD, INK, PAPER, RED, SMALL, VALUE, WIDTH

ALL_EYES = 240
HEAD = 140
GUTTER = 16
BANNER = 80
GAUGE = 54
PLAYER = 88
OUT = 60
TOTAL = 84
INSET = 22
LINE = 58
"""Of the sum, where there is room."""
TIGHTEST_LINE = 46
"""The gauges give way before the sum gets tighter."""
MOST_TERMS = 14
"""What fits below a solo's sides. Below two against two there is room for four more."""


class Term(NamedTuple):
    figure: str
    ground: str
    is_against: bool = False


class Scorer(NamedTuple):
    sitter: Sitter
    points: int
    total: str


class Goal(NamedTuple):
    """What a side needed to win."""

    eyes: int
    words: str


class Stamp(NamedTuple):
    """That the deal starts Bock."""

    words: str
    cause: str


class Party(NamedTuple):
    name: str
    eyes: int
    goal: Goal
    players: tuple[Scorer, ...]
    won: bool
    note: str = ""
    """For the room below a soloist."""


@dataclass(frozen=True, slots=True)
class Reckoning:
    headline: str
    game: str
    parties: tuple[Party, ...]
    eyes: str
    """The word for them."""
    terms: tuple[Term, ...]
    sum_label: str
    sum: int
    stamp: Stamp | None = None
    sitting_out: Scorer | None = None
    sat_out: str = ""


@lru_cache(maxsize=32)
def draw_deal(deal: Reckoning) -> bytes:
    """Cached, since the board and every panel show the same."""
    sides_end = HEAD + BANNER + PLAYER * max(len(party.players) for party in deal.parties) + 8
    top = sides_end + GUTTER + (OUT + 8 if deal.sitting_out else 0)
    room = WIDTH - top - TOTAL - EDGE - 24
    gauge = GAUGE if ceil(len(deal.terms) / 2) * TIGHTEST_LINE <= room - GAUGE else 0
    sides_end += gauge
    top += gauge
    room -= gauge
    columns = 1 if len(deal.terms) * TIGHTEST_LINE <= room else 2
    rows = max(1, ceil(len(deal.terms) / columns))
    step = min(LINE, room // rows)
    page = Page(top + 20 + rows * step + TOTAL + EDGE + 4)

    _head(page, deal)
    width = (RIGHT - LEFT - GUTTER) / 2
    for index, party in enumerate(deal.parties):
        left = LEFT + index * (width + GUTTER)
        _party(page, (left, HEAD, left + width, sides_end), party, deal.eyes, gauge)
    if deal.sitting_out:
        _sitting_out(page, sides_end + GUTTER - 4, deal.sitting_out, deal.sat_out)
    _sum(page, top, deal, rows, step)

    canvas = Canvas(PALETTE, ending.background(PALETTE, WIDTH))
    canvas.put(page.sprite(), 0, 0)
    return to_png(canvas.flattened().crop((0, 0, WIDTH, page.height)))


def _head(page: Page, deal: Reckoning) -> None:
    room = WIDTH - 2 * (LEFT + INSET) - (300 if deal.stamp else 0)
    x, align = (LEFT + INSET, 0) if deal.stamp else (WIDTH / 2, 0.5)
    page.text((x, 50), deal.headline, 68, PAPER, align=align, width=room, face=Face.DISPLAY)
    page.text((x, 108), deal.game, BODY - 2, PALETTE.faint, align=align, width=room, whole=True)
    if deal.stamp:
        page.box((RIGHT - 296, 14, RIGHT, 126), BLUSH, 16)
        page.box((RIGHT - 289, 21, RIGHT - 7, 119), None, 11, RED)
        page.text((RIGHT - 148, 50), deal.stamp.words, BODY + 2, RED, width=256, face=Face.BOLD, whole=True)
        page.text((RIGHT - 148, 92), deal.stamp.cause, SMALL, width=256, whole=True)


def _gauge(page: Page, box: Box, party: Party) -> None:
    """The side's eyes out of all, with a notch at what it needed."""
    left, top, right, bottom = box
    y = (top + bottom) / 2
    start = left + INSET
    page.box(box, STRIPE)
    page.box((start, y - 10, start + ALL_EYES, y + 10), RULE, 10)
    if party.eyes:
        page.box((start, y - 10, start + max(8, party.eyes), y + 10), GREEN if party.won else RED, 10)
    notch = start + party.goal.eyes
    page.box((notch - 5, y - 19, notch + 5, y + 19), STRIPE)
    page.box((notch - 3, y - 19, notch + 3, y + 19), INK, 3)
    room = right - INSET - start - ALL_EYES - 12
    page.text((right - INSET, y), party.goal.words, SMALL, align=1, width=room, whole=True)


def _party(page: Page, box: Box, party: Party, eyes: str, gauge: int) -> None:
    left, top, right, bottom = box
    fill, strong = (GOLD, INK) if party.won else (PALETTE.plate, PAPER)
    page.card(box)
    page.box((left, top, right, top + BANNER - 20), fill, 15)
    page.box((left, top + 20, right, top + BANNER), fill)
    y = top + BANNER / 2
    page.text((left + INSET, y), party.name, VALUE - 4, strong, align=0, face=Face.DISPLAY)
    taken = page.text((right - INSET, y + 7), eyes, SMALL + 2, strong, align=1)
    page.figure((right - INSET - taken - 8, y), str(party.eyes), VALUE + 4, strong, align=1, bold=True)
    if gauge:
        _gauge(page, (left, top + BANNER, right, top + BANNER + gauge), party)
    for index, (sitter, points, total) in enumerate(party.players):
        y = top + BANNER + gauge + 4 + PLAYER * (index + 0.5)
        if index:
            page.rule(left + INSET, right - INSET, y - PLAYER / 2)
        page.token(sitter, (left + 48, y), 70)
        taken = page.figure((right - INSET, y), signed(points), VALUE + 4, tone(points), align=1, width=130, bold=True)
        x = left + 92
        room = right - INSET - taken - 10 - x
        page.text((x, y - 18 * bool(total)), sitter.name, BODY, align=0, width=room, face=Face.BOLD)
        if total:
            page.text((x, y + 21), total, SMALL, FAINT, align=0, width=room, whole=True)
    note = wrapped(party.note, BODY - 2, right - left - 4 * INSET)
    middle = (top + BANNER + gauge + PLAYER + bottom) / 2
    for index, line in enumerate(note):
        page.text(((left + right) / 2, middle + 44 * (index - (len(note) - 1) / 2)), line, BODY - 2, FAINT)


def _sitting_out(page: Page, top: float, scorer: Scorer, label: str) -> None:
    y = top + OUT / 2
    page.box((LEFT, top, RIGHT, top + OUT), PALETTE.plate, 16)
    page.token(scorer.sitter, (LEFT + 48, y), 52)
    taken = page.text((RIGHT - INSET, y), f"{label} · {scorer.total}", SMALL, PALETTE.faint, align=1)
    room = RIGHT - LEFT - taken - 140
    page.text((LEFT + 92, y), scorer.sitter.name, BODY - 2, PAPER, align=0, width=room, face=Face.BOLD)


def _sum(page: Page, top: float, deal: Reckoning, rows: int, step: int) -> None:
    bottom = page.height - EDGE - 4
    foot = bottom - TOTAL
    is_wide = len(deal.terms) <= rows
    width = (RIGHT - LEFT) / (1 if is_wide else 2)
    page.card((LEFT, top, RIGHT, bottom))
    page.box((LEFT, foot, RIGHT, bottom - 20), STRIPE)
    page.box((LEFT, foot, RIGHT, bottom), STRIPE, 16)
    for index, (figure, ground, is_against) in enumerate(deal.terms):
        left, y = LEFT + width * (index // rows), top + 10 + step * (index % rows + 0.5)
        right = left + width - INSET
        if index % rows:
            page.rule(left + INSET, right, y - step / 2)
        size = min(BODY + 4, step - 8) if is_wide else SMALL + 2
        ink = RED if is_against else GREEN if figure.startswith("+") else INK
        taken = page.figure((right, y), figure, min(VALUE - 6, step - 4), ink, align=1, bold=True)
        page.text((left + INSET, y), ground, size, align=0, width=right - left - INSET - taken - 10, whole=True)
    if not is_wide:
        page.box((WIDTH / 2 - 1, top + 14, WIDTH / 2 + 1, foot - 10), FAINT)
    for y, thickness in ((foot, 3), (foot + 6, 2)):
        page.rule(LEFT, RIGHT, y, INK, thickness)
    y = foot + TOTAL / 2 + 3
    page.text((LEFT + INSET, y), deal.sum_label, BODY + 4, align=0, width=WIDTH - 260, face=Face.BOLD, whole=True)
    page.figure((RIGHT - INSET, y), signed(deal.sum), VALUE + 8, tone(deal.sum), align=1, bold=True)
