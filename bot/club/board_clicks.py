"""Looking at leaderboards and statistics, posting them, and keeping a leaderboard live."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord
from sqlmodel import Session

from bot.club import boards, leaderboard, statistics
from bot.club.leaderboard import Leaderboard, Options
from bot.club.statistics import Statistics
from bot.interactions.access import require_manager, require_permissions
from bot.interactions.posting import Posting
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen, Style
from bot.wording import say_in
from storage.models import BoardRow


@dataclass(frozen=True)
class BoardClicks:
    workers: Workers
    scheduler: Scheduler
    posting: Posting = field(default_factory=Posting)

    @click("leaderboard")
    async def show(self, request: Request, control: ControlId, news: str | None = None) -> None:
        def look_up(session: Session) -> tuple[Leaderboard, Options]:
            board = Leaderboard.of(session, guild_id, game, word, today, request.say)
            return board, Options.of(
                session, guild_id, board, today, request.channel_id if request.is_manager else None
            )

        guild_id = request.member.guild_id
        today = discord.utils.utcnow().date()
        game, word = control.moment.split(".")
        word = next(iter(request.values), word)
        found = await self.workers.on_query_thread(look_up)
        await request.update(
            await self.workers.on_slow_thread(leaderboard.leaderboard_screen, *found, control.action, news)
        )

    @click("leaderboard.post")
    async def post(self, request: Request, control: ControlId) -> None:
        game, word = control.moment.split(".")
        today = discord.utils.utcnow().date()
        say = say_in(request.server_locale)
        board = await self.workers.on_query_thread(Leaderboard.of, request.member.guild_id, game, word, today, say)
        if board.ranks:
            draw = partial(self.workers.on_slow_thread, leaderboard.posted_screen, board, request.member.name)
            await self.posting.post(request, control, draw)
        await self.show(request, control, request.say("✅ Posted in this channel.") if board.ranks else None)

    @click("leaderboard.live")
    async def keep_live(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        game, word = control.moment.split(".")
        guild_id = request.member.guild_id
        which: dict[str, Any] = {"channel_id": request.channel_id, "game": game, "period": word}
        if control.action == "on":
            require_permissions(request, anywhere=True)
            row = BoardRow(**which, guild_id=guild_id, locale=request.server_locale, is_live=True)
            await self.workers.write(boards.keep_live, now := discord.utils.utcnow(), row)
            self.scheduler.expect(now)
        else:
            await self.workers.write(boards.stop, guild_id, **which)
        await self.show(request, control)

    @click("board")
    async def remove(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        say = request.say
        if control.action:
            await self.workers.write(boards.stop, request.member.guild_id, id=control.owner)
            await request.update(Screen(say("It is removed. `/leaderboard` can bring it back.")))
            return
        sure = Button(say("Remove"), control._replace(action="sure"), Style.GRAVE)
        question = say("Remove this leaderboard from the channel? No result is lost.")
        await request.tell(Screen(question, [[sure, Button(say("Cancel"), ControlId("pad.dismiss"))]]))

    @click("stats")
    async def show_statistics(self, request: Request, control: ControlId, news: str | None = None) -> None:
        game = next(iter(request.values), control.moment).replace(statistics.ALL_GAMES, "")
        found = await self.workers.on_query_thread(Statistics.of, control.owner, game, request.say)
        await request.update(await self.workers.on_slow_thread(statistics.statistics_screen, found, news))

    @click("stats.post")
    async def post_statistics(self, request: Request, control: ControlId) -> None:
        say = say_in(request.server_locale)
        found = await self.workers.on_query_thread(Statistics.of, control.owner, control.moment, say)
        draw = partial(self.workers.on_slow_thread, statistics.posted_screen, found, request.member.name)
        await self.posting.post(request, control, draw)
        await self.show_statistics(request, control, request.say("✅ Posted in this channel."))
