"""What a game is worth, in words."""

from collections.abc import Sequence
from itertools import groupby

from bot.scoresheet.rows import arithmetic
from bot.wording import N_, Say
from engine.doppelkopf.value import Call, Ground, Item, Played, Side, Value, value_of
from render.doppelkopf.deal import Term
from render.paper import signed

SIDES = {Side.RE: "Re", Side.KONTRA: "Kontra"}
ABSAGEN = {Call.NO_90: "keine 90", Call.NO_60: "keine 60", Call.NO_30: "keine 30", Call.SCHWARZ: "schwarz"}

GROUNDS = {
    Ground.WON: N_("won"),
    Ground.AGAINST_THE_ELDERS: N_("gegen die Alten"),
    Ground.FOX: N_("Fuchs"),
    Ground.DOPPELKOPF: N_("Doppelkopf"),
    Ground.KARLCHEN: N_("Karlchen"),
    Ground.KARLCHEN_CAUGHT: N_("Karlchen caught"),
}


def _ground(run: Sequence[Item], say: Say) -> str:
    """Of items that differ only in their level. The highest includes the others."""
    item = run[-1]
    if item.ground is Ground.HELD_DOWN:
        limit = ABSAGEN[item.level].removeprefix("keine ")
        return (
            say("the others took no trick")
            if item.level is Call.SCHWARZ
            else say("the others stayed under {eyes}", eyes=limit)
        )
    if item.ground is Ground.CALLED and item.caller:
        caller = SIDES[item.caller]
        return (
            say("{call} called by {side}", call=ABSAGEN[item.level], side=caller)
            if item.level in ABSAGEN
            else say("{call} called", call=caller)
        )
    if item.ground is Ground.DEFIED:
        eyes = 120 - 30 * (run[0].level - Call.NO_90)
        return say("{eyes} eyes against {call}", eyes=eyes, call=ABSAGEN[item.level])
    return say(GROUNDS[item.ground])


def counted_for(worth: Value) -> tuple[Side, int]:
    """The winner, or Re if there is none, and that side's points."""
    return (Side.KONTRA, -worth.for_re) if worth.winner is Side.KONTRA else (Side.RE, worth.for_re)


def terms(worth: Value, say: Say, merged: bool = False) -> list[Term]:
    """The sum's lines. `merged` makes one of all the levels that a side has reached or called."""
    side = counted_for(worth)[0]
    found = []
    runs = [[item] for item in worth.items]
    if merged:
        alike = groupby(worth.items, lambda item: (item.ground, item.to, item.caller, item.level in ABSAGEN))
        runs = [list(run) for _, run in alike]
    for run in runs:
        points = sum(item.points for item in run)
        ground = _ground(run, say)
        if run[0].to is side:
            found.append(Term(signed(points), ground))
        else:
            found.append(Term(signed(-points), f"{ground} ({SIDES[run[0].to]})", is_against=True))
    return [*found, *(Term("×2", say("{call} called", call=SIDES[caller])) for caller in worth.doubled_by)]


def itemised(played: Played, doubling: bool, say: Say, factor: int = 1) -> list[str]:
    """For a message: the verdict, the sum line by line, and its total."""
    worth = value_of(played, doubling)
    side, total = counted_for(worth)
    return [
        say("**{side} wins.**", side=SIDES[side])
        if worth.winner
        else say("**Nobody wins:** both fell short. Counted for Re:"),
        *(f"`{term.figure}` {term.ground}" for term in terms(worth, say)),
        say("Points for {side}: **{points}**", side=SIDES[side], points=arithmetic(total, factor).replace("-", "−")),
    ]
