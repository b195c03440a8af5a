"""Which columns are the players'. Both their headings and the shape of the rounds must say so, or the scorer."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import NamedTuple

from engine.doppelkopf.pad import MOST_COLUMNS, Writing
from storage.sheets.cells import heading, is_figure, letters, number
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.shapes import could_grow_into_one, shape_of, writing_of
from storage.sheets.table import Table, is_numeric
from storage.sheets.writing import EXTRAS, FREE

Columns = tuple[int, ...]
Steps = dict[int, list[int]]
"""By column, what it gains in each of the rows that are looked at."""

FIRST_ROWS, ROWS_OF_EACH = 30, 5
MOST_TRIED = 1_500
ENOUGH_ROUNDS = 6


class Offered(NamedTuple):
    """A column that the scorer may pick."""

    column: int
    heading: str
    first_cells: str
    is_likely: bool


@dataclass(frozen=True, slots=True)
class _Fit:
    """How well some columns pass for the players'."""

    columns: Columns
    writing: Writing
    rounds: int
    """With points."""
    pairs: int
    odd: int
    """Rows of no round's shape, but for the last, which may be a sum."""
    unbalanced: int
    strangers: int
    """Columns whose heading is no name."""
    totals: tuple[int, ...]
    are_ticks: bool
    idle: int
    """Columns with no points at all."""
    is_clean: bool
    """Only names stand over it, and most rows are rounds and none is odd."""

    @property
    def has_both_sides(self) -> bool:
        """Four scores that mirror each other are no accident, as two equal ones may be."""
        return self.writing is Writing.BOTH and self.rounds >= self.odd and self.rounds > self.unbalanced

    @property
    def is_in_one_piece(self) -> bool:
        return self.columns[-1] - self.columns[0] < len(self.columns)

    def comes_to_the_same(self, other: "_Fit") -> bool:
        """As when a second block has the running totals, or a column further off happens to repeat a player's."""
        is_copy = self.is_in_one_piece and not other.is_in_one_piece and sorted(self.totals) == sorted(other.totals)
        is_second_block = self.totals == other.totals and set(self.columns).isdisjoint(other.columns)
        return self.columns == other.columns or (self.rounds >= 3 and (is_copy or is_second_block))

    def is_a_table_beside(self, other: "_Fit") -> bool:
        is_table = self.rounds >= 3 and not (self.odd or self.strangers or self.unbalanced or self.are_ticks)
        return is_table and set(self.columns).isdisjoint(other.columns) and not self.comes_to_the_same(other)

    @property
    def merit(self) -> tuple[int, ...]:
        return self.is_clean, self.has_both_sides, self.rounds, -self.unbalanced, -self.strangers, -self.idle


class _Evidence:
    def __init__(self, table: Table, columns: Sequence[int], named: Sequence[int]) -> None:
        cells = {column: [number(row[column]) for row in table.scoring] for column in columns}
        as_rounds = {column: [cell or 0 for cell in cells[column]] for column in columns}
        as_totals = {column: _gains(cells[column]) for column in columns}
        # Someone who joins late has nothing in the first rows.
        looked_at = set(range(min(FIRST_ROWS, len(table.scoring))))
        for gains in as_totals.values():
            looked_at.update(islice((row for row, gain in enumerate(gains) if gain), ROWS_OF_EACH))
        self._ways: list[Steps] = [
            {column: [way[column][row] for row in sorted(looked_at)] for column in columns}
            for way in (as_rounds, as_totals)
        ]
        self._named = set(named)
        self.rows = len(looked_at)
        self.is_complete = True
        self.active = [column for column in columns if any(as_rounds[column])]

    def fit(self, columns: Columns) -> _Fit:
        writing = writing_of(cell for column in columns for cell in self._ways[0][column])
        return max((self._fit(columns, writing, steps) for steps in self._ways), key=lambda fit: (fit.rounds, -fit.odd))

    def _fit(self, columns: Columns, writing: Writing, steps: Steps) -> _Fit:
        rows = list(zip(*(steps[column] for column in columns), strict=True))
        shapes = [shape_of(row, writing) for row in rows]
        rounds = [shape for shape in shapes if shape and shape.value]
        odd = shapes[:-1].count(None)
        strangers = len(set(columns) - self._named)
        unbalanced = sum(sum(row) != 0 for row in rows) if writing is Writing.BOTH else 0
        are_ticks = writing is not Writing.BOTH and all(abs(shape.value) == 1 for shape in rounds)
        return _Fit(
            columns=columns,
            writing=writing,
            rounds=len(rounds),
            pairs=sum(not shape.solo for shape in rounds),
            odd=odd,
            unbalanced=unbalanced,
            strangers=strangers,
            totals=tuple(sum(steps[column]) for column in columns),
            are_ticks=are_ticks,
            idle=len(set(columns) - set(self.active)),
            is_clean=2 * len(rounds) >= len(rows) and not (odd or strangers or unbalanced or are_ticks),
        )

    def plausible(self, among: Sequence[int]) -> set[Columns]:
        """Every choice of columns whose rows are mostly rounds. Those with the most different values come first."""
        found = set()
        for steps in self._ways:
            ordered = sorted(
                (column for column in among if column in self.active or column in self._named),
                key=lambda column: -len(set(steps[column])),
            )
            tried = list(islice(self._grown((), [()] * self.rows, ordered, steps), MOST_TRIED))
            self.is_complete &= len(tried) < MOST_TRIED
            found |= {tuple(sorted(columns)) for columns in tried}
        return found

    def _grown(self, chosen: Columns, moved: Sequence[Columns], rest: Sequence[int], steps: Steps) -> Iterator[Columns]:
        if len(chosen) >= 4:
            yield chosen
        for index, column in enumerate(rest if len(chosen) < MOST_COLUMNS else ()):
            more = [(*row, step) if step else row for row, step in zip(moved, steps[column], strict=True)]
            if sum(not could_grow_into_one(row) for row in more) <= (self.rows + 1) // 3:
                yield from self._grown((*chosen, column), more, rest[index + 1 :], steps)


def _gains(totals: Sequence[int | None]) -> list[int]:
    gains = []
    last = 0
    for total in totals:
        gains.append(0 if total is None else total - last)
        last += gains[-1]
    return gains


def _like_names(table: Table) -> list[int]:
    """Not "Solo Anna" beside "Anna", and not a first column that counts."""
    texts = [" ".join(re.findall(r"[^\s_:()/-]+", cell.casefold())) for cell in table.header]

    def rests(text: str, others: Iterable[str]) -> set[str]:
        inside = (other for other in others if other and other != text and f" {other} " in f" {text} ")
        return {f" {text} ".replace(f" {other} ", " ", 1).strip() for other in inside}

    shortest = {text for text in texts if not rests(text, texts)}
    repeated = Counter(rest for text in set(texts) for rest in rests(text, shortest))
    are_numbered = sum(map(is_figure, table.header)) >= 4
    has_header = sum(map(bool, table.header)) > 2
    firsts = [found for row in table.scoring[:FIRST_ROWS] if (found := number(row[0])) is not None]
    counts = len(firsts) > 3 and all(after - before == 1 for before, after in pairwise(firsts))
    return [
        column
        for column, cell in enumerate(table.header)
        if (cell or not has_header)
        and not table.roles[column]
        and not (cell and all(map(heading, cell.split())))
        and (are_numbered or not is_figure(cell))
        and not any(heading(rest) or repeated[rest] > 1 for rest in rests(texts[column], texts))
        and not (column == 0 and counts)
    ]


def exported_players(table: Table) -> Columns | None:
    """In our own layout, every round has four cells filled."""
    header = list(table.header)
    while header and header[-1] in (*EXTRAS, ""):
        header.pop()
    if header[:1] != ["Round"] or header[-1] != "Points":
        return None
    span = range(1, len(header) - 1)
    filled = [[column for column in span if row[column]] for _, row in table.body if row[0] not in ("", FREE)]
    used = {column for _, row in table.body for column in span if row[column]}
    players = tuple(column for column in span if column in used or header[column])
    is_ours = all(len(row) == 4 for row in filled) and all(
        is_numeric(row[column] for row in table.scoring) for column in used
    )
    return players if is_ours and len(players) >= 4 else None


def players_in(table: Table) -> Columns:
    """Raises the question where it is not sure."""
    if exported := exported_players(table):
        return exported
    numeric = _numeric(table)
    like_names = _like_names(table)
    named = [column for column in like_names if column in numeric]
    if len(named) < 4 == len(like_names):  # where only one side is written, a player's column may be empty
        named = like_names
    if len(numeric) < 2 or len(among := sorted({*numeric, *named})) < 4:
        raise BadSheet(Cause.NO_SCORES)
    evidence = _Evidence(table, among, named)
    choices = evidence.plausible(named) | evidence.plausible(among)
    playing = tuple(column for column in named if column in evidence.active)
    expected = playing if len(playing) >= 4 else tuple(named) if len(named) >= 4 else tuple(among)
    fits = sorted(
        map(evidence.fit, sorted({*choices, expected})),
        key=lambda fit: (fit.merit, fit.columns == expected, fit.pairs, fit.is_in_one_piece, -fit.columns[0]),
    )
    best = fits[-1] if fits[-1].rounds >= fits[-1].odd and fits[-1].rounds else evidence.fit(expected)
    if len(best.columns) > MOST_COLUMNS and not best.unbalanced and best.rounds:
        raise BadSheet(Cause.TOO_MANY_PLAYERS)
    if not best.rounds and (best.writing is not Writing.BOTH or 2 * best.unbalanced > evidence.rows > 3):
        raise BadSheet(Cause.NO_SCORES)
    rivals = [fit for fit in fits if fit.merit == best.merit and not best.comes_to_the_same(fit)]
    rivals += [fit for fit in fits if fit.is_clean and fit.writing is not best.writing and fit.rounds >= best.rounds]
    rivals += [fit for fit in fits if fit.is_a_table_beside(best)]
    left_out = [column for column in named if column not in best.columns]
    is_sure = _is_sure_of_both_sides if best.writing is Writing.BOTH else _is_sure_of_one_side
    if len(among) > 4 and not is_sure(best, rivals, left_out, evidence):
        raise BadSheet(Cause.WHICH_PLAYERS, options=offered(table, best.columns))
    return best.columns


def _is_sure_of_both_sides(best: _Fit, rivals: Sequence[_Fit], left_out: Sequence[int], evidence: _Evidence) -> bool:
    """Leaving a player out would unbalance the rows, which is refused. So only one without points can be missed."""
    if rivals or (best.strangers and (best.unbalanced or best.rounds < 3)):
        return False
    if best.rounds < 4 and not set(left_out) <= set(evidence.active):
        return False
    if best.idle and len(best.columns) > 4:
        return False
    return best.has_both_sides or not left_out


def _is_sure_of_one_side(best: _Fit, rivals: Sequence[_Fit], left_out: Sequence[int], evidence: _Evidence) -> bool:
    """Nothing balances here, so it takes more to overrule a heading."""
    if best.strangers or not evidence.is_complete or 4 * best.odd > best.rounds:
        return False
    if not left_out:
        is_usual = 2 * best.pairs > best.rounds and all(rival.pairs < best.pairs for rival in rivals)
        return len(best.columns) == 4 or (is_usual and not best.idle and not best.odd)
    if rivals or best.odd or best.are_ticks or best.rounds < ENOUGH_ROUNDS or 3 * best.pairs < 2 * best.rounds:
        return False
    return all(
        evidence.fit(tuple(sorted((*best.columns, column)))).rounds <= best.rounds - 2
        if column in evidence.active
        else best.rounds >= 3 * ENOUGH_ROUNDS
        for column in left_out
    )


def _numeric(table: Table) -> list[int]:
    return [column for column in range(len(table.header)) if is_numeric(row[column] for row in table.scoring)]


def offered(table: Table, likely: Sequence[int]) -> tuple[Offered, ...]:
    """The columns of numbers, and those with a name and nothing else."""
    empty = [
        column
        for column in _like_names(table)
        if table.header[column] and not any(row[column] for row in table.scoring)
    ]
    return tuple(
        Offered(
            column, table.header[column], ", ".join(row[column] or "–" for row in table.scoring[:5]), column in likely
        )
        for column in sorted({*_numeric(table), *empty, *likely})
    )


def columns_called(table: Table, given: Sequence[str | int]) -> Columns:
    """By their numbers, by their headings or, if those are not all headings, by their letters."""
    headings = [cell.casefold() for cell in table.header]
    by_letter = {letters(column).casefold(): column for column in range(len(headings))}
    are_headings = all(str(each).casefold() in headings for each in given)
    found: list[int] = []
    for each in given:
        name = str(each).casefold()
        first, _, last = name.partition("-")
        if isinstance(each, int) and each < len(headings):
            found.append(each)
        elif not are_headings and first in by_letter and (last or first) in by_letter:
            found += range(by_letter[first], by_letter[last or first] + 1)
        elif name and headings.count(name) == 1:
            found.append(headings.index(name))
        else:
            raise BadSheet(Cause.NO_SUCH_COLUMN, found=str(each))
    if len(set(found)) < 4:
        raise BadSheet(Cause.TOO_FEW_PLAYERS)
    return tuple(sorted(set(found)))
