"""What is asked before a change that reaches beyond its own row."""

from bot.pads.editing import Unconfirmed
from bot.pads.screens.changes import consequences, deed, question, values_of
from bot.pads.screens.names import brief, names_on, title
from bot.pads.stored import StoredPad
from bot.phone import fits, packed
from bot.scoresheet.rows import counted, describe
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.wording import Say, plain
from engine.doppelkopf.pad import Round

DISMISS = ControlId("pad.dismiss")


def confirming(
    asked: str, unconfirmed: Unconfirmed, yes: str, to: ControlId, say: Say, cancel: ControlId = DISMISS
) -> Screen:
    """The action of `to` becomes the last change that the scorer has seen."""
    sure = Button(yes, to._replace(action=str(unconfirmed.stored.row.changes)), Style.GRAVE)
    return Screen(question(asked, unconfirmed, say), packed([sure, Button(say("Cancel"), cancel)]))


def agreed_in(control: ControlId) -> int | None:
    return int(control.action) if control.action else None


def delete_screen(unconfirmed: Unconfirmed, row_id: int, say: Say) -> Screen:
    stored = unconfirmed.stored
    to = ControlId("pad.delete", unconfirmed.stored.id, str(row_id))
    line = stored.ledger.line(row_id)
    assert line
    asked = say("Delete **{row}**?", row=describe(line, brief(names_on(stored, say)), say))
    if not isinstance(line.row, Round) or line.row.void:
        return confirming(asked, unconfirmed, say("Delete"), to, say)
    text = lines(
        question(lines(asked, say("If it was **entered by mistake**, it goes:")), unconfirmed, say),
        say("If it was **played, but void**, it stays with no points. No other row changes, nor the dealer, nor Bock."),
    )
    to = to._replace(action=str(stored.row.changes))
    answers = [
        Button(say("Entered by mistake"), to, Style.GRAVE),
        Button(say("Played, but void"), to._replace(kind="pad.void")),
    ]
    return Screen(text, packed([*answers, Button(say("Cancel"), DISMISS)]))


def retrace_screen(unconfirmed: Unconfirmed, to: ControlId, say: Say) -> Screen:
    stored = unconfirmed.stored
    is_undo = to.kind == "pad.undo"
    change = stored.undoable if is_undo else stored.redoable
    assert change
    what = deed(change, say)
    values = values_of(change, stored.people, say)
    asked = say("Undo “{what}”?", what=what) if is_undo else say("Redo “{what}”?", what=what)
    yes = say("Undo it") if is_undo else say("Redo it")
    screen = confirming(lines(f"**{asked}**", values and f"-# {values}"), unconfirmed, yes, to, say)
    return Screen(screen.text, [*screen.rows, redo_row(stored, say) if is_undo else []])


def redo_row(stored: StoredPad, say: Say) -> list[Button]:
    if not (change := stored.redoable):
        return []
    to = ControlId("pad.redo", stored.id, str(change.number))
    naming = [Button(say("Redo: {what}", what=deed(change, say)), to)]
    return naming if fits(naming) else [Button(say("Redo"), to)]


def reset_screen(unconfirmed: Unconfirmed, say: Say, from_more: bool) -> Screen:
    stored = unconfirmed.stored
    text = lines(
        say("⚠️ The pad has changed since I asked, so here it is again.") if unconfirmed.had_agreed else None,
        say(
            "Clear **{pad}** ({rows})? Players and settings stay, and **Undo** brings it all back.",
            pad=plain(title(stored, say)),
            rows=counted(stored.ledger.count, say),
        ),
        *consequences(stored, unconfirmed.effects, say),
    )
    clear = Button(say("Clear the pad"), ControlId("pad.reset", stored.id, str(stored.row.changes)), Style.GRAVE)
    return Screen(text, [[clear, Button(say("Cancel"), ControlId("pad.more", stored.id) if from_more else DISMISS)]])


def twin_screen(pad_id: int, twin: StoredPad, say: Say) -> Screen:
    text = say(
        "**{pad}** is on the leaderboard already, with the same totals after as many rounds. "
        "Is this the same evening? Then it should not count twice.",
        pad=plain(title(twin, say)),
    )
    answers = [
        Button(say("The same: do not count it"), ControlId("pad.finish", pad_id, action="same"), Style.MAIN),
        Button(say("Another: count it"), ControlId("pad.finish", pad_id, action="another")),
        Button(say("Cancel"), DISMISS),
    ]
    return Screen(text, packed(answers))
