from itertools import product

import pytest

from engine.doppelkopf.value import Band, Call, Ground, Party, Played, Side, value_of, wins
from tests.outside import outside_cases

RE, KONTRA = Side


def game(eyes, re=0, kontra=0, trickless=None, solo=False):
    return Played(Band.of(eyes, trickless), Party(Call(re)), Party(Call(kontra)), solo)


@outside_cases("doppelkopf-values.json", "cases")
def test_other_programs_agree(case):
    given, calls = case["input"], ["none", "announced", "no90", "no60", "no30", "schwarz"]
    # Every special point is worth one, whatever its name.
    parties = [Party(Call(calls.index(given["announcements"][side])), len(given["specials"][side])) for side in Side]
    trickless = given["trickless"] and Side(given["trickless"])
    value = value_of(Played(Band.of(given["re_eyes"], trickless), *parties, given["solo"]))
    left_out = sum(
        item.ground is Ground.AGAINST_THE_ELDERS for item in value.items if not case["counts_gegen_die_alten"]
    )
    points = (value.for_re + left_out) * (3 if given["solo"] else 1)
    assert {"winner": value.winner or "none", "points_per_re_player": points} == case["expected"]


def test_v1_the_bands_mirror_each_other():
    assert [Band.of(eyes) for eyes in (0, 29, 30, 119, 120, 121, 150, 151, 240)] == [1, 1, 2, 4, 5, 6, 6, 7, 9]
    assert all(game(eyes).reached(KONTRA) == Band.of(240 - eyes) for eyes in range(241))


@pytest.mark.parametrize(
    ("played", "winner"),
    [
        (game(121), RE),
        (game(120), KONTRA),
        (game(120, kontra=1), RE),
        (game(120, re=1, kontra=1), KONTRA),
        (game(151, re=2), RE),
        (game(150, re=2), KONTRA),
        (game(240, re=5), KONTRA),
        (game(240, re=5, trickless=KONTRA), RE),
        (game(60, kontra=3), RE),
        (game(130, re=2, kontra=2), None),
    ],
)
def test_v2_who_wins(played, winner):
    assert value_of(played).winner is winner


def test_v2_both_never_win_and_nobody_only_after_two_absagen():
    for band, re, kontra in product(Band, Call, Call):
        winners = sum(wins(Played(band, Party(re), Party(kontra)), side) for side in Side)
        assert winners == 1 or (winners == 0 and min(re, kontra) >= Call.NO_90)


@pytest.mark.parametrize(
    ("played", "for_re"),
    [
        (game(123, solo=True), 1),
        (game(151), 2),
        (game(151, re=2), 5),
        (game(120, kontra=5), 11),
        (game(70, kontra=3), 5),
        (game(170, re=3, kontra=3), 3),
        (game(240, re=5, kontra=5, trickless=KONTRA), 21),
    ],
)
def test_v3_game_points(played, for_re):
    assert value_of(played).for_re == for_re


def test_v4_gegen_die_alten_and_no_special_point_in_a_solo():
    assert value_of(game(100)).for_re == -2
    assert value_of(Played(Band.FROM_90, Party(foxes=1), Party(karlchen=1), solo=True)).for_re == -1


def test_v5_a_winner_can_end_with_minus_points():
    value = value_of(Played(Band.FROM_121, kontra=Party(foxes=1, doppelkopfs=1, karlchen=1)))
    assert (value.winner, value.for_re) == (RE, -2)


def test_with_doubling_each_call_doubles_everything():
    assert (
        value_of(Played(Band.FROM_151, Party(Call.NO_90, foxes=1), Party(Call.ANNOUNCED)), doubling=True).for_re == 16
    )


@pytest.mark.parametrize(
    "played",
    [
        Played(Band.EVEN, Party(foxes=2), Party(foxes=1)),
        Played(Band.EVEN, Party(karlchen=1), Party(karlchen=1)),
        Played(Band.NO_TRICK, Party(foxes=1)),
        Played(Band.FROM_211, kontra=Party(doppelkopfs=1)),
    ],
)
def test_special_points_that_the_cards_cannot_give(played):
    assert not played.possible
