"""A position for each thing that a Doppelkopf table can show, and a table at which it stands."""

from functools import cache
from random import Random

from bot.games import PACKAGES
from bot.screen import Button
from engine.doppelkopf.game import DOPPELKOPF
from engine.doppelkopf.play.session import bock_factor
from engine.doppelkopf.play.state import Phase
from stammtisch.conformance import Setup
from stammtisch.conformance.trial import Step, Trial, screen_for
from tests.doppelkopf import dealt

NAMES = ("Anna", "Benedikt", "Cem", "Dana-Maria", "Emil")
USUAL = (
    "HT CQ SQ DQ CJ HJ DA DK CA CT S9 SK",
    "CQ HQ SJ DJ DT D9 CK C9 SA ST HA H9",
    "HT SQ DQ SJ DJ DA D9 CA C9 SA S9 HK",
)
WEDDING = ("CQ CQ HT SQ HJ DA DA DK CA C9 SK H9", "CA CT SA HA", "CK CK S9 ST", "CT C9 SA ST")
POOR = ("CA CT CK C9 C9 SA SK S9 S9 H9 DJ DK", "HT CQ SQ HQ DQ CJ SJ DA DT CA HA HK")
ALL_GESUND = "r.gesund r.gesund r.gesund r.gesund"
OTHERS_GESUND = "r.gesund r.gesund r.gesund"


def begun(*hands, **more):
    state = dealt(*hands, **more)
    return [Step(state, None, None, [])]


def then(history, moves):
    """As `tests.doppelkopf.after`, with the events."""
    for move in moves.split():
        seat, _, code = move.rpartition(":")
        state = history[-1].state
        action = DOPPELKOPF.parse(f"p.{code}" if code.isupper() else code)
        history = _with(history, int(seat) if seat else state.table.deal.awaited[0], action)
    return history


def _with(history, seat, action):
    state, events = DOPPELKOPF.apply(history[-1].state, seat, action)
    return [*history, Step(state, seat, action, events)]


def until(history, has_come):
    """Played by the computer."""
    rng = Random(0)
    while not has_come((state := history[-1].state).table):
        seat = state.table.deal.awaited[0]
        history = _with(history, seat, DOPPELKOPF.players["normal"](DOPPELKOPF.view(state, seat), rng))
    return history


def is_scored(table):
    return table.deal.phase is Phase.SCORED


def is_in_a_bock_round(table):
    return len(table.deal.tricks) == 9 and table.deal.laid and bock_factor(table) > 1


@cache
def phases():
    """Seat 0 has the most to see in each."""
    settled = then(begun(*USUAL), ALL_GESUND)
    one_trick = then(settled, "CA C9 2:c.1 C9 CK")
    wedding = then(begun(*WEDDING, schweinchen=True), f"r.hochzeit {OTHERS_GESUND}")
    offering = then(begun(*POOR, armut=True), f"r.armut {OTHERS_GESUND}")
    asked = then(begun(*POOR[::-1], armut=True), "r.gesund r.armut r.gesund r.gesund h.DJ.DK.H9 decline decline")
    owing = begun(*USUAL, pflichtsolo=True)
    scored = until(settled, is_scored)
    second = then(scored, "ready ready ready ready")
    five = then(begun(seats=5, first=1, bock=True), ALL_GESUND)
    return {
        "reserving": then(begun(*USUAL), "2:r.gesund"),
        "reserved": then(begun(*USUAL, pflichtsolo=True, turns=2), "r.queens"),
        "every reservation": begun("CA CT CK C9 C9 SA SK S9 S9 H9 CQ CQ", armut=True, redeal=True),
        "second deal": second,
        "vorführung": owing,
        "pflichtsolo": then(owing, "r.clubs HT"),
        "to lead": settled,
        "to follow": then(begun(*USUAL, first=1), f"{ALL_GESUND} SA 3:c.1 S9 ST"),
        "trick taken": one_trick,
        "later": until(
            second, lambda table: len(table.deal.tricks) > 2 and table.deal.laid and table.deal.awaited == (0,)
        ),
        "late": until(settled, lambda table: len(table.deal.tricks) == 9 and len(table.deal.laid) == 2),
        "absagen": then(settled, "0:c.1 1:c.2 2:c.1 3:c.5 HT D9"),
        "hochzeit": then(wedding, "C9 CA"),
        "married": then(wedding, "C9 CA CK CT"),
        "schweinchen": then(wedding, "DA"),
        "offering": offering,
        "offered": then(offering, "h.DJ.DK.H9"),
        "asked": asked,
        "returning": then(asked, "take"),
        "swapped": then(offering, "h.DJ.DK.H9 take h.CA.DT.HK"),
        "nobody takes": then(asked, "decline"),
        "redeal": then(begun(*POOR, redeal=True), f"r.redeal {OTHERS_GESUND}"),
        "no nines": until(begun(no_nines=True, first=2), lambda table: len(table.deal.laid) == 2),
        "sitting out": until(five, lambda table: len(table.deal.tricks) == 1 and len(table.deal.laid) == 3),
        "outbid": then(begun(*WEDDING), "r.hochzeit r.diamonds r.aces r.gesund"),
        "outbid, and led": then(begun(*WEDDING), "r.hochzeit r.diamonds r.aces r.gesund CA"),
        "bock": until(begun(seats=5, bock=True, turns=6), is_in_a_bock_round),
        "scored": scored,
        "scored with five": until(five, is_scored),
        "one deal": until(begun(*USUAL, one_deal=True), lambda table: table.deal.phase is Phase.OVER),
    }


def table_at(history, language="en-US", names=NAMES):
    package, table = PACKAGES["doppelkopf"], history[-1].state.table
    trial = Trial(package, package.inspector, Setup(table.seats, dict(DOPPELKOPF.options)))
    is_over = table.deal.phase is Phase.OVER
    at_table = trial.table_at([*history, *history[-1:] * (not is_over)], len(history) - 1)
    at_table.row.name, at_table.row.locale = "Freitag", language
    for seat, name in zip(at_table.row.seats, names, strict=False):
        seat.person.name = name
    return at_table


def buttons(screen):
    return [control for row in screen.rows for control in row if isinstance(control, Button)]


def panel(table, *taps, seat=0):
    """After tapping buttons that make no move, each named by the start of its label."""
    screen = screen_for(table, seat)
    for tap in taps:
        button = next(button for button in buttons(screen) if button.label.startswith(tap) and button.enabled)
        assert button.id.kind == "pick"
        screen = screen_for(table, seat, button.id.action)
    return screen
