"""How long a server's seasons are, and where their podiums are posted."""

from dataclasses import dataclass
from datetime import date, datetime

import discord
from sqlmodel import Session

from bot.club import season_end
from bot.club.boards import move_on
from bot.interactions.access import require_manager
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.interactions.servers import Servers
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.screen import Button, ChannelMenu, Choice, ControlId, Menu, Row, Screen, Style, lines
from storage import boards, seasons, servers

LENGTHS = (1, 2, 3, 4, 6, 12)
WAYS_BACK = {"": ControlId("settings", action="back"), "doko": ControlId("doko.club", action="set_up")}


def _podium(request: Request) -> str:
    say = request.say
    channel_id = request.server.podium_channel_id
    if channel_id is None:
        return say("The best three in each game get a title. Pick a channel, and I post the podiums there.")
    return say("The best three in each game get a title, and I post the podiums in {place}.", place=f"<#{channel_id}>")


def seasons_screen(request: Request, today: date, origin: str) -> Screen:
    say = request.say
    rhythm = seasons.rhythm_of(request.server.seasons)
    running = seasons.season_at(request.server.seasons, today)
    to = ControlId("settings.seasons", 0, origin)
    text = lines(
        say("### Seasons"),
        say(
            "This season runs from **{start}** to **{end}**.",
            start=say.date(running.start),
            end=say.date(running.last_day),
        )
        if running
        else say(
            "This server has no seasons. With them, each game has standings that begin afresh and end with a podium."
        ),
        _podium(request) if running else None,
        say("-# A change holds from the start of this season. Past seasons stay as they are.") if running else None,
    )
    lengths = [Choice(say("No seasons"), "0", chosen=not rhythm.months)] + [
        Choice(say.plural("{count} month", "{count} months", months), str(months), chosen=months == rhythm.months)
        for months in LENGTHS
    ]
    rows: list[Row] = [[Menu(say("A season's length"), to._replace(action="months"), lengths)]]
    if rhythm.months > 1:
        starts = [
            Choice(
                say("One begins in {month}", month=say.month(date(2001, month, 1), with_year=False)),
                str(month),
                chosen=month == rhythm.first_month,
            )
            for month in range(1, 13)
        ]
        rows.append([Menu(say("When seasons begin"), to._replace(action="first_month"), starts)])
    if running:
        chosen = [Choice("", str(each)) for each in filter(None, [request.server.podium_channel_id])]
        rows.append([ChannelMenu(say("Where to post podiums"), to._replace(action="channel"), chosen, least=0)])
    return Screen(text, [*rows, [Button(say("Back"), WAYS_BACK[origin], Style.MAIN)]])


def _set_rhythm(session: Session, /, now: datetime, request: Request, **changed: int) -> None:
    """Podiums go where seasons were switched on, until another channel is picked."""
    guild_id = request.member.guild_id
    season_end.crown_what_has_ended(session, now, guild_id)
    server = servers.get(session, guild_id)
    running = seasons.season_at(server.seasons, now.date())  # it may become several, of which some are over
    rhythm = seasons.rhythm_of(server.seasons)._replace(**changed)
    values: dict[str, object] = {"seasons": seasons.with_rhythm(server.seasons, now.date(), *rhythm[1:])}
    if server.podium_locale is None:
        values |= {"podium_channel_id": request.channel_id, "podium_locale": request.server_locale}
    servers.change(session, guild_id, values)
    season_end.expect_the_end(session, running.start if running else now.date(), guild_id)
    for row in boards.live(session, guild_id, period="season"):
        move_on(session, now, row.id)


@dataclass(frozen=True)
class SeasonClicks:
    servers: Servers
    workers: Workers
    scheduler: Scheduler

    @click("settings.seasons")
    async def choose(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        guild_id = request.member.guild_id
        now = discord.utils.utcnow()
        picked = int(request.values[0]) if request.values else None
        if control.action == "channel":
            await self.servers.change(guild_id, podium_channel_id=picked, podium_locale=request.server_locale)
        elif picked is not None:
            await self.workers.write(_set_rhythm, now, request, **{control.action: picked})
            self.servers.forget(guild_id)
            self.scheduler.expect(now)
        request.server = await self.servers.get(guild_id)
        await request.update(seasons_screen(request, now.date(), control.moment))

    async def wake(self, guild_id: int) -> None:
        await self.workers.write(season_end.crown_what_has_ended, discord.utils.utcnow(), guild_id)

    async def drop_channel(self, guild_id: int, channel_id: int) -> None:
        if (await self.servers.get(guild_id)).podium_channel_id == channel_id:
            await self.servers.change(guild_id, podium_channel_id=None)
