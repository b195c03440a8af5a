"""An evening's one public message: the live standing, and in the end the closing picture."""

from collections.abc import Mapping
from functools import partial

import discord
from sqlmodel import Session

from bot.delivery.owners import Owner, Showing, Upkeep, Wanted
from bot.delivery.publisher import Publisher
from bot.doko_club import evening_screens as screens
from bot.doko_club import evenings
from bot.doko_club.evenings import Evening
from bot.pads.service import PadService
from bot.pads.stored import EVENING
from bot.runtime.workers import Workers
from bot.wording import say_in
from storage import clubs


async def load(pads: PadService, workers: Workers, evening_id: int) -> Evening:
    row, pad_rows = await workers.read(evenings.pad_rows, evening_id)
    return Evening(row, [await pads.get(each.id) for each in pad_rows])


class EveningOwner(Owner):
    kind = EVENING
    rows = clubs.EVENINGS
    controls = ("evening.more",)

    def __init__(self, pads: PadService, workers: Workers, publisher: Publisher) -> None:
        self._pads = pads
        self._workers = workers
        self._publisher = publisher

    async def showing(self, evening_id: int, posted: Mapping[str, str]) -> Showing:
        evening = await load(self._pads, self._workers, evening_id)
        row = evening.row
        is_open = evening.row.finished_at is None
        screen = screens.standing_screen if is_open else screens.closing_screen
        draw = partial(self._workers.on_slow_thread, screen, evening, say_in(row.locale))
        # A new sitting and the end are news, and go to the foot of the chat.
        upkeep, edition = (Upkeep.FOLLOWING, str(row.sittings)) if is_open else (Upkeep.KEPT, "over")
        wanted = Wanted("standing", row.channel_id, draw, upkeep, edition, can_wait=is_open)
        # One that came from a workbook has had no sitting here, and no message.
        return Showing(row.guild_id, row.revision, is_open, row.channel_id, ([wanted] if row.sittings else []))

    async def lose_place(self, evening_id: int) -> None:
        def end(session: Session) -> None:
            row = evenings.row_of(session, evening_id)
            row.finished_at = row.finished_at or now

        now = discord.utils.utcnow()
        await self._workers.write(end)
        await self._publisher.let_go(EVENING, evening_id)
