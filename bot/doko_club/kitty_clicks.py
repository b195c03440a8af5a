"""Looking into the kitty, and keeping it."""

from dataclasses import dataclass

import discord
from sqlmodel import Session

from bot.doko_club import bookkeeping, people
from bot.doko_club import kitty_screens as screens
from bot.interactions.forms import RefusedForms
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen, lines
from bot.wording import plain
from storage.models import Booking

MOST_NAMED = 4


@dataclass(frozen=True)
class KittyClicks:
    forms: RefusedForms
    workers: Workers

    @click("doko.kitty")
    async def show(self, request: Request, control: ControlId, notice: str = "") -> None:
        draw = await self.workers.on_query_thread(screens.kitty_screen, request, notice)
        await request.update(await self.workers.on_slow_thread(draw))

    @click("doko.entry", acknowledge=False)
    async def open_form(self, request: Request, control: ControlId) -> None:
        await self.workers.read(people.require_officer, request)
        booking = Booking(control.moment or request.values[0])
        usual = await self.workers.read(people.regulars, request.member.guild_id) if booking is Booking.DUES else []
        await request.ask(screens.entry_form(booking, usual, self.forms.kept_answers(request, control), request.say))

    @click("doko.entry.save")
    async def enter(self, request: Request, control: ControlId) -> None:
        def transaction(session: Session) -> str:
            made = screens.told(session, bookkeeping.enter(session, now, request, Booking(control.moment)), say)
            if len(made) > MOST_NAMED:
                total = say.money(sum(each.entry.cents for each in made), made[0].entry.currency)
                return say(
                    "✅ Noted: {what} for {count} people, {total} in all",
                    what=made[0].what,
                    count=len(made),
                    total=total,
                )
            return lines(*(say("✅ Noted: {entry}", entry=plain(each.headline(say))) for each in made))

        say = request.say
        now = discord.utils.utcnow()
        async with self.forms.keeping_answers(request, control._replace(kind="doko.entry")):
            notice = await self.workers.write(transaction)
        await self.show(request, control, notice)

    @click("doko.entries")
    async def list_entries(self, request: Request, control: ControlId) -> None:
        account = "".join(request.values).replace("all", "") if request.values else control.moment
        await request.update(
            await self.workers.on_query_thread(screens.entries_screen, request, int(control.action or 0), account)
        )

    @click("doko.reverse")
    async def reverse(self, request: Request, control: ControlId) -> None:
        def ask(session: Session) -> Screen:
            return screens.reversing_screen(
                session, bookkeeping.reversible(session, request, int(request.values[0])), request.say
            )

        if not control.moment:
            await request.update(await self.workers.on_query_thread(ask))
            return
        await self.workers.write(bookkeeping.reverse, discord.utils.utcnow(), request, int(control.moment))
        await self.list_entries(request, ControlId("doko.entries"))
