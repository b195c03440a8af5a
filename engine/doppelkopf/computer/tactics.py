"""The hard player's cards and calls."""

from dataclasses import dataclass, field
from random import Random

import numpy as np

from engine.doppelkopf.computer.bits import CARDS, NUMBER, Array
from engine.doppelkopf.computer.deals import Deals
from engine.doppelkopf.computer.features import choices_in
from engine.doppelkopf.computer.habits import best_card
from engine.doppelkopf.computer.instinct import play_out, rate, trained
from engine.doppelkopf.computer.reading import read
from engine.doppelkopf.computer.results import Results, results_of
from engine.doppelkopf.computer.worlds import worlds
from engine.doppelkopf.play import calls
from engine.doppelkopf.play.actions import MakeCall, Play
from engine.doppelkopf.play.cards import Card, Reservation
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Call, Side

CARDS_BY_ROUND = (6, 4, 3)
"""At most so many are still tried."""
PLAYOUTS_A_WORLD = 3
"""On average, since most cards drop out early."""
AN_EYE = 0.015
"""In points. It steadies the search, and keeps the play sensible once the game is decided."""
HALF_THE_EYES = 120
"""Eyes count from here, or merely being Re would seem a gain to who may still join a Hochzeit."""
BLURS = (-1, -0.5, 0, 0.5, 1)
"""In eyes for each trick left. Nobody will play just as the network does, so a narrow win is not counted as sure."""
TRUST, MANNERS = 0.01, 0.04
"""In points: for each unit of the network's rating, and for the card that the rules of thumb pick."""
DOUBT = 2.0
"""In standard errors: a card that is so far behind is dropped."""
TO_CALL, TO_CALL_EARLY, FOR_AN_ABSAGE = 0.25, 1.3, 0.2
"""What a call must gain, in points. It tells the other side something too, and invites a reply."""


@dataclass(slots=True)
class Candidate:
    card: Card
    head_start: float
    """In points. Where the playouts can hardly tell two cards apart, it decides for the natural one."""
    results: list[Results] = field(default_factory=list)
    worth: Array = field(default_factory=lambda: np.empty(0))
    """In each world so far, with the head start."""

    def is_close_to(self, leader: "Candidate") -> bool:
        behind = leader.worth - self.worth
        return bool(behind.mean() <= DOUBT * behind.std() / np.sqrt(len(behind)))


def card_or_call(view: View, playouts: int, rng: Random) -> Play | MakeCall:
    if len(view.legal) == 1 and isinstance(only := view.legal[0], Play):
        return only
    best = _race(view, worlds(view, playouts // PLAYOUTS_A_WORLD, rng))
    return _call(view, best.results) or Play(best.card)


def _candidates(view: View, deals: Deals) -> list[Candidate]:
    """The most natural first. Any one world will do, since the network sees only what the player sees."""
    choices = choices_in(deals.pick(np.arange(1)))
    is_usual = choices.card == NUMBER[best_card(read(view))]
    head_starts = TRUST * rate(trained(), choices) + MANNERS * is_usual
    return [Candidate(CARDS[choices.card[at]], head_starts[at]) for at in np.argsort(-head_starts, kind="stable")]


def _race(view: View, deals: Deals) -> Candidate:
    """Each round brings a part of the worlds, and all cards that are still in the race meet the same ones."""
    running = _candidates(view, deals)
    may_call = any(isinstance(action, MakeCall) for action in view.legal)
    parts = np.array_split(np.arange(len(deals)), len(CARDS_BY_ROUND))
    for most, part in zip(CARDS_BY_ROUND, parts, strict=True):
        running = running[:most]
        _try_out(view, running, deals.pick(part))
        running.sort(key=lambda each: -each.worth.mean())
        running = [each for each in running if each.is_close_to(running[0])]
        if len(running) == 1 and not may_call:
            break
    return running[0]


def _try_out(view: View, candidates: list[Candidate], deals: Deals) -> None:
    size = len(deals)
    player = int(deals.turn[0])
    tried = deals.pick(np.tile(np.arange(size), len(candidates)))
    tried.play(np.repeat([NUMBER[each.card] for each in candidates], size))
    play_out(tried, trained())
    results = results_of(tried, view.deal.game is Reservation.ARMUT)
    values = [results.shifted(round(blur * deals.tricks_left)).for_re(*tried.levels) for blur in BLURS]
    points = (np.mean(values, axis=0) + AN_EYE * (results.eyes - HALF_THE_EYES)) * results.share(player)
    for at, each in enumerate(candidates):
        rows = slice(at * size, (at + 1) * size)
        each.results.append(results.part(rows))
        each.worth = np.append(each.worth, points[rows] + each.head_start)


def _call(view: View, results: list[Results]) -> MakeCall | None:
    """The next level, if it or a higher one pays. Waiting costs nothing but the partner's knowledge."""
    levels = [action.level for action in view.legal if isinstance(action, MakeCall)]
    if not levels or view.seat is None:
        return None
    side = view.sides[view.seat]
    lowest = levels[0]

    def worth(own: Call) -> float:
        theirs = view.deal.level_of(side.other)
        values = [each.for_re(own, theirs) if side is Side.RE else -each.for_re(theirs, own) for each in results]
        return float(np.concatenate(values).mean())

    gain = max(worth(level) - FOR_AN_ABSAGE * (level - lowest) for level in levels) - worth(view.deal.level_of(side))
    can_wait = len(view.hand) > calls.cards_needed(view.table, side, lowest)
    if lowest is Call.ANNOUNCED:
        return MakeCall(lowest) if gain > (TO_CALL_EARLY if can_wait else TO_CALL) else None
    return MakeCall(lowest) if gain > FOR_AN_ABSAGE and not can_wait else None
