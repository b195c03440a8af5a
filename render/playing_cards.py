"""The face of a French-suited card."""

from render.canvas import Point, Sketch
from render.theme import Colour

COURT = {"J": "♞", "Q": "♛", "K": "♚"}


def card_height(width: int) -> int:
    return round(width * 1.4)


def draw_face(
    sketch: Sketch,
    corner: Point,
    width: int,
    face: str,
    letter: str,
    suit: str,
    colour: Colour,
    star: Colour | None = None,
) -> None:
    """Rank and suit stand in a narrow strip on the left, all that shows in a fan. `letter` is `face`, translated."""
    unit = width / 100

    def put(x: float, y: float, text: str, size: float, fill: Colour = colour) -> None:
        sketch.text((corner[0] + x * unit, corner[1] + y * unit), text, size * unit, fill)

    if face == "10":
        put(12.5, 23, "1", 30)
        put(29.5, 23, "0", 30)
    elif letter == "J":  # the font's J hangs below the line
        put(22, 19, face, 29)
    else:
        put(20, 23, letter, 35)
    put(20, 56, suit, 38)
    if star:
        put(20, 86, "★", 24, star)
    if face in COURT:
        put(68, 52, COURT[face], 58)
        put(68, 104, suit, 56)
    else:
        put(65, 100, suit, 72)
