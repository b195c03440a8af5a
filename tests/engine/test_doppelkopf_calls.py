"""K8 to K12 of docs/doppelkopf-table.md. Seats 0 and 2 are Re. A call is 1 for Re or Kontra, up to 5 for schwarz."""

import pytest

from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.actions import Reason
from tests import doppelkopf_deals as deals
from tests.doppelkopf import after, dealt, settled
from tests.doppelkopf_deals import callable_by, played_on, refusal, replayed, sides, totals
from tests.engine.test_doppelkopf_rules import hochzeit


def holding(state, count):
    """Played on until everyone has that many cards."""
    return played_on(state, sum(map(len, state.hands)) - 4 * count)


def normal(calls="", **options):
    return after(settled("CQ", "", "CQ", **options), calls)


def test_k8_calls_open_once_the_game_is_settled():
    assert refusal(dealt(), "r.gesund r.gesund r.gesund 0:c.1") is Reason.CALLS_NOT_OPEN
    assert [callable_by(normal(), seat) for seat in range(4)] == [[1, 2, 3, 4, 5]] * 4


def test_k8_a_call_may_come_out_of_turn_shows_the_callers_side_and_leaves_the_turn():
    state = normal("3:c.1 2:c.1")
    assert (sides(state), list(DOPPELKOPF.waiting(state))) == ("??RK", [0])


def test_k8_in_a_hochzeit_calls_open_when_the_clarifying_trick_is_complete():
    state = settled("CQ CQ DK", "HJ", "HT", "DA", reservations="hochzeit gesund gesund gesund")
    state = after(state, "DK HJ HT")
    assert {refusal(state, f"{seat}:c.1") for seat in range(4)} == {Reason.CALLS_NOT_OPEN}
    assert [callable_by(after(state, "DA"), seat) for seat in range(4)] == [[1, 2, 3, 4, 5]] * 4


def test_k8_a_hochzeit_without_a_partner_opens_calls_after_the_third_trick():
    asked = {"reservations": "hochzeit gesund gesund gesund"}
    states = [replayed(deals.BOTH_QUEENS_128, tricks=count, **asked) for count in (2, 3, 4)]
    assert [callable_by(state, 0) for state in states] == [[], [1, 2, 3, 4, 5], []]


def test_k9_a_call_belongs_to_the_side_and_either_partner_may_raise_it():
    state = normal("0:c.1")
    assert (callable_by(state, 2), refusal(state, "2:c.1")) == ([2, 3, 4, 5], Reason.CALLED_ALREADY)
    assert callable_by(after(state, "2:c.3"), 0) == [4, 5]


def test_k9_skipped_levels_count():
    won, re, keine_90, keine_60, against_the_elders, got_90_against_keine_60 = 1, 2, 1, 1, 1, 1
    value = won + re + keine_90 + keine_60 + against_the_elders + got_90_against_keine_60
    assert totals(replayed(deals.RE_134, "2:c.3")) == [-value, value, -value, value]


def test_k9_both_sides_may_make_absagen_and_then_nobody_may_win():
    state = replayed(deals.RE_134, "0:c.2 1:c.2")
    assert (state.table.pad.rounds[0].winners, totals(state)) == ((), [1, -1, 1, -1])


@pytest.mark.parametrize(("level", "need"), [(0, 11), (1, 10), (2, 9), (3, 8), (4, 7)])
def test_k10_a_side_may_go_to_any_higher_level_with_the_cards_for_the_next(level, need):
    state = holding(normal(f"0:c.{level}" * bool(level)), need)
    assert callable_by(state, 2) == list(range(level + 1, 6))
    state = holding(state, need - 1)
    assert (callable_by(state, 2), refusal(state, "2:c.5")) == ([], Reason.TOO_LATE)


def test_k10_only_the_callers_own_cards_count():
    state = played_on(normal(), 5)
    (leader, _), *_ = state.table.deal.laid
    assert [bool(callable_by(state, seat)) for seat in range(4)] == [seat != leader for seat in range(4)]


@pytest.mark.parametrize(("clarified_by", "need"), [(1, 11), (2, 10), (3, 9)])
def test_k10_a_hochzeit_shifts_the_deadlines_by_its_clarifying_trick(clarified_by, need):
    state = holding(hochzeit(clarified_by), need)
    assert (callable_by(state, 0), callable_by(holding(state, need - 1), 0)) == ([1, 2, 3, 4, 5], [])
    state = holding(after(state, "0:c.1"), need - 1)
    assert (callable_by(state, 2), callable_by(state, 1)) == ([2, 3, 4, 5], [1])


@pytest.mark.parametrize(("level", "need"), [(1, 10), (2, 9), (3, 8), (4, 7), (5, 6)])
def test_k11_a_side_may_reply_with_one_card_fewer_than_the_others_call_needs(level, need):
    state = holding(normal(f"0:c.{level}"), need)
    assert (callable_by(state, 1), callable_by(holding(state, need - 1), 1)) == ([1], [])


def test_k12_a_late_reply_allows_no_absage():
    state = after(holding(normal("0:c.1"), 10), "1:c.1")
    assert (callable_by(state, 1), callable_by(state, 3), refusal(state, "3:c.2")) == ([], [], Reason.TOO_LATE)


def test_k12_a_late_reply_does_not_bind_the_other_side():
    assert callable_by(after(holding(normal("0:c.1"), 10), "1:c.1"), 2) == [2, 3, 4, 5]


def test_k12_a_reply_in_time_allows_absagen_as_usual():
    state = after(holding(normal("0:c.1"), 11), "1:c.1")
    assert callable_by(holding(state, 10), 1) == [2, 3, 4, 5]


def test_k12_a_partner_who_is_still_in_time_may_make_an_absage_and_then_both_may_go_on():
    state = after(replayed(deals.RE_120, "0:c.1", tricks=1), "SQ 1:c.1")
    assert (len(state.hands[1]), callable_by(state, 1), callable_by(state, 3)) == (10, [], [2, 3, 4, 5])
    assert callable_by(holding(state, 10), 3) == []
    assert callable_by(holding(after(state, "3:c.2"), 9), 1) == [3, 4, 5]
