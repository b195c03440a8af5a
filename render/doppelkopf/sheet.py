"""One page of the sheet."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PIL import Image

from engine.doppelkopf.ledger import Ledger, Line
from engine.doppelkopf.pad import FreeRow
from render.canvas import Point
from render.doppelkopf.graph import Labels, course, sitters
from render.graph import graph
from render.lettering import fitted, length
from render.paper import (
    BLUSH,
    EDGE,
    FAINT,
    GREEN,
    LEFT,
    NARROWEST_WORDS,
    PALETTE,
    RIGHT,
    RULE,
    STRIPE,
    WON,
    Page,
    signed,
    tone,
)
from render.svg import Face, paint, rasterised
from render.theme import BODY, GOLD, INK, PAPER, RED, SMALL, VALUE, WIDTH

TOP = 22
ROW = 57
FOOT = 90
LEAST_ROWS = 5
FIGURE = 42
NAME_LINE = 34
OWED = ROW


class Owed(NamedTuple):
    """Who has yet to play their Pflichtsolo."""

    label: str
    players: Sequence[int]


def mark_of(line: Line) -> str:
    return "F" if isinstance(line.row, FreeRow) else "S" if line.row.solo else str(line.number)


def draw_sheet(
    ledger: Ledger, lines: Sequence[Line], labels: Labels, per_round: bool, with_graph: bool, owed: Owed | None = None
) -> bytes:
    left = LEFT + 30 + 19 * max([2, *(len(mark_of(line)) for line in lines)])
    right = RIGHT - (112 if ledger.bock or any(line.factor > 1 for line in lines) else 80)
    width = (right - left) / len(ledger.columns)
    centres = {player: left + width * (index + 0.5) for index, player in enumerate(ledger.columns)}
    names = _heads([labels.names[player] for player in ledger.columns], width - 14)
    head = TOP + 112 + NAME_LINE * max(map(len, names))
    rows = max(LEAST_ROWS, len(lines))
    foot = head + ROW * rows
    end = foot + FOOT + (OWED if owed else 0)
    page = Page(WIDTH if with_graph else end + EDGE + 10)
    _pad(page)

    for x, sitter, name in zip(centres.values(), sitters(ledger, labels).values(), names, strict=True):
        page.token(sitter, (x, TOP + 68), 66)
        for index, part in enumerate(name):
            y = (TOP + 100 + head) / 2 - 2 + NAME_LINE * (index - (len(name) - 1) / 2)
            page.text((x, y), part, BODY - 2 if len(name) == 1 else SMALL, width=width - 14, face=Face.BOLD)
    for player in ledger.leavers:
        page.box((centres[player] - width / 2 + 2, TOP + 32, centres[player] + width / 2 - 2, head), STRIPE, 10)
        page.picture(_way_out(), centres[player] + min(14, width / 2 - 42), TOP + 68)
    page.text(((right + RIGHT) / 2, head - 26), labels.points, fill=FAINT, width=RIGHT - right - 12)
    for index, line in enumerate(lines):
        if line.factor > 1:
            page.box((LEFT, head + ROW * index, RIGHT, head + ROW * (index + 1)), BLUSH)
    page.box((LEFT, foot, RIGHT, foot + FOOT - 20), STRIPE)
    page.box((LEFT, foot, RIGHT, foot + FOOT), STRIPE, 0 if with_graph or owed else 14)
    for index in range(1, rows):
        page.rule(LEFT, RIGHT, head + ROW * index)
    for x in list(centres.values())[1:] if lines else ():
        page.box((x - width / 2 - 1, head, x - width / 2 + 1, foot), RULE)
    for x in (left - 7, left - 2, right):
        page.box((x, TOP + 36, x + 2, foot + FOOT), RED)
    for index, line in enumerate(lines):
        y = head + ROW * (index + 0.5)
        number = mark_of(line)
        page.figure(
            ((LEFT + left) / 2 - 3, y), number, SMALL, INK if number.isalpha() else FAINT, bold=number.isalpha()
        )
        for player, x in centres.items():
            _cell(page, line, player, (x, y), width, per_round)
        if not isinstance(row := line.row, FreeRow):
            points, ink = (f"{abs(row.value)}×{line.factor}", RED) if line.factor > 1 else (str(abs(row.value)), FAINT)
            points = "–" if row.void else points
            page.figure(((right + RIGHT) / 2, y), points, BODY - 2, ink, width=RIGHT - right - 14, bold=line.factor > 1)
        if row.note:  # a dog-ear
            page.art(f'<path d="M{LEFT} {y - ROW / 2}h30l-30 30z" fill="{paint(INK)}"/>')
        if line.ends_turn:
            page.rule(LEFT, RIGHT, y + ROW / 2, FAINT, 3)
    if not lines:
        page.text(((left + right) / 2, head + ROW * 2.5), labels.empty, BODY, FAINT, face=Face.DISPLAY)
    for y, thickness in ((head, 4), (foot, 3), (foot + 6, 2)):
        page.rule(LEFT, RIGHT, y, INK, thickness)

    y = foot + FOOT / 2 + 3
    best = max(ledger.totals.values())
    page.text(((LEFT + left) / 2 - 3, y), "Σ", BODY + 4, face=Face.BOLD)
    if ledger.bock:
        page.box((right + 10, y - 24, RIGHT - 8, y + 24), BLUSH, 10, RED)
        page.text(((right + RIGHT) / 2 + 1, y), "Bock", fill=RED, face=Face.BOLD)
    for player, x in centres.items():
        total = ledger.totals[player]
        half = min(width / 2 - 3, 84)
        if leads := total == best > 0:
            page.box((x - half, y - 33, x + half, y + 33), GOLD, 16)
        size = VALUE if width > 110 else FIGURE
        page.figure((x, y), signed(total), size, INK if leads else tone(total), width=2 * half - 8, bold=True)
    if owed:
        seated = sitters(ledger, labels)
        x = LEFT + 28 + page.text((LEFT + 20, end - OWED / 2), owed.label, BODY - 2, align=0, width=WIDTH - 380)
        for index, player in enumerate(owed.players):
            page.token(seated[player], (x + 32 + 58 * index, end - OWED / 2), 52)
    if with_graph:
        graph(page, end + 12, page.height - EDGE - 14, *course(ledger, labels))
    return page.png()


def _pad(page: Page) -> None:
    """The leaves beneath, the top leaf, and the wire that binds them."""
    bottom = page.height - EDGE
    page.card((LEFT + 3, TOP, RIGHT - 3, bottom), 14)
    page.box((LEFT + 2, TOP, RIGHT - 2, bottom - 3), FAINT, 14)
    page.box((LEFT + 1, TOP, RIGHT - 1, bottom - 4), STRIPE, 14)
    page.box((LEFT, TOP, RIGHT, bottom - 8), FAINT, 14)
    page.box((LEFT, TOP, RIGHT, bottom - 10), PAPER, 14)
    for x in range(60, WIDTH - 40, 44):
        page.box((x - 9, TOP + 10, x + 9, TOP + 26), PALETTE.plate, 5)
        for ink, thickness in ((INK, 7), (RULE, 4)):
            page.art(
                f'<path d="M{x - 4} {TOP + 17}V8M{x + 4} {TOP + 17}V8" stroke-linecap="round" '
                f'stroke="{paint(ink)}" stroke-width="{thickness}"/>'
            )


def _cell(page: Page, line: Line, player: int, at: Point, width: float, per_round: bool) -> None:
    """Winners are bold on green, and a soloist is framed."""
    x, y = at
    if player not in line.scores:
        page.box((x - 4, y - 4, x + 4, y + 4), FAINT, 4)
        return
    score = line.scores[player]
    row = line.row
    if not isinstance(row, FreeRow) and row.void:
        page.rule(x - width / 2, x + width / 2, y, FAINT, 3)
        return
    won = score > 0 if isinstance(row, FreeRow) else player in row.winners
    soloist = not isinstance(row, FreeRow) and row.solo and player in row.party
    half = min(width / 2 - 4, 66)
    if won or soloist:
        page.box((x - half, y - 23, x + half, y + 23), WON if won else None, 14, INK if soloist else None)
    text = signed(score) if per_round else signed(line.totals[player], plus=False)
    ink = tone(score) if per_round else GREEN if won else INK
    page.figure(at, text, FIGURE if width > 100 else BODY - 2, ink, width=2 * half - 6, bold=won)


@cache
def _way_out() -> Image.Image:
    """The badge of a player who has left."""
    arrow = (
        f'<path d="M10 20h19M22 12l8 8-8 8" fill="none" stroke="{paint(PAPER)}" stroke-width="5" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )
    return rasterised(40, 40, f'<circle cx="20" cy="20" r="19" fill="{paint(INK)}"/>{arrow}')


def _heads(names: Sequence[str], width: float) -> list[list[str]]:
    """Where two would be cut to the same, their second lines begin where the names part."""
    heads = [_wrapped(name, width) for name in names]
    cut = [[fitted(part, SMALL, round(width / NARROWEST_WORDS), Face.BOLD)[0] for part in head] for head in heads]
    for index, name in enumerate(names):
        if alike := [other for other, shown in zip(names, cut, strict=True) if shown == cut[index] and other != name]:
            parting = max(end for other in alike for end in range(len(name) + 1) if other.startswith(name[:end]))
            heads[index] = [heads[index][0], "…" + name[min(parting, len(name) - 2) :].strip()]
    return heads


def _wrapped(name: str, width: float) -> list[str]:
    """One line, or two: broken between words if that works, otherwise within one."""

    def fits(text: str) -> bool:
        return length(text, SMALL) <= width / NARROWEST_WORDS

    if fits(name):
        return [name]
    breaks = [place for place in range(2, len(name)) if name[place - 1] in " -_."]
    if breaks:
        end = max((place for place in breaks if fits(name[:place].strip())), default=breaks[0])
        return [name[:end].strip(), name[end:]]
    end = max(end for end in range(1, len(name) // 2 + 2) if end == 1 or fits(name[:end] + "-"))
    return [name[:end] + "-", name[end:]]
