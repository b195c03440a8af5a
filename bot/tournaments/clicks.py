"""What each of a tournament's buttons does."""

from dataclasses import dataclass

from bot.games import title_of
from bot.house_rules import editing
from bot.house_rules.editor import Subject
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen, Style
from bot.tournaments import rounds
from bot.tournaments.service import TournamentService
from engine.game import Options
from storage import persons, tournaments
from storage.models import Status


@dataclass(frozen=True)
class TournamentClicks:
    tournaments: TournamentService
    workers: Workers

    async def subject(self, request: Request, owner: int) -> Subject:
        row = await self.workers.read(rounds.stored, owner)
        rounds.require_status(row, Status.LOBBY)
        person = await self.workers.read(persons.find, request.member.guild_id, request.member.user_id)
        return Subject(
            ControlId("house.tournament", row.id),
            row.game,
            request.say("{game} tournament", game=title_of(row.game, request.say)),
            row.options,
            may_edit=request.is_manager or (person is not None and person.id == row.host_id),
            seats=tournaments.plan_of(row).size,
            may_save=request.is_manager,
        )

    async def change(self, request: Request, owner: int, changes: Options) -> Subject:
        await self.tournaments.change(owner, rounds.set_options, request.member, request.is_manager, changes)
        return await self.subject(request, owner)

    @click("house.tournament", acknowledge=False)
    async def edit(self, request: Request, control: ControlId) -> None:
        await editing.answer(request, control, self, self.workers)

    async def _require_allowed(self, request: Request, control: ControlId) -> None:
        """So that nobody is asked to confirm what would then be refused."""
        row = await self.workers.read(rounds.stored, control.owner)
        rounds.require_status(row, Status.LOBBY, Status.PLAYING)
        person = await self.workers.read(persons.find, request.member.guild_id, request.member.user_id)
        plan = tournaments.plan_of(row)
        if control.action == "withdraw":
            if person is None or person.id not in plan.entrants or person.id in plan.withdrawn:
                raise Refusal("You are not in this tournament.")
        elif not request.is_manager and (person is None or person.id != row.host_id):
            raise Refusal("Only whoever opened the tournament, or a server manager, can do that.")

    @click("tournament")
    async def press(self, request: Request, control: ControlId) -> None:
        member, say = request.member, request.say
        questions = {
            "withdraw": (
                say("Withdraw from the tournament? The computer plays out a game that you are in."),
                say("Withdraw"),
            ),
            "cancel": (
                say("Call the tournament off for everyone? Games under way are played to their end."),
                say("Call off"),
            ),
        }
        if control.action == "join":
            await self.tournaments.change(control.owner, rounds.join, member)
        elif control.action == "start":
            await self.tournaments.change(control.owner, rounds.start, member, request.is_manager)
        elif control.action == "size":
            await self.tournaments.change(
                control.owner, rounds.set_size, member, request.is_manager, int(request.values[0])
            )
        elif control.action == "keep":
            await request.update(Screen(say("Nothing was changed.")))
        elif not control.moment:
            await self._require_allowed(request, control)
            question, label = questions[control.action]
            sure = Button(label, control._replace(moment="sure"), Style.GRAVE)
            await request.tell(Screen(question, [[sure, Button(say("Cancel"), control._replace(action="keep"))]]))
        elif control.action == "cancel":
            await self.tournaments.change(control.owner, rounds.cancel, member, request.is_manager)
            await request.update(Screen(say("The tournament is off.")))
        else:
            person = await self.workers.read(persons.find, member.guild_id, member.user_id)
            if person is None:
                raise Refusal("You are not in this tournament.")
            await self.tournaments.withdraw(control.owner, person)
            await request.update(Screen(say("You have withdrawn.")))
