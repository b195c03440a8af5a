"""The hard player. Nothing in Ludo is hidden but the dice to come, so it tries them all, two rolls deep."""

from random import Random

import numpy as np

from engine.ludo import weights
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.judge import Network, chances, features
from engine.ludo.races import Array, Races, best_of, race_of, rolled
from engine.ludo.state import View
from engine.ludo.track import SIX

ROLLS_AHEAD = 2

_INPUT = np.array(weights.INPUT, np.float32) / 1000
NETWORK = Network(_INPUT[:, 0], _INPUT[:, 1:], np.array(weights.OUTPUT, np.float32) / 1000)


def hard(view: View, rng: Random) -> Action:
    board = view.board
    if not (board.to_move and board.last_roll):
        return Roll()
    race, die = race_of(board), board.last_roll[1]
    options, _, coins = rolled(race._replace(sixes=race.sixes - (die == SIX)), np.array([die]))
    best = _expected(options, ROLLS_AHEAD)[:, race.turn[0]].argmax() if len(coins) > 1 else 0
    return Move(int(coins[best]))


def _expected(races: Races, rolls: int) -> Array:
    """Each colour's chance, if whoever rolls plays what is best for them."""
    if not rolls:
        return chances(NETWORK, races, features(races))
    count, winners = len(races.turn), races.winners
    rolling = races.rows(np.repeat(np.arange(count), SIX))
    options, parents, _ = rolled(rolling, np.tile(np.arange(1, SIX + 1), count))
    values = _expected(options, rolls - 1)
    played = values[best_of(values[np.arange(len(parents)), rolling.turn[parents]], parents)]
    return np.where(winners.any(axis=1, keepdims=True), winners, played.reshape(count, SIX, -1).mean(axis=1))
