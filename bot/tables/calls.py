"""Calling a player to their move, by their panel or by a ping, and holding their clock until that has arrived.

A call that arrives within a few seconds, as nearly all do, leaves no trace in the database.
"""

import asyncio
from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import partial
from itertools import takewhile

import discord

from bot.delivery.loop import PublishLoop
from bot.delivery.publisher import Publisher
from bot.tables import clock
from bot.tables.panels import Panels
from bot.tables.service import TableService
from bot.tables.table import KIND, Edit, Entry, Table, is_solo
from storage.models import Actor, SeatRow

GRACE = timedelta(seconds=4)  # twice this is less than the shortest time for a decision
GRACE_WHILE_BUSY = timedelta(seconds=20)
"""While it is the bot that is slow to draw a panel, holding the clock and pinging would only make it slower.

It never takes more than a quarter of the player's time.
"""


def ping_role(seat: SeatRow) -> str:
    return f"ping {seat.number}"


def ping_edition(seat: SeatRow) -> str:
    """A turn has one ping, and in a slow game a reminder that replaces it."""
    return f"{seat.turn}, reminder" if seat.warned else str(seat.turn)


def whom_to_call(table: Table, seat: SeatRow) -> int | None:
    """The user for whom the seat waits. Someone who plays alone is never called, and nobody to an interval."""
    is_wanted = clock.owes_a_move(table, seat) and not is_solo(table.row)
    return seat.person.user_id if is_wanted and seat.person else None


class Calls:
    def __init__(self, tables: TableService, panels: Panels, publisher: Publisher, loop: PublishLoop) -> None:
        self._tables = tables
        self._panels = panels
        self._publisher = publisher
        self._loop = loop
        self._watched: dict[int, asyncio.TimerHandle] = {}
        self._holding: set[int] = set()

    def needs_ping(self, table: Table, seat: SeatRow, user_id: int) -> bool:
        if clock.rest_of(table, seat.person).holds(discord.utils.utcnow()):
            return False
        knows = self._panels.in_sight(table.id, user_id) or _still_at_it(table, seat)
        return seat.reminded or seat.held or not knows

    def watch(self, table: Table) -> None:
        """After each change."""
        (self._holding.add if any(seat.held for seat in table.row.seats) else self._holding.discard)(table.id)
        has_calls = table.id in self._holding or any(whom_to_call(table, seat) for seat in table.row.seats)
        if has_calls and table.id not in self._watched:
            self._watched[table.id] = asyncio.get_running_loop().call_later(GRACE.total_seconds(), self._ring, table.id)

    def something_arrived(self, table_id: int) -> None:
        if table_id in self._holding:
            self._review_soon(table_id)

    def _ring(self, table_id: int) -> None:
        del self._watched[table_id]
        self._review_soon(table_id)

    def _review_soon(self, table_id: int) -> None:
        self._loop.request(("the calls of table", table_id), partial(self._review, table_id))

    async def _review(self, table_id: int) -> None:
        posted = await self._publisher.posted(KIND, table_id)
        table = await self._tables.get(table_id)
        now = discord.utils.utcnow()
        uncalled = [seat for seat in table.row.seats if self._is_uncalled(table, seat, posted)]
        overdue = [seat for seat in uncalled if seat.held or self._is_overdue(table, seat, now)]
        changes = {
            (seat.number, seat.turn): seat in overdue for seat in table.row.seats if seat.held != (seat in overdue)
        }
        if changes:
            await self._tables.change(table_id, _hold_or_release, changes)
        elif len(overdue) < len(uncalled):
            self.watch(table)

    def _is_overdue(self, table: Table, seat: SeatRow, now: datetime) -> bool:
        called_for = clock.called_for_at(table, seat) or now
        grace = GRACE
        if self._panels.is_being_drawn(table.id, whom_to_call(table, seat) or 0):
            due = clock.deadline(table, seat)
            grace = max(GRACE, min(GRACE_WHILE_BUSY, (due - called_for) / 4 if due else GRACE_WHILE_BUSY))
        return now - called_for >= grace

    def _is_uncalled(self, table: Table, seat: SeatRow, posted: Mapping[str, str]) -> bool:
        user_id = whom_to_call(table, seat)
        if user_id is None or seat.late or posted.get(ping_role(seat)) == ping_edition(seat):
            return False
        if seat.reminded or table.row.place_id is None:
            return True
        if clock.rest_of(table, seat.person).holds(discord.utils.utcnow()):
            return False
        if self._panels.in_sight(table.id, user_id):
            return self._panels.turn_shown(table.id, user_id) != seat.turn
        return seat.held or not _still_at_it(table, seat)


def _hold_or_release(edit: Edit, changes: Mapping[tuple[int, int], bool]) -> None:
    """`changes` goes by each seat's number and turn, so one that has moved in the meantime is left alone."""
    for seat in edit.row.seats:
        is_held = changes.get((seat.number, seat.turn), seat.held)
        if seat.held and not is_held:
            clock.release(edit, seat)
        seat.held = is_held and seat.decision is not None


def _still_at_it(table: Table, seat: SeatRow) -> bool:
    """They have just clicked and nobody else has moved since, as after a six. They know."""
    return any(
        entry.actor is Actor.PERSON and entry.kind == Entry.MOVED
        for entry in takewhile(lambda entry: entry.seat == seat.number, table.recent)
    )
