"""Durak's panel and pictures in positions that random play seldom reaches."""

from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from bot import phone
from bot.games import PACKAGES, say_for
from bot.games.durak.lesson import LESSON
from bot.games.lesson import lesson_rng
from bot.screen import Style
from bot.tables.screens.scene import scene_of
from bot.wording import say_in
from engine.durak import DURAK, players
from engine.durak.actions import Attack, Pass
from engine.durak.cards import ALL_CARDS, Suit
from engine.durak.events import BoutEnded
from engine.durak.state import Pair
from render import deck, seats
from render.canvas import Canvas
from render.durak import art, fan, middle
from render.durak.table import LAYOUTS
from render.theme import PAPER, WIDTH
from stammtisch.conformance import Setup
from stammtisch.conformance.one_screen import MOST_PICTURE_BYTES
from stammtisch.conformance.screens import check_panel
from stammtisch.conformance.trial import Step, Trial, screen_for, with_usual_names
from tests.positions import after, cards, position

PACKAGE = PACKAGES["durak"]
LARGE = "6♣ 6♦ 7♣ 7♦ 8♣ 8♦ 9♣ 9♦ 10♣ 10♦ J♣ J♦ Q♣ K♠ A♦ 6♥ A♥"


def trial_of(state):
    return Trial(PACKAGE, PACKAGE.inspector, Setup(len(state.hands), DURAK.options))


def table_of(state, language="en-US"):
    step = Step(state, None, None, ())
    table = with_usual_names(trial_of(state).table_at([step] * (1 if state.table.over else 2), 0))
    table.row.locale = language
    return table


def buttons(state, seat, draft=""):
    """Without the table's own row."""
    rows = screen_for(table_of(state), seat, draft).rows[:-1]
    return [[(phone.as_read(button.label), button.enabled) for button in row] for row in rows]


def live(state, seat):
    """Each label that can be pressed, with its row counted from the foot and its place in that."""
    found_rows = buttons(state, seat)
    rows = enumerate(found_rows, -len(found_rows))
    return {label: (row, place) for row, found in rows for place, (label, enabled) in enumerate(found) if enabled}


def test_a_large_hand_has_its_trumps_and_all_that_it_can_play_on_the_first_page():
    state = after(position("Q♠ Q♦ 7♠", LARGE), "A Q♠")
    assert list(live(state, 1)) == ["Take", "K♠", "6♥", "A♥"]


def test_a_throw_in_brings_its_answer_onto_the_page_and_moves_no_live_button():
    before = after(position("Q♠ Q♦ 7♠", LARGE), "A Q♠")
    then, now = live(before, 1), live(after(before, "A Q♦"), 1)
    assert now.keys() - then.keys() == {"A♦"} and then.items() <= now.items()


def test_pass_and_take_are_there_only_when_they_work_and_move_no_card():
    start = position("7♠ 7♣ K♠", "8♠ 6♦ A♦")
    led, beaten = after(start, "A 7♠"), after(start, "A 7♠", "B 8♠/7♠")
    assert len(buttons(start, 0)) == len(buttons(led, 0)) == len(buttons(start, 1)) == len(buttons(beaten, 1)) == 1
    assert live(beaten, 0) == {"Pass": (-2, 0), "7♣": live(start, 0)["7♣"]}
    assert live(led, 1)["Take"] == (-2, 0)


def test_pass_does_not_arrive_in_the_place_of_a_group():
    led = after(position("7♠ 7♣ 7♦ K♠", "8♠ 6♦ A♦ A♣", several=True), "A 7♠")
    then, now = live(led, 0), live(after(led, "B 8♠/7♠"), 0)
    assert then["7♣ 7♦"] == (-2, 1) and now == then | {"Pass": (-2, 0)}


@pytest.mark.parametrize(("hand", "style"), [("7♠ 7♣", Style.PLAIN), ("7♠ K♣", Style.MAIN)])
def test_pass_is_blue_only_if_there_is_nothing_else_to_press(hand, style):
    state = after(position(hand, "8♠ 6♦ A♦"), "A 7♠", "B 8♠/7♠")
    first = screen_for(table_of(state), 0).rows[0][0]
    assert (first.label, first.style) == ("Pass", style)


@pytest.mark.parametrize(
    ("played", "rows"),
    [
        (["7♦"], ["6♣ 7♣", "7♠ K♠"]),
        (["7♣"], ["6♣ 7♣ 7♦", "7♠ K♠"]),
        (["7♣", "7♦"], ["6♣", "7♠ K♠"]),
        (["K♠"], ["6♣ 7♣ 7♦", "7♠"]),
    ],
)
def test_a_played_card_keeps_its_button_only_where_another_would_move(played, rows):
    start = position("6♣ 7♣ 7♦ 7♠ K♠", "8♠ 6♦ A♦")
    state = after(start, *(f"A {card}" for card in played))
    assert [" ".join(label for label, _ in row) for row in buttons(state, 0)] == rows
    assert live(state, 0).items() <= live(start, 0).items()


def test_whoever_has_played_their_last_card_has_no_buttons_left():
    assert buttons(after(position("7♠", "8♠ 6♦"), "A 7♠"), 0) == []


def test_a_card_that_can_beat_three_attacks_has_no_filler_and_its_rows_grow_upwards():
    two = after(position("7♠ 7♣ 7♦ K♠", "6♥ 6♦ 6♣ A♦"), "A 7♠", "A 7♣")
    rows = [[("Beat 7♠", True), ("Beat 7♣", True)], [("Back", True)]]
    assert buttons(two, 1, "1.0.6H") == rows
    assert buttons(after(two, "A 7♦"), 1, "1.0.6H") == [[("Beat 7♦", True)], *rows]


@pytest.mark.parametrize("draft", ["1.7.", "1.0.2C", "9.1.", "spare3", "1.0.99", "1.-1."])
def test_a_draft_that_no_longer_applies_shows_the_hand(draft):
    state = position("7♠ 7♣ K♠", "6♦ A♦")
    assert buttons(state, 0, draft) == buttons(state, 0)


def two_suits(*suits):
    return " ".join(str(card) for card in ALL_CARDS if card.suit in suits)


@pytest.mark.parametrize("language", ["en-US", "de"])
@pytest.mark.parametrize(
    ("state", "seat"),
    [
        (position(" ".join(map(str, ALL_CARDS[:48])), "J♥ Q♥ K♥ A♥", deck=52, several=True), 0),
        (position(two_suits(Suit.CLUBS, Suit.SPADES), "K♥ A♥", deck=52, several=True), 0),
        (after(position("10♥ 6♣ 7♣", "10♣ 10♦ 10♠ J♦", transfers=True), "A 10♥"), 1),
    ],
    ids=["every rank four times", "thirteen pairs", "three transfers in a row"],
)
def test_the_widest_choices_fit_a_phone_and_offer_every_move(state, seat, language):
    check_panel(trial_of(state), table_of(state, language), seat, has_usual_names=True)


@pytest.mark.parametrize("count", range(1, 52))
def test_every_card_of_any_hand_shows_its_index_and_the_trumps_share_the_last_row(count):
    hand = Random(count).sample(ALL_CARDS, count)
    spots = fan.spots(hand, Suit.HEARTS)
    assert sorted(spot.card for spot in spots) == sorted(hand)
    assert all(second.left - first.left >= deck.FANNED for first, second in pairwise(spots) if first.row == second.row)
    assert all(0 <= spot.left <= WIDTH - deck.FANNED for spot in spots)
    assert {spot.row for spot in spots if spot.card.suit is Suit.HEARTS} <= {spots[-1].row}
    layout = LAYOUTS[fan.rows_for(count)]
    assert layout.hand + (spots[-1].row + 1) * deck.INDEX_HEIGHT <= layout.height - fan.BAND


def test_the_ending_tells_the_places_and_the_cards_that_the_fool_is_left_with():
    state = after(position("9♠", LARGE), "A 9♠", "B take")
    alt = screen_for(table_of(state), None).attachment.alt
    assert " 1. " in alt and "left with 18 cards; defended 0×, picked up 1×" in alt
    assert set(alt.split("Cards left: ")[1].removesuffix(".").split()) == set(map(str, cards(f"{LARGE} 9♠")))


def test_the_rules_say_round_and_have_a_page_on_transfers_only_where_there_are_any():
    say = say_for("durak", say_in("en-US"))
    usual, more = (PACKAGE.screens.rules_under(DURAK.settle_options(rules), say) for rules in ({}, {"transfers": True}))
    assert {page.title for page in more} - {page.title for page in usual} == {"Transfers"}
    assert not any("bout" in page.title + page.text for page in more)


def test_whoever_follows_the_lesson_wins_in_19_moves_and_picks_up_only_four_cards():
    state, _ = DURAK.deal(2, DURAK.settle_options(LESSON.options), LESSON.seed, None)
    choices, picked_up = 0, []
    while not state.table.over:
        (seat,) = DURAK.waiting(state)
        view = DURAK.view(state, seat)
        player = DURAK.players[LESSON.level] if seat else players.normal
        choices += seat == 0 and view.legal != (Pass(),)
        state, events = DURAK.apply(state, seat, player(view, lesson_rng(LESSON.seed, view.legal)))
        picked_up += [end.cards for end in events if isinstance(end, BoutEnded) and end.taken and end.defender == 0]
    assert (state.table.fool, choices, picked_up) == (1, 19, [4])


@pytest.mark.parametrize("held", [6, 9, 18, 26])
def test_the_fullest_table_stays_within_the_bytes_of_a_picture(held):
    """All twelve court figures in play, six seats in teams, a stock, and a hand of the busiest cards."""
    rest = [str(card) for card in sorted(ALL_CARDS, reverse=True) if card.face not in "JQK"]
    attacks, answers = "J♣ J♠ J♦ Q♦ J♥ Q♥", "Q♣ Q♠ K♦ K♣ K♥ K♠"
    hands = [" ".join([attacks, *rest[:held]]), f"{answers} {rest[held]}", *rest[held + 1 : held + 5]]
    state = position(*hands, stock="3♦ 2♦ 2♣", deck=52, teams=True)
    pairs = tuple(Pair(0, *both) for both in zip(cards(attacks), cards(answers), strict=True))
    table = replace(state.table, bout=replace(state.table.bout, pairs=pairs))
    state = replace(state, table=table, hands=(cards(" ".join(rest[:held])), cards(rest[held]), *state.hands[2:]))
    assert len(screen_for(table_of(state), 0).attachment.data) <= MOST_PICTURE_BYTES


def scene_for(state, seat, draft=""):
    table = table_of(state)
    return scene_of(table, say_in("en-US"), table.row.seats[seat], draft)


def test_a_hint_says_what_to_do_with_the_card():
    start, hint = position("7♠ 7♣ K♠", "6♦ A♦ A♣"), Attack(*cards("7♣"))
    scenes = scene_for(start, 0), scene_for(after(start, "A 7♠"), 0)
    assert [phone.as_read(PACKAGE.screens.describe(scene, hint)) for scene in scenes] == [
        "Attack with 7♣",
        "Throw in 7♣",
    ]


def test_nobody_is_said_to_throw_in_before_a_card_lies_and_then_they_may_wait():
    start = position("7♠ K♠", "6♦ A♦", "7♣ 8♣")
    before, then = (screen_for(table_of(state), 2) for state in (start, after(start, "A 7♠")))
    assert ": waits" in before.attachment.alt and "throws in" not in before.attachment.alt
    assert ": throws in" in then.attachment.alt and "Throw in now, or just wait" in then.text


@pytest.mark.parametrize(
    ("transfers", "question"), [(False, "Which attack should 7♥ beat?"), (True, "Beat or transfer with 7♥?")]
)
def test_a_card_with_several_uses_asks_what_there_is_to_choose(transfers, question):
    state = after(position("7♠ 7♣ K♠ Q♠ J♠", "7♥ 6♦ A♦", transfers=transfers), "A 7♠", "A 7♣")
    assert phone.as_read(PACKAGE.screens.advice(scene_for(state, 1, "1.0.7H"))) == question


def test_a_tip_points_at_a_card_that_will_ask_which_attack_to_beat():
    state = after(position("7♠ 7♣ K♠", "8♥ 9♥ A♦"), "A 7♠", "A 7♣")
    (tip,) = LESSON.tips(scene_for(state, 1))
    assert [
        button.label[0] for row in screen_for(table_of(state), 1).rows for button in row if button.id == tip.press
    ] == ["8"]


def test_the_headline_of_the_result_names_the_winner_and_the_fool():
    scene = scene_for(after(position("9♠", "6♦ 7♦"), "A 9♠", "B take"), 0)
    assert PACKAGE.screens.result(scene)[0] == f"{scene.names[0].text} wins! {scene.names[1].text} is the fool!"


@pytest.mark.parametrize("seat", [None, 0])
@pytest.mark.parametrize("field", ["bout", "last_bout"])
def test_in_two_rows_of_attacks_every_token_is_drawn_and_stays_uncovered(field, seat, monkeypatch):
    state, tokens = position("7♠ K♠", "6♦ A♦"), []
    pairs = tuple(Pair(0, *both) for both in zip(cards("6♣ 7♣ 8♣ 9♣ 10♣ J♣"), cards("6♥ 7♥ 8♥ 9♥ 10♥ J♥"), strict=True))
    state = replace(state, table=replace(state.table, **{field: replace(state.table.bout, pairs=pairs)}))
    put = Canvas.put

    def noting(canvas, sprite, left, top):
        put(canvas, sprite, left, top)
        if any(sprite is token for token in owners):
            box = (left + 8, top + 8, left + middle.TOKEN - 8, top + middle.TOKEN)
            tokens.append((box, canvas.flattened().crop(box).convert("RGB").tobytes()))

    owners = [seats.token(art.PALETTE, sitter, middle.TOKEN, PAPER) for sitter in scene_for(state, 0).sitters()]
    monkeypatch.setattr(Canvas, "put", noting)
    picture = Image.open(BytesIO(screen_for(table_of(state), seat).attachment.data)).convert("RGB")
    assert len(tokens) == 12 and all(picture.crop(box).tobytes() == drawn for box, drawn in tokens)
