"""A whole night. `Club` is what lies open; the rest of `State` is secret."""

from dataclasses import dataclass

from engine.chance import Chance
from engine.game import Seat
from engine.musikclub.mix import Mix
from engine.musikclub.records import TARGETS, Records, Sleeve


@dataclass(frozen=True, slots=True)
class Crowd:
    """Where a DJ's crowd came from."""

    applause: int = 0
    chords: int = 0
    drops: int = 0

    @property
    def total(self) -> int:
        return self.applause + self.chords + self.drops


@dataclass(frozen=True, slots=True)
class Club:
    chords: tuple[str, ...]
    first: Seat
    turn: Seat
    crowds: tuple[Crowd, ...]
    picking: tuple[Seat, ...]
    """Who has yet to pick their sleeves."""
    played: tuple[Records, ...]
    round: int = 1
    dice: tuple[int, ...] = ()
    mix: Mix = ()
    """In the order in which its records were spun."""
    takes: tuple[Mix, ...] = ()
    """The mix as each round ended."""
    over: bool = False

    @property
    def seats(self) -> int:
        return len(self.crowds)

    @property
    def target(self) -> int:
        return TARGETS[self.seats]

    @property
    def leaders(self) -> tuple[Seat, ...]:
        """M9: who wins if this round is the last. Nobody, until the target has been reached."""
        best = max(crowd.total for crowd in self.crowds)
        return tuple(Seat(seat) for seat, crowd in enumerate(self.crowds) if crowd.total == best >= self.target)


@dataclass(frozen=True, slots=True)
class State:
    club: Club
    sleeves: tuple[frozenset[Sleeve], ...]
    hands: tuple[Records, ...]
    crates: tuple[Records, ...]
    chance: Chance
