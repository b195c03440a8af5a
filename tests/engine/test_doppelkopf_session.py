"""K13 and K14 of docs/doppelkopf-table.md, and a session's standings. Seat 0 is to the first dealer's left."""

import pytest

from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.actions import Reason
from tests import doppelkopf_deals as deals
from tests.doppelkopf import after, dealt, settled
from tests.doppelkopf_deals import may_reserve, next_deal, played_on, refusal, replayed, reserved
from tests.engine.test_doppelkopf_rules import SOLOS

PFLICHT = {"turns": 2, "pflichtsolo": True}


def course(state):
    """The dealer and who is shown up, for each deal left, if nobody plays a solo unasked."""
    found = []
    while True:
        deal = state.table.deal
        found.append((deal.dealer, deal.shown_up))
        state = played_on(reserved(state, **{f"s{deal.shown_up}": "aces"}))
        if DOPPELKOPF.outcome(state):
            return found
        state = next_deal(state)


@pytest.mark.parametrize(("seats", "dealers"), [(4, [3, 0, 1, 2]), (5, [4, 0, 1, 2, 3])])
def test_k13_by_default_the_deal_goes_round_once(seats, dealers):
    assert course(dealt(seats=seats)) == [(dealer, None) for dealer in dealers]


def test_k13_a_session_may_be_one_deal():
    assert course(dealt(one_deal=True)) == [(3, None)]


def test_k13_the_next_deal_waits_for_everyone_also_for_who_sat_out():
    state = after(replayed(deals.RE_134, seats=5), "ready ready ready ready")
    assert (list(DOPPELKOPF.waiting(state)), state.table.number, after(state, "ready").table.number) == ([4], 1, 2)


def test_k13_the_dealer_stays_after_a_free_pflichtsolo_but_not_after_a_lustsolo():
    state = next_deal(reserved(dealt(**PFLICHT), s1="queens"))
    assert (state.table.deal.dealer, state.table.number) == (3, 2)
    assert next_deal(reserved(state, s1="queens")).table.deal.dealer == 0


def test_k14_only_the_solo_that_is_played_is_ticked_off():
    assert next_deal(reserved(dealt(**PFLICHT), s1="queens", s2="jacks")).table.owing == (0, 2, 3)


@pytest.mark.parametrize("word", ["gesund", "hochzeit"])
def test_k14_a_silent_or_failed_hochzeit_is_no_pflichtsolo(word):
    state = next_deal(replayed(deals.BOTH_QUEENS_128, reservations=f"{word} gesund gesund gesund", **PFLICHT))
    assert (state.table.owing, state.table.deal.dealer) == ((0, 1, 2, 3), 0)


def test_k14_without_pflichtsolo_every_solo_is_a_lustsolo():
    state = reserved(dealt(), s2="queens")
    assert (state.table.deal.is_pflichtsolo, next_deal(state).table.deal.dealer) == (False, 0)


def test_k14_once_the_deals_left_equal_the_solos_owed_they_are_played_from_the_dealers_left():
    state = next_deal(reserved(dealt(**PFLICHT), s1="queens"))
    assert course(state) == [(3, None), (0, None), (1, None), (2, None), (3, 0), (0, 2), (1, 3)]


def test_k14_who_is_shown_up_only_picks_the_kind_and_leads():
    state = dealt("CQ CQ", pflichtsolo=True)
    assert [may_reserve(state, seat) for seat in range(4)] == [SOLOS, set(), set(), set()]
    assert (refusal(state, "r.gesund"), refusal(state, "1:r.aces")) == (Reason.MUST_PLAY_SOLO, Reason.NOT_YOUR_TURN)
    deal = after(state, "r.jacks").table.deal
    assert (deal.game, deal.is_pflichtsolo, deal.awaited) == ("jacks", True, (0,))


def test_k14_the_order_begins_at_the_dealers_left_and_not_at_the_first_seat():
    assert course(dealt(first=2, pflichtsolo=True)) == [(1, 2), (2, 3), (3, 0), (0, 1)]


def test_k14_five_are_shown_up_in_turn():
    assert course(dealt(seats=5, pflichtsolo=True)) == [(4, 0), (0, 1), (1, 2), (2, 3), (3, 4)]


def test_k14_with_five_the_last_to_owe_a_solo_does_not_deal_the_last_deal():
    state = dealt(seats=5, **PFLICHT)
    for seat in range(4):
        state = next_deal(reserved(state, **{f"s{seat}": "queens"}))
    assert course(state) == [(4, None), (0, None), (1, None), (2, None), (3, None), (0, 4)]


def standings(state):
    return [(each.place, each.verdict, each.score) for each in DOPPELKOPF.so_far(state).standings]


def test_there_are_no_standings_before_a_deal_is_finished():
    assert DOPPELKOPF.so_far(replayed(deals.RE_134, tricks=10)) is None


def test_the_standings_so_far_leave_out_the_deal_under_way():
    state = played_on(reserved(next_deal(replayed(deals.RE_134, seats=5))), 20)
    assert DOPPELKOPF.outcome(state) is None
    assert standings(state) == [(1, "won", 1), (4, "lost", -1), (1, "won", 1), (4, "lost", -1), (3, "lost", 0)]


def test_a_session_in_which_all_have_0_points_is_drawn():
    state = replayed(deals.RE_132_AND_1_CATCHES_THE_FUCHS_OF_2, one_deal=True)
    assert standings(state) == [(1, "drawn", 0)] * 4
    assert DOPPELKOPF.outcome(state) == DOPPELKOPF.so_far(state)


def statistics(state):
    return [each.statistics for each in DOPPELKOPF.so_far(state).standings]


def test_statistics_count_sides_calls_and_foxes():
    assert statistics(replayed(deals.RE_132_AND_1_CATCHES_THE_FUCHS_OF_2, "0:c.1 3:c.1", seats=5)) == [
        {"re": 1, "re_won": 1, "call": 1, "call_won": 1},
        {"kontra": 1, "foxes_caught": 1},
        {"re": 1, "re_won": 1, "foxes_lost": 1},
        {"kontra": 1, "call": 1},
        {},
    ]


def test_statistics_count_a_silent_hochzeit_as_a_solo_and_no_fuchs_in_it():
    assert statistics(replayed(deals.BOTH_QUEENS_128)) == [{"solo": 1, "solo_won": 1}, *[{"kontra": 1}] * 3]


def test_statistics_count_a_lost_solo_as_a_win_for_kontra():
    state = played_on(settled("C9 C9 S9 S9 H9 H9 D9 D9 CJ CJ SJ SJ", reservations="aces gesund gesund gesund"))
    assert statistics(state) == [{"solo": 1}, *[{"kontra": 1, "kontra_won": 1}] * 3]
