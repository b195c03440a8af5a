"""The last column of our own export, which holds all of the pad that the scores do not tell."""

import zlib
from base64 import b32decode, b32encode
from math import ceil

from pydantic import TypeAdapter

from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import Pad
from engine.doppelkopf.portable import is_sound
from storage.sheets.cells import number
from storage.sheets.dates import date_in
from storage.sheets.faults import MOST_UNPACKED_BYTES
from storage.sheets.table import Table
from storage.sheets.writing import rows_of

FORMAT = "P2"
"""Begins each cell. With only letters and digits after it, no spreadsheet takes one for a number or a formula."""
SHORTEST_CELL = 60
PAD = TypeAdapter(Pad)


def cells_of(pad: Pad) -> list[str]:
    """Of a portable pad: one for each row at most, and at least one."""
    text = b32encode(zlib.compress(PAD.dump_json(pad, exclude_defaults=True), 9)).decode().rstrip("=")
    size = max(SHORTEST_CELL, ceil(len(text) / max(1, len(pad.rows))))
    return [FORMAT + text[start : start + size] for start in range(0, len(text), size)]


def pad_in(table: Table, column: int) -> Pad | None:
    """None unless it is whole, and the cells that people read and edit still say the same."""
    text = "".join(row[column].removeprefix(FORMAT) for _, row in table.body)
    try:
        packed = b32decode(text + "=" * (-len(text) % 8), casefold=True)
        pad = PAD.validate_json(zlib.decompressobj().decompress(packed, MOST_UNPACKED_BYTES))
    except (ValueError, zlib.error):
        return None
    if not is_sound(pad) or (pad.day and str(date_in(pad.day)) != pad.day):
        return None
    count = len(pad.columns)
    expected = [
        [number(str(cell)) for cell in row[1 : count + 1]]
        for row in rows_of(ledger_of(pad), dict.fromkeys(pad.columns, ""))[1:]
    ]
    found = [list(map(number, row[1 : count + 1])) for _, row in table.body if any(row[1 : count + 1])]
    return pad if found == expected and table.roles[count + 1 : count + 2] == ["points"] else None
