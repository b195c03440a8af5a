"""One garden, scaled to the room that it has."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise

from engine.arboretum.cards import Cell, Garden, Species
from engine.arboretum.scoring import Path
from render.arboretum import art
from render.canvas import Box, Canvas, Point
from render.theme import FELT, GOLD, PAPER

# Few sizes, so that their sprites are soon all cached.
PITCHES = (18, 21, 24, 27, 32, 38, 43, 49, 56, 66, 78, 92, 110, 132, 160)


def _pitch(room: float) -> int:
    return max((pitch for pitch in PITCHES if pitch <= room), default=PITCHES[0])


def draw_garden(
    canvas: Canvas,
    garden: Garden,
    box: Box,
    *,
    newest: bool = False,
    free: Mapping[Cell, str] | None = None,
    paths: Sequence[Path] | None = None,
) -> None:
    """`free` labels the cells that can be planted. With `paths`, trees on none of them fade."""
    cells = [*(tree.cell for tree in garden), *(free or ())]
    if not cells:
        return
    left, top, right, bottom = box
    xs, ys = [cell.x for cell in cells], [cell.y for cell in cells]
    rows, columns = max(ys) - min(ys) + 1, max(xs) - min(xs) + 1
    # A very tall garden lies down if that makes it legible. Its paths are the same either way.
    lying = (bottom - top) / rows < 38 <= min((right - left) / rows, (bottom - top) / columns)
    if lying:
        xs, ys = ys, xs
    across, down = (right - left) / (max(xs) - min(xs) + 1), (bottom - top) / (max(ys) - min(ys) + 1)
    step_x = step_y = _pitch(min(across, down, (right - left) / 4))
    # Small cards stretch into whichever direction has room, which keeps their letters legible.
    if step_x < 66 and down >= 1.5 * step_x:
        step_y = round(1.5 * step_x)
    elif step_x < 92 and across >= 1.6 * step_x:
        step_x = round(1.6 * step_y)
    gap = max(2, min(step_x, step_y) // (6 if paths else 12))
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
    walked = {tree for path in paths or () for tree in path.trees}
    for tree in walked:
        canvas.centre(art.plate(step_x + gap, step_y + gap, GOLD), *centre(tree.cell))
    for tree in garden:
        art.put_card(
            canvas,
            tree.card,
            centre(tree.cell),
            size,
            lit=newest and tree == garden[-1],
            faded=paths is not None and tree not in walked,
        )
    crossings: dict[tuple[Cell, Cell], list[Species]] = defaultdict(list)
    for path in paths or ():
        for lower, higher in pairwise(path.trees):
            crossings[lower.cell, higher.cell].append(path.species)
    for (origin, target), kinds in crossings.items():
        (dx, dy), radius = (
            (target[lying] - origin[lying], target[not lying] - origin[not lying]),
            max(9, round(min(size) * 0.22)),
        )
        x, y = ((a + b) / 2 for a, b in zip(centre(origin), centre(target), strict=True))
        for index, species in enumerate(kinds):
            aside = (index - (len(kinds) - 1) / 2) * radius * 1.8
            canvas.centre(art.arrow(species, (dx, dy), radius), x + aside * dy, y + aside * dx)
