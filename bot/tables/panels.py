"""Each player's one private panel, kept current for as long as Discord allows.

Tokens are secrets and short-lived, so panels are known in memory only. After a restart, the first
click on an old panel brings it back under care.
"""

import asyncio
from collections.abc import Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.caches import while_in_use
from bot.chat import Chat
from bot.publishing import REQUEST_FAILED, Publisher, may_pass
from bot.request import PrivateMessage, Request
from bot.screen import Screen
from bot.tables.screens.panel import panel_screen
from bot.tables.store import Store
from bot.wording import Say
from bot.workers import Workers

BURIED_UNDER = 4
NOTICE_STAYS = timedelta(seconds=8)


@dataclass
class Panel:
    say: Say
    message: PrivateMessage | None = None
    draft: str = ""
    notice: str = ""
    notice_until: datetime | None = None
    answering: int = 0
    held: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def alive(self) -> bool:
        return bool(self.answering or (self.message and self.message.reachable))


class Panels:
    def __init__(self, store: Store, workers: Workers, publisher: Publisher, chat: Chat) -> None:
        self._store, self._workers, self._publisher, self._chat = store, workers, publisher, chat
        self._by_table: MutableMapping[int, dict[int, Panel]] = while_in_use(2_000)

    async def answer(
        self,
        request: Request,
        table_id: int,
        *,
        anew: bool = False,
        draft: str | None = None,
        notice: str = "",
        after: asyncio.Event | None = None,
    ) -> None:
        """Answer with the user's panel: in the clicked message if that is private, unless `anew`.

        `after` holds the panel back until something else has been posted, so that it ends up below that.
        """
        user_id = request.member.user_id
        panels = self._by_table[table_id] = self._by_table.get(table_id, {})
        panel = panels.setdefault(user_id, Panel(request.say))
        panel.say, panel.notice, panel.notice_until = (request.say, notice, discord.utils.utcnow() + NOTICE_STAYS)
        if draft is not None:
            panel.draft = draft
        panel.answering += 1
        try:
            if after:
                await after.wait()
            await request.acknowledge()
            async with panel.lock:
                screen, older = await self._draw(table_id, user_id, panel), panel.message
                try:
                    panel.message = await (request.tell if anew else request.update)(screen)
                except REQUEST_FAILED as error:
                    if anew or not may_pass(error) or not (clicked := request.clicked_private()):
                        raise
                    panel.message = clicked
                    self.redraw(table_id)
                if older and older.id != panel.message.id:
                    await older.delete()
        finally:
            panel.answering -= 1

    @contextmanager
    def holding(self, request: Request, table_id: int) -> Iterator[None]:
        """For a change after which the clicked panel is answered anyway, so that it is not drawn and sent twice."""
        panel = self._by_table.get(table_id, {}).get(request.member.user_id) or Panel(request.say)
        panel.held += request.from_private
        try:
            yield
        finally:
            panel.held -= request.from_private

    def redraw(self, table_id: int) -> None:
        panels = self._by_table.get(table_id, {})
        for user_id, panel in panels.items():
            if not panel.alive:
                panel.message = None
            elif not panel.held:
                self._publisher.request(("panel", table_id, user_id), partial(self._redraw, table_id, user_id, panel))

    def in_sight(self, table_id: int, user_id: int) -> bool:
        """Whether the user would see a change to their panel without being told."""
        panel = self._by_table.get(table_id, {}).get(user_id)
        if panel is None or not panel.alive:
            return False
        if panel.answering or panel.message is None:
            return True
        return self._chat.since(panel.message.channel_id, panel.message.seen_at) < BURIED_UNDER

    async def _redraw(self, table_id: int, user_id: int, panel: Panel) -> None:
        async with panel.lock:
            if panel.message and panel.message.reachable:
                await panel.message.show(await self._draw(table_id, user_id, panel))

    async def _draw(self, table_id: int, user_id: int, panel: Panel) -> Screen:
        table = await self._store.get(table_id)
        if panel.notice_until and panel.notice_until < discord.utils.utcnow():
            panel.notice = ""
        return await self._workers.draw(panel_screen, table, user_id, panel.say, panel.draft, panel.notice)
