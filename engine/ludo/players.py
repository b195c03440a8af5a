"""Computer players. They see a view and remember nothing."""

from random import Random

from engine.ludo.actions import Action, Move, Roll
from engine.ludo.german import normal as german
from engine.ludo.state import Board, Hop, View
from engine.ludo.track import HOME, LAST_ON_RING, RING, SIX, STARTS, YARD, exposed

# All in steps along the track.
OUT_OF_THE_YARD = 33
ANOTHER_ROLL = 6
ROAD_RISK = 0.3
"""The share of a coin's worth that the whole way round puts at risk."""
VICTIMS_LOSS = 0.9
LINGERING = 0.04
"""The danger of an open cell with nobody behind it yet."""


def easy(view: View, rng: Random) -> Action:
    """Captures if it can, or else hurries its leading coin on, blind to danger. It is content with two coins out."""
    board = view.board
    hops = board.distinct_hops()
    wants_more = sum(YARD < step < board.home for step in board.steps[board.turn]) < 2
    return (
        Move(max(hops, key=lambda hop: (bool(hop.victim), wants_more and hop.origin == YARD, hop.origin)).coin.number)
        if hops
        else Roll()
    )


def normal(view: View, rng: Random) -> Action:
    """The move that gains most in progress, safety and captures, less the danger that it runs into."""
    hops = view.board.distinct_hops()
    gain = german.gain if view.board.german else _gain
    return Move(max(hops, key=lambda hop: gain(view.board, hop)).coin.number) if hops else Roll()


def _gain(board: Board, hop: Hop) -> float:
    gain = _worth(hop.target) * (1 - _danger(board, hop.target)) - _worth(hop.origin) * (1 - _danger(board, hop.origin))
    if hop.victim:
        gain += ANOTHER_ROLL + VICTIMS_LOSS * _worth(board.steps[hop.victim.seat][hop.victim.number])
    if hop.origin > LAST_ON_RING:
        # A coin in the lane is safe already, and the roll may be needed elsewhere.
        gain = ANOTHER_ROLL + 2 if hop.target == HOME else 0
    elif hop.target == HOME:
        gain += ANOTHER_ROLL
    return gain


def _worth(step: int) -> float:
    if step == YARD:
        return 0
    return (OUT_OF_THE_YARD + step) * (1 - ROAD_RISK * max(0, LAST_ON_RING + 1 - step) / RING)


def _danger(board: Board, step: int) -> float:
    """About how likely a coin of the player to act is to be captured there before it moves again."""
    if not exposed(step):
        return 0
    here = STARTS[board.colours[board.turn]] + step
    spared = 1.0
    for seat, (colour, steps) in enumerate(zip(board.colours, board.steps, strict=True)):
        theirs = (here - STARTS[colour]) % RING
        if seat != board.turn and theirs <= LAST_ON_RING:
            # Coming out of the yard takes a six, like the first leg of a long chase.
            gaps = {theirs + SIX if other == YARD else theirs - other for other in steps}
            spared *= 1 - sum(1 / 6 if gap <= SIX else 1 / 30 for gap in gaps if 0 < gap <= 2 * SIX)
    return 1 - spared + LINGERING
