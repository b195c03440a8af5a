"""The private page that a lobby's host has open, kept current as people come and go."""

from collections.abc import Callable, MutableMapping
from functools import partial
from typing import NamedTuple

from bot.delivery.loop import PublishLoop
from bot.delivery.private import PrivateMessage
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.runtime.caches import while_in_use
from bot.screen import Screen
from bot.tables import lobby
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.wording import Say
from storage.persons import Member

Draw = Callable[[Table, Say], Screen]


class _Page(NamedTuple):
    message: PrivateMessage
    draw: Draw
    member: Member
    say: Say


class HostPages:
    def __init__(self, tables: TableService, loop: PublishLoop) -> None:
        self._tables = tables
        self._loop = loop
        self._open: MutableMapping[int, _Page] = while_in_use(500)

    async def show(self, request: Request, table_id: int, draw: Draw) -> None:
        """In the clicked message if that is private. A page that they had open elsewhere goes."""
        lobby.require_host(table := await self._tables.get(table_id), request.member)
        message = await request.update(draw(table, request.say))
        if (older := self._open.get(table_id)) and older.message is not message and older.message.kept_by is self:
            older.message.delete(in_favour_of=message)
        message.kept_by = self
        self._open[table_id] = _Page(message, draw, request.member, request.say)
        self.redraw(table_id)  # someone may have joined while it was on its way

    def redraw(self, table_id: int) -> None:
        if table_id in self._open:
            self._loop.request(("the options of table", table_id), partial(self._bring_up_to_date, table_id))

    async def _bring_up_to_date(self, table_id: int) -> None:
        table = await self._tables.get(table_id)
        page = self._open.get(table_id)
        if page is None or page.message.kept_by is not self or not page.message.reachable:
            self._open.pop(table_id, None)
            return
        try:
            lobby.require_host(table, page.member)
        except Refusal:
            self._open.pop(table_id, None)
            page.message.delete()
        else:
            await page.message.show(page.draw(table, page.say))
