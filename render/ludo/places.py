"""Where each coin stands in the picture, on either board."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.ludo.state import Board, Coin, Hop
from engine.ludo.track import HOME, YARD
from render.canvas import Point
from render.ludo import classic, german
from render.ludo.pieces import NUMBERED

IN_THE_YARD, AT_HOME, ON_A_GERMAN_CELL, ON_A_CLASSIC_CELL, IN_A_CROWD = 76, 46, 76, 64, 54
CROWDS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-25, -4), (25, 4)),
    3: ((0, -25), (-28, 20), (28, 20)),
    4: ((-27, -27), (27, -27), (-27, 27), (27, 27)),
}
"""For a cell in the upper or the lower arm."""


class Placed(NamedTuple):
    coin: Coin
    at: Point
    size: int
    coins: int = 1
    """How many it stands for."""


def place_of(board: Board, coin: Coin, step: int) -> Point:
    return (german if board.german else classic).centre(board.colours[coin.seat], step, coin.number)


def way(board: Board, hop: Hop) -> list[Point]:
    return [place_of(board, hop.coin, step) for step in range(hop.origin, hop.target + 1)]


def placed(board: Board, numbered: Collection[Coin] = ()) -> list[Placed]:
    """From the back to the front. A coin whose number is to be read is never small or covered."""
    crowds: dict[Point, list[Coin]] = defaultdict(list)
    for seat in board.order:
        for number, step in enumerate(board.steps[seat]):
            crowds[place_of(board, Coin(seat, number), step)].append(Coin(seat, number))
    places = (place for at, crowd in crowds.items() for place in _spread(board, at, crowd, numbered))
    return sorted(places, key=lambda place: (place.coin in numbered, place.at[1]))


def _spread(board: Board, at: Point, crowd: list[Coin], numbered: Collection[Coin]) -> Iterator[Placed]:
    """Up to four stand side by side. Of more, each colour makes one pile."""
    piles = [[coin] for coin in crowd]
    if len(crowd) > len(CROWDS):
        seats = dict.fromkeys(coin.seat for coin in crowd)
        piles = [[coin for coin in crowd if coin.seat == seat] for seat in seats]
    usual = ON_A_GERMAN_CELL if board.german else ON_A_CLASSIC_CELL
    alone = {YARD: IN_THE_YARD, HOME: AT_HOME}.get(board.steps[crowd[0].seat][crowd[0].number], usual)
    size = alone if len(piles) == 1 else IN_A_CROWD
    # A larger coin among them needs more room.
    apart = 1.25 if any(coin in numbered for coin in crowd) else 1
    for pile, (across, along) in zip(piles, CROWDS[len(piles)], strict=True):
        x, y = (across, along) if classic.is_upright(at) else (along, across)
        spot = (at[0] + x * apart, at[1] + y * apart)
        yield Placed(pile[0], spot, max(size, NUMBERED) if pile[0] in numbered else size, len(pile))
