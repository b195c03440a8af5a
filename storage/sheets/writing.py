"""A pad as rows of cells, in the layout of the Doko Rocks app."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import datetime

from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Round

SOLO = "S"
FREE = "F"
OWN = "Stammtisch"
EXTRAS = ("Bock", "Solo", "Note", OWN)

SPELT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
    | {"ø": "oe", "Ø": "Oe", "æ": "ae", "Æ": "Ae", "ł": "l", "Ł": "L", "\u0131": "i"}
)

# A spreadsheet takes a cell that begins with one of these for a formula. Set to another
# separator, it also begins a cell after a semicolon. An apostrophe disarms it.
DANGER = r"[\s\"]*['=+\-@\uff1d\uff0b\uff0d\uff20]"


def guarded(text: str) -> str:
    return re.sub(rf"(^|;)(?={DANGER})", r"\1'", text)


def unguarded(cell: str) -> str:
    return re.sub(rf"(^|;)'(?={DANGER})", r"\1", cell)


def rows_of(ledger: Ledger, names: Mapping[int, str]) -> list[list[str | int]]:
    """Running totals, with an empty cell for a sit-out. Further columns appear only if a row needs them."""
    rows = list[list[str | int]]()
    extras = []
    for position, line in enumerate(ledger.lines, 1):
        extras.append({"Note": guarded(line.row.note)})
        if isinstance(row := line.row, Round):
            totals: list[str | int] = [
                line.totals[player] if player in row.players else "" for player in ledger.columns
            ]
            value = 0 if row.void else abs(row.value)
            rows.append([SOLO if row.solo else position, *totals, value * line.factor])
            # Scores of zero do not show who played the solo.
            soloist = guarded(names[row.party[0]]) if row.solo and row.party and not value else ""
            extras[-1] |= {"Bock": f"x{line.factor}" if line.factor > 1 else "", "Solo": soloist}
        else:
            rows.append([FREE, *(line.totals[player] for player in ledger.columns), ""])
    needed = [title for title in EXTRAS if any(extra.get(title) for extra in extras)]
    return [
        ["Round", *(guarded(names[player]) for player in ledger.columns), "Points", *needed],
        *([*row, *(extra.get(title, "") for title in needed)] for row, extra in zip(rows, extras, strict=True)),
    ]


def file_name(moment: datetime, names: list[str]) -> str:
    """Discord strips all but ASCII from a file's name, so Jürgen is spelt Juergen."""
    parts = [unicodedata.normalize("NFKD", unicodedata.normalize("NFC", name).translate(SPELT)) for name in names]
    kept = [re.sub(r"[^A-Za-z0-9]", "", part)[:20] or f"Player{number}" for number, part in enumerate(parts, 1)]
    return "-".join([f"{moment:%Y%m%d-%H%M%S}", *kept]) + ".csv"
