"""Taking a change back, without keeping a copy of every row for every change."""

from dataclasses import dataclass, replace
from itertools import takewhile

from engine.doppelkopf.pad import Pad, Row


@dataclass(frozen=True, slots=True)
class Undo:
    before: Pad
    """The pad as it was, but with only the rows that the change replaced."""
    kept_above: int
    kept_below: int

    @classmethod
    def between(cls, before: Pad, after: Pad) -> "Undo":
        above = len(before.rows) if after.continues(before) else _alike(before.rows, after.rows)
        below = _alike(before.rows[above:][::-1], after.rows[above:][::-1])
        return cls(replace(before, rows=before.rows[above : len(before.rows) - below]), above, below)

    def new_rows(self, after: Pad) -> tuple[Row, ...]:
        """Those that the change has put in the place of `before`'s."""
        return after.rows[self.kept_above : len(after.rows) - self.kept_below]

    def apply(self, after: Pad) -> Pad:
        rows = (*after.rows[: self.kept_above], *self.before.rows, *after.rows[len(after.rows) - self.kept_below :])
        # An id is never given out twice, or an old button could reach a new round.
        return replace(self.before, rows=rows, next_id=after.next_id)


def _alike(first: tuple[Row, ...], second: tuple[Row, ...]) -> int:
    return sum(
        1 for _ in takewhile(lambda pair: pair[0] is pair[1] or pair[0] == pair[1], zip(first, second, strict=False))
    )
