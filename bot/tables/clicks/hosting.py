"""Clicks that only a lobby's host may make."""

from dataclasses import dataclass

from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.screen import Button, ControlId, Screen
from bot.tables import hosting, invitations
from bot.tables.answers import TableAnswers
from bot.tables.host_pages import HostPages
from bot.tables.screens.options import inviting_screen, options_screen, seats_screen
from bot.tables.service import TableService
from storage.models import Pace, Status


@dataclass(frozen=True)
class HostClicks:
    tables: TableService
    answers: TableAnswers
    pages: HostPages

    @click("options")
    async def options(self, request: Request, control: ControlId) -> None:
        await self.pages.show(request, control.owner, options_screen)

    @click("seats")
    async def seats(self, request: Request, control: ControlId) -> None:
        await self.pages.show(request, control.owner, seats_screen)

    @click("invite")
    async def ask_whom_to_invite(self, request: Request, control: ControlId) -> None:
        await self.pages.show(request, control.owner, inviting_screen)

    @click("invite.pick")
    async def invite(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, invitations.invite, request.member, request.picked_members())
        await self.ask_whom_to_invite(request, control)

    @click("computer")
    async def add_computer(self, request: Request, control: ControlId) -> None:
        level = next(iter(request.values), control.action)
        seats_seen = int(control.moment)
        table = await self.tables.change(control.owner, hosting.add_computer, request.member, level, seats_seen)
        if request.from_private and table.row.status is Status.LOBBY:
            await self.seats(request, control)
        await self.answers.seated(request, table)

    @click("start")
    async def start(self, request: Request, control: ControlId) -> None:
        table = await self.tables.change(control.owner, hosting.start, request.member)
        say = request.say
        if table.row.status is Status.LOBBY:
            without = Button(say("Start without them"), ControlId("start.filled", table.id, action="without"))
            await request.tell(Screen(say("It starts as soon as everyone has accepted."), [[without]]))
        else:
            await self.answers.seated(request, table)

    @click("start.now")
    async def start_from_the_news(self, request: Request, control: ControlId) -> None:
        await self.start(request, control)

    @click("start.filled")
    async def start_with_computers(self, request: Request, control: ControlId) -> None:
        only_if_needed = control.action == "without"
        table = await self.tables.change(control.owner, hosting.start_with_computers, request.member, only_if_needed)
        await request.dismiss()
        await self.answers.seated(request, table)

    @click("lobby.wait")
    async def keep_waiting(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.keep_waiting, request.member)

    @click("swap")
    async def swap(self, request: Request, control: ControlId) -> None:
        first, second = map(int, request.values)
        await self.tables.change(control.owner, hosting.swap, request.member, first, second)
        await self.seats(request, control)

    @click("seats.draw")
    async def set_drawing(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.set_drawing, request.member, control.action == "on")
        await self.seats(request, control)

    @click("seats.count")
    async def set_seat_limit(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.set_seat_limit, request.member, int(request.values[0]))
        await self.seats(request, control)

    @click("level")
    async def set_level(self, request: Request, control: ControlId) -> None:
        seat_id, level = request.values[0].split(maxsplit=1)
        await self.tables.change(control.owner, hosting.set_level, request.member, int(seat_id), level)
        await self.seats(request, control)

    @click("pace")
    async def set_pace(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.set_pace, request.member, Pace(request.values[0]))
        await self.options(request, control)

    @click("open")
    async def set_open(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.set_by_invitation, request.member, control.action != "on")
        await self.options(request, control)

    @click("practice")
    async def set_practice(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.set_practice, request.member, control.action == "on")
        await self.options(request, control)

    @click("remove")
    async def remove(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.remove, request.member, int(request.values[0]))
        await self.options(request, control)

    @click("shortcut.all")
    async def set_shortcut_for_all(self, request: Request, control: ControlId) -> None:
        await self.tables.change(control.owner, hosting.set_shortcut_for_all, request.member, control.action == "on")
