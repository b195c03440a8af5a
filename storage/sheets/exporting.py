"""A pad as rows, and as a CSV file."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import replace
from io import StringIO
from itertools import zip_longest

from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Pad
from engine.doppelkopf.portable import portable
from storage.sheets import own
from storage.sheets.faults import BadSheet
from storage.sheets.reading import sheet_in
from storage.sheets.writing import OWN, rows_of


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
