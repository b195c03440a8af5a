"""The pad of a game that was played at a table. It has no public message, so it is read in private."""

from enum import StrEnum

from bot import phone
from bot.pads.screens.more import turning
from bot.pads.screens.names import names_on, title
from bot.pads.screens.result import after_rounds
from bot.pads.stored import StoredPad
from bot.pictures import illustrated
from bot.scoresheet.pictures import Sheet, closing_picture, sheet_picture
from bot.scoresheet.rows import describe, listed
from bot.scoresheet.value import itemised
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, lines
from bot.wording import N_, Say
from engine.doppelkopf.pad import Round
from storage.models import Uncounted

RESULT = "result"

WHY_NOT = {
    Uncounted.COMPUTER: N_("It does not count for the server's points table, because a computer had a seat."),
    Uncounted.PRACTICE: N_("It does not count for the server's points table, because it was for practice."),
    Uncounted.LEFT: N_("It does not count for the server's points table, because someone left before the end."),
    Uncounted.STOOD_IN: N_(
        "It does not count for the server's points table, because the computer made most of someone's moves."
    ),
    Uncounted.HINTS: N_("It does not count for the server's points table, because hints were used."),
}


class Origin(StrEnum):
    """Where Back leads."""

    LIST = "list"
    TABLE = "table"


def way_to(stored: StoredPad, origin: str, shown: str = "") -> ControlId:
    """`shown` is a page, counted from the newest, or `RESULT`."""
    return ControlId("pad.more", stored.id, origin, shown)


def played_screen(stored: StoredPad, origin: str, shown: str, say: Say) -> Screen:
    row, names = stored.row, names_on(stored, say)
    sheet = Sheet(stored.ledger, names, stored.computers, is_over=True)
    counts = say(WHY_NOT[row.uncounted]) if row.uncounted else say("It counts for the server's points table.")
    text = lines(f"### {title(stored, say)}", f"{say('Played at a table.')} {counts}")
    rows: list[Row] = []
    if shown == RESULT:
        picture = closing_picture(sheet, after_rounds(stored, say), say)
        other = Button(say("Sheet"), way_to(stored, origin))
    else:
        page = sheet.page(int(shown or 0))
        picture = sheet_picture(sheet, say, page.number)
        other = Button(say("Result"), way_to(stored, origin, RESULT))
        choices = [Choice(describe(line, names, say, bare=True), str(line.row.id)) for line in reversed(page.lines)]
        rows.append([Menu(say("See how a value came about"), ControlId("pad.sum", row.id, origin, shown), choices)])
        rows.append(turning(way_to(stored, origin), page.number, page.number + 1 < page.of, say))
    backs: dict[str, ControlId] = {
        Origin.LIST: ControlId("pad.list"),
        Origin.TABLE: ControlId("more", row.table_id or 0),
    }
    back = [Button(say("Back"), backs[origin])] if origin in backs else []
    rows += phone.packed([other, Button(say("Export"), ControlId("pad.export", row.id, origin)), *back])
    return illustrated(text, rows, picture, say, f"pad {stored.id}")


def sum_screen(stored: StoredPad, row_id: int, back: ControlId, say: Say) -> Screen:
    line, names = stored.ledger.line(row_id), names_on(stored, say)
    assert line and isinstance(line.row, Round) and line.row.played
    heading = say("Round {number}", number=line.number) if line.number else say("Solo")
    text = lines(
        f"### {heading}",
        f"Re: {listed(line.row.party, names, say)}",
        *itemised(line.row.played, stored.pad.settings.doubling, say, line.factor),
        say("-# The soloist wins or loses three times that.") if line.row.solo else None,
    )
    return Screen(text, [[Button(say("Back"), back)]])
