"""The evening in one picture: who won, everyone's place, and how they got there."""

from collections.abc import Mapping
from math import ceil

from engine.doppelkopf.ledger import Ledger
from render import ending, seats
from render.canvas import Box, Canvas
from render.doppelkopf.graph import Labels, course, sitters
from render.ending import Place
from render.graph import graph
from render.paper import EDGE, LEFT, PALETTE, RIGHT, Page, signed
from render.svg import Face
from render.theme import BODY, GOLD, PAPER, VALUE, WIDTH

TOP = ending.HEAD + 12
MOST_IN_ONE_COLUMN = 4
GUTTER = 18
TOKEN = 68


def _place(page: Page, box: Box, place: Place) -> None:
    """Like a game's standings, but narrow enough for two abreast, and with no figure ever cut."""
    left, top, right, bottom = box
    middle = (top + bottom) / 2
    is_wide = right - left > WIDTH / 2
    size = VALUE if is_wide else BODY + 6
    fill, strong, faint = seats.inks(PALETTE, place.won)
    page.figure((left + 20, middle), str(place.place), size, GOLD if place.won else PAPER, width=40, bold=True)
    page.box((left + 46, top + 4, right, bottom + 4), PALETTE.tones[16], 28)
    page.box((left + 46, top, right, bottom), fill, 28)
    page.token(place.sitter, (left + 54 + TOKEN / 2, middle), TOKEN)
    taken = page.figure((right - 18, middle), place.figure, size, strong, align=1, width=(right - left) / 4, bold=True)
    left, right = left + 62 + TOKEN, right - 30 - taken
    if place.how and is_wide:
        right = min(right - 20, RIGHT - 170)
        right -= page.text((right, middle), place.how, fill=faint, align=1) + 20
    elif place.how:
        page.text((left, middle + 19), place.how, fill=faint, align=0, width=right - left, whole=True)
        middle -= 17
    page.text((left, middle), place.sitter.name, BODY - 2, strong, align=0, width=right - left, face=Face.BOLD)


def draw_result(ledger: Ledger, labels: Labels, headline: str, how: str, notes: Mapping[int, str]) -> bytes:
    """`notes` stand by the players' names."""
    seated = sitters(ledger, labels)
    totals = ledger.totals
    places = [
        Place(
            place, seated[player], notes.get(player, ""), signed(totals[player]), won=place == 1 and totals[player] > 0
        )
        for place, player in ledger.standings()
    ]
    columns = 1 if len(places) <= MOST_IN_ONE_COLUMN else 2
    rows = ceil(len(places) / columns)
    step = (RIGHT - LEFT + GUTTER) / columns
    row = 80 if columns == 1 else 88 if rows < 5 else 82
    page = Page(WIDTH - TOP)
    for index, place in enumerate(places):
        left, top = LEFT + step * (index // rows), row * (index % rows)
        _place(page, (left, top, left + step - GUTTER, top + row - 8), place)
    page.card((LEFT, row * rows + 6, RIGHT, page.height - EDGE))
    graph(page, row * rows + 14, page.height - EDGE - 2, *course(ledger, labels))

    canvas = Canvas(PALETTE, ending.background(PALETTE, WIDTH))
    ending.head(canvas, PALETTE, [place.sitter for place in places if place.place == 1], headline, how)
    canvas.put(page.sprite(), 0, TOP)
    return canvas.png()
