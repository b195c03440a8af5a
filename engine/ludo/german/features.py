"""What the hard player's network is told about a position on the German board."""

import numpy as np

from engine.ludo.german.races import SHIFT, GermanRaces, need_a_six
from engine.ludo.german.track import GOAL, RING
from engine.ludo.judge import OTHERS, chance_of_a_hit, prey_in_reach
from engine.ludo.races import COINS, COLOURS, Array
from engine.ludo.track import SIX, YARD

_SHIFT = np.take_along_axis(SHIFT, OTHERS, axis=1)


def features(races: GermanRaces) -> Array:
    """By position and colour: what is to be said of each coin, from the rearmost on, and then of the player."""
    # Positions come last here, where NumPy is quickest.
    steps = np.ascontiguousarray(np.sort(races.steps, axis=2).transpose(1, 2, 0))
    playing = races.playing.T
    waits = (np.arange(COLOURS)[:, None] - races.turn) % COLOURS
    on_ring = (steps != YARD) & (steps < RING)
    to_roll = (waits == 0)[:, None]
    way = np.clip(steps, 0, RING) / np.float32(RING)

    # By colour, coin, other colour and its coin: how far behind that one is. Leaving the yard takes a six.
    here = ((steps[:, :, None] + _SHIFT[:, None, :, None]) % RING)[:, :, :, None]
    chasers = np.where(steps == YARD, -SIX, steps)[OTHERS][:, None]
    gaps = (here - chasers) * (on_ring[:, :, None, None] & (here > chasers))
    danger = 3 * chance_of_a_hit(gaps)
    at_stake = danger * (way + 0.3)
    on_a_start = ((gaps == SIX) & (chasers < 0)).any(axis=(2, 3))
    of_coins = [
        *(steps != YARD, way, way**2, steps >= RING, np.clip(steps - RING, 0, len(GOAL) - 1) / np.float32(3)),
        *(on_ring & (steps >= RING - SIX), steps == 0, on_a_start * (way + 0.3)),
        *(danger, at_stake * ~to_roll, at_stake * to_roll, prey_in_reach(gaps, on_ring) / np.float32(4)),
        way * ((gaps > 0) & (gaps < RING // 2)).sum(axis=(2, 3), dtype=np.int8) / 4,
    ]
    progress = playing * (1 - races.to_go.T / (COINS * RING))
    rivals = playing[OTHERS].sum(axis=1)
    of_players = [
        *(waits / 3, waits == 0, (waits == 0) * races.tries / 2, need_a_six(races.steps).T, on_ring.sum(axis=1) == 1),
        *(progress, progress[OTHERS].max(axis=1), (3 - rivals) / 2, playing),
    ]
    return np.concatenate([*of_coins, np.stack(of_players, axis=1)], axis=1, dtype=np.float32).transpose(2, 0, 1)
