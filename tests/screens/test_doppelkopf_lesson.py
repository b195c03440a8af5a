"""Doppelkopf's tips are true of what is on the screen, whether the learner follows them or strays."""

import re
from random import Random

import pytest

from bot import phone
from bot.games import SCREENS, say_for
from bot.games.contract import Name, Scene
from bot.games.doppelkopf import draft
from bot.games.doppelkopf.lesson import LESSON
from bot.games.doppelkopf.terms import shown
from bot.games.lesson import lesson_rng
from bot.screen import Button, ControlId
from bot.wording import say_in
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.actions import Play
from engine.doppelkopf.play.cards import ALTE, FUCHS, TRUMP
from engine.doppelkopf.play.tricks import leading
from stammtisch.conformance.teaching import LONGEST_TIP
from tests.doppelkopf import after
from tests.doppelkopf_deals import playable, totals

NAMES = ["Anna", "Computer 1", "Computer 2", "Computer 3"]
PARTNER = 2
CORE = {"goal", "eyes", "sides", "trumps", "follow", "fuchs"}


def scene(state, picked="", language="en-US"):
    return Scene(
        say=say_for("doppelkopf", say_in(language)),
        seat=0,
        view=DOPPELKOPF.view(state, 0),
        names=[Name(name, name, name) for name in NAMES],
        waiting=DOPPELKOPF.waiting(state),
        move=lambda action: ControlId("move", action=action.code),
        pick=lambda code: ControlId("pick", action=code),
        draft=picked,
    )


def buttons(panel):
    rows = SCREENS["doppelkopf"].controls(panel)
    return {each.id: each.label for row in rows for each in row if isinstance(each, Button) and each.enabled}


def to_the_learner(state):
    """The computers move until the learner is waited for, or the deal is over."""
    while (awaited := state.table.deal.awaited) and 0 not in awaited:
        view = DOPPELKOPF.view(state, awaited[0])
        action = DOPPELKOPF.players[LESSON.level](view, lesson_rng(LESSON.seed, view.legal))
        state, _ = DOPPELKOPF.apply(state, awaited[0], action)
    return state


def screens(straying=0, label=0, language="en-US", opening="r.gesund"):
    """Each with its state and its new tip. The learner presses what is blue, or by `straying` any other button."""
    state, _ = DOPPELKOPF.deal(LESSON.seats, LESSON.options, LESSON.seed, None)
    rng = Random(label)
    picked = ""
    learnt = set()
    while DOPPELKOPF.outcome(state) is None:
        panel = scene(state, picked, language)
        tip = next((tip for tip in LESSON.tips(panel) if tip.idea not in learnt), None)
        yield state, panel, tip
        if state.table.deal.game is None:
            press = ControlId("move", action=opening)
        elif tip and tip.move and rng.random() >= straying:
            press = tip.press or panel.move(tip.move)
        else:
            press = rng.choice(list(buttons(panel)))
        if press.kind == "pick":
            picked = press.action
            continue
        on_panel = [LESSON.tips(scene(state, each)) for each in ("", picked)]
        learnt |= {next((tip.idea for tip in tips if tip.idea not in learnt), None) for tips in on_panel}
        state = to_the_learner(after(state, f"0:{press.action}"))


def takers(state):
    """Of the trick under way, however those still to play answer."""
    deal = state.table.deal
    if not deal.laid:
        return {deal.tricks[-1 - (len(deal.tricks) == 12)].taker}
    return {seat for card in playable(state, deal.awaited[0]) for seat in takers(after(state, card))}


def check(state, panel, tip):
    view, offered = panel.view, buttons(panel)
    deal, suit_of = view.deal, view.order.suit_of
    assert len(phone.as_read(tip.text)) <= LONGEST_TIP
    if tip.idea == "solo":
        assert deal.game.is_solo and deal.declarer == 0
        return
    button = offered[tip.press or panel.move(tip.move)]
    if not isinstance(tip.move, Play):
        assert re.findall(r"\*\*(.+?)\*\*", tip.text)[-1] == button
        assert tip.idea != "call" or ("11" in tip.text and sum(map(view.order.is_trump, view.hand)) >= 8)
        return
    card, played = tip.move.card, after(state, tip.move.card)
    led = deal.laid and suit_of[deal.laid[0].card]
    assert tip.text.endswith(f"{shown(panel.say, card)}.")
    match tip.idea:
        case "follow" if len(view.hand) > 3:
            assert suit_of[card] == led != TRUMP
        case "trump_in":
            assert led not in map(suit_of.get, view.hand) and suit_of[card] == TRUMP
            assert suit_of[leading(view.table).card] == led
        case "lead":
            assert not deal.laid and deal.tricks[-1].taker == 0 and suit_of[card] == TRUMP
        case "partner":
            assert (PARTNER, ALTE) in deal.played and NAMES[PARTNER] in tip.text
        case "give":
            assert takers(played) == {PARTNER} and f" {card.eyes}" in tip.text and card.eyes >= 10
        case "fuchs" if "Computer" in tip.text:
            assert any(laid is FUCHS and seat != PARTNER and NAMES[seat] in tip.text for seat, laid in deal.laid)
            assert takers(played) == {0}


@pytest.mark.parametrize("language", ["en-US", "de"])
def test_whoever_presses_what_is_blue_meets_one_idea_after_the_other_and_then_plays_freely(language):
    met = [tip and tip.idea for *screen, tip in screens(language=language) if not tip or not check(*screen, tip)]
    taught = [*LESSON.ideas[:3], "call", *LESSON.ideas[3:]]
    assert met[: len(taught)] == taught and set(met[len(taught) :]) == {None}


def test_whoever_has_followed_the_tips_has_caught_a_fuchs_and_wins_however_they_play_on():
    def scores(state):
        if DOPPELKOPF.outcome(state):
            assert (0, 3) in state.table.summaries[0].foxes
            return [totals(state)[0]]
        return [score for card in playable(state, 0) for score in scores(to_the_learner(after(state, card)))]

    free = next(state for state, _, tip in screens() if tip is None)
    assert len(free.hands[0]) == 4 and min(scores(free)) > 0


@pytest.mark.parametrize(("straying", "language"), [(0.3, "de"), (1, "en-US")])
def test_whoever_strays_is_told_the_truth_and_still_learns_the_core(straying, language):
    for label in range(12):
        met = set()
        for state, panel, tip in screens(straying, label, language):
            met.add(tip and tip.idea)
            for each in LESSON.tips(panel):
                check(state, panel, each)
        assert met >= CORE


@pytest.mark.parametrize("solo", ["diamonds", "hearts", "spades", "queens", "aces"])
def test_whoever_declares_a_solo_is_told_nothing_that_holds_only_in_a_normal_game(solo):
    met = set()
    for state, panel, _ in screens(1, language="de", opening=f"r.{solo}"):
        for tip in LESSON.tips(panel):
            check(state, panel, tip)
            met.add(tip.idea)
    assert {"solo", "eyes"} <= met <= {"goal", "solo", "eyes", "follow", "trump_in"}


def test_no_tip_speaks_of_a_button_that_has_made_way():
    state, panel, _ = next(screens())
    assert not list(LESSON.tips(scene(state, draft.to_solo(panel, "queens").action)))
