"""What the pictures are told to write, in the reader's language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.musikclub.records import Record, Sleeve, Voice


class SleeveWords(NamedTuple):
    name: str
    brief: str
    """Its effect, in what fits a record."""
    needs: str
    effect: str


@dataclass(frozen=True, slots=True)
class Words:
    """Those that hold all night."""

    goal: str
    of_goal: str
    bar: str
    holder: str
    lead: str
    nobody: str
    voices: Mapping[Voice, str]
    sleeves: Mapping[Sleeve, SleeveWords]
    notes: Mapping[str, str]


class Offer(NamedTuple):
    """A record in hand, and the best that it can do."""

    record: Record
    bars: frozenset[int]
    """Where it can go now or, out of turn, where its note fits."""
    cheered: frozenset[int] = frozenset()
    """The bars in which it wins crowd."""
    verdict: str = ""


class Result(NamedTuple):
    """How a DJ would stand in the line after spinning with this die."""

    die: int
    standing: str
    margin: str
    holds: bool


class Prospect(NamedTuple):
    """What a chosen record would bring in one bar."""

    bar: int
    gain: str
    remark: str
    results: Sequence[Result]
