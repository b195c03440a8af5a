"""The way of every change to a table: apply, commit, and only then publish."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Concatenate, ParamSpec

import discord
from sqlmodel import Session

from bot.delivery.publisher import Publisher
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.tables import clock, ending, mentioning, moves, timers, voting
from bot.tables.cache import TableCache
from bot.tables.table import KIND, TOURNAMENT, Closing, Edit, Table, stored_row
from engine.doppelkopf.pad import Pad
from storage import codec, deadlines, facts, tables
from storage.models import Status, TableRow
from storage.persons import Member
from storage.unreadable import Unreadable

P = ParamSpec("P")

BETWEEN_ROUNDS = timedelta(seconds=10)
TO_READ_A_RESULT = timedelta(seconds=45)
"""Where a tournament has no threads, its next table pushes the last one's result away."""

Work = Callable[[Session, datetime], Edit]


class TableService:
    def __init__(self, workers: Workers, scheduler: Scheduler, publisher: Publisher, computer_pause: timedelta) -> None:
        self.on_commit: list[Callable[[Table], None]] = []
        self.on_publish: list[Callable[[int], None]] = []
        """For what shows a table besides its public messages."""
        self.on_score_pad: list[Callable[[Session, TableRow, Pad], None]] = []
        """Called inside the transaction that ends a table whose game has kept one."""
        self._workers = workers
        self._scheduler = scheduler
        self._publisher = publisher
        self._computer_pause = computer_pause
        self._latest = TableCache()
        workers.on_doubt.append(self.drop_cache)

    async def get(self, table_id: int) -> Table:
        """As last committed."""
        if (table := self._latest.get(table_id)) is None:
            self._latest.put(table := await self._workers.read(_load, table_id))
        return table

    def drop_cache(self) -> None:
        self._latest.clear()

    async def commit(self, work: Work) -> Table:
        """The table after `work` and all that follows from it. The caller must have it published."""

        def transaction(session: Session, now: datetime) -> tuple[Table, datetime | None]:
            edit = work(session, now)
            return edit.table, self.settle(edit)

        table, due = await self._workers.write(transaction, discord.utils.utcnow())
        self._take_note(table, due)
        return table

    async def commit_all(self, work: Callable[[Session, datetime], Sequence[Edit]]) -> None:
        """For one transaction that changes several tables. They are published."""

        def transaction(session: Session, now: datetime) -> list[tuple[Table, datetime | None]]:
            return [(edit.table, self.settle(edit)) for edit in work(session, now)]

        for table, due in await self._workers.write(transaction, discord.utils.utcnow()):
            self._take_note(table, due)
            self.publish(table.id)

    def _take_note(self, table: Table, due: datetime | None) -> None:
        self._latest.put(table)
        self._scheduler.expect(due)
        for tell in self.on_commit:
            tell(table)

    async def change(
        self, table_id: int, work: Callable[Concatenate[Edit, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        known = self._latest.get(table_id)

        def on_table(session: Session, now: datetime) -> Edit:
            edit = Edit(session, Table.load(session, table_id, known), now)
            work(edit, *args, **kwargs)
            return edit

        table = await self.commit(on_table)
        if table.row.published < table.row.revision:
            self.publish(table_id)
        return table

    async def take_over(self, table_id: int) -> None:
        """A table that has been dealt or changed inside another owner's transaction."""
        self._latest.drop(table_id)
        table = await self.get(table_id)
        for tell in self.on_commit:
            tell(table)
        self.publish(table_id)

    def publish(self, table_id: int) -> None:
        """Bring all of a table's messages up to date, in the background."""
        for tell in self.on_publish:
            tell(table_id)
        self._publisher.publish(KIND, table_id)

    async def set_shortcut(self, table_id: int, member: Member, wanted: bool) -> Table:
        """It holds wherever they play that game, so their other tables of it follow at once."""
        table = await self.change(table_id, moves.set_shortcut, member, wanted)
        person_id = table.require_seat(member.user_id).person_id or 0
        for other in await self._workers.read(tables.open_with, member.guild_id, person_id):
            if other.id != table_id and other.game == table.row.game:
                with suppress(Unreadable):
                    await self.change(other.id, lambda _edit: None)
        return table

    async def close(self, because: Closing, table_id: int) -> None:
        await self.change(table_id, Edit.close, because)

    async def end_as_manager(self, table_id: int, member: Member, is_manager: bool) -> TableRow:
        """This alone works on a suspended table too, which would otherwise hold its place for good."""

        def unread(session: Session, now: datetime) -> TableRow:
            row = stored_row(session, table_id)
            ending.require_manager(row, member, is_manager)
            row.status = Status.CLOSED
            row.closed_because = Closing.MANAGER
            row.ended_at = now
            row.revision += 1
            facts.end_suspension(session, KIND, table_id)
            deadlines.put(session, KIND, table_id, row.guild_id, None)
            _tell_its_tournament(session, row, now)
            return row

        try:
            return (await self.change(table_id, ending.by_manager, member, is_manager)).row
        except Unreadable:
            row = await self._workers.write(unread, now := discord.utils.utcnow())
        self._scheduler.expect(now)
        return row

    def timers(self, table: Table) -> list[timers.Timer]:
        return timers.timers(table, self._computer_pause)

    def settle(self, edit: Edit) -> datetime | None:
        """It ends every change, also that of a table which is dealt inside another owner's transaction."""
        due = settle(edit, self._computer_pause)
        table = edit.table
        if table.row.ended_at == edit.now and table.pad_id is None and (pad := table.score_pad):
            for keep in self.on_score_pad:
                keep(edit.session, table.row, pad)
            table.load_records(edit.session)
        return due


def settle(edit: Edit, computer_pause: timedelta) -> datetime | None:
    """All that follows from a change, inside its transaction. Gives the next time that something is due."""
    session = edit.session
    now = edit.now
    table = edit.table
    row = edit.row
    clock.wind(table, now)
    moves.play_what_holds_no_choice(edit)
    moves.note_who_has_no_choice(table)
    voting.tell_the_voters(edit)
    if table.state is not None:
        row.state = codec.dump_state(table.game, table.state)
        row.state_format = codec.state_format(table.game)
    row.revision += 1
    table.load_records(session)
    mentioning.release(edit)
    times = [timers.next_waking(table, now), *(timer.due for timer in timers.timers(table, computer_pause))]
    deadlines.put(session, KIND, row.id, row.guild_id, due := min(filter(None, times), default=None))
    if row.ended_at == now or edit.wakes_its_tournament:
        return _tell_its_tournament(session, row, now)
    return due


def pause_after(ended: TableRow) -> timedelta:
    """Before its tournament goes on."""
    return TO_READ_A_RESULT if ended.place_id == ended.channel_id else BETWEEN_ROUNDS


def _tell_its_tournament(session: Session, row: TableRow, now: datetime) -> datetime | None:
    if row.tournament_id is None:
        return None
    due = now + pause_after(row) if row.ended_at else now
    deadlines.bring_forward(session, TOURNAMENT, row.tournament_id, row.guild_id, due)
    return due


def _load(session: Session, table_id: int) -> Table:
    table = Table.load(session, table_id)
    table.load_records(session)
    return table
