"""Doppelkopf's panel, board and picture in every phase, and what they must not give away."""

from dataclasses import replace
from itertools import chain, pairwise
from random import Random

import pytest

from bot import phone
from bot.games import PACKAGES
from bot.games.doppelkopf.tableau import tableau
from bot.screen import Style
from bot.tables.screens import log
from bot.tables.screens.scene import names_at, scene_of
from bot.wording import languages, say_in
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.cards import Card
from engine.doppelkopf.play.state import Phase
from render import deck
from render.doppelkopf.table import hand
from render.doppelkopf.table.parts import Held
from render.theme import WIDTH
from stammtisch.conformance import Setup, one_screen
from stammtisch.conformance.screens import BOARD_LINES, check_panel
from stammtisch.conformance.trial import Trial, screen_for
from tests.doppelkopf_phases import ALL_GESUND, POOR, USUAL, begun, buttons, panel, phases, table_at, then, until

PACKAGE = PACKAGES["doppelkopf"]
SCREENS = PACKAGE.screens
ODD_NAMES = ("Maximiliane von Hohenzollern-Sig", "Дмитрий Иванович", "さくら🦊", "🎉 <b>&*_", "W" * 32)


def at(phase, language="en-US"):
    return table_at(phases()[phase], language)


def label(button):
    return phone.as_read(button.label)


def labels(screen):
    """Without the table's own row."""
    return [[label(button) for button in row] for row in screen.rows[:-1] if row]


def moves(screen):
    return [button.id.action for button in buttons(screen) if button.id.kind == "move" and button.enabled]


def text(screen):
    return phone.as_read(screen.text)


def alt(screen):
    return screen.attachment.alt


def draft_of(screen, start):
    return next(button.id.action for button in buttons(screen) if label(button).startswith(start))


def scene(table, seat):
    return scene_of(table, say_in(table.row.locale), None if seat is None else table.row.seats[seat])


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_in_every_phase_the_screens_fit_a_phone_and_offer_what_is_legal(language):
    for name, history in phases().items():
        table = table_at(history, language)
        trial = Trial(PACKAGE, PACKAGE.inspector, Setup(len(table.row.seats), DOPPELKOPF.options))
        if name != "returning":  # its hundreds of picks have a test of their own
            check_panel(trial, table, 0, has_usual_names=True)
        odd = table_at(history, language, ODD_NAMES)
        one_screen.check_brevity(screen_for(odd, None), name, BOARD_LINES)
        assert len(SCREENS.picture(scene(odd, 0)).alt) <= 1024


def test_no_screen_changes_with_what_its_viewer_cannot_know():
    rng = Random(0)
    for name, history in phases().items():
        table = table_at(history)
        for seat in (None, 0, 2):
            other = replace(table, state=PACKAGE.inspector.scramble(table.state, seat, rng))
            shown = [scene(each, seat) for each in (table, other)]
            told = [(tableau(each), SCREENS.picture(each).alt, SCREENS.board_controls(each)) for each in shown]
            assert told[0] == told[1], name
            if seat is not None and name != "one deal":
                panels = [(SCREENS.advice(each), SCREENS.notes(each), SCREENS.controls(each)) for each in shown]
                assert panels[0] == panels[1], name


def test_the_board_is_the_same_whichever_reservation_was_chosen_or_has_lost():
    def board(moves):
        return screen_for(table_at(then(begun(*USUAL), moves)), None)

    assert board("2:r.gesund") == board("2:r.jacks")
    assert board("r.queens r.gesund r.jacks r.gesund") == board("r.queens r.gesund r.hearts r.gesund")


def test_an_armuts_cards_show_only_to_the_two_who_swap_them():
    offered = at("offered")
    assert "On offer: J♦ K♦ 9♥" in alt(panel(offered))
    assert all("On offer: three cards, face down" in alt(screen_for(offered, seat)) for seat in (None, 1, 2))
    returning = at("returning")
    assert "You have received: J♦ K♦ 9♥" in alt(panel(returning))
    assert "Taken: three cards, face down" in alt(screen_for(returning, 2))
    assert "You have received: 10♦ A♣ K♥" in alt(panel(at("swapped")))


def test_a_side_shows_to_its_player_and_to_others_only_once_it_is_known():
    table = at("trick taken")
    assert [place.tag for place in tableau(scene(table, 0)).places] == ["Re", "", "Kontra", ""]
    assert [place.tag for place in tableau(scene(table, None)).places] == ["", "", "Kontra", ""]


def test_whoever_sits_out_sees_no_hand_and_has_no_move():
    table = at("sitting out")
    assert "sits out: that is you" in text(panel(table))
    assert alt(panel(table)) == alt(screen_for(table, None))
    assert not moves(panel(table))


def test_cards_come_in_the_order_of_the_hand_and_only_the_playable_are_lit():
    table = at("to follow")
    held = tableau(scene(table, 0)).hand
    assert [*chain(*labels(panel(table))[1:])] == [each.card.face + each.card.symbol for each in held]
    assert [each.is_trump for each in held] == [True] * 8 + [False] * 4
    assert [each.card for each in held if each.is_raised] == [each.card for each in held if not each.is_dull]
    assert moves(panel(table)) == [f"p.{each.card}" for each in held if each.is_raised] == ["p.SK", "p.S9"]
    assert "You may play: K♠ 9♠" in alt(panel(table))


@pytest.mark.parametrize(("language", "words"), [("en-US", "You have no trump:"), ("de", "Kein Trumpf:")])
def test_a_hand_that_never_held_a_trump_is_not_said_to_have_run_out(language, words):
    history = then(begun("", "CJ CJ SJ SJ HJ HJ DJ DJ", first=1), "r.jacks r.gesund r.gesund r.gesund CJ")
    assert words in text(panel(table_at(history, language), seat=2))


def test_no_card_button_moves_while_the_others_play_and_call():
    history = then(begun(*USUAL, first=1), ALL_GESUND)
    rows = [labels(panel(table_at(then(history, played))))[1:] for played in ("", "SA 1:c.1", "SA 1:c.1 S9 ST")]
    assert rows[0] == rows[1] == rows[2]


@pytest.mark.parametrize("size", range(1, 13))
def test_each_card_of_a_hand_shows_its_rank_and_suit(size):
    for trumps in range(size + 1):
        lefts = hand.lefts([Held(Card.CA, place < trumps) for place in range(size)])
        assert all(round(right - left) >= deck.FANNED for left, right in pairwise(lefts))
        assert 0 < lefts[0] <= lefts[-1] < WIDTH - deck.SMALLEST


def test_a_solo_is_tried_on_the_hand_before_it_is_declared():
    table = at("reserving")
    assert moves(panel(table)) == ["r.gesund"]
    tried = panel(table, "Jacks")
    assert "Your trumps: J♣ J♥." in alt(tried)
    assert moves(tried) == ["r.jacks"]
    assert labels(tried)[1:] == labels(panel(table))[1:]
    assert panel(table, "Jacks", "Cancel") == panel(table)


def test_a_call_asks_once_and_says_how_long_it_stays_open():
    table = at("to lead")
    assert not [move for move in moves(panel(table)) if move.startswith("c.")]
    asked = panel(table, "Re")
    assert labels(asked)[0] == ["Cancel", "Higher", "Re!"]
    assert "at least 11 cards" in text(asked)
    assert "needs 151 eyes to win. It includes Re." in text(panel(table, "Re", "Higher"))
    assert "Last chance for Re" in text(panel(table_at(then(phases()["to lead"], "CA C9 C9 CK"))))
    assert "Last chance" not in text(panel(at("trick taken"))), "a reply to Kontra has a card longer"


def test_a_calls_question_outlasts_the_others_cards_but_not_ones_own():
    history = then(begun(*USUAL, first=1), ALL_GESUND)
    draft = draft_of(panel(table_at(history)), "Re")
    assert "c.1" in moves(screen_for(table_at(then(history, "SA S9 ST")), 0, draft))
    assert "c.1" not in moves(screen_for(table_at(then(history, "SA S9 ST S9")), 0, draft))


def test_an_armut_offers_all_its_trumps_and_its_taker_gives_back_any_three():
    assert moves(panel(at("offering"))) == []
    assert moves(panel(at("offering"), "9♥")) == ["h.DJ.DK.H9"]
    picked = panel(at("returning"), "9♥", "10♥", "A♣")
    assert moves(picked) == ["h.CA.H9.HT"]
    assert [label(button) for button in buttons(picked) if button.style is Style.MAIN] == ["9♥", "10♥", "A♣"]
    assert moves(panel(at("returning"), "9♥", "10♥", "A♣", "10♥")) == []


@pytest.mark.parametrize("language", languages())
def test_the_widest_cards_of_an_armut_leave_room_for_giving_back(language):
    poor = "CA CT CT C9 C9 SA ST ST S9 S9 H9 H9"
    history = then(begun("", poor, armut=True), "r.gesund r.armut r.gesund r.gesund h.CT.CT.ST decline decline take")
    table = table_at(history, language)
    assert all(map(phone.fits, SCREENS.controls(scene(table, 0))))


def test_the_taker_of_an_armut_is_told_how_many_cards_are_still_to_pick():
    table = at("returning", "de")
    assert "Wähle drei Karten zum Zurückgeben" in text(panel(table))
    assert "Wähle noch 2 Karten" in text(panel(table, "9♥"))
    assert "Wähle noch 1 Karte*" in panel(table, "9♥", "10♥").text


def test_pflichtsolo_says_that_it_fills_a_single_turn_of_the_deal():
    table = phases()["vorführung"][-1].state.table
    assert len(table.owing) == table.rules.deals
    assert "with 1 turn, every deal is a solo" in SCREENS.options["pflichtsolo"].meaning


def test_new_cards_come_with_their_reason():
    assert "nobody took the Armut" in text(panel(at("nobody takes")))
    assert "Anna asked for a redeal" in text(panel(at("redeal")))
    assert "New cards" not in text(panel(table_at(begun(*POOR, redeal=True))))


def test_a_trick_stays_until_the_next_is_led_and_can_be_seen_until_that_is_complete():
    taken = phases()["trick taken"]
    first = "Last trick: Anna A♣ (highest), Benedikt 9♣, Cem 9♣, Dana-Maria K♣."
    assert tableau(scene(table_at(taken), None)).middle.is_taken
    led = then(taken, "HT")
    assert first in alt(panel(table_at(led), "Last trick"))
    assert first not in alt(panel(table_at(until(led, lambda table: len(table.deal.tricks) == 2))))


def test_the_log_tells_no_card_until_the_last_two_tricks():
    history, say = phases()["scored"], say_in("en-US")
    table = table_at(history)
    names = names_at(table, say)
    told = [SCREENS.tell(event, say, names) or "" for step in history for event in step.events]
    with_cards = [phone.as_read(line) for line in told if set(phone.as_read(line)) & set("♣♠♥♦")]
    assert [line.partition(":")[0] for line in with_cards] == ["Trick 11", "Trick 12"]
    for line, trick in zip(with_cards, table.state.table.deal.tricks[-2:], strict=True):
        assert " ".join(card.face + card.symbol for _, card in trick.laid) in line
        assert line in text(panel(table))
        assert line in text(log.log_screen(table, table.recent, {}, say))


def test_between_deals_the_value_comes_first_and_the_last_two_tricks_are_a_tap_away():
    table = at("scored")
    assert "Value for" in alt(panel(table))
    assert moves(panel(table)) == moves(screen_for(table, None)) == ["ready"]
    tricks = alt(panel(table, "Last tricks"))
    assert "Trick 11: " in tricks
    assert "Last trick: " in tricks


def test_the_result_tells_the_last_two_tricks_of_the_last_deal():
    session = table_at(until(phases()["scored"], lambda table: table.deal.phase is Phase.OVER))
    for table in (session, at("one deal")):
        assert [line.partition(":")[0] for line in text(panel(table)).splitlines()[1:]] == ["Trick 11", "Trick 12"]


@pytest.mark.slow
@pytest.mark.parametrize(("language", "sheet"), [("en-US", "Sheet"), ("de", "Block")])
def test_a_long_sheet_turns_its_pages(language, sheet):
    history = until(begun(turns=6), lambda table: len(table.summaries) == 20 and len(table.deal.tricks) == 1)
    table, pages = table_at(history, language), []
    screen = panel(table, sheet)
    while screen not in pages:
        assert all(map(phone.fits, screen.rows))
        pages.append(screen)
        screen = screen_for(table, 0, screen.rows[0][2].id.action)
    assert len({alt(page) for page in pages}) == len(pages) > 1
    assert screen == pages[0]


def test_every_legal_move_can_be_a_hint_in_words():
    for name in ("every reservation", "offering", "asked", "to lead", "scored"):
        shown = scene(at(name, "de"), 0)
        hints = [SCREENS.describe(shown, action) for action in shown.view.legal]
        assert len(set(hints)) == len(hints) > 0
    shown = scene(at("to follow", "de"), 0)
    assert phone.as_read(SCREENS.describe(shown, DOPPELKOPF.parse("p.SK"))) == "Spiele K♠"
