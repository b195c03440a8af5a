"""Finding a sheet's header, and the rows below it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from engine.doppelkopf.pad import MOST_ROUNDS
from storage.sheets.cells import FOOT_LABEL, SUM_LABEL, heading, is_figure, is_mark, ordinal, sits_out
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.grid import Grid

Rows = Sequence[tuple[int, list[str]]]
"""Each with its number in the file. All have one length."""

LOOKED_AT = 20


@dataclass(frozen=True)
class Table:
    header_at: int
    header: list[str]
    body: Rows

    @cached_property
    def roles(self) -> list[str | None]:
        return list(map(heading, self.header))

    @cached_property
    def scoring(self) -> list[list[str]]:
        """The rows that may be rounds, before it is known where the players stand."""
        with_figures = (row for _, row in self.body if any(map(is_figure, row)))
        return [row for row in with_figures if is_mark(row[0]) or not self.label_of(row)]

    @cached_property
    def _names(self) -> set[str]:
        return {word for cell in self.header if not heading(cell) for word in cell.casefold().split()[:1]}

    def label_of(self, cells: Iterable[str]) -> str | None:
        """`sum`, or `foot` for what else stands below the rounds. Max is no maximum where he has a column."""
        texts = [cell for cell in cells if 0 < len(cell) < 20 and not is_figure(cell)]
        if any(map(SUM_LABEL.fullmatch, texts)):
            return "sum"
        return (
            "foot" if any(FOOT_LABEL.fullmatch(text) and text.casefold() not in self._names for text in texts) else None
        )


def is_numeric(cells: Iterable[str]) -> bool:
    """A few words among the numbers are typing errors, which are to be reported."""
    figures = [is_figure(cell) for cell in cells if not sits_out(cell)]
    return any(figures) and 2 * sum(figures) >= len(figures)


def table_of(grid: Grid) -> Table:
    width = max(map(len, grid), default=0)
    rows = [(at, row + [""] * (width - len(row))) for at, row in enumerate(grid, 1) if row]
    header_at, header = _header(rows) or (0, [""] * width)
    body = [(at, row) for at, row in rows if at > header_at]
    if len(body) > MOST_ROUNDS + 1000:
        raise BadSheet(Cause.TOO_MANY_ROWS)
    for index in range(max(1, len(body) - 8), len(body)):
        if _names_over(foot := body[index][1], body[max(0, index - LOOKED_AT) : index]) >= 3:
            header = [
                above or (below if not is_figure(below) else "") for above, below in zip(header, foot, strict=True)
            ]
    return Table(header_at, header, _oldest_first(body, header))


def _names_over(row: list[str], others: Rows) -> int:
    """How many different words of that row stand at columns of numbers, and may be names."""
    words = {column: cell for column, cell in enumerate(row) if cell and not is_figure(cell) and not heading(cell)}
    figures = [other for _, other in others if any(map(is_figure, other))] if len(words) > 2 else []
    return len({cell for column, cell in words.items() if is_numeric(other[column] for other in figures)})


def _header(rows: Rows) -> tuple[int, list[str]] | None:
    """The last row of names above the scores. A title may hold a date, so one row of numbers is not yet scores."""
    found = likely = None
    scores = 0
    for index, (at, row) in enumerate(rows[: 10 * LOOKED_AT]):
        filled = [cell for cell in row if cell]
        figures = sum(map(is_figure, filled))
        is_titled = len(filled) >= 3 and heading(filled[0]) == "round"
        if found and not figures and 2 * len(set(filled)) <= len(filled):  # units, or the same words under each name
            found = at, [above or below for above, below in zip(found[1], row, strict=True)]
        elif is_titled or _names_over(row, rows[index + 1 : index + 1 + LOOKED_AT]) >= 3 + 2 * figures * bool(found):
            found = at, row
        elif figures >= 2 and (found or (scores := scores + 1) > 2):
            break
        elif len(filled) >= 3 and not figures and not (likely and scores):
            likely = at, row
    return found or likely


def _oldest_first(body: Rows, header: list[str]) -> Rows:
    """Some apps put the newest round on top, which its number shows."""
    column = next((column for column, cell in enumerate(header) if heading(cell) == "round"), None)
    numbers = {index: found for index, (_, row) in enumerate(body) if (found := ordinal(row[column or 0])) is not None}
    steps = [above - below for above, below in pairwise(numbers.values())]
    is_falling = all(step > 0 for step in steps) if column is not None else len(steps) > 2 and set(steps) == {1}
    if not (steps and is_falling):
        return body
    marked = [index for index, (_, row) in enumerate(body) if is_mark(row[column or 0])]
    first, end = marked[0], marked[-1] + 1
    return [*body[:first], *body[first:end][::-1], *body[end:]]
