"""The levels, and the quick models of the rules that the hard players search with."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from engine import search
from engine.arboretum import ARBORETUM, prospects
from engine.arboretum.cards import Cell, Tree, deck_of
from engine.arboretum.scoring import best_paths, claim
from engine.arboretum.stems import bits_of, points_with, stems_of
from engine.arena import Match, matches, mean_score, play
from engine.durak import DURAK
from engine.durak.actions import Attack, Beat, Pass
from engine.durak.bits import BIT, bits, fight_of
from engine.durak.endgame import Solver
from engine.durak.playout import losers
from engine.game import Verdict
from engine.ludo import LUDO, races, rules
from engine.ludo.actions import Move
from engine.ludo.german import races as german_races
from engine.musikclub import MUSIKCLUB
from engine.musikclub.mix import holders
from engine.registry import GAMES
from stammtisch.conformance import setups
from stammtisch.conformance.trial import random_game, spread
from tests.positions import CARDS, after, arboretum, ludo, musikclub, position, row, trees


def choice(game, level, state, seat=0):
    return game.players[level](game.view(state, seat), Random(0))


def test_the_search_keeps_to_its_budget_and_finds_a_small_edge_under_much_luck():
    rng, tried = Random(0), Counter()

    def play_out(luck, move):
        tried[move] += 1
        return luck + (move == 5) * 0.01

    assert search.best(range(8), rng.random, play_out, 240) == 5
    assert tried.total() <= 240 and tried[5] == max(tried.values()) > 5 * min(tried.values())


def test_the_error_of_a_mean_score_counts_the_rotations_of_a_deal_as_one():
    played = [Match((), (), (score, -score)) for score in (9, -7, -4, 10)]
    assert mean_score(played, 0) == (2, 1) and mean_score(played[:2], 1) == (-1, None)


@pytest.mark.parametrize("key", [key for key, game in GAMES.items() if 2 in game.seats])
def test_normal_beats_easy_and_easy_beats_chance_in_a_game_for_two(key):
    for players in (["normal", "easy"], ["easy", "random"]):
        played = matches(GAMES[key], players, GAMES[key].options, 20 if key == "arboretum" else 60, 0, float)
        assert np.mean([match.shares[0] for match in played]) > 0.5, players


def test_hard_beats_normal_at_durak_even_on_a_small_budget(monkeypatch):
    monkeypatch.setattr("engine.durak.hard.PLAYOUTS", 200)
    monkeypatch.setattr("engine.durak.hard.NODES", 10_000)
    assert np.mean([match.shares[0] for match in matches(DURAK, ["hard", "normal"], DURAK.options, 20, 0, float)]) > 0.6


@pytest.mark.parametrize("setup", setups(DURAK), ids=str)
def test_a_durak_playout_ends_as_normal_players_would_end_it(setup):
    history, seats = random_game(DURAK, setup, 7), setup.seats
    for state in (history[index][0] for index in spread(history, 12)[:-1]):
        table, trump = state.table, state.table.trump
        *_, last = play(DURAK, state, ["normal"] * seats, Random(0))
        standings = DURAK.outcome(last.state).standings
        hands, stock = [bits(hand, trump) for hand in state.hands], [BIT[trump][card] for card in state.stock[::-1]]
        shown, still_in = [bits(cards, trump) for cards in table.shown], tuple(table.still_in())
        left = losers(fight_of(table.bout, trump), hands, stock, still_in, table.rules, bool(table.discard), shown)
        with_partners = [seat for seat in range(seats) if any(not table.rules.opposed(seat, other) for other in left)]
        assert with_partners == [seat for seat in range(seats) if standings[seat].verdict is not Verdict.WON]


@cache
def minimax(state):
    """Seat 0's result, by the rules themselves."""
    if outcome := DURAK.outcome(state):
        return {Verdict.WON: 1, Verdict.DRAWN: 0, Verdict.LOST: -1}[outcome.standings[0].verdict]
    seat = next(iter(DURAK.waiting(state)))
    return (min if seat else max)(minimax(DURAK.apply(state, seat, action)[0]) for action in DURAK.legal(state, seat))


@pytest.mark.parametrize(
    ("transfers", "several"),
    [(False, False), (True, False), (False, True), (True, True)],
)
@pytest.mark.slow
def test_the_durak_solver_agrees_with_the_rules_and_hard_never_gives_an_ending_away(transfers, several):
    rng, values = Random(1), set()
    for _ in range(40):
        dealt = rng.sample([name for name in CARDS if name[0] in "6789"], 6)
        state = position(" ".join(dealt[:3]), " ".join(dealt[3:]), transfers=transfers, several=several)
        for action in DURAK.legal(state, 0):
            led = DURAK.apply(state, 0, action)[0]
            hands = [bits(hand, led.table.trump) for hand in led.hands]
            values.add(
                value := Solver(transfers, 10**6, several).value(fight_of(led.table.bout, led.table.trump), *hands)
            )
            assert value == minimax(led)
        assert {minimax(step.state) for step in play(DURAK, state, ["hard", "hard"], rng)} == {minimax(state)}
    assert values == {-1, 0, 1}


def test_hard_durak_leads_the_pair_that_wins_where_normal_leads_its_lowest_card():
    state = position("6♠ K♦ K♣", "7♠ 6♥")
    assert choice(DURAK, "normal", state) == Attack(CARDS["6♠"])
    assert choice(DURAK, "hard", state).card.face == "K"


def test_hard_durak_still_moves_when_an_ending_is_too_deep_to_solve(monkeypatch):
    monkeypatch.setattr("engine.durak.hard.NODES", 3)
    state = after(position("6♠ K♦ K♣", "7♠ 6♥"), "A 6♠")
    assert choice(DURAK, "hard", state, 1) == Beat(CARDS["7♠"], CARDS["6♠"])


def test_easy_durak_throws_away_a_trump_that_normal_keeps():
    state = after(position("7♠ 7♥ K♣", "8♠ 9♣ J♣", stock="A♣ 6♥"), "A 7♠", "B 8♠/7♠")
    assert (choice(DURAK, "easy", state), choice(DURAK, "normal", state)) == (Attack(CARDS["7♥"]), Pass())


@pytest.mark.parametrize("setup", setups(LUDO), ids=str)
def test_ludo_in_arrays_follows_the_rules(setup):
    def essence(race):
        return [field[0].tolist() for name, field in race._asdict().items() if name != "playing"]

    model = german_races if setup.options["board"] == "german" else races
    for board in [state.board for state, *_ in random_game(LUDO, setup, 7) if not state.board.to_move][:-1:3]:
        for die in range(1, 7):
            thrown = rules.rolled(board, die)[0]
            boards = [rules.moved(thrown, hop)[0] for hop in thrown.distinct_hops()] or [thrown]
            options_, _, coins = model.rolled(*filter(None, [board.german]), model.race_of(board), np.array([die]))
            assert len(coins) == len(boards)
            for index, expected in enumerate(boards):
                got, finished = options_.rows([index]), expected.finished != board.finished
                assert got.winners.any() == finished and (finished or essence(got) == essence(model.race_of(expected)))


def test_easy_ludo_runs_with_its_leader_while_the_others_save_the_coin_in_danger():
    state = ludo((18, 34), (2, 3, 4))  # Green's three coins stand just behind Red's first
    state = type(state)(rules.rolled(state.board, 3)[0], state.chance)
    assert [choice(LUDO, level, state) for level in ("easy", "normal", "hard")] == [Move(1), Move(0), Move(0)]


def test_stems_foretell_the_points_of_trees_planted_at_the_ends_of_a_row():
    rng = Random(0)
    for _ in range(200):
        values = sorted(rng.sample(range(1, 9), 5))
        line = row(
            " ".join(
                f"{rng.choice(['Oa', 'Oa', 'Ma']) if place == 2 else 'Oa'}{value}" for place, value in enumerate(values)
            )
        )
        oak = line[0].card.species
        stems = stems_of(line[1:4], [oak, trees("Ma1")[0].species])[oak]
        assert points_with(stems, 0) == best_paths(line[1:4])[oak].points
        assert points_with(stems, 1 << values[0] | 1 << values[4]) == best_paths(line)[oak].points


def test_the_hard_players_sums_on_bits_are_those_of_the_rules():
    rng, oak = Random(0), trees("Oa1")[0].species
    for _ in range(200):
        dealt = rng.sample(deck_of([oak]), 6)
        hands = [tuple(dealt[:2]), tuple(dealt[2:5]), tuple(dealt[5:])]
        one_is_held = bits_of(dealt, oak) & prospects.ONE
        assert tuple(prospects._sum(bits_of(hand, oak), one_is_held) for hand in hands) == claim(hands, oak).sums


def test_easy_arboretum_plants_away_the_right_that_hard_keeps():
    state = arboretum((row("Oa1 Oa2 Oa3 Oa4"), (Tree(Cell(0, 0), trees("Ma1")[0]),)), hand="Oa8", draws=2, deck=0)
    eight = trees("Oa8")[0]
    assert choice(ARBORETUM, "easy", state).card == eight
    assert eight not in (choice(ARBORETUM, "hard", state).card, choice(ARBORETUM, "hard", state).discard)


def test_the_hard_dj_takes_the_line_that_would_win_the_rival_the_night():
    state = musikclub("sC aE bC", "sE.0.1.3", dice=(4,), crowds=(12, 13), round_=6)
    spun = MUSIKCLUB.apply(state, 0, choice(MUSIKCLUB, "hard", state))[0]
    assert spun.club.crowds[1].total == 13 and 1 not in [holder for holder, _ in holders(spun.club.mix, 2).values()]
