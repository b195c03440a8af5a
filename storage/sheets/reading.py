"""From a file to a pad."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import add

from engine.doppelkopf.pad import AT_TABLE, MOST_ROUNDS, FreeRow, Pad, Players, Round, Row
from storage.sheets.faults import BadSheet, Cause
from storage.sheets.grid import grids, number
from storage.sheets.layout import Layout, ScoreRow, is_mark, layout_of
from storage.sheets.writing import FREE, LONGEST_NOTE, SOLO, unguarded

Scores = tuple[int, ...]


class Values(StrEnum):
    TOTALS = "totals"
    ROUNDS = "rounds"


class Remark(StrEnum):
    """What a reader should know of a sheet that was read all the same."""

    SUMS_DIFFER = "sums_differ"
    TAKEN_AS_SUM = "taken_as_sum"
    UNNUMBERED = "unnumbered"
    RESTARTS = "restarts"
    FILLER = "filler"
    LAST_ROW_AS_ROUND = "last_row_as_round"
    ROWS_BELOW_SUM = "rows_below_sum"
    ODD_ROWS = "odd_rows"
    MORE_WORKSHEETS = "more_worksheets"


@dataclass(frozen=True, slots=True)
class Sheet:
    names: tuple[str, ...]
    """Empty for a column without one."""
    pad: Pad
    values: Values
    remarks: tuple[Remark, ...]


@dataclass(frozen=True, slots=True)
class _Reading:
    values: Values
    rows: Sequence[ScoreRow]
    scores: Sequence[Scores]
    remarks: tuple[Remark, ...]

    @property
    def totals(self) -> Scores:
        return tuple(map(sum, zip(*self.scores, strict=True)))

    @property
    def unbalanced(self) -> list[tuple[int, int]]:
        """The rows that do not total zero, each with its total."""
        pairs = zip(self.rows, map(sum, self.scores), strict=True)
        return [(row.at, total) for row, total in pairs if total]

    @property
    def games(self) -> int:
        return sum(_shape(scores) is not None for scores in self.scores)

    @property
    def contradictions(self) -> int:
        """Rounds whose scores are not what the points column says."""
        stated = [number(row.extras.get("points", "")) for row in self.rows]
        found = [abs(shape[1]) if (shape := _shape(scores)) else None for scores in self.scores]
        return sum(points is not None and abs(points) != value for points, value in zip(stated, found, strict=True))


def read(data: bytes, values: Values | None = None) -> Sheet:
    layouts, faults = [], []
    for grid in grids(data):
        try:
            layouts.append(layout_of(grid))
        except BadSheet as fault:
            # A cover sheet may be passed over. A faulty sheet of scores may not.
            if fault.cause is not Cause.NO_SCORES and not layouts:
                raise
            faults.append(fault)
    if not layouts:
        raise BadSheet(Cause.NO_SCORES)
    layout = layouts[0]
    reading = _reading(layout, values) if values else _likelier(layout)
    for at, total in reading.unbalanced:
        raise BadSheet(Cause.NOT_ZERO, at, layout.span, total)
    if len(reading.rows) > MOST_ROUNDS:
        raise BadSheet(Cause.TOO_MANY_ROWS)
    remarks = list(reading.remarks)
    if layout.sums and None not in layout.sums and layout.sums != reading.totals:
        remarks.append(Remark.SUMS_DIFFER)
    if layout.left_out:
        remarks.append(Remark.ROWS_BELOW_SUM)
    if reading.games + sum(row.extras.get("round") == FREE for row in reading.rows) < len(reading.rows):
        remarks.append(Remark.ODD_ROWS)
    if len(layouts) > 1 or any(fault.cause is not Cause.NO_SCORES for fault in faults):
        remarks.append(Remark.MORE_WORKSHEETS)
    return Sheet(tuple(layout.names), _pad(layout.names, reading), reading.values, tuple(remarks))


def _shape(scores: Scores) -> tuple[Players, int] | None:
    """The party and its value, if these are the scores of a round (P1, P2)."""
    moved = sorted((score, player) for player, score in enumerate(scores) if score)
    match [score for score, _ in moved]:
        case []:
            return (), 0
        case [a, b, c, d] if a == b == -c == -d:
            return (moved[2][1], moved[3][1]), d
        case [a, b, c, d] if a == b == c and d == -3 * a:
            return (moved[3][1],), -a
        case [a, b, c, d] if b == c == d and a == -3 * d:
            return (moved[0][1],), -d
    return None


def _reading(layout: Layout, values: Values) -> _Reading:
    rows, scores, remarks = list[ScoreRow](), list[Scores](), set[Remark]()
    totals = since_sum = zeros = (0,) * len(layout.names)
    numbered = 2 * sum(is_mark(row.extras.get("round", "")) for row in layout.rows) > len(layout.rows)
    for row in layout.rows:
        mark, written = row.extras.get("round", ""), tuple(cell or 0 for cell in row.cells)
        if row is layout.rows[0] and not any(written) and not re.fullmatch(r"[1-9]\d*\.?|[sSF]", mark):
            continue  # an opening row of zeros
        if rows and mark in ("1", "1.") and values is Values.TOTALS and _shape(written):
            totals = zeros
            remarks.add(Remark.RESTARTS)
        if numbered and not is_mark(mark):
            is_sum = bool(rows) and written in (totals, since_sum)
            remarks.add(Remark.TAKEN_AS_SUM if is_sum else Remark.UNNUMBERED)
            if is_sum:
                since_sum = zeros
                continue
        if values is Values.TOTALS:
            written = tuple(0 if cell is None else cell - total for cell, total in zip(row.cells, totals, strict=True))
        totals, since_sum = (tuple(map(add, sums, written)) for sums in (totals, since_sum))
        rows.append(row)
        scores.append(written)
    reading = _Reading(values, rows, scores, tuple(sorted(remarks)))
    return _without_filler(reading) if numbered or layout.sums else _without_sum(_without_filler(reading))


def _without_filler(reading: _Reading) -> _Reading:
    """A formula for the totals that was filled down repeats them in rows that were never played."""
    end = len(reading.rows)
    while end and not any(reading.scores[end - 1]) and not reading.rows[end - 1].extras.get("points"):
        end -= 1
    if len(reading.rows) - end < 3 or any(row.extras.get("round") == FREE for row in reading.rows[end:]):
        return reading
    return _Reading(reading.values, reading.rows[:end], reading.scores[:end], (*reading.remarks, Remark.FILLER))


def _without_sum(reading: _Reading) -> _Reading:
    """Without numbers or a label, a last row that equals the totals above it may be a sum or a round."""
    rows, shorter = reading.rows, replace(reading, rows=reading.rows[:-1], scores=reading.scores[:-1])
    if len(rows) < 3 or rows[-1].cells != shorter.totals:
        return reading
    if rows[-1].set_apart or rows[-1].extras.get("points") == "" or _shape(reading.scores[-1]) is None:
        return replace(shorter, remarks=(*reading.remarks, Remark.TAKEN_AS_SUM))
    doubtful = reading.values is Values.ROUNDS
    return replace(reading, remarks=(*reading.remarks, Remark.LAST_ROW_AS_ROUND)) if doubtful else reading


def _likelier(layout: Layout) -> _Reading:
    """With free rows any sheet can be read both ways, so take the reading with more real rounds in it."""
    totals, rounds = _reading(layout, Values.TOTALS), _reading(layout, Values.ROUNDS)
    if totals.scores == rounds.scores or (layout.doko_rocks and _exported(totals)):
        return totals

    def fit(reading: _Reading) -> tuple[int, int, int, bool]:
        return reading.games, -len(reading.unbalanced), -reading.contradictions, reading.totals == layout.sums

    if fit(totals) == fit(rounds) and not totals.unbalanced:
        raise BadSheet(Cause.AMBIGUOUS)
    return max(totals, rounds, key=fit)


def _exported(totals: _Reading) -> bool:
    """Every row is a round that bears out its points, or is marked as free."""
    stated = all(row.extras["points"] or row.extras["round"] == FREE for row in totals.rows)
    return stated and not totals.contradictions and not totals.unbalanced


def _pad(names: Sequence[str], reading: _Reading) -> Pad:
    everyone = range(len(names))
    last_seen = {player: row.at for row in reading.rows for player in everyone if row.cells[player] is not None}
    seating = tuple(sorted(sorted(everyone, key=lambda player: -last_seen.get(player, 0))[: AT_TABLE[-1]]))
    pad = Pad((None,) * len(names), seating, seating[0])
    lineups = {pad.playing(dealer): dealer for dealer in seating} if len(seating) > 4 else {}
    dealer, rows = seating[0], list[Row]()
    for row_id, (row, scores) in enumerate(zip(reading.rows, reading.scores, strict=True), 1):
        mark, shape = row.extras.get("round", "").upper(), _shape(scores)
        if shape is None or mark == FREE:
            amounts = tuple((player, score) for player, score in enumerate(scores) if score)
            rows.append(
                FreeRow(row_id, amounts, " ".join(unguarded(row.extras.get("note", "")).split())[:LONGEST_NOTE])
            )
            continue
        party, value = shape
        players = tuple(player for player in everyone if (scores[player] if value else row.cells[player] is not None))
        if len(players) != 4:  # a round of no points in which nobody's cell is empty
            players = pad.playing(dealer)
        solo = len(party) == 1 or (not value and mark in (SOLO, "SOLO"))
        if solo and not party:
            party = tuple(player for player in players if names[player] == unguarded(row.extras.get("solo", "")) != "")
        marked = re.fullmatch(r"x([1-9]\d{0,14})", row.extras.get("bock", ""))
        factor = int(marked[1]) if marked and value % int(marked[1]) == 0 else 1
        dealer = lineups.get(players, dealer)
        won = value > 0 if value else None
        rows.append(
            Round(
                row_id,
                players,
                dealer,
                len(seating),
                party,
                value // factor,
                won,
                solo,
                solo,
                factor=factor if factor > 1 else None,
            )
        )
        pad = replace(pad, dealer=dealer, dealt_from=row_id)
        dealer = seating[(seating.index(dealer) + (not solo)) % len(seating)]
    return replace(pad, rows=tuple(rows), next_id=len(rows) + 1)


def sheet_or_fault(data: bytes, values: Values | None) -> Sheet | BadSheet:
    """For another process, which can hand back only what is returned."""
    try:
        return read(data, values)
    except BadSheet as fault:
        return fault
