"""From a file to its pads, or to what is wrong with each or has to be asked about it."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import chain
from typing import NamedTuple

from engine.doppelkopf.pad import LONGEST_NOTE, MOST_ROUNDS, Pad, Writing
from storage.sheets import own
from storage.sheets.columns import Offered, columns_called, offered, players_in
from storage.sheets.dates import date_in
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.grid import Grid, Worksheet, worksheets
from storage.sheets.layout import layout_of, names_in
from storage.sheets.rebuilding import going_on, pad_from
from storage.sheets.scores import Remark, Values, scores_of
from storage.sheets.table import Table, table_of
from storage.sheets.writing import OWN, unguarded


@dataclass(frozen=True, slots=True)
class Answers:
    """What the scorer has said of a sheet."""

    values: Values | None = None
    players: tuple[int | str, ...] = ()
    strays_count: bool | None = None
    day: date | None = None
    are_minus: bool = False
    """Its points have no sign, but are the losers'."""
    is_accepted: bool = False
    """They have seen its remarks."""
    is_opened: bool = False
    going_on: tuple[int, tuple[int, ...], int] | None = None
    """Who deals next, who has left, and how many Bock rounds are to come."""


@dataclass(frozen=True, slots=True)
class Sheet:
    names: tuple[str, ...]
    """Empty for a column without one."""
    pad: Pad
    values: Values
    remarks: tuple[Remark, ...] = ()
    is_whole: bool = False
    """It has said all that a pad knows."""
    columns: tuple[Offered, ...] = ()
    is_accepted: bool = False

    @property
    def needs_a_look(self) -> bool:
        """Before it is imported among many."""
        return not self.is_accepted and not DOUBTFUL.isdisjoint(self.remarks)


class Found(NamedTuple):
    number: int
    name: str
    """Of the worksheet."""
    sheet: Sheet | BadSheet


NOTHING_SAID = Answers()
DOUBTFUL = {Remark.SUMS_DIFFER, Remark.ODD_ROWS, Remark.UNNUMBERED, Remark.RESTARTS}
DOUBTFUL |= {Remark.MAY_BE_MINUS, Remark.SEVERAL_DATES}


def read(data: bytes, answers: Answers = NOTHING_SAID, name: str | None = None) -> Sheet:
    """The worksheet of that `name`. Without one it is that which was open, or else the first with scores."""
    book = sorted(worksheets(data), key=lambda worksheet: not worksheet.is_open)
    if name is not None and not any(each.name.casefold() == name.casefold() for each in book):
        raise BadSheet(Cause.NO_SUCH_SHEET, found=name)
    wanted = (each for each in book if name is None or each.name.casefold() == name.casefold())
    scored = filter(_has_scores, (_sheet_or_fault(each, answers, "") for each in wanted))
    if not isinstance(first := next(scored, BadSheet(Cause.NO_SCORES)), Sheet):
        raise first
    return replace(first, remarks=(*first.remarks, Remark.MORE_WORKSHEETS)) if next(scored, None) else first


def read_all(data: bytes, file_name: str, answers: dict[int, Answers], for_all: Answers = NOTHING_SAID) -> list[Found]:
    """A cover sheet is passed over. A faulty sheet of scores is not."""
    book = worksheets(data)
    dated_by = file_name if len(book) == 1 else ""
    found = [
        Found(number, each.name, _sheet_or_fault(each, answers.get(number, for_all), dated_by))
        for number, each in enumerate(book)
    ]
    if not (scored := [each for each in found if _has_scores(each.sheet)]):
        raise BadSheet(Cause.NO_SCORES)
    return scored


def _has_scores(sheet: Sheet | BadSheet) -> bool:
    return isinstance(sheet, Sheet) or sheet.cause is not Cause.NO_SCORES


def _sheet_or_fault(worksheet: Worksheet, answers: Answers, file_name: str) -> Sheet | BadSheet:
    if isinstance(grid := worksheet.grid, BadSheet):
        return grid
    try:
        sheet = sheet_in(grid, answers)
    except BadSheet as fault:
        return fault
    within = list(dict.fromkeys(filter(None, map(date_in, chain(*grid[:12], *grid[-3:])))))
    day = answers.day or date_in(sheet.pad.day) or date_in(worksheet.name)
    if day is None and len(within) > 1:
        sheet = replace(sheet, remarks=(*sheet.remarks, Remark.SEVERAL_DATES))
    day = day or next(iter(within), date_in(file_name))
    return replace(sheet, pad=replace(sheet.pad, day=day.isoformat())) if day else sheet


def sheet_in(grid: Grid, answers: Answers = NOTHING_SAID) -> Sheet:
    table = table_of(grid)
    has_own = table.header[:1] == ["Round"] and OWN in table.header and "Points" in table.header
    if has_own and (whole := _own_sheet(table)):
        return whole
    players = columns_called(table, answers.players) if answers.players else players_in(table)
    layout = layout_of(table, players)
    layout = layout.negated() if answers.are_minus else layout
    reading = scores_of(layout, answers.values, answers.strays_count)
    if len(reading.rows) > MOST_ROUNDS:
        raise BadSheet(Cause.TOO_MANY_ROWS)
    pad = pad_from(layout.names, reading)
    remarks = sorted(reading.remarks)
    remarks += [Remark.EDITED] if has_own and any(row[-1].startswith(own.FORMAT) for _, row in table.body) else []
    titles = " ".join(chain(*grid[: table.header_at])).casefold()
    remarks += [Remark.MAY_BE_MINUS] if layout.writing is Writing.PLUS and re.search("minus|straf|mies", titles) else []
    pad = going_on(pad, *answers.going_on) if answers.going_on else pad
    return Sheet(
        tuple(layout.names),
        pad,
        reading.values,
        tuple(remarks),
        columns=offered(table, players),
        is_accepted=answers.is_accepted,
    )


def _own_sheet(table: Table) -> Sheet | None:
    """Names and notes are taken from their cells, where they may have been corrected."""
    if (pad := own.pad_in(table, len(table.header) - 1 - table.header[::-1].index(OWN))) is None:
        return None
    count = len(pad.columns)
    if "Note" in table.header[count + 1 :]:
        column = table.header.index("Note", count + 1)
        cells = [row[column] for _, row in table.body if any(row[1 : count + 1])]
        notes = [" ".join(unguarded(cell).split())[:LONGEST_NOTE] for cell in cells]
        pad = replace(pad, rows=tuple(replace(row, note=note) for row, note in zip(pad.rows, notes, strict=False)))
    names = names_in(table, range(1, count + 1), as_they_stand=True)
    return Sheet(tuple(names), pad, Values.TOTALS, is_whole=True)
