"""The contract between a game's rules and everything that runs them.

States, actions, events and views are frozen dataclasses in the game's own words. A state holds
secrets and stays inside the table. Views and events are all that anyone is ever shown.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import Any, Generic, NewType, Protocol, TypeVar

from engine.options import Constraint, OptionSet, Value
from engine.options import Options as Options

Seat = NewType("Seat", int)
"""A place at the table, counted clockwise from 0."""

Teams = tuple[tuple[Seat, ...], ...]
"""The seats that win or lose together. It is empty where all play for themselves."""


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
    INTERVAL = "interval"  # a window with something to read, so it is not skipped for having no choice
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


class RankedBy(StrEnum):
    RATING = "rating"
    POINTS = "points"  # the sum of the scores in a month, a year or all time


@dataclass(frozen=True, slots=True)
class Standing:
    place: int
    verdict: Verdict
    score: int = 0
    statistics: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Outcome:
    standings: tuple[Standing, ...]
    """One for each seat. Equals share a place, and so do partners."""
    teams: Teams = ()


@dataclass(frozen=True, slots=True)
class Picks(Generic[S, E]):
    """Something that players may pick in the lobby, such as a colour. No two get the same."""

    values: Sequence[str]
    start: Callable[[Sequence[str | None], Options, str, Outcome | None], tuple[S, Sequence[E]]]
    """Stands in for the game's `start` once anyone has picked. It gets each seat's pick, or None."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[S, A, E, V]):
    key: str
    seats: range
    options: Options
    """Every option that a table may set, with its default. A new option's default must leave the game as it was."""
    values: Mapping[str, Sequence[Value]] = field(default_factory=dict)
    """A tuple for an option that is one of several, and a `range` for a number. All others are toggles."""
    constraints: Sequence[Constraint] = ()
    """Which options go together, and with how many seats. `start` is never asked for anything else."""
    presets: Mapping[str, Options] = field(default_factory=dict)
    """Named sets of options, each given as what differs from the defaults."""
    picks: Picks[S, E] | None = None
    teams: Callable[[int, Options], Teams] = lambda seats, options: ()
    """Who will be partners, where that is known before the deal. The lobby shows it."""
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
    keeps_turn: Callable[[A], bool] = lambda action: False
    """Whether an action, such as a call, leaves its seat with the same decision, and so leaves the clock alone."""
    so_far: Callable[[S], Outcome | None] = lambda state: None
    """For a game of many deals: the standings that count if its table ends early. None gives no result."""
    ranked_by: RankedBy = RankedBy.RATING
    """What the leaderboard shows."""

    parse: Callable[[str], A]
    """The action with that code, or `ValueError`."""
    players: Mapping[str, Callable[[V, Random], A]]
    """Computer players by level, weakest first: at least one, under any names.

    They are asked only while the game waits for their seat, and must give a legal action.
    """
    stand_in: str | None = None
    """The level that plays for absent people, and when another fails. By default "normal", or else the first."""
    searching: Collection[str] = ("hard",)
    """The levels that need more than a few milliseconds. The strongest of them gives hints.

    They run in another process, so each must be a module's own function, and the view must pickle.
    """

    state_type: type[S]
    event_type: Any
    """The union of the game's events. Each has a literal `tag`, under which it is stored."""
    upgrades: Sequence[Callable[[dict[str, Any]], dict[str, Any]]] = ()
    """Steps from one stored state format to the next: the first turns format 1 into format 2."""

    @property
    def house_rules(self) -> OptionSet:
        return OptionSet(self.key, self.seats, self.options, self.values, self.constraints, self.presets)

    def settle_options(self, chosen: Options) -> dict[str, Any]:
        """The defaults, overridden by `chosen`."""
        return self.house_rules.settle(chosen)

    def deal(
        self, seats: int, options: Options, seed: str, previous: Outcome | None, picks: Sequence[str | None] = ()
    ) -> tuple[S, Sequence[E]]:
        """`start`, with the defaults for options that are not given, and with what the seats have picked."""
        options = self.house_rules.in_force(options)
        if self.picks and any(picks):
            return self.picks.start(picks, options, seed, previous)
        return self.start(seats, options, seed, previous)

    @property
    def usual_level(self) -> str:
        return self.stand_in or ("normal" if "normal" in self.players else next(iter(self.players)))

    @property
    def hint_level(self) -> str | None:
        return next((level for level in reversed(list(self.players)) if level in self.searching), None)

    def level_called(self, name: str) -> str | None:
        """Whatever its own are called, "easy", "normal" and "hard" find a game's weakest, usual and strongest."""
        levels = list(self.players)
        common = {"easy": levels[0], "normal": self.usual_level, "hard": levels[-1]}
        return (common | {level.casefold(): level for level in levels}).get(name.strip().casefold())


AnyGame = Game[Any, Any, Any, Any]
