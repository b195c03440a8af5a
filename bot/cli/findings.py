"""What `stammtisch doctor` has found."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

MOST_NAMED = 5


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "WRONG"]
    subject: str
    words: str
    """If anything is amiss, they name the cause and the cure."""

    def __str__(self) -> str:
        return f"{self.verdict:<7}{self.subject}: {self.words}"


def printable(name: str) -> str:
    """Anyone can name a server, and a terminal would obey the control characters in it."""
    return "".join(filter(str.isprintable, name))


def some_of(names: Sequence[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
