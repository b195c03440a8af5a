from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import pairings
from engine.pairings import Heat, Plan, System


def play_round(plan, places):
    plan = pairings.next_round(plan)
    for heat in plan.rounds[-1]:
        if heat.places is None:
            plan = pairings.decided(plan, heat, places(heat))
    return plan


@given(
    st.sampled_from([System.KNOCKOUT, System.SWISS]),
    st.integers(2, 6),
    st.integers(3, 32),
    st.sampled_from([[1], [1, 2, None]]),
    st.randoms(),
)
def test_any_ties_and_absences_lead_to_an_end(system, size, count, possible, rng):
    plan = Plan(system, size, tuple(range(count)))
    while not plan.is_over:
        field, plan = plan.field, play_round(plan, lambda heat: rng.choices(possible, k=len(heat.players)))
        assert sorted(player for heat in plan.rounds[-1] for player in heat.players) == sorted(field)
        assert all(len(heat.players) <= size for heat in plan.rounds[-1]) and len(plan.rounds) < 20
    played = {score.player for score in plan.standings() if score.played}
    assert plan.champion in played if played & set(plan.field or played) else plan.champion is None


@pytest.mark.parametrize("size", [2, 3, 4, 6])
@pytest.mark.parametrize("count", [3, 6, 7, 13, 20])
def test_in_a_league_everyone_meets_everyone_and_plays_as_often(size, count):
    plan = Plan(System.LEAGUE, size, tuple(range(count)))
    while not plan.is_over:
        plan = play_round(plan, lambda heat: range(1, len(heat.players) + 1))
    meetings = Counter(frozenset(pair) for heat in plan.heats for pair in combinations(heat.players, 2))
    assert len(meetings) == count * (count - 1) // 2 and (size > 2 or set(meetings.values()) == {1})
    assert len({score.played for score in plan.standings()}) == 1 and len(plan.rounds) <= max(3, count)
    assert all(2 <= len(heat.players) <= size for heat in plan.heats)


def test_walkovers_alone_make_no_champion():
    plan = pairings.next_round(Plan(System.KNOCKOUT, 2, (1, 2)))
    assert pairings.decided(plan, plan.heats[0], [1, None], is_walkover=True).champion is None
    assert pairings.decided(plan, plan.heats[0], [1, 2]).champion == 1


def test_whoever_never_came_gets_no_points_for_outlasting_another_such():
    heat = Heat((1, 2, 3), places=(1, 2, 3), absent=(2, 3))
    assert [heat.points(player) for player in heat.players] == [1, 0, 0]


def test_swiss_rounds_avoid_repeat_meetings_and_second_byes():
    plan = Plan(System.SWISS, 2, tuple(range(9)))
    while not plan.is_over:
        plan = play_round(plan, lambda heat: [1, 2])
    meetings = [frozenset(pair) for heat in plan.heats for pair in combinations(heat.players, 2)]
    assert len(meetings) == len(set(meetings)) == 16
    assert len({heat.players for heat in plan.heats if len(heat.players) == 1}) == 4


def test_a_partner_is_no_opponent():
    among_four = Heat((1, 2, 3, 4), places=(1, 3, 1, 3), teams=(0, 1, 0, 1))
    among_three = Heat((1, 2, 3), places=(3, 1, 3), teams=(0, 1, 0))
    assert [[heat.points(player) for player in heat.players] for heat in (among_four, among_three)] == [
        [1, 0, 1, 0],
        [0, 1, 0],
    ]


def test_a_level_table_for_two_sends_on_whoever_played_for_themselves_or_else_by_the_draw():
    plan = pairings.next_round(Plan(System.KNOCKOUT, 2, (5, 6, 7, 8)))
    heat = plan.rounds[-1][0]
    first, second = sorted(heat.players)
    for carried, expected in (((), first), ((first,), second), (heat.players, first)):
        assert pairings.decided(plan, heat, (1, 1), carried=carried).rounds[-1][0].advancing == (expected,)
