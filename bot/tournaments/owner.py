"""A tournament's public messages: its sign-up or standings, and those that mention its entrants."""

from collections.abc import Mapping
from contextlib import suppress

import discord

from bot.delivery.owners import Owner, Showing, Upkeep, Wanted
from bot.runtime.workers import Workers
from bot.screen import Screen
from bot.tables.table import TOURNAMENT
from bot.tournaments import entries, series
from bot.tournaments.change import Off
from bot.tournaments.screens import tournament_screen
from bot.tournaments.screens.notices import notice_screen
from bot.tournaments.screens.view import View
from bot.tournaments.service import TournamentService
from storage import tables, tournaments
from storage.models import Person, Status
from storage.unreadable import Unreadable


class TournamentOwner(Owner):
    kind = TOURNAMENT
    rows = tournaments.ROWS
    controls = ("tournament",)

    def __init__(self, tournaments: TournamentService, workers: Workers) -> None:
        self._tournaments = tournaments
        self._workers = workers

    async def showing(self, tournament_id: int, posted: Mapping[str, str]) -> Showing:
        view = await self._workers.read(View.of, tournament_id, discord.utils.utcnow())
        row = view.row

        async def draw() -> Screen:
            return await self._workers.on_slow_thread(tournament_screen, view)

        # Each round, and the end, is news, and goes to the foot of the chat.
        edition = f"{len(view.plan.rounds)} {row.status}"
        standings = Wanted("standings", row.channel_id, draw, Upkeep.FOLLOWING, edition, row.status is Status.PLAYING)
        messages = [standings] + [
            Wanted(f"notice {notice.number}", row.channel_id, notice_screen(view, notice), Upkeep.TOLD)
            for notice in view.roll.notices
            if notice.number
        ]
        has_no_place = row.status is Status.CLOSED and not posted and row.closed_because in (None, Off.NO_PLACE)
        return Showing(
            row.guild_id, row.revision, row.status in tables.OPEN, row.channel_id, [] if has_no_place else messages
        )

    async def lose_place(self, tournament_id: int) -> None:
        if await self._workers.read(self.rows.is_open, tournament_id):
            await self._tournaments.change(tournament_id, series.close, Off.NO_PLACE)

    async def release(self, person: Person) -> None:
        for tournament_id in await self._workers.read(self.rows.open_on, person.guild_id):
            with suppress(Unreadable):
                await self._tournaments.change(tournament_id, entries.release, person.id)
