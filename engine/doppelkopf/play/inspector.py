"""What the conformance suite must know about Doppelkopf's insides."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

from engine.chance import Chance
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.play import reservations
from engine.doppelkopf.play.actions import WORDS, Action, HandOver, MakeCall, Play, Reserve
from engine.doppelkopf.play.armut import trumps_in
from engine.doppelkopf.play.cards import ALTE, FUCHS, Card, Cards, Reservation, without
from engine.doppelkopf.play.state import Phase, State
from engine.doppelkopf.value import Call, Side
from engine.game import Seat, clockwise
from engine.inspection import Inspector

SWAPS = 24


class DoppelkopfInspector(Inspector[State, Action]):
    def check(self, state: State) -> None:
        table = state.table
        deal = state.table.deal
        on_offer = state.offered if deal.phase is Phase.ASKING else ()
        assert sorted([*sum(state.hands, on_offer), *(card for _, card in deal.played)]) == sorted(table.rules.deck)
        assert [len(hand) for hand in state.hands] == [table.cards_held(seat) for seat in clockwise(table.seats)]
        assert len(table.pad.rows) == len(table.summaries) <= table.rules.deals - len(table.owing)
        assert _could_have_happened(state)
        if deal.phase in (Phase.SCORED, Phase.OVER):
            assert sum(table.summaries[-1].eyes) == 240 and not sum(ledger_of(table.pad).totals.values())

    def every_action(self, state: State) -> list[Action]:
        deal = state.table.deal
        hands = [state.hands[seat] for seat in deal.awaited if deal.phase in (Phase.OFFERING, Phase.RETURNING)]
        threes = {cards for hand in [*hands, sorted(Card)[::6]] for cards in combinations(hand, 3)}
        calls = [MakeCall(level) for level in Call if level]
        return [*WORDS.values(), *map(Reserve, Reservation), *map(Play, Card), *calls, *map(HandOver, sorted(threes))]

    def scramble(self, state: State, seat: Seat | None, rng: Random) -> State:
        """By swapping cards at random, for as long as the deal could have gone the same way."""
        others = [other for other in state.table.deal.players if other != seat and state.hands[other]]
        armut = state.table.deal.armut
        if not (armut and seat is not None and seat in (state.table.deal.declarer, armut.taker)):
            state = state if state.table.deal.phase is Phase.ASKING else replace(state, offered=(), returned=())
            state = _with_another_offer(state, others, rng)
        for _ in range(SWAPS * (len(others) > 1)):
            one, other = rng.sample(others, 2)
            given, taken = rng.choice(state.hands[one]), rng.choice(state.hands[other])
            swapped = state.with_hand(one, (*without(state.hands[one], [given]), taken))
            swapped = swapped.with_hand(other, (*without(state.hands[other], [taken]), given))
            state = swapped if _could_have_happened(swapped) else state
        answers = tuple(
            (other, answer if other == seat else rng.choice(reservations.open_to(state.table, state.hands[other])))
            for other, answer in state.reservations
        )
        return replace(state, reservations=answers, chance=Chance(rng.randbytes(32).hex()))


def _with_another_offer(state: State, others: list[Seat], rng: Random) -> State:
    for card in state.offered:
        other = rng.choice(others)
        taken = rng.choice(state.hands[other])
        swapped = state.with_hand(other, (*without(state.hands[other], [taken]), card))
        swapped = replace(swapped, offered=tuple(sorted([*without(state.offered, [card]), taken])))
        state = swapped if _could_have_happened(swapped) else state
    return state


def _could_have_happened(state: State) -> bool:
    deal = state.table.deal
    held = {seat: list(state.hands[seat]) for seat in deal.players}
    suit_of = deal.order.suit_of
    for laid in reversed([*(trick.laid for trick in deal.tricks), deal.laid]):
        for seat, card in laid:
            led = suit_of[laid[0].card]
            if suit_of[card] != led and any(suit_of[kept] == led for kept in held[seat]):
                return False
            held[seat].append(card)
    first_hands = {seat: tuple(cards) for seat, cards in held.items()}
    return _fits_what_was_said(state, first_hands) and _fits_the_armut(state, first_hands)


def _fits_what_was_said(state: State, hands: dict[Seat, Cards]) -> bool:
    deal = state.table.deal
    if deal.game is Reservation.HOCHZEIT and deal.declarer is not None and hands[deal.declarer].count(ALTE) < 2:
        return False
    if deal.game is Reservation.GESUND and any((ALTE in hands[c.seat]) != (c.side is Side.RE) for c in deal.calls):
        return False
    has_both = [seat for seat, card in deal.played if card is FUCHS and hands[seat].count(FUCHS) == 2]
    is_allowed = state.table.rules.schweinchen and not (deal.game and deal.game.is_solo)
    return deal.schweinchen == (has_both[0] if has_both and is_allowed else None)


def _fits_the_armut(state: State, hands: dict[Seat, Cards]) -> bool:
    deal = state.table.deal
    armut = state.table.deal.armut
    if deal.game is not Reservation.ARMUT or deal.declarer is None:
        return True
    if armut is None:
        return trumps_in(hands[deal.declarer]) <= 3
    returned = armut.trumps_returned or 0
    if trumps_in(hands[deal.declarer]) != returned or not Counter(state.returned) <= Counter(hands[deal.declarer]):
        return False
    if armut.taker is None:
        return trumps_in(state.offered) == armut.trumps_offered
    has_the_offer = Counter(state.offered) <= Counter(hands[armut.taker] + state.returned)
    return has_the_offer and trumps_in(hands[armut.taker]) + returned >= armut.trumps_offered
