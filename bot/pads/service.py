"""The way of every change to a pad: apply, commit, and only then publish."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Concatenate, ParamSpec

import discord
from cachetools import LRUCache
from sqlmodel import Session

from bot.delivery.failures import REQUEST_FAILED
from bot.delivery.publisher import Publisher
from bot.interactions.access import how_to_let_me_in
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.pads import lifecycle
from bot.pads.draft import OpenPanel, OpenPanels
from bot.pads.screens.entry import entry_screen
from bot.pads.screens.faults import refusal_of
from bot.pads.screens.names import names_on
from bot.pads.screens.sheet import why_no_thread
from bot.pads.stored import KIND, PadEdit, StoredPad
from bot.pads.tally import put_on_record
from bot.runtime.workers import Workers
from bot.screen import Link, Screen, channel_url, lines
from engine.doppelkopf.entries import BadEntry
from storage.models import PadRow

P = ParamSpec("P")


class PadService:
    def __init__(self, workers: Workers, publisher: Publisher) -> None:
        self._workers, self._publisher = workers, publisher
        self._latest: LRUCache[int, StoredPad] = LRUCache(32)
        self.panels = OpenPanels()
        workers.on_doubt.append(self.drop_cache)

    async def get(self, pad_id: int) -> StoredPad:
        if (stored := self._latest.get(pad_id)) is None:
            stored = self._latest[pad_id] = await self._workers.read(StoredPad.load, pad_id)
        return stored

    def drop_cache(self) -> None:
        self._latest.clear()

    async def writable(self, request: Request, pad_id: int) -> StoredPad:
        stored = await self.get(pad_id)
        stored.require_writer(request.member.user_id, request.is_manager)
        return stored

    async def meant(self, request: Request) -> StoredPad:
        """The pad that a command is about."""
        pad_id = await self._workers.read(lifecycle.meant, request.member, request.channel_id)
        if pad_id is None:
            raise Refusal("There is no pad here. `/doko start` opens one, and `/doko list` shows the others.")
        self._publisher.clicked(KIND, pad_id)
        return await self.get(pad_id)

    async def commit(self, work: Callable[[Session, datetime], StoredPad]) -> StoredPad:
        def transaction(session: Session, now: datetime) -> StoredPad:
            stored = work(session, now)
            stored.row.revision += 1
            put_on_record(session, stored)
            return stored

        stored = await self._workers.write(transaction, discord.utils.utcnow())
        self._latest[stored.id] = stored
        self._publisher.publish(KIND, stored.id)
        for panel in self.panels.behind(stored.id, stored.row.changes):
            self._workers.spawn(self._catch_up(panel, stored.id))
        return stored

    async def _catch_up(self, panel: OpenPanel, pad_id: int) -> None:
        """A panel that stays open must not go on showing a round that was undone, or the dealer before."""
        stored = await self.get(pad_id)
        if (shown := panel.shown) and panel.message and shown.changes != stored.row.changes:
            panel.shown, say = shown._replace(changes=stored.row.changes), shown.say
            finished = Screen(say("The pad is finished. `/doko list` finds it again."))
            with suppress(*REQUEST_FAILED):  # its next tap brings it up to date
                await panel.message.show(finished if stored.row.finished_at else entry_screen(stored, panel.draft, say))

    async def write(
        self,
        request: Request,
        pad_id: int,
        work: Callable[Concatenate[PadEdit, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> StoredPad:
        def on_pad(session: Session, now: datetime) -> StoredPad:
            edit = PadEdit(session, now, StoredPad.load(session, pad_id), request.member)
            edit.stored.require_writer(
                request.member.user_id, request.is_manager, finished_too=work is lifecycle.reopen
            )
            try:
                work(edit, *args, **kwargs)
            except BadEntry as bad:
                raise refusal_of(bad, names_on(edit.stored, request.say)) from None
            return edit.stored

        return await self.commit(on_pad)

    async def adjust(self, pad_id: int, change: Callable[[Session, PadRow], None]) -> StoredPad:
        """Change where or how the sheet is shown. That is no writing, so anyone may."""

        def on_row(session: Session, now: datetime) -> StoredPad:
            stored = StoredPad.load(session, pad_id)
            change(session, stored.row)
            return stored

        return await self.commit(on_row)

    async def point_to(self, request: Request, pad_id: int) -> None:
        """Answer with where the pad is, once its sheet has been posted."""
        await self._publisher.publish_and_wait(KIND, pad_id)
        say, row = request.say, (await self.get(pad_id)).row
        if self._publisher.is_barred(KIND, pad_id):
            screen = Screen(say("The pad is saved. {how} Then its sheet appears.", how=how_to_let_me_in(request)))
        elif row.finished_at:
            screen = Screen(say("The pad is saved, but I could not post it here. `/doko list` can open it elsewhere."))
        elif self._publisher.waits_for_thread(KIND, pad_id):
            screen = Screen(lines(say("The pad is saved."), why_no_thread(say)))
        elif row.place_id is None:
            screen = Screen(say("The pad is saved. Discord is slow just now, and its sheet follows here."))
        elif row.place_id == request.channel_id:
            screen = Screen(say("The pad is open."))
        else:
            link = Link(say("Go to the pad"), channel_url(row.guild_id, row.place_id))
            screen = Screen(say("The pad is open in {place}.", place=f"<#{row.place_id}>"), [[link]])
        await request.update(screen)
