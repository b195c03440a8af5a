"""What a server's open tables are to one person: which wait for them, which are theirs, and which are open to them."""

from datetime import datetime
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from sqlmodel import Session

from bot.tables import clock, ending, record
from bot.tables.paces import TIMINGS
from bot.tables.rest import Rest
from bot.tables.table import Entry, is_solo, most_seats, people
from engine.registry import GAMES
from storage import persons, tables
from storage.models import Control, SeatRow, Status, TableRow


class Shelf(IntEnum):
    WAITING = auto()
    OWN = auto()
    TO_JOIN = auto()
    TO_WATCH = auto()


class Need(Enum):
    """What a table wants of someone."""

    MOVE = auto()
    ANSWER = auto()
    DECISION = auto()
    RETURN = auto()


class Listed(NamedTuple):
    row: TableRow
    shelf: Shelf
    seat: SeatRow | None = None
    need: Need | None = None

    @property
    def due(self) -> datetime | None:
        """In a slow game. A live one would be over before the list is read."""
        row = self.row
        seat = self.seat
        allowed = TIMINGS[self.row.pace].decision
        if not (self.need is Need.MOVE and seat and seat.person and seat.since and allowed):
            return None
        has_clock = row.pace.is_slow and not (is_solo(row) or seat.held)
        return clock.with_grace(row, seat, Rest.of(seat.person).after(seat.since, allowed)) if has_clock else None


def _need(row: TableRow, seat: SeatRow) -> Need | None:
    """From the rows alone, since reading every game's state would be slow."""
    if row.game not in GAMES or row.is_lesson:
        return None
    if row.status is Status.LOBBY:
        return None if seat.agreed else Need.ANSWER
    if seat.control is not Control.PERSON:
        return Need.RETURN if seat.control is Control.STAND_IN else None
    if seat.decision and not seat.has_no_choice:
        return Need.MOVE
    questions = (
        any(other.late and str(seat.number) not in other.votes for other in row.seats),
        ending.can_be_agreed(row) and not seat.wants_end and any(other.wants_end for other in people(row)),
        row.asked_seat is not None and not seat.welcomes,
        not row.plays_on and bool(record.heirs(row)),
    )
    return Need.DECISION if any(questions) else None


def _seated(row: TableRow, person_id: int) -> Listed | None:
    if (seat := next((seat for seat in people(row) if seat.person_id == person_id), None)) is None:
        return None
    need = _need(row, seat)
    return Listed(row, Shelf.WAITING if need else Shelf.OWN, seat, need)


def _by_urgency(listed: Listed) -> tuple[object, ...]:
    """Where others wait comes first: a live game, then the nearest deadline."""
    row = listed.row
    due = listed.due
    return listed.shelf, is_solo(row), row.pace.is_slow and listed.seat is not None, not due, due or 0, row.id


def overview(session: Session, guild_id: int, user_id: int) -> tuple[list[Listed], list[TableRow]]:
    """The person's list, and all the server's open tables."""
    person = persons.find(session, guild_id, user_id)
    rows = tables.open_on(session, guild_id)
    barred = tables.with_entry(session, [row.id for row in rows], person.id, Entry.REMOVED) if person else set()
    listed = []
    for row in rows:
        if own := person and _seated(row, person.id):
            listed.append(own)
        elif row.game not in GAMES or row.is_lesson:
            continue
        elif row.status is Status.PLAYING and row.place_id:
            listed.append(Listed(row, Shelf.TO_WATCH))
        elif row.status is Status.LOBBY and len(row.seats) < most_seats(row):
            listed += [Listed(row, Shelf.TO_JOIN)] if not row.by_invitation and row.id not in barred else []
    return sorted(listed, key=_by_urgency), rows


def next_game(session: Session, guild_id: int, user_id: int, after: int) -> int | None:
    """The most urgent other game in which people wait for them."""
    person = persons.find(session, guild_id, user_id)
    if person is None:
        return None
    rows = tables.open_with(session, guild_id, person.id)
    own = (_seated(row, person.id) for row in rows if row.id != after and row.status is Status.PLAYING)
    waiting = [each for each in own if each and each.need and not (each.need is Need.MOVE and is_solo(each.row))]
    return min(waiting, key=_by_urgency).row.id if waiting else None
