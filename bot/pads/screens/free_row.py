"""Penalties and corrections."""

from collections.abc import Mapping, Sequence

from bot.pads.book import Book
from bot.pads.rounds import free_rows_code
from bot.pads.screens.names import describe, names_on
from bot.screen import Button, ControlId, Form, Screen, Style, Typed
from bot.wording import Say
from engine.doppelkopf.pad import FreeRow
from storage.sheets.writing import LONGEST_NOTE


def free_row_form(book: Book, row_id: str, kept: Mapping[str, Sequence[str]], say: Say) -> Form:
    row = book.pad.row(int(row_id)) if row_id else None
    amounts, note = (dict(row.amounts), row.note) if isinstance(row, FreeRow) else ({}, "")
    blank = "\n".join(f"{name.bare}: {amounts.get(player, '')}" for player, name in names_on(book, say).items())
    hint = say("They must total zero. Leave empty whoever gets nothing.")
    fields = [
        Typed(
            "amounts", say("Points for each player"), "".join(kept.get("amounts", blank)), hint, 600, several_lines=True
        ),
        Typed("note", say("What for?"), "".join(kept.get("note", note)), longest=LONGEST_NOTE),
    ]
    return Form(
        say("Penalty or correction"), ControlId("pad.free.save", book.id, row_id, free_rows_code(book.pad)), fields
    )


def free_row_screen(book: Book, row: FreeRow, say: Say) -> Screen:
    line = book.ledger.line(row.id)
    buttons = [
        Button(say("Change"), ControlId("pad.free", book.id, str(row.id))),
        Button(say("Delete"), ControlId("pad.delete", book.id, str(row.id)), Style.GRAVE),
    ]
    return Screen(describe(line, names_on(book, say), say) if line else "", [buttons])
