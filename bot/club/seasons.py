"""How long a server's seasons are."""

from dataclasses import dataclass
from datetime import date

import discord

from bot.interactions.access import require_manager
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.interactions.servers import Servers
from bot.screen import Button, Choice, ControlId, Menu, Row, Screen, Style, lines
from storage import seasons

LENGTHS = (1, 2, 3, 4, 6, 12)
WAYS_BACK = {"": ControlId("settings", action="back"), "doko": ControlId("doko.club", action="set_up")}


def seasons_screen(request: Request, today: date, origin: str) -> Screen:
    say, rhythm = request.say, seasons.rhythm_of(request.server.seasons)
    running, to = seasons.season_at(request.server.seasons, today), ControlId("settings.seasons", 0, origin)
    text = lines(
        say("### Seasons"),
        say(
            "This season runs from **{start}** to **{end}**.",
            start=say.date(running.start),
            end=say.date(running.last_day),
        )
        if running
        else say("This server has no seasons, only years."),
        say("-# A change holds from the start of this season. Past seasons stay as they are."),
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
    return Screen(text, [*rows, [Button(say("Back"), WAYS_BACK[origin], Style.MAIN)]])


@dataclass(frozen=True)
class SeasonClicks:
    servers: Servers

    @click("settings.seasons")
    async def choose(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        today, changes = discord.utils.utcnow().date(), request.server.seasons
        if control.action:
            rhythm = seasons.rhythm_of(changes)._replace(**{control.action: int(request.values[0])})
            changed = seasons.with_rhythm(changes, today, rhythm.months, rhythm.first_month)
            request.server = await self.servers.change(request.member.guild_id, seasons=changed)
        await request.update(seasons_screen(request, today, control.moment))
