"""One garden, large, above a table of what its paths are worth."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from engine.arboretum.cards import Cards, Garden, Species
from engine.arboretum.scoring import Path, best_paths
from render import seats
from render.arboretum.cards import put_card
from render.arboretum.colours import LOST, PALETTE
from render.arboretum.garden import Plan, draw_garden, grade
from render.arboretum.lawn import park
from render.arboretum.marks import put_figure
from render.arboretum.table import DARK, EDGE, PILE, put_pile
from render.canvas import Canvas
from render.seats import Sitter
from render.theme import BODY, PAPER, SMALL, WIDTH

HEAD = 116
TITLES = 48
COLUMNS = (484, 590, 696, 804, 918)
HELD = 66, 88


class Owner(NamedTuple):
    sitter: Sitter
    status: str
    lit: bool
    garden: Garden
    pile: Cards = ()
    hand: Cards = ()
    """Only at the end, when it takes the pile's place."""
    forfeited: Collection[Species] = ()


def _row(paths: Sequence[Path]) -> int:
    return 72 if len(paths) <= 4 else 56


def sums_height(paths: Sequence[Path]) -> int:
    return TITLES + _row(paths) * len(paths) + EDGE if paths else EDGE


def put_sums(
    canvas: Canvas, paths: Sequence[Path], titles: Sequence[str], top: float, forfeited: Collection[Species] = ()
) -> None:
    """`titles` are for the path, its length, the three bonuses and its points."""
    row = _row(paths)
    canvas.text((EDGE + 10, top + 26), titles[0], SMALL, PALETTE.faint, DARK, align=0, bold=False)
    for x, title in zip(COLUMNS, titles[1:], strict=True):
        canvas.text((x, top + 26), title, SMALL, PALETTE.faint, DARK, bold=False, width=126)
    for index, path in enumerate(paths):
        y = top + TITLES + row * (index + 0.5)
        lost = path.species in forfeited
        length = len(path.trees)
        canvas.centre(seats.slab(PALETTE, WIDTH - 2 * EDGE, row - 4, radius=12), WIDTH / 2, y)
        step = min(84, 416 // length)
        tile = (80, 58) if step == 84 and row > 60 else (68, 46) if step > 68 else (48, 48)
        for place, tree in enumerate(path.trees):
            put_card(canvas, tree.card, (EDGE + 8 + (tile[0] + 3) * (place + 0.5), y), tile, on=PALETTE.plate)
        bonuses = length * path.pure, int(path.from_one), 2 * path.to_eight
        for x, part in zip(COLUMNS, (str(length), *(f"+{bonus}" if bonus else "" for bonus in bonuses)), strict=False):
            canvas.text((x, y), part, BODY, PALETTE.faint if lost else PAPER, PALETTE.plate)
        put_figure(canvas, (COLUMNS[-1], y), path.points, LOST if lost else PAPER, PALETTE.plate, struck=lost)


def draw_close_up(owner: Owner, titles: Sequence[str]) -> bytes:
    paths = sorted(best_paths(owner.garden).values(), key=lambda path: (path.species in owner.forfeited, -path.points))
    lawns = {height: (0, HEAD, WIDTH, height - sums_height(paths)) for height in (800, 1000)}
    height = min(lawns, key=lambda height: max(1, grade(owner.garden, lawns[height])))
    canvas = park(height, lawns[height])
    lawn = lawns[height]
    beside = (HELD[0] + 4) * len(owner.hand) or PILE
    plate = EDGE, 10, WIDTH - 2 * EDGE - beside, 106
    seats.plate(canvas, PALETTE, plate, owner.sitter, owner.status, owner.lit)
    for index, card in enumerate(sorted(owner.hand)):
        put_card(canvas, card, (plate[2] + EDGE + (HELD[0] + 4) * (index + 0.5), 58), HELD)
    if not owner.hand:
        put_pile(canvas, owner.pile, plate[2] + EDGE, 58)
    counting = [path for path in paths if path.species not in owner.forfeited]
    only_paths = bool(owner.hand and counting)
    draw_garden(canvas, Plan.of(owner.garden, lawn), owner.garden, counting, only_paths=only_paths)
    if paths:
        put_sums(canvas, paths, titles, lawn[3], owner.forfeited)
    return canvas.png()
