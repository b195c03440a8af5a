"""A table's audio. It is made and posted beside the game, and the game never waits for it."""

import logging
from collections.abc import Mapping
from functools import partial

from cachetools import LRUCache

from bot.delivery.owners import Owner, Showing, Upkeep, Wanted
from bot.delivery.private import PrivateMessage
from bot.games import SCREENS, say_for
from bot.games.contract import Recording
from bot.interactions.request import Request
from bot.runtime.workers import Workers
from bot.screen import Attachment, Screen
from bot.tables.service import TableService
from bot.wording import Say, say_in
from storage import codec, tables
from storage.models import Status

log = logging.getLogger(__name__)

KIND = "sound"
TIME_LIMIT = 15.0
TRIES = 2


class Sounds(Owner):
    """An owner of its own, so that no board queues behind a recording."""

    kind, rows, keeps_revision = KIND, tables.ROWS, False

    def __init__(self, tables: TableService, workers: Workers) -> None:
        self._tables, self._workers = tables, workers
        self._heard: LRUCache[tuple[int, int], PrivateMessage] = LRUCache(1_000)

    async def play_to(self, request: Request, recording: Recording, table_id: int) -> None:
        """It replaces what they listened to before, so that clips do not push their panel out of sight."""
        key = table_id, request.member.user_id
        message = await request.tell(await self._screen(recording, table_id, request.say))
        older, self._heard[key] = self._heard.get(key), message
        if older:
            older.delete(in_favour_of=message)

    async def _screen(self, recording: Recording, table_id: int, say: Say) -> Screen:
        for _ in range(TRIES):
            try:
                data = await self._workers.on_own_thread(recording.make, TIME_LIMIT)
            except Exception as error:
                log.warning("Sound for table %s failed: %r", table_id, error)
            else:
                return Screen(recording.text, attachment=Attachment(recording.name, data))
        return Screen(say("-# 🔇 I could not make the sound this time. The game is not affected."))

    async def showing(self, table_id: int, posted: Mapping[str, str]) -> Showing:
        """The newest recording of each role replaces the one before it."""
        table = await self._tables.get(table_id)
        row, say, newest = table.row, say_in(table.row.locale), dict[str, Wanted]()
        for entry in reversed(table.recent if row.status is not Status.CLOSED else ()):
            for event in codec.load_events(table.game, entry.events):
                for recording in SCREENS[row.game].recordings(event, table.options, say_for(row.game, say)):
                    if row.place_id:
                        make = partial(self._screen, recording, table_id, say)
                        newest[recording.role] = Wanted(
                            recording.role, row.place_id, make, Upkeep.ONCE, str(entry.number)
                        )
        return Showing(
            row.guild_id, row.revision, row.status in tables.OPEN, row.place_id, list(newest.values()), posted
        )

    async def lose_place(self, owner_id: int) -> None:
        """The table sees to that."""
