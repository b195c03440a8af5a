"""What the bot does when messages, channels, permissions or whole servers change around its tables and pads."""

from collections.abc import Callable, Collection

from bot.pads import book
from bot.pads.desk import Desk
from bot.posts import Posts
from bot.servers import Servers
from bot.tables import table
from bot.tables.hall import Hall
from bot.tournaments.director import Director
from bot.workers import Workers
from storage import pads, posts, tables
from storage.servers import translate_all_open

RESTORED = ("lobby", "board", "sheet", "vote", "ending")


class Surroundings:
    def __init__(
        self, workers: Workers, posts: Posts, hall: Hall, desk: Desk, director: Director, servers: Servers
    ) -> None:
        self._director, self.servers = director, servers
        self._workers, self._posts, self._hall, self._desk = workers, posts, hall, desk
        self._publish: dict[str, Callable[[int], None]] = {table.KIND: hall.publish, book.KIND: desk.publish}

    async def messages_deleted(self, message_ids: Collection[int]) -> None:
        """What is still in use comes back. An old result may go."""
        for post in await self._workers.read(posts.by_message, message_ids):
            if post.kind == table.TOURNAMENT and post.role == "standings" and post.edition.endswith(tables.OPEN):
                await self._posts.doubt((post.kind, post.owner_id), post.role)
                self._director.publish(post.owner_id)
            elif post.role.partition(" ")[0] in RESTORED and await self._is_open(post.kind, post.owner_id):
                await self._posts.doubt((post.kind, post.owner_id), post.role)
                self._publish[post.kind](post.owner_id)

    async def _is_open(self, kind: str, owner_id: int) -> bool:
        if kind == book.KIND:
            return (await self._desk.get(owner_id)).row.finished_at is None
        return (await self._hall.store.get(owner_id)).row.status in tables.OPEN

    async def gone(self, guild_id: int, channel_id: int | None = None) -> None:
        """A channel or thread was deleted or, without `channel_id`, the bot was removed from the server."""
        await self._director.call_off(guild_id, channel_id)
        if channel_id in (allowed := (await self.servers.get(guild_id)).channel_ids):
            await self.servers.change(guild_id, channel_ids=[other for other in allowed if other != channel_id])
        for table_id in await self._workers.read(tables.open_ids, guild_id, channel_id):
            await self._hall.close(table.Closing.NO_PLACE, table_id)
        for pad_id in await self._workers.read(pads.open_ids, guild_id, channel_id):
            await self._desk.shelve(pad_id)

    async def access_changed(self, guild_id: int) -> None:
        """Whatever Discord refused on that server gets another try."""
        barred = self._posts.barred(table.KIND)
        owners = [(table.KIND, id) for id in await self._workers.read(tables.on_server, guild_id, barred)]
        owners += [(book.KIND, pad_id) for pad_id in await self._workers.read(pads.open_ids, guild_id)]
        for kind, owner_id in owners:
            if self._posts.unbar((kind, owner_id)):
                self._publish[kind](owner_id)

    async def language_changed(self, guild_id: int, locale: str) -> None:
        await self._workers.write(translate_all_open, guild_id, locale)
        self._hall.store.drop_cache()
        self._desk.drop_cache()
        for table_id in await self._workers.read(tables.open_ids, guild_id):
            self._hall.publish(table_id)
        for pad_id in await self._workers.read(pads.open_ids, guild_id):
            self._desk.publish(pad_id)
        await self._director.publish_all(guild_id)
