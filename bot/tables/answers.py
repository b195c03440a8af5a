"""Answering someone with a table: their panel, or the first messages of a game that they have just opened."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.delivery.publisher import Publisher
from bot.interactions.access import how_to_let_me_in
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.runtime.workers import Workers
from bot.screen import Screen
from bot.tables.panels import Panels
from bot.tables.screens.lobby import way_there, why_no_thread
from bot.tables.screens.panel import Page, with_way_back
from bot.tables.screens.scene import way_back
from bot.tables.service import TableService
from bot.tables.table import KIND, Closing, Table, is_solo
from storage.models import Status


class TableAnswers:
    def __init__(self, tables: TableService, panels: Panels, publisher: Publisher, workers: Workers) -> None:
        self._tables = tables
        self._panels = panels
        self._publisher = publisher
        self._workers = workers

    async def panel(
        self, request: Request, table_id: int, *, anew: bool = False, draft: str | None = None, notice: str = ""
    ) -> None:
        table = await self._tables.get(table_id)
        table.require_seat(request.member.user_id)
        if table.row.status is Status.LOBBY:
            table.require_playing()
        self._publisher.clicked(KIND, table_id)
        await self._panels.answer(request, table_id, anew=anew, draft=draft, notice=notice)

    async def panel_below_the_news(self, request: Request, table_id: int) -> None:
        """For a click that posts a message, which would push the clicker's own panel away."""
        await self._panels.answer(
            request, table_id, anew=True, after=partial(self._publisher.publish_and_wait, KIND, table_id)
        )

    async def page(self, request: Request, table_id: int, page: Page, is_more: bool = False) -> None:
        """For a player it takes the panel's place, wherever they have asked. Others get a message of their own."""
        table = await self._tables.get(table_id)
        say = request.say
        has_begun = table.row.started_at is not None
        if has_begun and table.seat_of(request.member.user_id):
            await self._panels.answer(request, table_id, page=page)
            return
        if (screen := await self._workers.first_on_drawing_thread(page, table, say)) is None:
            return
        if has_begun and not is_more:
            screen = with_way_back(screen, way_back(table_id, is_seated=False), say)
        await request.update(screen)

    @asynccontextmanager
    async def refusing_in_place(self, request: Request, table_id: int, anywhere: bool = False) -> AsyncIterator[None]:
        """A refusal of a click on a panel stands on that panel. With `anywhere`, any click brings the panel down."""
        try:
            yield
        except Refusal as refusal:
            table = await self._tables.get(table_id)
            has_panel = table.row.started_at and table.seat_of(request.member.user_id)
            if not (has_panel and (anywhere or request.from_private)):
                raise
            await self.panel(request, table_id, notice=refusal.screen(request.say).text)

    async def seated(self, request: Request, table: Table, waiting: str | None = None) -> None:
        """Answer someone whose click may have started the game. If it did not, they are told `waiting`."""
        row = table.row
        say = request.say
        if row.status is not Status.PLAYING:
            if waiting:
                await request.tell(Screen(waiting, [way_there(row, request.channel_id, say)]))
        elif row.place_id == request.channel_id or is_solo(row):
            await self.new_game(request, table)
        elif row.place_id is None:
            await request.tell(Screen(self._why_it_has_no_place(request, table)))
        else:
            text = say("The game has begun in {place}.", place=f"<#{row.place_id}>")
            await request.tell(Screen(text, [way_there(row, request.channel_id, say)]))

    async def new_lobby(self, request: Request, table: Table) -> None:
        # An answer would show even in a private thread where the bot cannot post, and could never be edited there.
        announce = None if request.in_private_thread else request.announce
        await self._publisher.publish_and_wait(KIND, table.id, announce)
        if not request.has_announced:
            await self._require_shown(request, table)
            if request.from_private:  # the picker has done its work, and the lobby is right below
                await request.dismiss()
            else:
                await request.tell(Screen(request.say("Your table is open.")))

    async def new_game(self, request: Request, table: Table, is_new_table: bool = False) -> None:
        """Post the board, and the panel of whoever started the game: below it, if they are in the same place."""

        async def board() -> None:
            await request.acknowledge()
            await self._publisher.publish_and_wait(KIND, table.id)
            if is_new_table:
                await self._require_shown(request, table)

        is_here = table.row.place_id == request.channel_id
        if not is_here:
            self._tables.publish(table.id)
        await self._panels.answer(request, table.id, anew=True, after=board if is_here else None)

    def _why_it_has_no_place(self, request: Request, table: Table) -> str:
        if self._publisher.waits_for_thread(KIND, table.id):
            return why_no_thread(request.say)
        return request.say("The game has been dealt. You will be called to its thread as soon as that is open.")

    async def _require_shown(self, request: Request, table: Table) -> None:
        if self._publisher.is_barred(KIND, table.id):
            await self._tables.close(Closing.NO_PLACE, table.id)
            raise Refusal("{how} Then try again.", how=how_to_let_me_in(request))
