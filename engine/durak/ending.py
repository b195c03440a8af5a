"""B6, E1 to E5 and H3: what follows a bout."""

from dataclasses import replace

from engine.durak.deal import position
from engine.durak.events import BoutEnded, Drew, Ended, Event, TeamLost, WentOut
from engine.durak.state import HAND_SIZE, Bout, Cards, State, Table
from engine.game import Seat, with_item

REPETITIONS = 3


def end_bout(state: State) -> tuple[State, list[Event]]:
    events: list[Event] = []
    for step in (_clear_table, _refill, _go_out, _next_bout):
        state, happened = step(state)
        events += happened
    return state, events


def _give(state: State, seat: Seat, cards: Cards, seen: Cards) -> State:
    shown = with_item(state.table.shown, seat, tuple(sorted(state.table.shown[seat] + seen)))
    hands = with_item(state.hands, seat, tuple(sorted(state.hands[seat] + cards)))
    return replace(state, hands=hands, table=replace(state.table, shown=shown))


def _clear_table(state: State) -> tuple[State, list[Event]]:
    table = state.table
    bout = state.table.bout
    seat = bout.defender
    cards = bout.cards
    if bout.taking:
        table = replace(table, takes=with_item(table.takes, seat, table.takes[seat] + 1))
        state = _give(replace(state, table=table), seat, cards, seen=cards)
    else:
        defences = with_item(table.defences, seat, table.defences[seat] + 1)
        state = replace(state, table=replace(table, discard=table.discard + cards, defences=defences), positions=())
    return state, [BoutEnded(seat, bout.taking, len(cards))]


def _refill(state: State) -> tuple[State, list[Event]]:
    bout = state.table.bout
    trump_card = state.table.trump_card
    events: list[Event] = []
    for seat in sorted(state.table.still_in(bout.lead), key=lambda seat: seat == bout.defender):
        if drawn := state.stock[: max(0, HAND_SIZE - len(state.hands[seat]))]:
            seen = (trump_card,) if trump_card in drawn else ()
            state = _give(replace(state, stock=state.stock[len(drawn) :]), seat, drawn, seen)
            events.append(Drew(seat, len(drawn), trump_card if seen else None))
    return state, events


def _go_out(state: State) -> tuple[State, list[Event]]:
    table = state.table
    if empty := tuple(seat for seat in table.still_in() if not state.hands[seat]):
        state = replace(state, table=replace(table, out=(*table.out, empty)))
    return state, [WentOut(seat) for seat in empty]


def _next_bout(state: State) -> tuple[State, list[Event]]:
    table = state.table
    last = state.table.bout
    if not table.is_contested:
        return _end_game(state, repetition=False)
    lead = table.after(last.defender) if last.taking else _after_a_defence(table, last.defender)
    if not state.stock:
        state = replace(state, positions=(*state.positions, position(state.hands, lead)))
        if state.positions.count(state.positions[-1]) == REPETITIONS:
            return _end_game(state, repetition=True)
    defender = table.after(lead)
    bout = Bout(last.number + 1, lead, defender, table.rules.limit(len(state.hands[defender]), table.discard))
    return replace(state, table=replace(table, bout=bout, last_bout=last)), []


def _after_a_defence(table: Table, defender: Seat) -> Seat:
    """The defender leads. If they are out it is the next player, or in teams the next of their side."""
    return next(
        seat for seat in table.still_in(defender) if not (table.rules.teams and table.rules.opposed(seat, defender))
    )


def _end_game(state: State, repetition: bool) -> tuple[State, list[Event]]:
    last = state.table.bout
    table = replace(state.table, bout=Bout(last.number + 1, last.lead, last.defender, 0), last_bout=last, over=True)
    event = TeamLost(table.fools) if len(table.fools) > 1 else Ended(table.fool, repetition)
    return replace(state, table=table), [event]
