"""What each of a tournament's buttons does."""

from dataclasses import dataclass

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen, Style
from bot.tournaments import rounds
from bot.tournaments.service import TournamentService
from storage import persons


@dataclass(frozen=True)
class TournamentClicks:
    tournaments: TournamentService
    workers: Workers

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
        elif not control.moment:
            question, label = questions[control.action]
            await request.tell(Screen(question, [[Button(label, control._replace(moment="sure"), Style.GRAVE)]]))
        elif control.action == "cancel":
            await self.tournaments.change(control.owner, rounds.cancel, member, request.is_manager)
            await request.update(Screen(say("The tournament is off.")))
        else:
            person = await self.workers.read(persons.find, member.guild_id, member.user_id)
            if person is None:
                raise Refusal("You are not in this tournament.")
            await self.tournaments.withdraw(control.owner, person)
            await request.update(Screen(say("You have withdrawn.")))
