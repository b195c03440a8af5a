"""From a command to an open sign-up. Where its time cannot be read yet, the rest of it is kept meanwhile."""

from dataclasses import dataclass, field

import discord
from cachetools import TTLCache
from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tournaments import times
from bot.tournaments.host_clicks import HostClicks
from bot.tournaments.screens import managing
from bot.tournaments.service import TournamentService
from bot.wording import N_
from bot.zones import OTHER, zone_called, zone_form
from storage import persons
from storage.models import TournamentRow

SECONDS_KEPT = 3600


@dataclass
class Draft:
    row: TournamentRow
    when: str | None
    rules_were_named: bool = False


def _key(request: Request) -> tuple[int, int]:
    return request.channel_id, request.member.user_id


@dataclass(frozen=True)
class Planning:
    tournaments: TournamentService
    hosts: HostClicks
    workers: Workers
    drafts: TTLCache[tuple[int, int], Draft] = field(default_factory=lambda: TTLCache(1_000, SECONDS_KEPT))

    async def begin(self, request: Request, draft: Draft) -> None:
        if draft.when is None:
            await self.tournaments.open(request, draft.row, draft.rules_were_named)
            await request.tell(
                Screen(
                    request.say(
                        "You have posted the sign-up in this channel. **Start** on it is for when everyone is in."
                    )
                )
            )
            return
        self.drafts[_key(request)] = draft
        await self._go_on(request)

    def _draft(self, request: Request) -> Draft:
        if (draft := self.drafts.get(_key(request))) is None:
            raise Refusal("That question is settled, or too old. `/tables` shows what is coming up.")
        return draft

    async def _go_on(self, request: Request) -> None:
        draft = self._draft(request)
        now = discord.utils.utcnow()
        if (zone := (await self.workers.read(persons.as_they_are, request.member)).time_zone) is None:
            await request.update(managing.zone_question(now, request.say))
            return
        try:
            start = await self.workers.on_slow_thread(times.moment_in, draft.when or "", zone, now)
        except Refusal as refusal:
            refusal.offers = [(N_("Type the time again"), ControlId("tournament.when"))]
            await request.update(refusal.screen(request.say))
            return
        row = self._draft(request).row  # a second tap may have got here first
        del self.drafts[_key(request)]
        row.zone = zone
        row.starts_at = start
        row.first_at = start
        row.repeat = row.repeat or times.repeat_in(draft.when or "")
        await self.tournaments.open(request, row, draft.rules_were_named)
        await self.hosts.show(request, row.id, request.say("✅ You have posted the sign-up, with an automatic start."))

    @click("tournament.zone", acknowledge=False)
    async def set_zone(self, request: Request, control: ControlId) -> None:
        def remember(session: Session) -> None:
            person = persons.meet(session, request.member)
            person.time_zone = person.time_zone or zone  # one that is set has quiet hours hanging on it

        typed = request.typed("zone") or next(iter(request.values), "")
        if typed == OTHER and not control.moment:
            await request.ask(zone_form(control, request.say))
            return
        await request.acknowledge()
        zone = await self.workers.on_slow_thread(zone_called, typed) if control.moment else typed
        await self.workers.write(remember)
        await self._go_on(request)

    @click("tournament.when", acknowledge=False)
    async def set_time(self, request: Request, control: ControlId) -> None:
        draft = self._draft(request)
        if control.action != "save":
            await request.ask(managing.start_form(draft.when or "", request.say))
            return
        await request.acknowledge()
        draft.when = request.typed("when").strip() or "…"
        await self._go_on(request)
