"""Many positions at once, in arrays, for the search. A test holds this to the rules."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ludo.state import Board
from engine.ludo.track import HOME, LAST_ON_RING, RING, SIX, STARTS, YARD, exposed

Array = NDArray[Any]

COINS = COLOURS = 4
EXPOSED = np.array([exposed(step) for step in range(HOME + SIX + 2)])
"""By step. The yard's -1 reads the last entry."""
SHIFT = np.subtract.outer(STARTS, STARTS).astype(np.int8)
"""What to add to a step of one colour to count it from another's start."""


class Races(NamedTuple):
    """Each field has a row for each position. Players are counted by colour."""

    steps: Array
    """By colour and coin. Coins that are not in the game count as home."""
    playing: Array
    turn: Array
    saved_rolls: Array
    sixes: Array

    def rows(self, which: Array) -> "Races":
        return Races(*(field[which] for field in self))

    @property
    def winners(self) -> Array:
        winners: Array = self.playing & (self.steps.min(axis=2) == HOME)
        return winners

    @property
    def to_go(self) -> Array:
        return np.asarray((HOME - self.steps).sum(axis=2))


def race_of(board: Board) -> Races:
    """Where they play on for places, the race is for the next one."""
    steps = np.full((1, COLOURS, COINS), HOME, np.int8)
    for colour, coins in zip(board.colours, board.steps, strict=True):
        steps[0, colour, : len(coins)] = coins
    counts = (board.colours[board.turn], board.saved_rolls, board.sixes)
    return Races(steps, steps.min(axis=2) < HOME, *(np.array([count]) for count in counts))


def rolled(races: Races, dice: Array) -> tuple[Races, Array, Array]:
    """All that can follow a roll, and for each the row that it came from and the coin moved (any, if none can)."""
    races = races._replace(sixes=np.where(dice == SIX, races.sixes + 1, 0))
    own = races.steps[np.arange(len(dice)), races.turn]
    die = dice[:, None]
    targets = np.where(own == YARD, 0, own + die)
    blocked = EXPOSED[targets] & (targets[:, :, None] == own[:, None, :]).any(axis=2)
    twin = ((own[:, :, None] == own[:, None, :]) & np.tri(COINS, k=-1, dtype=bool)).any(axis=2)
    legal = ((own != YARD) | (die == SIX)) & (targets <= HOME) & ~blocked & ~twin & (races.sixes < 3)[:, None]
    stuck = ~legal.any(axis=1)
    legal[stuck, 0] = True
    parents, coins = np.nonzero(legal)
    moving = ~stuck[parents]
    targets = np.where(stuck[parents], own[parents, 0], targets[parents, coins])
    return _moved(races.rows(parents), coins, targets, moving), parents, coins


def _moved(races: Races, coins: Array, targets: Array, moving: Array) -> Races:
    steps, playing, turn, saved_rolls, sixes = races
    rows = np.arange(len(turn))
    there = (targets[:, None] + SHIFT[turn]) % RING
    hit = (steps == there[:, :, None]) & (steps <= LAST_ON_RING) & (moving & EXPOSED[targets])[:, None, None]
    steps[hit] = YARD
    steps[rows, turn, coins] = targets
    rolls = moving * (saved_rolls + (sixes > 0) + hit.any(axis=(1, 2)) + (targets == HOME))
    turn = np.where(rolls, turn, following(playing, turn))
    return Races(steps, playing, turn, np.maximum(0, rolls - 1), np.where(rolls, sixes, 0))


def following(playing: Array, turn: Array) -> Array:
    rows = np.arange(len(turn))
    later = (turn[:, None] + np.arange(1, COLOURS + 1)) % COLOURS
    return np.asarray(later[rows, playing[rows[:, None], later].argmax(axis=1)])


def best_of(values: Array, parents: Array) -> Array:
    """For each parent in turn, the index of its highest value."""
    best: Array = np.lexsort((-values, parents))[np.flatnonzero(np.diff(parents, prepend=-1))]
    return best
