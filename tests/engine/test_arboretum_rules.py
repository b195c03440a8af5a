"""One test or more for each numbered rule of docs/arboretum.md."""

from itertools import combinations, pairwise
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.arboretum import ARBORETUM
from engine.arboretum.actions import Draw, Plant
from engine.arboretum.cards import BY_CODE, Card, Cell, Species, Tree, deck_of, free_cells
from engine.arboretum.scoring import best_paths, claim, scores
from engine.arena import matches
from engine.chance import seed_from
from engine.game import IllegalAction
from tests.outside import outside_cases
from tests.positions import arboretum, row, trees

NAMED = {species.name.title().replace("_", ""): species for species in Species}
OAK = Species.OAK


def points(garden, species=OAK):
    return best_paths(garden)[species].points if species in best_paths(garden) else 0


def garden_of(grid):
    return tuple(Tree(Cell(x, y), Card(NAMED[name], value)) for x, y, name, value in grid)


def hands_of(hands):
    return [tuple(Card(NAMED[name], value) for name, value in hand) for hand in hands]


@outside_cases("arboretum.json", "path_cases")
def test_other_programs_paths(case):
    assert points(garden_of(case["grid"]), NAMED[case["species"]]) == case["expected_points"]


@outside_cases("arboretum.json", "hand_cases")
def test_other_programs_rights(case):
    right = claim(hands_of(case["hands"]), NAMED[case["species"]])
    assert list(filter(right.entitles, range(len(right.sums)))) == case["expected_scorers"]
    assert list(right.sums) == case.get("expected_sums", list(right.sums))


@outside_cases("arboretum.json", "game_cases")
def test_other_programs_totals(case):
    scored = scores(
        [NAMED[name] for name in case["species"]], list(map(garden_of, case["grids"])), hands_of(case["hands"])
    )
    assert [score.total for score in scored] == case["expected_totals"]


@given(
    st.permutations(deck_of([OAK, Species.MAPLE])), st.lists(st.integers(0, 40), min_size=2, max_size=10), st.booleans()
)
def test_the_scorer_agrees_with_trying_every_set_of_trees(cards, spots, rising):
    garden, cards = (), cards[: len(spots)]
    for card, spot in zip(sorted(cards, key=lambda card: card.value) if rising else cards, spots, strict=True):
        cells = free_cells(garden)
        cells = [cell for cell in cells if rising and garden and cell in garden[-1].cell.neighbours] or cells
        garden += (Tree(cells[spot % len(cells)], card),)
    best, by_value = 0, sorted(garden, key=lambda tree: tree.card.value)
    for path in (path for size in range(2, 9) for path in combinations(by_value, size)):
        joined = all(
            a.card.value < b.card.value and abs(a.cell.x - b.cell.x) + abs(a.cell.y - b.cell.y) == 1
            for a, b in pairwise(path)
        )
        if joined and path[0].card.species is path[-1].card.species is OAK:
            pure = len(path) >= 4 and {tree.card.species for tree in path} == {OAK}
            best = max(
                best, len(path) * (2 if pure else 1) + (path[0].card.value == 1) + 2 * (path[-1].card.value == 8)
            )
    assert points(garden) == best


@pytest.mark.parametrize(("seats", "species"), [(2, 6), (3, 8), (4, 10)])
def test_r1_r2_the_deal(seats, species):
    states = [ARBORETUM.start(seats, {}, seed_from(number), None)[0] for number in range(30)]
    assert len(states[0].table.species) == species and len(states[0].deck) == 8 * species - 7 * seats
    assert {state.table.turn for state in states} == set(range(seats)) and not any(states[0].table.piles)


def test_r3_drawing_from_another_pile_takes_its_top_and_leaves_ones_own():
    state, _ = ARBORETUM.apply(arboretum(piles=("Ma1", "Oa2 Oa3")), 0, Draw(1))
    assert state.hands[0][-1] == BY_CODE["Oa3"] and state.table.piles == (trees("Ma1"), trees("Oa2"))
    assert ARBORETUM.legal(state, 0) == [Draw(), Draw(0), Draw(1)]


def test_r4_r5_planting_needs_a_free_edge_and_discards_onto_ones_own_pile():
    state = arboretum(gardens=(row("Oa1"), ()), draws=2)
    card, discard = state.hands[0][:2]
    for cell in (Cell(0, 0), Cell(1, 1)):
        with pytest.raises(IllegalAction, match="not_free"):
            ARBORETUM.apply(state, 0, Plant(card, cell, discard))
    table = ARBORETUM.apply(state, 0, Plant(card, Cell(-1, 0), discard))[0].table
    assert (table.piles, table.turn, len(table.gardens[0])) == (((discard,), ()), 1, 2)


def test_r6_whoever_takes_the_last_card_finishes_the_turn_from_a_pile():
    state, _ = ARBORETUM.apply(arboretum(piles=("", "Oa2"), deck=1), 0, Draw())
    assert ARBORETUM.legal(state, 0) == [Draw(1)]
    state, _ = ARBORETUM.apply(state, 0, Draw(1))
    assert not ARBORETUM.outcome(state) and ARBORETUM.outcome(
        ARBORETUM.apply(state, 0, ARBORETUM.legal(state, 0)[0])[0]
    )


@pytest.mark.parametrize(
    ("hands", "sums"), [(("Oa8", "Oa1"), (0, 1)), (("Oa8 Oa1", "Oa7"), (9, 7)), (("Ma8", "Ma1"), (0, 0))]
)
def test_r7_only_an_opponents_one_cancels_an_eight(hands, sums):
    assert claim(list(map(trees, hands)), OAK).sums == sums


@pytest.mark.parametrize(
    ("planted", "hands", "total"),
    [
        ("Oa2 Oa3", ("", ""), 2),
        ("Oa2 Oa3", ("Oa5", "Oa1 Oa4"), 2),
        ("Oa2 Oa3", ("Oa4", "Oa5"), 0),
        ("Oa2", ("Oa8", ""), 0),
    ],
)
def test_r8_the_right_to_score(planted, hands, total):
    assert scores([OAK], [row(planted), ()], list(map(trees, hands)))[0].total == total


@pytest.mark.parametrize(
    ("planted", "expected"),
    [
        ("Oa1 Oa3 Oa4 Oa8", 11),
        ("Oa3 Sp4 Oa4", 0),
        ("Oa7 Sp5 Oa2", 3),
        ("Oa2 Oa3 Oa4", 3),
        ("Oa1 Sp2 Oa3 Oa4 Oa5 Oa6", 8),
    ],
)
def test_r9_to_r11_the_best_path_is_not_always_the_longest(planted, expected):
    assert points(row(planted)) == expected


def test_r11_a_tree_serves_several_species():
    assert {kind: path.points for kind, path in best_paths(row("Oa2 Ma3 Oa4 Ma5")).items()} == {
        OAK: 3,
        Species.MAPLE: 3,
    }


@pytest.mark.parametrize(("second", "places"), [("Ma2 Ma3 Oa8", [2, 1]), ("Ma2 Ma3", [1, 1])])
def test_r12_more_species_break_a_tie(second, places):
    state = arboretum(gardens=(row("Oa2 Oa3"), row(second)), deck=0, over=True)
    assert [standing.place for standing in ARBORETUM.outcome(state).standings] == places


def normal(state):
    return ARBORETUM.players["normal"](ARBORETUM.view(state, 0), Random(0))


def test_the_normal_player_takes_what_lengthens_its_path_and_plants_it():
    assert normal(arboretum(gardens=(row("Oa1 Oa2 Oa3"), ()), piles=("", "Oa4"), hand="Oa7 Oa6")) == Draw(1)
    move = normal(arboretum(gardens=(row("Oa1 Oa2 Oa3"), ()), hand="Oa4 Oa7 Oa6", draws=2))
    assert move.card == BY_CODE["Oa4"] and Cell(2, 0) in move.cell.neighbours


def test_the_normal_player_keeps_its_right_and_feeds_nobody():
    state = arboretum(gardens=(row("Oa1 Oa2 Oa3 Oa4"), row("Ma1 Ma2 Ma3")), hand="Oa7 Ma4", draws=2, deck=1)
    assert normal(state).discard not in trees("Oa7 Ma4")


def test_the_normal_player_beats_a_random_one():
    assert fmean(match.shares[0] for match in matches(ARBORETUM, ["normal", "random"], {}, 16, 0, float)) > 0.9
