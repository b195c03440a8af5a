"""A small network that rates each playable card from what its player can see. It has learnt by self-play alone."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.doppelkopf.computer.bits import Array, each_card
from engine.doppelkopf.computer.deals import Deals
from engine.doppelkopf.computer.features import Choices, choices_in


class Network(NamedTuple):
    of_deals: Array
    of_cards: Array
    hidden: Array
    bias: Array
    output: Array


@cache
def trained() -> Network:
    from engine.doppelkopf.computer.weights import LAYERS

    return Network(*(np.array(layer, np.float32) / 1000 for layer in LAYERS))


def layers(network: Network, choices: Choices) -> tuple[Array, Array, Array]:
    """The last is each card's rating: the logarithm of how readily it is played, but for a constant."""
    first = choices.of_cards.T @ network.of_cards
    first += (choices.of_deals.T @ network.of_deals).take(choices.deal, axis=0)
    np.maximum(first, 0, out=first)
    second = first @ network.hidden
    second += network.bias
    np.maximum(second, 0, out=second)
    return first, second, second @ network.output[0]


def chances(choices: Choices, ratings: Array) -> Array:
    odds = np.exp(ratings, dtype=float)
    shares: Array = odds / np.bincount(choices.deal, odds).take(choices.deal)
    return shares


def best_rated(choices: Choices, ratings: Array) -> Array:
    """Each deal's card."""
    keys = (ratings * 4096).astype(np.int64) << 5 | choices.card
    best = np.full(choices.of_deals.shape[1], np.iinfo(np.int64).min)
    np.maximum.at(best, choices.deal, keys)
    return best & 31


def play_out(deals: Deals, network: Network) -> None:
    while deals.tricks_left > 1:
        choices = choices_in(deals)
        deals.play(best_rated(choices, layers(network, choices)[-1]))
    while deals.tricks_left:
        deals.play(each_card(deals.playable())[1])
