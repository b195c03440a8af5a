"""What Doppelkopf's computer players do."""

from random import Random

import pytest

from engine.arena import matches, mean_score, play
from engine.chance import seed_from
from engine.doppelkopf.computer.reading import read
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.cards import NORMAL, Card
from engine.doppelkopf.play.inspector import DoppelkopfInspector
from engine.doppelkopf.value import Call, Side
from stammtisch.conformance import setups
from tests.doppelkopf import after, dealt, settled

decent = pytest.mark.parametrize("level", ["normal", "hard"])
every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])
POOR = "D9 CK C9 C9 CK S9 SK ST H9 HK HK CT"


@pytest.fixture
def small_budget(monkeypatch):
    monkeypatch.setattr("engine.doppelkopf.computer.hard.PLAYOUTS", 300)


def choice(level, state):
    return DOPPELKOPF.players[level](DOPPELKOPF.view(state, state.table.deal.awaited[0]), Random(0))


def card(level, state):
    """After any calls."""
    while (code := choice(level, state).code).startswith("c."):
        state = after(state, code)
    return code.removeprefix("p.")


@every_level
def test_a_plain_ace_is_led_in_a_suit_not_yet_played(level):
    assert card(level, settled("CA C9 SK S9 ST HK H9 DK D9 DJ HJ DQ", "CQ", "CQ")) == "CA"


@decent
def test_eyes_go_to_a_trick_that_a_known_partner_is_sure_to_take(level):
    state = settled("D9", "HT CQ", "DK", "CQ DT D9 DJ SJ CK C9 SK S9 HK H9 SA")
    assert card(level, after(state, "D9 c.1 HT DK")) == "DT"


@decent
def test_a_partners_sure_trick_is_not_overtaken(level):
    state = settled("D9", "CQ", "DK", "CQ HT SQ DJ CK C9 SK S9 HK H9 SA CA")
    assert card(level, after(state, "D9 CQ DK")) == "DJ"


@decent
def test_the_last_player_takes_a_rich_trick_as_cheaply_as_possible(level):
    state = settled("CA", "CT CQ", "CK", "CQ HT SQ HQ DJ SK S9 ST HK H9 SA HA")
    assert card(level, after(state, "c.1 CA CT CK")) == "DJ"


def test_hard_takes_a_trick_with_the_ten_that_makes_it_a_doppelkopf():
    state = settled("CA", "CT CQ", "CT", "CQ DT SQ HQ DJ SK S9 ST HK H9 SA HA")
    assert card("hard", after(state, "c.1 CA CT CT")) == "DT"


@decent
def test_no_fuchs_is_fed_to_a_known_opponent_when_another_trump_would_do(level):
    state = settled("HT", "CQ DA DJ SQ CK C9 SK S9 HK H9 SA CA", "CQ")
    assert card(level, after(state, "c.1 HT")) == "DJ"


@decent
@pytest.mark.parametrize("hand", ["HT HT CQ CQ SQ SQ HQ HQ DQ DQ CJ CJ", "CJ CJ SJ SJ HJ HJ CA CA SA SA HA HA"])
def test_a_solo_that_cannot_be_lost_is_played_and_called(level, hand, small_budget):
    state = dealt(hand)
    reserve = choice(level, state)
    assert reserve.reservation.is_solo
    state = after(state, f"{reserve.code} r.gesund r.gesund r.gesund")
    assert choice(level, state).code == "c.1"


@decent
@pytest.mark.slow
def test_a_hand_that_takes_every_trick_goes_on_to_the_absagen(level, small_budget):
    state = settled("HT HT CQ CQ SQ SQ HQ HQ DQ DQ CJ CJ", reservations="clubs gesund gesund gesund", one_deal=True)
    *_, last = play(DOPPELKOPF, state, [level, "easy", "easy", "easy"], Random(0))
    assert last.state.table.deal.level_of(Side.RE) >= (Call.SCHWARZ if level == "hard" else Call.NO_60)


@every_level
def test_both_club_queens_in_a_middling_hand_are_a_hochzeit(level, small_budget):
    assert choice(level, dealt("CQ CQ DJ HJ D9 DK CA C9 SK S9 HK H9")).code == "r.hochzeit"


@every_level
def test_a_poor_hand_is_an_armut_or_is_thrown_in_where_the_rules_allow(level, small_budget):
    assert choice(level, dealt(POOR)).code == "r.gesund"
    assert choice(level, dealt(POOR, armut=True)).code == "r.armut"
    assert choice(level, dealt("D9 C9 C9 S9 H9 DK DJ SK ST HK CK CT", redeal=True)).code == "r.redeal"


@every_level
def test_a_strong_hand_takes_an_armut_and_gives_back_no_trump_and_a_weak_one_declines(level, small_budget):
    hands = POOR, "DK DJ DT D9 S9 SK ST H9 CT HA HA DK", "HT HT CQ CQ SQ SQ HQ DQ CJ SJ CA SA"
    state = settled(*hands, armut=True, reservations="armut" + " gesund" * 3)
    state = after(state, choice(level, state).code)
    assert choice(level, state).code == "decline"
    state = after(state, "decline")
    assert choice(level, state).code == "take"
    assert not any(map(NORMAL.is_trump, choice(level, after(state, "take")).cards))


@decent
def test_a_second_dulle_that_wins_is_counted_as_a_threat_and_used(level):
    state = settled("HT", "DA CQ", "DT", "HT CQ D9 DJ CK C9 SK S9 HK H9 SA CA", second_dulle="always")
    assert read(DOPPELKOPF.view(state, 0)).above(Card.HT) == 1
    assert card(level, after(state, "c.1 HT DA DT")) == "HT"


def test_hard_does_not_ask_the_rules_of_thumb_what_the_others_would_play(monkeypatch, small_budget):
    readers = []
    monkeypatch.setattr("engine.doppelkopf.computer.reading._friends", lambda view: readers.append(view.seat) or {})
    state = settled("D9", "HT CQ", "DK", "CQ DT D9 DJ SJ CK C9 SK S9 HK H9 SA")
    choice("hard", after(state, "D9 HT DK"))
    assert readers == [3]


@every_level
def test_a_choice_is_the_same_wherever_the_unseen_cards_lie(level, small_budget):
    own = "CQ DT D9 DJ SJ CK C9 SK S9 HK H9 SA"
    states = [after(settled("D9", "HT", "DK", own, label=label), "D9 HT DK") for label in range(3)]
    assert len({state.hands for state in states}) == 3
    assert len({choice(level, state) for state in states}) == 1


def test_a_reading_knows_voids_and_shares_out_the_missing_partner():
    state = settled("CA CQ", "C9", "HT HT SQ SQ HQ HQ DQ DQ SA SA HA HA", "CK CQ")
    reading = read(DOPPELKOPF.view(after(state, "CA C9 c.1 DQ CK"), 0))
    assert reading.friends == {1: 0.5, 2: 0, 3: 0.5}
    assert reading.voids[2] == {"C"} and reading.can_beat(2, Card.CA, "C") > 0.9


def test_easy_leads_a_second_ace_into_a_known_void_where_normal_does_not():
    state = settled("CA CA HT DJ D9 DK SK S9 HK H9 HJ SJ", "C9 CQ", "DT DT DK D9 DJ SA SA ST ST HA HA HK", "CK CQ")
    state = after(state, "CA C9 HK CK")
    assert card("easy", state) == "CA" != card("normal", state)


@pytest.mark.slow
@pytest.mark.parametrize("setup", setups(DOPPELKOPF), ids=str)
def test_all_levels_finish_a_session_under_any_house_rules(setup, monkeypatch):
    monkeypatch.setattr("engine.doppelkopf.computer.hard.PLAYOUTS", 9)
    options = {**setup.options, "turns": 1}
    state, _ = DOPPELKOPF.deal(setup.seats, options, seed_from(str(setup)), None)
    for step in play(DOPPELKOPF, state, ["easy", "normal", "hard", "normal", "easy"], Random(0)):
        DoppelkopfInspector().check(step.state)
    assert DOPPELKOPF.outcome(step.state)
    if options["pflichtsolo"]:
        assert all(each.game.is_solo for each in step.state.table.summaries)


@pytest.mark.slow
@pytest.mark.parametrize(("level", "others"), [("normal", "easy"), ("easy", "random")])
def test_each_level_makes_points_from_three_of_the_level_below(level, others):
    options = DOPPELKOPF.settle_options({"one_deal": True})
    mean, error = mean_score(list(matches(DOPPELKOPF, [level, *[others] * 3], options, 200, 0, float)), 0)
    assert mean > 2 * error
