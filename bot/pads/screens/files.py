"""The exported file, and the preview of one to import."""

from datetime import datetime

from bot.pads.screens.faults import REMARKS
from bot.pads.screens.more import back_button
from bot.pads.screens.names import Names, named, names_on
from bot.pads.stored import StoredPad
from bot.phone import packed
from bot.pictures import illustrated
from bot.scoresheet import pictures
from bot.screen import Attachment, Button, ControlId, Screen, Style, lines
from bot.wording import N_, Say
from engine.doppelkopf.ledger import ledger_of
from storage.sheets.reading import Sheet, Values
from storage.sheets.writing import file_name, to_csv

VALUES = {Values.TOTALS: N_("running totals"), Values.ROUNDS: N_("per-round values")}


def export_screen(stored: StoredPad, now: datetime, say: Say, from_more: bool, origin: str = "") -> Screen:
    names = {player: name.bare for player, name in names_on(stored, say).items()}
    file = Attachment(file_name(now, list(names.values())), to_csv(stored.ledger, names))
    text = say("Here is the pad as a spreadsheet. `/doko import` reads it again.")
    return Screen(text, [[back_button(stored.id, say, origin)]] * from_more, file)


def names_in(sheet: Sheet, say: Say) -> Names:
    return named({player: (name, "") for player, name in enumerate(sheet.names)}, say)


def summary(sheet: Sheet, say: Say) -> str:
    return say.plural(
        "I read {count} round, as {values}.",
        "I read {count} rounds, as {values}.",
        len(sheet.pad.rows),
        values=say(VALUES[sheet.values]),
    )


def _read_as(upload_id: int, values: Values, say: Say) -> Button:
    return Button(say("Read as {values}", values=say(VALUES[values])), ControlId("import", upload_id, values))


def _cancel(upload_id: int, say: Say) -> Button:
    return Button(say("Cancel"), ControlId("import", upload_id, action="cancel"))


def which_values_screen(upload_id: int, say: Say) -> Screen:
    text = say(
        "This sheet makes sense both ways. Does a cell hold the player's total so far, or only that round's points?"
    )
    return Screen(text, [*([_read_as(upload_id, values, say)] for values in Values), [_cancel(upload_id, say)]])


def preview_screen(upload_id: int, sheet: Sheet, stored: StoredPad | None, channel_id: int, say: Say) -> Screen:
    """`stored` is the pad that the file could replace."""
    ledger, names, choices = ledger_of(sheet.pad), names_in(sheet, say), []
    text = [summary(sheet, say), *(f"⚠️ {say(REMARKS[remark])}" for remark in sheet.remarks)]
    if stored is None or stored.row.place_id != channel_id:
        choices.append(
            Button(say("Open as a new pad"), ControlId("import", upload_id, sheet.values, "new"), Style.GOOD)
        )
    if stored:
        onto = ControlId("import", upload_id, sheet.values, f"onto.{stored.id}.{stored.row.changes}")
        choices.append(Button(say("Replace the pad"), onto, Style.GRAVE))
        text.append(
            say.plural(
                "Replacing removes the players and the {count} round in {place}. **Undo** brings them back.",
                "Replacing removes the players and the {count} rounds in {place}. **Undo** brings them back.",
                len(stored.pad.rows),
                place=f"<#{stored.row.place_id}>",
            )
        )
    other = [_read_as(upload_id, values, say) for values in Values if values is not sheet.values]
    return illustrated(
        lines(*text),
        [*packed(choices), *packed([*other, _cancel(upload_id, say)])],
        pictures.sheet_picture(pictures.Sheet(ledger, names), say),
        say,
        f"upload {upload_id}",
    )
