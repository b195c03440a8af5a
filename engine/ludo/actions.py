"""What a player can do."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Roll:
    code = "roll"


@dataclass(frozen=True, slots=True)
class Move:
    coin: int

    @property
    def code(self) -> str:
        return f"c{self.coin}"


Action = Roll | Move


def parse(code: str) -> Action:
    actions: list[Action] = [Roll(), *map(Move, range(4))]
    for action in actions:
        if action.code == code:
            return action
    raise ValueError(f"{code!r} is no Ludo action")
