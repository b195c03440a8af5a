"""The way of every change to a table: apply, commit, and only then publish."""

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Concatenate, ParamSpec

import discord
from sqlalchemy.exc import OperationalError
from sqlmodel import Session

from bot.posts import Posts
from bot.publishing import Publisher
from bot.request import Request
from bot.scheduler import Scheduler
from bot.screens import SCREENS
from bot.tables import absence, clock, computers, moves
from bot.tables.board import Boards
from bot.tables.clock import Alarm
from bot.tables.panels import Panels
from bot.tables.sounds import Sounds
from bot.tables.store import Store, Work
from bot.tables.table import KIND, Closing, Edit, Table
from bot.workers import Workers
from engine.game import Seat
from storage import tables
from storage.models import Actor

log = logging.getLogger(__name__)

P = ParamSpec("P")

BOARD_REST = 1.0


class Hall:
    def __init__(
        self,
        workers: Workers,
        scheduler: Scheduler,
        publisher: Publisher,
        posts: Posts,
        computer_pause: float,
    ) -> None:
        self.workers, self._scheduler, self._publisher = workers, scheduler, publisher
        self._computer_pause = timedelta(seconds=computer_pause)
        # Resting longer than the computer pauses would merge its moves away.
        self._board_rest = min(BOARD_REST, computer_pause)
        self._published: dict[int, int] = {}
        self.store = Store(workers, self._computer_pause)
        self.panels = Panels(self.store, workers, publisher, posts.chat)
        self.boards = Boards(self.store, workers, posts, self.panels, self.change)
        self.computers = computers.Computers(workers)
        self.sounds = Sounds(self.store, workers, posts)
        scheduler.handlers[KIND] = self._wake
        scheduler.on_giving_up[KIND] = partial(self.close, Closing.BROKEN)
        scheduler.on_absence.append(self._forgive)

    async def commit(self, work: Work) -> Table:
        """For the caller who has to answer before the table is shown. They must `publish` it."""
        table, due = await self.store.commit(work)
        self._scheduler.expect(due)
        for timer in clock.timers(table, self._computer_pause):
            if timer.alarm is Alarm.COMPUTER and timer.seat is not None:
                self.computers.think_ahead(table, timer.seat)
        return table

    async def change(
        self, table_id: int, work: Callable[Concatenate[Edit, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        table = await self.commit(self._on(table_id, work, *args, **kwargs))
        self.publish(table_id)
        return table

    def _on(self, table_id: int, work: Callable[Concatenate[Edit, P], None], *args: P.args, **kwargs: P.kwargs) -> Work:
        known = self.store.at_hand(table_id)

        def on_table(session: Session, now: datetime) -> Edit:
            edit = Edit(session, Table.load(session, table_id, known), now)
            work(edit, *args, **kwargs)
            return edit

        return on_table

    def publish(self, table_id: int) -> None:
        """Bring all of a table's messages up to date, in the background."""
        self.panels.redraw(table_id)
        self._publisher.request((KIND, table_id), partial(self._publish, table_id), self._board_rest)

    async def _publish(self, table_id: int) -> None:
        if (revision := await self.boards.publish(table_id)) is not None:
            self._published[table_id] = revision
            self._publisher.request("published", self._note_published, self._board_rest)
        if SCREENS[(await self.store.get(table_id)).row.game].makes_sound:
            self._publisher.request(("sound", table_id), partial(self.sounds.publish, table_id))

    async def _note_published(self) -> None:
        """For all tables at once, which halves the transactions. If a note is lost, a board is only sent once more."""
        published, self._published = self._published, {}
        await self.workers.write(tables.mark_published, published)

    def publish_at_once(self, table_id: int) -> asyncio.Event:
        self.publish(table_id)
        return self._publisher.hurry((KIND, table_id))

    async def show_new_game(self, request: Request, table: Table) -> None:
        """Post the board, and the panel of whoever started the game: below it, if they are in the same place."""
        posted = self.publish_at_once(table.id)
        await self.panels.answer(
            request, table.id, anew=True, after=posted if table.row.place_id == request.channel_id else None
        )

    async def repair(self) -> None:
        """Show what was committed but never reached Discord."""
        for table_id in await self.workers.read(tables.unpublished, self.workers.shards):
            self.publish(table_id)

    async def close(self, because: Closing, table_id: int) -> None:
        await self.change(table_id, Edit.close, because)

    async def _forgive(self, away_since: datetime) -> None:
        for table_id in await self.workers.read(tables.open_on_shards, self.workers.shards):
            try:
                table = await self.commit(self._on(table_id, clock.forgive, away_since))
                if table.row.published < table.row.revision:
                    self.publish(table_id)
            except OperationalError:
                raise
            except Exception:
                log.exception("The clocks of table %s could not be moved on", table_id)

    async def _wake(self, table_id: int) -> None:
        table = await self.store.get(table_id)
        match self._due(table, discord.utils.utcnow()):
            case clock.Timer(alarm=Alarm.COMPUTER, seat=int(number)):
                seat = Seat(number)
                await self.change(table_id, computers.play, table, seat, await self.computers.decide(table, seat))
            case _:
                await self.change(table_id, self._ring)

    def _due(self, table: Table, now: datetime) -> clock.Timer | None:
        return next((timer for timer in clock.timers(table, self._computer_pause) if timer.due <= now), None)

    def _ring(self, edit: Edit) -> None:
        """Timers are read again inside the transaction, so one that a move has just answered does nothing."""
        while (timer := self._due(edit.table, edit.now)) and timer.alarm is not Alarm.COMPUTER:
            if timer.seat is None:
                edit.close(Closing.IDLE)
                continue
            seat = edit.row.seats[timer.seat]
            if timer.alarm is Alarm.DEFAULT:
                moves.play(edit, seat, edit.table.waiting[timer.seat].default, Actor.AUTOMATIC)
                return  # what follows from it is played, and shown, before the next timer
            if timer.alarm is Alarm.REMINDER:
                seat.reminded = True
            elif timer.alarm is Alarm.COUNT:
                absence.close_vote(edit, seat)
            else:
                absence.mark_late(edit, seat)
