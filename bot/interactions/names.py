"""Keeping stored names current. Without the privileged intent, Discord tells them only with a command or a click."""

from contextlib import suppress

from cachetools import LRUCache
from sqlalchemy.exc import OperationalError

from bot.runtime.workers import Workers
from storage import persons
from storage.persons import Member


class Names:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._last: LRUCache[tuple[int, int], tuple[str, str]] = LRUCache(5_000)

    async def note(self, member: Member) -> None:
        """Nothing is stored of someone who is not known yet."""
        key = (member.guild_id, member.user_id)
        names = (member.name, member.username)
        if self._last.get(key) == names:
            return
        with suppress(OperationalError):  # whatever needs the database says so itself
            person = await self._workers.read(persons.find, *key)
            if person and (person.name, person.username) != names:
                await self._workers.write(persons.rename, member)
            self._last[key] = names
