"""Arboretum's panel, pictures and ending, without a table."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bot import phone
from bot.games import PACKAGES, say_for
from bot.games.arboretum.draft import Draft
from bot.games.arboretum.spots import Way, moved, spots_for
from bot.games.contract import Name, Scene
from bot.screen import Button, ControlId, Menu
from bot.signs import spelt_out
from bot.wording import say_in
from engine.arboretum import ARBORETUM
from engine.arboretum.actions import Draw, Plant
from engine.arboretum.cards import BY_CODE, Cell, Species, Tree, deck_of, free_cells
from engine.arboretum.scoring import best_paths
from render.arboretum import ending, examples, table
from render.arboretum.colours import PALETTE
from render.arboretum.garden import LAST_WITH_FULL_VALUE, TILES, Plan
from render.palette import MOST_COLOURS
from tests.positions import arboretum, row, trees

SCREENS = PACKAGES["arboretum"].screens
GARDENS = Button("Gardens", ControlId("look"))


def scene(state, seat=0, draft="", names=("Anna", "Ben"), language="en-US"):
    return Scene(
        say=say_for("arboretum", say_in(language)),
        seat=seat,
        view=ARBORETUM.view(state, seat),
        names=[Name(name, name, name) for name in names],
        waiting=ARBORETUM.waiting(state),
        move=lambda action: ControlId("move", action=action.code),
        pick=lambda code: ControlId("pick", action=code),
        draft=draft,
        tools=[GARDENS],
    )


def planted(cells):
    cards = sorted(deck_of(Species), key=lambda card: card.value)
    return tuple(Tree(Cell(*cell), card) for cell, card in zip(cells, cards, strict=False))


def corner(columns, rows):
    """The fewest trees that span so much."""
    return planted([*((x, 0) for x in range(columns)), *((0, y) for y in range(1, rows))])


def for_four(state, **changes):
    fields = {"gardens": ((),) * 4, "piles": ((),) * 4, "shown": ((),) * 4, "species": tuple(Species)} | changes
    return replace(state, table=replace(state.table, **fields), hands=state.hands * 2)


def labels(rows):
    return [[control.label for control in controls] for controls in rows]


def test_a_take_button_says_whose_pile_it_is():
    rows = SCREENS.controls(scene(arboretum(piles=("Ma2", "Oa3"))))
    assert labels(rows) == [["🍁 2 from your pile"], ["🌰 3 from Ben's pile"], ["Draw from the deck"], ["Gardens"]]


@pytest.mark.parametrize("language", ["en-US", "de"])
def test_four_take_buttons_fit_a_phone_and_still_tell_their_owners_apart(language):
    state = for_four(arboretum(), piles=tuple(map(trees, ("Ma2", "Oa3", "Oa4", "Oa5"))))
    rows = SCREENS.controls(scene(state, names=("Anna", "W" * 32, "Computer 1", "Computer 2"), language=language))
    assert all(map(phone.fits, rows)) and [button.label[-1] for button in rows[1]] == ["1", "2"]


@pytest.mark.parametrize(
    ("seat", "draws", "draft"), [(1, 0, ""), (0, 0, ""), (0, 2, ""), (0, 2, "0.Oa3.."), (0, 2, "0.Oa3.1,0.set")]
)
def test_gardens_always_leads_the_last_row(seat, draws, draft):
    state = arboretum(gardens=(row("Oa1"), ()), hand="Oa3", draws=draws)
    assert SCREENS.controls(scene(state, seat, draft))[-1][0] == GARDENS


@pytest.mark.parametrize("source", [0, 1, 2, 3, None])
def test_a_source_that_runs_empty_keeps_its_place_for_the_second_draw(source):
    state = for_four(arboretum(deck=1), piles=tuple(map(trees, ("Ma2", "Oa3", "Oa4", "Oa5"))))
    names = "Anna", "Ben", "Cem", "Dana"
    after, events = ARBORETUM.apply(state, 0, Draw(source))
    rows = SCREENS.controls(replace(scene(after, names=names), news=lambda: [(0, event) for event in events]))
    assert labels(rows) == labels(SCREENS.controls(scene(state, names=names)))
    assert [button.id.action for buttons in rows for button in buttons if not button.enabled] == [Draw(source).code]


@pytest.mark.parametrize(
    ("draft", "hint"),
    [
        ("", "Plant 🌰 3 right of 🌰 1, discard 🍁 5"),
        ("0.Oa3.0,1.", "Plant 🌰 3 right of 🌰 1, discard 🍁 5"),
        ("0.Oa3.1,0.", "Plant it here, discard 🍁 5"),
        ("0.Oa3.1,0.set", "Discard 🍁 5"),
        ("0.Oa3.0,1.set", "Press Back first. Plant 🌰 3 right of 🌰 1, discard 🍁 5"),
        ("0.Ma5.1,0.", "Press Back first. Plant 🌰 3 right of 🌰 1, discard 🍁 5"),
        ("0.Ma5.1,0.set", "Press ↶ first. Plant 🌰 3 right of 🌰 1, discard 🍁 5"),
    ],
)
def test_a_hint_starts_from_what_has_been_picked(draft, hint):
    picked = scene(arboretum(gardens=(row("Oa1"), ()), hand="Oa3 Ma5", draws=2), draft=draft)
    told = SCREENS.describe(picked, Plant(BY_CODE["Oa3"], Cell(1, 0), BY_CODE["Ma5"]))
    assert spelt_out(told).split() == hint.split()


@pytest.mark.parametrize(("columns", "rows", "least"), [(1, 1, 250), (5, 2, 180), (6, 2, 148)])
def test_a_small_garden_fills_its_panel(columns, rows, least):
    assert table.panel_plan(corner(columns, rows), ())[1].tile[0] >= least


def test_a_card_starts_on_its_best_spot_and_the_menu_names_spots_by_their_neighbours():
    moving = scene(arboretum(gardens=(row("Oa1 Ma2 Oa4"), ()), hand="Oa8", draws=2), draft="0.Oa8..")
    (menu,) = SCREENS.controls(moving)[0]
    assert isinstance(menu, Menu) and Draft.of(moving).cell == (3, 0)
    assert (menu.choices[0].label, menu.choices[0].note) == ("🌰 → right of Oak 4", "Oak path +3")
    assert [choice.note for choice in menu.choices].count("Oak path +3") == 3


def test_tapping_a_first_tree_twice_discards_nothing():
    state = arboretum(hand="Oa3", draws=2)
    picks = SCREENS.controls(scene(state))[:3]
    for line, buttons in enumerate(picks):
        for place, button in enumerate(buttons):
            assert SCREENS.controls(scene(state, draft=button.id.action))[line][place].id.kind == "pick"


@pytest.mark.parametrize("draft", ["0.Oa3.C", "0.Oa3.9,9.set", "0.Oa3."])
def test_a_draft_with_an_unknown_cell_only_picks_its_card(draft):
    state = arboretum(gardens=(row("Oa1"), ()), hand="Oa3", draws=2)
    assert Draft.of(scene(state, draft=draft)) == Draft(BY_CODE["Oa3"], Cell(1, 0))


@pytest.mark.parametrize("draft", ["1.Oa3..", "0.Oa8..", "spots0", "..."])
def test_a_stale_draft_is_ignored(draft):
    assert Draft.of(scene(arboretum(hand="Oa3", draws=2), draft=draft)) == Draft()


RING = planted([(x, y) for x in range(3) for y in range(3) if (x, y) != (1, 1)])


@pytest.mark.parametrize("garden", [corner(1, 1), corner(16, 1), corner(1, 16), corner(8, 9), RING])
def test_the_arrows_reach_every_free_cell(garden):
    spots = spots_for(BY_CODE["Oa8"], garden)
    reached = [spots[0].cell]
    for cell in reached:
        reached += {moved(cell, way, spots, garden) for way in Way} - set(reached)
    assert sorted(reached) == sorted(free_cells(garden))


def test_arrows_and_words_follow_the_picture_of_a_garden_that_lies_on_its_side():
    garden = corner(1, 9)
    spots, plan = spots_for(BY_CODE["Oa8"], garden), Plan.of(garden, (0, 0, 1000, 600))
    assert plan.centre(moved(Cell(1, 4), Way.RIGHT, spots, garden))[0] > plan.centre(Cell(1, 4))[0]
    assert next(spot.way for spot in spots if spot.cell == (0, 9)) is Way.RIGHT


def test_a_panel_has_room_for_full_values_in_a_garden_of_any_shape():
    for columns in range(1, 18):
        full, before = corner(columns, 18 - columns), corner(columns, 18 - columns)[:-1]
        for garden, free in ((full, ()), (before, free_cells(before))):
            _, plan = table.panel_plan(garden, free)
            assert TILES.index(plan.tile) <= LAST_WITH_FULL_VALUE


@pytest.mark.parametrize("count", [4, 5, 6, 7, 9, 13])
def test_a_full_board_stays_small(count):
    cards = iter(sorted(deck_of(Species), key=lambda card: card.value))
    gardens = tuple(tuple(Tree(Cell(n % 3, n // 3), next(cards)) for n in range(count)) for _ in range(4))
    state = for_four(arboretum(), gardens=gardens, piles=tuple((next(cards), next(cards)) for _ in range(4)))
    data = SCREENS.picture(scene(state, None, names=("Anna", "Дмитрий", "Maximiliane", "Computer"))).draw()
    assert len(data) <= 130_000 and Image.open(BytesIO(data)).height <= 1000


def test_the_ending_bars_a_forfeited_path_and_says_why(monkeypatch):
    state = arboretum(gardens=(row("Oa1 Oa3 Oa4 Oa8"), row("Oa2 Oa5")), hand="Oa7", deck=0, over=True)
    figures = []
    monkeypatch.setattr(ending, "put_figure", lambda _, __, figure, *___, struck: figures.append((figure, struck)))
    picture = SCREENS.picture(scene(state, None))
    picture.draw()
    assert figures == [(11, False), (2, True)] and "2 for Oak lost (hand 0 to 7)" in picture.alt
    text, close_up = SCREENS.close_up(scene(state, None), 1)
    assert spelt_out(text).splitlines() == ["### Ben's garden", "-# Lost to a higher hand: 🌰"]
    assert "2 for Oak lost (hand 0 to 7)" in close_up.alt


def test_the_ending_has_a_tablet_only_where_there_is_a_figure(monkeypatch):
    state = arboretum(gardens=(row("Oa1 Oa3"), ()), hand="Oa7", deck=0, over=True)
    heights, tablet = [], ending.tablet
    monkeypatch.setattr(ending, "tablet", lambda size, *inks: heights.append(size[1]) or tablet(size, *inks))
    SCREENS.picture(scene(state, None)).draw()
    assert heights[0] > 54 and heights[1] == ending.RULE


def test_the_rules_example_scores_what_its_alt_text_says():
    assert sorted(path.points for path in best_paths(examples.SCORED).values()) == [8, 9]


def test_the_palette_fits_a_file():
    assert len(PALETTE.colours) <= MOST_COLOURS
