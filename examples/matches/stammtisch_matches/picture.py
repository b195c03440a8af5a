from functools import cache
from math import ceil

from stammtisch import Canvas, Palette, Sketch, Sprite, theme

PALETTE = Palette({theme.FELT: (theme.GOLD, theme.RED), theme.GOLD: (theme.RED,)})
A_ROW = 15


@cache
def felt(rows: int) -> Sprite:
    return Sketch(theme.WIDTH, 40 + 260 * rows).sprite(PALETTE, on=theme.FELT)


@cache
def match() -> Sprite:
    sketch = Sketch(40, 220)
    sketch.box((12, 20, 28, 220), 4, theme.GOLD)
    sketch.disc((20, 20), 18, theme.RED)
    return sketch.sprite(PALETTE, on=theme.FELT)


def draw(left: int) -> bytes:
    canvas = Canvas(PALETTE, felt(max(1, ceil(left / A_ROW))))
    for index in range(left):
        row, column = divmod(index, A_ROW)
        canvas.put(match(), 50 + 56 * column + 38 * (column // 5), 40 + 260 * row)
    return canvas.png()
