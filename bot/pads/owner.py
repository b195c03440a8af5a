"""A pad's public messages: the signpost and its thread, the sheet, the result."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import discord
from sqlmodel import Session

from bot.delivery.owners import NewThread, Owner, Showing, Upkeep, Wanted
from bot.delivery.publisher import Publisher
from bot.interactions.refusal import Refusal
from bot.pads import charges
from bot.pads.screens.names import title
from bot.pads.screens.players import namesakes_screen
from bot.pads.screens.result import result_screen
from bot.pads.screens.sheet import sheet_screen, signpost_screen
from bot.pads.service import PadService
from bot.pads.stored import KIND, StoredPad
from bot.runtime.workers import Workers
from bot.wording import say_in
from storage import pads
from storage.models import PadRow


class PadOwner(Owner):
    kind = KIND
    rows = pads.ROWS
    controls = ("pad.more", "pad.export")

    def __init__(self, pads: PadService, workers: Workers, publisher: Publisher) -> None:
        self._pads = pads
        self._workers = workers
        self._publisher = publisher

    async def showing(self, pad_id: int, posted: Mapping[str, str]) -> Showing:
        stored = await self._pads.get(pad_id)
        row = stored.row
        say = say_in(stored.row.locale)
        is_open = stored.row.finished_at is None
        if stored.is_played:
            return Showing(row.guild_id, row.revision, is_open, row.place_id, [])
        thread = NewThread("signpost", title(stored, say)) if is_open and row.place_id is None else None
        signpost = signpost_screen(stored, say, bool(thread) and self._publisher.waits_for_thread(KIND, pad_id))
        messages = [Wanted("signpost", row.channel_id, signpost, Upkeep.KEPT if thread else Upkeep.AMENDED)]
        if row.place_id and is_open and stored.namesakes:
            messages.append(Wanted("namesakes", row.place_id, namesakes_screen(stored, say), Upkeep.TOLD))
        if row.place_id:
            draw = partial(self._workers.on_slow_thread, sheet_screen, stored, say)
            upkeep = Upkeep.FOLLOWING if is_open else Upkeep.KEPT
            messages.append(Wanted("sheet", row.place_id, draw, upkeep, str(row.reposts or ""), can_wait=is_open))
        if row.place_id and not is_open and stored.pad.rows and not row.evening_id:
            draw = partial(self._workers.on_slow_thread, result_screen, stored, say)
            messages.append(Wanted("result", row.place_id, draw, edition=str(row.changes)))
        spared = ["sheet"] if is_open else ["sheet", "result"]  # a pad that is reopened has no winner
        return Showing(row.guild_id, row.revision, is_open, row.place_id, messages, spared, thread)

    async def settle_in(self, pad_id: int, thread_id: int | None) -> None:
        await self._pads.adjust(pad_id, partial(_settle_in, thread_id, False), may_finish=thread_id is None)

    async def do_without_thread(self, pad_id: int) -> None:
        row = (await self._pads.get(pad_id)).row
        if row.evening_id or not await self._workers.read(pads.open_at, row.channel_id):
            await self._pads.adjust(pad_id, partial(_settle_in, None, True))

    async def lose_place(self, pad_id: int) -> None:
        await self._pads.adjust(pad_id, _shelve, may_finish=True)
        await self._publisher.let_go(KIND, pad_id)

    def drop_cache(self) -> None:
        self._pads.drop_cache()


def _settle_in(thread_id: int | None, may_wait: bool, session: Session, row: PadRow) -> None:
    if thread_id or row.evening_id or not pads.open_at(session, row.channel_id):
        row.place_id = thread_id or row.channel_id
    elif not may_wait:
        _shelve(session, row)


def _shelve(session: Session, row: PadRow) -> None:
    """A pad without a place keeps its rounds, and can be reopened elsewhere."""
    row.place_id = None
    if row.finished_at is None:
        row.finished_at = row.touched_at
        with suppress(Refusal):  # it is in another currency, which finishing it by hand says
            charges.book(session, discord.utils.utcnow(), StoredPad.load(session, row.id), row.creator_id)
