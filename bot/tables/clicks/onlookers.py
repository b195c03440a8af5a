"""Clicks by which an onlooker gets a computer's seat."""

from dataclasses import dataclass
from functools import partial

from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tables import onlookers
from bot.tables.answers import TableAnswers
from bot.tables.screens.onlookers import seats_on_offer
from bot.tables.service import TableService


@dataclass(frozen=True)
class OnlookerClicks:
    tables: TableService
    answers: TableAnswers
    workers: Workers

    @click("takeover")
    async def ask(self, request: Request, control: ControlId) -> None:
        if not control.action:
            (table := await self.tables.get(control.owner)).require_playing()
            await self.workers.read(onlookers.require_welcome, table, request.member)
            await self.answers.page(request, control.owner, partial(seats_on_offer, user_id=request.member.user_id))
            return
        await self.tables.change(control.owner, onlookers.ask, request.member, int(control.action))
        await request.update(Screen(request.say("I have asked the table, and will let you know.")))

    @click("welcome")
    async def answer(self, request: Request, control: ControlId) -> None:
        agrees = control.action == "yes"
        async with self.answers.refusing_in_place(request, control.owner):
            await self.tables.change(control.owner, onlookers.answer, request.member, int(control.moment), agrees)
            if request.from_private:
                await self.answers.panel(request, control.owner)
