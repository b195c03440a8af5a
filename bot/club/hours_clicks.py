"""Clicks that set a person's time zone, quiet hours and days away."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.club import hours
from bot.club.hours_screens import NONE, hours_screen, quiet_form
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId
from bot.tables.service import TableService
from bot.zones import OTHER, zone_called, zone_form
from storage import persons


@dataclass(frozen=True)
class HoursClicks:
    """The number in an id is that of the table from whose panel they were opened, or 0."""

    tables: TableService
    workers: Workers

    @click("hours")
    async def show(self, request: Request, control: ControlId) -> None:
        person = await self.workers.read(persons.as_they_are, request.member)
        await request.update(hours_screen(person, discord.utils.utcnow(), control.owner, request.say))

    @click("hours.zone", acknowledge=False)
    async def set_zone(self, request: Request, control: ControlId) -> None:
        typed = request.typed("zone") or next(iter(request.values), "")
        if typed == OTHER and not control.moment:
            await request.ask(zone_form(control, request.say))
            return
        await request.acknowledge()
        zone = await self.workers.on_slow_thread(zone_called, typed) if control.moment else typed
        await self._change(request, control, partial(hours.set_zone, zone=zone))

    @click("hours.quiet", acknowledge=False)
    async def set_quiet(self, request: Request, control: ControlId) -> None:
        typed = request.typed("hours") or next(iter(request.values), "")
        if typed == OTHER and not control.moment:
            await request.ask(quiet_form(control.owner, request.say))
            return
        await request.acknowledge()
        span = None if typed == NONE else hours.hours_in(typed)
        await self._change(request, control, partial(hours.set_quiet, hours=span))

    @click("hours.away")
    async def set_away(self, request: Request, control: ControlId) -> None:
        work = partial(hours.go_away, days=int(request.values[0])) if request.values else hours.come_back
        await self._change(request, control, work)

    async def _change(self, request: Request, control: ControlId, work: hours.Change) -> None:
        await self.tables.commit_all(partial(hours.change, member=request.member, work=work))
        await self.show(request, control)
