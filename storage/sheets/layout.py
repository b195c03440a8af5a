"""Finding the header, the players' columns and the rows that hold scores."""

import re
from dataclasses import dataclass, field
from itertools import accumulate

from engine.doppelkopf.pad import LONGEST_NAME, MOST_COLUMNS, MOST_ROUNDS
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.grid import MINUS_SIGNS, UNCALCULATED, Grid, letters, number
from storage.sheets.writing import unguarded

HEADINGS = {
    "round": r"round|runde|rd|nr|no|#|spiel|game|(spiel|runden?|round|game) ?(nr|no|nummer|number)",
    "points": r"points?|pts|punkte?|pkt|wert|value|spielwert|spielpunkte|score",
    "solo": r"solo|solist(in)?|soloist",
    "bock": r"bock|bockrunde",
    "note": r"notes?|notiz(en)?|bemerkung(en)?|kommentar|comments?|anmerkung(en)?",
    "other": r"dealer|geber(in)?|datum|date|zeit|time|summe?|total|check|kontrolle|probe",
}
SUM_LABEL = re.compile(
    r"\W*(sum|summen?|(sub|grand )?totals?|gesamt\w*|\w*summe|(end|zwischen|spiel)?stand|(end)?ergebnis|Σ|∑)\W*",
    re.IGNORECASE,
)
SITS_OUT = {"", "-", "--", "x", "g", "geber", "/", "*", ".", "n/a"}


@dataclass(frozen=True, slots=True)
class ScoreRow:
    at: int
    """Its number in the file."""
    cells: tuple[int | None, ...]
    """One for each player. None is a sit-out."""
    extras: dict[str, str]
    """What stands under the other known headings."""
    set_apart: bool


@dataclass
class Layout:
    names: list[str]
    """Empty for a column without one."""
    span: str
    """The players' columns, such as B–E."""
    doko_rocks: bool
    rows: list[ScoreRow] = field(default_factory=list)
    sums: tuple[int | None, ...] | None = None
    left_out: bool = False
    """There are rows below the sum, such as money or places."""


def heading(cell: str) -> str | None:
    text = " ".join(re.sub(r"[-_.:]", " ", cell.casefold()).split())
    return next((role for role, pattern in HEADINGS.items() if re.fullmatch(pattern, text)), None)


def layout_of(grid: Grid) -> Layout:
    width = max(map(len, grid), default=0)
    rows = [(at, row + [""] * (width - len(row))) for at, row in enumerate(grid, 1) if row]
    header_at, header = _header(rows) or (0, [""] * width)
    body = [(at, row) for at, row in rows if at > header_at and row != header]
    if len(body) > MOST_ROUNDS + 1000:
        raise BadSheet(Cause.TOO_MANY_ROWS)
    players = _player_columns(header, [row for _, row in body])
    roles = {
        role: column for column in reversed(range(width)) if column not in players and (role := heading(header[column]))
    }
    if (
        "round" not in roles
        and players[0] > 0
        and 0 not in roles.values()
        and _counts_rounds([row[0] for _, row in body])
    ):
        roles["round"] = 0
    span = f"{letters(players[0])}–{letters(players[-1])}"
    layout = Layout(
        _names(header, header_at, players), span, roles.get("round") == 0 and roles.get("points") == players[-1] + 1
    )
    for at, row in body:
        extras = {role: row[column] for role, column in roles.items()}
        written = [row[column] for column in players if row[column]]
        mark, numbers = extras.get("round", ""), sum(number(cell) is not None for cell in written)
        if not is_mark(mark) and _has_sum_label(row, roles.get("note"), last=at == body[-1][0]):
            layout.sums = tuple(number(row[column]) for column in players)
        elif layout.sums and not is_mark(mark) and ("round" in roles or _labelled(row, players)):
            layout.left_out |= numbers > 0
        elif numbers or len(set(written)) > 1 or (written and mark.isdigit()):  # not a remark or a row of units
            cells = tuple(_score(row[column], at, column) for column in players)
            if any(cell is not None for cell in cells):
                layout.rows.append(ScoreRow(at, cells, extras, at > 1 and not grid[at - 2]))
                layout.sums = None
    if len(layout.rows) > MOST_ROUNDS + 2:
        raise BadSheet(Cause.TOO_MANY_ROWS)
    if not layout.rows and not layout.doko_rocks:
        raise BadSheet(Cause.NO_SCORES)
    return layout


def _header(rows: list[tuple[int, list[str]]]) -> tuple[int, list[str]] | None:
    """The last row of names above the scores. A title may hold a date, so one row of numbers is not yet scores."""
    found, scores = None, 0
    for at, row in rows:
        filled = [cell for cell in row if cell]
        numbers = sum(number(cell) is not None for cell in filled)
        titled = len(filled) >= 3 and heading(filled[0]) == "round"
        names = len(filled) - numbers >= 4 and numbers < 2 and not (found and len(set(filled)) < 3)
        if titled or names or (len(filled) == 3 and not numbers and not found):
            found = at, row
        elif numbers >= 3 and ((scores := scores + 1) > 1 or found):
            break
    return found


def _counts_rounds(cells: list[str]) -> bool:
    return 2 * sum(map(is_mark, cells)) > len(cells)


def _player_columns(header: list[str], body: list[list[str]]) -> list[int]:
    """Headings cannot be trusted, since a player may be called S and so may the points. The scores can:
    the players are the run of columns that most often totals zero, as it stands or with empty cells carried over.
    """
    sample = [[number(cell) for cell in row] for row in body[:300]]
    roles = [heading(cell) for cell in header]
    used = [column for column, cell in enumerate(header) if cell or any(row[column] is not None for row in sample)]
    if len(used) < 4:
        raise BadSheet(Cause.NO_SCORES)
    sums, last = [], dict.fromkeys(used, 0)
    for row in sample:
        last |= {column: cell for column in used if (cell := row[column]) is not None}
        written = [row[column] for column in used]
        parts = ([cell or 0 for cell in written], last.values(), [cell is not None for cell in written])
        sums.append([list(accumulate(part, initial=0)) for part in parts])
    like_a_player = {
        column: header[column] and not roles[column] and (not sample or any(row[column] is not None for row in sample))
        for column in used
    }
    closing = max((column for column, role in enumerate(roles) if role == "points"), default=-1)

    def fit(run: tuple[int, int]) -> tuple[int, bool, int]:
        start, end = run
        columns = used[start:end]
        balanced = [
            sum(row[part][end] == row[part][start] and row[2][end] - row[2][start] > 1 for row in sums)
            for part in (0, 1)
        ]
        doko_rocks = roles[0] == "round" and columns == list(range(1, closing))
        return max(balanced), doko_rocks, sum(1 if like_a_player[column] else -1 for column in columns)

    runs = [(start, end) for start in range(len(used)) for end in range(start + 4, len(used) + 1)]
    best = max(runs, key=fit)
    # In a faulty sheet a wrong run can balance by chance. The fault is better told of the columns that have names.
    if 2 * fit(best)[0] <= sum(row[2][-1] > 2 for row in sums):
        best = max(runs, key=lambda run: fit(run)[1:])
    if best[1] - best[0] > MOST_COLUMNS:
        raise BadSheet(Cause.TOO_MANY_PLAYERS)
    return used[best[0] : best[1]]


def _names(header: list[str], at: int, players: list[int]) -> list[str]:
    names: list[str] = []
    for column in players:
        name = " ".join(unguarded(header[column]).split())
        if len(name) > LONGEST_NAME:
            raise BadSheet(Cause.LONG_NAME, at, letters(column), name)
        if name and name.casefold() in map(str.casefold, names):
            raise BadSheet(Cause.SAME_NAME, at, letters(column), name)
        names.append(name)
    return names


def is_mark(cell: str) -> bool:
    """Whether a cell of the round column stands for a round."""
    return bool(re.fullmatch(r"\d+\.?|[sf]|solo", cell, re.IGNORECASE))


def _has_sum_label(row: list[str], notes: int | None, last: bool) -> bool:
    """Among the notes, the word may only be a remark on a round, unless nothing follows."""
    return any(
        len(cell) < 20 and SUM_LABEL.fullmatch(cell) for column, cell in enumerate(row) if last or column != notes
    )


def _labelled(row: list[str], players: list[int]) -> bool:
    return any(cell and number(cell) is None for cell in row[: players[0]])


def _score(cell: str, at: int, column: int) -> int | None:
    if (score := number(cell)) is not None or cell.translate(MINUS_SIGNS).casefold() in SITS_OUT:
        return score
    raise BadSheet(Cause.NOT_CALCULATED if cell == UNCALCULATED else Cause.NOT_A_NUMBER, at, letters(column), cell)
