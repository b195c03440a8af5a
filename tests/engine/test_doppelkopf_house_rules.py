"""R1 to R9 of docs/doppelkopf-table.md, and the presets. Seat 0 is to the dealer's left."""

import pytest

from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.play.actions import Reason
from engine.doppelkopf.play.events import Dealt, Offered, Returned, Schweinchen
from engine.doppelkopf.play.house import Rules, SecondDulle
from engine.doppelkopf.value import Ground, value_of
from tests import doppelkopf_deals as deals
from tests.doppelkopf import after, cards, dealt, settled
from tests.doppelkopf_deals import (
    callable_by,
    events_of,
    may_reserve,
    next_deal,
    played_on,
    refusal,
    replayed,
    reserved,
    sides,
    taker,
    totals,
)
from tests.engine.test_doppelkopf_calls import holding, normal

POOR = "DA D9 CA CT CK C9 SA ST SK S9 HK H9"
FIVE_NINES = "C9 C9 S9 S9 H9 CQ CQ SA SA CA CA HA"


def test_the_default_and_the_presets():
    def rules(seats, options):
        return DOPPELKOPF.deal(seats, options, "00" * 32, None)[0].table.rules

    tournament, pub = DOPPELKOPF.presets["tournament"], DOPPELKOPF.presets["pub"]
    assert (rules(4, {}), rules(5, {})) == (Rules(4), Rules(5))
    assert (rules(4, tournament), rules(5, tournament)) == (Rules(24, pflichtsolo=True), Rules(30, pflichtsolo=True))
    on = dict.fromkeys(["no_nines", "armut", "karlchen_caught", "bock", "redeal"], True)
    assert rules(4, pub) == Rules(4, second_dulle=SecondDulle.NOT_LAST, **on)


def test_r1_without_nines_each_has_ten_cards_and_there_are_still_240_eyes():
    state = normal(no_nines=True)
    assert [len(hand) for hand in state.hands] == [10] * 4 and "9" not in "".join(sum(state.hands, ()))
    table = played_on(state).table
    assert (len(table.deal.tricks), sum(table.summaries[0].eyes)) == (10, 240)


@pytest.mark.parametrize(("calls", "seat", "need"), [("", 0, 9), ("0:c.1", 2, 8), ("0:c.4", 2, 5), ("0:c.5", 1, 4)])
def test_r1_without_nines_calls_need_two_cards_fewer(calls, seat, need):
    state = holding(normal(calls, no_nines=True), need)
    assert callable_by(state, seat) and not callable_by(holding(state, need - 1), seat)


@pytest.mark.parametrize(("when", "early", "last"), [("never", 0, 2), ("always", 2, 3), ("not_last", 2, 2)])
def test_r2_the_second_dulle_beats_the_first(when, early, last):
    assert taker(after(settled("HT", "CQ", "HT", "CQ", second_dulle=when), "HT CQ HT CQ")) == early
    assert taker(replayed(deals.DULLEN_OF_2_AND_3_IN_THE_LAST_TRICK, second_dulle=when)) == last


def test_r2_without_nines_the_last_trick_is_the_tenth():
    rules = Rules(4, no_nines=True, second_dulle=SecondDulle.NOT_LAST)
    assert [rules.second_dulle_wins(before) for before in range(10)] == [True] * 9 + [False]


@pytest.mark.parametrize(("solo", "winner"), [("queens", 0), ("jacks", 0), ("aces", 0), ("hearts", 2), ("clubs", 2)])
def test_r2_holds_only_where_the_heart_ten_is_trump(solo, winner):
    low = "HK" if winner == 0 else "DJ"
    state = reserved(dealt("HT", low, "HT", low, second_dulle="always"), s3=solo)
    assert taker(after(state, f"HT {low} HT {low}")) == winner


def armut(**options):
    """Seat 1 has offered two trumps."""
    state = reserved(dealt("", POOR, "", "DA DK HA HA", armut=True, **options), s1="armut")
    return after(state, "h.D9.DA.H9")


def test_r3_an_armut_needs_the_rule_and_at_most_three_trumps():
    three = POOR.replace("H9", "HT")
    hands = [dealt(three, armut=True), dealt(three.replace("HK", "CJ"), armut=True), dealt(three)]
    assert ["armut" in may_reserve(state, 0) for state in hands] == [True, False, False]


def test_r3_an_armut_beats_a_hochzeit_and_loses_to_a_solo():
    state = dealt("CQ CQ", POOR, armut=True)
    assert reserved(state, s0="hochzeit", s1="armut").table.deal.game == "armut"
    assert reserved(state, s1="armut", s3="jacks").table.deal.game == "jacks"


def test_r3_the_offer_holds_all_trumps_and_their_number_is_announced():
    state = reserved(dealt("", POOR, armut=True), s1="armut")
    assert (refusal(state, "h.DA.CA.H9"), refusal(state, "h.DA.D9.D9")) == (Reason.KEEPS_A_TRUMP, Reason.NOT_IN_HAND)
    assert events_of(state, "h.D9.DA.H9") == [Offered(1, trumps=2)]


def test_r3_a_hand_without_a_trump_is_an_armut_too():
    state = reserved(dealt("", POOR.replace("DA D9", "HA HA"), armut=True), s1="armut")
    assert events_of(state, "h.C9.H9.S9") == [Offered(1, trumps=0)]


def test_r3_the_holder_is_known_as_re_and_the_others_not_until_one_takes_it():
    assert [sides(state, 2) for state in (armut(), after(armut(), "decline take"))] == ["?R??", "KRKR"]


def test_r3_the_dealers_left_leads_whoever_took_it_and_all_know_how_many_trumps_went():
    deal = DOPPELKOPF.view(after(armut(), "take h.D9.DA.H9"), None).deal
    assert (deal.awaited, deal.armut.trumps_offered, deal.armut.trumps_returned) == ((0,), 2, 2)


def test_r3_the_others_are_asked_in_turn_from_the_holders_left():
    asked = [after(armut(seats=5), "decline " * count).table.deal.awaited for count in range(3)]
    assert (asked, refusal(armut(), "3:take")) == ([(2,), (3,), (0,)], Reason.NOT_YOUR_TURN)


def test_r3_the_taker_gives_back_any_three_and_the_two_are_re():
    state = after(armut(), "decline take")
    assert (len(state.hands[3]), refusal(state, "3:c.1")) == (15, Reason.CALLS_NOT_OPEN)
    assert events_of(state, "h.DK.H9.HA") == [Returned(3, trumps=1)]
    state = after(state, "h.DK.H9.HA")
    assert state.hands[1] == tuple(sorted(cards(POOR.replace("DA D9", "DK HA"))))
    assert (sides(state), state.table.deal.awaited, callable_by(state, 1)) == ("KRKR", (0,), [1, 2, 3, 4, 5])


def test_r3_beating_an_armut_gives_no_point_against_the_elders():
    state = played_on(after(armut(), "decline take h.DK.H9.HA 1:c.5"))
    value = value_of(state.table.pad.rounds[0].played)
    assert value.winner == "kontra" and Ground.AGAINST_THE_ELDERS not in [item.ground for item in value.items]


def test_r3_if_nobody_takes_it_the_same_dealer_deals_again():
    state = after(armut(), "decline decline decline")
    deal = state.table.deal
    assert (deal.dealer, state.table.number, deal.phase, deal.armut) == (3, 1, "reserving", None)
    assert [len(hand) for hand in state.hands] == [12] * 4 and state.hands[2] != armut().hands[2]


@pytest.mark.parametrize(
    ("game", "rule", "winner"),
    [("gesund", True, 2), ("hochzeit", True, 2), ("diamonds", True, 0), ("clubs", True, 0), ("gesund", False, 0)],
)
def test_r4_both_diamond_aces_in_one_hand_are_highest_except_in_a_declared_solo(game, rule, winner):
    no_other_trump = "DA DA SA SA ST ST SK SK S9 S9 HA HA"
    state = reserved(dealt("HT", "DJ", no_other_trump, "CQ CQ", schweinchen=rule), s3=game)
    assert taker(after(state, "HT DJ DA CQ")) == winner


def test_r4_aces_in_two_hands_are_no_schweinchen():
    assert taker(after(settled("DA", "DA", "DJ", "D9", schweinchen=True), "DA DA DJ D9")) == 2


def test_r4_they_are_announced_with_the_first_and_the_second_is_as_high():
    state = settled("DA DA", "HT DJ", "HT DJ", "D9 D9", schweinchen=True)
    assert Schweinchen(0) in events_of(state, "p.DA")
    state = after(state, "DA DJ DJ D9")
    assert Schweinchen(0) not in events_of(state, "p.DA") and taker(after(state, "DA HT HT D9")) == 0


def test_r4_the_hands_after_an_exchange_count():
    state = after(armut(schweinchen=True), "decline take")
    kept, split = after(state, "h.H9.HA.HA"), after(state, "h.DA.HA.HA")
    assert [DOPPELKOPF.view(each, 3).order.trumps[0] for each in (kept, split)] == ["DA", "HT"]
    assert [played_on(each).table.deal.schweinchen for each in (kept, split)] == [3, None]
    assert played_on(after(state, "h.DA.DA.HA")).table.deal.schweinchen == 1


@pytest.mark.parametrize(
    ("deal", "without", "with_it"),
    [(deals.RE_139_CATCHING_BOTH_KARLCHEN, 1, 3), (deals.RE_145_WITH_KARLCHEN_ON_KARLCHEN, 2, 3)],
    ids=["by a queen", "by the other"],
)
def test_r5_each_karlchen_of_the_other_side_in_the_last_trick_is_a_point(deal, without, with_it):
    assert [totals(replayed(deal, karlchen_caught=rule))[0] for rule in (False, True)] == [without, with_it]


@pytest.mark.parametrize(
    "tricks", [["CJ DJ SQ HJ 2"], ["DJ CJ SQ HJ 2", "SA SK ST S9 0"]], ids=["a partner's", "early"]
)
def test_r5_no_other_karlchen_is_caught(tricks):
    played = deals.scored_on(*tricks, karlchen_caught=True).table.pad.rounds[0].played
    assert (played.re.karlchen_caught, played.kontra.karlchen_caught) == (0, 0)


def test_r5_no_karlchen_is_caught_in_a_solo():
    asked = {"reservations": "gesund gesund diamonds gesund"}
    plain, ruled = (replayed(deals.RE_139_CATCHING_BOTH_KARLCHEN, karlchen_caught=r, **asked) for r in (False, True))
    assert totals(plain) == totals(ruled)


@pytest.mark.parametrize(("calls", "value"), [("", 2), ("0:c.1", 4), ("0:c.1 1:c.1", 8)])
def test_r6_re_and_kontra_each_double_the_value_with_its_special_points(calls, value):
    assert totals(replayed(deals.RE_145_WITH_KARLCHEN_ON_KARLCHEN, calls, doubling=True))[0] == value


BOCK_TRIGGERS = {
    "0 points": (deals.RE_132_AND_1_CATCHES_THE_FUCHS_OF_2, "", "gesund"),
    "120:120": (deals.RE_120, "", "gesund"),
    "a lost Re": (deals.RE_103, "0:c.1", "gesund"),
    "a lost Kontra": (deals.RE_134, "1:c.1", "gesund"),
    "a lost solo": (deals.RE_103, "", "diamonds"),
    "a trick of hearts": (deals.RE_127_WITH_A_TRICK_OF_HEARTS, "", "gesund"),
    "two at once": (deals.RE_120, "0:c.1", "gesund"),
}


def bock_after(deal, calls="", game="gesund", **options):
    return ledger_of(replayed(deal, calls, reservations=f"{game} gesund gesund gesund", **options).table.pad).bock


@pytest.mark.parametrize("trigger", BOCK_TRIGGERS)
def test_r7_a_trigger_doubles_one_deal_for_each_player(trigger):
    case = BOCK_TRIGGERS[trigger]
    assert (bock_after(*case, bock=True), bock_after(*case, bock=True, seats=5)) == ((2,) * 4, (2,) * 5)
    assert bock_after(*case) == ()


def test_r7_a_won_call_or_a_quiet_loss_is_no_trigger():
    assert bock_after(deals.RE_134, "0:c.1", bock=True) == bock_after(deals.RE_103, bock=True) == ()


@pytest.mark.parametrize(
    ("trick", "starts"), [("HA HK HA H9 0", True), ("HA HK HT H9 2", False), ("HA HK S9 H9 0", False)]
)
def test_r7_a_trick_of_hearts_has_four_plain_ones(trick, starts):
    assert bool(ledger_of(deals.scored_on(trick, bock=True).table.pad).bock) is starts


def test_r7_the_next_deal_is_announced_as_double():
    state = after(replayed(deals.RE_120, bock=True), "ready ready ready")
    assert events_of(state, "ready") == [Dealt(2, dealer=0, factor=2, shown_up=None)]


def test_r7_a_deal_after_which_the_dealer_stays_counts_double_and_uses_no_bock_up():
    state = next_deal(replayed(deals.RE_120, bock=True, turns=3, pflichtsolo=True))
    ledger = ledger_of(played_on(reserved(state, s1="aces")).table.pad)
    solo = ledger.lines[-1]
    assert solo.row.party_won is False and solo.scores[1] == 2 * 3 * solo.row.value
    assert ledger.bock == (2,) * (4 + 4)


def test_r8_five_nines_or_without_nines_five_kings_may_ask_for_a_redeal():
    kings = "CK CK SK SK HK CQ CQ SA SA CA"
    states = [
        dealt(FIVE_NINES, redeal=True),
        dealt(kings, redeal=True, no_nines=True),
        dealt(FIVE_NINES.replace("HA", "H9"), redeal=True),
        dealt(FIVE_NINES),
        dealt(FIVE_NINES.replace("H9", "HK"), redeal=True),
        dealt(f"{kings} CA HA", redeal=True),
    ]
    assert ["redeal" in may_reserve(state, 0) for state in states] == [True, True, True, False, False, False]


def test_r8_the_same_dealer_deals_again_unless_someone_plays_a_solo():
    state = dealt("CQ CQ", "", "", FIVE_NINES.replace("CQ CQ", "SQ SQ"), redeal=True)
    table = reserved(state, s0="hochzeit", s3="redeal").table
    assert (table.deal.phase, table.deal.dealer, table.number, table.pad.rows) == ("reserving", 3, 1, ())
    assert reserved(state, s3="redeal", s2="jacks").table.deal.game == "jacks"
    assert reserved(state).table.deal.phase == "playing"


def test_r8_a_redeal_goes_before_an_armut():
    state = dealt("DA D9 CT CT CK CK ST ST SK SK HK HK", FIVE_NINES, armut=True, redeal=True)
    assert reserved(state, s0="armut", s1="redeal").table.deal.thrown_in.cause == "redeal"


@pytest.mark.parametrize(("game", "leader"), [("queens", 2), ("hochzeit", 0), ("gesund", 0)])
def test_r9_whoever_declares_a_solo_leads(game, leader):
    assert reserved(dealt("", "", "CQ CQ", soloist_leads=True), s2=game).table.deal.awaited == (leader,)
