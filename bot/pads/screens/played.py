"""The pad of a game that was played at a table. It has no public message, so it is read in private."""

from enum import StrEnum
from typing import Any

from bot import phone
from bot.games import SCREENS, say_for
from bot.games.contract import Scene
from bot.pads.played import Ending
from bot.pads.screens.more import turning
from bot.pads.screens.names import date_of, deals_on, heading, names_on
from bot.pads.stored import StoredPad
from bot.pictures import Picture, illustrated
from bot.scoresheet.pictures import ROWS_A_PAGE, Sheet, closing_picture, sheet_picture
from bot.scoresheet.rows import listed
from bot.scoresheet.value import itemised
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, lines
from bot.wording import N_, Say
from engine.doppelkopf.pad import Round
from engine.game import Seat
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
    """Where Back leads. What is opened from a public message has none."""

    LIST = "list"
    PANEL = "panel"


def way_to(stored: StoredPad, origin: str, shown: str = "") -> ControlId:
    """`shown` is a page, counted from the newest, or `RESULT`."""
    return ControlId("pad.more", stored.id, origin, shown)


def _sheet(stored: StoredPad, say: Say) -> Sheet:
    return Sheet.of_a_table(stored.pad, names_on(stored, say), stored.computers)


def _back(stored: StoredPad, origin: str, say: Say) -> list[Button]:
    backs: dict[str, ControlId] = {
        Origin.LIST: ControlId("pad.list"),
        Origin.PANEL: ControlId("refresh", stored.row.table_id or 0, action="back"),
    }
    return [Button(say("Back"), backs[origin])] if origin in backs else []


def played_screen(stored: StoredPad, origin: str, shown: str, say: Say) -> Screen:
    row = stored.row
    sheet = _sheet(stored, say)
    counts = say(WHY_NOT[row.uncounted]) if row.uncounted else say("It counts for the server's points table.")
    text = lines(heading(stored, say), f"{say('Played at a table.')} {counts}")
    rows: list[Row] = []
    if shown == RESULT:
        picture = closing_picture(sheet, f"{deals_on(stored, say)} · {date_of(stored, say)}", say)
        other = Button(say("Sheet"), way_to(stored, origin))
    else:
        page = sheet.page(int(shown or 0))
        picture = sheet_picture(sheet, say, page.number)
        other = Button(say("Result"), way_to(stored, origin, RESULT))
        choices = [Choice(sheet.describe(line, say), str(line.number)) for line in reversed(page.lines)]
        rows.append([Menu(say("See how a value came about"), ControlId("pad.sum", row.id, origin), choices)])
        rows.append(turning(way_to(stored, origin), page.number, page.number + 1 < page.of, say))
    export = Button(say("Export"), ControlId("pad.export", row.id, origin))
    rows += phone.packed([other, export, *_back(stored, origin, say)])
    return illustrated(text, rows, picture, say, f"pad {stored.id}")


def sum_screen(stored: StoredPad, ending: Ending | None, number: int, origin: str, say: Say) -> Screen:
    """Of the deal with that number or, for 0, of the last."""
    sheet = _sheet(stored, say)
    line = sheet.ledger.lines[number - 1]
    assert line.number
    page = (len(sheet.ledger.lines) - line.number) // ROWS_A_PAGE
    rows = [[Button(say("Sheet"), way_to(stored, origin, str(page))), *_back(stored, origin, say)]]
    title = f"### {say('Deal {number}', number=line.number)}"
    if picture := ending and _deal_picture(stored, ending, line.number - 1, say):
        return illustrated(title, rows, picture, say, f"pad {stored.id}")
    assert isinstance(line.row, Round) and line.row.played
    text = lines(
        title,
        f"Re: {listed(line.row.party, sheet.names, say)}",
        *itemised(line.row.played, stored.pad.settings.doubling, say, line.factor),
        say("-# The soloist wins or loses three times that.") if line.row.solo else None,
    )
    return Screen(text, rows)


def _deal_picture(stored: StoredPad, ending: Ending, index: int, say: Say) -> Picture | None:
    names = names_on(stored, say)
    nowhere = way_to(stored, "")  # a picture has no controls
    scene: Scene[Any, Any] = Scene(
        say=say_for(ending.game, say),
        seat=None,
        view=ending.view,
        names=[names[seat] for seat in sorted(names)],
        waiting={},
        move=lambda _: nowhere,
        pick=lambda _: nowhere,
        computers=list(map(Seat, stored.computers)),
    )
    return SCREENS[ending.game].score_pad_picture(scene, index)
