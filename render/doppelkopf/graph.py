"""Running totals over the evening."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Round
from render.graph import Series, round_numbers


@dataclass(frozen=True, slots=True)
class Labels:
    names: Mapping[int, str]
    solo: str
    points: str
    empty: str


def course(ledger: Ledger, labels: Labels) -> tuple[list[Series], dict[float, str], Series]:
    """What `render.graph` needs: the lines, the axis, and a ring for each solo."""
    rows, wanted = list(enumerate(ledger.lines, 1)), round_numbers(ledger.next_number)
    lines = [
        Series(labels.names[player], [(0, 0), *((x, line.totals[player]) for x, line in rows)])
        for player in ledger.columns
    ]
    solos = [
        (x, line.totals[row.party[0]] if row.party else 0)
        for x, line in rows
        if isinstance(row := line.row, Round) and row.solo
    ]
    # The axis counts as the sheet does, in which solos and free rows have no number.
    return lines, {x: str(line.number) for x, line in rows if line.number in wanted}, Series(labels.solo, solos)
