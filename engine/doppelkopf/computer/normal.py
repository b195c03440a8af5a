"""The normal player: rules of thumb, and a good memory."""

from random import Random

from engine.doppelkopf.computer.appraisal import TO_TAKE_AN_ARMUT, allowance, hand_overs, solo_margin, strength
from engine.doppelkopf.computer.habits import best_card
from engine.doppelkopf.computer.reading import read
from engine.doppelkopf.play import calls
from engine.doppelkopf.play.actions import Action, DeclineArmut, MakeCall, Play, Reserve, TakeArmut
from engine.doppelkopf.play.cards import SOLOS, Reservation
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Call, Side

TO_PLAY_ON = 14.0
TO_CALL, FOR_EACH_ABSAGE = 16.0, 7.0
AGAINST_A_CALL = -3.0
WITH_A_CALL = 3.0
ALONE = -6.0
AN_EYE, A_CARD_FEWER = 0.07, 0.3
"""All in points of `strength`."""
SOLO_TO_CALL, SOLO_FOR_EACH_ABSAGE = 0.5, 1.4
"""In tricks to spare."""


def normal(view: View, rng: Random) -> Action:
    match view.deal.phase:
        case Phase.RESERVING:
            return Reserve(_reservation(view))
        case Phase.OFFERING | Phase.RETURNING:
            return hand_overs(view)[0]
        case Phase.ASKING:
            return TakeArmut() if strength(view.hand, view.order) >= TO_TAKE_AN_ARMUT else DeclineArmut()
        case Phase.PLAYING:
            return _call(view) or Play(best_card(read(view)))
    return view.legal[0]


def _reservation(view: View) -> Reservation:
    solo = max(SOLOS, key=lambda solo: solo_margin(view, solo))
    if view.deal.shown_up is not None or solo_margin(view, solo) >= -allowance(view):
        return solo
    wanted = [Reservation.HOCHZEIT, Reservation.ARMUT]
    if strength(view.hand, view.order) < TO_PLAY_ON:
        wanted.insert(1, Reservation.REDEAL)
    legal = view.legal
    return next((each for each in wanted if Reserve(each) in legal), Reservation.GESUND)


def _call(view: View) -> MakeCall | None:
    """One level at a time. Unless the hand is plainly good enough, it waits to see as much as it may."""
    call = next((action for action in view.legal if isinstance(action, MakeCall)), None)
    if call is None or view.seat is None:
        return None
    side = view.sides[view.seat]
    can_wait = len(view.hand) > calls.cards_needed(view.table, side, call.level)
    return call if _to_spare(view, side, call.level) >= (1 if can_wait else 0) else None


def _to_spare(view: View, side: Side, level: Call) -> float:
    deal = view.deal
    sides = view.sides
    dealt = (*view.hand, *(card for seat, card in deal.played if seat == view.seat))
    if deal.game and deal.game.is_solo:
        if side is Side.KONTRA:
            return -1
        margin = solo_margin(View(view.table, view.seat, dealt), deal.game)
        return margin - SOLO_TO_CALL - SOLO_FOR_EACH_ABSAGE * (level - 1)
    points = strength(dealt, view.order) + A_CARD_FEWER * (12 - len(dealt))
    for trick in deal.tricks:
        points += AN_EYE * trick.eyes * {side: 1, side.other: -1, None: -0.4}[sides.get(trick.taker)]
    points += AGAINST_A_CALL * deal.level_of(side.other)
    points += WITH_A_CALL * any(call.side is side and call.seat != view.seat for call in deal.calls)
    is_alone = len(sides) == 4 and list(sides.values()).count(side) == 1
    return points + ALONE * is_alone - TO_CALL - FOR_EACH_ABSAGE * (level - 1)
