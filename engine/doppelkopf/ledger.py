"""What follows from a pad's rows: Bock, running totals, standings, highlights and debts."""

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
    """Without those who sat out."""
    totals: Mapping[int, int]
    ends_turn: bool = False
    """Everyone at the table has now dealt once more."""


class Debt(NamedTuple):
    payer: int
    payee: int
    cents: int


@dataclass(frozen=True, slots=True)
class Ledger:
    pad: Pad
    columns: Players
    lines: tuple[Line, ...]
    bock: tuple[int, ...]
    """The factors of the rounds to come."""

    @property
    def totals(self) -> Mapping[int, int]:
        return self.lines[-1].totals if self.lines else dict.fromkeys(self.columns, 0)

    @property
    def next_number(self) -> int:
        return next((line.number for line in reversed(self.lines) if line.number), 0) + 1

    def line(self, row_id: int) -> Line | None:
        return next((line for line in reversed(self.lines) if line.row.id == row_id), None)

    def standings(self) -> list[tuple[int, int]]:
        """Pairs of a place and a player, best first. Equals share a place."""
        totals = self.totals
        ranked = sorted(self.columns, key=lambda player: -totals[player])
        return [(1 + sum(total > totals[player] for total in totals.values()), player) for player in ranked]

    def solos(self) -> dict[int, tuple[int, int]]:
        """For each soloist, how many they won and how many they played."""
        solos = [played for played in self.pad.rounds if played.solo and played.party]
        won = Counter(played.party[0] for played in solos if played.party_won)
        return {player: (won[player], count) for player, count in Counter(played.party[0] for played in solos).items()}

    def owing_solo(self) -> Players:
        """P6."""
        done = self.solos()
        return tuple(player for player in self.pad.seating if self.pad.settings.pflichtsolo and player not in done)

    def best_round(self) -> Line | None:
        scoring = [line for line in self.lines if isinstance(line.row, Round) and line.row.value]
        return max(scoring, key=lambda line: max(line.scores.values()), default=None)

    def best_pair(self) -> tuple[Players, int] | None:
        """The two who each gained most as partners, and that gain."""
        gains: Counter[Players] = Counter()
        for line in self.lines:
            if isinstance(row := line.row, Round) and len(row.party) == 2:
                for pair in (row.party, tuple(player for player in row.players if player not in row.party)):
                    gains[tuple(sorted(pair))] += line.scores[pair[0]]
        return next((best for best in gains.most_common(1) if best[1] > 0), None)

    def debts(self) -> list[Debt]:
        """The largest debt always goes to the largest claim, which needs fewer payments than there are players."""
        open_ = {player: total * self.pad.settings.cents_per_point for player, total in self.totals.items()}
        debts = []
        while any(open_.values()):
            payer, payee = min(open_, key=open_.__getitem__), max(open_, key=open_.__getitem__)
            debts.append(Debt(payer, payee, cents := min(-open_[payer], open_[payee])))
            open_[payer] += cents
            open_[payee] -= cents
        return debts


def ledger_of(pad: Pad) -> Ledger:
    columns = pad.columns
    totals, lines, bock = dict.fromkeys(columns, 0), [], list[int]()
    number = dealt = 0
    for row in pad.rows:
        if isinstance(row, FreeRow):
            scores, factor, numbered, ends_turn = dict(row.amounts), 1, False, False
        else:
            factor = row.factor or (bock[0] if bock else 1)
            scores, numbered = row.scores(factor), not row.solo
            number += numbered
            dealt = (dealt + (not row.dealer_stays)) % row.at_table
            ends_turn = dealt == 0 and not row.dealer_stays
            bock = _bock_after(row, bock)
        totals = {player: total + scores.get(player, 0) for player, total in totals.items()}
        lines.append(Line(row, number if numbered else None, factor, scores, totals, ends_turn))
    return Ledger(pad, columns, tuple(lines), tuple(bock))


def _bock_after(played: Round, bock: list[int]) -> list[int]:
    """P5."""
    left, count = bock if played.dealer_stays else bock[1:], played.at_table
    if played.starts_bock is BockRule.QUEUE:
        return left + [2] * count
    if played.starts_bock is BockRule.STACK:
        return [2 * factor for factor in (left + [1] * count)[:count]] + left[count:]
    return left
