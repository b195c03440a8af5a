"""K8 to K12: Re, Kontra and the Absagen."""

from engine.doppelkopf.play.actions import Reason
from engine.doppelkopf.play.cards import Cards, Reservation
from engine.doppelkopf.play.events import Called, Step
from engine.doppelkopf.play.sides import clarifying_trick, known_sides
from engine.doppelkopf.play.state import Deal, Phase, Spoken, State, Table
from engine.doppelkopf.value import Call, Side
from engine.game import Seat

LEVELS = tuple(level for level in Call if level)


def are_open(deal: Deal) -> bool:
    """K8."""
    return deal.phase is Phase.PLAYING and (deal.game is not Reservation.HOCHZEIT or bool(clarifying_trick(deal)))


def need(table: Table, level: int) -> int:
    """How many cards the caller must still hold."""
    deal = table.deal
    shift = (clarifying_trick(deal) or 1) - 1 if deal.game is Reservation.HOCHZEIT else 0
    return table.rules.hand_size - level - shift


def cards_needed(table: Table, side: Side, level: Call) -> int:
    """For a level that is above the side's own."""
    deal = table.deal
    own, theirs = deal.level_of(side), deal.level_of(side.other)
    if level is Call.ANNOUNCED and theirs:
        return need(table, theirs) - 1  # K11
    in_time = need(table, Call.ANNOUNCED)
    if own is Call.ANNOUNCED and any(call.side is side and call.held < in_time for call in deal.calls):
        return in_time  # K12
    return need(table, own + 1)  # K10


def objection(table: Table, seat: Seat, hand: Cards, level: Call) -> Reason | None:
    if not are_open(table.deal):
        return Reason.CALLS_NOT_OPEN
    side = known_sides(table.deal, seat, hand)[seat]
    if level <= table.deal.level_of(side):
        return Reason.CALLED_ALREADY
    return Reason.TOO_LATE if len(hand) < cards_needed(table, side, level) else None


def open_to(table: Table, seat: Seat, hand: Cards) -> list[Call]:
    if not are_open(table.deal) or len(hand) < need(table, Call.SCHWARZ) - 1:
        return []
    side = known_sides(table.deal, seat, hand)[seat]
    above = LEVELS[table.deal.level_of(side) :]
    return [level for level in above if len(hand) >= cards_needed(table, side, level)]


def call(state: State, seat: Seat, level: Call) -> Step:
    deal = state.table.deal
    hand = state.hands[seat]
    side = known_sides(deal, seat, hand)[seat]
    return state.with_deal(calls=(*deal.calls, Spoken(seat, side, level, len(hand)))), [Called(seat, side, level)]
