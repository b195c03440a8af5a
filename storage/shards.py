"""Which servers a process is responsible for. Several processes may share one PostgreSQL database."""

from dataclasses import dataclass
from math import gcd
from typing import Any

from sqlalchemy import ColumnElement, true
from sqlmodel import col


@dataclass(frozen=True, slots=True)
class Shards:
    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def are_all(self) -> bool:
        return len(self.ids) == self.count

    def hold(self, guild_id: int) -> bool:
        """Discord's own formula."""
        return (guild_id >> 22) % self.count in self.ids

    def holding(self, guild_column: Any) -> ColumnElement[bool]:
        """The same, as a condition in a query."""
        return true() if self.are_all else (col(guild_column) // (1 << 22) % self.count).in_(self.ids)

    def overlap(self, other: "Shards") -> bool:
        """Whether a server could be held by both, also if their counts differ."""
        common = gcd(self.count, other.count)
        return not {own % common for own in self.ids}.isdisjoint(theirs % common for theirs in other.ids)

    def __str__(self) -> str:
        return f"{','.join(map(str, self.ids))} of {self.count}"

    @classmethod
    def parse(cls, text: str) -> "Shards":
        ids, count = text.split(" of ")
        return cls(int(count), tuple(map(int, ids.split(","))))


ALL = Shards()
