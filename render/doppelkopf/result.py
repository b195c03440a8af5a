"""The evening in one picture: who won, everyone's place, and how they got there."""

from collections.abc import Mapping
from math import ceil

from engine.doppelkopf.ledger import Ledger
from render import ending, seats
from render.canvas import Canvas
from render.doppelkopf.graph import Labels, course, sitters
from render.graph import graph
from render.lettering import length
from render.paper import EDGE, LEFT, PALETTE, RIGHT, Page, signed
from render.svg import Face
from render.theme import BODY, GOLD, PAPER, SMALL, VALUE, WIDTH

TOP = ending.HEAD + 12
MOST_IN_ONE_COLUMN = 4
GUTTER = 18


def draw_result(ledger: Ledger, labels: Labels, headline: str, how: str, notes: Mapping[int, str]) -> bytes:
    """`notes` stand by the players' names."""
    standings, seated = ledger.standings(), sitters(ledger, labels)
    winners = [player for place, player in standings if place == 1 and ledger.totals[player]]
    canvas = Canvas(PALETTE, ending.background(PALETTE, WIDTH))
    ending.head(canvas, PALETTE, [seated[player] for player in winners or ledger.columns], headline, how)

    columns = 1 if len(standings) <= MOST_IN_ONE_COLUMN else 2
    rows, width = ceil(len(standings) / columns), (RIGHT - LEFT + GUTTER) / columns - GUTTER
    row, size = (78, VALUE) if columns == 1 else (min(96, 430 // rows), BODY + 6)
    figures = Page(row * rows)
    for index, (place, player) in enumerate(standings):
        left, top, won = LEFT + (width + GUTTER) * (index // rows), row * (index % rows), player in winners
        right, middle, total = left + width, top + row / 2 - 3, signed(ledger.totals[player])
        room, note = min(length(total, size, Face.DISPLAY), width / 4), notes.get(player, "")
        fill, strong, faint = seats.inks(PALETTE, won)
        box, spare = (left + 46, TOP + top, right, TOP + top + row - 6), room + 12
        if columns == 1:
            spare = max(room + 44, 170) + length(note, SMALL, Face.TEXT)
        seats.plate(canvas, PALETTE, box, seated[player], note if columns > 1 else "", won, spare)
        if columns == 1:
            canvas.text((right - max(room + 44, 170), TOP + middle), note, SMALL, faint, fill, align=1, bold=False)
        figures.figure((left + 20, middle), str(place), size, GOLD if won else PAPER, width=40, bold=True)
        figures.box((right - room - 20, middle - 24, right - 16, middle + 24), fill)
        figures.figure((right - 18, middle), total, size, strong, align=1, width=room, bold=True)
    canvas.put(figures.sprite(), 0, TOP)

    top = TOP + row * rows + 4
    page = Page(WIDTH - top)
    page.card((LEFT, 4, RIGHT, page.height - EDGE))
    graph(page, 12, page.height - EDGE - 2, *course(ledger, labels))
    canvas.put(page.sprite(), 0, top)
    return canvas.png()
