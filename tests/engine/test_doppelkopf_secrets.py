"""Each test plays the same moves in two deals that differ only in a secret, and asks who can tell them apart."""

from dataclasses import replace

from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.cards import without
from engine.doppelkopf.play.inspector import DoppelkopfInspector
from tests import doppelkopf_deals as deals
from tests.doppelkopf import after, cards, dealt
from tests.engine.test_doppelkopf_house_rules import POOR

GESUND = "0:r.gesund 1:r.gesund 2:r.gesund 3:r.gesund"
ACTIONS = DoppelkopfInspector().every_action(dealt())


def seen_by(viewer, state, moves):
    """After each move, all that reaches a seat or an onlooker."""
    seen = []
    for move in moves.split():
        seat, code = move.split(":")
        state, events = DOPPELKOPF.apply(state, int(seat), DOPPELKOPF.parse(code))
        view, moments = DOPPELKOPF.view(state, viewer), [DOPPELKOPF.moment(state, action) for action in ACTIONS]
        seen.append((view, view.sides, view.legal, view.order, events, DOPPELKOPF.waiting(state), moments))
    return seen


def who_can_tell(state, moves, other_state=None, other_moves=None):
    viewers = [*range(state.table.seats), None]
    other = other_state or state, other_moves or moves
    return [viewer for viewer in viewers if seen_by(viewer, state, moves) != seen_by(viewer, *other)]


def swapped(state, seat, given, other, taken):
    state = state.with_hand(seat, without(state.hands[seat], cards(given)) + cards(taken))
    return state.with_hand(other, without(state.hands[other], cards(taken)) + cards(given))


def known_deal(**options):
    return dealt(*deals.hands_of(deals.RE_103), seats=5, **options)


def test_nobody_else_can_tell_who_holds_a_club_queen():
    state, moves = known_deal(), f"{GESUND} 0:p.CQ 1:p.DK 2:p.HT 3:p.CJ"
    assert who_can_tell(state, moves, swapped(state, 2, "CQ", 3, "SQ")) == [2, 3]


def test_nobody_else_can_tell_a_silent_hochzeit():
    state, moves = known_deal(), f"{GESUND} 0:c.1 0:p.CQ 1:p.DK"
    assert who_can_tell(state, moves, swapped(state, 2, "CQ", 0, "SJ")) == [0, 2]


def test_nobody_else_can_tell_who_may_still_call():
    state = known_deal()
    moves = f"{GESUND} 0:c.5 0:p.CQ 1:p.DK 2:p.HT 3:p.CJ"
    assert who_can_tell(state, moves, swapped(state, 2, "CQ", 1, "SQ")) == [1, 2]


def test_nobody_else_can_tell_that_only_one_card_was_legal():
    state, moves = known_deal(), f"{GESUND} 0:p.HA 1:p.H9"
    one, two = swapped(state, 1, "SA", 3, "H9"), swapped(state, 1, "SA CT", 3, "H9 HA")
    assert who_can_tell(one, moves, two) == [1, 3]


def test_a_card_is_asked_for_alike_when_it_is_the_only_move_left():
    state, asked = after(known_deal(), GESUND), []
    while any(state.hands):
        ((seat, prompt),) = DOPPELKOPF.waiting(state).items()
        asked.append((len(DOPPELKOPF.legal(state, seat)) == 1, prompt.kind, prompt.default))
        state = deals.played_on(state, 1)
    assert set(asked) == {(True, "choice", None), (False, "choice", None)}


def test_nobody_else_can_tell_an_answer_before_all_have_answered():
    assert who_can_tell(known_deal(), "2:r.gesund 0:r.gesund", other_moves="2:r.queens 0:r.gesund") == [2]


def test_nobody_else_can_tell_which_reservation_has_lost():
    state = dealt("", "CQ CQ C9 C9 S9 S9 H9 CA CA SA SA HA", armut=True, redeal=True, seats=5)
    moves = "1:r.{} 0:r.jacks 2:r.gesund 3:r.gesund"
    for word in ("armut", "redeal", "queens"):
        assert who_can_tell(state, moves.format("hochzeit"), other_moves=moves.format(word)) == [1]


ARMUT = "0:r.gesund 1:r.armut 2:r.gesund 3:r.gesund 1:h.D9.DA.{} 2:decline"


def poor_deal():
    return dealt("", POOR, "", "DK DT HA CA", armut=True, seats=5)


def test_those_who_are_asked_cannot_see_an_armuts_offer_even_once_it_is_thrown_in():
    moves = f"{ARMUT} 3:decline 0:decline"
    assert who_can_tell(poor_deal(), moves.format("H9"), other_moves=moves.format("CA")) == [1]


def test_only_the_two_partners_see_the_cards_of_an_exchange():
    moves = f"{ARMUT} 3:take 3:h.{{}}"
    assert who_can_tell(poor_deal(), moves.format("H9", "DK.HA.CA"), None, moves.format("SA", "DT.HA.SA")) == [1, 3]


def test_the_taker_is_shown_the_offer_and_the_holder_what_comes_back():
    state = after(poor_deal(), f"{ARMUT.format('H9')} 3:take")
    assert DOPPELKOPF.view(state, 3).offered == cards("D9 DA H9")
    assert DOPPELKOPF.view(after(state, "3:h.DK.HA.CA"), 1).returned == cards("CA DK HA")


def test_nobody_else_can_tell_who_could_have_had_a_reservation():
    state = dealt("CQ SQ DJ DJ", POOR, "CQ", armut=True, seats=5)
    with_a_hochzeit_and_no_armut = swapped(swapped(state, 0, "DJ DJ", 1, "C9 S9"), 0, "SQ", 2, "CQ")
    assert who_can_tell(state, GESUND, with_a_hochzeit_and_no_armut) == [0, 1, 2]


def test_who_sits_out_sees_no_more_than_an_onlooker_at_any_time_and_is_not_waited_for():
    state = poor_deal()
    moves = iter(f"{ARMUT.format('H9')} 3:take 3:h.DK.HA.CA".split())
    while any(state.hands):
        view = DOPPELKOPF.view(state, 4)
        assert (
            view == replace(DOPPELKOPF.view(state, None), seat=4) and view.sides == DOPPELKOPF.view(state, None).sides
        )
        assert not (view.hand or view.offered or view.returned or view.legal or 4 in DOPPELKOPF.waiting(state))
        state = after(state, move) if (move := next(moves, None)) else deals.played_on(state, 1)


def test_nobody_else_can_tell_schweinchen_before_one_is_played():
    state, moves = known_deal(schweinchen=True), f"{GESUND} 0:p.CQ 1:p.DK 2:p.HT 3:p.CJ"
    assert who_can_tell(state, moves, swapped(state, 1, "DA", 2, "DT")) == [1, 2]
