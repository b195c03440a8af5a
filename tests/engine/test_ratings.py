import pytest

from engine.game import Outcome, Standing, Verdict
from engine.ratings import on_record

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
