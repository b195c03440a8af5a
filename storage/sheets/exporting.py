"""Pads as files: one as CSV, or many as a workbook."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from io import BytesIO, StringIO
from itertools import count, zip_longest

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Font

from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Pad
from engine.doppelkopf.portable import portable
from storage.sheets import own
from storage.sheets.cells import letters
from storage.sheets.faults import BadSheet
from storage.sheets.reading import sheet_in
from storage.sheets.writing import OWN, rows_of

LONGEST_SHEET_NAME = 31
WIDEST_COLUMN = 32


def _tell_all(rows: Sequence[Sequence[str | int]], pad: Pad, names: Sequence[str]) -> bool:
    try:
        sheet = sheet_in([list(map(str, row)) for row in rows])
    except BadSheet:
        return False
    read, wanted = (replace(each, dealer=each.next_dealer, dealt_from=0) for each in (sheet.pad, pad))
    return (read, list(sheet.names)) == (wanted, names)


def exported(ledger: Ledger, names: Mapping[int, str], day: str = "") -> list[list[str | int]]:
    """With a column of our own only if the others would not bring the pad back. `day` is what they must bring."""
    rows = rows_of(ledger, names)
    pad = replace(portable(ledger.pad), day=day)
    if _tell_all(rows, pad, [names[player] for player in ledger.columns]):
        return rows
    blank: list[str | int] = [""] * len(rows[0])
    return [[*(row or blank), cell or ""] for row, cell in zip_longest(rows, [OWN, *own.cells_of(pad)])]


def to_csv(ledger: Ledger, names: Mapping[int, str], day: str = "") -> bytes:
    file = StringIO()
    csv.writer(file, lineterminator="\n").writerows(exported(ledger, names, day))
    # Excel needs the byte order mark to read anything but ASCII correctly.
    return file.getvalue().encode("utf-8" if file.getvalue().isascii() else "utf-8-sig")


def to_workbook(sheets: Iterable[tuple[str, Sequence[Sequence[object]]]]) -> bytes:
    """Each sheet is a name and rows, of which the first is a header. A text is never a formula."""
    book = Workbook()
    file = BytesIO()
    taken = set[str]()
    book.remove(book.worksheets[0])
    for wanted, rows in sheets:
        stem = " ".join(re.sub(r"[][:*?/\\'\x00-\x1f]", " ", wanted).split())
        endings = ((f" ({number})" if number > 1 else "") for number in count(1))
        names = (stem[: LONGEST_SHEET_NAME - len(ending)] + ending for ending in endings)
        sheet = book.create_sheet(next(name for name in names if name.casefold() not in taken))
        taken.add(sheet.title.casefold())
        for row in rows:
            sheet.append([_cell(Cell(sheet, 1, 1), value, row is rows[0]) for value in row])
        for column, cells in enumerate(zip_longest(*rows[:50], fillvalue="")):
            sheet.column_dimensions[letters(column)].width = min(
                WIDEST_COLUMN, 3 + max(len(str(cell)) for cell in cells)
            )
        sheet.freeze_panes = "A2"
    book.save(file)
    return file.getvalue()


def _cell(cell: Cell, value: object, is_heading: bool) -> Cell:
    if not isinstance(value, str):
        cell.value = value  # type: ignore[assignment]
    elif value:
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
        cell.data_type = "s"
    if isinstance(value, Decimal):
        cell.number_format = "0.00"
    if is_heading:
        cell.font = Font(bold=True)
    return cell
