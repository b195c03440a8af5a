"""A table's public messages: the lobby and its thread, the call to the table, the board, the pings."""

import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from itertools import takewhile

import discord

from bot.posts import UNKNOWN_CHANNEL, Posts
from bot.request import Request
from bot.screen import Screen
from bot.tables import ending
from bot.tables.clock import is_awaited
from bot.tables.panels import Panels
from bot.tables.screens.board import board_screen
from bot.tables.screens.calls import ending_screen, ping_screen, start_screen, vote_screen
from bot.tables.screens.lobby import lobby_screen
from bot.tables.store import Store
from bot.tables.table import KIND, Closing, Edit, Entry, Table, is_solo
from bot.wording import say_in
from bot.workers import Workers
from storage import tables
from storage.models import Actor, SeatRow, Status

log = logging.getLogger(__name__)

NEWS = timedelta(minutes=1)


class Boards:
    def __init__(
        self,
        store: Store,
        workers: Workers,
        posts: Posts,
        panels: Panels,
        change: Callable[..., Awaitable[Table]],
    ) -> None:
        self._store, self._workers = store, workers
        self._posts, self._panels, self._change = posts, panels, change

    async def answer_with_lobby(self, request: Request, table: Table) -> None:
        screen = lobby_screen(table, say_in(table.row.locale))
        if message_id := await request.announce(screen):
            await self._posts.adopt((KIND, table.id), "lobby", request.channel_id, message_id, screen)
        else:
            say = request.say
            await request.tell(Screen(say("Your table is open. Its lobby follows below.")))

    def is_barred(self, table_id: int) -> bool:
        return self._posts.is_barred((KIND, table_id))

    async def redo(self, table_id: int) -> None:
        """Have the board sent in full next time, because something else has changed it."""
        await self._posts.doubt((KIND, table_id), "board")

    async def publish(self, table_id: int) -> int | None:
        """Make Discord show the latest committed state, and give its revision unless Discord would not.

        Each step can be repeated, so any run repairs the last.
        """
        table = await self._store.get(table_id)
        if self.is_barred(table_id):
            return None
        try:
            await self._lobby(table)
            if table.row.place_id is None and table.row.status in tables.OPEN:
                await self._change(
                    table_id, _settle_in, await self._posts.start_thread((KIND, table_id), "lobby", table.row.name)
                )
                await self._lobby(table := await self._store.get(table_id))
            if table.row.place_id and table.row.started_at:
                await self._game(table, table.row.place_id)
        except discord.Forbidden as error:
            log.warning("Table %s cannot be shown: %s", table_id, error)
            self._posts.bar((KIND, table_id))
            if table.row.status in tables.OPEN:
                return None
        except discord.NotFound as error:
            if error.code != UNKNOWN_CHANNEL:
                raise
            if table.row.status in tables.OPEN:
                await self._change(table_id, Edit.close, Closing.NO_PLACE)
        return table.row.revision

    async def _lobby(self, table: Table) -> None:
        row, owner = table.row, (KIND, table.id)
        screen = lobby_screen(table, say_in(row.locale))
        if row.status is Status.LOBBY or (row.status is Status.PLAYING and row.place_id is None):
            # A lobby with a thread on it has to stay where it is.
            await self._posts.show(owner, "lobby", row.channel_id, screen, follow=row.place_id == row.channel_id)
        elif not await self._posts.amend(owner, "lobby", screen):
            await self._posts.forget(owner, "lobby")

    async def _game(self, table: Table, place_id: int) -> None:
        owner, say = (KIND, table.id), say_in(table.row.locale)
        playing_together = table.row.status is Status.PLAYING and not is_solo(table.row)
        if playing_together and not await self._posts.find(owner, "start"):
            await self._posts.show(owner, "start", place_id, start_screen(table, say))
        screen = await self._workers.draw(board_screen, table, say)
        # A result moves to the foot of the chat when it is news, and never again.
        is_news = table.row.ended_at is None or discord.utils.utcnow() - table.row.ended_at < NEWS
        await self._posts.show(owner, "board", place_id, screen, follow=is_news)
        if playing_together and ending.is_proposed(table):
            await self._posts.show(owner, "ending", place_id, ending_screen(table, say))
        else:
            await self._posts.remove(owner, "ending")
        for seat in table.row.seats:
            await self._ping(table, seat, place_id, wanted=playing_together)

    async def _ping(self, table: Table, seat: SeatRow, place_id: int, wanted: bool) -> None:
        owner, say, edition = (KIND, table.id), say_in(table.row.locale), str(seat.turn)
        ping, vote, user_id = f"ping {seat.number}", f"vote {seat.number}", seat.person and seat.person.user_id
        waited_for = wanted and is_awaited(table, seat)
        posted = await self._posts.find(owner, ping)
        if not (waited_for and posted and posted.edition == edition):
            if (
                waited_for
                and user_id
                and (seat.reminded or not (self._panels.in_sight(table.id, user_id) or _still_at_it(table, seat)))
            ):
                await self._posts.show(owner, ping, place_id, ping_screen(table, user_id, say), edition=edition)
            else:
                await self._posts.remove(owner, ping)
        if waited_for and seat.late:
            await self._posts.show(owner, vote, place_id, vote_screen(table, seat, say), edition=edition)
        else:
            await self._posts.remove(owner, vote)


def _still_at_it(table: Table, seat: SeatRow) -> bool:
    """They have just clicked and nobody else has moved since, as after a six. They know."""
    return any(
        entry.actor is Actor.PERSON and entry.kind == Entry.MOVED
        for entry in takewhile(lambda entry: entry.seat == seat.number, table.recent)
    )


def _settle_in(edit: Edit, thread_id: int | None) -> None:
    """Without a thread the table is played where it was opened, if that place is free."""
    if thread_id or not tables.open_at(edit.session, edit.row.channel_id):
        edit.row.place_id = thread_id or edit.row.channel_id
    else:
        edit.close(Closing.NO_PLACE)
