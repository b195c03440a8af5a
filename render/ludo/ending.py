"""The end of a race: who won, whose coins came home, and how the dice fell."""

from collections.abc import Sequence
from functools import lru_cache

from engine.game import Seat
from engine.ludo.state import Board
from engine.ludo.track import Colour
from render import ending, seats
from render.canvas import Canvas, Sprite, sprite
from render.dice import die_art
from render.ludo.colours import PALETTE
from render.ludo.pieces import coin_art, outline
from render.seats import Sitter
from render.svg import Face
from render.theme import BODY, GOLD, PAPER, SMALL, VALUE, WIDTH

ROW = 158
LEFT, RIGHT = 88, WIDTH - 28
COIN = 58


@lru_cache(maxsize=16)
def _home(colour: Colour, taken: bool, won: bool) -> Sprite:
    at = (40, 40)
    fill = seats.inks(PALETTE, won)[0]
    art = coin_art(colour, at, COIN) if taken else outline(colour, at, COIN / 2 - 3, PALETTE.tones[22])
    return sprite(PALETTE, 80, 80, art, fill)


@lru_cache(maxsize=12)
def _face(face: int, won: bool) -> Sprite:
    return sprite(PALETTE, 44, 44, die_art(face, (22, 22), 42), seats.inks(PALETTE, won)[0])


def draw_ending(
    board: Board, sitters: Sequence[Sitter], headline: str, how: str, details: Sequence[str], rolled: str
) -> bytes:
    """`details` has a line for each seat, and `rolled` labels the count of each face."""
    canvas = Canvas(PALETTE, ending.background(PALETTE, ending.HEAD + 28 + ROW * len(sitters)))
    ending.head(canvas, PALETTE, [sitters[board.finished[0]]], headline, how)
    for index, seat in enumerate(sorted(board.order, key=board.place)):
        _row(canvas, board, seat, ending.HEAD + 18 + index * ROW, sitters[seat], details[seat], rolled)
    return canvas.png()


def _row(canvas: Canvas, board: Board, seat: Seat, top: int, sitter: Sitter, detail: str, rolled: str) -> None:
    won = seat == board.finished[0]
    middle = top + (ROW - 12) / 2
    fill, strong, faint = seats.inks(PALETTE, won)
    canvas.text(
        (46, middle), str(board.place(seat)), VALUE + 10, GOLD if won else PAPER, PALETTE.ground, face=Face.DISPLAY
    )
    canvas.put(seats.slab(PALETTE, RIGHT - LEFT, ROW - 12, won), LEFT, top)
    canvas.centre(seats.token(PALETTE, sitter, 80, fill), LEFT + 52, top + 50)
    room = RIGHT - LEFT - 120 - 66 * len(board.steps[seat])
    canvas.text((LEFT + 100, top + 29), sitter.name, BODY + 2, strong, fill, align=0, width=room)
    canvas.text((LEFT + 100, top + 69), detail, SMALL, faint, fill, align=0, width=room, bold=False)
    for index, step in enumerate(sorted(board.steps[seat])):
        canvas.centre(_home(board.colours[seat], step >= board.home, won), RIGHT - 50 - index * 66, top + 46)
    canvas.text((LEFT + 20, top + 116), rolled, SMALL, faint, fill, align=0, width=150, bold=False)
    for face, count in enumerate(board.faces[seat], 1):
        x = LEFT + 80 + face * 117
        canvas.centre(_face(face, won), x, top + 116)
        canvas.text((x + 26, top + 116), f"×{count}", SMALL, strong, fill, align=0, bold=False)
