"""Many positions on the German board at once, in arrays, for the search. A test holds this to the rules."""

from typing import NamedTuple

import numpy as np

from engine.ludo.german.track import GOAL, RING, STARTS, TRIES, GermanRules
from engine.ludo.races import COINS, COLOURS, Array, following
from engine.ludo.state import Board
from engine.ludo.track import SIX, YARD

ABSENT = GOAL.stop + SIX
"""The step of a coin that is not in the game: past the goal, and in nobody's way."""
SHIFT = np.subtract.outer(STARTS, STARTS).astype(np.int8)
"""What to add to a step of one colour to count it from another's start."""


class GermanRaces(NamedTuple):
    """Each field has a row for each position. Players are counted by colour."""

    steps: Array
    playing: Array
    turn: Array
    tries: Array

    def rows(self, which: Array) -> "GermanRaces":
        return GermanRaces(*(field[which] for field in self))

    @property
    def winners(self) -> Array:
        winners: Array = self.playing & (self.steps.min(axis=2) >= RING)
        return winners

    @property
    def to_go(self) -> Array:
        return np.asarray(np.maximum(0, RING - self.steps).sum(axis=2))


def race_of(board: Board) -> GermanRaces:
    steps = np.full((1, COLOURS, COINS), ABSENT, np.int8)
    for colour, coins in zip(board.colours, board.steps, strict=True):
        steps[0, colour, : len(coins)] = coins
    return GermanRaces(steps, steps.min(axis=2) < RING, np.array([board.colours[board.turn]]), np.array([board.tries]))


def need_a_six(steps: Array) -> Array:
    """Whether none of the coins along the last axis can move with less. If any can, one can with a 1."""
    is_blocked = ((steps + 1)[..., None] == steps[..., None, :]).any(axis=-1)
    return np.asarray(((steps == YARD) | (steps >= GOAL[-1]) | is_blocked).all(axis=-1))


def rolled(rules: GermanRules, races: GermanRaces, dice: Array) -> tuple[GermanRaces, Array, Array]:
    """All that can follow a roll, and for each the row that it came from and the coin moved (any, if none can)."""
    own = races.steps[np.arange(len(dice)), races.turn]
    die = dice[:, None]
    waiting = own == YARD
    others = own[:, None, :]
    targets = np.where(waiting, 0, own + die)
    legal = (~waiting | (die == SIX)) & (targets < GOAL.stop) & (targets[:, :, None] != others).all(axis=2)
    legal &= ~waiting | (waiting.cumsum(axis=1) == 1)
    if rules.no_jumping:
        legal &= ~((others >= RING) & (own[:, :, None] < others) & (others < targets[:, :, None])).any(axis=2)
    legal = _only(legal, waiting.any(axis=1, keepdims=True) & (own <= 0))
    if rules.must_capture:
        hits = [_hit(races, targets[:, coin]).any(axis=(1, 2)) for coin in range(COINS)]
        legal = _only(legal, np.stack(hits, axis=1))
    stuck = np.asarray(~legal.any(axis=1))
    legal[stuck, 0] = True
    tries_again = stuck & rules.three_tries & need_a_six(own) & (races.tries + 1 < TRIES)
    parents, coins = np.nonzero(legal)
    steps, playing, turn, tries = after = races.rows(parents)
    moving = np.flatnonzero(~stuck[parents])
    reached = targets[parents, coins]
    steps[_hit(after, reached) & ~stuck[parents, None, None]] = YARD
    steps[moving, turn[moving], coins[moving]] = reached[moving]
    again = tries_again[parents]
    turn = np.where(again | (dice[parents] == SIX), turn, following(playing, turn))
    return GermanRaces(steps, playing, turn, np.where(again, tries + 1, 0)), parents, coins


def _only(legal: Array, preferred: Array) -> Array:
    return np.where((legal & preferred).any(axis=1, keepdims=True), legal & preferred, legal)


def _hit(races: GermanRaces, targets: Array) -> Array:
    """By position, colour and coin: who stands where the player to act would land."""
    there = (targets[:, None] + SHIFT[races.turn]) % RING
    return np.asarray((races.steps == there[:, :, None]) & (targets < RING)[:, None, None])
