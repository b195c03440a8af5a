"""The search that the hard players share: try each move in the same sampled worlds, and keep the best.

Budgets are counted in playouts, so the same view and generator always give the same move.
"""

from collections.abc import Callable, Sequence
from math import ceil, log2
from typing import TypeVar

Move = TypeVar("Move")
World = TypeVar("World")


def best(
    moves: Sequence[Move], sample: Callable[[], World], play_out: Callable[[World, Move], float], playouts: int
) -> Move:
    """Successive halving: each round spends an equal part of the budget and drops the worse half of the moves.

    All moves meet the same worlds, so the luck of the deal cancels out. Of equal moves, the earlier wins.
    """
    totals = dict.fromkeys(range(len(moves)), 0.0)
    rounds = ceil(log2(len(moves)))
    for _ in range(rounds):
        for _ in range(max(1, playouts // (rounds * len(totals)))):
            world = sample()
            for index in totals:
                totals[index] += play_out(world, moves[index])
        ranked = sorted(totals, key=lambda index: (-totals[index], index))
        totals = {index: totals[index] for index in ranked[: ceil(len(ranked) / 2)]}
    return moves[next(iter(totals))]
