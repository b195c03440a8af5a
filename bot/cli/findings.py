"""What `stammtisch doctor` has found."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "WRONG"]
    subject: str
    words: str
    """If anything is amiss, they name the cause and the cure."""

    def __str__(self) -> str:
        return f"{self.verdict:<7}{self.subject}: {self.words}"
