"""The hard player's choices before the first card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import TypeVar

from engine.doppelkopf.computer import appraisal, normal
from engine.doppelkopf.computer.bits import Array
from engine.doppelkopf.computer.instinct import play_out, trained
from engine.doppelkopf.computer.results import results_of
from engine.doppelkopf.computer.worlds import begun, dealt_hands, expect_hochzeit
from engine.doppelkopf.play import armut, unseen
from engine.doppelkopf.play.actions import HandOver, Reserve
from engine.doppelkopf.play.cards import SOLOS, Reservation
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.play.view import View
from engine.doppelkopf.play.view import view as view_of
from engine.doppelkopf.value import Call

Choice = TypeVar("Choice")
SOLOS_TRIED, RETURNS_TRIED, OFFERS_IMAGINED = 3, 6, 8
HOPELESS = -3.5
"""A solo's margin, in tricks."""
FOR_A_SOLO, FOR_SILENCE = 0.3, 0.8
"""In points: what playing alone must gain. An open solo is preferred to a silent Hochzeit."""
A_TRICK, OUT_OF_REACH = 3.0, 3.0
"""In points."""
PLAIN_CASE = 3.0
"""In points of strength, either side of what it takes to accept an Armut."""


def worth(view: View, hands: Array) -> float:
    """The points to expect from the game that is about to begin, with the call that suits it best."""
    assert view.seat is not None
    player, deals = view.deal.players.index(view.seat), begun(view, hands)
    expect_hochzeit(deals, player)
    play_out(deals, trained())
    results = results_of(deals, view.deal.game is Reservation.ARMUT)
    share = results.share(player)
    return max(
        float((share * results.for_re(level * (share > 0), level * (share < 0))).mean()) for level in map(int, Call)
    )


def _race(choices: Sequence[Choice], rate: Callable[[int], Callable[[Choice], float]], playouts: int) -> Choice:
    """A glance at all, and a long look at the best two if it is close."""
    if len(choices) == 1:
        return choices[0]
    glance = dict(zip(choices, map(rate(1 + playouts // 20), choices), strict=True))
    first, second, *_ = sorted(choices, key=lambda choice: -glance[choice])
    if glance[first] - glance[second] > OUT_OF_REACH:
        return first
    look = rate(1 + playouts // 3)
    return max(first, second, key=lambda choice: 7 * look(choice) + glance[choice])


def _supposing(view: View, game: Reservation) -> View:
    table, seat = view.table, view.seat
    assert seat is not None
    leads = game.is_solo and (seat in table.owing or table.rules.soloist_leads)
    declarer = None if game is Reservation.GESUND else seat
    deal = replace(view.deal, game=game, declarer=declarer, awaited=(seat,) if leads else view.deal.players[:1])
    return replace(view, table=replace(table, deal=deal))


def reservation(view: View, playouts: int, rng: Random) -> Reservation:
    margins = {solo: appraisal.solo_margin(view, solo) for solo in SOLOS}
    games = sorted(SOLOS, key=lambda solo: -margins[solo])[:SOLOS_TRIED]
    allowance = A_TRICK * normal.allowance(view)
    if view.deal.shown_up is None:
        modest = [action.reservation for action in view.legal if isinstance(action, Reserve)][: -len(SOLOS)]
        games = [*modest, *(solo for solo in games if margins[solo] + normal.allowance(view) > HOPELESS)]

    def rate(size: int) -> Callable[[Reservation], float]:
        hands = dealt_hands(view, size, rng)

        def points(game: Reservation) -> float:
            if game in (Reservation.REDEAL, Reservation.ARMUT):
                return 0.0  # fresh cards are worth nothing on average, and a partner takes an Armut only to win it
            is_silent = game is Reservation.GESUND and Reservation.HOCHZEIT in games
            caution = FOR_SILENCE * is_silent + (FOR_A_SOLO - allowance) * game.is_solo
            return worth(_supposing(view, game), hands) - caution

        return points

    return _race(games, rate, playouts)


def takes_armut(view: View, playouts: int, rng: Random) -> bool:
    """Declining is taken to be worth nothing."""
    assert view.seat is not None
    to_spare = appraisal.strength(view.hand, view.order) - normal.TO_TAKE_AN_ARMUT
    if abs(to_spare) > PLAIN_CASE:
        return to_spare > 0
    points = []
    for _ in range(OFFERS_IMAGINED):
        taken = view_of(armut.take(unseen.sample(view, rng), view.seat)[0], view.seat)
        points.append(_after_returning(taken, appraisal.hand_overs(taken)[0], 1 + playouts // 50, rng))
    return fmean(points) > 0


def to_return(view: View, playouts: int, rng: Random) -> HandOver:
    def rate(size: int) -> Callable[[HandOver], float]:
        return lambda action: _after_returning(view, action, size, rng)

    return _race(appraisal.hand_overs(view)[:RETURNS_TRIED], rate, playouts)


def _after_returning(view: View, action: HandOver, size: int, rng: Random) -> float:
    assert view.seat is not None and view.deal.phase is Phase.RETURNING
    after = view_of(armut.give_back(unseen.sample(view, rng), view.seat, action.cards)[0], view.seat)
    return worth(after, dealt_hands(after, size, rng))
