"""A lobby's house rules, in the editor."""

from dataclasses import dataclass

from bot.house_rules import editing
from bot.house_rules.editor import Subject
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId
from bot.tables import hosting, lobby
from bot.tables.screens import terms
from bot.tables.service import TableService
from bot.tables.table import Table
from engine.game import Options


@dataclass(frozen=True)
class LobbyRules:
    tables: TableService
    workers: Workers

    async def subject(self, request: Request, owner: int) -> Subject:
        table = await self.tables.get(owner)
        lobby.require_lobby(table)
        return _subject(request, table)

    async def change(self, request: Request, owner: int, changes: Options) -> Subject:
        return _subject(request, await self.tables.change(owner, hosting.set_options, request.member, changes))

    @click("house", acknowledge=False)
    async def edit(self, request: Request, control: ControlId) -> None:
        await editing.answer(request, control, self, self.workers)

    @click("option")
    async def switch(self, request: Request, control: ControlId) -> None:
        """No screen has such a button now, but some have been posted."""
        await self.edit(request, control._replace(moment=f"set.{control.moment}"))


def _subject(request: Request, table: Table) -> Subject:
    row = table.row
    return Subject(
        ControlId("house", row.id),
        row.game,
        terms.title(row, request.say),
        row.options,
        may_edit=lobby.is_host(table, request.member),
        seats=len(row.seats),
        may_save=request.is_manager,
    )
