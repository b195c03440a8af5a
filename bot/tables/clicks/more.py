"""Clicks behind More."""

from dataclasses import dataclass

from sqlmodel import Session

from bot.games import SCREENS
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tables import absence, ending
from bot.tables.screens import log, terms
from bot.tables.screens.more import close_up_screen, leave_screen, manager_screen, more_screen
from bot.tables.screens.rules import rules_screen
from bot.tables.screens.scene import scene_of
from bot.tables.service import TableService
from bot.tables.sounds import Sounds
from bot.tables.table import Table, stored_row
from storage import persons, rule_sets, tables
from storage.models import LogEntry, Status
from storage.unreadable import Unreadable, installed


@dataclass(frozen=True)
class MoreClicks:
    tables: TableService
    sounds: Sounds
    workers: Workers

    @click("more")
    async def more(self, request: Request, control: ControlId) -> None:
        screen = more_screen(
            await self.tables.get(control.owner), request.member.user_id, request.say, request.is_manager
        )
        await (request.update if control.action == "back" else request.tell)(screen)

    @click("more.shortcut")
    async def shortcut(self, request: Request, control: ControlId) -> None:
        table = await self.tables.set_shortcut(control.owner, request.member, control.action == "on")
        await request.update(more_screen(table, request.member.user_id, request.say, request.is_manager))

    @click("more.autopilot")
    async def autopilot(self, request: Request, control: ControlId) -> None:
        table = await self.tables.change(control.owner, absence.set_autopilot, request.member, control.action == "on")
        await request.update(more_screen(table, request.member.user_id, request.say, request.is_manager))

    @click("rules")
    async def rules(self, request: Request, control: ControlId) -> None:
        key, page, say = installed(next(iter(request.values), control.moment)).key, int(control.action), request.say
        if control.owner:
            row = (await self.tables.get(control.owner)).row
            await request.update(rules_screen(key, row.options, page, say, row.id, way_back=row.started_at is not None))
        else:
            default = await self.workers.read(rule_sets.default, request.member.guild_id, key)
            await request.update(rules_screen(key, default.options if default else {}, page, say))

    @click("look")
    async def close_up(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        screen = await self.workers.on_drawing_thread(close_up_screen, table, int(control.action or 0), request.say)
        await (request.update if control.action else request.tell)(screen)

    @click("listen")
    async def listen(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        recording = SCREENS[table.row.game].listen(scene_of(table, request.say))
        await self.sounds.play_to(request, recording, table.id)

    @click("log")
    async def full_log(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)

        def page(session: Session) -> tuple[list[LogEntry], dict[int, str]]:
            entries = tables.log_until(session, table.id, int(control.action or table.row.entries), log.PAGE_ENTRIES)
            return entries, persons.names(session, (entry.person_id for entry in entries if entry.person_id))

        await (request.tell if control.moment == "open" else request.update)(
            log.log_screen(table, *await self.workers.read(page), request.say)
        )

    @click("leave")
    async def leave(self, request: Request, control: ControlId) -> None:
        table, say, sure = await self.tables.get(control.owner), request.say, control.action == "sure"
        if table.row.status is Status.PLAYING and not sure:
            table.require_seat(request.member.user_id)
            await request.update(leave_screen(table, say))
            return
        await self.tables.change(table.id, absence.leave, request.member, sure)
        if request.from_private:
            await request.update(Screen(say("You have left {table}.", table=terms.title(table.row, say))))

    @click("end")
    async def end_by_agreement(self, request: Request, control: ControlId) -> None:
        await self.tables.change(
            control.owner, ending.answer, request.member, control.action != "refuse", control.action == "propose"
        )
        if request.from_private:
            await request.update(Screen(request.say("The game ends once everyone at the table has agreed.")))

    @click("end.manager")
    async def end_as_manager(self, request: Request, control: ControlId) -> None:
        table_id, say = control.owner or int(request.values[0]), request.say
        if control.action == "sure":
            row = await self.tables.end_as_manager(table_id, request.member, request.is_manager)
            await request.update(Screen(terms.closing(row, say)))
            return
        try:
            table = await self.tables.get(table_id)
        except Unreadable:
            table = Table(await self.workers.read(stored_row, table_id))
        await request.update(manager_screen(table, say))
