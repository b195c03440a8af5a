"""The way of every change to a pad: apply, commit, and only then publish."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from functools import partial
from typing import Concatenate, ParamSpec

import discord
from cachetools import LRUCache
from sqlmodel import Session

from bot.pads import lifecycle, uploads
from bot.pads.book import KIND, Book, Writing
from bot.pads.draft import OpenPanels
from bot.pads.screens import sheet
from bot.pads.screens.faults import refusal_of
from bot.pads.screens.names import names_on, title
from bot.pads.screens.result import result_screen
from bot.pads.tally import put_on_record
from bot.posts import UNKNOWN_CHANNEL, Posts
from bot.publishing import Publisher
from bot.refusal import Refusal
from bot.request import Request
from bot.scheduler import Scheduler
from bot.screen import ControlId
from bot.wording import N_, say_in
from bot.workers import Workers
from engine.doppelkopf.entries import BadEntry
from storage import pads
from storage.models import PadRow

log = logging.getLogger(__name__)

P = ParamSpec("P")


class Desk:
    def __init__(self, workers: Workers, scheduler: Scheduler, publisher: Publisher, posts: Posts) -> None:
        self.workers, self.scheduler, self._publisher, self._posts = workers, scheduler, publisher, posts
        self.panels = OpenPanels()
        self.typing: LRUCache[tuple[int, int], tuple[int, datetime]] = LRUCache(1_000)
        """By pad and user: the pad's next id when they began to type a round, and their last keystroke."""
        self._latest: LRUCache[int, Book] = LRUCache(32)
        self._refused_forms: LRUCache[tuple[int, str, int], dict[str, list[str]]] = LRUCache(1_000)
        workers.on_doubt.append(self.drop_cache)
        scheduler.handlers[uploads.KIND] = lambda upload_id: workers.write(uploads.discard, upload_id)

    async def get(self, pad_id: int) -> Book:
        if (book := self._latest.get(pad_id)) is None:
            book = self._latest[pad_id] = await self.workers.read(Book.load, pad_id)
        return book

    def drop_cache(self) -> None:
        """After a change that went past the desk, such as to a person."""
        self._latest.clear()

    async def writable(self, request: Request, pad_id: int) -> Book:
        book = await self.get(pad_id)
        book.require_writer(request.member.user_id, request.is_manager)
        return book

    async def meant(self, request: Request) -> Book:
        """The pad that a command is about."""
        pad_id = await self.workers.read(lifecycle.meant, request.member, request.channel_id)
        if pad_id is None:
            raise Refusal("There is no pad here. `/doko start` opens one, and `/doko list` shows the others.")
        return await self.get(pad_id)

    async def commit(self, work: Callable[[Session, datetime], Book]) -> Book:
        def transaction(session: Session, now: datetime) -> Book:
            book = work(session, now)
            book.row.revision += 1
            put_on_record(session, book)
            return book

        book = await self.workers.write(transaction, discord.utils.utcnow())
        self._latest[book.id] = book
        self.publish(book.id)
        return book

    async def write(
        self,
        request: Request,
        pad_id: int,
        work: Callable[Concatenate[Writing, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Book:
        def on_pad(session: Session, now: datetime) -> Book:
            writing = Writing(session, now, Book.load(session, pad_id), request.member)
            writing.book.require_writer(
                request.member.user_id, request.is_manager, finished_too=work is lifecycle.reopen
            )
            try:
                work(writing, *args, **kwargs)
            except BadEntry as bad:
                raise refusal_of(bad, names_on(writing.book, request.say)) from None
            return writing.book

        return await self.commit(on_pad)

    async def adjust(self, pad_id: int, change: Callable[[Session, PadRow], None]) -> Book:
        """Change where or how the sheet is shown. That is no writing, so anyone may."""

        def on_row(session: Session, now: datetime) -> Book:
            book = Book.load(session, pad_id)
            change(session, book.row)
            return book

        return await self.commit(on_row)

    @asynccontextmanager
    async def keeping_answers(self, request: Request, opens: ControlId) -> AsyncIterator[None]:
        """If the form is refused, offer to open it again as it was filled in. `opens` is the id that opens it."""
        try:
            yield
        except Refusal as refusal:
            self._refused_forms[request.member.user_id, opens.kind, opens.owner] = request.answers
            refusal.offers = [*refusal.offers, (N_("Back to the form"), opens._replace(action="again"))]
            raise

    def kept_answers(self, request: Request, control: ControlId) -> dict[str, list[str]]:
        kept = self._refused_forms.get((request.member.user_id, control.kind, control.owner), {})
        return kept if control.action == "again" else {}

    def publish(self, pad_id: int) -> None:
        self._publisher.request((KIND, pad_id), partial(self._show, pad_id))

    async def repair(self) -> None:
        for pad_id in await self.workers.read(pads.unpublished, self.workers.shards):
            self.publish(pad_id)

    async def shelve(self, pad_id: int) -> None:
        for role in ("signpost", "sheet", "result"):
            await self._posts.forget((KIND, pad_id), role)
        await self.adjust(pad_id, _shelve)

    async def placed(self, pad_id: int) -> Book:
        """The pad, once its sheet has been posted."""
        self.publish(pad_id)
        await self._publisher.hurry((KIND, pad_id)).wait()
        return await self.get(pad_id)

    async def _show(self, pad_id: int) -> None:
        book, owner = await self.get(pad_id), (KIND, pad_id)
        say = say_in(book.row.locale)
        if self._posts.is_barred(owner):
            return
        try:
            if book.row.place_id is None and book.row.finished_at is None:
                signpost = sheet.signpost_screen(book, say)
                await self._posts.show(owner, "signpost", book.row.channel_id, signpost, edition=str(book.row.changes))
                thread_id = await self._posts.start_thread(owner, "signpost", title(book, say))
                book = await self.adjust(pad_id, partial(_settle_in, thread_id))
            if place_id := book.row.place_id:
                await self._posts.amend(owner, "signpost", sheet.signpost_screen(book, say))
                screen = await self.workers.toil(sheet.sheet_screen, book, say)
                await self._posts.show(owner, "sheet", place_id, screen, follow=book.row.finished_at is None)
                if book.row.finished_at and book.pad.rows:
                    screen = await self.workers.toil(result_screen, book, say)
                    await self._posts.show(owner, "result", place_id, screen, edition=str(book.row.changes))
        except discord.Forbidden as error:
            log.warning("Pad %s cannot be shown: %s", pad_id, error)
            self._posts.bar(owner)
            if book.row.finished_at is None:
                return
        except discord.NotFound as error:
            if error.code != UNKNOWN_CHANNEL:
                raise
            await self.shelve(pad_id)
        await self.workers.write(pads.mark_published, pad_id, book.row.revision)


def _settle_in(thread_id: int | None, session: Session, row: PadRow) -> None:
    if thread_id or not pads.open_at(session, row.channel_id):
        row.place_id = thread_id or row.channel_id
    else:
        _shelve(session, row)


def _shelve(session: Session, row: PadRow) -> None:
    """A pad without a place keeps its rounds, and can be reopened elsewhere."""
    row.place_id, row.finished_at = None, row.finished_at or row.touched_at
