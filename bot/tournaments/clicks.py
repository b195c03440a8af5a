"""What the buttons of entrants and onlookers do."""

from dataclasses import dataclass

import discord

from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tournaments import entries
from bot.tournaments.change import require_status
from bot.tournaments.host_clicks import HostClicks
from bot.tournaments.screens import personal
from bot.tournaments.screens.view import View
from bot.tournaments.service import TournamentService
from storage import persons, tables
from storage.models import Status


@dataclass(frozen=True)
class TournamentClicks:
    tournaments: TournamentService
    hosts: HostClicks
    workers: Workers

    async def _view(self, request: Request, control: ControlId) -> View:
        return await self.workers.read(View.of, control.owner, discord.utils.utcnow(), request.say)

    @click("tournament")
    async def press(self, request: Request, control: ControlId) -> None:
        member = request.member
        change = self.tournaments.change
        match control.action.partition("."):
            case ("start" | "size" | "cancel", _, _):
                await self.hosts.press_in_public(request, control)
            case ("keep", _, _):
                await request.update(Screen(request.say("Nothing was changed.")))
            case ("withdraw", _, _):
                await self._withdraw(request, control)
            case ("follow", _, wish):
                view = await self._view(request, control)
                if wish or view.person_of(member.user_id) not in view.roll.followers:
                    await change(control.owner, entries.follow, member, wish != "off")
                await request.update(personal.following_screen(await self._view(request, control), member.user_id))
            case (action, _, _):
                if action == "join":
                    await change(control.owner, entries.join, member)
                elif action == "games":
                    await change(control.owner, entries.pick_games, member, request.values)
                await request.update(personal.own_screen(await self._view(request, control), member.user_id))

    async def _withdraw(self, request: Request, control: ControlId) -> None:
        view = await self._view(request, control)
        member = request.member
        require_status(view.row, *tables.OPEN)
        person = await self.workers.read(persons.as_they_are, member)
        entries.require_entered(view.plan, view.roll, person.id)
        if not control.moment:
            await request.tell(personal.leaving_screen(view))
            return
        await self.tournaments.withdraw(control.owner, person)
        say = request.say
        goes_home = view.is_night and view.row.status is Status.PLAYING
        await request.update(
            Screen(say("Good night! I seat you no more.") if goes_home else say("You have withdrawn."))
        )

    @click("tournament.names")
    async def show_names(self, request: Request, control: ControlId) -> None:
        await request.update(personal.names_screen(await self._view(request, control), int(control.action)))

    @click("tournament.page")
    async def show_page(self, request: Request, control: ControlId) -> None:
        view = await self._view(request, control)
        await request.update(await self.workers.on_slow_thread(personal.page_screen, view, int(control.action)))
