"""Public messages that the bot keeps current, such as a board."""

import logging
import secrets
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot import messages
from bot.chat import BURIED_UNDER, Chat
from bot.publishing import may_pass
from bot.screen import Screen
from bot.workers import Workers
from storage import posts
from storage.models import Post

log = logging.getLogger(__name__)

THREAD_EXISTS = 160004
UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
THREAD_ARCHIVED = 50083
TOO_MANY_OLD_EDITS = 30046

AFTER_REFUSAL = timedelta(minutes=1)
OLD = timedelta(hours=1)  # Discord rations edits of messages older than this

Owner = tuple[str, int]


class Posted(NamedTuple):
    """What is kept at hand of a `Post`, in a fraction of its memory."""

    edition: str
    channel_id: int
    message_id: int


@dataclass(slots=True)
class _Known:
    post: Posted
    shown: messages.Digest | None = None


class Posts:
    """Calls for one owner must not overlap, so make them from a `Publisher` job."""

    def __init__(self, client: discord.Client, workers: Workers) -> None:
        self.chat = Chat()
        self._client, self._workers = client, workers
        self._nonces: LRUCache[tuple[Owner, str, str], str] = LRUCache(1_000)
        self._barred: LRUCache[Owner, datetime] = LRUCache(10_000)
        self._known: LRUCache[Owner, dict[str, _Known]] = LRUCache(2_000)

    def bar(self, owner: Owner) -> None:
        """Discord has refused this owner's posts. It bans hosts that keep asking, so leave it alone for a while."""
        self._barred[owner] = discord.utils.utcnow() + AFTER_REFUSAL

    def is_barred(self, owner: Owner) -> bool:
        return (until := self._barred.get(owner)) is not None and discord.utils.utcnow() < until

    def barred(self, kind: str) -> list[int]:
        return [owner_id for owner_kind, owner_id in self._barred if owner_kind == kind]

    def unbar(self, owner: Owner) -> bool:
        """Whether it had been barred, now or earlier."""
        return self._barred.pop(owner, None) is not None

    async def _of(self, owner: Owner) -> dict[str, _Known]:
        if (known := self._known.get(owner)) is None:
            stored = await self._workers.read(posts.of, *owner)
            known = self._known.setdefault(
                owner, {post.role: _Known(Posted(post.edition, post.channel_id, post.message_id)) for post in stored}
            )
        return known

    async def find(self, owner: Owner, role: str) -> Posted | None:
        known = (await self._of(owner)).get(role)
        return known.post if known else None

    async def adopt(
        self, owner: Owner, role: str, channel_id: int, message_id: int, screen: Screen, edition: str = ""
    ) -> None:
        """Take over a message that has been sent."""
        kind, owner_id = owner
        post = Post(
            kind=kind, owner_id=owner_id, role=role, edition=edition, channel_id=channel_id, message_id=message_id
        )
        (await self._of(owner))[role] = _Known(Posted(edition, channel_id, message_id), messages.digest(screen))
        await self._workers.write(posts.keep, post)

    async def show(
        self, owner: Owner, role: str, channel_id: int, screen: Screen, *, edition: str = "", follow: bool = False
    ) -> None:
        """Edit the post, or send it anew if it is gone, of another edition or, with `follow`, buried or old."""
        await self.remove(owner, outgoing := f"{role}, replaced")
        known = (await self._of(owner)).get(role)
        if known and known.post.edition == edition:
            if known.shown == messages.digest(screen):
                return
            if not (follow and self._left_behind(known.post)) and await self.amend(owner, role, screen):
                return
        # A send that failed may have arrived. Discord answers a repeated nonce with that message instead of a second.
        again = (key := (owner, role, edition)) in self._nonces
        nonce = self._nonces.setdefault(key, secrets.token_hex(8))
        sent = await self._client.get_partial_messageable(channel_id).send(**messages.to_send(screen), nonce=nonce)
        self._nonces.pop(key, None)
        if known:  # on record, so that a failure or a crash cannot leave it standing
            await self.adopt(owner, outgoing, known.post.channel_id, known.post.message_id, screen)
        await self.adopt(owner, role, channel_id, sent.id, screen, edition)
        if again:
            await self.doubt(owner, role)
            await self.amend(owner, role, screen)
        await self.remove(owner, outgoing)

    async def amend(self, owner: Owner, role: str, screen: Screen) -> bool:
        """Edit the post if there is one that can be edited, and say whether there was."""
        known, digest = (await self._of(owner)).get(role), messages.digest(screen)
        if known is None:
            return False
        if known.shown != digest:
            changes, known.shown = messages.to_edit(screen, known.shown), None
            try:
                await self._message(known.post).edit(**changes)
            except discord.HTTPException as error:
                if error.code in (UNKNOWN_MESSAGE, THREAD_ARCHIVED, TOO_MANY_OLD_EDITS):
                    return False
                raise
            known.shown = digest
        return True

    async def doubt(self, owner: Owner, role: str) -> None:
        if known := (await self._of(owner)).get(role):
            # A new record, so that an edit under way cannot vouch for it.
            (await self._of(owner))[role] = _Known(known.post)

    async def remove(self, owner: Owner, role: str) -> None:
        if known := (await self._of(owner)).get(role):
            await self._delete(known.post)
            await self.forget(owner, role)

    async def forget(self, owner: Owner, role: str) -> None:
        if (await self._of(owner)).pop(role, None):
            await self._workers.write(posts.forget, *owner, role)

    async def start_thread(self, owner: Owner, role: str, name: str) -> int | None:
        """The id of a thread on that post, or None if Discord will not have one."""
        if (post := await self.find(owner, role)) is None:
            return None
        try:
            # PartialMessage.create_thread needs the server in the cache, which at start-up it is not.
            await self._client.http.start_thread_with_message(
                post.channel_id, post.message_id, name=name, auto_archive_duration=1440
            )
        except discord.HTTPException as error:
            if may_pass(error):
                raise
            if error.code != THREAD_EXISTS:
                log.info("No thread for %s %s: %s", *owner, error)
                return None
        return post.message_id  # a thread has the id of the message that it hangs on

    def _left_behind(self, post: Posted) -> bool:
        age = discord.utils.utcnow() - discord.utils.snowflake_time(post.message_id)
        return age >= OLD or self.chat.since(post.channel_id, post.message_id) >= BURIED_UNDER

    def _message(self, post: Posted) -> discord.PartialMessage:
        # A partial channel also reaches archived threads, which are not in the cache after a restart.
        return self._client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)

    async def _delete(self, post: Posted) -> None:
        try:
            await self._message(post).delete()
        except discord.HTTPException as error:
            if error.status != 404 and error.code != THREAD_ARCHIVED:
                raise
