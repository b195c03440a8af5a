import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.game import Outcome, Standing, Verdict
from engine.standings import level, on_record

WON, DRAWN, LOST = Verdict
FIRST_SEAT_WINS = Outcome((Standing(1, WON), Standing(2, LOST), Standing(3, LOST)))
FIRST_TEAM_WINS = Outcome((Standing(1, WON), Standing(3, LOST)) * 2, ((0, 2), (1, 3)))


@pytest.mark.parametrize(
    ("outcome", "how", "expected"),
    [
        (FIRST_SEAT_WINS, {}, [(1, WON), (2, LOST), (3, LOST)]),
        (FIRST_SEAT_WINS, {"left": [1]}, [(1, WON), (3, LOST), (2, LOST)]),
        (FIRST_SEAT_WINS, {"left": [0]}, [(3, LOST), (1, WON), (2, LOST)]),
        (FIRST_SEAT_WINS, {"left": [0, 1]}, [(3, LOST), (2, LOST), (1, WON)]),
        (FIRST_SEAT_WINS, {"carried": [0]}, [(1, DRAWN), (1, DRAWN), (3, LOST)]),
        (FIRST_SEAT_WINS, {"carried": [0], "left": [1, 2]}, [(1, WON), (3, LOST), (2, LOST)]),
        (FIRST_TEAM_WINS, {"left": [0]}, [(4, LOST), (2, LOST), (1, WON), (2, LOST)]),
        (FIRST_TEAM_WINS, {"left": [0, 2]}, [(4, LOST), (1, WON), (3, LOST), (1, WON)]),
        (FIRST_TEAM_WINS, {"carried": [0]}, [(2, DRAWN), (3, LOST), (1, WON), (3, LOST)]),
        (level(3), {"left": [2]}, [(1, DRAWN), (1, DRAWN), (3, LOST)]),
        (level(3), {"left": [2], "awarded": [0]}, [(1, WON), (2, LOST), (3, LOST)]),
    ],
)
def test_what_goes_on_record(outcome, how, expected):
    assert [(standing.place, standing.verdict) for standing in on_record(outcome, **how)] == expected


@st.composite
def endings(draw):
    """Some sides win and the rest lose, or all draw. Anyone may have left, or have been played for."""
    has_teams, sides = draw(st.booleans()), draw(st.integers(2, 3))
    seats = sides * 2 if has_teams else draw(st.integers(2, 6))
    scores = draw(st.lists(st.integers(0, 3), min_size=seats, max_size=seats))
    scores = scores[:sides] * 2 if has_teams else scores
    top = DRAWN if len(set(scores)) == 1 else WON
    standings = [
        Standing(1 + sum(other > own for other in scores), top if own == max(scores) else LOST) for own in scores
    ]
    teams = tuple((side, side + sides) for side in range(sides)) if has_teams else ()
    some = st.lists(st.integers(0, seats - 1), unique=True, max_size=seats - 1)
    return Outcome(tuple(standings), teams), draw(some), draw(some)


@given(endings())
def test_places_and_verdicts_never_contradict_each_other(ending):
    outcome, left, carried = ending
    standings = on_record(outcome, left, carried)
    by_place = sorted(standings, key=lambda standing: standing.place)
    assert [each.verdict for each in by_place] == sorted((each.verdict for each in standings), key=list(Verdict).index)
    assert all(each.place == 1 + sum(other.place < each.place for other in standings) for each in standings)
    assert by_place[0].verdict is not LOST
    assert [(standings[seat].place, standings[seat].verdict) for seat in left] == [
        (len(standings) - number, LOST) for number in range(len(left))
    ]
    has_beaten_someone = any(each.verdict is LOST for seat, each in enumerate(standings) if seat not in left)
    assert not (has_beaten_someone and any(standings[seat].verdict is WON for seat in carried))
