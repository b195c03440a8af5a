"""Penalties and corrections."""

from collections.abc import Mapping, Sequence

from bot.pads.rounds import free_rows_code
from bot.pads.screens.names import names_on
from bot.pads.stored import StoredPad
from bot.scoresheet.rows import describe
from bot.screen import Button, Choice, ControlId, Form, Picked, Screen, Style, Typed
from bot.wording import Say
from engine.doppelkopf.entries import must_balance
from engine.doppelkopf.pad import LONGEST_NOTE, FreeRow


def free_row_form(stored: StoredPad, row_id: str, kept: Mapping[str, Sequence[str]], say: Say) -> Form:
    row = stored.pad.row(int(row_id)) if row_id else None
    amounts, note = (dict(row.amounts), row.note) if isinstance(row, FreeRow) else ({}, "")
    blank = "\n".join(f"{name.bare}: {amounts.get(player, '')}" for player, name in names_on(stored, say).items())
    hint = say("They must total zero. Leave empty whoever gets nothing.")
    if not must_balance(stored.pad.settings):
        hint = say("Leave empty whoever gets nothing.")
    fields = [
        Typed(
            "amounts", say("Points for each player"), "".join(kept.get("amounts", blank)), hint, 600, several_lines=True
        ),
        Typed("note", say("What for?"), "".join(kept.get("note", note)), longest=LONGEST_NOTE),
    ]
    title = say("Correction (changes the leaderboard)") if stored.is_on_record else say("Correction")
    return Form(title, ControlId("pad.free.save", stored.id, row_id, free_rows_code(stored.pad)), fields)


def penalty_form(stored: StoredPad, kept: Mapping[str, Sequence[str]], say: Say) -> Form:
    pad = stored.pad
    names = names_on(stored, say)
    players = [
        Choice(names[player].bare, str(player), chosen=str(player) in kept.get("player", ())) for player in pad.seating
    ]
    shares = {"table": say("Shared among the others at the table")}
    if len(pad.seating) > 4:
        shares |= {
            "playing": say("Shared among the others in this round"),
            "played": say("Shared among the others in the last round"),
        }
    if not must_balance(pad.settings):
        shares["nobody"] = say("To the kitty") if pad.settings.to_kitty else say("To nobody")
    picked = "".join(kept.get("share", "table"))
    fields: list[Typed | Picked] = [
        Picked("player", say("Who pays?"), players),
        Typed("points", say("Points"), "".join(kept.get("points", "")), say("What they lose in all, such as 12."), 6),
        Picked(
            "share",
            say("Where do they go?"),
            [Choice(label, key, chosen=key == picked) for key, label in shares.items()],
        ),
        Typed("note", say("What for?"), "".join(kept.get("note", "")), longest=LONGEST_NOTE),
    ]
    return Form(say("Penalty"), ControlId("pad.penalty.save", stored.id, "", free_rows_code(pad)), fields)


def free_row_screen(stored: StoredPad, row: FreeRow, say: Say) -> Screen:
    line = stored.ledger.line(row.id)
    buttons = [
        Button(say("Change"), ControlId("pad.free", stored.id, str(row.id))),
        Button(say("Delete"), ControlId("pad.delete", stored.id, str(row.id)), Style.GRAVE),
        Button(say("Cancel"), ControlId("pad.dismiss")),
    ]
    return Screen(describe(line, names_on(stored, say), say) if line else "", [buttons])
