"""What is legal when, and whom the table waits for."""

from engine.doppelkopf.play import armut, calls, reservations, session, tricks
from engine.doppelkopf.play.actions import (
    Action,
    DeclineArmut,
    HandOver,
    MakeCall,
    Play,
    Ready,
    Reason,
    Reserve,
    TakeArmut,
)
from engine.doppelkopf.play.cards import Cards, without
from engine.doppelkopf.play.events import Step
from engine.doppelkopf.play.state import Phase, State, Table
from engine.game import IllegalAction, Kind, Prompt, Seat

PHASES = {
    Reserve: (Phase.RESERVING,),
    HandOver: (Phase.OFFERING, Phase.RETURNING),
    TakeArmut: (Phase.ASKING,),
    DeclineArmut: (Phase.ASKING,),
    Play: (Phase.PLAYING,),
    Ready: (Phase.SCORED,),
}


def open_to(table: Table, seat: Seat, hand: Cards) -> list[Action]:
    """It needs no more than a player knows, so a view can ask too."""
    deal = table.deal
    levels: list[Action] = [*map(MakeCall, calls.open_to(table, seat, hand))]
    if seat not in deal.awaited:
        return levels
    match deal.phase:
        case Phase.RESERVING:
            return [*map(Reserve, reservations.open_to(table, hand))]
        case Phase.OFFERING | Phase.RETURNING:
            return [*map(HandOver, armut.choices(deal, hand))]
        case Phase.ASKING:
            return [DeclineArmut(), TakeArmut()]
        case Phase.PLAYING:
            return [*map(Play, tricks.playable(deal, hand)), *levels]
    return [Ready()]


def legal(state: State, seat: Seat) -> list[Action]:
    return open_to(state.table, seat, state.hands[seat])


def apply(state: State, seat: Seat, action: Action) -> Step:
    if reason := _objection(state.table, seat, state.hands[seat], action):
        raise IllegalAction(reason)
    match action:
        case Reserve(reservation):
            return reservations.reserve(state, seat, reservation)
        case HandOver(cards) if state.table.deal.phase is Phase.OFFERING:
            return armut.offer(state, seat, cards)
        case HandOver(cards):
            return armut.give_back(state, seat, cards)
        case TakeArmut():
            return armut.take(state, seat)
        case DeclineArmut():
            return armut.decline(state, seat)
        case Play(card):
            return tricks.play(state, seat, card)
        case MakeCall(level):
            return calls.call(state, seat, level)
        case Ready():
            return session.get_ready(state, seat)


def _objection(table: Table, seat: Seat, hand: Cards, action: Action) -> Reason | None:
    deal = table.deal
    if seat not in deal.players and not isinstance(action, Ready):
        return Reason.SITS_OUT
    if isinstance(action, MakeCall):
        return calls.objection(table, seat, hand, action.level)
    if deal.phase not in PHASES[type(action)]:
        return Reason.NOT_NOW
    if seat not in deal.awaited:
        all_at_once = isinstance(action, Ready) or (isinstance(action, Reserve) and deal.shown_up is None)
        return Reason.ANSWERED if all_at_once else Reason.NOT_YOUR_TURN
    match action:
        case Reserve(reservation) if reservation not in reservations.open_to(table, hand):
            return Reason.NO_SUCH_RESERVATION if deal.shown_up is None else Reason.MUST_PLAY_SOLO
        case HandOver(cards) if without(cards, hand):
            return Reason.NOT_IN_HAND
        case HandOver(cards) if not armut.may_hand_over(deal, hand, cards):
            return Reason.KEEPS_A_TRUMP
        case Play(card) if card not in tricks.playable(deal, hand):
            return Reason.MUST_FOLLOW if card in hand else Reason.NOT_IN_HAND
    return None


def waiting(state: State) -> dict[Seat, Prompt[Action]]:
    """A card is a choice even where only one is legal, and nobody waits for a call: either would give a hand away."""
    deal = state.table.deal
    if deal.phase is Phase.SCORED:
        return {seat: Prompt(deal.phase.value, Kind.INTERVAL, Ready()) for seat in deal.awaited}
    return {seat: Prompt(deal.phase.value, Kind.CHOICE) for seat in deal.awaited}


def moment(state: State, action: Action) -> str:
    """A call overtakes no card, and a card no call."""
    table = state.table
    deal = state.table.deal
    if isinstance(action, Play):
        return f"{table.shuffles}.{4 * len(deal.tricks) + len(deal.laid)}"
    return str(table.shuffles)
