"""A table's audio. It is made beside the game, which never waits for it.

What events play goes into one message above the board, because a new one would push every panel away.
"""

import logging
from collections.abc import Collection, Sequence

from cachetools import LRUCache

from bot.games import SCREENS, say_for
from bot.games.contract import Recording
from bot.runtime.workers import Workers
from bot.screen import Attachment, Screen, lines
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.wording import Say, say_in
from storage import codec
from storage.models import LogEntry

log = logging.getLogger(__name__)

TIME_LIMIT = 15.0
TRIES = 2
MOST_FILES = 10

Made = tuple[str, Attachment | None]
"""A recording's text, and its file unless making that has failed."""


def silent_screen(say: Say) -> Screen:
    return Screen(say("-# 🎶 **Listen** plays the music at any time."))


def recordings_of(table: Table, entry: LogEntry, say: Say) -> list[Recording]:
    screens = SCREENS[table.row.game]
    own = say_for(table.row.game, say)
    events = codec.load_events(table.game, entry.events)
    return [recording for event in events for recording in screens.recordings(event, table.options, own)]


def _screen(made: Collection[Made], say: Say) -> Screen:
    text = [text for text, file in made if file]
    files = [file for _, file in made if file]
    if len(files) < len(made):
        text.append(say("-# 🔇 I could not make the sound this time. The game is not affected."))
    return Screen(lines(*text), attachment=next(iter(files), None), further=files[1:MOST_FILES])


class Sounds:
    def __init__(self, tables: TableService, workers: Workers) -> None:
        self._tables = tables
        self._workers = workers
        self._ordered: LRUCache[int, dict[str, int]] = LRUCache(1_000)
        """For each table and role, the log entry whose recording has last been asked for."""
        self._read: LRUCache[int, int] = LRUCache(1_000)
        """For each table, the last log entry that has been looked at."""
        self._made: LRUCache[int, dict[str, Made]] = LRUCache(16)

    async def screen_of(self, recordings: Sequence[Recording], table_id: int, say: Say) -> Screen:
        return _screen([(recording.text, await self._file(recording, table_id)) for recording in recordings], say)

    async def _file(self, recording: Recording, table_id: int) -> Attachment | None:
        for _ in range(TRIES):
            try:
                return Attachment(recording.name, await self._workers.on_own_thread(recording.make, TIME_LIMIT))
            except Exception as error:
                log.warning("Sound for table %s failed: %r", table_id, error)
        return None

    def latest(self, table: Table) -> Screen | None:
        """The newest of each role that is ready. Anything newer is made, and the table is then published again."""
        say = say_in(table.row.locale)
        ordered = self._ordered.setdefault(table.id, {})
        read = self._read.get(table.id, 0)
        self._read[table.id] = max(read, table.row.entries)
        wanted = {
            recording.role: (entry.number, recording)
            for entry in reversed(table.recent)
            if entry.number > read
            for recording in recordings_of(table, entry, say)
        }
        if wanted:
            ordered |= {role: number for role, (number, _) in wanted.items()}
            self._workers.spawn(self._make(list(wanted.values()), table.id))
        made = self._made.get(table.id)
        return _screen(made.values(), say) if made else None

    async def _make(self, wanted: Sequence[tuple[int, Recording]], table_id: int) -> None:
        for entry, recording in wanted:
            file = await self._file(recording, table_id)
            if self._ordered.get(table_id, {}).get(recording.role) == entry:
                self._made.setdefault(table_id, {})[recording.role] = recording.text, file
        self._tables.publish(table_id)
