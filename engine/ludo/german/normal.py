"""What a move is worth to the normal player, in steps along the track."""

from engine.ludo.german.track import GOAL, RING, STARTS
from engine.ludo.state import Board, Hop
from engine.ludo.track import SIX, YARD

OUT_OF_THE_YARD = 6
IN_THE_GOAL = 2
ROAD_RISK = 0.6
"""The share of a coin's worth that the whole way round puts at risk."""
VICTIMS_LOSS = 1.0
"""With one opponent. With more, the others gain as much from a capture."""


def gain(board: Board, hop: Hop) -> float:
    def expected(step: int) -> float:
        return _worth(step) * (1 - _danger(board, step))

    total = expected(hop.target) - expected(hop.origin)
    if hop.victim:
        rivals = len(board.steps) - len(board.finished) - 1
        total += VICTIMS_LOSS / rivals**0.5 * _worth(board.steps[hop.victim.seat][hop.victim.number])
    return total


def _worth(step: int) -> float:
    if step == YARD:
        return 0
    if step in GOAL:
        return OUT_OF_THE_YARD + IN_THE_GOAL + RING + 2 * (step - RING)
    return (OUT_OF_THE_YARD + step) * (1 - ROAD_RISK * (RING - step) / RING)


def _danger(board: Board, step: int) -> float:
    """About how likely a coin of the player to act is to be captured there before it moves again."""
    if not 0 <= step < RING:
        return 0
    here = STARTS[board.colours[board.turn]] + step
    spared = 1.0
    for seat, (colour, steps) in enumerate(zip(board.colours, board.steps, strict=True)):
        if seat != board.turn:
            theirs = (here - STARTS[colour]) % RING
            # Coming out of the yard takes a six, like the first leg of a long chase.
            gaps = {theirs + SIX if other == YARD else theirs - other for other in steps}
            spared *= 1 - sum(1 / 6 if gap <= SIX else 1 / 36 for gap in gaps if 0 < gap <= 2 * SIX)
    return 1 - spared
