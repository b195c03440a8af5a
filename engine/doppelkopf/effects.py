"""What a change does beyond the row that it is about, so that this can be shown before it is made."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.doppelkopf.ledger import Ledger, Line


@dataclass(frozen=True, slots=True)
class Effects:
    before: Ledger
    after: Ledger
    rescored: tuple[tuple[Line, Line], ...]
    """The other rows whose scores change, as they are and as they would be."""
    renumbers: bool

    @classmethod
    def of(cls, before: Ledger, after: Ledger, row_id: int | None = None) -> "Effects":
        old = {line.row.id: line for line in before.lines if line.row.id != row_id}
        pairs = [(old[line.row.id], line) for line in after.lines if line.row.id in old]
        rescored = tuple((was, now) for was, now in pairs if was.scores != now.scores)
        return cls(before, after, rescored, any(was.number != now.number for was, now in pairs))

    @property
    def moves_the_deal(self) -> bool:
        return self.before.pad.next_dealer != self.after.pad.next_dealer

    @property
    def changes_bock(self) -> bool:
        return self.before.bock != self.after.bock

    @property
    def reaches_further(self) -> bool:
        return bool(self.rescored) or self.renumbers or self.moves_the_deal or self.changes_bock

    @property
    def gains(self) -> Mapping[int, int]:
        """By how much each total changes, where it does."""
        was = self.before.totals
        now = self.after.totals
        changes = {player: now.get(player, 0) - was.get(player, 0) for player in {**was, **now}}
        return {player: change for player, change in changes.items() if change}
