"""Running totals over the evening."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Players, Round
from render.graph import Series, round_numbers
from render.seats import MARKS, Sitter


@dataclass(frozen=True, slots=True)
class Labels:
    names: Mapping[int, str]
    solo: str
    points: str
    empty: str
    round: str
    computers: Collection[int] = ()


def mark_numbers(players: Players) -> dict[int, int]:
    """Players keep their marks when they change seats, unless so many have come and gone that the marks ran out."""
    return {player: player if max(players) < len(MARKS) else sorted(players).index(player) for player in players}


def sitters(ledger: Ledger, labels: Labels) -> dict[int, Sitter]:
    numbers = mark_numbers(ledger.columns)
    return {
        player: Sitter(labels.names[player], MARKS[number], player in labels.computers)
        for player, number in numbers.items()
    }


def course(ledger: Ledger, labels: Labels) -> tuple[list[Series], dict[float, str], Series, str]:
    """What `render.graph` needs: the lines, the ticks, a ring for each solo, and the name of the axis."""
    rows = list(enumerate(ledger.lines, 1))
    wanted = round_numbers(ledger.next_number)
    lines = [
        Series(sitter.name, [(0, 0), *((x, line.totals[player]) for x, line in rows)], sitter.mark, sitter.is_computer)
        for player, sitter in sitters(ledger, labels).items()
    ]
    solos = [
        (x, line.totals[row.party[0]] if row.party else 0)
        for x, line in rows
        if isinstance(row := line.row, Round) and row.solo
    ]
    # The axis counts as the sheet does, on which not every row has a number.
    ticks: dict[float, str] = {x: str(line.number) for x, line in rows if line.number in wanted}
    return lines, ticks, Series(labels.solo, solos), labels.round
