"""B1 to B5, T1 to T4, H2 and H4: a bout. The numbers are those of docs/durak.md."""

from dataclasses import replace
from enum import StrEnum

from engine.durak.actions import Action, Attack, Beat, Pass, Several, Take, Transfer, cards_of, groups_in
from engine.durak.cards import Card
from engine.durak.ending import end_bout
from engine.durak.events import Beaten, Event, GaveUp, LaidSeveral, Led, Passed, ThrewIn, Transferred
from engine.durak.state import Bout, Pair, State
from engine.game import IllegalAction, Kind, Outcome, Prompt, Seat, Standing, Verdict, clockwise, with_item


class Reason(StrEnum):
    GAME_OVER = "game_over"
    OUT = "out"
    NOT_HELD = "not_held"
    NOT_LEAD = "not_lead"
    NOT_ATTACKER = "not_attacker"
    NOT_NEIGHBOUR = "not_neighbour"
    PARTNER_DEFENDS = "partner_defends"
    ONE_AT_A_TIME = "one_at_a_time"
    TOO_MANY = "too_many"
    NOT_DEFENDER = "not_defender"
    DEFENDER_FIRST = "defender_first"
    ALREADY_PASSED = "already_passed"
    ALREADY_TAKING = "already_taking"
    WRONG_RANK = "wrong_rank"
    BOUT_FULL = "bout_full"
    NOTHING_TO_BEAT = "nothing_to_beat"
    TOO_LOW = "too_low"
    NO_TRANSFERS = "no_transfers"
    ALREADY_BEATING = "already_beating"
    NEXT_TOO_SHORT = "next_too_short"


def objection(state: State, seat: Seat, action: Action) -> Reason | None:
    """Why the action is not allowed. `legal` and `apply` both ask here, so they cannot disagree."""
    if state.table.over:
        return Reason.GAME_OVER
    if not state.hands[seat]:
        return Reason.OUT if isinstance(action, Take | Pass) else Reason.NOT_HELD
    if any(card not in state.hands[seat] for card in cards_of(action)):
        return Reason.NOT_HELD
    if isinstance(action, Several):
        return _against_several(state, seat, action)
    if isinstance(action, Attack | Pass):
        return _against_attacker(state, seat, action)
    return _against_defender(state, seat, action)


def _against_several(state: State, seat: Seat, action: Several) -> Reason | None:
    bout = state.table.bout
    if not state.table.rules.several:
        return Reason.ONE_AT_A_TIME
    if reason := _against_attacker(state, seat, Attack(action.cards[0])):
        return reason
    return Reason.TOO_MANY if len(bout.pairs) + len(action.cards) > bout.limit else None


def _against_attacker(state: State, seat: Seat, action: Attack | Pass) -> Reason | None:
    table = state.table
    bout = state.table.bout
    if seat == bout.defender:
        return Reason.NOT_ATTACKER
    if not table.rules.opposed(seat, bout.defender):
        return Reason.PARTNER_DEFENDS
    if isinstance(action, Attack) and not bout.pairs:
        return None if seat == bout.lead else Reason.NOT_LEAD
    if seat != bout.lead and seat not in table.attackers:
        return Reason.NOT_NEIGHBOUR
    if seat in bout.passed:
        return Reason.ALREADY_PASSED
    if isinstance(action, Pass):
        return None if bout.decided else Reason.DEFENDER_FIRST
    if table.rules.transfers and seat != bout.lead and not bout.answered:
        return Reason.DEFENDER_FIRST
    if len(bout.pairs) >= bout.limit:
        return Reason.BOUT_FULL
    return None if _rank_lies(bout, action.card) else Reason.WRONG_RANK


def _against_defender(state: State, seat: Seat, action: Beat | Transfer | Take) -> Reason | None:
    table = state.table
    bout = state.table.bout
    if seat != bout.defender:
        return Reason.NOT_DEFENDER
    if bout.taking:
        return Reason.ALREADY_TAKING
    if not bout.unbeaten:
        return Reason.NOTHING_TO_BEAT
    match action:
        case Beat(attack=attack) if attack not in bout.unbeaten:
            return Reason.NOTHING_TO_BEAT
        case Beat(card, attack) if not card.beats(attack, table.trump):
            return Reason.TOO_LOW
        case Transfer() if not table.rules.transfers:
            return Reason.NO_TRANSFERS
        case Transfer() if bout.answered:
            return Reason.ALREADY_BEATING
        case Transfer(card) if not _rank_lies(bout, card):
            return Reason.WRONG_RANK
        case Transfer() if len(state.hands[table.after(seat)]) <= len(bout.pairs):
            return Reason.NEXT_TOO_SHORT
    return None


def _rank_lies(bout: Bout, card: Card) -> bool:
    return any(card.rank == lying.rank for lying in bout.cards)


def legal(state: State, seat: Seat) -> list[Action]:
    hand = state.hands[seat]
    bout = state.table.bout
    candidates: list[Action]
    if seat == bout.defender:
        candidates = [Beat(card, attack) for attack in bout.unbeaten for card in hand]
        candidates += [Transfer(card) for card in hand if state.table.rules.transfers]
        candidates.append(Take())
    else:
        candidates = [*map(Attack, hand), *(groups_in(hand) if state.table.rules.several else ()), Pass()]
    return [action for action in candidates if objection(state, seat, action) is None]


def apply(state: State, seat: Seat, action: Action) -> tuple[State, list[Event]]:
    if reason := objection(state, seat, action):
        raise IllegalAction(reason)
    state, event = laid(state, seat, action)
    bout = state.table.bout
    if bout.decided and (len(bout.pairs) >= bout.limit or not _undecided_attackers(state)):
        state, after = end_bout(state)
        return state, [event, *after]
    return state, [event]


def laid(state: State, seat: Seat, action: Action) -> tuple[State, Event]:
    """What a legal action does by itself, before the bout may end."""
    bout, event = _act(state, seat, action)
    hands = state.hands
    shown = state.table.shown
    if played := cards_of(action):
        passed = bout.passed if _rank_lies(state.table.bout, played[0]) else frozenset()
        bout = replace(bout, newest=played[-1], passed=passed)
        hands = with_item(hands, seat, tuple(card for card in hands[seat] if card not in played))
        shown = with_item(shown, seat, tuple(card for card in shown[seat] if card not in played))
    return replace(state, hands=hands, table=replace(state.table, bout=bout, shown=shown)), event


def _act(state: State, seat: Seat, action: Action) -> tuple[Bout, Event]:
    table = state.table
    bout = state.table.bout
    match action:
        case Attack(card):
            event = ThrewIn(seat, card) if bout.pairs else Led(seat, card, bout.defender)
            return replace(bout, pairs=(*bout.pairs, Pair(seat, card))), event
        case Several(cards):
            pairs = (*bout.pairs, *(Pair(seat, card) for card in cards))
            return replace(bout, pairs=pairs), LaidSeveral(seat, cards, bout.defender, opens=not bout.pairs)
        case Beat(card, attack):
            pairs = tuple(replace(pair, defence=card) if pair.attack == attack else pair for pair in bout.pairs)
            return replace(bout, pairs=pairs), Beaten(seat, card, attack)
        case Transfer(card):
            defender = table.after(seat)
            limit = table.rules.limit(len(state.hands[defender]), table.discard)
            pairs = (*bout.pairs, Pair(seat, card))
            return Bout(bout.number, seat, defender, limit, pairs), Transferred(seat, card, defender)
        case Take():
            return replace(bout, taking=True), GaveUp(seat)
        case Pass():
            return replace(bout, passed=bout.passed | {seat}), Passed(seat)


def _undecided_attackers(state: State) -> list[Seat]:
    # Which cards they hold plays no part: skipping someone would tell the table about their hand.
    return [seat for seat in state.table.attackers if state.hands[seat] and seat not in state.table.bout.passed]


def waiting(state: State) -> dict[Seat, Prompt[Action]]:
    bout = state.table.bout
    if state.table.over:
        return {}
    if not bout.pairs:
        return {bout.lead: Prompt("attack", Kind.CHOICE)}
    if not bout.decided:
        return {bout.defender: Prompt("defend", Kind.CHOICE, Take())}
    return {seat: Prompt("throw_in", Kind.WINDOW, Pass()) for seat in _undecided_attackers(state)}


def moment(state: State, action: Action) -> str:
    """A card means the same all through a bout. Take and Pass answer the cards that lay there."""
    bout = state.table.bout
    return f"{bout.number}.{len(bout.cards)}" if isinstance(action, Take | Pass) else str(bout.number)


def outcome(state: State) -> Outcome | None:
    table = state.table
    if not table.over:
        return None
    verdicts = dict.fromkeys(table.fools, Verdict.LOST) | dict.fromkeys(table.drawing, Verdict.DRAWN)
    return Outcome(
        tuple(
            Standing(
                place=table.place(seat),
                verdict=verdicts.get(seat, Verdict.WON),
                statistics={
                    "fool": int(seat in table.fools),
                    "defences": table.defences[seat],
                    "takes": table.takes[seat],
                },
            )
            for seat in clockwise(len(state.hands))
        ),
        table.teams,
    )
