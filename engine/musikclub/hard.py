"""The hard DJ: plans both spins of a turn, and tries the best plans against the next DJ's sampled records and dice."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from engine import search
from engine.game import Seat
from engine.musikclub.actions import Action, Pick, Spin, Stop
from engine.musikclub.mix import Mix, faded, holders, spun
from engine.musikclub.outlook import FORESIGHT, outlook
from engine.musikclub.records import (
    BARS,
    CHORDS,
    DICE,
    HAND_SIZE,
    HIGHEST_DIE,
    LAST_ROUND,
    Record,
    Records,
    Sleeve,
)
from engine.musikclub.state import Club
from engine.musikclub.view import View, sample

PLAYOUTS = 48
SHORTLIST = 4
FOLLOWED_UP = 3
"""How many first spins of a sampled reply get a second one."""

SLEEVES = frozenset({Sleeve.SWELL, Sleeve.DUCK})
"""The pair with which this player wins most."""
CROWD_A_ROUND = 2.2
SLEEVE_IN_HAND = 0.15
"""What it is worth, in crowd, to have an effect still to play."""
FIRST_SIGHT = 0.5
"""The weight of a plan's own worth beside its worth after the reply, which few samples leave uncertain."""


class Plan(NamedTuple):
    worth: float
    spins: tuple[Spin, ...]
    mix: Mix
    gain: float
    """The part of `worth` that the mix does not show."""


def hard(view: View, rng: Random) -> Action:
    club, seat = view.club, view.club.turn
    if club.picking:
        return Pick(SLEEVES)
    rival, turns = Seat((seat + 1) % club.seats), _turns_left(club)
    plans = {
        frozenset(plan.mix): plan
        for plan in sorted(_plans(club, club.mix, seat, view.hand, club.dice, turns), key=_worth)
    }
    shortlist = sorted(plans.values(), key=_worth, reverse=True)[: SHORTLIST if turns else 1]

    def deal() -> tuple[Records, list[int]]:
        state = sample(view, rng)
        return (state.hands[rival] + state.crates[rival])[:HAND_SIZE], [
            rng.randint(1, HIGHEST_DIE) for _ in range(DICE)
        ]

    def play_out(world: tuple[Records, list[int]], plan: Plan) -> float:
        reply = max(_plans(club, faded(plan.mix, rival), rival, *world, turns - 1, FOLLOWED_UP), key=_worth)
        theirs = reply.gain + _applause(plan.mix, club.seats, rival)
        return (
            FIRST_SIGHT * plan.worth
            + plan.gain
            - theirs / (club.seats - 1)
            + outlook(reply.mix, club.seats, seat, rival, turns - 1)
        )

    chosen = search.best(shortlist, deal, play_out, PLAYOUTS)
    return chosen.spins[0] if chosen.spins else Stop()


def _applause(mix: Mix, seats: int, seat: Seat) -> int:
    return sum(holder == seat for holder, _ in holders(mix, seats).values())


def _worth(plan: Plan) -> float:
    return plan.worth


def _turns_left(club: Club) -> int:
    """About how many turns follow this one."""
    missing = club.target - max(crowd.total for crowd in club.crowds)
    rounds = min(FORESIGHT, LAST_ROUND - club.round, ceil(max(0, missing) / CROWD_A_ROUND))
    return (club.first - club.turn - 1) % club.seats + rounds * club.seats


def _plans(
    club: Club, mix: Mix, seat: Seat, hand: Records, dice: Sequence[int], turns: int, followed_up: int | None = None
) -> list[Plan]:
    """Stopping, each spin, and each pair of spins."""
    slots = [(record, bar) for record in hand for bar in BARS if record.note in CHORDS[club.chords[bar]]]

    def following(plan: Plan, dice: Sequence[int], spent: Record | None) -> list[Plan]:
        lying, found = {(playing.record.voice, playing.bar): playing.die for playing in plan.mix}, []
        for die in sorted(set(dice)):
            for record, bar in slots:
                if die > lying.get((record.voice, bar), 0) and die >= record.cost and record != spent:
                    result = spun(plan.mix, seat, spin := Spin(record, bar, die))
                    gain = plan.gain + result.crowd - SLEEVE_IN_HAND * bool(record.sleeve and turns > club.seats)
                    worth = gain + outlook(result.mix, club.seats, seat, seat, turns)
                    found.append(Plan(worth, (*plan.spins, spin), result.mix, gain))
        return found

    stop = Plan(outlook(mix, club.seats, seat, seat, turns), (), mix, 0)
    plans = following(stop, dice, None)
    for plan in sorted(plans, key=_worth, reverse=True)[:followed_up]:
        rest = list(dice)
        rest.remove(plan.spins[0].die)
        plans += following(plan, rest, plan.spins[0].record)
    return [stop, *plans]
