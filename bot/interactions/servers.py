"""Each server's settings, kept at hand because every request needs them."""

from typing import Any

from cachetools import LRUCache

from bot.runtime.workers import Workers
from storage import servers
from storage.models import Server


class Servers:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._known: LRUCache[int, Server] = LRUCache(5_000)

    async def get(self, guild_id: int) -> Server:
        if (server := self._known.get(guild_id)) is None:
            server = self._known[guild_id] = await self._workers.read(servers.get, guild_id)
        return server

    async def change(self, guild_id: int, **values: Any) -> Server:
        self.forget(guild_id)
        server = self._known[guild_id] = await self._workers.write(servers.change, guild_id, values)
        return server

    def forget(self, guild_id: int) -> None:
        self._known.pop(guild_id, None)
