"""A tournament's one public message."""

from collections.abc import Mapping
from contextlib import suppress

from bot.delivery.owners import Owner, Showing, Upkeep, Wanted
from bot.interactions.refusal import Refusal
from bot.runtime.workers import Workers
from bot.screen import Screen
from bot.tables.table import TOURNAMENT
from bot.tournaments import rounds
from bot.tournaments.screens import tournament_screen
from bot.tournaments.service import TournamentService
from storage import tables, tournaments
from storage.models import Person, Status, TournamentRow
from storage.unreadable import Unreadable, installed


class TournamentOwner(Owner):
    kind, rows = TOURNAMENT, tournaments.ROWS
    controls = ("tournament",)

    def __init__(self, tournaments: TournamentService, workers: Workers) -> None:
        self._tournaments, self._workers = tournaments, workers

    async def showing(self, tournament_id: int, posted: Mapping[str, str]) -> Showing:
        row = await self._workers.read(lambda session: session.get_one(TournamentRow, tournament_id))
        installed(row.game)

        async def draw() -> Screen:
            return await self._workers.on_slow_thread(await self._workers.read(tournament_screen, row))

        # Each round, and the end, is news, and goes to the foot of the chat.
        edition = f"{len(tournaments.plan_of(row).rounds)} {row.status}"
        standings = Wanted("standings", row.channel_id, draw, Upkeep.FOLLOWING, edition, row.status is Status.PLAYING)
        messages = [] if row.status is Status.CLOSED and not posted else [standings]
        return Showing(row.guild_id, row.revision, row.status in tables.OPEN, row.channel_id, messages)

    async def lose_place(self, tournament_id: int) -> None:
        if await self._workers.read(self.rows.is_open, tournament_id):
            await self._tournaments.change(tournament_id, rounds.close)

    async def release(self, person: Person) -> None:
        for tournament_id in await self._workers.read(self.rows.open_on, person.guild_id):
            with suppress(Refusal, Unreadable):  # they are not in that one, or it is suspended
                await self._tournaments.withdraw(tournament_id, person)
