"""The hard player's choices before the first card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import TypeVar

from engine.doppelkopf.computer import appraisal
from engine.doppelkopf.computer.bits import Array
from engine.doppelkopf.computer.instinct import play_out, trained
from engine.doppelkopf.computer.results import results_of
from engine.doppelkopf.computer.worlds import begun, dealt_hands, expect_hochzeit
from engine.doppelkopf.play import armut, unseen
from engine.doppelkopf.play.actions import HandOver, Reserve
from engine.doppelkopf.play.cards import SOLOS, Reservation
from engine.doppelkopf.play.view import View
from engine.doppelkopf.play.view import view as view_of
from engine.doppelkopf.value import Call

Choice = TypeVar("Choice")
SOLOS_TRIED, RETURNS_TRIED, OFFERS_IMAGINED = 3, 6, 8
A_GLANCE, A_LOOK, AN_OFFER = 1 / 35, 1 / 7, 1 / 70
"""Each one's share of the playouts. Up to four computers answer at once, so a reservation uses less than all."""
HOPELESS = -3.5
"""A solo's margin, in tricks."""
FOR_A_SOLO = 0.4
FOR_A_LONE_HOCHZEIT = -0.5
"""In points. The search plays better than the playouts, which counts thrice in a solo. It should be an open one."""
A_TRICK, OUT_OF_REACH = 3.0, 3.0
"""In points."""
PLAIN_CASE = 3.0
"""In points of strength, either side of what it takes to accept an Armut."""


def reservation(view: View, playouts: int, rng: Random) -> Reservation:
    def points(games: Sequence[Reservation], size: int) -> list[float]:
        hands = dealt_hands(view, size, rng)
        return [_worth_of_asking(view, game, hands) for game in games]

    return _best(_worth_trying(view), points, playouts)


def takes_armut(view: View, playouts: int, rng: Random) -> bool:
    """Declining is taken to be worth nothing."""
    assert view.seat is not None
    to_spare = appraisal.strength(view.hand, view.order) - appraisal.TO_TAKE_AN_ARMUT
    if abs(to_spare) > PLAIN_CASE:
        return to_spare > 0
    points = []
    for _ in range(OFFERS_IMAGINED):
        state, _ = armut.take(unseen.sample(view, rng), view.seat)
        taken = view_of(state, view.seat)
        points.append(_worth_of_returning(taken, appraisal.hand_overs(taken)[0], 1 + int(playouts * AN_OFFER), rng))
    return fmean(points) > 0


def to_return(view: View, playouts: int, rng: Random) -> HandOver:
    def points(actions: Sequence[HandOver], size: int) -> list[float]:
        return [_worth_of_returning(view, action, size, rng) for action in actions]

    return _best(appraisal.hand_overs(view)[:RETURNS_TRIED], points, playouts)


def _best(choices: Sequence[Choice], points: Callable[[Sequence[Choice], int], list[float]], playouts: int) -> Choice:
    """A glance at all, and a long look at the best two if it is close. `points` rates them in so many worlds."""
    if len(choices) == 1:
        return choices[0]
    glance = dict(zip(choices, points(choices, 1 + int(playouts * A_GLANCE)), strict=True))
    first, second, *_ = sorted(choices, key=lambda choice: -glance[choice])
    if glance[first] - glance[second] > OUT_OF_REACH:
        return first
    look = dict(zip((first, second), points((first, second), 1 + int(playouts * A_LOOK)), strict=True))
    return max(look, key=lambda choice: A_LOOK * look[choice] + A_GLANCE * glance[choice])


def _worth_trying(view: View) -> list[Reservation]:
    margins = {solo: appraisal.solo_margin(view, solo) for solo in SOLOS}
    solos = sorted(SOLOS, key=lambda solo: -margins[solo])[:SOLOS_TRIED]
    if view.deal.shown_up is not None:
        return solos
    modest = [each for each in Reservation if not each.is_solo and Reserve(each) in view.legal]
    return [*modest, *(solo for solo in solos if margins[solo] + appraisal.allowance(view) > HOPELESS)]


def _worth_of_asking(view: View, game: Reservation, hands: Array) -> float:
    if game in (Reservation.REDEAL, Reservation.ARMUT):
        return 0.0  # fresh cards are worth nothing on average, and a partner takes an Armut only to win it
    if_alone = FOR_A_SOLO + A_TRICK * appraisal.allowance(view) if game.is_solo else FOR_A_LONE_HOCHZEIT
    return _worth(_supposing(view, game), hands, if_alone)


def _supposing(view: View, game: Reservation) -> View:
    table = view.table
    seat = view.seat
    assert seat is not None
    leads = game.is_solo and (seat in table.owing or table.rules.soloist_leads)
    declarer = None if game is Reservation.GESUND else seat
    deal = replace(view.deal, game=game, declarer=declarer, awaited=(seat,) if leads else view.deal.players[:1])
    return replace(view, table=replace(table, deal=deal))


def _worth_of_returning(view: View, action: HandOver, size: int, rng: Random) -> float:
    assert view.seat is not None
    state, _ = armut.give_back(unseen.sample(view, rng), view.seat, action.cards)
    after = view_of(state, view.seat)
    return _worth(after, dealt_hands(after, size, rng))


def _worth(view: View, hands: Array, if_alone: float = 0.0) -> float:
    """The points to expect from the game about to begin, with its best call, plus `if_alone` where one plays alone."""
    assert view.seat is not None
    player = view.deal.players.index(view.seat)
    deals = begun(view, hands)
    expect_hochzeit(deals, player)
    play_out(deals, trained())
    results = results_of(deals, view.deal.game is Reservation.ARMUT)
    share = results.share(player)
    is_re = share > 0
    is_alone = share > 1
    by_call = [(share * results.for_re(level * is_re, level * ~is_re)).mean() for level in map(int, Call)]
    return float(max(by_call) + if_alone * is_alone.mean())
