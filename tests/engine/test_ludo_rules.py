"""One test or more for each numbered rule of docs/ludo.md."""

from random import Random
from statistics import fmean

import pytest

from engine.arena import matches, play
from engine.chance import seed_from
from engine.game import Kind
from engine.ludo import LUDO
from engine.ludo.actions import Move, Roll
from engine.ludo.rules import rolled
from engine.ludo.state import State
from engine.ludo.track import SAFE, Colour, cell
from tests.outside import outside_cases
from tests.positions import ludo


def roll(state, die, coin=None):
    state = State(rolled(state.board, die)[0], state.chance)
    return state if coin is None else LUDO.apply(state, state.board.turn, Move(coin))[0]


def movable(state):
    return [hop.coin.number for hop in state.board.hops()]


@outside_cases("ludo-games.json", "games")
def test_another_programs_games_replay_roll_for_roll(case):
    state = ludo((), (), (), ())
    for seat, die, can_move, coin, steps in case["rolls"]:
        assert state.board.turn == seat and not state.board.over
        state = roll(state, die)
        assert movable(state) == can_move
        if coin is not None:
            state, _ = LUDO.apply(state, seat, Move(coin))
        assert list(map(list, state.board.steps)) == steps
    assert state.board.over == ([56] * 4 in steps)


def test_l1_colours_are_dealt_at_random_and_two_sit_opposite():
    boards = [LUDO.start(2, LUDO.options, seed_from(number), None)[0].board for number in range(40)]
    assert {board.colours for board in boards} == {(0, 2), (2, 0), (1, 3), (3, 1)}
    assert all(board.colours[board.turn] == min(board.colours) and board.steps == ((-1,) * 4,) * 2 for board in boards)


def test_l1_play_goes_by_colour_not_by_seat():
    state = ludo((), (), (), colours=(Colour.RED, Colour.BLUE, Colour.GREEN))
    assert [(state := roll(state, 1)).board.turn for _ in range(3)] == [2, 1, 0]


def test_l2_l3_the_ring_its_starts_and_safe_cells():
    assert [cell(colour, 0) for colour in Colour] == [0, 13, 26, 39] and cell(Colour.BLUE, 50) == 37
    assert cell(Colour.RED, 51) is None and sorted(SAFE) == [0, 8, 13, 21, 26, 34, 39, 47]


def test_l3_landing_on_an_opponent_on_their_start_captures_nothing():
    board = roll(ludo((35,), (), (), (0,)), 4, 0).board
    assert (board.steps[0][0], board.steps[3][0], board.turn) == (39, 0, 1)


def test_l4_l8_a_six_brings_out_or_moves_but_never_overshoots():
    state = roll(ludo((53, 10), ()), 6)
    assert movable(state) == [1, 2, 3] and LUDO.apply(state, 0, Move(2))[0].board.steps[0] == (53, 10, 0, -1)


def test_l5_nothing_blocks_and_the_roll_must_be_played():
    state = roll(ludo((10, 20), (0, 0, 0)), 5)
    assert LUDO.legal(state, 0) == [Move(0), Move(1)] and Roll() not in LUDO.legal(state, 0)


@pytest.mark.parametrize(("coins", "can"), [((2, 4), [1]), ((6, 8), [0, 1]), ((50, 52), [0, 1])])
def test_l6_own_coins_meet_only_on_stars_and_in_the_lane(coins, can):
    assert movable(roll(ludo(coins, ()), 2)) == can


def test_l7_l9_a_capture_with_a_six_earns_two_rolls():
    state = roll(ludo((10,), (3,)), 6, 0)
    assert state.board.steps[1][0] == -1 and state.board.captures == (1, 0)
    assert [(state := roll(state, 1, 0)).board.turn for _ in range(2)] == [0, 1]


def test_l9_l10_home_earns_a_roll_and_no_move_loses_what_was_saved():
    state = roll(ludo((50, 54, 56, 56), ()), 6, 0)
    assert (state.board.turn, state.board.saved_rolls) == (0, 1)
    assert (roll(state, 6).board.turn, roll(state, 6).board.saved_rolls) == (1, 0)


def test_l10_no_move_passes_the_turn():
    assert roll(ludo((54,), ()), 5).board.turn == 1


def test_l11_a_third_six_is_not_played():
    board = roll(roll(roll(ludo((), ()), 6, 0), 6, 0), 6).board
    assert (board.steps[0][0], board.turn) == (6, 1)


def test_l12_the_first_home_wins_and_the_others_rank_by_progress():
    state = roll(ludo((56, 56, 56, 55), (3,), (30,), (3,)), 1, 3)
    assert [standing.place for standing in LUDO.outcome(state).standings] == [1, 3, 2, 3]


def test_playing_on_skips_those_who_are_home():
    state = roll(ludo((56, 56, 56, 55), (56, 56, 56, 55), (40,), play_on=True), 1, 3)
    state = roll(roll(state, 3), 1, 0)
    assert state.board.turn == 1
    assert [(s.place, s.verdict) for s in LUDO.outcome(roll(state, 1, 3)).standings] == [
        (1, "won"),
        (2, "lost"),
        (3, "lost"),
    ]


def test_coins_that_stand_together_are_no_choice():
    assert LUDO.waiting(roll(ludo((), ()), 6))[0].kind is Kind.FORCED
    assert LUDO.waiting(roll(ludo((5,), ()), 6))[0].kind is Kind.CHOICE


def test_a_quick_game_of_four_needs_few_choices():
    def choices(number):
        state, _ = LUDO.start(4, {"quick": True, "play_on": False}, seed_from(number), None)
        assert state.board.steps == ((0, -1),) * 4
        return sum(len(step.state.board.distinct_hops()) > 1 for step in play(LUDO, state, ["normal"] * 4, Random(0)))

    # Beside them: /play, Options, Quick game, three Joins, and My coins and Roll for me for each player.
    assert fmean(map(choices, range(150))) + 14 < 90


@pytest.mark.parametrize(
    ("state", "die", "coin"),
    [(ludo((12, 30), (3,)), 4, 0), (ludo((5, 25), ()), 3, 0), (ludo((13, 17), (2,)), 3, 1), (ludo((30, 48), ()), 4, 1)],
    ids=["capture", "safety", "danger", "progress"],
)
def test_the_normal_player_weighs(state, die, coin):
    assert LUDO.players["normal"](LUDO.view(roll(state, die), 0), Random(0)) == Move(coin)


def test_the_normal_player_beats_random_ones():
    played = matches(LUDO, ["normal", "random", "random", "random"], LUDO.options, 40, 0, float)
    assert fmean(match.shares[0] for match in played) > 0.65
