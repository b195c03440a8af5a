"""Penalties and corrections."""

from collections.abc import Mapping, Sequence

from bot.pads.rounds import free_rows_code
from bot.pads.screens.names import names_on
from bot.pads.stored import StoredPad
from bot.scoresheet.rows import describe
from bot.screen import Button, ControlId, Form, Screen, Style, Typed
from bot.wording import Say
from engine.doppelkopf.pad import FreeRow
from storage.sheets.writing import LONGEST_NOTE


def free_row_form(stored: StoredPad, row_id: str, kept: Mapping[str, Sequence[str]], say: Say) -> Form:
    row = stored.pad.row(int(row_id)) if row_id else None
    amounts, note = (dict(row.amounts), row.note) if isinstance(row, FreeRow) else ({}, "")
    blank = "\n".join(f"{name.bare}: {amounts.get(player, '')}" for player, name in names_on(stored, say).items())
    hint = say("They must total zero. Leave empty whoever gets nothing.")
    fields = [
        Typed(
            "amounts", say("Points for each player"), "".join(kept.get("amounts", blank)), hint, 600, several_lines=True
        ),
        Typed("note", say("What for?"), "".join(kept.get("note", note)), longest=LONGEST_NOTE),
    ]
    return Form(
        say("Penalty or correction"), ControlId("pad.free.save", stored.id, row_id, free_rows_code(stored.pad)), fields
    )


def free_row_screen(stored: StoredPad, row: FreeRow, say: Say) -> Screen:
    line = stored.ledger.line(row.id)
    buttons = [
        Button(say("Change"), ControlId("pad.free", stored.id, str(row.id))),
        Button(say("Delete"), ControlId("pad.delete", stored.id, str(row.id)), Style.GRAVE),
        Button(say("Cancel"), ControlId("pad.dismiss")),
    ]
    return Screen(describe(line, names_on(stored, say), say) if line else "", [buttons])
