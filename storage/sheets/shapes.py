"""What a round's scores look like, however they are written (P1, P2, P8)."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.doppelkopf.pad import Players, Writing


class Shape(NamedTuple):
    party: Players
    """The soloist, or the winning pair. Empty where their cells are, and for a round of no points."""
    value: int
    """Below zero for a lost solo."""
    solo: bool


@lru_cache(maxsize=8192)
def _pattern(moved: tuple[int, ...], writing: Writing) -> tuple[int, bool] | None:
    """The value, and whether it is a solo's."""
    for score in moved[:1]:
        for value in {score, -score, score // 3}:
            for solo, scores in ((False, (value, value, -value, -value)), (True, (3 * value, -value, -value, -value))):
                if tuple(sorted(filter(None, map(writing.of, scores)))) == moved:
                    return value if solo else abs(value), solo
    return None if moved else (0, False)


def shape_of(scores: Sequence[int], writing: Writing) -> Shape | None:
    if (pattern := _pattern(tuple(sorted(filter(None, scores))), writing)) is None:
        return None
    value, solo = pattern
    written = writing.of(value * (3 if solo else 1))
    return Shape(tuple(player for player, score in enumerate(scores) if written and score == written), value, solo)


@lru_cache(maxsize=8192)
def could_grow_into_one(moved: tuple[int, ...]) -> bool:
    sizes = set(map(abs, moved))
    return len(moved) <= 4 and (len(sizes) < 2 or sizes == {min(sizes), 3 * min(sizes)})


def writing_of(cells: Iterable[int]) -> Writing:
    """A penalty may have the other sign."""
    signs = [cell > 0 for cell in cells if cell]
    if not signs or 0.1 <= sum(signs) / len(signs) <= 0.9:
        return Writing.BOTH
    return Writing.PLUS if 2 * sum(signs) > len(signs) else Writing.MINUS
