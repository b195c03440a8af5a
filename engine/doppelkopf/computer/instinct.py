"""A small network that rates each playable card from what its player can see. It has learnt by self-play alone."""

from functools import cache
from typing import NamedTuple

import numpy as np

from engine.doppelkopf.computer.bits import Array, each_card
from engine.doppelkopf.computer.deals import Deals
from engine.doppelkopf.computer.features import Choices, choices_in

AT_A_TIME = 512
"""So many choices stay in the processor's cache, which halves the time."""


class Network(NamedTuple):
    """Two hidden layers. The first has one set of weights for the situation and one for the card."""

    of_deals: Array
    of_cards: Array
    hidden: Array
    bias: Array
    output: Array


@cache
def trained() -> Network:
    from engine.doppelkopf.computer.weights import LAYERS  # only a process that searches needs them

    return Network(*(np.array(layer, np.float32) / 1000 for layer in LAYERS))


def layers(network: Network, choices: Choices, rows: slice = slice(None)) -> tuple[Array, Array, Array]:
    """Both hidden layers and the ratings, for a run of the choices."""
    deal = choices.deal[rows]
    situations = choices.of_deals[:, deal[0] : deal[-1] + 1].T @ network.of_deals
    first = choices.of_cards[:, rows].T @ network.of_cards
    first += situations.take(deal - deal[0], axis=0)
    np.maximum(first, 0, out=first)
    second = first @ network.hidden
    second += network.bias
    np.maximum(second, 0, out=second)
    return first, second, second @ network.output[0]


def rate(network: Network, choices: Choices) -> Array:
    """For each choice, the logarithm of how readily it is played, but for a constant."""
    starts = range(0, len(choices.card), AT_A_TIME)
    return np.concatenate([layers(network, choices, slice(start, start + AT_A_TIME))[-1] for start in starts])


def chances(choices: Choices, ratings: Array) -> Array:
    """Those of one deal add up to 1."""
    odds = np.exp(ratings, dtype=float)
    shares: Array = odds / np.bincount(choices.deal, odds).take(choices.deal)
    return shares


def best_rated(choices: Choices, ratings: Array) -> Array:
    """Each deal's card. It rides in the lowest five bits of its rating, so that one maximum finds it."""
    keys = (ratings * 4096).astype(np.int64) << 5 | choices.card
    best: Array = np.full(choices.of_deals.shape[1], np.iinfo(np.int64).min)
    np.maximum.at(best, choices.deal, keys)
    return best & 0b11111


def play_out(deals: Deals, network: Network) -> None:
    while deals.tricks_left > 1:
        choices = choices_in(deals)
        deals.play(best_rated(choices, rate(network, choices)))
    while deals.tricks_left:
        _, only_card = each_card(deals.playable())
        deals.play(only_card)
