"""A table as it was committed, and a table being changed."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any

from sqlmodel import Session

from bot.games import SCREENS
from bot.interactions.refusal import Refusal
from bot.runtime.stopping import stopped_if_endless
from bot.tables import record
from bot.wording import plain
from engine.doppelkopf.pad import Pad
from engine.game import AnyGame, Outcome, Prompt, Seat, Verdict
from engine.registry import GAMES
from storage import codec, mentions, pads, persons, results, tables
from storage.models import Actor, Control, LogEntry, Mention, Person, Remark, Result, SeatRow, Status, TableRow
from storage.persons import Member
from storage.unreadable import Cause, Unreadable, installed

log = logging.getLogger(__name__)

KIND = "table"
"""Under this kind a table owns deadlines and posts."""

TOURNAMENT = "tournament"

RECENT_ENTRIES = 24
RULES_SECONDS = 2.0
"""Every table waits while one's rules run. They need microseconds."""


class Entry(StrEnum):
    """The kinds of log entry."""

    JOINED = "joined"
    INVITED = "invited"
    DECLINED = "declined"
    UNINVITED = "uninvited"
    REMOVED = "removed"
    LEFT = "left"
    DEALT = "dealt"
    MOVED = "moved"
    HINT = "hint"
    LATE = "late"
    VOTED = "voted"
    WAITED = "waited"
    STAND_IN = "stand_in"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    ASKED = "asked"
    TURNED_AWAY = "turned_away"
    TOOK_OVER = "took_over"
    AUTOPILOT = "autopilot"
    RETURNED = "returned"
    FOR_ENDING = "for_ending"
    AGAINST_ENDING = "against_ending"
    CLOSED = "closed"


class Closing(StrEnum):
    """Why a table ended before its game did."""

    EMPTY = "empty"
    IDLE = "idle"
    NO_PLACE = "no_place"
    AGREED = "agreed"
    CONCEDED = "conceded"
    MANAGER = "manager"
    BROKEN = "broken"


BY_THE_PLAYERS = (Closing.EMPTY, Closing.IDLE, Closing.AGREED, Closing.CONCEDED)


def stored_row(session: Session, table_id: int) -> TableRow:
    if (row := tables.by_id(session, table_id)) is None:
        raise Refusal("That table no longer exists. `/play` opens a new one.")
    return row


def people(row: TableRow) -> list[SeatRow]:
    """The seats of people who have not left."""
    return [seat for seat in row.seats if seat.person and seat.control is not Control.LEFT]


def company(row: TableRow) -> list[SeatRow]:
    """Once a game has ended, those who resigned or ran out of time belong to it again, and may want a rematch."""
    is_over = row.status not in tables.OPEN
    back = [seat for seat in row.seats if is_over and seat.gave_up in (Remark.RESIGNED, Remark.TIMED_OUT)]
    return sorted([*people(row), *back], key=lambda seat: seat.number)


def host_of(row: TableRow) -> Person | None:
    return next((seat.person for seat in row.seats if seat.person_id == row.host_id), None)


def is_solo(row: TableRow) -> bool:
    return row.status is not Status.LOBBY and len(people(row)) <= 1


def is_in_charge(table: "Table", seat: SeatRow) -> bool:
    """The host is, and everyone once the host has left."""
    return table.row.host_id == seat.person_id or all(
        other.person_id != table.row.host_id for other in people(table.row)
    )


def most_seats(row: TableRow) -> int:
    """As many as the host has set, or the next number that the house rules allow."""
    fitting = GAMES[row.game].house_rules.seats_for(row.options)
    return next((count for count in fitting if row.seat_limit and count >= row.seat_limit), fitting[-1])


def whereabouts(row: TableRow) -> dict[str, Any]:
    """The placeholders with which a refusal points to a table."""
    return {"table": plain(row.name), "place": f"<#{row.place_id or row.channel_id}>"}


@dataclass
class Table:
    """Once its transaction has ended, this is only read."""

    row: TableRow
    state: Any = None
    recent: list[LogEntry] = field(default_factory=list)
    """The end of the log, newest first."""
    records: Mapping[int, Counter[Verdict]] = field(default_factory=dict)
    """In the lobby: how each person has done in this game so far."""
    results: Sequence[Result] = ()
    """What is on record, best first."""
    mentions: Sequence[Mention] = ()
    """In the lobby, oldest first."""
    named: Mapping[int, Person] = field(default_factory=dict)
    """By id, those whom the mentions concern and whoever asks for a seat."""
    pad_id: int | None = None
    """Of the score pad that it has left."""
    _waiting: tuple[Any, Mapping[Seat, Prompt[Any]]] | None = field(default=None, repr=False, compare=False)

    @classmethod
    def load(cls, session: Session, table_id: int, known: "Table | None" = None) -> "Table":
        """If it has not changed since it was `known`, its log and state are not read again. May raise `Unreadable`."""
        row = stored_row(session, table_id)
        if known and known.row.revision == row.revision and known.state is not None:
            return cls(row, known.state, known.recent, _waiting=known._waiting)
        game = installed(row.game)
        if row.status is Status.PLAYING and (row.rules_version or 0) > game.rules_version:
            raise Unreadable(Cause.LATER_RELEASE)
        state = codec.load_state(game, row.state, row.state_format) if row.state and row.state_format else None
        return cls(row, state, tables.log_until(session, row.id, row.entries, RECENT_ENTRIES))

    def load_records(self, session: Session) -> None:
        """All that the screens need beside the table's own rows."""
        row = self.row
        self.mentions = mentions.of_table(session, self.id) if row.status is Status.LOBBY else ()
        named = {row.asker_id, *(one for each in self.mentions for one in (each.person_id, each.sender_id))} - {None}
        self.named = persons.by_id(session, named) if named else {}
        if row.status is Status.LOBBY:
            self.records = results.tallies(session, row.game, (seat.person_id or 0 for seat in row.seats))
        if row.ended_at:
            self.results = results.of_games(session, [key := (row.game, self.id)]).get(key, ())
            self.pad_id = pads.left_by(session, self.id)

    @property
    def asker(self) -> Person | None:
        return self.named.get(self.row.asker_id or 0)

    @cached_property
    def id(self) -> int:
        return self.row.id

    @cached_property
    def game(self) -> AnyGame:
        return GAMES[self.row.game]

    @property
    def waiting(self) -> Mapping[Seat, Prompt[Any]]:
        """Every clock and screen asks, so it is kept for as long as the state is."""
        if self.row.status is not Status.PLAYING:
            return {}
        if self._waiting is None or self._waiting[0] is not self.state:
            self._waiting = self.state, self.game.waiting(self.state)
        return self._waiting[1]

    @property
    def options(self) -> dict[str, Any]:
        return self.game.house_rules.in_force(self.row.options)

    @property
    def so_far(self) -> Outcome | None:
        """The standings that count if the table closes, or has closed, before the game is over."""
        if self.state is None or self.row.closed_because == Closing.BROKEN:
            return None
        try:
            with stopped_if_endless(RULES_SECONDS):
                outcome = self.game.so_far(self.state)
        except Exception as error:  # whatever a game does, its table can be left and closed
            log.error("The standings of table %s failed with %s, so it has none", self.id, type(error).__name__)
            return None
        return outcome if outcome and len(outcome.standings) == len(self.row.seats) else None

    @property
    def score_pad(self) -> Pad | None:
        """What a table that has ended with a result leaves for `/doko list`."""
        if self.row.is_lesson or not (self.row.status is Status.FINISHED or self.results):
            return None
        try:
            with stopped_if_endless(RULES_SECONDS):
                pad = SCREENS[self.row.game].score_pad(self.game.view(self.state, None))
                return pad if pad and pad.rows and len(pad.persons) == len(self.row.seats) else None
        except Exception as error:  # the result matters more
            log.error("The score pad of table %s failed with %s, so it has none", self.id, type(error).__name__)
            return None

    def is_through(self, seat: SeatRow) -> bool:
        return self.row.status is Status.PLAYING and self.game.is_through(self.state, Seat(seat.number))

    def seat_of(self, user_id: int) -> SeatRow | None:
        return next((seat for seat in company(self.row) if seat.person and seat.person.user_id == user_id), None)

    def require_seat(self, user_id: int) -> SeatRow:
        if seat := self.seat_of(user_id):
            return seat
        if self.row.started_at and self.row.ended_at:
            raise Refusal("That game is over, and you have no seat there. `/play` opens a new table.")
        self.require_open()
        raise Refusal(
            "You have no seat at **{table}**, but you are welcome to watch. "
            "`/tables` shows where you can join, and `/play` opens a new table.",
            table=plain(self.row.name),
        )

    def require_open(self) -> None:
        if self.row.status is Status.FINISHED or self.row.closed_because == Closing.CONCEDED:
            raise Refusal("That game is over. Press **Rematch** on its result, or start a new one with `/play`.")
        if self.row.status is Status.CLOSED:
            raise Refusal("That table has closed. `/play` opens a new one.")

    def require_playing(self) -> None:
        self.require_open()
        if self.row.status is Status.LOBBY:
            raise Refusal(
                "**{table}** has not started yet. You will be called to {place} when it does.", **whereabouts(self.row)
            )


@dataclass
class Edit:
    """One transaction on one table. Nothing is stored unless all of it succeeds."""

    session: Session
    table: Table
    now: datetime
    wakes_its_tournament: bool = False

    @property
    def row(self) -> TableRow:
        return self.table.row

    def acting(self, member: Member) -> SeatRow:
        """The seat of whoever clicked. Their click counts as a sign of life and brings their present name."""
        seat = self.table.require_seat(member.user_id)
        if (person := seat.person) and (person.name, person.username) != (member.name, member.username):
            person.name = member.name
            person.username = member.username
        self.touch()
        return seat

    def touch(self) -> None:
        self.row.touched_at = self.now
        self.row.warned = False

    def log(
        self,
        kind: Entry,
        seat: SeatRow | None,
        actor: Actor = Actor.PERSON,
        action: str = "",
        events: Sequence[Any] = (),
        about: Person | None = None,
    ) -> None:
        """`about` is for someone who has no seat."""
        self.row.entries += 1
        entry = LogEntry(
            table_id=self.row.id,
            number=self.row.entries,
            kind=kind,
            # Seat numbers shift in the lobby.
            seat=seat.number if seat and self.row.started_at else None,
            person_id=seat.person_id if seat else about.id if about else None,
            actor=actor,
            action=action,
            events=codec.dump_events(self.table.game, events),
            at=self.now,
        )
        self.session.add(entry)
        self.table.recent = [entry, *self.table.recent[: RECENT_ENTRIES - 1]]

    def close(self, because: Closing, by: Person | None = None) -> None:
        row = self.row
        if row.status not in tables.OPEN:
            return
        has_losers = because in BY_THE_PLAYERS and record.has_losers(row)
        through = [seat.number for seat in row.seats if has_losers and self.table.is_through(seat)]
        row.status = Status.CLOSED
        row.closed_because = because
        row.ended_at = self.now
        if (so_far := self.table.so_far) or has_losers:
            is_won = because in (Closing.CONCEDED, Closing.IDLE)
            record.put_on_record_early(self.session, self.now, row, so_far, is_won, through)
        self.log(Entry.CLOSED, None, Actor.PERSON if by else Actor.AUTOMATIC, because, about=by)
