"""R3: the exchange in an Armut."""

from dataclasses import replace
from itertools import combinations

from engine.doppelkopf.play import session
from engine.doppelkopf.play.actions import EXCHANGED
from engine.doppelkopf.play.cards import NORMAL, Cards, Reservation, without
from engine.doppelkopf.play.events import Accepted, Declined, Offered, Returned, Step
from engine.doppelkopf.play.state import Armut, Deal, Phase, State, ThrownIn
from engine.game import Seat


def trumps_in(cards: Cards) -> int:
    return sum(map(NORMAL.is_trump, cards))


def may_hand_over(deal: Deal, hand: Cards, cards: Cards) -> bool:
    return deal.phase is Phase.RETURNING or trumps_in(cards) == trumps_in(hand)


def choices(deal: Deal, hand: Cards) -> list[Cards]:
    threes = dict.fromkeys(combinations(sorted(hand), EXCHANGED))
    return [cards for cards in threes if may_hand_over(deal, hand, cards)]


def offer(state: State, seat: Seat, cards: Cards) -> Step:
    state = replace(state.with_hand(seat, without(state.hands[seat], cards)), offered=cards)
    armut = Armut(trumps_in(cards))
    asked = state.table.deal.after(seat)
    return state.with_deal(phase=Phase.ASKING, armut=armut, awaited=(asked,)), [Offered(seat, armut.trumps_offered)]


def decline(state: State, seat: Seat) -> Step:
    deal = state.table.deal
    assert deal.armut
    if (asked := deal.after(seat)) == deal.declarer:
        state, events = session.deal_again(state, ThrownIn(Reservation.ARMUT, asked, deal.reserved))
        return state, [Declined(seat, is_last=True), *events]
    armut = replace(deal.armut, declined=(*deal.armut.declined, seat))
    return state.with_deal(armut=armut, awaited=(asked,)), [Declined(seat, is_last=False)]


def take(state: State, seat: Seat) -> Step:
    armut = state.table.deal.armut
    assert armut
    state = state.with_hand(seat, state.hands[seat] + state.offered)
    return state.with_deal(phase=Phase.RETURNING, armut=replace(armut, taker=seat)), [Accepted(seat)]


def give_back(state: State, seat: Seat, cards: Cards) -> Step:
    deal = state.table.deal
    trumps = trumps_in(cards)
    assert deal.armut and deal.declarer is not None
    state = replace(state.with_hand(seat, without(state.hands[seat], cards)), returned=cards)
    state = state.with_hand(deal.declarer, state.hands[deal.declarer] + cards)
    armut = replace(deal.armut, trumps_returned=trumps)
    return state.with_deal(phase=Phase.PLAYING, armut=armut, awaited=deal.players[:1]), [Returned(seat, trumps)]
