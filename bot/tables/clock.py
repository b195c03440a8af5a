"""How long a table waits, and for what.

Only the time at which each seat began to wait is stored. Every timer follows from that, and the
earliest becomes the table's one deadline row.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto

from bot.tables.table import Edit, Table, is_solo
from engine.game import Kind, Seat
from storage.models import Control, Pace, SeatRow, Status

DECISION = {Pace.LIVE: timedelta(seconds=90), Pace.RELAXED: timedelta(hours=24)}
WINDOW = {Pace.LIVE: timedelta(seconds=12), Pace.RELAXED: timedelta(hours=24)}
INTERVAL = timedelta(seconds=25)
SILENCE = {Pace.LIVE: timedelta(seconds=30), Pace.RELAXED: timedelta(minutes=2)}
UNNOTICED = timedelta(minutes=10)  # by this much, a relaxed board may show too early a time
EMPTY_ROOM = timedelta(minutes=15)
IDLE_GAME = {Pace.LIVE: timedelta(hours=24), Pace.RELAXED: timedelta(days=30)}
IDLE_HEAT = {Pace.LIVE: timedelta(minutes=15), Pace.RELAXED: timedelta(days=3)}  # a whole tournament is waiting
IDLE_LOBBY = {Pace.LIVE: timedelta(hours=1), Pace.RELAXED: timedelta(days=3)}
CLOSING = (Kind.WINDOW, Kind.INTERVAL)
"""Prompts that play their default when time is up."""


class Alarm(Enum):
    COMPUTER = auto()
    SHORTCUT = auto()
    DEFAULT = auto()
    REMINDER = auto()
    LATE = auto()
    COUNT = auto()
    IDLE = auto()


@dataclass(frozen=True, slots=True)
class Timer:
    due: datetime
    alarm: Alarm
    seat: Seat | None = None

    @property
    def runs_out(self) -> bool:
        """Whether it takes something from people for not having acted."""
        return self.alarm in (Alarm.DEFAULT, Alarm.LATE, Alarm.COUNT, Alarm.IDLE)


def takes_shortcut(table: Table, seat: SeatRow) -> bool:
    """A lesson begins without it, whatever its learner does elsewhere."""
    row = table.row
    return seat.person is not None and (
        row.shortcut_for_all or (row.game in seat.person.shortcuts and not row.is_lesson)
    )


def is_awaited(table: Table, seat: SeatRow) -> bool:
    """Whether the table needs a click from this seat's person."""
    prompt = table.waiting.get(Seat(seat.number))
    if prompt is None or seat.control is not Control.PERSON:
        return False
    return not (prompt.kind is Kind.ROUTINE and takes_shortcut(table, seat))


def owes_a_move(table: Table, seat: SeatRow) -> bool:
    return is_awaited(table, seat) and table.waiting[Seat(seat.number)].kind is not Kind.INTERVAL


def stop(seat: SeatRow) -> None:
    """The next `wind` begins a new turn for this seat, if the game waits for it."""
    if seat.decision is not None:
        seat.decision, seat.since, seat.votes = None, None, {}
        seat.reminded = seat.held = seat.late = False


def wind(table: Table, now: datetime) -> None:
    """Start the clock of each seat that has something new to decide, and stop the others'."""
    waiting = table.waiting
    for seat in table.row.seats:
        prompt = waiting.get(Seat(seat.number))
        if prompt is None:
            stop(seat)
            continue
        decision = f"{prompt.step} {table.game.moment(table.state, prompt.default) if prompt.default else ''}"
        if seat.decision is None:
            seat.turn += 1
        if seat.decision != decision and not seat.late:
            seat.decision, seat.since = decision, now
            seat.reminded &= not seat.held


def stands(table: Table, seat: SeatRow) -> bool:
    """A clock runs only against someone who could have moved: who has a table to go to, and has been called to it."""
    return seat.held or table.row.place_id is None


def called_for_at(table: Table, seat: SeatRow) -> datetime | None:
    """Since when the player has been owed their latest call."""
    return seat.since and seat.since + (SILENCE[table.row.pace] if seat.reminded else timedelta(0))


def release(edit: Edit, seat: SeatRow) -> None:
    """The call has arrived, so the clock goes on from where it was when that fell due."""
    owed = called_for_at(edit.table, seat)
    if seat.since and owed:
        seat.since += max(timedelta(0), edit.now - owed)
        edit.row.touched_at = max(edit.row.touched_at, seat.since)
    seat.held = False


def time_limit(table: Table, seat: SeatRow) -> datetime | None:
    """When a person's time runs out. Someone who plays alone has no clock."""
    prompt = table.waiting.get(Seat(seat.number))
    if prompt is None or seat.since is None or not is_awaited(table, seat) or is_solo(table.row):
        return None
    if stands(table, seat):
        return None
    if prompt.kind is Kind.INTERVAL:
        return seat.since + INTERVAL
    return seat.since + (WINDOW if prompt.kind is Kind.WINDOW else DECISION)[table.row.pace]


def plays_to_an_empty_room(table: Table, at: datetime) -> bool:
    """Every seat is the computer's, and no person has looked in for a while."""
    return at > table.row.touched_at + EMPTY_ROOM and all(
        seat.control is not Control.PERSON for seat in table.row.seats
    )


def forgive(edit: Edit, away_since: datetime) -> None:
    """Move every clock on by the time for which nobody could play."""

    def moved(began: datetime) -> datetime:
        return edit.now - max(timedelta(0), away_since - began)

    edit.row.touched_at = moved(edit.row.touched_at)
    for seat in edit.row.seats:
        seat.since = seat.since and moved(seat.since)
    # Editing every board would take Discord's whole allowance for a while, just as play is resumed.
    on_show = any(time_limit(edit.table, seat) for seat in edit.row.seats)
    slight = edit.row.pace is Pace.RELAXED and edit.now - away_since < UNNOTICED
    if edit.row.status is not Status.CLOSED and (slight or not on_show):
        edit.row.published += 1  # this revision needs no showing


def timers(table: Table, computer_pause: timedelta) -> list[Timer]:
    """All that is pending, earliest first; at equal times in the order in which the game waits."""
    row = table.row
    if row.status is Status.LOBBY:
        return [Timer(row.touched_at + IDLE_LOBBY[row.pace], Alarm.IDLE)]
    if row.status is not Status.PLAYING:
        return []
    patience = IDLE_HEAT[row.pace] if row.tournament_id else IDLE_GAME[Pace.RELAXED if is_solo(row) else row.pace]
    if any(stands(table, seat) for seat in row.seats):
        patience = IDLE_GAME[Pace.RELAXED]
    pending = [Timer(row.touched_at + patience, Alarm.IDLE)]
    for number, prompt in table.waiting.items():
        seat = row.seats[number]
        if seat.since is None:
            continue
        if seat.control is not Control.PERSON:
            # Behind a lone person, the pause begins when they have acted.
            since = max(seat.since, row.touched_at) if is_solo(row) else seat.since
            if not plays_to_an_empty_room(table, since):
                pending.append(Timer(since + computer_pause, Alarm.COMPUTER, number))
        elif not is_awaited(table, seat):
            # At the computer's pace, or a table of people who all asked for this could not follow its own game.
            pending.append(Timer(seat.since + computer_pause, Alarm.SHORTCUT, number))
        elif is_solo(row):
            break  # a lone person is never hurried, not even by computers whose turn comes after theirs
        elif (limit := time_limit(table, seat)) is None:
            continue
        elif not seat.late:
            pending.append(Timer(limit, Alarm.DEFAULT if prompt.kind in CLOSING else Alarm.LATE, number))
            if not seat.reminded:
                pending.append(Timer(seat.since + SILENCE[row.pace], Alarm.REMINDER, number))
        elif seat.votes:  # other players may be away as well, and a majority out of reach
            pending.append(Timer(limit + DECISION[row.pace], Alarm.COUNT, number))
    return sorted(pending, key=lambda timer: timer.due)
