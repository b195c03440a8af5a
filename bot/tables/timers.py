"""All that a table waits for. The earliest timer becomes its one deadline row."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, auto
from random import Random

from bot.tables import clock
from bot.tables.paces import IDLE_SLOW_GAME, MINUTE
from bot.tables.rest import Rest
from bot.tables.table import Table, host_of, is_solo, people
from engine.game import Seat
from storage.models import Control, SeatRow, Status

ONLY_MOVE_SECONDS = (20, 110)
"""It comes before anyone would be pinged, and at a time that could be a person's."""


class Alarm(Enum):
    COMPUTER = auto()
    SHORTCUT = auto()
    ONLY_MOVE = auto()
    DEFAULT = auto()
    REMINDER = auto()
    WARNING = auto()
    LATE = auto()
    COUNT = auto()
    SEAT_REQUEST = auto()
    LOBBY_WARNING = auto()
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


def timers(table: Table, computer_pause: timedelta) -> list[Timer]:
    """All that is pending, earliest first; at equal times in the order in which the game waits."""
    row = table.row
    if row.status not in (Status.LOBBY, Status.PLAYING):
        return []
    pending = [Timer(closes_at(table), Alarm.IDLE), *_of_the_seats(table, computer_pause)]
    if row.status is Status.LOBBY and not row.warned:
        times = clock.timing(table)
        pending.append(Timer(_after_hosts(table, times.idle_lobby - times.lobby_warning), Alarm.LOBBY_WARNING))
    if lapse := request_lapses_at(table):
        pending.append(Timer(lapse, Alarm.SEAT_REQUEST))
    return sorted(pending, key=lambda timer: timer.due)


def _after_hosts(table: Table, span: timedelta) -> datetime:
    """A slow lobby waits for a guest whose invitation is kept until they are back."""
    row = table.row
    unanswered = {seat.person_id for seat in row.seats if not seat.agreed and row.pace.is_slow}
    told = [
        Rest.of(table.named[each.person_id]).end_from(each.at)
        for each in table.mentions
        if each.person_id and each.person_id in unanswered
    ]
    return clock.rest_of(table, host_of(row)).after(max([row.touched_at, *told]), span)


def closes_at(table: Table) -> datetime:
    """If nobody does anything. Days away do not count, and a game never closes under a running clock."""
    row = table.row
    times = clock.timing(table)
    if row.status is Status.LOBBY:
        return _after_hosts(table, times.idle_lobby)
    if any(clock.stands(table, seat) for seat in row.seats):
        patience = IDLE_SLOW_GAME
    elif row.tournament_id:
        patience = times.idle_heat
    else:
        patience = IDLE_SLOW_GAME if is_solo(row) else times.idle_game
    ends = [row.touched_at + patience]
    if row.pace.is_slow:
        moved_at = max([row.touched_at, *(seat.since for seat in row.seats if seat.since)])
        for seat in people(row):
            ends.append(clock.rest_of(table, seat.person).without_nights.after(moved_at, patience))
            if times.decision and (limit := clock.deadline(table, seat)):
                ends.append(limit + times.decision)
    return max(ends)


def request_lapses_at(table: Table) -> datetime | None:
    """Once an onlooker has their answer, a live table soon needs the room that it takes."""
    row = table.row
    is_brief = row.asked_seat is None and not row.pace.is_slow
    return row.asked_at and row.asked_at + (MINUTE if is_brief else clock.timing(table).seat_request)


def count_at(table: Table, late: SeatRow) -> datetime | None:
    """Other players may be away as well, and a majority out of reach."""
    limit = clock.deadline(table, late)
    decision = clock.timing(table).decision
    return (late.count_at or limit + decision) if late.votes and limit and decision else None


def _of_the_seats(table: Table, computer_pause: timedelta) -> Iterator[Timer]:
    row = table.row
    for number in table.waiting:
        seat = row.seats[number]
        if seat.since is None:
            continue
        if seat.control is not Control.PERSON:
            # Behind a lone person, the pause begins when they have acted.
            since = max(seat.since, row.touched_at) if is_solo(row) else seat.since
            if not clock.plays_to_an_empty_room(table, since):
                yield Timer(since + computer_pause, Alarm.COMPUTER, number)
        elif not clock.is_awaited(table, seat):
            # At the computer's pace, or a table of people who all asked for this could not follow its own game.
            yield Timer(seat.since + computer_pause, Alarm.SHORTCUT, number)
        elif is_solo(row):
            return  # a lone person is never hurried, not even by computers whose turn comes after theirs
        elif seat.has_no_choice:
            seconds = Random(f"{row.seed} {number} {seat.turn}").randint(*ONLY_MOVE_SECONDS)
            yield Timer(seat.since + timedelta(seconds=seconds), Alarm.ONLY_MOVE, number)
        elif not clock.stands(table, seat):
            yield from _of_a_person(table, seat, seat.since)


def _of_a_person(table: Table, seat: SeatRow, since: datetime) -> Iterator[Timer]:
    number = Seat(seat.number)
    times = clock.timing(table)
    rest = clock.rest_of(table, seat.person)
    if seat.late:
        if count := count_at(table, seat):
            yield Timer(count, Alarm.COUNT, number)
        return
    if limit := clock.time_limit(table, seat):
        yield Timer(limit, Alarm.DEFAULT if table.waiting[number].kind in clock.CLOSING else Alarm.LATE, number)
    if not seat.reminded:
        yield Timer(rest.after(since, times.silence), Alarm.REMINDER, number)
    if times.reminder and not seat.warned:
        yield Timer(rest.after(since, times.reminder), Alarm.WARNING, number)


def next_waking(table: Table, now: datetime) -> datetime | None:
    """When someone who rests now may be told what has been kept from them. No alarm is needed: any change does it."""
    row = table.row
    if row.status not in (Status.LOBBY, Status.PLAYING):
        return None
    rests = [clock.rest_of(table, seat.person) for seat in people(row)]
    rests += [Rest.of(table.named[each.person_id]) for each in table.mentions if each.person_id and not each.batch]
    if table.asker:
        rests.append(clock.rest_of(table, table.asker))
    ends = (rest.end_from(now) for whole in rests for rest in (whole, whole.without_nights))
    return min((end for end in ends if end > now), default=None)
