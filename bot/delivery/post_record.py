"""The record of which public messages there are, and what they show."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from hashlib import blake2b
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.runtime.workers import Workers
from storage import posts
from storage.models import Post

# Added to a role, these keep a message on record through a failure or a crash.
SENDING, REPLACED = ", sending", ", replaced"


class Key(NamedTuple):
    kind: str
    id: int


@dataclass(slots=True)
class Known:
    """What is kept at hand of a `Post`, in a fraction of its memory."""

    edition: str
    channel_id: int
    message_id: int
    shown: str | None = None
    arrived_at: datetime | None = None


def mark(text: str) -> str:
    """What a message that is being sent is recognised by. Discord trims its text."""
    return blake2b(text.strip().encode(), digest_size=8).hexdigest()


class PostRecord:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._known: LRUCache[Key, dict[str, Known]] = LRUCache(2_000)
        self.unsaved: dict[int, str | None] = {}
        """By message id, digests that the database does not have yet. `Publisher` saves many at once."""

    async def editions(self, key: Key) -> dict[str, str]:
        """By role."""
        record = await self.of(key)
        return {role: known.edition for role, known in record.items() if not role.endswith((SENDING, REPLACED))}

    async def forget(self, key: Key, *roles: str) -> None:
        """The messages stay as they are."""
        await self.change(key, {}, [role for role in roles if role in await self.of(key)])

    async def doubt(self, key: Key, role: str) -> None:
        """Something else has changed or deleted the message."""
        record = await self.of(key)
        if known := record.get(role):
            record[role] = replace(known)  # a new one, so that an edit under way cannot vouch for it
            self.note(record[role], None)

    async def adopt(self, key: Key, role: str, new: Known) -> None:
        new.arrived_at = discord.utils.utcnow()
        kept = {role: new}
        if (old := (await self.of(key)).get(role)) and old.message_id != new.message_id:
            kept[f"{old.message_id}{REPLACED}"] = old
        await self.change(key, kept, [role + SENDING])

    def note(self, known: Known, digest: str | None) -> None:
        known.shown = self.unsaved[known.message_id] = digest

    async def of(self, key: Key) -> dict[str, Known]:
        if (record := self._known.get(key)) is None:
            stored = {
                post.role: Known(post.edition, post.channel_id, post.message_id, post.shown, post.arrived_at)
                for post in await self._workers.read(posts.of, *key)
            }
            record = self._known.setdefault(key, stored)
        return record

    async def change(self, key: Key, kept: dict[str, Known], forgotten: Collection[str] = ()) -> None:
        """The database comes first, so that what is at hand is never ahead of it."""
        if not (kept or forgotten):
            return
        rows = [Post(kind=key.kind, owner_id=key.id, role=role, **asdict(known)) for role, known in kept.items()]
        await self._workers.write(posts.change, *key, rows, forgotten)
        record = await self.of(key)
        for role in forgotten:
            record.pop(role, None)
        record.update(kept)
