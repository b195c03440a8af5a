"""K1 to K7 of docs/doppelkopf-table.md. Seat 0 is to the dealer's left, unless `first` says otherwise."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.actions import Reason
from engine.doppelkopf.play.cards import Reservation, order_of
from engine.doppelkopf.play.events import Clarified, Settled
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.value import Band, Party, Side
from tests import doppelkopf_deals as deals
from tests.doppelkopf import after, cards, dealt, settled
from tests.doppelkopf_deals import may_reserve, playable, played_on, refusal, replayed, reserved, sides, taker, totals

TOP = "HT CQ SQ HQ DQ CJ SJ HJ DJ"
SOLOS = {"clubs", "spades", "hearts", "diamonds", "queens", "jacks", "aces"}


def test_k1_four_get_twelve_cards_each_of_a_deck_that_has_every_card_twice():
    state, _ = DOPPELKOPF.deal(4, {}, "00" * 32, None)
    assert [len(hand) for hand in state.hands] == [12] * 4
    assert Counter(sum(state.hands, ())) == {suit + rank: 2 for suit in "CSHD" for rank in "ATKQJ9"}


def test_k1_play_goes_clockwise_and_past_a_dealer_who_sits_out():
    state = played_on(settled(seats=5, first=3), 4)
    assert [seat for seat, _ in state.table.deal.played] == [3, 4, 0, 1]
    state = after(settled("SA", "S9", "SK", "ST", seats=5, first=0), "SA S9 SK ST")
    assert refusal(state, "1:S9") is Reason.NOT_YOUR_TURN


def test_k1_with_five_the_dealer_sits_out_sees_what_an_onlooker_sees_and_scores_nothing():
    state = settled(*deals.hands_of(deals.RE_134), seats=5)
    assert (state.table.deal.dealer, state.hands[4], DOPPELKOPF.legal(state, 4)) == (4, (), [])
    assert replace(DOPPELKOPF.view(state, 4), seat=None) == DOPPELKOPF.view(state, None)
    assert (sides(state, 4), refusal(state, "4:c.1")) == ("?????", Reason.SITS_OUT)
    assert totals(replayed(deals.RE_134, seats=5)) == [1, -1, 1, -1, 0]


@pytest.mark.parametrize(
    ("game", "trumps"),
    [
        ("gesund", f"{TOP} DA DT DK D9"),
        ("hochzeit", f"{TOP} DA DT DK D9"),
        ("diamonds", f"{TOP} DA DT DK D9"),
        ("clubs", f"{TOP} CA CT CK C9"),
        ("spades", f"{TOP} SA ST SK S9"),
        ("hearts", f"{TOP} HA HK H9"),
        ("queens", "CQ SQ HQ DQ"),
        ("jacks", "CJ SJ HJ DJ"),
        ("aces", ""),
    ],
)
def test_k2_each_game_has_its_trumps(game, trumps):
    assert order_of(Reservation(game)).trumps == cards(trumps)


@pytest.mark.parametrize(("led", "legal"), [("CA", "C9"), ("HA", "HK"), ("D9", "CJ CQ DK HT SJ SQ")])
def test_k2_suit_must_be_followed_and_a_trump_does_not_belong_to_its_printed_suit(led, legal):
    state = after(settled(led, "C9 CQ CJ HT HK SQ SJ DK SA SA ST ST"), led)
    assert playable(state, 1) == legal.split()
    assert refusal(state, "SA") is Reason.MUST_FOLLOW


def test_k2_who_cannot_follow_may_play_anything_and_need_not_trump():
    state = after(settled("CA", "CQ CJ HT HK SQ SJ DK SA S9 ST HA D9"), "CA")
    assert playable(state, 1) == list(state.hands[1])
    assert refusal(state, "C9") is Reason.NOT_IN_HAND


NO_CLUBS = "D9 SA SA ST ST SK SK S9 S9 HA HA HK"


@pytest.mark.parametrize(
    ("game", "trick", "winner"),
    [
        ("gesund", "CK CT CA C9", 2),
        ("gesund", "CK CT C9 SA", 1),
        ("gesund", "CA CT C9 D9", 3),
        ("gesund", "CA CA C9 CT", 0),
        ("gesund", "DA DJ DQ CJ", 2),
        ("gesund", "CQ HT HT D9", 1),
        ("aces", "CJ CQ CK D9", 2),
        ("queens", "CJ C9 CK D9", 2),
        ("jacks", "CQ C9 CK D9", 2),
        ("clubs", "DA DT DK C9", 3),
    ],
)
def test_k3_the_highest_trump_or_card_of_the_suit_led_takes_the_earlier_of_equals_and_leads(game, trick, winner):
    *first, last = trick.split()
    fourth = NO_CLUBS if last in NO_CLUBS else NO_CLUBS.replace("D9", last)
    state = after(settled(*first, fourth, reservations=f"{game} gesund gesund gesund"), trick)
    assert (taker(state), list(DOPPELKOPF.waiting(state))) == (winner, [winner])


def test_k4_everyone_may_say_gesund_or_ask_for_any_solo_once_and_in_any_order():
    state = dealt("CQ", "CQ")
    assert [may_reserve(state, seat) for seat in range(4)] == [{"gesund", *SOLOS}] * 4
    assert refusal(state, "3:r.jacks 3:r.gesund") is Reason.ANSWERED
    assert refusal(state, "0:CQ") is Reason.NOT_NOW


def game_of(state):
    return state.table.deal.game, state.table.deal.declarer


def test_k4_a_solo_beats_a_hochzeit():
    assert game_of(reserved(dealt("CQ CQ"), s0="hochzeit", s3="aces")) == ("aces", 3)


def test_k4_a_pflichtsolo_beats_an_earlier_lustsolo():
    state = deals.next_deal(reserved(dealt(turns=6, pflichtsolo=True), s0="jacks"))
    assert game_of(reserved(state, s0="queens", s3="aces")) == ("aces", 3)


def test_k4_among_equals_the_earlier_seat_from_the_dealers_left_wins_whoever_answered_first():
    assert game_of(after(dealt(first=2), "0:r.queens 1:r.clubs 3:r.aces 2:r.gesund")) == ("aces", 3)


def test_k4_all_are_told_who_had_a_reservation_and_which_game_it_is():
    state = after(dealt("CQ CQ", turns=2, pflichtsolo=True), "r.hochzeit r.gesund r.jacks")
    assert deals.events_of(state, "r.aces") == [Settled((0, 1, 2, 3), (0, 2, 3), "jacks", 2, is_pflichtsolo=True)]
    state = after(state, "r.aces")
    assert (DOPPELKOPF.view(state, None).deal.reserved, state.reservations, sides(state)) == ((0, 2, 3), (), "KKRK")


def test_k5_the_holders_of_the_club_queens_are_re_and_each_knows_only_their_own_side():
    state = settled("CQ", "", "CQ")
    assert [sides(state, seat) for seat in (0, 1, 2, 3, None)] == ["R???", "?K??", "??R?", "???K", "????"]


def test_k5_a_queen_shows_its_side_and_tells_the_partner_everything():
    state = after(settled("CQ", "", "CQ"), "CQ")
    assert [sides(state, seat) for seat in (None, 0, 1, 2)] == ["R???", "R???", "RK??", "RKRK"]


def test_k5_two_calls_of_kontra_tell_who_holds_one_queen_where_the_other_is():
    state = after(settled("CQ", "", "CQ"), "1:c.1 3:c.2")
    assert [sides(state, seat) for seat in (0, 2, 1, None)] == ["RKRK", "RKRK", "?K?K", "?K?K"]
    assert sides(after(state, "CQ")) == "RK?K"


def test_k5_all_know_the_sides_once_two_are_known_as_re_or_three_as_kontra():
    assert sides(after(settled("CQ", "", "CQ"), "2:c.1 CQ")) == "RKRK"
    assert sides(after(settled("CQ CQ"), "1:c.1 2:c.2 3:c.3")) == "RKKK"


def test_k5_who_keeps_both_queens_silent_plays_alone_and_is_scored_as_a_soloist():
    state = settled(*deals.hands_of(deals.BOTH_QUEENS_128))
    assert [sides(state, seat) for seat in (0, 1)] == ["RKKK", "?K??"]
    assert deals.callable_by(state, 0) == [1, 2, 3, 4, 5]
    assert totals(replayed(deals.BOTH_QUEENS_128)) == [3, -1, -1, -1]


def test_k5_at_120_each_kontra_wins_unless_only_kontra_has_called():
    assert totals(replayed(deals.RE_120)) == [-2, 2, -2, 2]
    assert totals(replayed(deals.RE_120, "1:c.1")) == [3, -3, 3, -3]
    assert totals(replayed(deals.RE_120, "1:c.1 0:c.1")) == [-6, 6, -6, 6]


@pytest.mark.parametrize(
    ("game", "options", "leader"),
    [("gesund", {}, 1), ("hochzeit", {}, 1), ("jacks", {}, 1), ("jacks", {"turns": 2, "pflichtsolo": True}, 3)],
)
def test_k6_the_dealers_left_leads_but_in_a_pflichtsolo_the_soloist(game, options, leader):
    state = reserved(dealt("", "", "", "CQ CQ", first=1, **options), s3=game)
    assert list(DOPPELKOPF.waiting(state)) == [leader]


def hochzeit(lost_trick, **options):
    """After the trick that seat 2 takes. Seat 0 declared it, and took those before."""
    hands = ("CQ CQ SQ SQ DK", "DJ DJ HJ", "HT SJ SJ", "DT DT DA")
    state = settled(*hands, reservations="hochzeit gesund gesund gesund", **options)
    return after(state, "SQ DJ SJ DT " * (lost_trick - 1) + "DK HJ HT DA")


def test_k7_a_hochzeit_needs_both_club_queens():
    assert "hochzeit" in may_reserve(dealt("CQ CQ"), 0)
    assert refusal(dealt("CQ", "CQ"), "r.hochzeit") is Reason.NO_SUCH_RESERVATION


@pytest.mark.parametrize("number", [1, 2, 3])
def test_k7_the_first_other_player_to_take_one_of_three_tricks_is_the_partner(number):
    assert sides(hochzeit(number)) == "RKRK"


def test_k7_the_clarifying_trick_is_announced_once():
    def announced(state):
        found = []
        while state.table.deal.phase is Phase.PLAYING:
            card = playable(state, state.table.deal.awaited[0])[0]
            found += [event for event in deals.events_of(state, f"p.{card}") if isinstance(event, Clarified)]
            state = after(state, card)
        return found

    asked = {"reservations": "hochzeit gesund gesund gesund"}
    assert announced(after(settled("CQ CQ DK", "HJ", "HT", "DA", **asked), "DK HJ HT")) == [Clarified(0, 2)]
    assert announced(after(replayed(deals.BOTH_QUEENS_128, tricks=2, **asked), "CQ")) == [Clarified(0, None)]


def test_k7_the_partner_stays_and_a_fuchs_in_the_clarifying_trick_counts_by_the_final_sides():
    state = played_on(hochzeit(1))
    assert (sides(state), state.table.pad.rounds[0].solo) == ("RKRK", False)
    assert (2, 3) in state.table.summaries[0].foxes


def test_k7_who_takes_the_first_three_tricks_plays_alone_and_is_scored_as_a_soloist():
    asked = {"reservations": "hochzeit gesund gesund gesund"}
    assert sides(replayed(deals.BOTH_QUEENS_128, tricks=2, **asked), 1) == "R???"
    assert sides(replayed(deals.BOTH_QUEENS_128, tricks=3, **asked)) == "RKKK"
    assert totals(replayed(deals.BOTH_QUEENS_128, **asked)) == [3, -1, -1, -1]


def test_the_last_trick_plays_itself_and_no_other_card_does():
    state = replayed(deals.RE_134, tricks=10)
    assert [prompt.kind for prompt in DOPPELKOPF.waiting(played_on(state, 3)).values()] == ["choice"]
    deal = played_on(state, 4).table.deal
    assert (deal.phase, len(deal.tricks)) == (Phase.SCORED, 12)


@pytest.mark.parametrize(
    ("trick", "re", "kontra"),
    [
        ("CT ST CT ST 0", Party(doppelkopfs=1), Party()),
        ("SA SA CA SK 0", Party(), Party()),
        ("DA SQ DA DJ 1", Party(), Party(foxes=2)),
        ("DA DJ SQ DK 2", Party(), Party()),
        ("DJ CJ DK HJ 1", Party(), Party(karlchen=1)),
        ("CJ DJ SQ HJ 2", Party(), Party()),
    ],
)
def test_v4_the_special_points_are_read_from_the_tricks(trick, re, kontra):
    played = deals.scored_on(trick).table.pad.rounds[0].played
    assert (played.re, played.kontra) == (re, kontra)


def test_v1_a_side_without_a_trick_is_told_apart_from_one_with_few_eyes():
    state = played_on(settled("HT HT CQ CQ SQ SQ HQ HQ DQ DQ CJ CJ"))
    assert (state.table.pad.rounds[0].played.band, totals(state)) == (Band.of(240, Side.KONTRA), [15, -5, -5, -5])
