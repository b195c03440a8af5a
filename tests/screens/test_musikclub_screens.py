"""What Der Musikclub's screens say is so, and its lesson teaches the whole game."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import combinations, product
from random import Random

import pytest
from PIL import Image

from bot import phone
from bot.games import SCREENS, say_for
from bot.games.contract import Illustrated, Name, Scene
from bot.games.lesson import lesson_rng
from bot.games.musikclub import captions
from bot.games.musikclub.forecast import draft_of, open_spins
from bot.games.musikclub.lesson import BASICS, LESSON
from bot.games.musikclub.narration import VOICES
from bot.screen import Button, ControlId, Style
from bot.signs import without_signs
from bot.wording import languages, say_in
from engine.musikclub import MUSIKCLUB
from engine.musikclub.actions import Pick, Spin
from engine.musikclub.events import Applause, Picked, Played, Rolled, Stopped
from engine.musikclub.mix import holders, loudness
from engine.musikclub.records import BY_CODE, Sleeve, Voice, crate_of
from engine.musikclub.state import Crowd
from stammtisch.conformance import Setup
from stammtisch.conformance.trial import random_game
from tests.positions import musikclub

SCREEN = SCREENS["musikclub"]


def scene(state, chosen=None, language="en", seat=0, news=()):
    return Scene(
        say=say_for("musikclub", say_in(language)),
        seat=seat,
        view=MUSIKCLUB.view(state, seat),
        names=[Name(name, name, name) for name in ("Anna", "Ben", "Cem", "Dora")[: state.club.seats]],
        waiting=MUSIKCLUB.waiting(state),
        move=lambda action: ControlId("move", action=action.code),
        pick=lambda code: ControlId("pick", action=code),
        draft=draft_of(state.club, BY_CODE[chosen]) if chosen else "",
        tools=[Button(say_in(language)("Listen"), ControlId("listen"))],
        news=lambda: news,
    )


def text_of(seen):
    return "\n".join([SCREEN.advice(seen), *SCREEN.notes(seen)])


def test_the_first_screen_states_the_goal_in_a_few_words():
    text = text_of(scene(MUSIKCLUB.start(2, {}, LESSON.seed, None)[0]))
    assert "win the biggest crowd" in text and len(text) < 130


@pytest.mark.parametrize("chosen", [None, "bC"])
@pytest.mark.parametrize(("round_", "crowds"), [(9, (3, 3)), (6, (14, 3)), (6, (3, 14))])
def test_the_last_round_says_so_and_promises_no_next_turn(round_, crowds, chosen):
    seen = scene(musikclub("bC", crowds=crowds, round_=round_), chosen)
    assert SCREEN.notes(seen) == ["Last turn: fill bars, play Drops.", "-# Nothing else wins you more crowd."]
    assert SCREEN.picture(seen).alt.startswith("Last round.")


@pytest.mark.parametrize(("first", "holder", "still_scores"), [(0, 1, True), (1, 1, False), (0, 0, False)])
def test_the_last_turn_says_whether_a_rivals_lines_will_still_score(first, holder, still_scores):
    state = musikclub("bC", f"sC.0.{holder}.4", crowds=(14, 9), round_=7)
    text = text_of(scene(replace(state, club=replace(state.club, first=first))))
    assert ("DJs after you still score their lines" in text, "Nothing else" in text) == (still_scores, not still_scores)


def test_no_earlier_round_is_called_the_last():
    seen = scene(musikclub("bC", crowds=(13, 13), round_=8))
    assert "Last " not in text_of(seen) + SCREEN.picture(seen).alt


@pytest.mark.parametrize(
    ("record", "playing", "remark"),
    [
        ("bCduck", "", "no die to lower"),
        ("bCduck", "sC.0.0.4", "no die to lower"),
        ("bCduck", "bG.0.1.2", "covers a rival's 2"),
        ("bCduck", "sC.0.1.4 aE.0.1.1", "lowers 2 dice"),
        ("bCduck", "sC.0.1.4 sD.1.0.3", "also holds Soprano"),
        ("bCswell", "bG.1.0.6", "no die to raise"),
        ("bCswell", "bG.1.0.5", "raises 1 die"),
        ("bCswell", "bG.1.0.5 sC.0.1.4 aE.0.1.4 tC.0.1.4", "raises 1 die"),
        ("bC", "sC.0.1.4 aE.0.1.4 tC.0.1.4", "full chord"),
        ("bC", "sC.0.1.4 aE.0.1.4 tC.0.1.4 bG.0.0.1", "covers your own 1"),
    ],
)
def test_a_bar_is_said_to_bring_only_what_it_does(record, playing, remark):
    seen = scene(musikclub(record, playing))
    assert captions.prospects(seen.view.club, BY_CODE[record], seen.say)[0].remark == remark


@pytest.mark.parametrize(
    ("playing", "verdict", "bars"),
    [
        ("", "gets ahead", {0, 1}),
        ("bA.3.0.1", "ahead by 4", {0, 1}),
        ("bC.0.1.3", "tied", {1}),
        ("bA.3.1.5", "2 behind", {0, 1}),
        ("bC.0.1.3 bG.1.1.6", "can't cover", set()),
        ("bC.0.1.6 bG.1.1.6", "no room", set()),
        ("sC.0.1.4 aE.0.1.4 tC.0.1.4", "+1 crowd", {0, 1}),
    ],
)
def test_a_record_in_hand_shows_where_it_can_go_and_the_best_it_can_do(playing, verdict, bars):
    offer = captions.offer(scene(musikclub("bG", playing, dice=(1, 3))), BY_CODE["bG"])
    assert (offer.verdict, offer.bars) == (verdict, bars)


@pytest.mark.parametrize(("record", "verdict"), [("bC", "can't cover"), ("bF", "die too low")])
def test_a_die_is_called_too_low_only_if_the_record_needs_more(record, verdict):
    seen = scene(musikclub(record, "bC.0.1.1 bC.2.0.2 bC.3.1.3", dice=(1,)))
    assert captions.offer(seen, BY_CODE[record]).verdict == verdict


def test_no_single_tap_covers_your_own_record():
    state = musikclub("bG", "bC.0.0.1 bG.1.1.6", dice=(3,))
    (button,), _ = SCREEN.controls(seen := scene(state))
    assert (button.id, button.style) == (seen.pick(draft_of(state.club, BY_CODE["bG"])), Style.PLAIN)
    assert "covers your own 1" in SCREEN.picture(scene(state, "bG")).alt
    assert SCREEN.describe(seen, *open_spins(seen)).endswith("Bass G, Bar 1 with 3")


def test_the_log_claims_no_effect_that_may_not_have_happened():
    state = musikclub("bCduck")
    seen, (_, events) = scene(state), MUSIKCLUB.apply(state, 0, Spin(BY_CODE["bCduck"], 0, 3))
    told = [SCREEN.tell(event, seen.say, seen.names) for event in (events[0], Rolled(1, 1, (2, 5)))]
    assert list(map(phone.as_read, told)) == ["Anna plays Bass C Duck in bar 1", "Round 1: Ben rolls 🎲2 🎲5"]


@pytest.mark.parametrize("seats", [2, 4])
def test_every_promised_crowd_and_lead_comes_true(seats):
    checked = 0
    for step, following in zip(
        history := random_game(MUSIKCLUB, Setup(seats, {"music": True})), history[1:], strict=False
    ):
        spin, before, after = following.action, step.state.club, following.state.club
        if not isinstance(spin, Spin) or after.turn != before.turn or after.over:
            continue
        prospects = captions.prospects(before, spin.record, scene(step.state).say)
        (prospect,) = (each for each in prospects if each.bar == spin.bar)
        (result,) = (each for each in prospect.results if each.die == spin.die)
        sums = loudness(after.mix, seats)[spin.record.voice]
        lead = sums.pop(before.turn) - max(sums)
        won = after.crowds[before.turn].total - before.crowds[before.turn].total
        assert prospect.gain == (f"+{won} crowd" if won else "")
        assert (result.holds, result.margin) == (lead > 0, f"by {abs(lead)}" if lead else "")
        checked += 1
    assert checked > 5


@pytest.mark.parametrize("language", languages())
def test_the_widest_hands_fit_four_rows(language):
    widest = [record.code for record in crate_of([Sleeve.SWELL, Sleeve.DUCK]) if record.sleeve]
    for hand in combinations([*widest, "sG"], 5):
        for chosen in (None, hand[-1]):
            rows = SCREEN.controls(scene(musikclub(" ".join(hand)), chosen, language))
            assert len(rows) <= 4 and all(map(phone.fits, rows))


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("dice", [(6,), (1, 6)])
def test_records_with_one_way_fit_and_the_panel_names_their_bar_and_die(language, dice):
    widest = [record.code for record in crate_of([Sleeve.LOOP, Sleeve.DUCK]) if record.sleeve]
    playing = " ".join(f"{code}.{bar}.1.6" for code in ("sC", "aE", "tC", "bC") for bar in (0, 2))
    for hand in [*combinations([*widest, "sG"], 5), ("sG",)]:
        seen = scene(musikclub(" ".join(hand), playing, dice), language=language)
        *rows, _ = SCREEN.controls(seen)
        assert len(rows) <= 3 and all(map(phone.fits, rows))
        about_die = SCREEN.notes(seen)[-1] if len(dice) > 1 else SCREEN.advice(seen)
        buttons = [button for row in rows for button in row]
        assert [button.id for button in buttons] == [seen.move(spin) for spin in open_spins(seen)]
        for button, spin in zip(buttons, open_spins(seen), strict=True):
            assert f" {spin.bar + 1}" in button.label and "6" in button.label + phone.as_read(about_die)


@pytest.mark.parametrize(
    ("record", "covered", "full_chord", "line"),
    [
        ("bC", None, False, "Anna plays Bass C in bar 3 with 🎲6"),
        ("bC", 0, False, "Anna plays Bass C in bar 3 with 🎲6"),
        ("bC", 1, False, "Anna covers Ben's Bass in bar 3"),
        ("bC", None, True, "Anna fills bar 3 with Bass: +1 crowd"),
        ("bCdrop", 1, False, "Anna plays a Drop: +1 crowd"),
        ("bCdrop", None, True, "Anna fills bar 3 with Bass: +2 crowd"),
    ],
)
def test_the_log_tells_a_play_in_a_sentence(record, covered, full_chord, line):
    seen = scene(musikclub("bC"))
    assert (
        phone.as_read(SCREEN.tell(Played(0, BY_CODE[record], 2, 6, covered, full_chord), seen.say, seen.names)) == line
    )


@pytest.mark.parametrize("language", languages())
def test_every_log_line_fits_one_line_of_the_panel(language):
    say = scene(musikclub("bC"), language=language).say
    names = [Name(name, f"🔵 {name}", name) for name in ("Computer", "Anna")]
    plays = product(BY_CODE.values(), [(None, False), (None, True), (1, False)])
    events = [Played(0, record, 3, 6, *how) for record, how in plays]
    events += [Applause(0, lines) for count in (1, 2, 4) for lines in combinations(Voice, count)]
    told = {SCREEN.tell(event, say, names) for event in [*events, Picked(0), Stopped(0), Rolled(0, 9, (6, 6))]}
    assert not [line for line in told if phone.lines_taken(f"-# {line}") > 1]


def test_a_second_tap_on_back_cannot_end_the_turn():
    *kept, back = SCREEN.controls(scene(musikclub("bC"), "bC"))[-1]
    assert back.label == "Back" and kept == SCREEN.controls(scene(musikclub("bC")))[-1]


@pytest.mark.parametrize(
    ("crowds", "headline"), [((15, 14), "Anna wins!"), ((14, 14), "A shared win!"), ((13, 2), "Stalemate")]
)
def test_the_ending_shows_who_won(crowds, headline):
    state = musikclub("bC", round_=9)
    ended = replace(state, club=replace(state.club, over=True, crowds=tuple(map(Crowd, crowds))))
    picture = SCREEN.picture(scene(ended, seat=None))
    assert picture.alt.startswith(headline) and f"Ben: {crowds[1]} crowd" in picture.alt
    assert Image.open(BytesIO(picture.draw())).width == 1000


def test_the_fullest_club_is_within_the_limits():
    slots = [(voice[0] + "C", bar) for voice in Voice for bar in range(4)]
    playing = " ".join(
        f"{code.replace('aC', 'aE')}.{bar}.{(n + n // 4) % 4}.{n % 5 + 1}" for n, (code, bar) in enumerate(slots)
    )
    state = musikclub("sAswell aCloop aE tGswell bC", playing, dice=(5, 6), crowds=(8, 9, 8, 10), round_=8)
    hands = (*state.hands, (), ())
    picture = SCREEN.picture(scene(replace(state, hands=hands, sleeves=state.sleeves * 2)))
    assert len(picture.draw()) <= 130_000 and len(picture.alt) <= 1024


def test_the_rules_pictures_and_the_signs_draw():
    pages = [page for page in SCREEN.rules(scene(musikclub("bC")).say) if isinstance(page, Illustrated)]
    assert {Image.open(BytesIO(page.picture.draw())).width for page in pages} == {1000}
    assert len({sign.draw() for sign in SCREEN.signs}) == len(Voice) + len(Sleeve) + 6


def test_a_chance_pick_says_when_it_is_made_and_the_first_turn_what_it_brought():
    state = MUSIKCLUB.apply(MUSIKCLUB.start(2, {}, LESSON.seed, None)[0], 0, Pick())[0]
    assert "Chance picks yours once everyone has packed" in SCREEN.picture(scene(state)).alt
    assert "Your sleeves: Duck and Loop" in text_of(scene(musikclub("bC")))


@pytest.mark.parametrize("playing", ["", "bC.0.0.3"])
def test_listen_says_which_round_its_mix_is_from(playing):
    assert "mix from round 3" in SCREEN.listen(scene(musikclub("bC", playing, round_=3), seat=None)).text


def lesson(choose):
    """Each of the learner's positions with its news and its new tip, and the last state."""
    state, met, steps, news = MUSIKCLUB.start(2, {}, LESSON.seed, None)[0], set(), [], []
    while not state.club.over:
        if 0 in MUSIKCLUB.waiting(state):
            tip = next((tip for tip in LESSON.tips(scene(state, news=news)) if tip.idea not in met), None)
            steps.append((state, news, tip))
            met |= {tip.idea} if tip else set()
            state, events = MUSIKCLUB.apply(state, 0, choose(state, tip))
            news = [(0, event) for event in events]
        else:
            rng = lesson_rng(LESSON.seed, MUSIKCLUB.legal(state, 1))
            state, events = MUSIKCLUB.apply(state, 1, MUSIKCLUB.players[LESSON.level](MUSIKCLUB.view(state, 1), rng))
            news += [(1, event) for event in events]
    return steps, state


def obediently(state, tip):
    return (tip and tip.move) or MUSIKCLUB.players["normal"](MUSIKCLUB.view(state, 0), Random(0))


def test_whoever_follows_the_lesson_meets_every_idea_with_two_turns_to_spare_and_wins():
    steps, end = lesson(obediently)
    rounds = {tip.idea: state.club.round for state, _, tip in steps if tip}
    assert ", ".join(rounds) == "goal, play, hold, turn, chord, cover, swell, duck, end, loop and drop"
    assert set(rounds) == set(LESSON.ideas) and (max(rounds.values()), end.club.leaders, end.club.round) == (5, (0,), 7)


@pytest.mark.parametrize(
    ("idea", "record", "playing", "named"),
    [
        ("swell", "bCswell", "bG.1.0.2", True),
        ("swell", "bCswell", "", False),
        ("duck", "bCduck", "sC.0.1.4", True),
        ("duck", "bCduck", "sC.0.0.4", False),
        ("turn", "bC", "", True),
        ("turn", "bC", "bG.1.0.2", False),
        ("cover", "bC", "bG.0.1.2", True),
        ("chord", "bC", "", False),
        ("end", "bC", "", False),
    ],
)
def test_a_tip_names_a_play_only_if_that_shows_its_idea(idea, record, playing, named):
    (tip,) = (tip for tip in LESSON.tips(scene(musikclub(record, playing, round_=4))) if tip.idea == idea)
    assert {bool(tip.move), bool(tip.press), "Press" in tip.text} == {named}


@pytest.mark.parametrize("round_", [2, 6])
def test_covering_is_not_taught_when_only_your_own_record_could_be_covered(round_):
    assert "cover" not in {tip.idea for tip in LESSON.tips(scene(musikclub("bC", "bG.0.0.2", round_=round_)))}


@pytest.mark.parametrize(
    ("hand", "playing", "unseen"), [("bC", "", True), ("bC bCdrop", "", False), ("bC", "sAloop.2.1.4", False)]
)
def test_a_tip_on_sleeves_that_are_not_in_sight_says_so(hand, playing, unseen):
    *_, tip = LESSON.tips(scene(musikclub(hand, playing, dice=(3,), round_=5)))
    assert (tip.idea, tip.text.startswith("Not in sight")) == ("loop and drop", unseen)


@pytest.mark.parametrize("language", languages())
def test_each_turns_first_tip_accounts_for_the_computers_crowd_and_lines(language):
    before, told = 0, 0
    for state, news, tip in lesson(obediently)[0]:
        crowd = state.club.crowds[1].total
        if tip and state.club.round > 1:
            seen = scene(state, language=language, news=news)
            recap = next(each for each in LESSON.tips(seen) if each.idea == tip.idea).text.partition("\n")[2]
            assert bool(recap) == (len(state.club.dice) == 2)
            assert sum(map(int, re.findall(r"\+(\d)", recap))) == crowd - before
            if recap and language == "en":
                held = {voice for voice, (seat, _) in holders(state.club.mix, 2).items() if seat == 1}
                assert {voice for voice, word in VOICES.items() if word in recap} == held
            told += bool(recap)
        before = crowd
    assert told == 4


@pytest.mark.parametrize(
    ("record", "covered", "full_chord", "idea", "opening"),
    [
        ("sC", 0, False, "cover", "just covered a die in bar 3"),
        ("sC", None, True, "chord", "just filled bar 3"),
        ("sAduck", None, False, "duck", "played Soprano A Duck in bar 3"),
    ],
)
def test_what_the_computer_has_just_done_is_explained_first(record, covered, full_chord, idea, opening):
    news = [(1, Played(1, BY_CODE[record], 2, 4, covered, full_chord))]
    tips = LESSON.tips(scene(musikclub("bCswell", "bG.1.0.2", round_=3), news=news))
    tip = next(tip for tip in tips if tip.idea not in BASICS)
    assert tip.idea == idea and tip.text.startswith(f"The computer {opening}.")


@pytest.mark.parametrize("language", languages())
def test_every_tip_is_short_and_points_at_the_button_it_names_even_if_the_learner_strays(language):
    rng = Random(1)
    strayed = lesson(lambda state, _: rng.choice(MUSIKCLUB.legal(state, 0)))[0]
    for state, news, _ in [*lesson(obediently)[0], *strayed]:
        for chosen in (None, *[spin.record.code for spin in open_spins(scene(state))][:1]):
            seen = scene(state, chosen, language, news=news)
            labels = {button.id: button.beside_emoji for row in SCREEN.controls(seen) for button in row}
            blue = [button for row in SCREEN.controls(seen) for button in row if button.style is Style.MAIN]
            for tip in LESSON.tips(seen):
                assert not blue
                assert len(phone.as_read(tip.text.partition("\n")[0])) <= 170
                assert len(phone.as_read(tip.text)) <= 190
                if tip.move:
                    assert tip.move in MUSIKCLUB.legal(state, 0)
                    named = without_signs(tip.text.split("**")[-2])
                    assert named == labels[tip.press or seen.move(tip.move)]
