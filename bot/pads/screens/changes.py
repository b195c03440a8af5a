"""Changes in words: what one did, with its values, and what one would do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.pads.editing import Unconfirmed
from bot.pads.screens.house_rules import rules_in_words
from bot.pads.screens.names import Names, brief, named, names_on
from bot.pads.stored import Change, StoredPad
from bot.scoresheet.rows import describe
from bot.screen import lines, shortened
from bot.wording import N_, Say, plain, stamp
from engine.doppelkopf.effects import Effects
from engine.doppelkopf.ledger import Ledger, Line
from engine.doppelkopf.pad import LONGEST_NAME, Round
from render.paper import signed
from storage import pads
from storage.models import PadChange, Person

MOST_ROWS_NAMED = 4

CHANGES: dict[str, str] = {
    Change.OPENED: N_("opened the pad"),
    Change.ADDED: N_("added {row}"),
    Change.EDITED: N_("edited {row}"),
    Change.VOIDED: N_("made {row} void"),
    Change.DELETED: N_("deleted {row}"),
    Change.PLAYERS: N_("changed the players"),
    Change.SETTINGS: N_("changed the settings"),
    Change.LABELLED: N_("changed the name, date or note"),
    Change.RESET: N_("reset the pad"),
    Change.IMPORTED: N_("imported a file"),
    Change.FINISHED: N_("finished the pad"),
    Change.REOPENED: N_("reopened the pad"),
}


def _kind_and_mark(change: PadChange) -> tuple[str, str]:
    """Of the change itself, or of the one that it undid or redid."""
    if change.kind in (Change.UNDID, Change.REDID):
        kind, _, mark = change.subject.partition(" ")
        return kind, mark
    return change.kind, change.subject


def _row_called(mark: str, say: Say) -> str:
    return {"S": say("a solo"), "F": say("a free row")}.get(mark) or say("round {number}", number=mark)


def deed(change: PadChange, say: Say) -> str:
    kind, mark = _kind_and_mark(change)
    return say(CHANGES[kind], row=_row_called(mark, say))


def told(change: PadChange, say: Say, longest_name: int = LONGEST_NAME) -> str:
    what = deed(change, say)
    name = plain(shortened(change.person.name, longest_name) or say("Former player"))
    if change.kind == Change.UNDID:
        return say("{name} undid “{what}”", name=name, what=what)
    if change.kind == Change.REDID:
        return say("{name} redid “{what}”", name=name, what=what)
    return say("{name} {deed}", name=name, deed=what)


def values_of(change: PadChange, people: Mapping[int, Person], say: Say) -> str:
    """What it put in, took out, or both. Its players are called as they were then."""
    detail = pads.detail_of(change)
    mark = _kind_and_mark(change)[1]
    rows = [row for row in (detail.was, detail.now) if row]
    players = sorted({*(player for row in rows for player in row.players), *dict(detail.totals)})
    found = {player: people.get(detail.persons[player] or 0) for player in players}
    names = named({player: (each.name, each.username) if each else ("", "") for player, each in found.items()}, say)
    if detail.settings:
        was, now = (rules_in_words(settings, say) for settings in detail.settings)
        gone, new = (", ".join(rule for rule in one if rule not in other) for one, other in ((was, now), (now, was)))
        return f"{gone or '–'} → {new or '–'}"
    if any(total for _, total in detail.totals):
        totals = ", ".join(f"{plain(names[player].bare)} {signed(total)}" for player, total in detail.totals)
        return say("Totals before: {totals}", totals=totals)
    unsigned = {player: name._replace(text=plain(name.bare)) for player, name in names.items()}
    number = int(mark) if mark.isdigit() else None
    return " → ".join(describe(Line(row, number, detail.factor, {}, {}), unsigned, say) for row in rows)


def history(changes: Sequence[PadChange], people: Mapping[int, Person], say: Say) -> Iterator[str]:
    for change in changes:
        yield f"{stamp(change.at, 't')} {told(change, say)}"
        if values := values_of(change, people, say):
            yield f"-# {values}"


def _bock(ledger: Ledger, say: Say) -> str:
    if not (bock := ledger.bock):
        return say("none")
    return say.plural("{count} round ×{factor}", "{count} rounds ×{factor}", len(bock), factor=bock[0])


def _worth(line: Line) -> str:
    return str(abs(line.row.value) * line.factor) if isinstance(line.row, Round) else ""


def _rescored(effects: Effects, say: Say) -> Iterator[str]:
    if effects.before.pad.settings.writing is not effects.after.pad.settings.writing:
        yield say("Every round on the sheet is written anew.")
        return
    for was, now in effects.rescored[:MOST_ROWS_NAMED]:
        row = say("Round {number}", number=was.number) if was.number else say("Solo")
        words = (
            N_("{row} becomes a Bock round: {now} points, not {was}.")
            if was.factor == 1 < now.factor
            else N_("{row} counts {now} points, not {was}.")
        )
        yield say(words, row=row, was=_worth(was), now=_worth(now))
    if more := len(effects.rescored[MOST_ROWS_NAMED:]):
        yield say.plural("{count} more round changes.", "{count} more rounds change.", more)


def _names(stored: StoredPad, effects: Effects, say: Say) -> Names:
    """Also of those whom the change would bring back."""
    there = replace(stored, pad=effects.after.pad, counted=effects.after)
    return brief({**names_on(there, say), **names_on(stored, say)})


def consequences(stored: StoredPad, effects: Effects, say: Say) -> list[str]:
    """As a list."""
    before = effects.before
    after = effects.after
    names = _names(stored, effects, say)
    found = list(_rescored(effects, say)) if effects.rescored else []
    if effects.renumbers:
        found.append(say("The rounds after it get other numbers."))
    if effects.moves_the_deal:
        was, now = (names[ledger.pad.next_dealer].text for ledger in (before, after))
        found.append(say("**{now}** deals next, not {was}.", was=was, now=now))
    if effects.changes_bock:
        found.append(say("Bock to come: **{now}**, not {was}.", was=_bock(before, say), now=_bock(after, say)))
    if before.pad.persons == after.pad.persons[: len(before.pad.persons)] and effects.gains:
        gains = ", ".join(f"{names[player].text} {signed(gain)}" for player, gain in effects.gains.items())
        found.append(say("The totals change by: {gains}.", gains=gains))
    if stored.is_on_record and effects.gains:
        found.append(
            say("This pad is on the leaderboard, which changes with it.")
            if after.lines
            else say("This pad leaves the leaderboard until it is finished again.")
        )
    return [f"- {text}" for text in found]


def question(asked: str, unconfirmed: Unconfirmed, say: Say) -> str:
    has_moved = say("⚠️ The pad has changed since I asked, so here it is again.") if unconfirmed.had_agreed else None
    return lines(has_moved, asked, *consequences(unconfirmed.stored, unconfirmed.effects, say))
