"""The hard player. Nothing in Ludo is hidden but the dice to come, so it tries them all, two rolls deep."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, NamedTuple

import numpy as np

from engine.ludo import judge, races, weights
from engine.ludo.actions import Action, Move, Roll
from engine.ludo.german import races as german_races
from engine.ludo.german import weights as german_weights
from engine.ludo.german.features import features as german_features
from engine.ludo.judge import Network, chances
from engine.ludo.races import Array, best_of
from engine.ludo.state import View
from engine.ludo.track import SIX

ROLLS_AHEAD = 2

NETWORK = Network.from_thousandths(weights.INPUT, weights.OUTPUT)
GERMAN_NETWORK = Network.from_thousandths(german_weights.INPUT, german_weights.OUTPUT)


class Model(NamedTuple):
    """One board's rules in arrays, and how its positions are judged."""

    rolled: Callable[[Any, Array], tuple[Any, Array, Array]]
    features: Callable[[Any], Array]
    network: Network


def hard(view: View, rng: Random) -> Action:
    board = view.board
    if not (board.to_move and board.last_roll):
        return Roll()
    die = board.last_roll[1]
    if board.german:
        model = Model(partial(german_races.rolled, board.german), german_features, GERMAN_NETWORK)
        options, _, coins = model.rolled(german_races.race_of(board), np.array([die]))
    else:
        model = Model(races.rolled, judge.features, NETWORK)
        race = races.race_of(board)
        options, _, coins = model.rolled(race._replace(sixes=race.sixes - (die == SIX)), np.array([die]))
    best = _expected(model, options, ROLLS_AHEAD)[:, board.colours[board.turn]].argmax() if len(coins) > 1 else 0
    return Move(int(coins[best]))


def _expected(model: Model, positions: Any, rolls: int) -> Array:
    """Each colour's chance, if whoever rolls plays what is best for them."""
    if not rolls:
        return chances(model.network, positions, model.features(positions))
    count = len(positions.turn)
    winners = np.asarray(positions.winners)
    rolling = positions.rows(np.repeat(np.arange(count), SIX))
    options, parents, _ = model.rolled(rolling, np.tile(np.arange(1, SIX + 1), count))
    values = _expected(model, options, rolls - 1)
    played = values[best_of(values[np.arange(len(parents)), rolling.turn[parents]], parents)]
    is_won = np.asarray(winners.any(axis=1, keepdims=True))
    return np.where(is_won, winners, played.reshape(count, SIX, -1).mean(axis=1))
