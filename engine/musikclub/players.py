"""Computer DJs. They see a view and remember nothing."""

from dataclasses import replace
from math import tanh
from random import Random

from engine.musikclub.actions import Action, Pick, Spin, Stop
from engine.musikclub.mix import loudness, spun
from engine.musikclub.records import Records, Sleeve
from engine.musikclub.rules import spins
from engine.musikclub.state import Club
from engine.musikclub.view import View

# All in crowd.
LINE = 1.0
"""Half the difference between holding a line for certain and not at all."""
SAFE_LEAD = 5
LOOPING = 0.08


def easy(view: View, rng: Random) -> Action:
    """Makes as much noise as it can in the lines where it is loudest already, and never looks at the others' dice."""
    club = view.club
    if club.picking:
        return Pick()
    sums = loudness(club.mix, club.seats)

    def noise(spin: Spin) -> tuple[int, int, int]:
        result, voice = spun(club.mix, club.turn, spin), spin.record.voice
        return (
            result.crowd,
            loudness(result.mix, club.seats)[voice][club.turn] - sums[voice][club.turn],
            sums[voice][club.turn],
        )

    return max(spins(club, view.hand), key=noise, default=Stop())


def normal(view: View, rng: Random) -> Action:
    """The one or two spins that bring most crowd at once and the safest hold on the lines."""
    if view.club.picking:
        return Pick()
    return _best(view.club, view.hand)[1]


def _best(club: Club, hand: Records) -> tuple[float, Spin | Stop]:
    best: tuple[float, Spin | Stop] = _hold(club), Stop()
    for spin in spins(club, hand):
        result, dice = spun(club.mix, club.turn, spin), list(club.dice)
        dice.remove(spin.die)
        rest = tuple(record for record in hand if record != spin.record)
        worth = result.crowd + _best(replace(club, mix=result.mix, dice=tuple(dice)), rest)[0]
        if worth > best[0]:
            best = worth, spin
    return best


def _hold(club: Club) -> float:
    seat, worth = club.turn, 0.0
    for sums in loudness(club.mix, club.seats).values():
        worth += LINE * tanh((sums[seat] - max(sums[:seat] + sums[seat + 1 :]) - 1) / SAFE_LEAD)
    return worth + LOOPING * sum(
        playing.die for playing in club.mix if playing.owner == seat and playing.record.sleeve is Sleeve.LOOP
    )
