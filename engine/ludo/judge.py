"""Each player's chance of winning a position, as a small neural network has learnt it by playing itself."""

from typing import NamedTuple, Protocol

import numpy as np

from engine.ludo.races import COINS, COLOURS, EXPOSED, SHIFT, Array, Races
from engine.ludo.track import HOME, LAST_ON_RING, RING, SIX, YARD

WHOLE_WAY = COINS * (HOME - YARD)
OTHERS = np.array([[(colour + later) % COLOURS for later in range(1, COLOURS)] for colour in range(COLOURS)])
_SHIFT = np.take_along_axis(SHIFT, OTHERS, axis=1)


class Network(NamedTuple):
    """It gives each player a strength: `features @ direct`, and one hidden layer beside that."""

    direct: Array
    hidden: Array
    output: Array

    @classmethod
    def from_thousandths(cls, by_feature: list[list[int]], output: list[int]) -> "Network":
        first = np.array(by_feature, np.float32) / 1000
        return cls(first[:, 0], first[:, 1:], np.array(output, np.float32) / 1000)


class Positions(Protocol):
    """On either board. Each is by position and colour."""

    @property
    def playing(self) -> Array: ...
    @property
    def winners(self) -> Array: ...
    @property
    def to_go(self) -> Array: ...


def chance_of_a_hit(gaps: Array) -> Array:
    """By colour and coin, in one round. `gaps` also has each other colour and its coins, and is 0 for no threat."""
    rolls = np.bitwise_or.reduce(((gaps > 0) & (gaps <= 2 * SIX)) << gaps.astype(np.int16), axis=3)
    hit = np.bitwise_count(rolls & 0b1111110) / np.float32(SIX) + np.bitwise_count(rolls >> 7) / np.float32(SIX**2)
    return np.asarray(1 - (1 - hit).prod(axis=2))


def prey_in_reach(gaps: Array, open_: Array) -> Array:
    """By colour and coin: the others' coins on open cells within two rolls, those within one counting twice."""
    reach = ((gaps > 0) & (gaps <= 2 * SIX)).view(np.int8) + ((gaps > 0) & (gaps <= SIX))
    aims = (reach * open_[:, :, None, None]).sum(axis=1, dtype=np.int8)
    return np.asarray(sum(np.roll(aims[:, later], later + 1, axis=0) for later in range(COLOURS - 1)))


def features(races: Races) -> Array:
    """By position and colour: what is to be said of each coin, from the rearmost on, and then of the player."""
    # Positions come last here, where NumPy is quickest.
    steps = np.ascontiguousarray(np.sort(races.steps, axis=2).transpose(1, 2, 0))
    playing = races.playing.T
    waits = (np.arange(COLOURS)[:, None] - races.turn) % COLOURS
    on_ring = (steps != YARD) & (steps <= LAST_ON_RING)
    open_ = EXPOSED[steps]
    way = np.clip(steps, 0, LAST_ON_RING) / np.float32(LAST_ON_RING)

    # By colour, coin, other colour and its coin: how far behind that one is. Leaving the yard takes a six.
    here = ((steps[:, :, None] + _SHIFT[:, None, :, None]) % RING)[:, :, :, None]
    chasers = np.where(steps == YARD, -SIX, steps)[OTHERS][:, None]
    gaps = (here - chasers) * (on_ring[:, :, None, None] & (here <= LAST_ON_RING) & (here > chasers))
    close, danger = (gaps > 0) & (gaps <= 2 * SIX), 3 * open_ * chance_of_a_hit(gaps)
    at_stake = danger * (way + 0.3)
    to_roll = (waits == 0)[:, None]
    of_coins = [
        *(steps != YARD, way, way**2, (steps > LAST_ON_RING) & (steps < HOME), steps == HOME, on_ring & ~open_),
        *(danger, at_stake * ~to_roll, at_stake * to_roll, prey_in_reach(gaps, open_) / np.float32(4)),
        way * ((gaps > 0) & (gaps < RING // 2)).sum(axis=(2, 3), dtype=np.int8) / 4,
        ~open_ * close.sum(axis=(2, 3), dtype=np.int8) * np.float32(0.3),
    ]
    progress = playing * (steps - YARD).sum(axis=1) / WHOLE_WAY
    rivals = playing[OTHERS].sum(axis=1)
    of_players = [
        *(waits / 3, waits == 0, (waits == 0) * races.saved_rolls, (waits == 0) & (races.sixes == 2)),
        *(progress, progress[OTHERS].max(axis=1), (3 - rivals) / 2, playing),
    ]
    return np.concatenate([*of_coins, np.stack(of_players, axis=1)], axis=1, dtype=np.float32).transpose(2, 0, 1)


def urgency(races: Positions) -> Array:
    """The same lead counts for more the nearer somebody is to the end."""
    least = np.where(races.playing, races.to_go, WHOLE_WAY).min(axis=1, keepdims=True)
    factor: Array = 10 / np.sqrt(least + 20, dtype=np.float32)
    return factor


def activations(network: Network, seen: Array) -> Array:
    return np.asarray(np.tanh(seen @ network.hidden))


def chances(network: Network, races: Positions, seen: Array) -> Array:
    """By position and colour. `seen` is `features(races)`."""
    strength = urgency(races) * (seen @ network.direct + activations(network, seen) @ network.output)
    odds = races.playing * np.exp(strength - strength.mean(axis=1, keepdims=True))
    winners = races.winners
    return np.where(winners.any(axis=1, keepdims=True), winners, odds / odds.sum(axis=1, keepdims=True))
