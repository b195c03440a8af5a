"""The contract between a game's rules and everything that runs them.

States, actions, events and views are frozen dataclasses in the game's own words. A state holds
secrets and stays inside the table. Views and events are all that anyone is ever shown.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Generic, NewType, Protocol, TypeVar

Seat = NewType("Seat", int)
"""A place at the table, counted clockwise from 0."""

Options = Mapping[str, bool]


def clockwise(count: int, first: int = 0) -> list[Seat]:
    """All `count` seats, beginning with `first`."""
    return [Seat((first + step) % count) for step in range(count)]


T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])


class Coded(Protocol):
    @property
    def code(self) -> str:
        """A short name without colons. It is stored in logs and posted buttons, so it never changes."""


S = TypeVar("S")
A = TypeVar("A", bound=Coded)
E = TypeVar("E")
V = TypeVar("V")
A_co = TypeVar("A_co", covariant=True)


class IllegalAction(Exception):
    """The rules refuse an action. `reason` is a code that the game's screen puts into words."""

    def __init__(self, reason: StrEnum) -> None:
        super().__init__(reason)
        self.reason = reason


class Kind(StrEnum):
    CHOICE = "choice"  # owed: missing it is absence
    WINDOW = "window"  # plays its default when it runs out
    ROUTINE = "routine"  # owed, but plays its default for those who asked for that
    FORCED = "forced"  # plays its default at once


@dataclass(frozen=True, slots=True)
class Prompt(Generic[A_co]):
    """What a seat is waited for. Only a choice may lack a default."""

    step: str
    kind: Kind
    default: A_co | None = None


class Verdict(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    verdict: Verdict
    score: int = 0
    statistics: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Outcome:
    standings: tuple[Standing, ...]
    """One for each seat. Equals share a place."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S, A, E, V]):
    key: str
    seats: range
    options: Options
    """Every switch that a table may set, with its default."""
    rules_version: int
    """Raised whenever a seed and its actions would lead to another game."""

    start: Callable[[int, Options, str, Outcome | None], tuple[S, Sequence[E]]]
    """Deal for a number of seats, all options, a seed and, in a rematch, the previous outcome."""
    legal: Callable[[S, Seat], Sequence[A]]
    """The actions open to a seat. Several seats may have some at once."""
    apply: Callable[[S, Seat, A], tuple[S, Sequence[E]]]
    """The next state and what everyone sees happen, or `IllegalAction`."""
    waiting: Callable[[S], Mapping[Seat, Prompt[A]]]
    """Whom the game waits for, from public facts only, in the order in which they act without a clock."""
    moment: Callable[[S, A], str]
    """A short public token without colons that changes when a click on that action would mean something else."""
    view: Callable[[S, Seat | None], V]
    """What a seat, or an onlooker, may know; everything once the game is over."""
    outcome: Callable[[S], Outcome | None]
    sample: Callable[[V, Random], S]
    """A state that fits the view, for computer players that search."""

    is_through: Callable[[S, Seat], bool] = lambda state, seat: False
    """Whether a seat has its place and nothing more to play, while others play on."""

    parse: Callable[[str], A]
    """The action with that code, or `ValueError`."""
    players: Mapping[str, Callable[[V, Random], A]]
    """Computer players by level. They are asked only while the game waits for their seat."""

    state_type: type[S]
    event_type: Any
    """The union of the game's events. Each has a literal `tag`, under which it is stored."""
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Steps from one stored state format to the next: the first turns format 1 into format 2."""

    def settle_options(self, chosen: Options) -> dict[str, bool]:
        """The defaults, overridden by `chosen`."""
        if unknown := sorted(chosen.keys() - self.options.keys()):
            known = ", ".join(self.options) or "none"
            raise ValueError(f"{self.key} has no option {unknown[0]!r} (it has: {known})")
        return {**self.options, **chosen}


AnyGame = Game[Any, Any, Any, Any]
