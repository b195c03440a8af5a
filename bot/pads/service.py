"""The way of every change to a pad: apply, commit, and only then publish."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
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
from bot.pads import lifecycle, rounds
from bot.pads.editing import PadEdit
from bot.pads.open_panels import OpenPanel, OpenPanels
from bot.pads.screens.entry import entry_screen
from bot.pads.screens.faults import refusal_of
from bot.pads.screens.names import names_on
from bot.pads.screens.sheet import why_no_thread
from bot.pads.stored import EVENING, KIND, StoredPad
from bot.pads.tally import put_on_record
from bot.runtime.workers import Workers
from bot.screen import Link, Screen, channel_url, lines
from engine.doppelkopf.entries import BadEntry
from storage import clubs
from storage.models import PadRow

P = ParamSpec("P")

ROWS_AT_HAND = 60_000
"""Of all the pads that are kept in memory. Each counts as some rows more than it has."""


class PadService:
    def __init__(self, workers: Workers, publisher: Publisher) -> None:
        self._workers = workers
        self._publisher = publisher
        self._latest = self._new_cache()
        self.panels = OpenPanels()
        workers.on_doubt.append(self.drop_cache)

    @staticmethod
    def _new_cache() -> LRUCache[int, StoredPad]:
        return LRUCache(ROWS_AT_HAND, getsizeof=lambda stored: 200 + len(stored.pad.rows))

    async def get(self, pad_id: int) -> StoredPad:
        """A long pad takes a while to read, so no move waits for that. What is committed meanwhile is newer."""
        while (stored := self._latest.get(pad_id)) is None:
            cache = self._latest
            loaded = await self._workers.on_query_thread(StoredPad.load, pad_id)
            cache.setdefault(pad_id, loaded)
        return stored

    def drop_cache(self) -> None:
        self._latest = self._new_cache()

    async def writable(self, request: Request, pad_id: int, finished_too: bool = False) -> StoredPad:
        stored = await self.get(pad_id)
        stored.require_writer(request.member.user_id, request.is_manager, finished_too)
        return stored

    async def meant(self, request: Request) -> StoredPad:
        """The pad that a command is about."""
        pad_id = await self._workers.read(lifecycle.meant, request.member, request.channel_id)
        if pad_id is None:
            raise Refusal("There is no pad here. `/doko start` opens one, and `/doko list` shows the others.")
        self._publisher.clicked(KIND, pad_id)
        return await self.get(pad_id)

    async def commit(self, work: Callable[[Session, datetime], StoredPad], is_writing: bool = True) -> StoredPad:
        (stored,) = await self.commit_all(lambda session, now: [work(session, now)], is_writing)
        return stored

    async def commit_all(
        self, work: Callable[[Session, datetime], Sequence[StoredPad]], is_writing: bool = True
    ) -> list[StoredPad]:
        """Unless it `is_writing`, the record and the evening's standing are not concerned."""

        def transaction(session: Session, now: datetime) -> list[StoredPad]:
            changed = list(work(session, now))
            for stored in changed:
                stored.row.revision += 1
            if not is_writing:
                return changed
            for evening_id in _evenings_of(changed):
                clubs.EVENINGS.mark_changed(session, evening_id)
            return [replace(stored, is_on_record=put_on_record(session, stored)) for stored in changed]

        changed = await self._workers.write(transaction, discord.utils.utcnow())
        for stored in changed:
            self._latest[stored.id] = stored
            self._publisher.publish(KIND, stored.id)
            for panel in self.panels.behind(stored.id, stored.row.changes):
                self._workers.spawn(self._catch_up(panel, stored.id))
        for evening_id in _evenings_of(changed) if is_writing else ():
            self._publisher.publish(EVENING, evening_id)
        return changed

    async def _catch_up(self, panel: OpenPanel, pad_id: int) -> None:
        """A panel that stays open must not go on showing a round that was undone, or the dealer before."""
        stored = await self.get(pad_id)
        if (shown := panel.shown) and panel.message and shown.changes != stored.row.changes:
            panel.shown = shown._replace(changes=stored.row.changes)
            say = shown.say
            panel.draft = rounds.past_own(stored, panel.draft, shown.user_id)
            finished = Screen(say("-# This form was closed when the pad was finished."))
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
        return await self._write(request, pad_id, lambda edit: work(edit, *args, **kwargs), finished_too=False)

    async def amend(self, request: Request, pad_id: int, work: Callable[[PadEdit], None]) -> StoredPad:
        """For what may be done to a finished pad too."""
        return await self._write(request, pad_id, work, finished_too=True)

    async def _write(
        self, request: Request, pad_id: int, work: Callable[[PadEdit], None], finished_too: bool
    ) -> StoredPad:
        known = await self.get(pad_id)

        def on_pad(session: Session, now: datetime) -> StoredPad:
            edit = PadEdit(session, now, StoredPad.load(session, pad_id, known), request.member, request.is_manager)
            edit.stored.require_writer(request.member.user_id, request.is_manager, finished_too)
            try:
                work(edit)
            except BadEntry as bad:
                raise refusal_of(bad, names_on(edit.stored, request.say)) from None
            return edit.stored

        return await self.commit(on_pad)

    async def adjust(
        self, pad_id: int, change: Callable[[Session, PadRow], None], may_finish: bool = False
    ) -> StoredPad:
        """Change where or how the sheet is shown. That is no writing, so anyone may."""
        known = await self.get(pad_id)

        def on_row(session: Session, now: datetime) -> StoredPad:
            stored = StoredPad.load(session, pad_id, known)
            change(session, stored.row)
            return stored

        return await self.commit(on_row, is_writing=may_finish)

    async def point_to(self, request: Request, pad_id: int) -> None:
        """Answer with where the pad is, once its sheet has been posted."""
        await self._publisher.publish_and_wait(KIND, pad_id)
        stored = await self.get(pad_id)
        say = request.say
        row = stored.row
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
        if stored.is_on_record and not row.finished_at:
            follows = say("-# It stays on the leaderboard, which follows every change.")
            screen = replace(screen, text=lines(screen.text, follows))
        await request.update(screen)


def _evenings_of(pads: Sequence[StoredPad]) -> set[int]:
    return {stored.row.evening_id for stored in pads if stored.row.evening_id}
