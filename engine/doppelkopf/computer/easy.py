"""The easy player: a beginner who knows the first maxims, counts no cards and never looks at who is still to play."""

from random import Random

from engine.doppelkopf.computer.appraisal import hand_overs
from engine.doppelkopf.play.actions import Action, DeclineArmut, MakeCall, Play, Reserve, TakeArmut
from engine.doppelkopf.play.cards import DULLE, TRUMP_SUITS, Card, Reservation, order_of
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.play.tricks import leading, playable
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Call

GLADLY = (Reservation.HOCHZEIT, Reservation.REDEAL, Reservation.ARMUT, Reservation.GESUND)
TO_TAKE_AN_ARMUT, TO_CALL = 8, 9
"""In trumps."""


def easy(view: View, rng: Random) -> Action:
    trumps = sum(map(view.order.is_trump, view.hand))
    match view.deal.phase:
        case Phase.RESERVING:
            return Reserve(_reservation(view))
        case Phase.OFFERING | Phase.RETURNING:
            return hand_overs(view)[0]
        case Phase.ASKING:
            return TakeArmut() if trumps >= TO_TAKE_AN_ARMUT else DeclineArmut()
        case Phase.PLAYING:
            call = MakeCall(Call.ANNOUNCED)
            feels_strong = trumps >= TO_CALL and DULLE in view.hand
            return call if feels_strong and call in view.legal else Play(_card(view))
    return view.legal[0]


def _reservation(view: View) -> Reservation:
    """A solo only when it must, and then in its longest suit."""
    if view.deal.shown_up is not None:
        return max(TRUMP_SUITS, key=lambda solo: sum(map(order_of(solo).is_trump, view.hand)))
    return next(each for each in GLADLY if Reserve(each) in view.legal)


def _card(view: View) -> Card:
    assert view.seat is not None
    order = view.order
    sides = view.sides
    cards = order.sort(playable(view.deal, view.hand))
    poorest = min(reversed(cards), key=lambda card: (order.is_trump(card), card.eyes >= 10))
    best = leading(view.table)
    if best is None:
        return next((card for card in cards if card.rank == "A" and not order.is_trump(card)), cards[0])
    if best.seat in sides and sides[best.seat] is sides.get(view.seat):
        return max(reversed(cards), key=lambda card: card.eyes * (card not in order.trumps[:5]))
    return next((card for card in reversed(cards) if order.beats(card, best.card)), poorest)
