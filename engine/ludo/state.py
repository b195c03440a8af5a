"""A whole game of Ludo. Only the dice to come are secret."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.chance import Chance
from engine.game import Seat, clockwise
from engine.ludo.german import track as german_track
from engine.ludo.german.track import GermanRules
from engine.ludo.track import HOME, SIX, YARD, Colour, cell, exposed


class Coin(NamedTuple):
    seat: Seat
    number: int


@dataclass(frozen=True, slots=True)
class Hop:
    """A move, made or possible."""

    coin: Coin
    origin: int
    target: int
    victim: Coin | None = None


@dataclass(frozen=True, slots=True)
class Board:
    colours: tuple[Colour, ...]
    steps: tuple[tuple[int, ...], ...]
    """For each seat, where each of its coins stands."""
    play_on: bool
    turn: Seat
    faces: tuple[tuple[int, ...], ...]
    """For each seat, how often each number has come up."""
    captures: tuple[int, ...]
    rolls: int = 0
    last_roll: tuple[Seat, int] | None = None
    to_move: bool = False
    """The last roll has yet to be played."""
    saved_rolls: int = 0
    sixes: int = 0
    last_hop: Hop | None = None
    finished: tuple[Seat, ...] = ()
    german: GermanRules | None = None
    """Set on the German board."""
    tries: int = 0
    """G6: how often the player to act has rolled for a 6 in vain."""

    @property
    def over(self) -> bool:
        return len(self.finished) >= (len(self.steps) - 1 if self.play_on else 1)

    @property
    def order(self) -> list[Seat]:
        return sorted(clockwise(len(self.steps)), key=self.colours.__getitem__)

    @property
    def home(self) -> int:
        """The first step at which a coin has arrived."""
        return german_track.GOAL.start if self.german else HOME

    def cell(self, seat: Seat, step: int) -> int | None:
        return (german_track.cell if self.german else cell)(self.colours[seat], step)

    def progress(self, seat: Seat) -> int:
        return sum(step - YARD for step in self.steps[seat])

    def place(self, seat: Seat) -> int:
        """L12."""
        if seat in self.finished:
            return self.finished.index(seat) + 1
        return 1 + sum(other in self.finished or self.progress(other) > self.progress(seat) for other in self.order)

    def hop(self, number: int, die: int) -> Hop | None:
        """L4 to L8: what that coin of the player to act would do with that roll."""
        own = self.steps[self.turn]
        origin = own[number]
        target = 0 if origin == YARD else origin + die
        if (origin == YARD and die != SIX) or target > HOME or (exposed(target) and target in own):
            return None
        return Hop(Coin(self.turn, number), origin, target, self._standing_on(target) if exposed(target) else None)

    def _standing_on(self, target: int) -> Coin | None:
        there = self.cell(self.turn, target)
        for seat in clockwise(len(self.steps)) if there is not None else ():
            for number, step in enumerate(self.steps[seat]):
                if self.cell(seat, step) == there:
                    return Coin(seat, number)
        return None

    def hops(self) -> list[Hop]:
        if not (self.to_move and self.last_roll):
            return []
        own = self.steps[self.turn]
        die = self.last_roll[1]
        if self.german is None:
            return [hop for number in range(len(own)) if (hop := self.hop(number, die))]
        return [
            Hop(Coin(self.turn, number), own[number], target, self._standing_on(target))
            for number, target in german_track.moves(self.german, own, die, self._standing_on).items()
        ]

    def distinct_hops(self) -> list[Hop]:
        """Coins that stand together would do the same, so the lowest-numbered speaks for them."""
        distinct: dict[int, Hop] = {}
        for hop in self.hops():
            distinct.setdefault(hop.origin, hop)
        return list(distinct.values())


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    chance: Chance


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    board: Board
