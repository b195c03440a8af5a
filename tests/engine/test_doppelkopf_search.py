"""The hard Doppelkopf player's fast form of the rules, and the deals that it imagines, held to the real ones."""

from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.arena import play
from engine.chance import seed_from
from engine.doppelkopf.computer.bits import CARDS, KINDS, NUMBER, each_card
from engine.doppelkopf.computer.features import choices_in
from engine.doppelkopf.computer.instinct import AT_A_TIME, layers, play_out, rate, trained
from engine.doppelkopf.computer.results import results_of
from engine.doppelkopf.computer.worlds import begun, dealt_hands, replay, worlds
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.actions import MakeCall, Play, Reserve
from engine.doppelkopf.play.cards import Reservation
from engine.doppelkopf.play.house import TOGGLES
from engine.doppelkopf.play.inspector import DoppelkopfInspector
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.value import Band
from tests.doppelkopf import after, settled
from training.doppelkopf import train


def cards_in(bits):
    return tuple(sorted(CARDS[at % KINDS] for at in range(2 * KINDS) if int(bits) >> at & 1))


def as_bits(state):
    copies, hands = Counter(), np.zeros((4, 1), np.int64)
    for place, seat in enumerate(state.table.deal.players):
        for card in state.hands[seat]:
            hands[place] |= 1 << NUMBER[card] + KINDS * copies[card]
            copies[card] += 1
    return hands


def random_deal(number):
    """Its states from the first lead to the score, under random house rules, with few solos and some calls."""
    rng = Random(number)
    options = {name: rng.random() < 0.5 for name in TOGGLES} | {"pflichtsolo": number % 10 == 0}
    options["second_dulle"] = rng.choice(["never", "always", "not_last"])
    state, _ = DOPPELKOPF.deal(rng.choice([4, 5]), DOPPELKOPF.settle_options(options), seed_from(number), None)
    states = []
    while not state.table.summaries:
        deal = state.table.deal
        seat = deal.awaited[0]
        if deal.phase is Phase.PLAYING:
            states.append(state)
            caller = rng.choice(deal.players)
            calls = [action for action in DOPPELKOPF.legal(state, caller) if isinstance(action, MakeCall)]
            if rng.random() < 0.12 and calls:
                state, _ = DOPPELKOPF.apply(state, caller, rng.choice(calls))
        legal = [action for action in DOPPELKOPF.legal(state, seat) if not isinstance(action, MakeCall)]
        weights = [0.02 if isinstance(action, Reserve) and action.reservation.is_solo else 1 for action in legal]
        state, _ = DOPPELKOPF.apply(state, seat, rng.choices(legal, weights)[0])
    return [*states, state]


@pytest.mark.parametrize(
    "numbers", [range(20), pytest.param(range(20, 220), marks=pytest.mark.slow)], ids=["few", "many"]
)
def test_the_fast_form_has_the_legal_cards_takers_and_points_of_the_rules(numbers):
    games = set()
    for number in numbers:
        *states, end = random_deal(number)
        deal = end.table.deal
        deals = begun(DOPPELKOPF.view(states[0], None), as_bits(states[0]))
        for step, (seat, card) in enumerate(deal.played):
            assert deal.players[deals.turn[0]] == seat
            if step < len(states):
                legal = {action.card for action in DOPPELKOPF.legal(states[step], seat) if isinstance(action, Play)}
                assert {CARDS[each] for each in each_card(deals.playable())[1]} == legal
            deals.play(np.array([NUMBER[card]]))
        assert [deal.players[taker[0]] for taker in deals.takers] == [trick.taker for trick in deal.tricks]
        deals = begun(DOPPELKOPF.view(end, None), as_bits(states[0]))
        replay(DOPPELKOPF.view(end, None), deals)
        results = results_of(deals, deal.game is Reservation.ARMUT)
        points = [(results.for_re(*deals.levels) * results.share(place))[0] for place in range(4)]
        assert points == [DOPPELKOPF.so_far(end).standings[seat].score for seat in deal.players]
        games.add(deal.game)
    assert games == set(Reservation) - {Reservation.REDEAL} or (len(numbers) < 100 and len(games) >= 5)


@pytest.mark.parametrize("numbers", [range(6), pytest.param(range(6, 50), marks=pytest.mark.slow)], ids=["few", "many"])
def test_every_imagined_deal_could_be_the_real_one(numbers):
    for number in numbers:
        for state in random_deal(number)[number % 9 : -1 : 9]:
            deal = state.table.deal
            view = DOPPELKOPF.view(state, deal.awaited[0])
            deals = worlds(view, 12, Random(number))
            assert {deal.players[turn] for turn in deals.turn} == {view.seat}
            for world in deals.hands.T:
                held = dict(zip(deal.players, map(cards_in, world), strict=True))
                hands = tuple(held.get(seat, ()) for seat in range(state.table.seats))
                imagined = replace(state, hands=hands, offered=view.offered, returned=view.returned)
                DoppelkopfInspector().check(imagined)
                assert DOPPELKOPF.view(imagined, view.seat) == view


def test_a_shift_of_a_few_eyes_turns_a_narrow_result_and_no_other():
    deals = worlds(DOPPELKOPF.view(settled(), 0), 200, Random(0))
    play_out(deals, trained())
    results = results_of(deals)
    turned = (results.shifted(5).band >= Band.of(121)) & (results.band < Band.of(121))
    assert turned.any() and (turned == np.isin(results.eyes, range(116, 121))).all()
    assert (results.shifted(0).band == results.band).all()


def test_in_a_playout_nobody_sees_another_hand():
    for number in range(8):
        state = random_deal(number)[3 * number]
        deals = worlds(DOPPELKOPF.view(state, state.table.deal.awaited[0]), 20, Random(0))
        # Which order is in force is taken as known, so an unannounced Schweinchen is set aside.
        choices = choices_in(deals.pick(np.flatnonzero(deals.stretch == deals.stretch[0])))
        by_world = choices.of_cards.reshape(len(choices.of_cards), choices.of_deals.shape[1], -1)
        assert (choices.of_deals == choices.of_deals[:, :1]).all() and (by_world == by_world[:, :1]).all()


def test_with_nothing_to_go_by_each_unseen_card_is_as_likely_in_any_hand():
    hands = dealt_hands(DOPPELKOPF.view(settled(), 0), 3000, Random(0))
    shares = (hands[1:, :, None] >> np.arange(2 * KINDS) & 1).mean(axis=1)
    assert np.allclose(shares[:, shares.any(axis=0)], 1 / 3, atol=0.04)


def test_the_evidence_of_half_a_deal_leaves_most_worlds_distinct():
    distinct = []
    for number in range(4):
        start, _ = DOPPELKOPF.deal(4, DOPPELKOPF.options, seed_from(number), None)
        states = (step.state for step in play(DOPPELKOPF, start, ["normal"] * 4, Random(0)))
        state = next(state for state in states if len(state.table.deal.tricks) == 6)
        hands = worlds(DOPPELKOPF.view(state, state.table.deal.awaited[0]), 200, Random(0)).hands
        distinct.append(len(np.unique(hands.T, axis=0)))
    assert np.mean(distinct) > 100


def test_a_step_of_training_fits_the_trained_weights(monkeypatch):
    monkeypatch.setattr("training.doppelkopf.DEALS", 4)
    network = next(train(np.random.default_rng(0)))
    assert [weights.shape for weights in network] == [weights.shape for weights in trained()]
    assert all(np.isfinite(weights).all() for weights in network)


def test_rating_in_parts_gives_what_training_sees_at_once():
    choices = choices_in(worlds(DOPPELKOPF.view(settled(), 0), 150, Random(0)))
    assert len(choices.card) > 2 * AT_A_TIME
    assert np.allclose(rate(trained(), choices), layers(trained(), choices)[-1], atol=1e-3)


def test_a_soloist_is_imagined_with_a_hand_for_the_solo():
    state = settled("CA CK C9 SA SK S9 HA HK H9 DA DK D9", reservations="gesund queens gesund gesund")
    hands = worlds(DOPPELKOPF.view(state, 0), 200, Random(0)).hands
    assert np.mean([sum(card.rank == "Q" for card in cards_in(hand)) for hand in hands[1]]) > 4.5


def test_who_gives_a_fuchs_to_a_club_queen_is_imagined_as_its_partner():
    state = settled("CQ", "D9 CQ", "DA", "DK DJ HJ SJ CA CK C9 SA SK S9 HK H9")
    re = worlds(DOPPELKOPF.view(after(state, "CQ D9 DA"), 3), 600, Random(0)).re
    assert (re >> 2 & 1).mean() > 0.6
