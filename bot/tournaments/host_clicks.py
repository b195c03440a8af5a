"""What the host's buttons and forms do. Nobody is asked to confirm what would then be refused."""

from dataclasses import dataclass, field

import discord
from sqlmodel import Session

from bot.house_rules import editing
from bot.house_rules.editor import Subject
from bot.interactions.forms import RefusedForms
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tournaments import hosting, times
from bot.tournaments.change import require_host, require_status, stored
from bot.tournaments.hosting import Details, Host
from bot.tournaments.screens import managing
from bot.tournaments.screens.view import View
from bot.tournaments.service import TournamentService
from bot.wording import plain
from bot.zones import zone_called
from engine.game import Options
from storage import persons, tables
from storage.models import Pace, Repeat, Status


def _host(request: Request) -> Host:
    return Host(request.member, request.is_manager)


def _details(request: Request, view: View) -> Details:
    """It may take a second."""
    row = view.row
    places = request.typed("places").strip()
    when = request.typed("when").strip()
    if places and not places.isdecimal():
        raise Refusal("**{typed}** is no number of places. Type one such as 16, or nothing.", typed=plain(places))
    repeat = None if request.typed("repeat") in ("", managing.ONCE) else Repeat(request.typed("repeat"))
    details = Details(request.typed("name"), repeat, places=int(places) if places else None)
    if "when" not in request.answers or not (when or row.starts_at):
        return details
    if not request.typed("zone").strip():
        raise Refusal("A start time needs a time zone. Type its main city, such as Vienna.")
    zone = zone_called(request.typed("zone"))
    if (when, zone) == (managing.as_typed(row), row.zone):
        return details
    return details._replace(
        starts_at=times.moment_in(when or "…", zone, view.now), zone=zone, repeat=repeat or times.repeat_in(when)
    )


@dataclass(frozen=True)
class HostClicks:
    tournaments: TournamentService
    workers: Workers
    forms: RefusedForms = field(default_factory=RefusedForms)

    async def _view(self, request: Request, tournament_id: int) -> View:
        def look_up(session: Session) -> View:
            require_status(row := stored(session, tournament_id), *tables.OPEN)
            require_host(session, row, *_host(request))
            return View.of(session, tournament_id, discord.utils.utcnow(), request.say)

        return await self.workers.read(look_up)

    async def show(self, request: Request, tournament_id: int, news: str | None = None) -> None:
        await request.update(managing.host_screen(await self._view(request, tournament_id), news))

    async def press_in_public(self, request: Request, control: ControlId) -> None:
        """The message itself shows what has changed."""
        if control.action == "start":
            await self.tournaments.change(control.owner, hosting.start, _host(request))
        elif control.action == "size":
            await self.tournaments.change(control.owner, hosting.set_size, _host(request), int(request.values[0]))
        else:
            await self.press(request, control)

    @click(managing.KIND)
    async def press(self, request: Request, control: ControlId) -> None:
        owner = control.owner
        host = _host(request)
        values = request.values
        change = self.tournaments.change
        match control.action:
            case "start" | "skip" | "cancel":
                await self._ask_and_do(request, control)
                return
            case "size":
                await change(owner, hosting.set_size, host, int(values[0]))
            case "span":
                await change(owner, hosting.set_span, host, int(values[0]))
            case "pace":
                await change(owner, hosting.set_pace, host, Pace(values[0]))
            case "games":
                await change(owner, hosting.set_games, host, values)
        await self.show(request, owner)

    async def _ask_and_do(self, request: Request, control: ControlId) -> None:
        view = await self._view(request, control.owner)
        say = request.say
        if control.action == "start":
            hosting.require_startable(view.row, view.plan)
        if not control.moment:
            await request.update(managing.question_screen(view, control.action))
        elif control.action == "start":
            await self.tournaments.change(control.owner, hosting.start, _host(request))
            await request.update(Screen(say("**{title}** has begun.", title=view.title)))
        else:
            await self.tournaments.change(control.owner, hosting.call_off, _host(request), control.action == "cancel")
            await request.update(Screen(say("It was called off.")))

    @click("tournament.edit", acknowledge=False)
    async def edit(self, request: Request, control: ControlId) -> None:
        if control.action != "save":
            view = await self._view(request, control.owner)
            zone = (await self.workers.read(persons.as_they_are, request.member)).time_zone
            await request.ask(managing.details_form(view, zone, self.forms.kept_answers(request, control)))
            return
        await request.acknowledge()
        view = await self._view(request, control.owner)
        async with self.forms.keeping_answers(request, control):
            details = await self.workers.on_slow_thread(_details, request, view)
            await self.tournaments.change(control.owner, hosting.edit, _host(request), details)
        await self.show(request, control.owner, request.say("✅ Saved."))

    async def subject(self, request: Request, owner: int) -> Subject:
        view = await self.workers.read(View.of, owner, discord.utils.utcnow(), request.say)
        row = view.row
        require_status(row, Status.LOBBY)
        return Subject(
            ControlId("house.tournament", row.id),
            row.game,
            view.title,
            row.options,
            may_edit=request.is_manager or view.person_of(request.member.user_id) == row.host_id,
            seats=view.plan.size,
            may_save=request.is_manager,
        )

    async def change(self, request: Request, owner: int, changes: Options) -> Subject:
        await self.tournaments.change(owner, hosting.set_options, _host(request), changes)
        return await self.subject(request, owner)

    @click("house.tournament", acknowledge=False)
    async def edit_rules(self, request: Request, control: ControlId) -> None:
        await editing.answer(request, control, self, self.workers)
