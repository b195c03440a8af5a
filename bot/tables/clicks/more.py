"""Clicks on what takes the panel's place: More, the rules, the log, a close-up, the music."""

from dataclasses import dataclass
from functools import partial

from sqlmodel import Session

from bot.games import SCREENS
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tables import moves
from bot.tables.answers import TableAnswers
from bot.tables.screens import log
from bot.tables.screens.board import watch_screen
from bot.tables.screens.more import close_up_screen, more_screen
from bot.tables.screens.rules import rules_screen
from bot.tables.screens.scene import scene_of
from bot.tables.service import TableService
from bot.tables.sounds import Sounds, recordings_of
from bot.tables.table import Table
from bot.wording import Say
from storage import persons, rule_sets, tables
from storage.models import LogEntry
from storage.unreadable import installed


@dataclass(frozen=True)
class MoreClicks:
    tables: TableService
    answers: TableAnswers
    sounds: Sounds
    workers: Workers

    @click("more")
    async def more(self, request: Request, control: ControlId) -> None:
        user_id = request.member.user_id
        is_manager = request.is_manager

        def page(table: Table, say: Say) -> Screen:
            return more_screen(table, user_id, say, is_manager)

        await self.answers.page(request, control.owner, page, is_more=True)

    @click("more.shortcut")
    async def shortcut(self, request: Request, control: ControlId) -> None:
        async with self.answers.refusing_in_place(request, control.owner):
            await self.tables.set_shortcut(control.owner, request.member, control.action == "on")
            await self.more(request, control)

    @click("more.shortcut_for_all")
    async def shortcut_for_all(self, request: Request, control: ControlId) -> None:
        async with self.answers.refusing_in_place(request, control.owner):
            await self.tables.change(control.owner, moves.set_shortcut_for_all, request.member, control.action == "on")
            await self.more(request, control)

    @click("rules")
    async def rules(self, request: Request, control: ControlId) -> None:
        await self.show_rules(request, next(iter(request.values), control.moment), control.owner, int(control.action))

    @click("rules.page")
    async def rules_page(self, request: Request, control: ControlId) -> None:
        await self.show_rules(request, control.moment, control.owner, int(request.values[0]))

    async def show_rules(self, request: Request, game: str, table_id: int = 0, number: int = 0) -> None:
        key = installed(game).key
        if table_id:
            await self.answers.page(request, table_id, partial(_rules_at, number))
            return
        default = await self.workers.read(rule_sets.default, request.member.guild_id, key)
        options = default.options if default else {}
        await request.update(
            await self.workers.first_on_drawing_thread(rules_screen, key, options, number, request.say)
        )

    @click("look")
    async def close_up(self, request: Request, control: ControlId) -> None:
        """It opens on whoever comes after the viewer, whose own part their panel shows."""
        table = await self.tables.get(control.owner)
        seat = table.seat_of(request.member.user_id)
        number = int(control.action or (seat.number + 1 if seat else next(iter(table.waiting), 0)))
        number %= len(table.row.seats)
        await self.answers.page(request, table.id, lambda table, say: close_up_screen(table, number, say))

    @click("watch")
    async def watch(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        await request.update(await self.workers.first_on_drawing_thread(watch_screen, table, request.say))

    @click("listen")
    async def listen(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        recording = SCREENS[table.row.game].listen(scene_of(table, request.say))
        at_the_end = recordings_of(table, table.recent[0], request.say) if table.row.ended_at else []
        beside = [other for other in at_the_end if other.role != recording.role]
        screen = await self.sounds.screen_of([recording, *beside], table.id, request.say)
        await self.answers.page(request, table.id, lambda *_: screen)

    @click("log")
    async def full_log(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)

        def stored(session: Session) -> tuple[list[LogEntry], dict[int, str]]:
            entries = tables.log_until(session, table.id, int(control.action or table.row.entries), log.PAGE_ENTRIES)
            return entries, persons.names(session, (entry.person_id for entry in entries if entry.person_id))

        entries, names = await self.workers.read(stored)

        def page(now: Table, say: Say) -> Screen:
            return log.log_screen(now, entries if control.action else now.recent, names, say)

        await self.answers.page(request, table.id, page)


def _rules_at(number: int, table: Table, say: Say) -> Screen:
    row = table.row
    return rules_screen(row.game, row.options, number, say, row.id, offers_lesson=row.started_at is None)
