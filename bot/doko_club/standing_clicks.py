"""Looking at the club's table, posting it and exporting it."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import partial

import discord
from sqlmodel import Session

from bot.doko_club import kitty_screens, people, standings
from bot.doko_club import standing_screens as screens
from bot.doko_club.standings import Standings
from bot.doko_club.workbook import period_workbook
from bot.games.names import names_of
from bot.interactions.posting import Posting
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads.stored import StoredPad
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.wording import say_in
from storage import kitty, persons
from storage.seasons import Period
from storage.sheets.faults import MOST_WORKSHEETS
from storage.unreadable import Unreadable


def _period(request: Request, control: ControlId) -> Period:
    """As picked, as the control has it, or the one of its day."""
    if code := control.moment or "".join(request.values):
        return Period.parse(code)
    day = date.fromisoformat(control.action[3:]) if control.action.startswith("on.") else discord.utils.utcnow().date()
    return standings.running(request.server, day)


def _periods(session: Session, request: Request, shown: Period) -> list[Period]:
    return standings.periods_around(session, request.server, discord.utils.utcnow().date(), shown)


@dataclass(frozen=True)
class StandingClicks:
    workers: Workers
    posting: Posting = field(default_factory=Posting)

    @click("doko.table")
    async def show(self, request: Request, control: ControlId, was_posted: bool = False) -> None:
        def look_up(session: Session) -> partial[Screen]:
            found = Standings.of(session, request.member.guild_id, period, request.say)
            return partial(
                screens.table_screen, found, _periods(session, request, period), control.action, request.say, was_posted
            )

        period = _period(request, control)
        await request.update(await self.workers.on_slow_thread(await self.workers.on_query_thread(look_up)))

    @click("doko.post")
    async def post(self, request: Request, control: ControlId) -> None:
        say = say_in(request.server_locale)
        period = _period(request, control)
        found = await self.workers.on_query_thread(Standings.of, request.member.guild_id, period, say)
        if found.ranked:
            draw = partial(self.workers.on_slow_thread, screens.posted_screen, found, request.member.name, say)
            await self.posting.post(request, control, draw)
        await self.show(request, control, was_posted=True)

    @click("doko.workbook")
    async def export(self, request: Request, control: ControlId) -> None:
        def look_up(session: Session) -> partial[Screen]:
            found = Standings.of(session, guild_id, period, say)
            loaded = []
            if len(found.pad_ids) > MOST_WORKSHEETS - 2:
                raise Refusal("A workbook holds {most} pads at most. Pick a shorter time.", most=MOST_WORKSHEETS - 2)
            for pad_id in found.pad_ids:
                with suppress(Unreadable):
                    loaded.append(StoredPad.load(session, pad_id))
            entries = kitty.newest(session, guild_id, None) if people.is_officer(session, request) else []
            within = [entry for entry in reversed(entries) if period.start <= entry.at.date() < period.end]
            return partial(period_workbook, found, loaded, kitty_screens.told(session, within, say), say)

        guild_id = request.member.guild_id
        period = _period(request, control)
        say = request.say
        await request.tell(await self.workers.on_slow_thread(await self.workers.on_query_thread(look_up)))

    @click("doko.feats")
    async def show_feats(self, request: Request, control: ControlId) -> None:
        """With a period in its id the menu picks the player, and with a player the period."""

        def look_up(session: Session) -> partial[Screen]:
            picked = "".join(request.values) if control.moment else control.action
            person_id = int(picked) if picked else persons.as_they_are(session, request.member).id or 0
            feats = standings.feats_of(session, request.member.guild_id, person_id, period)
            names = names_of(session, [person_id, *feats.partners], say)
            if person_id not in names:
                raise Refusal("There are no statistics yet. They begin with the first finished pad.")
            return partial(
                screens.feats_screen, person_id, feats, names, period, _periods(session, request, period), say
            )

        period = _period(request, control)
        say = request.say
        await request.update(await self.workers.on_slow_thread(await self.workers.on_query_thread(look_up)))
