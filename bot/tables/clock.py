"""Each seat's clock. Only the time at which a seat began to wait is stored, and all else follows from that."""

from datetime import datetime, timedelta

from bot.tables.paces import INTERVAL, TIMINGS, Timing
from bot.tables.rest import NO_REST, Rest
from bot.tables.table import Edit, Table, is_solo
from engine.game import Kind, Seat
from storage.models import Control, Person, SeatRow, Status, TableRow

UNNOTICED = timedelta(minutes=10)  # by this much, a slow game's board may show too early a time
EMPTY_ROOM = timedelta(minutes=15)
CLOSING = (Kind.WINDOW, Kind.INTERVAL)
"""Prompts that play their default when time is up."""


def timing(table: Table) -> Timing:
    return TIMINGS[table.row.pace]


def is_slow_game(row: TableRow) -> bool:
    """Between people. Alone, nobody waits."""
    return row.pace.is_slow and not is_solo(row)


def rest_of(table: Table, person: Person | None) -> Rest:
    """Whoever has sat down to a live game is evidently up."""
    return Rest.of(person) if person and table.row.pace.is_slow else NO_REST


def takes_shortcut(table: Table, seat: SeatRow) -> bool:
    """A lesson begins without it, whatever its learner does elsewhere."""
    row = table.row
    return seat.person is not None and (
        row.shortcut_for_all or is_slow_game(row) or (row.game in seat.person.shortcuts and not row.is_lesson)
    )


def is_awaited(table: Table, seat: SeatRow) -> bool:
    """Whether the table needs a click from this seat's person."""
    prompt = table.waiting.get(Seat(seat.number))
    if prompt is None or seat.control is not Control.PERSON:
        return False
    return not (prompt.kind is Kind.ROUTINE and takes_shortcut(table, seat))


def owes_a_move(table: Table, seat: SeatRow) -> bool:
    if seat.has_no_choice or not is_awaited(table, seat):
        return False
    return table.waiting[Seat(seat.number)].kind is not Kind.INTERVAL


def stop(seat: SeatRow) -> None:
    """The next `wind` begins a new turn for this seat, if the game waits for it."""
    if seat.decision is not None:
        seat.decision = seat.since = seat.count_at = None
        seat.reminded = seat.warned = seat.held = seat.late = seat.has_no_choice = False
        seat.votes = {}
        seat.told = []


def wind(table: Table, now: datetime) -> None:
    """Start the clock of each seat that has something new to decide, and stop the others'."""
    waiting = table.waiting
    for seat in table.row.seats:
        prompt = waiting.get(Seat(seat.number))
        if prompt is None:
            stop(seat)
            continue
        decision = f"{prompt.step} {table.game.moment(table.state, prompt.default) if prompt.default else ''}"
        is_new = seat.decision != decision and not seat.late
        if is_new and seat.warned:  # the reminder's deadline is gone, so they are called afresh
            stop(seat)
        if seat.decision is None:
            seat.turn += 1
        if is_new:
            seat.decision = decision
            seat.since = now
            seat.reminded &= not seat.held


def stands(table: Table, seat: SeatRow) -> bool:
    """A clock runs only against someone who could have moved: who has a table to go to, and has been called to it."""
    return seat.held or table.row.place_id is None


def called_for_at(table: Table, seat: SeatRow) -> datetime | None:
    """Since when the player has been owed their latest call."""
    times = timing(table)
    waited = times.reminder if seat.warned else times.silence if seat.reminded else None
    return seat.since and rest_of(table, seat.person).after(seat.since, waited or timedelta(0))


def go_on(seat: SeatRow, stood_from: datetime, now: datetime, rest: Rest, new_rest: Rest | None = None) -> None:
    """From `now`, the clock goes on from where it was at `stood_from`, perhaps with other times of rest."""
    if seat.since:
        seat.since = (new_rest or rest).before(now, rest.between(seat.since, min(stood_from, now)))


def release(edit: Edit, seat: SeatRow) -> None:
    """The call has arrived, so the clock goes on from where it was when that fell due."""
    go_on(seat, called_for_at(edit.table, seat) or edit.now, edit.now, rest_of(edit.table, seat.person))
    edit.row.touched_at = max(edit.row.touched_at, seat.since or edit.row.touched_at)
    seat.held = False


def deadline(table: Table, seat: SeatRow) -> datetime | None:
    """When a person's time runs out, if their clock runs on. Someone who plays alone has none."""
    prompt = table.waiting.get(Seat(seat.number))
    if prompt is None or seat.since is None or not is_awaited(table, seat) or is_solo(table.row):
        return None
    if prompt.kind is Kind.INTERVAL:
        return seat.since + INTERVAL
    allowed = timing(table).window if prompt.kind is Kind.WINDOW else timing(table).decision
    return with_grace(table.row, seat, rest_of(table, seat.person).after(seat.since, allowed)) if allowed else None


def with_grace(row: TableRow, seat: SeatRow, limit: datetime) -> datetime:
    return max(limit, row.begin_by) if row.begin_by and not seat.has_moved else limit


def time_limit(table: Table, seat: SeatRow) -> datetime | None:
    """The deadline, unless the clock stands."""
    return None if stands(table, seat) else deadline(table, seat)


def away_until(table: Table, seat: SeatRow, now: datetime) -> datetime | None:
    end = rest_of(table, seat.person).without_nights.end_from(now)
    return end if end > now else None


def plays_to_an_empty_room(table: Table, at: datetime) -> bool:
    """Every seat is the computer's, and no person has looked in for a while."""
    return at > table.row.touched_at + EMPTY_ROOM and all(
        seat.control is not Control.PERSON for seat in table.row.seats
    )


def forgive(edit: Edit, away_since: datetime) -> None:
    """Move every clock on by the time for which nobody could play."""
    row = edit.row
    lost = edit.now - away_since
    row.touched_at = min(edit.now, row.touched_at + lost)
    if row.begin_by and (lost > UNNOTICED or away_since < row.begin_by <= edit.now):
        row.begin_by += lost
    row.asked_at = row.asked_at and min(edit.now, row.asked_at + lost)
    for seat in row.seats:
        go_on(seat, away_since, edit.now, rest_of(edit.table, seat.person))
        seat.count_at = seat.count_at and seat.count_at + lost
    # Editing every board would take Discord's whole allowance for a while, just as play is resumed.
    on_show = row.warned or row.asked_at or any(time_limit(edit.table, seat) for seat in row.seats)
    slight = row.pace.is_slow and lost < UNNOTICED
    is_owed_a_call = row.pace.is_slow and any(
        rest_of(edit.table, seat.person).end_from(away_since) > away_since for seat in row.seats
    )
    if row.status is not Status.CLOSED and (slight or not on_show) and not is_owed_a_call:
        row.published += 1  # this revision needs no showing
