import pytest

from engine.game import Outcome, Standing, Verdict
from engine.ratings import Skill, on_record, rated, rated_teams

WON, DRAWN, LOST = Verdict
FIRST_SEAT_WINS = Outcome((Standing(1, WON), Standing(2, LOST), Standing(3, LOST)))


@pytest.mark.parametrize(
    ("left", "carried", "expected"),
    [
        ((), (), [(1, WON), (2, LOST), (3, LOST)]),
        ((1,), (), [(1, WON), (3, LOST), (2, LOST)]),
        ((0,), (), [(3, LOST), (1, WON), (2, LOST)]),
        ((), (0,), [(2, DRAWN), (1, LOST), (2, LOST)]),
    ],
    ids=["as played", "a leaver is last", "the winner had left", "the computer won it"],
)
def test_what_goes_on_record(left, carried, expected):
    assert [(standing.place, standing.verdict) for standing in on_record(FIRST_SEAT_WINS, left, carried)] == expected


def test_a_side_is_rated_by_its_players_together():
    def gain(partner):
        (own, _), _ = rated_teams([[Skill(), partner], [Skill(), Skill()]], [1, 2])
        return own.mu - Skill().mu

    assert rated([Skill(), Skill()], [1, 2]) == [team[0] for team in rated_teams([[Skill()], [Skill()]], [1, 2])]
    assert 0 < gain(Skill(mu=40)) < gain(Skill(mu=10))
