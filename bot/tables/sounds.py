"""A table's audio. It is made and posted beside the game, and the game never waits for it."""

import logging

from cachetools import LRUCache

from bot.posts import Posts
from bot.request import PrivateMessage, Request
from bot.screen import Attachment, Screen
from bot.screens import SCREENS
from bot.screens.contract import Recording
from bot.tables.store import Store
from bot.tables.table import KIND as TABLE
from bot.wording import Say, say_in
from bot.workers import Workers
from storage import codec
from storage.models import Status

log = logging.getLogger(__name__)

KIND = "sound"
TIME_LIMIT = 15.0
TRIES = 2


class Sounds:
    def __init__(self, store: Store, workers: Workers, posts: Posts) -> None:
        self._store, self._workers, self._posts = store, workers, posts
        self._heard: LRUCache[tuple[int, int], PrivateMessage] = LRUCache(1_000)

    async def play_to(self, request: Request, recording: Recording, table_id: int) -> None:
        """It replaces what they listened to before, so that clips do not push their panel out of sight."""
        key = table_id, request.member.user_id
        message = await request.tell(await self._screen(recording, table_id, request.say))
        older, self._heard[key] = self._heard.get(key), message
        if older:
            await older.delete()

    async def _screen(self, recording: Recording, table_id: int, say: Say) -> Screen:
        for _ in range(TRIES):
            try:
                data = await self._workers.attempt(recording.make, TIME_LIMIT)
            except Exception as error:
                log.warning("Sound for table %s failed: %r", table_id, error)
            else:
                return Screen(recording.text, attachment=Attachment(recording.name, data))
        return Screen(say("-# 🔇 I could not make the sound this time. The game is not affected."))

    async def publish(self, table_id: int) -> None:
        """The newest recording of each role replaces the one before it."""
        table = await self._store.get(table_id)
        row, say, newest = table.row, say_in(table.row.locale), dict[str, tuple[str, Recording]]()
        for entry in reversed(table.recent):
            for event in codec.load_events(table.game, entry.events):
                for recording in SCREENS[row.game].recordings(event, table.game.settle_options(row.options), say):
                    newest[recording.role] = str(entry.number), recording
        for role, (edition, recording) in newest.items():
            posted = await self._posts.find((KIND, table_id), role)
            if (
                row.place_id
                and row.status is not Status.CLOSED
                and not self._posts.is_barred((TABLE, table_id))
                and not (posted and posted.edition == edition)
            ):
                screen = await self._screen(recording, table_id, say)
                await self._posts.show((KIND, table_id), role, row.place_id, screen, edition=edition)
