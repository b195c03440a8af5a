"""L2, L3: the way round. Each coin counts its own steps from its own start."""

from enum import IntEnum

RING = 52
YARD = -1
LAST_ON_RING = 50
HOME = 56
SIX = 6


class Colour(IntEnum):
    """In the order of play."""

    RED = 0
    GREEN = 1
    YELLOW = 2
    BLUE = 3


STARTS = tuple(RING // 4 * colour for colour in Colour)
SAFE = frozenset(start + past for start in STARTS for past in (0, 8))


def cell(colour: Colour, step: int) -> int | None:
    """The ring cell, which all colours number alike, or None in the yard, the lane and home."""
    return (STARTS[colour] + step) % RING if 0 <= step <= LAST_ON_RING else None


def exposed(step: int) -> bool:
    """Whether a coin can be captured there. The safe cells lie alike from every start."""
    return 0 <= step <= LAST_ON_RING and step not in SAFE
