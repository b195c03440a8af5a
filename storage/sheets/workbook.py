"""Rows as an xlsx file."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from io import BytesIO
from itertools import count, zip_longest

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, Cell
from openpyxl.styles import Font

from storage.sheets.cells import letters

LONGEST_SHEET_NAME = 31
WIDEST_COLUMN = 32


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
