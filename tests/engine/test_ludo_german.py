"""G1 to G6 of docs/ludo.md, and picking colours. Red is to roll, and Green's steps are 10 less than Red's."""

from itertools import combinations
from math import dist
from random import Random
from statistics import fmean

import pytest

from engine.arena import matches
from engine.chance import seed_from
from engine.ludo import LUDO
from engine.ludo.actions import Move, Roll
from engine.ludo.german.track import GermanRules, cell
from engine.ludo.track import Colour
from render.ludo.german import CELL, centre
from tests.engine.test_ludo_rules import movable, roll
from tests.positions import ludo

GERMAN = {"board": "german"}


def german(*coins, play_on=False, **rules):
    return ludo(*coins, play_on=play_on, german=GermanRules(**rules))


def rolls_next(state):
    (seat,) = LUDO.waiting(state)
    assert LUDO.legal(state, seat) == [Roll()]
    return seat


def test_g1_the_ring_has_40_cells_with_a_start_every_10_and_one_coin_begins_there():
    assert [cell(colour, 0) for colour in Colour] == [0, 10, 20, 30]
    assert [cell(Colour.GREEN, step) for step in (29, 30, 39, 40)] == [39, 0, 9, None]
    assert LUDO.deal(3, GERMAN, seed_from(0), None)[0].board.steps == ((0, -1, -1, -1),) * 3


def test_g1_no_cell_is_safe_and_none_holds_two_coins():
    assert roll(german((7,), (0,)), 3, coin=0).board.steps[1] == (-1,) * 4, "not even Green's own start"
    assert movable(roll(german((5, 8), ()), 3)) == [1]


def test_g2_a_6_must_bring_a_waiting_coin_out_and_captures_there():
    state = roll(german((12, 20), (30,)), 6)
    assert movable(state) == [2, 3]
    assert LUDO.apply(state, 0, Move(2))[0].board.steps == ((12, 20, 0, -1), (-1,) * 4)


def test_g2_if_ones_own_coin_stands_on_the_start_that_one_moves_the_6():
    assert movable(roll(german((12, 0), ()), 6)) == [1]


def test_g3_while_coins_wait_the_start_is_cleared_first():
    assert movable(roll(german((12, 0), ()), 2)) == [1]
    assert movable(roll(german((12, 0, 20, 41), ()), 2)) == [0, 1, 2, 3]


@pytest.mark.parametrize("die", [4, 6])
def test_g3_if_its_target_holds_ones_own_any_other_may_move(die):
    assert movable(roll(german((0, die, 20), ()), die)) == [1, 2]


def test_g4_a_capture_is_not_compulsory_and_earns_no_roll():
    state = roll(german((12, 20), (5,)), 3)
    assert movable(state) == [0, 1]
    state, _ = LUDO.apply(state, 0, Move(0))
    assert state.board.steps[1][0] == -1 and rolls_next(state) == 1


def test_g4_every_6_earns_another_roll():
    state = german((1, 41, 42, 43), ())
    for _ in range(5):
        state = roll(state, 6, coin=0)
    assert state.board.steps[0][0] == 31 and rolls_next(state) == 0


def test_g4_also_if_no_coin_could_move():
    state = german((39, 41, 42, 43), ())
    assert (rolls_next(roll(state, 6)), rolls_next(roll(state, 5))) == (0, 1)


def test_g5_goal_cells_count_singly_need_the_exact_number_and_may_be_jumped():
    state = german((38, 40), ())
    assert [movable(roll(state, die)) for die in (1, 2, 3, 4, 5)] == [[0, 1], [1], [0, 1], [0], [0]]
    assert rolls_next(roll(state, 5, coin=0)) == 1, "arriving earns no roll"


def test_g5_a_coin_in_the_goal_is_out_of_reach():
    assert roll(german((8,), (40,)), 2, coin=0).board.steps[1][0] == 40


def test_g5_the_first_with_all_four_in_the_goal_wins():
    outcome = LUDO.outcome(roll(german((37, 41, 42, 43), (30,), (3,)), 3, coin=0))
    assert [(standing.place, standing.verdict) for standing in outcome.standings] == [
        (1, "won"),
        (2, "lost"),
        (3, "lost"),
    ]


@pytest.mark.parametrize(("coins", "tries"), [((), 3), ((43, 42), 3), ((43, 41), 1), ((39, 43), 1)])
def test_g6_three_tries_while_no_other_number_would_move_a_coin(coins, tries):
    state = german(coins, ())
    for _ in range(tries):
        assert rolls_next(state) == 0
        state = roll(state, 5)
    assert rolls_next(state) == 1 and state.board.tries == 0


def test_g6_a_6_at_the_third_try_comes_out_and_rolls_again():
    assert rolls_next(roll(roll(roll(german((), ()), 1), 2), 6, coin=0)) == 0


def test_g6_three_tries_can_be_switched_off():
    assert rolls_next(roll(german((), (), three_tries=False), 5)) == 1


def test_g6_all_four_begin_in_the_yard():
    assert LUDO.deal(2, {**GERMAN, "all_in_yard": True}, seed_from(0), None)[0].board.steps == ((-1,) * 4,) * 2


def test_g6_a_possible_capture_must_be_made_but_after_g2_and_g3():
    assert movable(roll(german((12, 20), (5,), must_capture=True), 3)) == [0]
    assert movable(roll(german((12, 0), (5,), must_capture=True), 3)) == [1]
    assert movable(roll(german((9, 20, 30), (5,), must_capture=True), 6)) == [3]


def test_g6_no_jumping_in_the_goal():
    assert [movable(roll(german((38, 41), (), no_jumping=True), die)) for die in (2, 4, 5)] == [[0, 1], [], []]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_does_not_stop_on_the_start_of_someone_who_waits(level):
    state = roll(german((27, 13), (), (), ()), 3)
    assert LUDO.players[level](LUDO.view(state, 0), Random(0)) == Move(1)


def test_normal_beats_easy():
    assert fmean(match.shares[0] for match in matches(LUDO, ["normal", "easy"], GERMAN, 120, 0, float)) > 0.5


def test_in_the_picture_each_way_is_unbroken_and_no_two_places_overlap():
    for colour in Colour:
        assert all(dist(centre(colour, step), centre(colour, step + 1)) == CELL for step in range(43))
    places = {centre(colour, step, number) for colour in Colour for step in range(-1, 44) for number in range(4)}
    assert len(places) == 40 + 16 + 16 and all(dist(*pair) >= CELL for pair in combinations(places, 2))


@pytest.mark.parametrize(
    ("picks", "colours"),
    [
        ([None, "green"], "BLUE GREEN"),
        (["red", None], "RED YELLOW"),
        (["blue", "red"], "BLUE RED"),
        (["blue", None, "red", "green"], "BLUE YELLOW RED GREEN"),
    ],
)
def test_l1_picked_colours_are_kept_and_two_sit_opposite_unless_both_pick(picks, colours):
    for label in range(8):
        board = LUDO.deal(len(picks), {}, seed_from(label), None, picks)[0].board
        assert [colour.name for colour in board.colours] == colours.split()
        assert board.colours[board.turn] == min(board.colours)
