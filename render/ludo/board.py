"""A position on either of Ludo's boards."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from engine.ludo.state import Board, Hop
from engine.ludo.track import Colour
from render import seats
from render.canvas import Canvas
from render.ludo import classic, german, markers, pieces, places, yard
from render.ludo.colours import PALETTE
from render.ludo.places import hidden_stars, landing_places, place_of, placed, way
from render.seats import Sitter

DIE, EARLIER_DIE, DIE_IN_THE_AIR = 112, 72, 140


class Corner(NamedTuple):
    """What a seat's yard shows."""

    sitter: Sitter
    status: str
    die: int | None = None
    """An earlier roll. The latest is the board's."""


def printed(board: Board) -> Canvas:
    """The empty board, to put things on."""
    return Canvas(PALETTE, (german if board.german else classic).background(), shadows=False)


def draw(board: Board, corners: Sequence[Corner], made: Sequence[Hop] = (), open_: Sequence[Hop] = ()) -> bytes:
    """With the trails of the moves `made`, oldest first, and the ways of those that are `open_`."""
    canvas = printed(board)
    canvas.centre(yard.frame(), *yard.middle(board.colours[board.turn]))
    for hop in made:
        markers.trail(canvas, board, hop, faint=bool(open_))
    for seat, (colour, corner) in enumerate(zip(board.colours, corners, strict=True)):
        seats.plate(canvas, PALETTE, yard.plate_box(colour), corner.sitter, corner.status, seat == board.turn)
    put_routes(canvas, board, open_)
    _dice(canvas, board, corners)
    put_coins(canvas, board, open_)
    return canvas.png()


def _dice(canvas: Canvas, board: Board, corners: Sequence[Corner]) -> None:
    roller, face = board.last_roll or (None, 0)
    for seat, (colour, corner) in enumerate(zip(board.colours, corners, strict=True)):
        if seat == roller:
            canvas.centre(pieces.die(face, DIE, colour), *yard.court(colour))
        elif seat == board.turn:
            canvas.centre(pieces.die_in_the_air(DIE_IN_THE_AIR), *yard.court(colour))
        elif corner.die:
            canvas.centre(pieces.die(corner.die, EARLIER_DIE), *yard.court(colour))


def put_routes(canvas: Canvas, board: Board, open_: Sequence[Hop]) -> None:
    for hop in open_:
        if hop.victim:  # red, like its button
            canvas.centre(markers.burst(Colour.RED, 68), *place_of(board, hop.coin, hop.target))
    for hop in sorted(open_, key=lambda hop: -hop.origin):
        markers.route(canvas, way(board, hop), board.colours[hop.coin.seat])


def put_coins(canvas: Canvas, board: Board, open_: Sequence[Hop]) -> None:
    """Only a coin that can move bears its letter, and so do its button and the place where it would land."""
    lettered = {hop.coin for hop in open_}
    for coin, at, size, count in placed(board, lettered):
        colour = board.colours[coin.seat]
        lit = coin in lettered
        label = pieces.LETTERS[coin.number] if lit else (f"×{count}" if count > 1 else "")
        canvas.centre(pieces.coin(colour, size, label, lit), *at)
        if lit and count > 1:
            canvas.centre(markers.count(count), at[0] + size / 2, at[1] + size / 2)
    for x, y in hidden_stars(board):
        canvas.centre(markers.safe(), x - 27, y + 27)
    for hop, at in zip(open_, landing_places(board, open_), strict=True):
        markers.landing(canvas, hop.coin.number, at, place_of(board, hop.coin, hop.target))


def warm_up() -> Iterator[Callable[[], object]]:
    yield from (classic.background, german.background, yard.frame, partial(pieces.die_in_the_air, DIE_IN_THE_AIR))
    for face in range(1, 7):
        yield partial(pieces.die, face, EARLIER_DIE)
    for colour in Colour:
        yield from (partial(pieces.die, face, DIE, colour) for face in range(1, 7))
        for size in (places.IN_THE_YARD, places.ON_A_CLASSIC_CELL, places.IN_A_CROWD, places.AT_HOME):
            yield partial(pieces.coin, colour, size, "", False)
        for size in (pieces.LETTERED, places.IN_THE_YARD):
            yield from (partial(pieces.coin, colour, size, letter, True) for letter in pieces.LETTERS)
