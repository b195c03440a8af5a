"""Arboretum's tips are true of what is on the screen, whether the learner follows them or strays."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bot import phone
from bot.games.arboretum.draft import Draft, own_garden
from bot.games.arboretum.lesson import LESSON
from bot.games.arboretum.species import SIGNS, signed
from bot.games.arboretum.spots import spots_for
from bot.games.lesson import lesson_rng
from bot.screen import Button
from engine.arboretum import ARBORETUM
from stammtisch.conformance.teaching import LONGEST_TIP
from tests.screens.test_arboretum_screens import SCREENS, scene


def buttons(shown):
    return [each for row in SCREENS.controls(shown) for each in row if isinstance(each, Button) and each.enabled]


def screens(straying, language="en-US"):
    """Each with its new tip. The learner presses what is blue, or with the chance of `straying` any button."""
    (state, _), rng, draft, learnt = ARBORETUM.deal(2, {}, LESSON.seed, None), Random(straying), "", set()
    while not state.table.over:
        seat = state.table.turn
        legal = ARBORETUM.legal(state, seat)
        if seat or len(legal) == 1:
            action = ARBORETUM.players[LESSON.level](ARBORETUM.view(state, seat), lesson_rng(LESSON.seed, legal))
        else:
            shown = scene(state, draft=draft, language=language)
            tip = next((tip for tip in LESSON.tips(shown) if tip.idea not in learnt), None)
            yield shown, tip
            press = tip and tip.press
            if rng.random() < straying:
                press = rng.choice(buttons(shown)).id
            if press and press.kind == "pick":
                draft = press.action
                continue
            usual = ARBORETUM.players["normal"](shown.view, Random(0))
            action = next((action for action in legal if shown.move(action) == press), usual)
            learnt |= {tip.idea} if tip else set()
        state, _ = ARBORETUM.apply(state, seat, action)


@pytest.mark.parametrize("straying", [0, 0.5, 0.8, 1])
def test_every_tip_is_true_of_the_draft_on_the_screen(straying):
    for shown, _ in screens(straying):
        draft, offered = Draft.of(shown), {button.id: button.label for button in buttons(shown)}
        spots = spots_for(draft.card, own_garden(shown.view)) if draft.card and not draft.settled else []
        gains = {spot.cell: spot.gain for spot in spots}
        for tip in LESSON.tips(shown):
            assert tip.press in offered if tip.move else tip.press in (None, *offered)
            assert set(re.findall(r"\*\*(.+?)\*\*", tip.text)) <= (
                {offered[tip.press]} if tip.press else {*offered.values()}
            )
            assert all(int(plus) == max(gains.values()) > 0 for plus in re.findall(r"\+(\d+)", tip.text))
            if "Plant here" in tip.text:
                assert gains[draft.cell] == max(gains.values()) and tip.move.cell == draft.cell
            if "is better" in tip.text:
                assert gains[draft.cell] < gains[tip.move.cell]
            if "adds no points" in tip.text:
                assert tip.text.startswith(signed(draft.card)) and not any(gains.values())
            if draft.settled:
                assert (tip.move.card, tip.move.cell) == draft[:2] and signed(tip.move.discard) in tip.text
            if "drawn for you" in tip.text:
                assert not any(shown.view.table.gardens)
            if tip.idea == "right" and not draft.card:
                named = {species for species, sign in SIGNS.items() if f"Your {sign} path" in tip.text}
                assert len(named) == 1 and not named & {tip.move.card.species, tip.move.discard.species}


@pytest.mark.parametrize("language", ["en-US", "de"])
def test_whoever_presses_what_is_blue_meets_every_idea_and_reads_no_words_twice_running(language):
    tips = [tip for _, tip in screens(0, language) if tip]
    assert {tip.idea for tip in tips} == set(LESSON.ideas)
    assert all(one.text[:20] != other.text[:20] for one, other in pairwise(tips))
    assert max(len(phone.as_read(tip.text)) for tip in tips) <= LONGEST_TIP


def test_the_blue_arrows_lead_a_strayed_tree_to_a_best_spot():
    strayed = [shown for shown, _ in screens(1) if Draft.of(shown).card and not Draft.of(shown).settled]
    led = 0
    for shown in strayed:
        for _ in range(8):
            if "is better" not in (tip := next(iter(LESSON.tips(shown)))).text:
                break
            shown, led = replace(shown, draft=tip.press.action), led + 1
        assert "is better" not in tip.text
    assert led
