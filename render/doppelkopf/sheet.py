"""One page of the sheet."""

from collections.abc import Sequence

from engine.doppelkopf.ledger import Ledger, Line
from engine.doppelkopf.pad import FreeRow
from render.canvas import mix
from render.doppelkopf.graph import Labels, course
from render.graph import graph, graph_height
from render.lettering import fitted, font
from render.paper import FAINT, GREEN, MARGIN, MARKS, STRIPE, Page, signed, tone
from render.theme import BODY, FELT, GOLD, INK, PAPER, SMALL, WIDTH

ROW = 60
FOOT = 86
WON = mix(PAPER, (70, 190, 110), 0.26)


def mark_of(line: Line) -> str:
    return "F" if isinstance(line.row, FreeRow) else str(line.number or "S")


def draw_sheet(ledger: Ledger, lines: Sequence[Line], labels: Labels, per_round: bool, with_graph: bool) -> bytes:
    left = MARGIN + 22 + 22 * max([2, *(len(mark_of(line)) for line in lines)])
    right = WIDTH - MARGIN - (130 if any(line.factor > 1 for line in lines) else 84)
    width = (right - left) / len(ledger.columns)
    centres = {player: left + width * (index + 0.5) for index, player in enumerate(ledger.columns)}
    names = [_wrapped(labels.names[player], round(width) - 8) for player in ledger.columns]
    head = 74 + 36 * max(map(len, names))
    foot = head + ROW * max(3, len(lines))
    page = Page(foot + FOOT + (graph_height(len(ledger.columns)) if with_graph else 0))

    for x, mark, name in zip(centres.values(), MARKS, names, strict=False):
        page.text((x, 38), mark.glyph, BODY, mark.colour)
        for index, part in enumerate(name):
            page.text((x, 80 + 36 * index), part, SMALL, bold=width > 120, width=width - 4)
    page.text(((right + WIDTH - MARGIN) / 2, head - 30), labels.points, SMALL, FAINT, width=WIDTH - MARGIN - right)
    for index, line in enumerate(lines):
        top = head + ROW * index
        page.band(
            top, ROW, mix(PAPER, GOLD, 0.2 if index % 2 else 0.3) if line.factor > 1 else PAPER if index % 2 else STRIPE
        )
        page.text(
            ((MARGIN + left) / 2 - 4, top + ROW / 2),
            mark_of(line),
            SMALL + 2,
            FAINT if line.number else INK,
            bold=not line.number,
        )
        for player, x in centres.items():
            _cell(page, line, player, (x, top + ROW / 2), width, per_round)
        if not isinstance(row := line.row, FreeRow):
            points = f"{abs(row.value)}×{line.factor}" if line.factor > 1 else str(abs(row.value))
            page.text(
                ((right + WIDTH - MARGIN) / 2, top + ROW / 2),
                points,
                SMALL + 2,
                bold=line.factor > 1,
                width=WIDTH - MARGIN - right - 8,
            )
        if line.ends_turn:
            page.band(top + ROW - 4, 4, INK)
    if not lines:
        page.text((WIDTH / 2, (head + foot) / 2), labels.empty, BODY, FAINT, width=WIDTH - 4 * MARGIN)
    for x in (left, right) if lines else ():
        page.draw.line((x, head, x, foot), mix(PAPER, FAINT, 0.5), 2)
    page.band(head - 4, 4, FELT)

    page.band(foot, FOOT, FELT)
    page.text(((MARGIN + left) / 2 - 4, foot + FOOT / 2), "Σ", BODY, PAPER, bold=True)
    best = max(ledger.totals.values())
    for player, x in centres.items():
        total = ledger.totals[player]
        page.text(
            (x, foot + FOOT / 2),
            signed(total),
            BODY + 6,
            GOLD if total == best > 0 else PAPER,
            bold=True,
            width=width - 18,
        )
    if with_graph:
        page.image.paste(graph(*course(ledger, labels)), (0, foot + FOOT))
    return page.png()


def _cell(page: Page, line: Line, player: int, at: tuple[float, float], width: float, per_round: bool) -> None:
    """Winners are bold on green, and a soloist is framed."""
    if player not in line.scores:
        page.text(at, "·", BODY, FAINT)
        return
    score, row, (x, y) = line.scores[player], line.row, at
    won = score > 0 if isinstance(row, FreeRow) else player in row.winners
    soloist = not isinstance(row, FreeRow) and row.solo and player in row.party
    half = min(width / 2 - 3, 66)
    if won or soloist:
        page.draw.rounded_rectangle(
            (x - half, y - 25, x + half, y + 24), 10, WON if won else None, INK if soloist else None, 3
        )
    text = signed(score) if per_round else signed(line.totals[player], plus=False)
    page.text(at, text, BODY, tone(score) if per_round else GREEN if won else INK, bold=won, width=2 * half - 4)


def _wrapped(name: str, width: int) -> list[str]:
    """One line, or two: broken between words if that works, otherwise within one."""
    bold = width > 112
    measure = font(SMALL, bold).getlength
    if measure(name) <= width * 1.12:  # that much is made up by smaller type
        return [name]
    end = max(end for end in range(1, len(name)) if end == 1 or measure(name[:end] + "-") <= width * 1.06)
    if (space := name.rfind(" ", 0, end + 2)) > 0:
        first, rest = name[:space], name[space + 1 :]
    else:
        end = min(end, len(name) - 2)
        first, rest = name[:end].removesuffix("-") + "-", name[end:].removeprefix("-")
    return [first, fitted(rest, SMALL, width, bold)[0]]
