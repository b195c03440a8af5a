"""The players' names and their rows of scores, once it is known which columns are theirs."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from engine.doppelkopf.pad import LONGEST_NAME, MOST_COLUMNS, MOST_IN_A_ROW, MOST_ROUNDS, Writing
from storage.sheets.cells import UNCALCULATED, heading, is_figure, is_mark, letters, number, sits_out
from storage.sheets.dates import date_in
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.shapes import writing_of
from storage.sheets.table import Table
from storage.sheets.writing import unguarded


@dataclass(frozen=True, slots=True)
class ScoreRow:
    at: int
    """Its number in the file."""
    cells: tuple[int | None, ...]
    """One for each player. None is a sit-out."""
    extras: dict[str, str]
    """What stands under the other known headings."""
    set_apart: bool
    day: date | None = None

    @property
    def mark(self) -> str:
        return self.extras.get("round", "")


@dataclass
class Layout:
    names: list[str]
    """Empty for a column without one."""
    columns: Sequence[int]
    doko_rocks: bool
    rows: list[ScoreRow] = field(default_factory=list)
    sums: tuple[int | None, ...] | None = None
    left_out: bool = False
    """There are rows below the sum, such as money or places."""
    writing: Writing = Writing.BOTH

    def negated(self) -> "Layout":
        """Some write the losers' points without their sign."""

        def turned(cells: tuple[int | None, ...]) -> tuple[int | None, ...]:
            return tuple(cell and -cell for cell in cells)

        rows = [replace(row, cells=turned(row.cells)) for row in self.rows]
        writing = writing_of(cell or 0 for row in rows for cell in row.cells)
        return replace(self, rows=rows, sums=self.sums and turned(self.sums), writing=writing)

    @property
    def span(self) -> str:
        """The players' columns, such as B–E."""
        first, last = self.columns[0], self.columns[-1]
        if last - first + 1 == len(self.columns):
            return f"{letters(first)}–{letters(last)}"
        return ", ".join(map(letters, self.columns))


def _roles(table: Table, players: Sequence[int]) -> dict[str, int]:
    roles = {role: column for column, role in reversed(list(enumerate(table.roles))) if role and column not in players}
    first = next((column for column in range(players[0]) if any(row[column] for _, row in table.body)), None)
    if "round" not in roles and first is not None and not table.roles[first]:
        marks = sum(is_mark(row[first]) for row in table.scoring)
        roles |= {"round": first} if 2 * marks > len(table.scoring) else {}
    return roles


def layout_of(table: Table, players: Sequence[int]) -> Layout:
    if len(players) > MOST_COLUMNS:
        raise BadSheet(Cause.TOO_MANY_PLAYERS)
    roles = _roles(table, players)
    headings = [table.header[column] for column in players]
    layout = Layout(
        names_in(table, players), players, roles.get("round") == 0 and roles.get("points") == players[-1] + 1
    )
    last_figures = max((at for at, row in table.body if any(is_figure(row[column]) for column in players)), default=0)
    before = table.header_at
    below_sum = list[tuple[int | None, ...]]()
    marks = [row[roles["round"]] for _, row in table.body if is_mark(row[roles["round"]])] if "round" in roles else []
    are_bare = 3 * sum(mark.isdigit() for mark in marks) > 2 * len(marks)
    dated = next((column for column, cell in enumerate((table.scoring or [[]])[0]) if date_in(cell)), None)
    for at, row in table.body:
        extras = {role: row[column] for role, column in roles.items()}
        cells = [row[column] for column in players]
        if are_bare and re.fullmatch(r"\w{3,}\.? \d+", extras["round"]):  # "Runde 2" among bare numbers sums them up
            extras["round"] = ""
        written = list(filter(None, cells))
        mark = extras.get("round", "")
        numbers = sum(number(cell) is not None for cell in written)
        # Among the notes, the word may only be a remark on a round, unless nothing follows.
        labels = (cell for column, cell in enumerate(row) if at == last_figures or column != roles.get("note"))
        if cells == headings and not is_mark(mark):
            continue
        if at > last_figures and not is_mark(mark):  # names again, or a remark
            break
        if (label := None if is_mark(mark) else table.label_of(labels)) == "sum":
            sums = tuple(map(number, cells))
            if below_sum and layout.sums and _added([layout.sums, *below_sum]) == _added([sums]):  # such as penalties
                layout.rows += [ScoreRow(at, each, dict.fromkeys(extras, ""), False) for each in below_sum]
                layout.left_out = False
            layout.sums = sums
            below_sum = []
        elif label or (layout.sums and not is_mark(mark) and ("round" in roles or _labelled(row, players))):
            layout.left_out |= numbers > 0
            below_sum += [tuple(map(number, cells))] if numbers > 0 else []
        elif numbers or len(set(written)) > 1 or (written and mark.isdigit()):  # not a remark or a row of units
            scores = tuple(_score(row[column], at, column) for column in players)
            if any(score is not None for score in scores):
                day = None if dated is None else date_in(row[dated])
                layout.rows.append(ScoreRow(at, scores, extras, abs(at - before) > 1, day))
                layout.sums = None
                before = at
    if len(layout.rows) > MOST_ROUNDS + 2:
        raise BadSheet(Cause.TOO_MANY_ROWS)
    if not layout.rows and not layout.doko_rocks:
        raise BadSheet(Cause.NO_SCORES)
    layout.writing = writing_of(cell or 0 for row in layout.rows for cell in row.cells)
    return layout


def _added(rows: Sequence[Sequence[int | None]]) -> list[int]:
    return [sum(cell or 0 for cell in column) for column in zip(*rows, strict=True)]


def names_in(table: Table, players: Sequence[int], as_they_stand: bool = False) -> list[str]:
    cells = [table.header[column] for column in players]
    if all(not cell or heading(cell) for cell in cells) and len(set(cells)) == 1 and players[0]:
        cells = [table.header[column - 1] for column in players]  # each name stands over two columns
    words = [unguarded(cell).split() for cell in cells]
    for end in () if as_they_stand else (0, -1):  # as in "Points Anna"
        if all(len(name) > 1 and name[end] == words[0][end] and heading(name[end]) for name in words):
            words = [name[1:] if end == 0 else name[:-1] for name in words]
    names: list[str] = []
    for column, name in zip(players, map(" ".join, words), strict=True):
        if len(name) > LONGEST_NAME:
            raise BadSheet(Cause.LONG_NAME, table.header_at, letters(column), name)
        if name and name.casefold() in map(str.casefold, names):
            raise BadSheet(Cause.SAME_NAME, table.header_at, letters(column), name)
        names.append(name)
    return names


def _labelled(row: list[str], players: Sequence[int]) -> bool:
    return any(cell and number(cell) is None for cell in row[: players[0]])


def _score(cell: str, at: int, column: int) -> int | None:
    score = number(cell)
    if abs(score or 0) > MOST_IN_A_ROW or (score is None and cell.lstrip("-").isdigit()):
        raise BadSheet(Cause.TOO_MANY_POINTS, at, letters(column), cell)
    if score is not None or sits_out(cell):
        return score
    raise BadSheet(Cause.NOT_CALCULATED if cell == UNCALCULATED else Cause.NOT_A_NUMBER, at, letters(column), cell)
