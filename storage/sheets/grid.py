"""From a file's bytes to rows of text cells, whatever program saved it."""

import csv
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from posixpath import join
from typing import NamedTuple

from defusedxml.ElementTree import fromstring
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from storage.sheets.cells import UNCALCULATED, letters, number
from storage.sheets.faults import (
    MOST_BYTES,
    MOST_FILE_COLUMNS,
    MOST_FILE_ROWS,
    MOST_UNPACKED_BYTES,
    MOST_WORKSHEETS,
    BadSheet,
    Cause,
)
from storage.text import NotText, decode

Grid = list[list[str]]

ZIP, OLD_EXCEL = b"PK\3\4", b"\xd0\xcf\x11\xe0"
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))
WITHOUT_A_RESULT = re.compile(
    r'<c (?![^>]*t="str")[^>]*?r="([A-Z]+)(\d+)"[^>]*>\s*<f(?:[^>]*/>|[^>]*>[^<]*</f>)\s*'
    r"(?:<v ?/>|<v></v>|<v>(#[^<]*)</v>)?\s*</c>"
)


class Worksheet(NamedTuple):
    name: str
    """Empty for a text file."""
    grid: Grid | BadSheet
    is_open: bool = False
    """It was on show when the workbook was saved."""


def worksheets(data: bytes) -> list[Worksheet]:
    if len(data) > MOST_BYTES:
        raise BadSheet(Cause.TOO_LARGE)
    if not data.startswith((ZIP, OLD_EXCEL)):
        return [Worksheet("", _separated(_decoded(data)))]
    try:
        return list(_workbook(data))
    except (
        CalamineError,
        zipfile.BadZipFile,
        OSError,
        SyntaxError,
        ValueError,
        KeyError,
        RuntimeError,
        zlib.error,
    ) as error:
        raise BadSheet(Cause.TOO_COSTLY if "limit exceeded" in str(error) else Cause.NOT_A_SHEET) from None


def _bounded(rows: Iterable[Sequence[str]]) -> Grid:
    grid: Grid = []
    for count, row in enumerate(rows, 1):
        cells = [cell.translate(INVISIBLE).strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_FILE_COLUMNS:
            raise BadSheet(Cause.TOO_WIDE, count, letters(len(cells) - 1))
        if count <= MOST_FILE_ROWS:
            grid.append(cells)
        elif cells:
            raise BadSheet(Cause.TOO_MANY_ROWS)
    return grid


def _decoded(data: bytes) -> str:
    try:
        text = decode(data)
    except NotText:
        raise BadSheet(Cause.NOT_A_SHEET) from None
    if re.match(
        r"""\s*(\{\s*"|\[\s*[\[{"]|<[?!a-z]+[\s>]|%PDF|\{\\rtf)""", text, re.IGNORECASE
    ):  # JSON, a web page and the like
        raise BadSheet(Cause.NOT_A_SHEET)
    return text


def _separated(text: str) -> Grid:
    def split(part: str, separator: str) -> Iterable[list[str]]:
        return csv.reader(StringIO(part, newline=None), delimiter=separator, skipinitialspace=separator != "\t")

    def fit(separator: str) -> tuple[int, int]:
        rows = list(split(text[:5000], separator))
        scores = sum(sum(number(cell.strip()) is not None for cell in row) >= 3 for row in rows)
        return scores, sum(len(row) >= 4 for row in rows)

    try:
        # A decimal comma can make a comma look like a separator too, so it loses a tie.
        rows = _bounded(split(text, max("\t;|, ", key=fit)))
    except csv.Error:
        raise BadSheet(Cause.NOT_A_SHEET) from None
    for count, row in enumerate(rows, 1):
        for column, cell in enumerate(row):
            if re.search(r"\n.*?(\d\s*[,;\t|]\W*){3}", cell[:2000]):  # rounds have been swallowed into one cell
                raise BadSheet(Cause.OPEN_QUOTE, count, letters(column))
    return rows


def _workbook(data: bytes) -> Iterator[Worksheet]:
    open_one, holes = _what_calamine_omits(data) if data.startswith(ZIP) else (0, {})
    book = CalamineWorkbook.from_filelike(BytesIO(data))
    if len(book.sheet_names) > MOST_WORKSHEETS:
        raise BadSheet(Cause.TOO_MANY_WORKSHEETS)
    for index, about in enumerate(book.sheets_metadata):
        if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
            try:
                sheet = book.get_sheet_by_index(index, load_merged_cells=False)
                grid: Grid | BadSheet = _grid(sheet, holes.get(about.name, {}))
            except BadSheet as fault:
                grid = fault
            yield Worksheet(about.name, grid, index == open_one)


def _grid(sheet: CalamineSheet, holes: dict[tuple[int, str], str]) -> Grid:
    last_row, last_column = sheet.end or (0, 0)
    if last_column >= MOST_FILE_COLUMNS:
        raise BadSheet(Cause.TOO_WIDE, last_row + 1, letters(last_column))
    if last_row >= MOST_FILE_ROWS:
        raise BadSheet(Cause.TOO_MANY_ROWS)
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    columns = {letters(column): column for column in range(MOST_FILE_COLUMNS)}
    for (row, name), text in holes.items():
        if 0 < row <= MOST_FILE_ROWS and name in columns:
            rows += ([] for _ in range(row - len(rows)))
            rows[row - 1] += [""] * (columns[name] + 1 - len(rows[row - 1]))
            rows[row - 1][columns[name]] = text
    return _bounded(rows)


def _what_calamine_omits(data: bytes) -> tuple[int, dict[str, dict[tuple[int, str], str]]]:
    """Of an xlsx file: the open sheet, and by sheet the formulas with no result, which would pass for sit-outs."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        # zipfile never reads past a member's declared size, and calamine is stopped by the limit on memory.
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise BadSheet(Cause.UNPACKS_TOO_LARGE)
        if "xl/workbook.xml" not in archive.namelist():
            return 0, {}
        book, links = (fromstring(archive.read(f"xl/{name}")) for name in ("workbook.xml", "_rels/workbook.xml.rels"))
        parts = {link.get("Id"): join("/xl", link.get("Target", "")).lstrip("/") for link in links}
        holes = {}
        for sheet in book.iterfind(".//{*}sheet"):
            part = parts.get(next((value for key, value in sheet.items() if key.endswith("}id")), ""))
            found = WITHOUT_A_RESULT.findall(archive.read(part).decode(errors="replace")) if part else []
            holes[sheet.get("name", "")] = {(int(row), column): error or UNCALCULATED for column, row, error in found}
        return next((int(view.get("activeTab", 0)) for view in book.iterfind(".//{*}workbookView")), 0), holes


def _text(value: object) -> str:
    if isinstance(value, float) and abs(value) < 1e18 and abs(value - round(value)) < 1e-9:
        return str(round(value))
    return value.date().isoformat() if isinstance(value, datetime) else str(value)
