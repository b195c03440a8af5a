"""What a DJ can do."""

from dataclasses import dataclass
from itertools import combinations

from engine.musikclub.records import BY_CODE, Record, Sleeve


@dataclass(frozen=True, slots=True)
class Pick:
    sleeves: frozenset[Sleeve] = frozenset()
    """Two, or none to leave it to chance."""

    @property
    def code(self) -> str:
        return ".".join(["pick", *sorted(self.sleeves)])


@dataclass(frozen=True, slots=True)
class Spin:
    record: Record
    bar: int
    die: int

    @property
    def code(self) -> str:
        return f"{self.record.code}.{self.bar}.{self.die}"


@dataclass(frozen=True, slots=True)
class Stop:
    code = "stop"


Action = Pick | Spin | Stop

PICKS = (Pick(), *(Pick(frozenset(pair)) for pair in combinations(Sleeve, 2)))


def parse(code: str) -> Action:
    match code.split("."):
        case ["stop"]:
            return Stop()
        case ["pick", *_] if picks := [pick for pick in PICKS if pick.code == code]:
            return picks[0]
        case [record, "0" | "1" | "2" | "3" as bar, "1" | "2" | "3" | "4" | "5" | "6" as die] if record in BY_CODE:
            return Spin(BY_CODE[record], int(bar), int(die))
    raise ValueError(f"{code!r} is no Musikclub action")
