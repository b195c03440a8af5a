"""The pad's and the tournament's screens and pictures on a phone."""

import re
import warnings
from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image

from bot import phone
from bot.games.contract import Name
from bot.games.seats import SEAT_SIGNS
from bot.pads import rounds
from bot.pads.draft import Draft
from bot.pads.editing import Unconfirmed
from bot.pads.screens import entry, files, free_row, more, players, questions, settings, value
from bot.pads.screens.cheat_sheet import cheat_sheet_screen
from bot.pads.screens.faults import FAULTS
from bot.pads.screens.names import names_on
from bot.pads.screens.result import kitty_lines, result_screen
from bot.pads.screens.sheet import sheet_screen
from bot.pads.stored import StoredPad
from bot.scoresheet.pictures import picture_labels
from bot.screen import Button, ControlId
from bot.tournaments.screens.pictures import pages_of, stages_of
from bot.wording import say_in
from engine import pairings
from engine.doppelkopf import entries
from engine.doppelkopf.effects import Effects
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import Pad, Settings, Trigger
from engine.doppelkopf.value import Band, Call, Party, Played
from engine.pairings import Plan, System
from render.doppelkopf.graph import course, sitters
from render.doppelkopf.sheet import _heads
from render.listing import MOST_IN_A_CLOSING, draw_closing, draw_listing
from render.listing import Entry as Listed
from render.paper import Page, spread
from render.seats import MARKS
from render.theme import PAPER, WIDTH
from storage.models import PadChange, PadRow, Person
from storage.sheets import reading
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.scores import Values

NOW = datetime(2026, 9, 28, tzinfo=UTC)
USUAL = ["Anna", "Дмитрий", "さくら🐱", "Maximiliane-Sophie von Berg", "Ben 😀", "ანა", "Jürgen", "Cem", "Dana", "Zoe"]
LONG = [f"{'W' * 31}{letter}" for letter in "ABCDEFGHIJ"]
ENGLISH = say_in("en-US")
MOST_BYTES = 130_000


@pytest.fixture(params=["en-US", "de"])
def say(request):
    return say_in(request.param)


def evening(names, count, points=3, **row):
    """With Bock, solos, a penalty, money, and all that the sheet can have to say."""
    rng, seated, persons = Random(0), min(7, len(names)), tuple(range(1, len(names) + 1))
    pad = Pad(persons[:seated], tuple(range(seated)), 0, settings=Settings(pflichtsolo=True, cents_per_point=5))
    for number in range(count):
        if number == count // 2:
            pad = entries.seat(pad, persons, range(len(names))[-seated:], len(names) - 1)
            pad = entries.write_free(pad, {len(names) - 1: 3, len(names) - 2: -3}, "")
        solo = number == 3
        winners = tuple(rng.sample(pad.playing(pad.next_dealer), 1 if solo else 2))
        pad = entries.write(pad, Entry(winners, points, solo, bock=number >= count - 2))
    people = {
        id: Person(id=id, guild_id=1, name=name, username="user") for id, name in zip(persons, names, strict=True)
    }
    change = PadChange(pad_id=1, number=9, kind="undid", subject="settings ", person=people[1], at=NOW)
    row = PadRow(id=1, guild_id=1, channel_id=1, place_id=2, locale="", creator_id=1, opened_at=NOW, **row)
    return StoredPad(row, pad, people, (change,), change, change)


def wrapping(*screens):
    return [[control.label for control in row] for screen in screens for row in screen.rows if not phone.fits(row)]


def size(data):
    assert len(data) <= MOST_BYTES
    return Image.open(BytesIO(data)).size


@pytest.mark.parametrize(
    ("names", "count", "points", "graph"),
    [(USUAL[:4], 0, 1, True), (USUAL[:5], 20, 3, True), (LONG[:7], 13, 3, False), (USUAL, 150, 200, False)],
    ids=["empty", "five", "long names", "ten"],
)
def test_the_sheet_and_the_result_fit_one_screen(say, names, count, points, graph):
    stored = evening(names, count, points, graph=graph)
    with warnings.catch_warnings(action="error"):
        sheet, result = sheet_screen(stored, say), result_screen(stored, say)
    assert len(phone.as_read(sheet.text)) <= phone.MOST_TEXT and not wrapping(sheet, result)
    assert size(sheet.attachment.data)[1] <= WIDTH and size(result.attachment.data) == (WIDTH, WIDTH)


def test_the_buttons_at_the_foot_of_the_sheet_stay_where_they_are():
    feet = [sheet_screen(evening(USUAL[:4], count), ENGLISH).rows[-2:] for count in (0, 13)]
    empty, paged = ([[button.label for button in row] for row in foot] for foot in feet)
    assert empty == paged == [["☐ Per round", "☐ Graph", "Rules"], ["Enter round", "Undo", "More"]]


@pytest.mark.parametrize("names", [USUAL[:4], LONG[:7]], ids=["usual", "long"])
def test_the_entry_panel_fits_one_screen(say, names):
    stored = evening(names, 8, 200)
    pad, last = stored.pad, stored.pad.rounds[-1]
    two = pad.playing(pad.next_dealer)[:2]
    worked_out = Played(Band.ALL_TRICKS, Party(Call.SCHWARZ, 2, 2, 1), Party(Call.SCHWARZ))
    entered = [Entry(), Entry(two[:1]), Entry(two, 200, bock=True), Entry(two, played=worked_out)]
    drafts = [Draft(seen, each) for each in entered for seen in (pad.next_id, last.id)]
    drafts.append(Draft(last.edition, Entry.of(last), last.id))
    notices = ["", *(f"⚠️ {say(fault, name=names[0], number=200)}" for fault in FAULTS.values())]
    screens = [entry.entry_screen(stored, draft, say, notice) for draft in drafts for notice in notices]
    settings = Settings(asks_side=True, karlchen_caught=True, triggers=(Trigger.HEARTS,))
    for each, draft in product((stored, replace(stored, pad=replace(pad, settings=settings))), drafts):
        screens += [page(each, draft, say) for page in (entry.entry_screen, entry.line_up_screen, entry.extras_screen)]
        screens.append(entry.details_screen(each, draft, 1, say))
    assert max(len(list(filter(None, screen.rows))) for screen in screens) == 5
    screens += [entry.question_screen(stored, rounds.Overtaken(last.id, draft, last.id), say) for draft in drafts[4:]]
    assert [screen.text for screen in screens if len(phone.as_read(screen.text)) > phone.MOST_TEXT] == []
    assert not wrapping(*screens)
    assert len({button.label for row in screens[0].rows[:2] for button in row}) == 4


def test_no_row_behind_more_wraps_or_is_all_dead(say):
    stored = evening(LONG, 8)
    finished = evening(LONG, 8, finished_at=NOW)
    dear = replace(stored, pad=replace(stored.pad, settings=Settings(cents_per_point=999_999, currency="CHF")))
    penalty = next(row for row in stored.pad.rows if row not in stored.pad.rounds)
    file = reading.read(b"A,B,C,D\n1,1,-1,-1\n")
    asked, to = (
        Unconfirmed(stored, Effects.of(stored.ledger, ledger_of(entries.delete(stored.pad, 4)), 4), True),
        ControlId("pad.undo"),
    )
    screens = [
        more.more_screen(stored, say),
        more.more_screen(finished, say, from_list=True),
        sheet_screen(finished, say),
        more.more_screen(stored, say, from_list=True),
        questions.reset_screen(asked, say, from_more=True),
        questions.delete_screen(asked, 4, say),
        questions.retrace_screen(asked, to, say),
        questions.twin_screen(1, stored, say),
        players.namesakes_screen(replace(stored, namesakes=[(stored.people[1], stored.people[2])]), say),
        more.history_screen(1, stored.recent, {}, 1, say),
        more.history_screen(1, [], {}, 0, say),
        more.list_screen([more.Listed(stored.row, stored.pad, LONG)] * 9, 1, say),
        settings.settings_screen(dear, say),
        free_row.free_row_screen(stored, penalty, say),
        files.export_screen(stored, NOW, say, from_more=True),
        files.fault_screen(to, BadSheet(Cause.AMBIGUOUS, options=tuple(Values)), False, say),
        files.columns_screen(to, file.columns, False, say),
        files.preview_screen(to, file, stored, stored, 1, False, say),
        files.workbook_screen(
            1,
            [
                reading.Found(number, "W" * 31, replace(file, pad=replace(file.pad, day="2026-01-01")))
                for number in range(300)
            ],
            [],
            1,
            say,
        ),
        value.value_screen(Played(Band.ALL_TRICKS, Party(), Party()), False, say),
        cheat_sheet_screen(1, say),
    ]
    assert not wrapping(*screens)
    assert not [
        each
        for screen in screens
        for row in screen.rows
        for each in row
        if isinstance(each, Button) and not each.enabled
    ]


def test_a_player_has_one_mark_everywhere_and_keeps_it_in_another_seat():
    before = evening(USUAL[:5], 2)
    stored = replace(before, pad=entries.seat(before.pad, before.pad.persons, (4, 2, 0, 1, 3), 4))
    names = names_on(stored, ENGLISH)
    labels = picture_labels(names, ENGLISH)
    lines = dict(zip(stored.ledger.columns, course(stored.ledger, labels)[0], strict=True))
    for player, sitter in sitters(stored.ledger, labels).items():
        assert sitter.mark == lines[player].mark == MARKS[player]
        assert names[player].text.startswith(str(SEAT_SIGNS[player]))


def test_an_evening_without_points_has_no_winner():
    assert result_screen(evening(USUAL[:4], 0), ENGLISH).text == "### All square"


def test_two_heads_that_would_be_cut_alike_show_where_they_differ():
    first, second, _ = _heads(["Maximiliane", "Maximilianus", "Ben"], 70)
    assert (first[1], second[1]) == ("…ne", "…us")


@pytest.mark.parametrize("count", [1, 12, 16, 17, 27, 40])
def test_a_list_of_any_length_is_no_taller_than_square(count):
    listed = [Listed(LONG[place % 10], ["−1234", "24", "+0.25"], place + 1) for place in range(count)]
    heads = ["Punkte", "Abende", "pro Runde"]
    for picture in (
        draw_listing("Doppelkopf", "2026", heads, listed),
        draw_closing("Anna wins!", "", heads, listed[:MOST_IN_A_CLOSING], True),
    ):
        assert size(picture)[1] <= WIDTH


def test_a_number_is_made_narrower_and_never_cut():
    page = Page(80)
    page.box((0, 0, WIDTH, 80), PAPER)
    assert page.figure((500, 40), "−12345678", 42, width=90) == 90 < page.figure((500, 40), "−12345678", 42)


def test_things_in_a_column_give_way_to_each_other_and_to_its_ends():
    assert spread([0, 50, 50, 200, 200], [20] * 5, 0, 200) == [10, 50, 70, 170, 190]


def played(entrants, size, tables, system=System.KNOCKOUT, withdrawn=()):
    """After that many tables, or at its end."""
    plan, rng = pairings.next_round(Plan(system, size, tuple(range(entrants)))), Random(0)
    for _ in range(tables):
        if not plan.is_over:
            heat = next(heat for heat in plan.rounds[-1] if heat.places is None)
            plan = pairings.decided(plan, heat, [rng.randrange(1, 9) for _ in heat.players])
            plan = pairings.next_round(plan) if plan.round_is_over and not plan.is_over else plan
    return replace(plan, withdrawn=withdrawn)


ENTRANTS = {player: Name(f"P{player}", f"P{player}", f"P{player}") for player in range(128)}


@pytest.mark.parametrize(
    "plan",
    [
        played(3, 2, 0),
        played(8, 2, 99),
        played(9, 2, 5),
        played(16, 2, 9, withdrawn=(0, 1, 2, 3)),
        played(4, 2, 0, withdrawn=(0, 1, 2)),
        played(14, 4, 4),
        played(32, 2, 20),
        played(64, 2, 3),
        played(128, 2, 999),
        played(128, 6, 30),
        played(36, 6, 999),
        played(128, 4, 999, System.SWISS),
        played(20, 2, 999, System.LEAGUE),
        played(9, 3, 99, System.SWISS),
        played(32, 2, 20, System.SWISS),
    ],
    ids=lambda plan: f"{plan.system} of {len(plan.entrants)}",
)
def test_a_tournaments_pictures_are_no_taller_than_square_and_leave_nobody_out(plan):
    pictures = pages_of(plan, "Durak", ENTRANTS, ENGLISH).pictures
    assert max(size(picture.draw())[1] for picture in pictures) <= WIDTH
    named = set(re.findall(r"P(\d+)", " ".join(picture.alt for picture in pictures)))
    assert named == set(map(str, plan.entrants))


def test_a_bracket_shows_the_rounds_to_come_up_to_the_final():
    stages = stages_of(played(9, 2, 0), ENGLISH)
    assert [(stage.title, stage.rows, stage.is_to_come) for stage in stages] == [
        ("Round 1", 9, False),
        ("Round 2", 5, True),
        ("Semi-finals", 3, True),
        ("Final", 2, True),
    ]


@pytest.mark.parametrize(
    ("owed", "told"),
    [
        ({1: 200, 2: 200, 3: 200}, "**2.00 €** each"),
        ({1: 200, 2: 200}, "Anna and Ben **2.00 €** each"),
        ({1: 0, 2: 350, 3: 200}, "Ben **3.50 €** · Cem **2.00 €**"),
    ],
)
def test_those_who_owe_the_kitty_the_same_stand_together(owed, told):
    (line,) = kitty_lines(owed, {1: "Anna", 2: "Ben", 3: "Cem"}, "€", say_in("en"))
    assert " ".join(line.split()) == f"**Owed to the kitty:** {told}"
