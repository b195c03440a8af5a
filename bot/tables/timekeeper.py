"""Acting on a table's timers when they are due, and moving them on after the bot has been away."""

import logging
from datetime import datetime

import discord
from sqlalchemy.exc import OperationalError

from bot.delivery.reach import Reach
from bot.runtime.workers import Workers
from bot.tables import absence, clock, computers, mentioning, moves, onlookers
from bot.tables.computers import Computers
from bot.tables.service import TableService
from bot.tables.table import KIND, Edit, Table
from bot.tables.timers import Alarm, Timer
from engine.game import Seat
from storage import facts, tables
from storage.models import Actor, SeatRow
from storage.unreadable import Unreadable

log = logging.getLogger(__name__)

FOR_THE_TABLE = {
    Alarm.IDLE: absence.close_idle,
    Alarm.LOBBY_WARNING: mentioning.warn_the_host,
    Alarm.SEAT_REQUEST: onlookers.lapse,
}


class Timekeeper:
    def __init__(self, tables: TableService, workers: Workers, computers: Computers, reach: Reach) -> None:
        self._tables = tables
        self._workers = workers
        self._computers = computers
        self._reach = reach

    async def wake(self, table_id: int) -> None:
        table = await self._tables.get(table_id)
        match self._due(table, discord.utils.utcnow()):
            case Timer(alarm=Alarm.COMPUTER, seat=int(number)):
                action = await self._computers.decide(table, Seat(number))
                await self._tables.change(table_id, computers.play, table, Seat(number), action)
            case Timer(runs_out=True):
                if await self._reach.confirm():
                    await self._tables.change(table_id, self._ring, people_could_act=True)
            case _:
                await self._tables.change(table_id, self._ring, people_could_act=False)

    async def forgive(self, away_since: datetime) -> None:
        for table_id in await self._workers.read(tables.ROWS.open_on_shards, self._workers.shards):
            try:
                await self._tables.change(table_id, _forgive, away_since)
            except Unreadable as error:
                log.warning("Table %s is suspended: %s.", table_id, error)
                await self._workers.write(facts.note_suspension, KIND, table_id, away_since)
            except OperationalError:
                raise
            except Exception:
                log.exception("The clocks of table %s could not be moved on", table_id)

    def _due(self, table: Table, now: datetime) -> Timer | None:
        return next((timer for timer in self._tables.timers(table) if timer.due <= now), None)

    def _ring(self, edit: Edit, people_could_act: bool) -> None:
        """Timers are read again inside the transaction, so one that a move has just answered does nothing."""
        while (timer := self._due(edit.table, edit.now)) and timer.alarm is not Alarm.COMPUTER:
            if timer.runs_out and not people_could_act:
                return  # it is still due, so the table is woken again
            if timer.seat is None:
                FOR_THE_TABLE[timer.alarm](edit)
                continue
            seat = edit.row.seats[timer.seat]
            match timer.alarm:
                case Alarm.DEFAULT | Alarm.SHORTCUT:
                    moves.play(edit, seat, edit.table.waiting[timer.seat].default, Actor.AUTOMATIC)
                    return  # what follows from it is played, and shown, before the next timer
                case Alarm.ONLY_MOVE:
                    moves.play_the_only_move(edit, seat)
                    return
                case Alarm.REMINDER:
                    seat.reminded = True
                case Alarm.WARNING:
                    _warn(edit, seat, timer)
                case Alarm.COUNT:
                    absence.close_vote(edit, seat)
                case _:
                    absence.mark_late(edit, seat)


def _warn(edit: Edit, seat: SeatRow, timer: Timer) -> None:
    """One that is overdue, as in a game that a release without reminders has begun, still leaves its full time."""
    seat.reminded = seat.warned = True
    if edit.now - timer.due > clock.UNNOTICED:
        clock.go_on(seat, timer.due, edit.now, clock.rest_of(edit.table, seat.person))


def _forgive(edit: Edit, away_since: datetime) -> None:
    clock.forgive(edit, facts.end_suspension(edit.session, KIND, edit.row.id) or away_since)
