"""Transactions on tables, and the latest committed state of the busy ones."""

from collections.abc import Callable, MutableMapping
from datetime import datetime, timedelta

import discord
from sqlmodel import Session

from bot.caches import while_in_use
from bot.tables import clock, moves
from bot.tables.table import KIND, TOURNAMENT, Edit, Table
from bot.workers import Workers
from storage import codec, deadlines

BUSY_TABLES = 128
BETWEEN_ROUNDS = timedelta(seconds=10)

Work = Callable[[Session, datetime], Edit]


class Store:
    def __init__(self, workers: Workers, computer_pause: timedelta) -> None:
        self._workers, self._computer_pause = workers, computer_pause
        self._latest: MutableMapping[int, Table] = while_in_use(BUSY_TABLES)
        workers.on_doubt.append(self.drop_cache)

    async def get(self, table_id: int) -> Table:
        if (table := self._latest.get(table_id)) is None:
            table = self._latest[table_id] = await self._workers.read(_load, table_id)
        return table

    def at_hand(self, table_id: int) -> Table | None:
        return self._latest.get(table_id)

    async def commit(self, work: Work) -> tuple[Table, datetime | None]:
        """The table after `work` and all that follows from it, and when it must next be woken."""
        table, due = await self._workers.write(self._transaction, work, discord.utils.utcnow())
        self._latest[table.id] = table
        return table, due

    def _transaction(self, session: Session, work: Work, now: datetime) -> tuple[Table, datetime | None]:
        edit = work(session, now)
        return edit.table, self.settle(edit)

    def drop_cache(self) -> None:
        """After a change that went past the store, such as to a person."""
        self._latest.clear()

    def settle(self, edit: Edit) -> datetime | None:
        """All that follows from a change, inside its transaction. Gives the next time that something is due."""
        session, now, table, row = edit.session, edit.now, edit.table, edit.row
        clock.wind(table, now)
        moves.play_what_holds_no_choice(edit)
        if table.state is not None:
            row.state, row.state_format = (codec.dump_state(table.game, table.state), codec.state_format(table.game))
        row.revision += 1
        due = min((timer.due for timer in clock.timers(table, self._computer_pause)), default=None)
        deadlines.put(session, KIND, row.id, row.guild_id, due)
        table.load_records(session)
        if row.tournament_id and row.ended_at == now:
            deadlines.put(session, TOURNAMENT, row.tournament_id, row.guild_id, due := now + BETWEEN_ROUNDS)
        return due


def _load(session: Session, table_id: int) -> Table:
    table = Table.load(session, table_id)
    table.load_records(session)
    return table
