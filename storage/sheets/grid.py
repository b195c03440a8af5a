"""From a file's bytes to rows of text cells, whatever program saved it."""

import csv
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Sequence
from decimal import Decimal
from io import BytesIO, StringIO

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from storage.sheets.faults import MOST_BYTES, MOST_FILE_COLUMNS, MOST_FILE_ROWS, MOST_UNPACKED_BYTES, BadSheet, Cause
from storage.text import NotText, decode

Grid = list[list[str]]

UNCALCULATED = "\0="
"""Stands for a formula whose result is not in the file."""

INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))
MINUS_SIGNS = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-")


def letters(column: int) -> str:
    return str(get_column_letter(column + 1))


def number(cell: str) -> int | None:
    """A whole number in any usual spelling, or None."""
    if re.fullmatch(r"-?[0-9]{1,15}", cell):
        return int(cell)
    text = unicodedata.normalize("NFKC", cell).translate(MINUS_SIGNS).removeprefix("'").strip()
    text = re.sub(r'^="(.*)"$', r"\1", text)
    text = re.sub(r"^\((.*)\)$|^(.*[0-9])-$", r"-\1\2", text)  # as accountants write a minus
    if re.fullmatch(r"[-+]?[0-9](\.[0-9]{1,15})?E\+0[0-9]", text):
        return int(Decimal(text)) if Decimal(text) % 1 == 0 else None
    # A score is whole, so 1.234 has a thousands separator. Only 1.000 could be either, and is refused.
    if match := re.fullmatch(r"([-+±]?) ?([0-9]{1,15})(?:[.,]0{1,2}|[.,]0{4,}|\.)?", text):
        return int(match[2]) * (-1 if match[1] == "-" else 1)
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2}([.,'’ ][0-9]{3}){1,4}", text) and not re.fullmatch(r"[-+]?\d+[.,]000", text):
        return int(re.sub(r"[.,'’ ]", "", text))
    return None


def grids(data: bytes) -> list[Grid]:
    """One grid for a text file, and one for each worksheet of a workbook, the open one first."""
    if len(data) > MOST_BYTES:
        raise BadSheet(Cause.TOO_LARGE)
    return _worksheets(data) if data.startswith(b"PK\3\4") else [_separated(_decoded(data))]


def _bounded(rows: Iterable[Sequence[str]]) -> Grid:
    grid: Grid = []
    for count, row in enumerate(rows, 1):
        cells = [cell.translate(INVISIBLE).strip() for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > MOST_FILE_COLUMNS:
            raise BadSheet(Cause.TOO_WIDE, count, letters(min(len(cells) - 1, 16_000)))
        if count <= MOST_FILE_ROWS:
            grid.append(cells)
        elif cells:
            raise BadSheet(Cause.TOO_MANY_ROWS)
    return grid


def _decoded(data: bytes) -> str:
    try:
        return decode(data)
    except NotText:
        raise BadSheet(Cause.NOT_A_SHEET) from None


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


def _worksheets(data: bytes) -> list[Grid]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            # zipfile never reads past a member's declared size, so the sum cannot be cheated.
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise BadSheet(Cause.UNPACKS_TOO_LARGE)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that do not matter here
            results, formulas = (load_workbook(BytesIO(data), read_only=True, data_only=only) for only in (True, False))
            found = []
            for sheet in sorted(results.worksheets, key=lambda sheet: sheet is not results.active):
                both = sheet, formulas[sheet.title]
                for twin in both:
                    twin.reset_dimensions()  # many programs state them wrongly
                rows = zip(*(twin.iter_rows() for twin in both), strict=True)
                found.append(_bounded([_text(*cells) for cells in zip(*pair, strict=True)] for pair in rows))
            return found
    except BadSheet:
        raise
    except Exception:  # openpyxl raises whatever its parsers do on a damaged or foreign archive
        raise BadSheet(Cause.NOT_A_SHEET) from None


def _text(result: object, formula: object) -> str:
    value = getattr(result, "value", None)
    if value is None:
        # A formula that gave an empty text has the type of a text.
        missing = getattr(formula, "data_type", "") == "f" and getattr(result, "data_type", "") == "n"
        return UNCALCULATED if missing else ""
    return str(round(value)) if isinstance(value, float) and abs(value - round(value)) < 1e-9 else str(value)
