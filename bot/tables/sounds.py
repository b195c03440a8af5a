"""A table's audio. It is made beside the game, which never waits for it.

What events play goes into one message above the board, because a new one would push every panel away.
"""

import logging
from collections.abc import Sequence

from cachetools import LRUCache

from bot.games import SCREENS, say_for
from bot.games.contract import Recording
from bot.runtime.workers import Workers
from bot.screen import Attachment, Screen, lines
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.wording import Say, say_in
from storage import codec

log = logging.getLogger(__name__)

TIME_LIMIT = 15.0
TRIES = 2


def silent_screen(say: Say) -> Screen:
    return Screen(say("-# 🎶 **Listen** plays the music at any time."))


class Sounds:
    def __init__(self, tables: TableService, workers: Workers) -> None:
        self._tables, self._workers = tables, workers
        self._ordered: LRUCache[int, int] = LRUCache(1_000)
        """For each table, the log entry whose recordings have last been asked for."""
        self._made: LRUCache[int, Screen] = LRUCache(16)

    async def screen_of(self, recordings: Sequence[Recording], table_id: int, say: Say) -> Screen:
        made = [(recording, file) for recording in recordings if (file := await self._file(recording, table_id))]
        text = [recording.text for recording, _ in made]
        if len(made) < len(recordings):
            text.append(say("-# 🔇 I could not make the sound this time. The game is not affected."))
        files = [file for _, file in made]
        return Screen(lines(*text), attachment=next(iter(files), None), further=files[1:])

    async def _file(self, recording: Recording, table_id: int) -> Attachment | None:
        for _ in range(TRIES):
            try:
                return Attachment(recording.name, await self._workers.on_own_thread(recording.make, TIME_LIMIT))
            except Exception as error:
                log.warning("Sound for table %s failed: %r", table_id, error)
        return None

    def latest(self, table: Table) -> Screen | None:
        """The newest that is ready. If there is something newer, it is made, and the table then published again."""
        say, screens = say_in(table.row.locale), SCREENS[table.row.game]
        for entry in table.recent:
            if entry.number <= self._ordered.get(table.id, 0):
                break
            by_role = {
                recording.role: recording
                for event in codec.load_events(table.game, entry.events)
                for recording in screens.recordings(event, table.options, say_for(table.row.game, say))
            }
            if by_role:
                self._ordered[table.id] = entry.number
                self._workers.spawn(self._make(list(by_role.values()), table.id, entry.number, say))
        return self._made.get(table.id)

    async def _make(self, recordings: Sequence[Recording], table_id: int, entry: int, say: Say) -> None:
        screen = await self.screen_of(recordings, table_id, say)
        if self._ordered.get(table_id) == entry:
            self._made[table_id] = screen
            self._tables.publish(table_id)
