"""One garden on its lawn, as large as the room allows."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import prod
from typing import NamedTuple

from engine.arboretum.cards import Cell, Garden
from engine.arboretum.scoring import Path
from render.arboretum import lawn
from render.arboretum.brush import ARROW, DOT, stamp
from render.arboretum.cards import ILLUSTRATED, Size, put_card
from render.arboretum.colours import GRAVEL, KERB, PALETTE, SOIL
from render.canvas import Box, Canvas, Point, Sprite, sprite
from render.svg import Face, paint
from render.theme import INK, PAPER, Colour

# From best to worst. They are few, so that their sprites are soon all cached.
TILES: Sequence[Size] = (
    (196, 164), (160, 132), (132, 108), (112, 88), (90, 136), (98, 72), (66, 88), (80, 58), (52, 82), (68, 48),
    (44, 78), (62, 44), (54, 52), (48, 63), (38, 76), (32, 76), (48, 36), (28, 56), (36, 28),
)  # fmt: skip
ROOMY: Sequence[Size] = ((256, 214), (180, 152), (148, 152), (124, 152), (148, 118), (106, 152))
"""Further tiles for a panel, whose one garden should fill its lawn."""
LAST_WITH_FULL_VALUE = 15
LAST_ILLUSTRATED = 4
VERGE = 20
MOST_ROWS = 6
WEDGE = "M.9 0L-.55 1V-1Z"


@cache
def _gap(tile: Size) -> int:
    if min(tile) >= ILLUSTRATED:
        return 14
    if min(tile) >= 58:
        return 10
    return 6 if max(tile) >= 68 and min(tile) >= 48 else 3


def _extent(cells: Collection[Cell]) -> tuple[int, int]:
    return len({cell.x for cell in cells}) or 1, len({cell.y for cell in cells}) or 1


def lies_down(garden: Garden) -> bool:
    """A very tall garden is drawn on its side, where there is more room. Its paths are the same either way."""
    columns, rows = _extent([tree.cell for tree in garden])
    return rows > max(MOST_ROWS, columns)


def as_seen(cell: Cell, garden: Garden) -> Cell:
    return Cell(cell.y, cell.x) if lies_down(garden) else cell


def _space(garden: Garden, room: Box, free: Iterable[Cell]) -> tuple[int, int, float, float]:
    columns, rows = _extent([*(tree.cell for tree in garden), *free])[:: -1 if lies_down(garden) else 1]
    return columns, rows, room[2] - room[0] - VERGE, room[3] - room[1] - VERGE


def _fits(tile: Size, columns: int, rows: int, width: float, height: float) -> bool:
    return columns * (tile[0] + _gap(tile)) <= width and rows * (tile[1] + _gap(tile)) + _gap(tile) <= height


def grade(garden: Garden, room: Box, free: Iterable[Cell] = (), best: int = 0) -> int:
    """The place in `TILES` of the first that fits, from `best` on."""
    return _best_fitting(_space(garden, room, free), best)


@lru_cache(maxsize=2048)
def _best_fitting(space: tuple[int, int, float, float], best: int) -> int:
    return next((index for index, tile in enumerate(TILES[best:], best) if _fits(tile, *space)), len(TILES) - 1)


class Plan(NamedTuple):
    """Where a garden's cells are in the picture."""

    room: Box
    tile: Size
    origin: Point
    lying: bool

    @classmethod
    def of(cls, garden: Garden, room: Box, free: Collection[Cell] = (), best: int = 0) -> "Plan":
        """It leaves space for the `free` cells, and uses no tile better than `TILES[best]`."""
        return cls._centred(garden, room, free, TILES[grade(garden, room, free, best)])

    @classmethod
    def filling(cls, garden: Garden, room: Box, free: Collection[Cell]) -> "Plan":
        space = _space(garden, room, free)
        tiles = TILES[grade(garden, room, free)], *(tile for tile in ROOMY if _fits(tile, *space))
        return cls._centred(garden, room, free, max(tiles, key=prod))

    @classmethod
    def _centred(cls, garden: Garden, room: Box, free: Collection[Cell], tile: Size) -> "Plan":
        plan = cls(room, tile, (0, 0), lies_down(garden))
        cells = [*(tree.cell for tree in garden), *free] or [Cell(0, 0)]
        xs, ys = zip(*map(plan.centre, cells), strict=True)
        x, y = room[0] + room[2] - min(xs) - max(xs), room[1] + room[3] - min(ys) - max(ys)
        return plan._replace(origin=(x // 2, y // 2))

    @property
    def illustrated(self) -> bool:
        return min(self.tile) >= ILLUSTRATED

    @property
    def step(self) -> Size:
        return self.tile[0] + _gap(self.tile), self.tile[1] + _gap(self.tile)

    def centre(self, cell: Cell) -> Point:
        across, down = self.step
        return self.origin[0] + cell[self.lying] * across, self.origin[1] + cell[not self.lying] * down

    def bounds(self, cell: Cell) -> Box:
        (x, y) = self.centre(cell)
        (width, height) = self.step
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2


@lru_cache(maxsize=2 * len(TILES))
def _bed(tile: Size, kerb: bool) -> Sprite:
    """Beds overlap, and so join into gravel walks with one kerb round them all."""
    more = 2 * _gap(tile) + (4 if kerb else -2)
    size = tile[0] + more, tile[1] + more
    art = (
        f'<rect width="{size[0]}" height="{size[1]}" rx="{_gap(tile) * 0.6}" fill="{paint(KERB if kerb else GRAVEL)}"/>'
    )
    return sprite(PALETTE, *size, art, None if kerb else GRAVEL)


@lru_cache(maxsize=32)
def _arrow(gap: int, turned: int) -> Sprite:
    side = 38 if gap > 10 else gap * 2 + 12
    middle = side / 2, side / 2
    if gap <= 10:
        art = stamp(WEDGE, middle, side * 0.5, PAPER, turned) + stamp(WEDGE, middle, side * 0.36, INK, turned)
    else:
        art = stamp(DOT, middle, side / 2, PAPER) + stamp(DOT, middle, side / 2 - 2, INK)
        art += stamp(ARROW, middle, side * 0.33, PAPER, turned)
    return sprite(PALETTE, side, side, art, GRAVEL)


def draw_garden(
    canvas: Canvas,
    plan: Plan,
    garden: Garden,
    paths: Iterable[Path] = (),
    *,
    last: Colour | None = None,
    only_paths: bool = False,
    free: Collection[Cell] = (),
) -> None:
    """Arrows lead along the `paths`, and the newest tree has a ring in the colour `last`.

    With `free` cells it is still being moved, and so has no bed yet.
    """
    steps = {step for path in paths for step in pairwise(path.trees)}
    walked = {tree for step in steps for tree in step}
    lawn.sow(canvas, plan.room, [plan.bounds(cell) for cell in (*free, *(tree.cell for tree in garden))])
    for kerb in (True, False):
        for tree in garden[:-1] if free else garden:
            canvas.centre(_bed(plan.tile, kerb), *plan.centre(tree.cell))
    for tree in garden:
        ring = last if tree == garden[-1] else None
        dim = only_paths and tree not in walked
        put_card(canvas, tree.card, plan.centre(tree.cell), plan.tile, on=GRAVEL, ring=ring, dim=dim)
    for lower, higher in sorted(steps):
        (x0, y0) = plan.centre(lower.cell)
        (x1, y1) = plan.centre(higher.cell)
        turned = 0 if x1 > x0 else 180 if x1 < x0 else 90 if y1 > y0 else 270
        below_value = plan.tile[1] * 0.1 if y0 == y1 and plan.illustrated else 0
        canvas.centre(_arrow(_gap(plan.tile), turned), (x0 + x1) / 2, (y0 + y1) / 2 + below_value)


@lru_cache(maxsize=32)
def _hole(side: int, good: bool) -> Sprite:
    width = side + 16 * good
    fill, edge = (PAPER, PAPER) if good else (SOIL, KERB)
    art = (
        f'<rect x="2" y="2" width="{width - 4}" height="{side - 4}" rx="{side / 2 - 2}" fill="{paint(fill)}" '
        f'stroke="{paint(edge)}" stroke-width="4"/>'
    )
    return sprite(PALETTE, width, side, art, shadow=good)


def draw_spots(canvas: Canvas, plan: Plan, gains: Mapping[Cell, int]) -> None:
    """Free cells, with the points that planting there would add to paths."""
    for cell, gain in gains.items():
        side = max(44, min(72, min(plan.tile) - 12)) if gain else max(24, min(52, min(plan.tile) - 16))
        canvas.centre(_hole(side, bool(gain)), *plan.centre(cell))
        if gain:
            points = 48 if side > 60 and gain < 10 else 34
            canvas.text(plan.centre(cell), f"+{gain}", points, INK, PAPER, face=Face.DISPLAY)


def draw_gain(canvas: Canvas, plan: Plan, cell: Cell, gain: int) -> None:
    """On the corner of the tree that is being moved."""
    _, top, right, _ = plan.bounds(cell)
    at = min(right - 6, plan.room[2] - 38), max(top + 2, plan.room[1] + 28)
    canvas.centre(_hole(52, True), *at)
    canvas.text(at, f"+{gain}", 38 if gain < 10 else 32, INK, PAPER, face=Face.DISPLAY)
