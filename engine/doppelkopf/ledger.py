"""What follows from a pad's rows: Bock, running totals, standings and highlights."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from engine.doppelkopf.pad import BockRule, FreeRow, Pad, Players, Round, Row


@dataclass(frozen=True, slots=True)
class Line:
    row: Row
    number: int | None
    """P3: solos and free rows have none."""
    factor: int
    scores: Mapping[int, int]
    """As they are written, and without those who sat out."""
    totals: Mapping[int, int]
    ends_turn: bool = False
    """Everyone at the table has now dealt once more."""


class Count(NamedTuple):
    """Of a pad's rows. The last number on the sheet is `rounds`."""

    rounds: int
    solos: int
    free_rows: int


@dataclass(frozen=True, slots=True)
class Ledger:
    pad: Pad
    columns: Players
    lines: tuple[Line, ...]
    bock: tuple[int, ...]
    """The factors of the rounds to come."""
    dealt: int = 0
    """How many have dealt in this turn."""

    @property
    def totals(self) -> Mapping[int, int]:
        return self.lines[-1].totals if self.lines else dict.fromkeys(self.columns, 0)

    @property
    def next_number(self) -> int:
        return next((line.number for line in reversed(self.lines) if line.number), 0) + 1

    @property
    def count(self) -> Count:
        numbered = self.next_number - 1
        rounds = len(self.pad.rounds)
        return Count(numbered, rounds - numbered, len(self.lines) - rounds)

    @property
    def leavers(self) -> Players:
        return self.columns[len(self.pad.seating) :]

    def line(self, row_id: int) -> Line | None:
        return next((line for line in reversed(self.lines) if line.row.id == row_id), None)

    def standings(self) -> list[tuple[int, int]]:
        """Pairs of a place and a player, best first. Equals share a place."""
        totals = self.totals
        ranked = sorted(self.columns, key=lambda player: -totals[player])
        return [(1 + sum(total > totals[player] for total in totals.values()), player) for player in ranked]

    def solos(self) -> dict[int, tuple[int, int]]:
        """For each soloist, how many they won and how many they played."""
        solos = [played for played in self.pad.rounds if played.solo and played.party and not played.void]
        won = Counter(played.party[0] for played in solos if played.party_won)
        return {player: (won[player], count) for player, count in Counter(played.party[0] for played in solos).items()}

    def owing_solo(self) -> Players:
        """P6."""
        done = self.solos() if self.pad.settings.pflichtsolo else self.pad.seating
        return tuple(player for player in self.pad.seating if player not in done)

    def best_round(self) -> Line | None:
        scoring = [line for line in self.lines if isinstance(line.row, Round) and max(line.scores.values()) > 0]
        return max(scoring, key=lambda line: max(line.scores.values()), default=None)

    def best_pair(self) -> tuple[Players, int] | None:
        """The two who each gained most as partners, and that gain."""
        gains: Counter[Players] = Counter()
        for line in self.lines:
            if isinstance(row := line.row, Round) and len(row.party) == 2:
                for pair in (row.party, tuple(player for player in row.players if player not in row.party)):
                    gains[tuple(sorted(pair))] += line.scores[pair[0]]
        return next((best for best in gains.most_common(1) if best[1] > 0), None)


def ledger_of(pad: Pad, known: Ledger | None = None) -> Ledger:
    """What a `known` ledger has counted is not counted again, if the pad has only grown since."""
    if known is None or not _has_only_grown(known, pad):
        known = Ledger(pad, pad.columns, (), ())
    totals = known.totals
    bock = list(known.bock)
    dealt = known.dealt
    number = known.next_number - 1
    lines = []
    writing = pad.settings.writing
    for row in pad.rows[len(known.lines) :]:
        if isinstance(row, FreeRow):
            scores = dict(row.amounts)
            factor = 1
            numbered = False
            ends_turn = False
        else:
            factor = row.factor or (bock[0] if bock else 1)
            scores = {player: writing.of(score) for player, score in row.scores(factor).items()}
            numbered = not row.solo
            number += numbered
            dealt = (dealt + (not row.dealer_stays)) % row.at_table
            ends_turn = dealt == 0 and not row.dealer_stays
            bock = _bock_after(row, bock)
        totals = {player: total + scores.get(player, 0) for player, total in totals.items()}
        lines.append(Line(row, number if numbered else None, factor, scores, totals, ends_turn))
    return Ledger(pad, known.columns, (*known.lines, *lines), tuple(bock), dealt)


def _has_only_grown(known: Ledger, pad: Pad) -> bool:
    before = known.pad
    is_alike = (pad.seating, pad.settings.writing) == (before.seating, before.settings.writing)
    added = pad.rows[len(before.rows) :]
    return is_alike and pad.continues(before) and all(set(row.players) <= set(known.columns) for row in added)


def _bock_after(played: Round, bock: list[int]) -> list[int]:
    """P5."""
    if played.bock_to_come is not None:
        return [2] * played.bock_to_come
    left = bock if played.dealer_stays else bock[1:]
    count = played.at_table
    if played.starts_bock is BockRule.QUEUE:
        return left + [2] * count
    if played.starts_bock is BockRule.STACK:
        return [2 * factor for factor in (left + [1] * count)[:count]] + left[count:]
    return left
