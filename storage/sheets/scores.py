"""From the players' cells to what each row gives them. That depends on what a cell holds, and on what is a sum."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from operator import add, sub

from engine.doppelkopf.pad import Writing
from storage.sheets.cells import is_mark, number, ordinal
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.layout import Layout, ScoreRow
from storage.sheets.shapes import Shape, shape_of
from storage.sheets.writing import FREE

Scores = tuple[int, ...]


class Values(StrEnum):
    TOTALS = "totals"
    ROUNDS = "rounds"
    PARTS = "parts"  # totals that begin anew, as with the numbering
    NEWEST_FIRST = "newest-first"  # totals, from the last round to the first


class Remark(StrEnum):
    """What a reader should know of a sheet that was read all the same."""

    SUMS_DIFFER = "sums_differ"
    TAKEN_AS_SUM = "taken_as_sum"
    UNNUMBERED = "unnumbered"
    RESTARTS = "restarts"
    FILLER = "filler"
    ROWS_BELOW_SUM = "rows_below_sum"
    ODD_ROWS = "odd_rows"
    MORE_WORKSHEETS = "more_worksheets"
    EDITED = "edited"
    MAY_BE_MINUS = "may_be_minus"
    SEVERAL_DATES = "several_dates"


@dataclass(frozen=True)
class Reading:
    values: Values
    writing: Writing
    rows: Sequence[ScoreRow]
    scores: Sequence[Scores]
    remarks: frozenset[Remark]

    @cached_property
    def shapes(self) -> list[Shape | None]:
        return [shape_of(scores, self.writing) for scores in self.scores]

    @cached_property
    def totals(self) -> Scores:
        return tuple(map(sum, zip(*self.scores, strict=True)))

    @property
    def unbalanced(self) -> list[tuple[int, int]]:
        """The rows that should total zero and do not, each with its total."""
        pairs = zip(self.rows, map(sum, self.scores), strict=True)
        return [(row.at, total) for row, total in pairs if total and self.writing is Writing.BOTH]

    @property
    def odd(self) -> int:
        return sum(not shape and row.mark != FREE for row, shape in zip(self.rows, self.shapes, strict=True))

    @property
    def contradictions(self) -> int:
        """Rounds whose scores are not what the points column says."""
        stated = [number(row.extras.get("points", "")) for row in self.rows]
        found = [shape and abs(shape.value) for shape in self.shapes]
        return sum(points is not None and abs(points) != value for points, value in zip(stated, found, strict=True))

    def only(self, start: int, end: int, remark: Remark) -> "Reading":
        return replace(self, rows=self.rows[start:end], scores=self.scores[start:end], remarks=self.remarks | {remark})


def _is_numbered(layout: Layout) -> bool:
    return 2 * sum(is_mark(row.mark) for row in layout.rows) >= max(1, len(layout.rows))


def _restarts(layout: Layout) -> set[int]:
    """The rows at which totals may begin anew: by their numbers, else by their dates, else by their look."""
    numbered = [(row.at, number) for row in layout.rows if (number := ordinal(row.mark)) is not None]
    dated = [(row.at, row.day) for row in layout.rows if row.day]
    by_number = {at for (_, last), (at, now) in pairwise(numbered) if now <= min(1, last)}
    return by_number or {at for (_, last), (at, now) in pairwise(dated) if now != last} or _fresh_starts(layout)


def _fresh_starts(layout: Layout) -> set[int]:
    """The few rows that are a round as they stand, but not as the totals that follow those above."""
    found = set[int]()
    totals = [0] * len(layout.names)
    for row in layout.rows:
        written = [total if cell is None else cell for cell, total in zip(row.cells, totals, strict=True)]
        is_odd = shape_of(list(map(sub, written, totals)), layout.writing) is None
        if is_odd and row.mark != FREE and shape_of(alone := [cell or 0 for cell in row.cells], layout.writing):
            found = found | {row.at}
            written = alone
        totals = written
    return found if 6 * len(found) <= len(layout.rows) else set()


def _read_as(layout: Layout, values: Values) -> Reading:
    rows = list[ScoreRow]()
    scores = list[Scores]()
    remarks = set[Remark]()
    totals = since_sum = zeros = (0,) * len(layout.names)
    numbered = _is_numbered(layout)
    restarts = _restarts(layout) if values is Values.PARTS else set()
    ordered = layout.rows[:: -1 if values is Values.NEWEST_FIRST else 1]
    is_below_sum = False
    for row in ordered:
        written = tuple(cell or 0 for cell in row.cells)
        is_marked = is_mark(row.mark)
        if row.at in restarts:
            totals = zeros
            remarks.add(Remark.RESTARTS)
        if (row is ordered[0] or row.at in restarts) and not any(written) and (not is_marked or ordinal(row.mark) == 0):
            continue  # an opening row of zeros
        gains = written
        if values is not Values.ROUNDS:
            gains = tuple(0 if cell is None else cell - total for cell, total in zip(row.cells, totals, strict=True))
        is_odd = shape_of(gains, layout.writing) is None
        may_be_sum = bool(rows) if not is_marked else is_odd and row.mark != FREE and len(rows) > 1
        if may_be_sum:
            stands_out = row is ordered[-1] and len(rows) > 1 and _stands_out(row, rows[-1])
            if written in (totals, since_sum) and (numbered or is_odd or stands_out):
                since_sum = zeros
                is_below_sum = True
                remarks.add(Remark.TAKEN_AS_SUM)
                continue
            if (
                is_below_sum
                and is_odd
                and not is_marked
                and numbered
                and not any(is_mark(each.mark) for each in ordered if each.at > row.at)
            ):
                remarks.add(Remark.ROWS_BELOW_SUM)
                break
        totals, since_sum = (tuple(map(add, sums, gains)) for sums in (totals, since_sum))
        is_below_sum = False
        rows.append(row)
        scores.append(gains)
    return _without_filler(Reading(values, layout.writing, rows, scores, frozenset(remarks)))


def _stands_out(row: ScoreRow, above: ScoreRow) -> bool:
    return (row.set_apart and not above.set_apart) or (any(above.extras.values()) and row.extras.get("points") == "")


def _without_filler(reading: Reading) -> Reading:
    """A formula for the totals that was filled down repeats them in rows that were never played."""
    end = len(reading.rows)
    while end and not any(reading.scores[end - 1]) and not reading.rows[end - 1].extras.get("points"):
        end -= 1
    if len(reading.rows) - end < 3 or any(row.mark == FREE for row in reading.rows[end:]):
        return reading
    return reading.only(0, end, Remark.FILLER)


def _reading(layout: Layout, values: Values) -> Reading:
    """Some keep the sum above the rounds, where it stays in view."""
    reading = _read_as(layout, values)
    if len(layout.rows) < 3 or is_mark(layout.rows[0].mark):
        return reading
    top = tuple(cell or 0 for cell in layout.rows[0].cells)
    if any(top) and (_is_numbered(layout) or shape_of(top, layout.writing) is None):
        rest = _read_as(replace(layout, rows=layout.rows[1:]), values)
        return replace(rest, remarks=rest.remarks | {Remark.TAKEN_AS_SUM}) if rest.totals == top else reading
    return reading


def _likeliest(layout: Layout, stated: Values | None) -> Reading:
    """With free rows any sheet can be read in every way, so take the reading with the fewest of them."""
    ways = [stated] if stated else [Values.TOTALS, Values.ROUNDS]
    ways += [Values.PARTS] if Values.TOTALS in ways and bool(_restarts(layout)) else []
    readings = [_reading(layout, values) for values in ways]
    if layout.doko_rocks and _is_exported(readings[0]) and ways[0] is Values.TOTALS:
        return readings[0]
    if not stated and not _is_numbered(layout) and readings[0].shapes[:1] == [None]:
        readings.append(_reading(layout, Values.NEWEST_FIRST))

    def fit(reading: Reading) -> tuple[int, int, int, bool]:
        return -reading.odd, -len(reading.unbalanced), -reading.contradictions, reading.totals == layout.sums

    best = max(readings, key=fit)
    is_guessed = best.values is Values.PARTS and not _is_numbered(layout) and not best.rows[0].day
    doubt = 1 if best.odd or is_guessed or best.values is Values.NEWEST_FIRST else 0
    close = [
        other
        for other in readings
        if other.totals != best.totals
        and not other.unbalanced
        and best.totals != layout.sums
        and (
            fit(other) == fit(best)
            or (other.odd - best.odd <= doubt and other.contradictions <= best.contradictions and doubt)
        )
    ]
    if close and not stated and not best.unbalanced:
        raise BadSheet(
            Cause.AMBIGUOUS, options=tuple(each.values for each in readings if each is best or each in close)
        )
    return best


def _is_exported(totals: Reading) -> bool:
    """Every row is a round that bears out its points, or is marked as free."""
    stated = all(row.extras["points"] or row.mark == FREE for row in totals.rows)
    return stated and not totals.contradictions and not totals.unbalanced


def _strays(reading: Reading, is_numbered: bool) -> tuple[int, int]:
    """Where the rows begin and end that are surely scores. Those outside may be sums, money or places."""
    rows = reading.rows
    shapes = reading.shapes

    def is_odd(index: int) -> bool:
        """A word in place of its number makes it so too, as in a row that counts solos."""
        mark = rows[index].mark
        return not is_mark(mark) and (not shapes[index] or (is_numbered and bool(mark)))

    def repeats(index: int) -> bool:
        """The totals above it, as they are or in cents. Both can look like a round."""
        above = [sum(scores) for scores in zip(*reading.scores[:index], strict=True)] if is_per_round else ()
        known = [each for each in (above, reading.scores[index - 1]) if index and any(each)]
        times = [
            {Fraction(cell or 0, total) for cell, total in zip(rows[index].cells, each, strict=True) if total}
            for each in known
        ]
        is_sum = list(reading.scores[index]) == above and any(above)
        return not is_mark(rows[index].mark) and (is_sum or any(len(each) == 1 and min(each) >= 10 for each in times))

    start = 0
    end = len(rows)
    is_per_round = reading.values is Values.ROUNDS
    while end and (is_odd(end - 1) or (len(rows) - end < 5 and repeats(end - 1))):
        end -= 1
    while is_per_round and start < end and is_odd(start):
        start += 1
    has_opening_balance = not start and end > 1 and ordinal(rows[0].mark) == 0 and not shapes[0]
    return start + has_opening_balance, end


def scores_of(layout: Layout, values: Values | None, strays_count: bool | None) -> Reading:
    """Raises a question where the sheet leaves one open that has not been answered."""
    reading = _likeliest(layout, values)
    start, end = _strays(reading, _is_numbered(layout))
    strays = [*reading.rows[:start], *reading.rows[end:]]
    if strays and strays_count is False:
        reading = reading.only(start, end, Remark.ROWS_BELOW_SUM)
    for at, total in reading.unbalanced:
        raise BadSheet(Cause.NOT_ZERO, at, layout.span, total)
    if strays and strays_count is None and reading.totals != layout.sums:
        shown = tuple((row.at, row.cells) for row in strays)
        raise BadSheet(
            Cause.STRAY_ROWS, strays[0].at, found=", ".join(str(row.at) for row in strays[:9]), options=shown
        )
    applies = {
        Remark.SUMS_DIFFER: layout.sums and None not in layout.sums and layout.sums != reading.totals,
        Remark.ROWS_BELOW_SUM: layout.left_out,
        Remark.UNNUMBERED: _is_numbered(layout) and not all(is_mark(row.mark) for row in reading.rows),
        Remark.ODD_ROWS: reading.odd,
    }
    return replace(reading, remarks=reading.remarks | {remark for remark in applies if applies[remark]})
