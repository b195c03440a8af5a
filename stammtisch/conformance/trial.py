"""One game at one table, played at random for the checks to look at."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from random import Random
from typing import Any, NamedTuple

from bot.games.package import GamePackage
from bot.screen import Screen
from bot.tables import clock
from bot.tables.screens.board import board_screen
from bot.tables.screens.log import PAGE_ENTRIES
from bot.tables.screens.panel import panel_screen
from bot.tables.table import Entry, Table
from bot.wording import say_in
from engine.chance import seed_from
from engine.game import AnyGame, Seat, clockwise
from engine.inspection import AnyInspector
from stammtisch.conformance.pairwise import Setup
from storage import codec
from storage.models import Actor, Control, LogEntry, Pace, Person, SeatRow, Status, TableRow

NOW = datetime(2026, 1, 1, tzinfo=UTC)
MOST_MOVES = 20_000
FIRST_USER = 10**18


class Nonconformity(AssertionError):
    """What a game does against the contract."""


def require(condition: object, rule: str) -> None:
    if not condition:
        raise Nonconformity(rule)


class Step(NamedTuple):
    """A state, and what led to it. The deal has no seat and no action."""

    state: Any
    seat: Seat | None
    action: Any
    events: Sequence[Any]


def random_game(game: AnyGame, setup: Setup, label: int = 0) -> list[Step]:
    """Anyone who may act does, waited for or not."""
    rng = Random(label)
    state, events = game.deal(setup.seats, setup.options, seed_from(label), None, setup.picks)
    history = [Step(state, None, None, events)]
    while game.outcome(state) is None:
        require(len(history) < MOST_MOVES, f"Played at random, the game must end within {MOST_MOVES} moves.")
        moves = [(seat, action) for seat in clockwise(setup.seats) for action in game.legal(state, seat)]
        require(moves, "Until the game is over, someone must have a legal action.")
        seat, action = rng.choice(moves)
        state, events = game.apply(state, seat, action)
        history.append(Step(state, seat, action, events))
    return history


def spread(history: Sequence[Step], count: int) -> list[int]:
    """Indexes from the first state to the last."""
    return sorted({round(step * (len(history) - 1) / (count - 1)) for step in range(count)})


@dataclass(frozen=True)
class Trial:
    package: GamePackage
    inspector: AnyInspector
    setup: Setup

    @property
    def game(self) -> AnyGame:
        return self.package.game

    @property
    def seats(self) -> list[Seat]:
        return clockwise(self.setup.seats)

    def play(self, label: int) -> list[Step]:
        return random_game(self.game, self.setup, label)

    def table_at(self, history: Sequence[Step], index: int) -> Table:
        """As the bot would hold it, with names as long and as full of markdown as Discord allows."""
        row = TableRow(
            id=999_999_999,
            guild_id=1,
            channel_id=1,
            place_id=2,
            locale="en-US",
            game=self.game.key,
            name="_" * 60,
            host_id=1,
            status=Status.FINISHED if index == len(history) - 1 else Status.PLAYING,
            pace=Pace.LIVE,
            options=dict(self.setup.options),
            seed=seed_from(0),
            opened_at=NOW,
            touched_at=NOW,
            started_at=NOW,
            seats=[self._seat(seat) for seat in self.seats],
        )
        recent = [
            LogEntry(
                table_id=row.id,
                number=earlier + 1,
                kind=Entry.MOVED if earlier else Entry.DEALT,
                seat=history[earlier].seat,
                actor=Actor.PERSON if earlier else Actor.AUTOMATIC,
                events=codec.dump_events(self.game, history[earlier].events),
                at=NOW,
            )
            for earlier in range(index, max(-1, index - PAGE_ENTRIES), -1)
        ]
        table = Table(row, history[index].state, recent)
        clock.wind(table, NOW)
        return table

    def lesson_at(self, history: Sequence[Step], learnt: list[str]) -> Table:
        table = with_usual_names(self.table_at([*history, history[-1]], len(history) - 1))
        table.row.is_lesson = True
        table.row.practice = True
        table.row.learnt = learnt
        for seat in table.row.seats[1:]:
            seat.person = None
            seat.person_id = None
            seat.control = Control.COMPUTER
        return table

    def _seat(self, seat: Seat) -> SeatRow:
        person = Person(id=seat + 1, guild_id=1, user_id=FIRST_USER + seat, name=f"{seat}{'_*' * 15}W", username="u")
        pick = self.setup.picks[seat] if self.setup.picks else None
        return SeatRow(id=seat, number=seat, person=person, person_id=person.id, control=Control.PERSON, pick=pick)


def with_usual_names(table: Table) -> Table:
    table.row.name = "Friday's table"
    for seat in table.row.seats:
        if seat.person:
            seat.person.name = f"Johanna {seat.number}"
    return table


def screen_for(table: Table, seat: Seat | None, draft: str = "") -> Screen:
    """A seat's panel, or the board."""
    say = say_in(table.row.locale)
    return board_screen(table, say) if seat is None else panel_screen(table, FIRST_USER + seat, say, draft)
