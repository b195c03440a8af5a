"""Where each coin stands in the picture, on either board."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from math import cos, dist, radians, sin
from typing import NamedTuple

from engine.ludo.state import Board, Coin, Hop
from engine.ludo.track import HOME, SAFE, YARD
from render.canvas import Point
from render.ludo import classic, german
from render.ludo.pieces import LETTERED
from render.theme import WIDTH

IN_THE_YARD, AT_HOME, ON_A_GERMAN_CELL, ON_A_CLASSIC_CELL, IN_A_CROWD = 76, 46, 76, 64, 54
LANDING = 33
"""The radius of the letter that shows where a coin would land."""
CLEARANCE = 52
PIN = 72
"""How far that letter stands off a cell that is taken."""
CROWDS: dict[int, tuple[Point, ...]] = {
    1: ((0, 0),),
    2: ((-22, -11), (22, 11)),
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
    centre = german.centre if board.german else classic.centre
    return centre(board.colours[coin.seat], step, coin.number)


def way(board: Board, hop: Hop) -> list[Point]:
    return [place_of(board, hop.coin, step) for step in range(hop.origin, hop.target + 1)]


def placed(board: Board, lettered: Collection[Coin] = ()) -> list[Placed]:
    """From the back to the front. A coin whose letter is to be read is never small or covered."""
    crowds: dict[Point, list[Coin]] = defaultdict(list)
    for seat in board.order:
        for number, step in enumerate(board.steps[seat]):
            crowds[place_of(board, Coin(seat, number), step)].append(Coin(seat, number))
    places = (place for at, crowd in crowds.items() for place in _spread(board, at, crowd, lettered))
    return sorted(places, key=lambda place: (place.coin in lettered, place.at[1]))


def hidden_stars(board: Board) -> list[Point]:
    """The safe cells under a single coin. That several share a cell shows by itself that they are safe."""
    cells = Counter(board.cell(seat, step) for seat in board.order for step in board.steps[seat])
    return [] if board.german else [classic.ring_centre(cell) for cell in SAFE if cells[cell] == 1]


def landing_places(board: Board, hops: Sequence[Hop]) -> list[Point]:
    """For each move's letter: on its target if that is free, or else beside it where there is most room."""
    spots = placed(board, {hop.coin for hop in hops})
    taken = [spot.at for spot in spots]
    targets = [place_of(board, hop.coin, hop.target) for hop in hops]
    places = []
    for index, (hop, target) in enumerate(zip(hops, targets, strict=True)):
        if hop.target == HOME or all(dist(target, other) > CLEARANCE for other in taken):
            place = target
        else:
            # On the cell before or after, the letter would be taken to mean that one.
            steps = {max(0, hop.target - 1), min(board.home, hop.target + 1)}
            neighbours = [place_of(board, hop.coin, step) for step in steps]
            place = _beside(target, [*taken, *targets[index + 1 :]], neighbours)
        places.append(place)
        taken.append(place)
    return places


def _beside(target: Point, taken: Sequence[Point], cells: Sequence[Point]) -> Point:
    def crowding(at: Point) -> float:
        overlaps = (max(0, 2 * LANDING + 4 - dist(at, other)) ** 2 for other in taken)
        return sum(overlaps) + sum(max(0, CLEARANCE - dist(at, cell)) ** 2 for cell in cells) / 4

    angles = map(radians, (270, 0, 180, 90, 315, 225, 45, 135))
    around = ((target[0] + PIN * cos(angle), target[1] + PIN * sin(angle)) for angle in angles)
    return min((at for at in around if all(LANDING <= part <= WIDTH - LANDING for part in at)), key=crowding)


def _spread(board: Board, at: Point, crowd: list[Coin], lettered: Collection[Coin]) -> Iterator[Placed]:
    """Up to four stand side by side. Of more, each colour makes one pile."""
    piles = [[coin] for coin in crowd]
    if len(crowd) > len(CROWDS):
        seats = dict.fromkeys(coin.seat for coin in crowd)
        piles = [[coin for coin in crowd if coin.seat == seat] for seat in seats]
    usual = ON_A_GERMAN_CELL if board.german else ON_A_CLASSIC_CELL
    alone = {YARD: IN_THE_YARD, HOME: AT_HOME}.get(board.steps[crowd[0].seat][crowd[0].number], usual)
    size = alone if len(piles) == 1 else IN_A_CROWD
    # A larger coin among them needs more room.
    apart = 1.25 if any(coin in lettered for coin in crowd) else 1
    for pile, (across, along) in zip(piles, CROWDS[len(piles)], strict=True):
        x, y = (across, along) if classic.is_upright(at) else (along, across)
        spot = (at[0] + x * apart, at[1] + y * apart)
        yield Placed(pile[0], spot, max(size, LETTERED) if pile[0] in lettered else size, len(pile))
