"""Where everything stands on Ludo's board."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from math import ceil, dist, sqrt
from typing import NamedTuple

from engine.game import Seat
from engine.ludo.state import Board, Coin, Hop, View
from engine.ludo.track import HOME, YARD, Colour
from render.canvas import Canvas, Point, Sprite
from render.ludo import art, geometry, german
from render.theme import BODY, INK


class Layout(NamedTuple):
    """What differs between the boards."""

    background: Callable[[], Sprite]
    yard: Callable[[Colour, int, bool], Sprite]
    yard_centre: Callable[[Colour], Point]
    court_centre: Callable[[Colour], Point]
    centre: Callable[[Colour, int, int], Point]
    coin: int
    die: int


CLASSIC = Layout(art.background, art.yard, geometry.yard_centre, geometry.court_centre, geometry.centre, 54, 108)
GERMAN = Layout(german.background, german.yard, german.yard_centre, german.court_centre, german.centre, 66, 96)


def _layout(board: Board) -> Layout:
    return GERMAN if board.german else CLASSIC


def draw(view: View, names: Sequence[str]) -> bytes:
    """The moves open to the player to act are marked only in their own view."""
    board, canvas = view.board, Canvas(art.PALETTE, _layout(view.board).background())
    hops = board.distinct_hops() if view.seat == board.turn else []
    _yards(canvas, board, names)
    if board.last_hop and (board.last_hop.victim or not hops):
        _trace(canvas, board, board.last_hop)
    crowds = Counter(_at(board, coin, step) for coin, step in _coins(board))
    for hop in hops:
        _footprints(canvas, board, hop, 6)
        if hop.victim:
            canvas.centre(art.burst(board.colours[hop.victim.seat], 52), *_at(board, hop.coin, hop.target))
    for hop in hops:
        x, y = target = _at(board, hop.coin, hop.target)
        # On an occupied cell the marker moves to the corner. Coins are drawn over it, so it hides nobody.
        size, shift = (44, 36) if crowds[target] else (38 if hop.target == HOME else _layout(board).coin, 0)
        canvas.centre(art.coin(board.colours[board.turn], hop.coin.number, size, "ghost"), x + shift, y - shift)
    movable = {hop.coin for hop in board.hops()} if hops else set()
    places = list(placed(board))
    for coin, at, size in places:
        if coin in movable:
            canvas.centre(art.coin(board.colours[coin.seat], None, size, "lit"), *at)
    for coin, at, size in places:
        canvas.centre(art.coin(board.colours[coin.seat], coin.number, size), *at)
    return canvas.png()


def _at(board: Board, coin: Coin, step: int) -> Point:
    return _layout(board).centre(board.colours[coin.seat], step, coin.number)


def _coins(board: Board) -> list[tuple[Coin, int]]:
    return [(Coin(seat, number), step) for seat in board.order for number, step in enumerate(board.steps[seat])]


def placed(board: Board) -> Iterator[tuple[Coin, Point, int]]:
    """Each coin with its centre and size. Those that share a cell stand in a grid, which spreads past it if it must."""
    crowds: dict[Point, list[tuple[Coin, int]]] = defaultdict(list)
    for coin, step in _coins(board):
        crowds[_at(board, coin, step)].append((coin, step))
    for (x, y), crowd in crowds.items():
        if len(crowd) == 1:
            coin, step = crowd[0]
            yield coin, (x, y), {YARD: 68, HOME: 38}.get(step, _layout(board).coin)
        elif len(crowd) == 2:
            yield from ((coin, (x + shift, y + shift), 42) for (coin, _), shift in zip(crowd, (-14, 14), strict=True))
        else:
            columns = ceil(sqrt(len(crowd)))
            rows, size = ceil(len(crowd) / columns), 36 if columns == 2 else 30
            for index, (coin, _) in enumerate(crowd):
                row, column = divmod(index, columns)
                yield coin, (x + (column - (columns - 1) / 2) * size, y + (row - (rows - 1) / 2) * size), size


def _yards(canvas: Canvas, board: Board, names: Sequence[str]) -> None:
    layout = _layout(board)
    for colour in Colour:
        seat = Seat(board.colours.index(colour)) if colour in board.colours else None
        lit, (x, y) = seat == (board.finished[0] if board.over else board.turn), layout.yard_centre(colour)
        yard = layout.yard(colour, 0 if seat is None else len(board.steps[seat]), lit)
        canvas.centre(yard, x, y)
        if seat is None:
            continue
        sign = f"{board.place(seat)}. " if board.over or seat in board.finished else "▶ " * lit
        ink, ground = (art.LETTERING[colour], art.PAINT[colour]) if lit else (INK, art.TINT[colour])
        canvas.text((x, y - yard.height / 2 + 44), sign + names[seat], BODY + 6, ink, ground, width=yard.width - 36)
    if board.last_roll:
        canvas.centre(art.die(board.last_roll[1], layout.die), *layout.court_centre(board.colours[board.last_roll[0]]))


def _footprints(canvas: Canvas, board: Board, hop: Hop, radius: int) -> None:
    for step in range(hop.origin + 1, hop.target):
        canvas.centre(art.footprint(board.colours[hop.coin.seat], radius), *_at(board, hop.coin, step))


def _dotted(canvas: Canvas, colour: Colour, start: Point, end: Point) -> None:
    count = round(dist(start, end) / 26)
    for dot in range(1, count):
        canvas.centre(art.footprint(colour, 6), *(a + (b - a) * dot / count for a, b in zip(start, end, strict=True)))


def _trace(canvas: Canvas, board: Board, hop: Hop) -> None:
    colour, origin, target = (
        board.colours[hop.coin.seat],
        _at(board, hop.coin, hop.origin),
        _at(board, hop.coin, hop.target),
    )
    if hop.origin == YARD:
        _dotted(canvas, colour, origin, target)
    _footprints(canvas, board, hop, 10)
    canvas.centre(art.coin(colour, None, 36, "ghost"), *origin)
    if hop.victim:
        _dotted(canvas, board.colours[hop.victim.seat], target, _at(board, hop.victim, YARD))
        canvas.centre(art.burst(board.colours[hop.victim.seat], 52), *target)
