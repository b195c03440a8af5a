"""What a Doppelkopf table writes down: a deal's value, the sheet and the result."""

from dataclasses import replace
from io import BytesIO
from itertools import product
from math import prod
from random import Random

import pytest
from PIL import Image

from bot.delivery.messages import MOST_ALT
from bot.games import say_for
from bot.games.contract import Name, Scene
from bot.games.doppelkopf import paper
from bot.games.doppelkopf.reckoning import reckoning_of
from bot.scoresheet.value import counted_for, terms
from bot.wording import say_in
from engine.doppelkopf import entries
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.play.actions import MakeCall, Reserve
from engine.doppelkopf.play.cards import Reservation
from engine.doppelkopf.play.state import Phase, Summary
from engine.doppelkopf.value import Band, Call, Party, Played, value_of
from engine.game import Standing, Verdict
from render.doppelkopf.deal import MOST_TERMS
from tests.doppelkopf import dealt

NAMES = ["Anna", "Ben", "Cem", "Dana", "Emil"]
FULLEST = Played(Band.FROM_60, Party(Call.SCHWARZ, 1, 1), Party(Call.NO_90, 1, 3, 1, 1))
ENGLISH = say_in("en")
LONG_SOLO = Played(Band.ALL_TRICKS, Party(Call.SCHWARZ), Party(Call.SCHWARZ), solo=True)


def scene(state, locale="en-US", names=NAMES):
    say = say_for("doppelkopf", say_in(locale))
    named = [Name(name, name, name) for name in names[: state.table.seats]]
    return Scene(say, None, DOPPELKOPF.view(state, None), named, {}, None, None, computers=[2])


def session(deals, seats=4, **options):
    """With random cards, and no call or reservation that is not forced."""
    state, rng = dealt(seats=seats, **options), Random(0)
    while len(state.table.summaries) < deals:
        seat = state.table.deal.awaited[0]
        legal = [action for action in DOPPELKOPF.legal(state, seat) if not isinstance(action, MakeCall)]
        gesund = Reserve(Reservation.GESUND)
        state, _ = DOPPELKOPF.apply(state, seat, gesund if gesund in legal else rng.choice(legal))
    return state


def written(played, eyes=(40, 30, 100, 70), game=Reservation.GESUND, seats=4, hearts=False, **options):
    """The second deal, in Bock, with the first seat or the first two as Re."""
    state = dealt(seats=seats, bock=True, **options)
    pad, re = state.table.pad, (0,) if played.solo else (0, 1)
    for entry in (entries.Entry((0, 2), 1, bock=True), entries.Entry(re, played=played, bock=hearts)):
        pad = entries.write(pad, replace(entry, dealer=seats - 1))
    summary = Summary(game, None, False, (*eyes, 0)[:seats], (), ())
    return replace(state, table=replace(state.table, pad=pad, summaries=(summary,) * 2))


def worked_out(lines):
    figures = [term.figure.replace("−", "-") for term in lines]
    points = sum(int(figure) for figure in figures if figure[0] != "×")
    return points * prod(int(figure[1:]) for figure in figures if figure[0] == "×")


def test_a_deal_is_told_whole():
    played = Played(Band.FROM_60, Party(Call.ANNOUNCED, foxes=1))
    assert paper.deal_picture(scene(written(played, seats=5, doubling=True))).alt == (
        "Deal 2 of 5 · Normal game. Kontra wins. Re, 70 eyes (121 to win): Anna −8 (Total −7), Ben −8 (Total −9). "
        "Kontra, 170 eyes (120 to win): Cem +8 (Total +9), Dana +8 (Total +7). Emil: sat out (Total 0). "
        "won +1, the others stayed under 90 +1, gegen die Alten +1, Fuchs (Re) −1, Re called ×2, Bock ×2. "
        "Value for Kontra: +8. Starts Bock (Re lost)."
    )


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (Reservation.GESUND, "Silent Hochzeit"),
        (Reservation.HOCHZEIT, "Hochzeit with no partner"),
        (Reservation.JACKS, "Jack solo"),
    ],
)
def test_whoever_played_alone_is_told_why_it_counts_three_times(game, words):
    deal = reckoning_of(scene(written(Played(Band.FROM_90, solo=True), game=game)))
    re, kontra = deal.parties
    assert deal.game == f"Deal 2 of 4 · {words}" and "three times" in re.note and not kontra.note
    assert (deal.sum, re.players[0].points) == (2, -6)


def test_nobody_wins_if_both_fall_short():
    deal = reckoning_of(scene(written(Played(Band.EVEN, Party(Call.NO_90), Party(Call.NO_60)))))
    assert deal.headline == "Nobody wins" and not any(party.won for party in deal.parties)
    assert (deal.sum_label, deal.sum) == ("Value for Re", 2)


@pytest.mark.parametrize(
    ("re", "kontra", "goals"),
    [
        (Call.NONE, Call.ANNOUNCED, ["120 to win", "121 to win"]),
        (Call.NO_60, Call.ANNOUNCED, ["181 to win", "60 to win"]),
        (Call.NO_90, Call.NO_30, ["151 to win", "211 to win"]),
        (Call.NONE, Call.SCHWARZ, ["a trick to win", "all tricks"]),
    ],
)
def test_each_side_is_told_what_the_calls_asked_of_it(re, kontra, goals):
    deal = reckoning_of(scene(written(Played(Band.FROM_60, Party(re), Party(kontra)))))
    assert [party.goal.words for party in deal.parties] == goals


def test_bock_is_given_its_cause():
    assert reckoning_of(scene(written(Played(Band.EVEN)))).stamp.cause == "120 eyes each"
    assert reckoning_of(scene(written(Played(Band.FROM_121, kontra=Party(foxes=1))))).stamp.cause == "no points"
    assert reckoning_of(scene(written(Played(Band.FROM_121), hearts=True))).stamp.cause == "trick of hearts"
    assert reckoning_of(scene(written(Played(Band.FROM_121)))).stamp is None


def test_every_deal_of_a_session_shows_the_points_that_the_pad_has():
    state = session(10, seats=5, turns=2, bock=True, doubling=True, karlchen_caught=True)
    for index, line in enumerate(ledger_of(state.table.pad).lines):
        deal = reckoning_of(scene(state), index)
        scorers = [scorer for party in deal.parties for scorer in party.players]
        assert {NAMES.index(scorer.sitter.name): scorer.points for scorer in scorers} == line.scores
        assert worked_out(deal.terms) == deal.sum and abs(deal.sum) == abs(line.row.value) * line.factor
        assert sum(party.eyes for party in deal.parties) == 240 and deal.game.startswith(f"Deal {index + 1} of 10")


def test_a_solo_uses_up_a_number_on_the_sheet_as_it_does_at_the_table():
    state = written(Played(Band.FROM_121, solo=True))
    pad = entries.write(state.table.pad, entries.Entry((0, 1), 3))
    alt = paper.sheet_picture(scene(replace(state, table=replace(state.table, pad=pad)))).alt
    assert "Deal 3: Anna and Ben, 3 x 2 = 6. Deal 2: Solo won by Anna, 1 x 2 = 2. Deal 1: " in alt


def test_the_last_deal_promises_no_bock():
    state = written(Played(Band.EVEN))
    last = replace(state, table=replace(state.table, rules=replace(state.table.rules, deals=2)))
    assert reckoning_of(scene(state)).stamp and not reckoning_of(scene(last)).stamp


def test_the_lines_of_every_sum_fit_and_come_to_its_value():
    for band, re, kontra, doubling, solo in product(Band, Call, Call, (False, True), (False, True)):
        worth = value_of(Played(band, Party(re, 1, 1, 1, 1), Party(kontra, 1, 1), solo), doubling)
        merged = terms(worth, ENGLISH, merged=True)
        assert len([*merged, "Bock"]) <= MOST_TERMS + 4 * (not solo)
        assert worked_out(merged) == counted_for(worth)[1]


@pytest.mark.parametrize("played", [FULLEST, LONG_SOLO], ids=["pairs", "solo"])
def test_the_fullest_deal_fits_its_picture_and_its_alt_text(played):
    names = [f"{'W' * 31}{letter}" for letter in "ABCDE"]
    picture = paper.deal_picture(scene(written(played, seats=5, doubling=True), "de", names))
    data = picture.draw()
    width, height = Image.open(BytesIO(data)).size
    assert len(picture.alt) <= MOST_ALT and len(data) <= 130_000 and height <= width == 1000


def test_a_silent_solo_pays_no_pflichtsolo():
    state = written(Played(Band.FROM_121, solo=True), pflichtsolo=True)
    for picture in (paper.sheet_picture(scene(state)), paper.graph_picture(scene(state))):
        assert "Pflichtsolo still owed by Anna, Ben, Cem and Dana." in picture.alt
    paid = replace(state, table=replace(state.table, owing=()))
    assert paper.sheet_picture(scene(paid)).draw() != paper.sheet_picture(scene(state)).draw()


def test_a_full_sheet_has_room_for_those_who_owe():
    state = session(12, turns=6, pflichtsolo=True)
    names = ["Maximiliane-Sophie von Berg", *NAMES]
    assert Image.open(BytesIO(paper.sheet_picture(scene(state, names=names)).draw())).height <= 1000
    assert paper.sheet_pages(scene(state)) == 2 and "Deal 1:" in paper.sheet_picture(scene(state), 1).alt


def test_the_sheet_is_drawn_once_a_deal():
    state = session(1)
    assert paper.sheet_picture(scene(state)).draw() is paper.sheet_picture(scene(state.with_deal(awaited=()))).draw()


def test_one_deal_ends_with_its_value_and_a_session_with_its_standings():
    single, longer = scene(session(1, one_deal=True)), scene(session(4))
    assert paper.closing_picture(single).alt == paper.deal_picture(single).alt
    assert paper.closing_picture(longer).alt.startswith("1. ")
    assert longer.view.deal.phase is Phase.OVER and paper.deal_picture(longer).alt.startswith("Deal 4 of 4")


@pytest.mark.parametrize(
    ("deals", "names", "words"),
    [
        (4, NAMES, ("Anna and Cem are ahead", "Points after 2 of 4 deals")),
        (2, NAMES, ("Anna and Cem win!", "Points after 2 deals")),
        (2, [name * 6 for name in NAMES], ("2 players win!", "Points after 2 deals")),
    ],
)
def test_the_closing_picture_crowns_only_a_session_that_was_played_out(monkeypatch, deals, names, words):
    monkeypatch.setattr("bot.scoresheet.pictures.draw_result", lambda ledger, labels, *texts: texts[:2])
    state = written(Played(Band.FROM_121, kontra=Party(foxes=1)))
    state = replace(state, table=replace(state.table, rules=replace(state.table.rules, deals=deals)))
    assert paper.closing_picture(scene(state, names=names)).draw() == words


@pytest.mark.parametrize(
    ("kontra", "headline", "annas"),
    [
        (Party(), "Anna and Ben win!", "+1 point"),
        (Party(foxes=1), "The deal is worth 0, so it is a draw", "0 points"),
        (Party(foxes=2, karlchen=1), "Cem and Dana win on points", "−2 points"),
    ],
)
def test_special_points_can_outweigh_a_single_deal(kontra, headline, annas):
    state = dealt(one_deal=True)
    pad = entries.write(state.table.pad, entries.Entry((0, 1), played=Played(Band.FROM_121, kontra=kontra)))
    top, details = paper.result(scene(replace(state, table=replace(state.table, pad=pad))))
    assert (top, details[0]) == (headline, annas)


def test_statistics_add_up_and_leave_out_what_was_never_played():
    counts = [{"re": 3, "re_won": 2, "call": 1, "foxes_lost": 1}, {"re": 1, "solo": 1, "solo_won": 1}]
    assert paper.feats([Standing(1, Verdict.WON, 0, each) for each in counts], ENGLISH) == (
        "won as Re 2 of 4 · solos won 1 of 1 · won after calling 0 of 1 · Füchse caught 0, lost 1"
    )
