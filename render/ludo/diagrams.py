"""Pictures for the rules: made-up positions on the real boards, with labels."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from engine.ludo.state import Board, Hop
from render import seats
from render.canvas import Point
from render.lettering import length
from render.ludo import markers, pieces, yard
from render.ludo.board import DIE, laid_out, put_coins
from render.ludo.colours import PALETTE
from render.ludo.places import way
from render.png import to_png
from render.theme import BODY, PAPER, WIDTH

UPPER_PART = 632


class Label(NamedTuple):
    text: str
    at: Point
    points_at: Point | None = None


@lru_cache(maxsize=12)
def draw_diagram(board: Board, labels: Sequence[Label] = (), tour: Hop | None = None) -> bytes:
    """With a `tour`, the whole board and that way round it. Or else its upper part, with the moves that are open."""
    canvas = laid_out(board)
    if tour:
        markers.beads(canvas, board.colours[tour.coin.seat], way(board, tour), [9])
    if board.last_hop:
        markers.trail(canvas, board, board.last_hop, faint=False)
    if board.last_roll:
        colour = board.colours[board.last_roll[0]]
        pieces.lay(canvas, pieces.die(board.last_roll[1], DIE, colour), yard.court(colour), 9)
    put_coins(canvas, board, board.distinct_hops())
    for text, at, points_at in labels:
        if points_at:
            markers.pointer(canvas, at, points_at)
        canvas.centre(seats.slab(PALETTE, round(length(text, BODY + 4)) + 44, 68), *at)
        canvas.text(at, text, BODY + 4, PAPER, PALETTE.plate)
    return canvas.png() if tour else to_png(Image.open(BytesIO(canvas.png())).crop((0, 0, WIDTH, UPPER_PART)))
