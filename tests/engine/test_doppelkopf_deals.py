"""Whole deals: those of another program, and random ones under all house rules."""

import os
from dataclasses import replace
from random import Random

import pytest

from engine.chance import seed_from
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.actions import MakeCall, Play, Reserve
from engine.doppelkopf.play.cards import Card, Reservation
from engine.doppelkopf.play.events import Scored
from engine.doppelkopf.play.inspector import DoppelkopfInspector
from engine.doppelkopf.value import Call
from engine.game import clockwise
from storage import codec
from tests.doppelkopf import dealt
from tests.outside import outside_cases

DEALS = int(os.environ.get("STAMMTISCH_DOPPELKOPF_DEALS", 150))


@outside_cases("doppelkopf-deals.json", "deals")
def test_a_deal_of_another_program_replays_alike(case):
    state = dealt(*case["hands"], first=case["first"], turns=6, pflichtsolo=True)
    state = replace(state, table=replace(state.table, owing=tuple(s for s in range(4) if case["owes_solo"][s])))
    for seat, reservation in enumerate(case["reservations"]):
        state, _ = DOPPELKOPF.apply(state, seat, Reserve(Reservation(reservation)))
    deal = state.table.deal
    assert (deal.game.replace("gesund", "normal"), deal.declarer) == (case["game"], case["declarer"])
    for seat, verb, chosen, open_ in case["steps"][:-4]:
        legal = DOPPELKOPF.legal(state, seat)
        if verb == "plays":
            assert sorted(action.card for action in legal if isinstance(action, Play)) == open_.split()
            state, events = DOPPELKOPF.apply(state, seat, Play(Card(chosen)))
        else:
            assert [action.level for action in legal if isinstance(action, MakeCall)] == open_
            state = DOPPELKOPF.apply(state, seat, MakeCall(Call(chosen)))[0] if chosen else state
    assert state.table.deal.tricks[-1].laid == tuple((seat, card) for seat, _, card, _ in case["steps"][-4:])
    assert (list(events[-1].re), list(events[-1].points)) == (case["re"], case["points"])
    assert list(state.table.summaries[-1].eyes) == case["eyes"]


def any_move(state, rng):
    """Solos and calls are made rarer than chance would have them, so that every kind of game comes up."""
    moves = [(seat, action) for seat in clockwise(state.table.seats) for action in DOPPELKOPF.legal(state, seat)]
    rare = [isinstance(a, MakeCall) or (isinstance(a, Reserve) and a.reservation.is_solo) for _, a in moves]
    return rng.choices(moves, [0.01 if is_rare else 1 for is_rare in rare])[0]


@pytest.mark.slow
def test_random_deals_under_all_house_rules_reach_no_illegal_state():
    rng, inspector, rules, games, played = Random(0), DoppelkopfInspector(), DOPPELKOPF.house_rules, set(), 0
    while played < DEALS:
        options = {option: rng.choice(rules.values_of(option)[:3]) for option in rules.defaults}
        seats = rng.choice(rules.seats_for(options))
        state, _ = DOPPELKOPF.deal(seats, options, seed_from(played), None)
        while DOPPELKOPF.outcome(state) is None:
            state, events = DOPPELKOPF.apply(state, *any_move(state, rng))
            inspector.check(state)
            played += any(isinstance(event, Scored) for event in events)
            games.add(state.table.deal.game)
            if rng.random() < (0.5 if state.table.deal.game is Reservation.ARMUT else 0.1):
                view = DOPPELKOPF.view(state, seat := rng.choice([None, *range(seats)]))
                for other in (DOPPELKOPF.sample(view, rng), inspector.scramble(state, seat, rng)):
                    inspector.check(other)
                    assert DOPPELKOPF.view(other, seat) == view
        assert codec.load_state(DOPPELKOPF, codec.dump_state(DOPPELKOPF, state), 1) == state
        assert len(state.table.pad.rows) == state.table.rules.deals and not state.table.owing
    assert games == {None, *Reservation} - {Reservation.REDEAL}
