"""All that `/play` can be told but the game. A picker carries it in its ids, and so needs no memory."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, urlencode

from storage.models import Pace

ID_BASE = 16


@dataclass(frozen=True, slots=True)
class Wish:
    name: str | None = None
    pace: Pace | None = None
    computer: str | None = None
    rules: str | None = None
    players: int | None = None
    practice: bool = False
    is_open: bool | None = None
    """By default a table is open unless people are invited."""
    invited: tuple[int, ...] = ()

    @property
    def code(self) -> str:
        parts = {
            "n": self.name,
            "p": self.pace,
            "c": self.computer,
            "r": self.rules,
            "s": self.players,
            "x": 1 if self.practice else None,
            "o": None if self.is_open is None else int(self.is_open),
            "w": ".".join(f"{user_id:x}" for user_id in self.invited) or None,
        }
        return urlencode({key: value for key, value in parts.items() if value is not None})

    @classmethod
    def parse(cls, code: str) -> "Wish":
        parts = dict(parse_qsl(code))
        return cls(
            name=parts.get("n"),
            pace=Pace(parts["p"]) if "p" in parts else None,
            computer=parts.get("c"),
            rules=parts.get("r"),
            players=int(parts["s"]) if "s" in parts else None,
            practice="x" in parts,
            is_open=parts["o"] == "1" if "o" in parts else None,
            invited=tuple(int(user_id, ID_BASE) for user_id in parts.get("w", "").split(".") if user_id),
        )
