"""How one player has done in each role, and with each partner."""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum

from engine.doppelkopf.ledger import Ledger
from engine.doppelkopf.pad import Round

LEAST_TOGETHER = 3
"""Rounds, before a partner is called the best or the worst, if any partner has as many."""


class Role(StrEnum):
    RE = "re"
    KONTRA = "kontra"
    UNKNOWN = "unknown"  # two against two, and nobody has said which side was Re
    SOLO = "solo"
    AGAINST_SOLO = "against_solo"


@dataclass(slots=True)
class Tally:
    rounds: int = 0
    won: int = 0
    points: int = 0
    """Won less lost, however the pad is written."""

    def add(self, has_won: bool, points: int) -> None:
        self.rounds += 1
        self.won += has_won
        self.points += points

    @property
    def average(self) -> float:
        return self.points / self.rounds


@dataclass(slots=True)
class Feats:
    roles: defaultdict[Role, Tally] = field(default_factory=lambda: defaultdict(Tally))
    partners: defaultdict[int, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """By person."""

    def add(self, ledger: Ledger, player: int) -> None:
        for line in ledger.lines:
            if not isinstance(row := line.row, Round) or row.void or player not in row.players:
                continue
            has_won = player in row.winners
            points = row.scores(line.factor)[player]
            self.roles[_role(row, player)].add(has_won, points)
            side = [other for other in row.players if (other in row.party) == (player in row.party) and other != player]
            if len(side) == 1 and (partner := ledger.pad.persons[side[0]]):
                self.partners[partner].add(has_won, points)

    def partners_best_first(self) -> list[int]:
        """By points a round."""
        usual = [partner for partner, tally in self.partners.items() if tally.rounds >= LEAST_TOGETHER]
        return sorted(usual or self.partners, key=lambda partner: -self.partners[partner].average)


def _role(row: Round, player: int) -> Role:
    if row.solo:
        return Role.SOLO if player in row.party else Role.AGAINST_SOLO
    if not row.re:
        return Role.UNKNOWN
    return Role.RE if player in row.re else Role.KONTRA
