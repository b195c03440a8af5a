"""One garden, scaled to the room that it has."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from engine.arboretum.cards import Cell, Garden, Species
from engine.arboretum.scoring import Path
from render.arboretum import art
from render.canvas import Box, Canvas, Point
from render.theme import FELT, PAPER

# Few sizes, so that their sprites are soon all cached.
PITCHES = (18, 21, 24, 27, 32, 38, 43, 49, 56, 66, 78, 92, 110, 132, 160)


def _pitch(room: float) -> int:
    return max((pitch for pitch in PITCHES if pitch <= room), default=PITCHES[0])


def lies_down(garden: Garden) -> bool:
    """A very tall garden is drawn on its side, where there is more room. Its paths are the same either way."""
    rows, columns = len({tree.cell.y for tree in garden}), len({tree.cell.x for tree in garden})
    return rows > max(8, columns)


def draw_garden(
    canvas: Canvas,
    garden: Garden,
    box: Box,
    *,
    newest: bool = False,
    tentative: bool = False,
    free: Mapping[Cell, str] | None = None,
    paths: Sequence[Path] | None = None,
) -> None:
    """`free` labels the cells that can be planted. A `tentative` last tree can still be taken back.

    With `paths`, the trees on them are joined by bands of their species' colour, and the others fade.
    """
    cells = [*(tree.cell for tree in garden), *(free or ())]
    if not cells:
        return
    (left, top, right, bottom), lying = box, lies_down(garden[:-1] if tentative else garden)
    xs, ys = [cell.x for cell in cells], [cell.y for cell in cells]
    if lying:
        xs, ys = ys, xs
    across, down = (right - left) / (max(xs) - min(xs) + 1), (bottom - top) / (max(ys) - min(ys) + 1)
    step_x = step_y = _pitch(min(across, down, (right - left) / 4))
    # Small cards stretch into whichever direction has room, which keeps their letters legible.
    if step_x < 66 and down >= 1.5 * step_x:
        step_y = round(1.5 * step_x)
    elif step_x < 92 and across >= 1.6 * step_x:
        step_x = round(1.6 * step_y)
    gap = max(2, min(step_x, step_y) // (4 if paths else 12))
    size = step_x - gap, step_y - gap

    def centre(cell: Cell) -> Point:
        x, y = cell[lying] - (min(xs) + max(xs)) / 2, cell[not lying] - (min(ys) + max(ys)) / 2
        return (left + right) / 2 + x * step_x, (top + bottom) / 2 + y * step_y

    for cell, label in (free or {}).items():
        canvas.centre(art.plate(*size, FELT), *centre(cell))
        canvas.text(
            centre(cell),
            label,
            round(min(size[1] * 0.62, size[0] * (0.7 if len(label) == 1 else 0.54), 56)),
            PAPER,
            FELT,
            bold=False,
        )
    crossings: dict[tuple[Cell, Cell], list[Species]] = defaultdict(list)
    for path in paths or ():
        for lower, higher in pairwise(path.trees):
            crossings[lower.cell, higher.cell].append(path.species)
    for (origin, target), kinds in crossings.items():
        sideways, thick = origin[lying] != target[lying], max(6, min(size) // (1 + len(kinds)))
        x, y = ((a + b) / 2 for a, b in zip(centre(origin), centre(target), strict=True))
        for index, species in enumerate(kinds):
            aside, paint = (index - (len(kinds) - 1) / 2) * (thick + 2), art.PAINT[species]
            band = art.plate(gap + 12, thick, paint) if sideways else art.plate(thick, gap + 12, paint)
            canvas.centre(band, x + aside * (not sideways), y + aside * sideways)
    walked = {tree for path in paths or () for tree in path.trees}
    for tree in garden:
        art.put_card(
            canvas,
            tree.card,
            centre(tree.cell),
            size,
            lit=(newest or tentative) and tree == garden[-1],
            faded=paths is not None and tree not in walked,
        )
