"""K4, K6, K14, R8 and R9: who may ask for what, and which game it comes to."""

from dataclasses import replace

from engine.doppelkopf.play import session
from engine.doppelkopf.play.actions import EXCHANGED
from engine.doppelkopf.play.cards import ALTE, NORMAL, SOLOS, Cards, Reservation
from engine.doppelkopf.play.events import Answered, Settled, Step
from engine.doppelkopf.play.state import Phase, State, Table, ThrownIn
from engine.game import Seat

BELOW_THE_SOLOS = (Reservation.GESUND, Reservation.HOCHZEIT, Reservation.ARMUT, Reservation.REDEAL)
"""Weakest first."""
FOR_A_REDEAL = 5


def open_to(table: Table, hand: Cards) -> list[Reservation]:
    rules = table.rules
    if table.deal.shown_up is not None:
        return list(SOLOS)
    lowest = "K" if rules.no_nines else "9"
    may_ask = {
        Reservation.GESUND: True,
        Reservation.HOCHZEIT: hand.count(ALTE) == 2,
        Reservation.ARMUT: rules.armut and sum(map(NORMAL.is_trump, hand)) <= EXCHANGED,
        Reservation.REDEAL: rules.redeal and sum(card.rank == lowest for card in hand) >= FOR_A_REDEAL,
    }
    return [*(reservation for reservation, may in may_ask.items() if may), *SOLOS]


def reserve(state: State, seat: Seat, reservation: Reservation) -> Step:
    awaited = tuple(other for other in state.table.deal.awaited if other != seat)
    state = replace(state.with_deal(awaited=awaited), reservations=(*state.reservations, (seat, reservation)))
    if awaited:
        return state, [Answered(seat)]
    return _settle(state)


def _weight(table: Table, seat: Seat, reservation: Reservation) -> int:
    if reservation.is_solo:
        return len(BELOW_THE_SOLOS) + (seat in table.owing)
    return BELOW_THE_SOLOS.index(reservation)


def _settle(state: State) -> Step:
    table = state.table
    asked = dict(state.reservations)
    players = table.deal.players
    reserved = tuple(seat for seat in players if asked.get(seat, Reservation.GESUND) is not Reservation.GESUND)
    declarer = max(reserved, key=lambda seat: _weight(table, seat, asked[seat]), default=None)
    game = Reservation.GESUND if declarer is None else asked[declarer]
    is_pflichtsolo = game.is_solo and declarer in table.owing
    settled = Settled(players, reserved, game, declarer, is_pflichtsolo)
    state = replace(state, reservations=()).with_deal(
        reserved=reserved, game=game, declarer=declarer, is_pflichtsolo=is_pflichtsolo
    )
    if declarer is not None and game is Reservation.REDEAL:
        state, events = session.deal_again(state, ThrownIn(game, declarer, reserved))
        return state, [settled, *events]
    if game is Reservation.ARMUT:
        return state.with_deal(phase=Phase.OFFERING, awaited=(declarer,)), [settled]
    declarer_leads = is_pflichtsolo or (game.is_solo and table.rules.soloist_leads)
    return state.with_deal(phase=Phase.PLAYING, awaited=(declarer if declarer_leads else players[0],)), [settled]
