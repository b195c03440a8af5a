"""Clicks that lead to a seat: in the lobby, on an invitation, on the home screen, and on a result."""

from dataclasses import dataclass
from functools import partial

from bot.games import title_of
from bot.interactions.access import require_permissions
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tables import home, invitations, lobby, rematch
from bot.tables.answers import TableAnswers
from bot.tables.screens import terms
from bot.tables.screens.listing import tables_screen
from bot.tables.screens.lobby import NO_PICK, way_there
from bot.tables.screens.notices import declined_screen
from bot.tables.screens.result import other_games_screen
from bot.tables.service import TableService
from bot.tables.table import Table, host_of
from bot.wording import Say, say_in
from storage import tournaments
from storage.unreadable import installed


def _has_a_seat(table: Table, say: Say) -> str:
    return say("You have a seat at {table}. You will be called when it starts.", table=terms.title(table.row, say))


@dataclass(frozen=True)
class LobbyClicks:
    tables: TableService
    answers: TableAnswers
    workers: Workers

    @click("join")
    async def join(self, request: Request, control: ControlId) -> None:
        table = await self.tables.change(control.owner, lobby.join, request.member)
        # In the lobby itself the new name in the list is answer enough.
        is_elsewhere = request.from_private or control.moment
        await self.answers.seated(request, table, _has_a_seat(table, request.say) if is_elsewhere else None)

    @click("seat.pick")
    async def pick(self, request: Request, control: ControlId) -> None:
        value = None if request.values[0] == NO_PICK else request.values[0]
        await self.answers.seated(request, await self.tables.change(control.owner, lobby.pick, request.member, value))

    @click("accept")
    async def accept(self, request: Request, control: ControlId) -> None:
        table = await self.tables.change(control.owner, invitations.accept, request.member)
        await self.answers.seated(request, table, _has_a_seat(table, request.say))

    @click("decline")
    async def decline(self, request: Request, control: ControlId) -> None:
        host = host_of((await self.tables.get(control.owner)).row)
        table = await self.tables.change(control.owner, invitations.decline, request.member)
        if host:
            await request.tell(declined_screen(table, host.id, host.name, request.say))

    @click("tables")
    async def list_tables(self, request: Request, control: ControlId) -> None:
        member = request.member
        listed, rows = await self.workers.read(home.overview, member.guild_id, member.user_id)
        to_manage = rows if request.is_manager else []
        events = await self.workers.read(tournaments.soonest_first, member.guild_id)
        await request.update(tables_screen(listed, to_manage, int(control.action or 0), request.say, events))

    @click("next")
    async def next_game(self, request: Request, control: ControlId) -> None:
        member = request.member
        if table_id := await self.workers.read(home.next_game, member.guild_id, member.user_id, control.owner):
            await self.answers.panel(request, table_id)
        else:
            await self.list_tables(request, ControlId("tables"))

    @click("rematch")
    async def ask_for_rematch(self, request: Request, control: ControlId) -> None:
        require_permissions(request)
        table = await self.tables.commit(
            partial(rematch.rematch, table_id=control.owner, member=request.member, locale=request.server_locale)
        )
        self.tables.publish(table.id)
        elsewhere = table.row.place_id != request.channel_id
        await self.answers.seated(request, table, _has_a_seat(table, request.say) if elsewhere else None)

    @click("else")
    async def something_else(self, request: Request, control: ControlId) -> None:
        say = request.say
        member = request.member
        if not request.values:
            last = await self.tables.get(control.owner)
            last.require_seat(member.user_id)
            await self.answers.page(request, last.id, other_games_screen)
            return
        require_permissions(request)
        game = installed(request.values[0])
        table = await self.tables.commit(
            partial(
                rematch.something_else,
                table_id=control.owner,
                member=member,
                game=game,
                title=title_of(game.key, say_in(request.server_locale)),
                locale=request.server_locale,
            )
        )
        self.tables.publish(table.id)
        text = say("The lobby is open, and you are its host. Set any options there and press **Start**.")
        await request.update(Screen(text, [way_there(table.row, request.channel_id, say)]))
