"""The steps on which a season ends."""

from collections.abc import Sequence

from render import ending
from render.canvas import Canvas
from render.listing import MEDALS, Entry
from render.paper import LEFT, PALETTE, RIGHT, Page
from render.seats import MARKS, Sitter
from render.svg import Face
from render.theme import BODY, INK, LARGE, PAPER, SMALL, WIDTH

MOST_ON_THE_STEPS = 5
HEIGHT, FLOOR = 860, 836
STEPS = {1: 380, 2: 300, 3: 236}
TOKEN, NAME = 140, 64


def draw_podium(title: str, subtitle: str, heads: Sequence[str], entries: Sequence[Entry]) -> bytes:
    """Best first, of the places 1 to 3. The best stands in the middle, and the others to the left and right in turn."""
    page = Page(HEIGHT)
    width = min(316, (RIGHT - LEFT) / len(entries))
    page.text((WIDTH / 2, 78), title, 76, PAPER, width=RIGHT - LEFT, face=Face.DISPLAY)
    page.text((WIDTH / 2, 152), subtitle, BODY, PAPER, width=RIGHT - LEFT)
    standing = list(zip(entries, MARKS, strict=False))
    for index, (entry, mark) in enumerate([*reversed(standing[1::2]), *standing[::2]]):
        x, top, inner = WIDTH / 2 + width * (index - (len(entries) - 1) / 2), FLOOR - STEPS[entry.place], width - 34
        box = (x - width / 2 + 6, top, x + width / 2 - 6, FLOOR)
        page.card(box)
        page.box(box, MEDALS[entry.place], 16)
        page.token(Sitter(entry.name, mark), (x, top - NAME - TOKEN / 2 - 8), TOKEN)
        page.text((x, top - NAME / 2 - 6), entry.name, LARGE - 4, PAPER, width=width - 16, face=Face.BOLD)
        page.figure((x, top + 62), str(entry.place), 96, INK, bold=True)
        for row, (head, figure) in enumerate(zip(heads, entry.figures, strict=True)):
            y = FLOOR - 36 - 48 * (len(heads) - 1 - row)
            taken = page.figure((x + inner / 2 - 8, y), figure, BODY, INK, align=1, width=inner / 2, bold=not row)
            page.text((x - inner / 2 + 8, y), head, SMALL, INK, align=0, width=inner - taken - 24)
    canvas = Canvas(PALETTE, ending.background(PALETTE, HEIGHT))
    canvas.put(page.sprite(), 0, 0)
    return canvas.png()
