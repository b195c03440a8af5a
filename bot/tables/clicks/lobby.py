"""Clicks that lead to a game: in the lobby, in the list of tables, and on a result."""

from dataclasses import dataclass
from functools import partial

from bot.games import title_of
from bot.interactions.access import require_permissions
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tables import lobby, rematch
from bot.tables.answers import TableAnswers
from bot.tables.screens import terms
from bot.tables.screens.listing import tables_screen
from bot.tables.screens.lobby import NO_PICK, options_screen, way_there
from bot.tables.screens.result import other_games_screen
from bot.tables.service import TableService
from bot.tables.table import Table, is_solo
from bot.wording import say_in
from storage import tables
from storage.models import Pace, Status
from storage.unreadable import installed


@dataclass(frozen=True)
class LobbyClicks:
    tables: TableService
    answers: TableAnswers
    workers: Workers

    async def _seated(self, request: Request, table: Table, waiting: str | None = None) -> None:
        """Answer someone whose click may have started the game. If it did not, they are told `waiting`."""
        row, say = table.row, request.say
        if row.status is not Status.PLAYING:
            if waiting:
                await request.tell(Screen(waiting, [way_there(row, request.channel_id, say)]))
        elif row.place_id == request.channel_id or is_solo(row):
            await self.answers.new_game(request, table)
        elif row.place_id is None:
            await request.tell(Screen(self.answers.why_it_has_no_place(request, table)))
        else:
            text = say("The game has begun in {place}.", place=f"<#{row.place_id}>")
            await request.tell(Screen(text, [way_there(row, request.channel_id, say)]))

    @click("join")
    async def join(self, request: Request, control: ControlId) -> None:
        table, say = await self.tables.change(control.owner, lobby.join, request.member), request.say
        joined = say(
            "You have a seat at {table}. You will be called when it starts.", table=terms.title(table.row, say)
        )
        # In the lobby itself the new name in the list is answer enough.
        await self._seated(request, table, joined if request.from_private else None)

    @click("seat.pick")
    async def pick(self, request: Request, control: ControlId) -> None:
        value = None if request.values[0] == NO_PICK else request.values[0]
        await self._seated(request, await self.tables.change(control.owner, lobby.pick, request.member, value))

    @click("computer")
    async def add_computer(self, request: Request, control: ControlId) -> None:
        level = next(iter(request.values), control.action)
        table = await self.tables.change(control.owner, lobby.add_computer, request.member, level, int(control.moment))
        await self._seated(request, table)

    @click("start")
    async def start(self, request: Request, control: ControlId) -> None:
        table, say = await self.tables.change(control.owner, lobby.start, request.member), request.say
        waiting = say("It starts as soon as everyone has joined. Under **Options** you can remove someone who is away.")
        await self._seated(request, table, waiting)

    @click("options")
    async def options(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        lobby.require_host(table, request.member)
        await request.tell(options_screen(table, request.say))

    @click("swap")
    async def swap(self, request: Request, control: ControlId) -> None:
        first, second = map(int, request.values)
        table = await self.tables.change(control.owner, lobby.swap, request.member, first, second)
        await request.update(options_screen(table, request.say))

    @click("pace")
    async def set_pace(self, request: Request, control: ControlId) -> None:
        table = await self.tables.change(control.owner, lobby.set_pace, request.member, Pace(request.values[0]))
        await request.update(options_screen(table, request.say))

    @click("practice")
    async def set_practice(self, request: Request, control: ControlId) -> None:
        table = await self.tables.change(control.owner, lobby.set_practice, request.member, control.action == "on")
        await request.update(options_screen(table, request.say))

    @click("shortcut.all")
    async def set_shortcut_for_all(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, lobby.set_shortcut_for_all, request.member, control.action == "on")

    @click("level")
    async def set_level(self, request: Request, control: ControlId) -> None:
        seat_id, level = request.values[0].split(maxsplit=1)
        table = await self.tables.change(control.owner, lobby.set_level, request.member, int(seat_id), level)
        await request.update(options_screen(table, request.say))

    @click("remove")
    async def remove(self, request: Request, control: ControlId) -> None:
        table = await self.tables.change(control.owner, lobby.remove, request.member, int(request.values[0]))
        await request.update(options_screen(table, request.say))

    @click("tables")
    async def list_tables(self, request: Request, control: ControlId) -> None:
        open_tables = await self.workers.read(tables.open_on, request.member.guild_id)
        await request.update(
            tables_screen(
                open_tables, request.member.user_id, int(control.action or 0), request.say, request.is_manager
            )
        )

    @click("rematch")
    async def ask_for_rematch(self, request: Request, control: ControlId) -> None:
        require_permissions(request)
        table = await self.tables.commit(
            partial(rematch.rematch, table_id=control.owner, member=request.member, locale=request.server_locale)
        )
        self.tables.publish(table.id)
        say = request.say
        elsewhere = table.row.place_id != request.channel_id
        await self._seated(
            request, table, say("The rematch starts when the others have joined.") if elsewhere else None
        )

    @click("else")
    async def something_else(self, request: Request, control: ControlId) -> None:
        say, member = request.say, request.member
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
