"""The end: who won, and for each species who held the most of it and what their path scored."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.arboretum.cards import Species
from engine.arboretum.scoring import Claim, Path, Score, best_paths, claim
from engine.arboretum.view import View
from render import ending, seats
from render.arboretum import cards
from render.arboretum.colours import LOST, PALETTE
from render.arboretum.marks import barred, put_figure, tablet
from render.canvas import Canvas
from render.seats import Sitter
from render.svg import Face
from render.theme import BODY, INK, PAPER, SMALL, VALUE, WIDTH

EDGE = 14
PLATES, TITLES, FOOT = 100, 40, 54
RULE = 6
"""The height of the line that leads the eye across a place with nothing to tell."""


class Words(NamedTuple):
    headline: str
    how: str
    hand: str
    path: str
    points: Sequence[str]
    """The unit of each seat's total."""
    legend: Sequence[str]
    """For white, for the bar and, if there is one, for the star. Where nobody has a path, only that."""
    species: Mapping[Species, str]


def _claim(canvas: Canvas, box: tuple[int, int, int, int], right: Claim, seat: int, path: Path | None) -> None:
    """A seat's sum in hand, and its path's points. `box` is a centre and a size."""
    x, y, width, height = box
    entitled = right.entitles(seat)
    held = right.sums[seat]
    starred = seat == right.cancelled
    # Without a path, a sum matters only if it is the one to beat.
    if not (path or starred or (entitled and held)):
        canvas.centre(tablet((width, RULE), PALETTE.tones[18], PALETTE.tones[18]), x, y)
        return
    on = PAPER if entitled and path else PALETTE.plate
    canvas.centre(tablet((width, height), on, on), x, y)
    ink = INK if on == PAPER else PAPER if entitled else PALETTE.faint
    canvas.text((x - width / 4, y), f"{held}*" if starred else str(held), BODY + 2, ink, on, bold=entitled)
    if path:
        put_figure(canvas, (x + width / 4, y), path.points, ink if entitled else LOST, on, struck=not entitled)


def _total(canvas: Canvas, x: int, width: int, sitter: Sitter, total: int, unit: str, won: bool) -> None:
    top = ending.HEAD + 6
    (fill, strong, faint) = seats.inks(PALETTE, won)
    left = x - width // 2
    canvas.put(seats.slab(PALETTE, width, PLATES, won, 20), left, top)
    canvas.centre(seats.token(PALETTE, sitter, 42, fill), left + 27, top + 26)
    canvas.text((left + 52, top + 26), sitter.name, SMALL, strong, fill, align=0, width=width - 58)
    middle = x - 58 + 15 * len(str(total))
    canvas.text((middle, top + 72), str(total), VALUE, strong, fill, align=1, face=Face.DISPLAY)
    canvas.text((middle + 12, top + 79), unit, SMALL, faint, fill, align=0, bold=False)


def _legend(canvas: Canvas, texts: Sequence[str], y: float) -> None:
    on = PALETTE.plate
    canvas.centre(tablet((WIDTH - 2 * EDGE, FOOT - 10), on, on), WIDTH / 2, y)
    if len(texts) == 1:
        canvas.text((WIDTH / 2, y), texts[0], SMALL, PAPER, on)
        return
    x = EDGE + (14 if len(texts) > 2 else 210)
    canvas.centre(tablet((130, FOOT - 16), PAPER, PAPER), x + 60, y)
    canvas.text((x + 60, y), texts[0], SMALL, INK, PAPER, width=120)
    canvas.centre(barred(LOST, on), x + 175, y)
    canvas.text((x + 199, y), texts[1], SMALL, LOST, on, align=0)
    for star in texts[2:]:
        canvas.text((WIDTH - EDGE - 14, y), star, SMALL, PAPER, on, align=1, bold=False)


def draw_ending(view: View, sitters: Sequence[Sitter], scored: Sequence[Score], words: Words) -> bytes:
    """Only species of which someone has a path are listed."""
    table = view.table
    hands = [hand or () for hand in view.hands]
    paths = [best_paths(garden) for garden in table.gardens]
    claims = [claim(hands, species) for species in table.species if any(species in own for own in paths)]
    top = ending.HEAD + 6 + PLATES + TITLES
    row = min(76, (WIDTH - top - FOOT) // max(1, len(claims)))
    height = next(height for height in (640, 800, 900, WIDTH) if height >= top + row * len(claims) + FOOT)
    canvas = Canvas(PALETTE, ending.background(PALETTE, height))
    best = max(score.rank for score in scored)
    winners = [seat for seat, score in enumerate(scored) if score.rank == best]
    ending.head(canvas, PALETTE, [sitters[seat] for seat in winners], words.headline, words.how)
    if len(winners) == 1:
        proudest = sorted(scored[winners[0]].paths, key=lambda path: -path.points)
        for x, path in zip((190, WIDTH - 190), proudest * 2, strict=False):
            canvas.centre(cards.portrait(path.species, 196), x, 112)

    start = EDGE + {2: 300, 3: 84, 4: 76}[len(sitters)]
    width = (WIDTH - EDGE - start) // len(sitters)
    columns = [start + width * seat + width // 2 for seat in range(len(sitters))]
    for seat, x in enumerate(columns):
        _total(canvas, x, width - 8, sitters[seat], scored[seat].total, words.points[seat], seat in winners)
        for aside, title in ((-1, words.hand), (1, words.path)) if claims else ():
            canvas.text((x + aside * (width - 12) / 4, top - 19), title, SMALL, PAPER, PALETTE.ground, bold=False)
    for index, right in enumerate(claims):
        y = top + row * index + row // 2
        side = min(68, row - (8 if row > 60 else 2))
        canvas.centre(cards.chip(right.species, side, PALETTE.ground), EDGE + 36, y)
        if len(sitters) == 2:
            canvas.text((EDGE + 82, y), words.species[right.species], BODY, PAPER, PALETTE.ground, align=0, width=220)
        for seat, x in enumerate(columns):
            _claim(canvas, (x, y, width - 8, row - (8 if row > 60 else 2)), right, seat, paths[seat].get(right.species))
    _legend(canvas, words.legend, (top + row * len(claims) + height) / 2)
    return canvas.png()
