"""Whole deals of Doppelkopf, and ways to play through one.

A deal lists its tricks, each with the cards of seats 0 to 3, whoever led it. Seat 0 leads the first. Unless a deal
says otherwise, seats 0 and 2 hold the club queens, and nobody earns a special point.
"""

import pytest

from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play import scoring
from engine.doppelkopf.play.actions import MakeCall, Play, Reserve
from engine.doppelkopf.play.state import Laid, Phase, Trick
from engine.game import IllegalAction
from tests.doppelkopf import after, cards, dealt, settled

RE_134 = """DQ DQ CQ D9, SJ DJ DT HT, HA H9 S9 HK, CT CK C9 CK, SJ DA DK HT, HQ DT CJ DK,
    ST SK SK SA, HA ST SA S9, CQ D9 DA DJ, CA CT HJ SQ, HK C9 CJ H9, HJ CA SQ HQ"""
RE_120 = """DJ HT CQ CJ, DK SQ HJ DA, DA CJ DQ DT, CT CT C9 CK, HA S9 HK HQ, SK SA CA ST,
    HQ CA H9 C9, D9 DK HT DJ, CQ HJ SJ SQ, HA DT HK SK, S9 SA DQ ST, H9 D9 SJ CK"""
RE_103 = """CQ DK HT CJ, HA SA H9 H9, HJ DK DT DJ, SK CT ST SA, CK CK CT CA, HK CJ HK HA,
    HJ SJ HQ HQ, SJ DJ CQ SQ, S9 C9 CA HT, ST SQ D9 SK, DQ DT DA D9, S9 DA C9 DQ"""
RE_127_WITH_A_TRICK_OF_HEARTS = """CA CT CK CK, DK SQ DT DQ, DK SJ CQ CJ, D9 HJ DJ CJ, HA H9 HK HA, SK ST SA SK,
    ST D9 SA SQ, DA C9 DQ CT, HQ HJ DA DT, CQ HT HT HQ, H9 CA S9 C9, SJ HK S9 DJ"""
RE_132_AND_1_CATCHES_THE_FUCHS_OF_2 = """S9 C9 SA ST, DQ SQ DA DK, DJ HQ CQ DT, DQ DK HJ SJ, SK HJ S9 ST, SJ CJ HT CJ,
    HQ HT SQ SK, CA CK D9 CT, CQ DJ DT H9, H9 C9 HK HA, CK CA HA CT, SA D9 DA HK"""
RE_139_CATCHING_BOTH_KARLCHEN = """DK SQ DJ HJ, HK SK SK DA, CK C9 HT CA, DT ST ST C9, HA H9 HA D9, CK DQ S9 CA,
    DQ D9 CQ SJ, CQ DT S9 CT, DA DJ HQ SJ, HQ H9 SA CT, HK HJ SA HT, DK CJ SQ CJ"""
RE_145_WITH_KARLCHEN_ON_KARLCHEN = """CK HT CT C9, ST S9 ST SK, C9 DJ CK CA, SQ HJ DT HT, DA DK HA H9, HQ DK CQ SJ,
    DA D9 SQ DT, CA DQ HK HA, D9 DQ HQ DJ, HJ SA S9 SA, CQ SJ CT SK, CJ CJ HK H9"""
DULLEN_OF_2_AND_3_IN_THE_LAST_TRICK = """H9 HK SA HK, DA DQ CQ HQ, SA SK ST S9, CQ DT DT CJ, ST SK C9 CA, H9 SJ CK DK,
    DJ DJ DK D9, DA HJ SQ SJ, D9 CT CA CT, HA DQ HQ SQ, S9 HJ C9 CK, HA CJ HT HT"""
BOTH_QUEENS_128 = """SQ DJ DT SJ, HT D9 DQ D9, CQ HJ HQ DT, SQ DK CJ DA, DK DQ SJ HT, ST CT SA SA,
    HJ HK HK H9, HQ C9 CJ DA, CT CK S9 CA, SK HA H9 HA, CQ C9 S9 CA, DJ CK SK ST"""
"""Seat 0 holds both, takes the first three tricks and both Füchse of seat 3, and loses a trick of 42 eyes."""


def hands_of(deal):
    return [" ".join(deal.replace(",", "").split()[seat::4]) for seat in range(4)]


def replayed(deal, calls="", tricks=11, **more):
    """`calls` come before the first card. The twelfth trick plays itself."""
    state = after(settled(*hands_of(deal), **more), calls)
    for trick in deal.split(",")[:tricks]:
        for _ in range(4):
            state = after(state, trick.split()[state.table.deal.awaited[0]])
    return state


def played_on(state, count=48):
    """With the first card that is legal, until the deal ends at the latest."""
    for _ in range(count):
        if state.table.deal.phase is Phase.PLAYING:
            (seat,) = state.table.deal.awaited
            state = after(state, playable(state, seat)[0])
    return state


def reserved(state, **reservations):
    """Given as `s2="queens"` for seat 2. All others who are asked say gesund."""
    asked = state.table.deal.awaited
    return after(state, " ".join(f"{seat}:r.{reservations.get(f's{seat}', 'gesund')}" for seat in asked))


def next_deal(state):
    """The one under way is played out first."""
    return after(played_on(state), "ready " * state.table.seats)


def playable(state, seat):
    return [action.card for action in DOPPELKOPF.legal(state, seat) if isinstance(action, Play)]


def callable_by(state, seat):
    return [action.level for action in DOPPELKOPF.legal(state, seat) if isinstance(action, MakeCall)]


def may_reserve(state, seat):
    return {action.reservation for action in DOPPELKOPF.legal(state, seat) if isinstance(action, Reserve)}


def refusal(state, moves):
    with pytest.raises(IllegalAction) as refused:
        after(state, moves)
    return refused.value.reason


def sides(state, seat=None):
    """A letter for each seat: R, K, or ? where `seat` cannot tell."""
    known = DOPPELKOPF.view(state, seat).sides
    return "".join(known[each][0].upper() if each in known else "?" for each in range(state.table.seats))


def totals(state):
    return [standing.score for standing in DOPPELKOPF.so_far(state).standings]


def taker(state):
    return state.table.deal.tricks[-1].taker


def events_of(state, code):
    return DOPPELKOPF.apply(state, state.table.deal.awaited[0], DOPPELKOPF.parse(code))[1]


def scored_on(*tricks, game="gesund", **options):
    """As if the deal had only had a poor trick for each side, and then these: "SA ST SA ST 0" is taken by seat 0."""
    taken = [trick.rsplit(" ", 1) for trick in ("CQ D9 CQ D9 0", "C9 CK C9 S9 1", *tricks)]
    made = tuple(Trick(tuple(map(Laid, range(4), cards(trick))), int(seat)) for trick, seat in taken)
    return scoring.score(reserved(dealt(**options), s0=game).with_deal(tricks=made))[0]
