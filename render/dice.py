"""A die with pips."""

from render.canvas import Sketch
from render.theme import Colour

PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a grid of three by three."""


def draw_die(face: int, size: int, body: Colour, pips: Colour) -> Sketch:
    sketch = Sketch(size, size)
    sketch.box((0, 0, size, size), size * 0.19, body)
    for pip in map(int, PIPS[face]):
        sketch.disc((size * (0.24 + 0.26 * (pip % 3)), size * (0.24 + 0.26 * (pip // 3))), size * 0.105, pips)
    return sketch
