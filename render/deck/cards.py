"""A card's face and its back, as SVG 200 wide and 280 high."""

from collections.abc import Callable, Mapping

from render import svg
from render.deck import jacks, kings, queens
from render.deck.inks import BRASS, EDGE, WINE
from render.deck.pen import around, at, both, dot, flat, line, outlined, strewn, within
from render.deck.suits import TINTS, WASHES, Suit, pip
from render.lettering import face_for, length
from render.svg import Face, paint
from render.theme import PAPER, RED

WIDTH, HEIGHT, CORNER = 200, 280, 15
RANK_SIZE, RANK_ROOM, INDEX_X = 72, 54, 35
PANEL = "M78 8H184Q192 8 192 16V264Q192 272 184 272H16Q8 272 8 264V142Q8 134 16 134H58Q70 134 70 122V16Q70 8 78 8Z"
WINDOW = "M16 134H184Q192 134 192 142V264Q192 272 184 272H16Q8 272 8 264V142Q8 134 16 134Z"
FIELD = "M78 8H184Q192 8 192 16V264Q192 272 184 272H78Q70 272 70 264V16Q70 8 78 8Z"
"""Sets the pips apart from the index, which could else be counted as one."""

COURTS: Mapping[str, Mapping[Suit, Callable[[], str]]] = {
    rank: dict(zip(Suit, (court.clubs, court.spades, court.hearts, court.diamonds), strict=True))
    for rank, court in (("J", jacks), ("Q", queens), ("K", kings))
}

# The heights of the pips in each outer column and in the middle one, from -1 at the top to 1 at the foot.
PIPS: Mapping[str, tuple[tuple[float, ...], tuple[float, ...]]] = {
    "2": ((), (-0.8, 0.8)),
    "3": ((), (-0.92, 0, 0.92)),
    "4": ((-1, 1), ()),
    "5": ((-1, 1), (0,)),
    "6": ((-1, 0, 1), ()),
    "7": ((-1, 0, 1), (-0.5,)),
    "8": ((-1, 0, 1), (-0.5, 0.5)),
    "9": ((-1, -1 / 3, 1 / 3, 1), (0,)),
    "10": ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}


def blank() -> str:
    return (
        f'<rect x="1" y="1" width="{WIDTH - 2}" height="{HEIGHT - 2}" rx="{CORNER}" fill="{paint(PAPER)}" '
        f'stroke="{paint(EDGE)}" stroke-width="2"/>'
    )


def index(letter: str, suit: Suit) -> str:
    """All that a tight fan shows. What is too wide for it, such as 10, is condensed."""
    face = face_for(letter, Face.DISPLAY)
    narrowed = min(1, RANK_ROOM / length(letter, RANK_SIZE, face))
    # A tail must not run into the suit.
    raised = 0.88 if letter in "JQ" else 1
    rank = svg.text((0, 26), letter, RANK_SIZE, suit.colour, face)
    placed = f'<g transform="translate({INDEX_X} 13) scale({narrowed:.2f} {raised})">{rank}</g>'
    return placed + pip(suit, INDEX_X, 101, 50)


def face(rank: str, suit: Suit, letter: str) -> str:
    """`letter` is the rank as the reader writes it."""
    art = _court(rank, suit) if rank in COURTS else _ace(suit) if rank == "A" else _pips(rank, suit)
    return blank() + art + index(letter, suit)


def fanned(rank: str, suit: Suit, letter: str) -> str:
    """Halves of pips would only confuse a tight fan. A court figure looks out from under the index instead."""
    if rank not in COURTS:
        return blank() + flat(WINDOW, WASHES[suit]) + pip(suit, 50, 186, 66, TINTS[suit]) + index(letter, suit)
    figure = at(48, 188, outlined(COURTS[rank][suit]()), size=0.72)
    return blank() + _framed(WINDOW, suit, figure) + index(letter, suit)


def _framed(frame: str, suit: Suit, *art: str) -> str:
    return flat(frame, TINTS[suit]) + within(frame, *art) + line(frame, suit.colour, 2)


def _court(rank: str, suit: Suit) -> str:
    rays = around(18, flat("M0 0L-18-200H18Z", WASHES[suit]))
    return _framed(PANEL, suit, at(130, 99, rays, outlined(COURTS[rank][suit]())))


def _pips(rank: str, suit: Suit) -> str:
    outer, middle = PIPS[rank]
    size = 64 if not outer else 39 if len(outer) == 4 else 45
    spots = [(x, y) for y in outer for x in (-32, 32)] + [(0, y) for y in middle]
    pips = "".join(pip(suit, 131 + x, 140 + 98 * y, size, turn=180 * (y > 0)) for x, y in spots)
    return flat(FIELD, WASHES[suit]) + pips


def _ace(suit: Suit) -> str:
    ring = "M0-63a63 63 0 1 0 .1 0"
    rays = around(16, dot(0, -66, 12, TINTS[suit]), at(0, 0, dot(0, -70, 2.6, suit.colour)))
    curl = line("M0 16C2 2 20 6 19-5C18-13 8-12 9-6", PAPER, 2.4)
    inlay = at(0, {Suit.HEARTS: -6, Suit.DIAMONDS: 3}.get(suit, 0), both(curl), flat("M0-22Q8-8 0 4Q-8-8 0-22Z", BRASS))
    emblem = pip(suit, 0, 0, 98) + inlay
    return at(112, 188, rays, dot(0, 0, 66, TINTS[suit]), dot(0, 0, 62, PAPER), line(ring, BRASS, 3), emblem)


def back(plain_middle: bool = False) -> str:
    """With `plain_middle` the medallion is left empty, for a count."""
    field = "M20 11H180Q189 11 189 20V260Q189 269 180 269H20Q11 269 11 260V20Q11 11 20 11Z"
    frame = "M22 22H178V258H22Z"
    lattice = strewn(pip(Suit.DIAMONDS, 0, 0, 30, RED) + dot(0, 0, 2.6, BRASS), 26, (22, 12.6, 190, 270))
    suits = "".join(at(0, 0, pip(suit, 0, -26, 32, PAPER), turn=90 * step) for step, suit in enumerate(Suit))
    medallion = around(20, dot(0, -59, 9.5, PAPER)) + dot(0, 0, 60, PAPER) + dot(0, 0, 57, BRASS) + dot(0, 0, 53, WINE)
    return "".join(
        (
            blank(),
            flat(field, WINE),
            within(frame, lattice),
            line(frame, BRASS, 3),
            at(100, 140, medallion, "" if plain_middle else suits + dot(0, 0, 5, BRASS)),
        )
    )
