"""Each player's one private panel, kept current for as long as Discord allows.

Tokens are secrets and short-lived, so panels are known in memory only. After a restart, the first
click on an old panel brings it back under care.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, MutableMapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import discord

from bot import phone
from bot.delivery.chat import Chat
from bot.delivery.loop import PublishLoop
from bot.delivery.owners import Standing
from bot.delivery.private import PrivateMessage
from bot.interactions.request import Request
from bot.runtime.caches import while_in_use
from bot.runtime.workers import Workers
from bot.screen import Screen
from bot.tables import clock, home
from bot.tables.screens.panel import HERE, Elsewhere, Page, open_page, panel_screen
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.wording import Say
from storage.models import Status

BURIED_UNDER = 4
NOTICE_SECONDS = 8

Show = Callable[[PrivateMessage], Awaitable[None]]


@dataclass(slots=True)
class Panel:
    key: tuple[int, int]
    """The ids of its table and its user."""
    say: Say
    message: PrivateMessage | None = None
    above: PrivateMessage | None = None
    """Where it was before it was sent again, until that has arrived."""
    draft: str = ""
    page: Page | None = None
    page_holds_while: Status | None = None
    """The end of the game takes the page's place."""
    notice: str = ""
    notice_until: float = 0
    noticed_at: int | None = None
    """The table's revision then."""
    pushed_by: float = 0
    """The height of the table's messages below it, once they have caught up with the last change."""
    answering: int = 0
    held: int = 0
    drawing: int = 0
    begun: int = 0
    finished: int = 0
    """Drawings are numbered as they begin. An answer's can overtake an older one, which is then dropped."""
    turn_shown: int = 0
    """Its seat's turn, in the last screen that has arrived."""

    @property
    def alive(self) -> bool:
        return bool(self.answering or self.is_in(self.message))

    def is_in(self, message: PrivateMessage | None) -> bool:
        return message is not None and message is self.message and message.kept_by == self.key and message.reachable

    def leave_above(self) -> None:
        if self.above and self.above.kept_by == self.key:
            self.above.delete(in_favour_of=self.message)
        self.above = None


class Panels:
    def __init__(self, tables: TableService, workers: Workers, loop: PublishLoop, chat: Chat) -> None:
        self.on_arrival: list[Callable[[int], None]] = []
        """Told the table's id whenever one of its panels has been brought up to date."""
        self._tables = tables
        self._workers = workers
        self._loop = loop
        self._chat = chat
        self._by_table: MutableMapping[int, dict[int, Panel]] = while_in_use(2_000)

    async def answer(
        self,
        request: Request,
        table_id: int,
        *,
        anew: bool = False,
        draft: str | None = None,
        notice: str = "",
        page: Page | None = None,
        after: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """Answer with the user's panel: in the clicked message if that is private, unless `anew`.

        `after` holds the panel back until something else has been posted, so that it ends up below that.
        """
        user_id = request.member.user_id
        panels = self._by_table[table_id] = self._by_table.get(table_id, {})
        panel = panels.setdefault(user_id, Panel((table_id, user_id), request.say))
        if draft is not None:
            panel.draft = draft
        panel.answering += 1
        try:
            if after:
                await after()
            panel.say = request.say
            panel.notice = notice
            panel.notice_until = time.monotonic() + NOTICE_SECONDS
            row = (await self._tables.get(table_id)).row
            panel.page = page
            panel.page_holds_while = row.status
            panel.noticed_at = row.revision
            clicked = None if anew else await request.clicked_private()
            if clicked:
                await self._move_into(clicked, table_id, user_id, panel)
            has_a_place = clicked and (clicked.reachable or panel.is_in(panel.message))
            if not has_a_place:
                await self._move_into(await request.new_private(), table_id, user_id, panel)
        finally:
            panel.answering -= 1

    async def _move_into(self, message: PrivateMessage, table_id: int, user_id: int, panel: Panel) -> None:
        older = panel.message if panel.message and panel.message.kept_by == panel.key else None
        if message is not panel.message:
            panel.pushed_by = 0
        panel.message = message
        message.kept_by = panel.key
        await self._show(table_id, user_id, panel, is_answer=True)
        if older and older is not panel.message:
            older.delete(in_favour_of=panel.message or message)

    async def _move_down(self, panel: Panel, upper: PrivateMessage, show: Show) -> bool:
        """Whether it has left `upper`. Nobody has asked for this, so it must not cost them the panel that they have."""
        panel.pushed_by = 0
        if (lower := upper.successor()) is None:
            return False
        lower.kept_by = panel.key
        panel.message = lower
        panel.above = upper
        with suppress(discord.HTTPException):  # a refusal, which the loop has logged
            await show(lower)
            if lower.reachable:
                return True
        if panel.message is not lower or upper.kept_by != panel.key:
            return True
        panel.message = upper
        panel.above = None
        return False

    @contextmanager
    def holding(self, request: Request, table_id: int) -> Iterator[None]:
        """For a change after which the clicked panel is answered anyway, so that it is not drawn and sent twice."""
        panel = self._by_table.get(table_id, {}).get(request.member.user_id) or Panel((0, 0), request.say)
        panel.held += request.from_private
        try:
            yield
        finally:
            panel.held -= request.from_private

    def redraw(self, table_id: int) -> None:
        for panel in self._by_table.get(table_id, {}).values():
            panel.pushed_by = 0
            if not panel.alive:
                panel.message = None
            elif not panel.held:
                self._show_soon(panel)

    def _show_soon(self, panel: Panel) -> None:
        table_id, user_id = panel.key
        # A message of its own has a lane of its own, and need not wait for one that hangs.
        key = ("the panel of table", table_id, "in", id(panel.message))
        self._loop.request(key, partial(self._show, table_id, user_id, panel))

    def make_way_for(self, table_id: int, posted: Sequence[Standing]) -> None:
        """A panel that the table's own messages push off the screen is sent again below them.

        One that people's chat has buried stays where it is, and its player is pinged.
        """
        own = {each.message_id for each in posted}
        for panel in self._by_table.get(table_id, {}).values():
            if not ((message := panel.message) and message.id and panel.is_in(message)):
                continue
            below = [each for each in posted if each.channel_id == message.channel_id and each.message_id > message.id]
            is_buried = self._chat.since(message.channel_id, message.seen_at, own) >= BURIED_UNDER
            before = panel.pushed_by
            panel.pushed_by = 0 if is_buried else sum(each.height for each in below)
            if panel.pushed_by > before and not panel.held:
                self._show_soon(panel)

    def draft(self, table_id: int, user_id: int) -> str:
        panel = self._by_table.get(table_id, {}).get(user_id)
        return panel.draft if panel else ""

    def turn_shown(self, table_id: int, user_id: int) -> int:
        panel = self._by_table.get(table_id, {}).get(user_id)
        return panel.turn_shown if panel else 0

    def is_being_drawn(self, table_id: int, user_id: int) -> bool:
        panel = self._by_table.get(table_id, {}).get(user_id)
        return panel is not None and panel.drawing > 0

    def in_sight(self, table_id: int, user_id: int) -> bool:
        """Whether the user would see a change to their panel without being told."""
        panel = self._by_table.get(table_id, {}).get(user_id)
        if panel is None or not panel.alive:
            return False
        if panel.answering or panel.message is None:
            return True
        return self._chat.since(panel.message.channel_id, panel.message.seen_at) < BURIED_UNDER

    async def _elsewhere(self, table: Table, user_id: int, message: PrivateMessage) -> Elsewhere:
        row = table.row
        seat = table.seat_of(user_id)
        if not (seat and row.pace.is_slow and row.place_id):
            return HERE
        is_done = not clock.owes_a_move(table, seat)
        waiting = await self._workers.read(home.next_game, row.guild_id, user_id, row.id) if is_done else None
        return Elsewhere(is_out_of_place=row.place_id != message.channel_id, has_next=waiting is not None)

    async def _show(self, table_id: int, user_id: int, panel: Panel, is_answer: bool = False) -> None:
        if not ((message := panel.message) and panel.is_in(message)):
            return
        table = await self._tables.get(table_id)
        panel.begun = number = panel.begun + 1
        elsewhere = await self._elsewhere(table, user_id, message)
        if panel.notice_until <= time.monotonic():
            panel.notice = ""
        elif panel.notice and panel.noticed_at not in (None, table.row.revision):
            panel.noticed_at = None  # the table has moved on, and may then stand still under an old notice
            asyncio.get_running_loop().call_later(NOTICE_SECONDS, self.redraw, table_id)
        page = panel.page if panel.page_holds_while is table.row.status else None
        asked = panel.page
        draw_panel = partial(panel_screen, table, user_id, panel.say, panel.draft, panel.notice, elsewhere)

        def draw(say: Say) -> tuple[Screen, Page | None]:
            opened = page and open_page(table, user_id, say, page)
            return (opened, page) if opened else (draw_panel(), None)

        on_thread = self._workers.first_on_drawing_thread if is_answer else self._workers.on_drawing_thread
        panel.drawing += 1
        try:
            screen, drawn = await on_thread(draw, panel.say)
        finally:
            panel.drawing -= 1

        def arrived(where: PrivateMessage) -> None:
            seat = table.seat_of(user_id)
            panel.turn_shown = seat.turn if seat else 0
            if where is panel.message:
                panel.leave_above()
            for tell in self.on_arrival:
                tell(table_id)

        async def show(where: PrivateMessage) -> None:
            await where.show(screen, partial(arrived, where))

        if not (panel.is_in(message) and panel.page in (asked, drawn)):
            return
        if number < panel.finished:
            if not is_answer:
                return
            self._show_soon(panel)
        panel.finished = max(panel.finished, number)
        panel.page = drawn  # one that is moot is closed, or the next vote would open it again unasked
        is_pushed = panel.pushed_by and table.row.status is Status.PLAYING
        is_off_screen = is_pushed and panel.pushed_by + phone.height(screen) > phone.HEIGHT
        if not is_off_screen:
            await show(message)
        elif not await self._move_down(panel, message, show):
            await self._show(table_id, user_id, panel)
