"""Pictures for the rules: made-up positions on the real boards, with labels."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.ludo.state import Board, Hop
from engine.ludo.track import Colour
from render import seats
from render.canvas import Point
from render.lettering import length
from render.ludo import markers, pieces, yard
from render.ludo.board import DIE, printed, put_coins, put_routes
from render.ludo.colours import PALETTE
from render.ludo.places import way
from render.png import to_png
from render.theme import PAPER, WIDTH

UPPER_PART = 622
LETTERS = 44
CAPTIONS = {colour: yard.plate_middle(colour) for colour in Colour}
"""A label there takes the place of the plate."""


class Label(NamedTuple):
    text: str
    at: Point
    points_at: Point | None = None


@lru_cache(maxsize=12)
def draw_diagram(board: Board, labels: Sequence[Label] = (), tour: Hop | None = None) -> bytes:
    """With a `tour`, the whole board and that way round it. Or else its upper part, with the moves that are open."""
    canvas = printed(board)
    if tour:
        markers.tour(canvas, way(board, tour))
    put_routes(canvas, board, board.distinct_hops())
    if board.last_roll:
        colour = board.colours[board.last_roll[0]]
        canvas.centre(pieces.die(board.last_roll[1], DIE, colour), *yard.court(colour))
    put_coins(canvas, board, board.distinct_hops())
    for text, at, points_at in labels:
        if points_at:
            markers.pointer(canvas, at, points_at)
        is_caption = at in CAPTIONS.values()
        size = (yard.SIZE - 12, seats.PLATE_HEIGHT) if is_caption else (round(length(text, LETTERS)) + 44, 68)
        canvas.centre(seats.slab(PALETTE, *size), *at)
        canvas.text(at, text, LETTERS, PAPER, PALETTE.plate, width=size[0] - 24)
    return canvas.png() if tour else to_png(canvas.flattened().crop((0, 0, WIDTH, UPPER_PART)))
