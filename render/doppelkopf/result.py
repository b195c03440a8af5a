"""The evening in one picture."""

from collections.abc import Sequence

from engine.doppelkopf.ledger import Ledger
from render.canvas import mix
from render.doppelkopf.graph import Labels, course
from render.graph import graph, graph_height
from render.lettering import fitted, font
from render.paper import FAINT, MARKS, STRIPE, Page, signed, tone
from render.theme import BODY, FELT, GOLD, LARGE, MIST, PAPER, SMALL, WIDTH

HEAD = 140
PLACE = 68
LINE = 46
INSET = 44


def draw_result(
    ledger: Ledger, labels: Labels, title: str, subtitle: str, notes: Sequence[tuple[str, Sequence[str]]]
) -> bytes:
    """`notes` are headings, each with its lines."""
    standings = ledger.standings()
    blocks = [(heading, [part for line in lines for part in _wrapped(line)]) for heading, lines in notes if lines]
    top = HEAD + PLACE * len(standings) + 10
    page = Page(top + graph_height(len(ledger.columns)) + sum(LINE * (len(lines) + 1) + 24 for _, lines in blocks) + 10)
    page.band(0, HEAD, FELT)
    page.text((WIDTH / 2, 52), title, LARGE, PAPER, bold=True, width=WIDTH - 2 * INSET)
    page.text((WIDTH / 2, 106), subtitle, SMALL, MIST, width=WIDTH - 2 * INSET)
    for index, (place, player) in enumerate(standings):
        y, total, mark = HEAD + PLACE * (index + 0.5), ledger.totals[player], MARKS[ledger.columns.index(player)]
        page.band(y - PLACE / 2, PLACE, mix(PAPER, GOLD, 0.55) if place == 1 else STRIPE if index % 2 == 0 else PAPER)
        page.text((INSET + 50, y), f"{place}.", BODY, FAINT, "rm")
        page.text((INSET + 92, y - 2), mark.glyph, BODY, mark.colour)
        name, size = fitted(labels.names[player], BODY + 4, 600, place == 1)
        page.text((INSET + 130, y), name, size, anchor="lm", bold=place == 1)
        page.text((WIDTH - INSET, y), signed(total), BODY + 6, tone(total), "rm", bold=True, width=170)
    page.image.paste(graph(*course(ledger, labels)), (0, top))
    top += graph_height(len(ledger.columns))
    for heading, lines in blocks:
        page.band(top, LINE + 8, STRIPE)
        page.text((INSET, top + LINE / 2 + 4), heading, SMALL + 2, FELT, "lm", bold=True)
        for index, line in enumerate(lines, 1):
            page.text((INSET, top + 14 + LINE * (index + 0.5)), line, SMALL + 2, anchor="lm", width=WIDTH - 2 * INSET)
        top += LINE * (len(lines) + 1) + 24
    return page.png()


def _wrapped(text: str) -> list[str]:
    lines = [""]
    for word in text.split():
        if lines[-1] and font(SMALL + 2, False).getlength(f"{lines[-1]} {word}") > WIDTH - 2 * INSET:
            lines.append("   ")
        lines[-1] = f"{lines[-1]} {word}" if lines[-1] else word
    return lines
