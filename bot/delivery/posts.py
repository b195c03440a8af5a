"""Sending, editing and deleting public messages, and the record of which there are and what they show."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from hashlib import blake2b
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot import phone
from bot.delivery import failures, messages
from bot.delivery.chat import BURIED_UNDER, Chat
from bot.delivery.emojis import Emojis
from bot.delivery.network import Network
from bot.delivery.owners import Standing, Upkeep, Wanted
from bot.delivery.reach import Reach
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.signs import Uploaded
from storage import posts
from storage.models import Post

log = logging.getLogger(__name__)

OLD = timedelta(hours=1)  # Discord rations edits of messages older than this
LOOKED_THROUGH = 100

# Added to a role, these keep a message on record through a failure or a crash.
SENDING, REPLACED = ", sending", ", replaced"

Announce = Callable[[Screen], Awaitable[int | None]]
"""Another way to send a message. It gives the message's id, or None if that way is closed."""


class Key(NamedTuple):
    kind: str
    id: int


@dataclass(slots=True)
class _Known:
    """What is kept at hand of a `Post`, in a fraction of its memory."""

    edition: str
    channel_id: int
    message_id: int
    shown: str | None = None
    arrived_at: datetime | None = None


class Posts:
    """Calls that make requests for one owner must not overlap, so only `Publisher` makes them."""

    def __init__(
        self, client: discord.Client, workers: Workers, reach: Reach, network: Network, chat: Chat, emojis: Emojis
    ) -> None:
        self._client = client
        self._workers = workers
        self._reach = reach
        self._network = network
        self._chat = chat
        self._emojis = emojis
        self._known: LRUCache[Key, dict[str, _Known]] = LRUCache(2_000)
        self._nonces: LRUCache[tuple[Key, str, str], str] = LRUCache(1_000)
        self._heights: LRUCache[int, float] = LRUCache(5_000)
        self.unsaved: dict[int, str | None] = {}
        """By message id, digests that the database does not have yet. `Publisher` saves many at once."""

    async def editions(self, key: Key) -> dict[str, str]:
        """By role."""
        record = await self._of(key)
        return {role: known.edition for role, known in record.items() if not role.endswith((SENDING, REPLACED))}

    async def standing(self, key: Key) -> list[Standing]:
        return [
            Standing(known.channel_id, known.message_id, self._heights.get(known.message_id, 0))
            for known in (await self._of(key)).values()
        ]

    async def show(self, key: Key, wanted: Wanted, screen: Screen, announce: Announce | None = None) -> None:
        known = (await self._of(key)).get(wanted.role)
        if wanted.upkeep is Upkeep.AMENDED:
            if known and not await self._edit(known, screen):
                await self._delete(known.channel_id, known.message_id)  # rather than leave it wrong
                await self.forget(key, wanted.role)
            return
        if known and known.edition == wanted.edition and wanted.upkeep is Upkeep.TOLD:
            if not await self._edit(known, screen):
                self._note(known, messages.digest(screen))
            return
        if known and (known.edition, known.channel_id) == (wanted.edition, wanted.channel_id):
            may_move = wanted.upkeep is Upkeep.FOLLOWING
            must_move = may_move and self._is_left_behind(known) and known.shown != messages.digest(screen)
            if not must_move and await self._edit(known, screen, may_move):
                return
        await self._emojis.sending(partial(self._send, key, wanted, screen, announce))

    async def remove_all_but(self, key: Key, roles: Collection[str]) -> None:
        for role, known in list((await self._of(key)).items()):
            if role not in roles and not role.endswith(SENDING):
                await self._delete(known.channel_id, known.message_id)
                await self.forget(key, role)

    async def forget(self, key: Key, *roles: str) -> None:
        """The messages stay as they are."""
        await self._record(key, {}, [role for role in roles if role in await self._of(key)])

    async def doubt(self, key: Key, role: str) -> None:
        """Something else has changed or deleted the message."""
        record = await self._of(key)
        if known := record.get(role):
            record[role] = replace(known)  # a new one, so that an edit under way cannot vouch for it
            self._note(record[role], None)

    async def start_thread(self, key: Key, role: str, name: str) -> int | None:
        """The id of a thread on that post, or None if Discord will not have one."""
        known = (await self._of(key))[role]
        try:
            with self._reach.watching():
                # PartialMessage.create_thread needs the server in the cache, which at start-up it is not.
                await self._client.http.start_thread_with_message(
                    known.channel_id, known.message_id, name=name, auto_archive_duration=1440
                )
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
            if error.code != failures.THREAD_EXISTS:
                log.info("No thread for %s %s: %s", *key, error)
                return None
        return known.message_id  # a thread has the id of the message that it hangs on

    async def find_unconfirmed(self, key: Key) -> None:
        """A message whose sending failed may be there all the same. Its nonce is forgotten too soon to tell."""
        for role, sending in list((await self._of(key)).items()):
            if role.endswith(SENDING):
                strays = await self._off_the_record(sending.channel_id)
                if found := next((stray for stray in strays if _mark(stray.content) == sending.shown), None):
                    await self._adopt(
                        key, role.removesuffix(SENDING), replace(sending, message_id=found.id, shown=None)
                    )
                else:
                    await self.forget(key, role)

    async def sweep_after_restore(self, key: Key, place_id: int | None, controls: Collection[str]) -> None:
        """Delete what was posted for this owner after the backup was made, known by its `controls`.

        What has been deleted since is forgotten, so that it is sent again.
        """
        restored = {role: known for role, known in (await self._of(key)).items() if known.shown == posts.RESTORED}
        if not restored:
            return
        for channel_id in {known.channel_id for known in restored.values()} | ({place_id} if place_id else set()):
            for stray in await self._off_the_record(channel_id):
                if any(control.owner == key.id and control.kind in controls for control in _controls_on(stray)):
                    await self._delete(channel_id, stray.id)
        for role, known in restored.items():
            if await self._is_gone(known):
                await self.forget(key, role)
        for known in restored.values():
            self._note(known, None)

    async def _send(
        self, key: Key, wanted: Wanted, screen: Screen, announce: Announce | None, emojis: Uploaded
    ) -> None:
        outgoing = messages.on_discords_clock(screen, self._network.skew)
        sending = wanted.role + SENDING
        contents = messages.to_send(outgoing, emojis)
        await self._record(key, {sending: _Known(wanted.edition, wanted.channel_id, 0, _mark(contents["content"]))})
        # An earlier try may still be on its way. Discord answers a repeated nonce with that message, not a second.
        is_repeated = (tried := (key, wanted.role, wanted.edition)) in self._nonces
        nonce = self._nonces.setdefault(tried, secrets.token_hex(8))
        try:
            if not (message_id := announce and await _unless_too_late(announce, outgoing)):
                with self._reach.watching():
                    channel = self._client.get_partial_messageable(wanted.channel_id)
                    message_id = (await channel.send(**contents, nonce=nonce)).id
        except failures.REQUEST_FAILED as error:
            if not failures.may_have_arrived(error):
                if not is_repeated:
                    self._nonces.pop(tried, None)
                await self.forget(key, sending)
            raise
        self._nonces.pop(tried, None)
        sent = _Known(wanted.edition, wanted.channel_id, message_id, None if is_repeated else messages.digest(screen))
        self._heights[message_id] = phone.height(screen)
        await self._adopt(key, wanted.role, sent)
        if wanted.upkeep is not Upkeep.ONCE:
            await self._edit(sent, screen)

    async def _adopt(self, key: Key, role: str, new: _Known) -> None:
        new.arrived_at, kept = discord.utils.utcnow(), {role: new}
        if (old := (await self._of(key)).get(role)) and old.message_id != new.message_id:
            kept[f"{old.message_id}{REPLACED}"] = old
        await self._record(key, kept, [role + SENDING])

    async def _edit(self, known: _Known, screen: Screen, may_move: bool = False) -> bool:
        """Whether the message now shows that. If not, it is gone or can no longer be edited."""
        if known.shown == (digest := messages.digest(screen)):
            return True
        changes = partial(messages.to_edit, messages.on_discords_clock(screen, self._network.skew), known.shown)
        message = self._message(known.channel_id, known.message_id)
        self._note(known, None)
        try:
            with self._reach.watching():
                await self._emojis.sending(lambda emojis: message.edit(**changes(emojis)))
        except discord.HTTPException as error:
            if error.code in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED):
                return False
            if error.code == failures.TOO_MANY_OLD_EDITS and may_move:  # any other waits until the cap has passed
                return False
            raise
        self._note(known, digest)
        return True

    async def _delete(self, channel_id: int, message_id: int) -> None:
        try:
            with self._reach.watching():
                await self._message(channel_id, message_id).delete()
        except discord.HTTPException as error:
            if error.status != 404 and error.code != failures.THREAD_ARCHIVED:
                raise

    async def _is_gone(self, known: _Known) -> bool:
        try:
            with self._reach.watching():
                await self._message(known.channel_id, known.message_id).fetch()
        except (discord.Forbidden, discord.NotFound) as error:
            return error.code == failures.UNKNOWN_MESSAGE
        return False

    async def _off_the_record(self, channel_id: int) -> list[discord.Message]:
        """The bot's recent messages there that belong to nobody, newest first. None, where it may not read back."""
        history = self._client.get_partial_messageable(channel_id).history(limit=LOOKED_THROUGH)
        try:
            with self._reach.watching():
                own = [message async for message in history if message.author == self._client.user]
        except (discord.Forbidden, discord.NotFound):
            return []
        on_record = await self._workers.read(posts.by_message, [message.id for message in own])
        return [message for message in own if message.id not in {post.message_id for post in on_record}]

    def _message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        # A partial channel also reaches archived threads, which are not in the cache after a restart.
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    def _is_left_behind(self, known: _Known) -> bool:
        age = discord.utils.utcnow() - (known.arrived_at or discord.utils.snowflake_time(known.message_id))
        return age >= OLD or self._chat.since(known.channel_id, known.message_id) >= BURIED_UNDER

    def _note(self, known: _Known, digest: str | None) -> None:
        known.shown = self.unsaved[known.message_id] = digest

    async def _of(self, key: Key) -> dict[str, _Known]:
        if (record := self._known.get(key)) is None:
            stored = {
                post.role: _Known(post.edition, post.channel_id, post.message_id, post.shown, post.arrived_at)
                for post in await self._workers.read(posts.of, *key)
            }
            record = self._known.setdefault(key, stored)
        return record

    async def _record(self, key: Key, kept: dict[str, _Known], forgotten: Collection[str] = ()) -> None:
        """The database comes first, so that what is at hand is never ahead of it."""
        if not (kept or forgotten):
            return
        rows = [Post(kind=key.kind, owner_id=key.id, role=role, **asdict(known)) for role, known in kept.items()]
        await self._workers.write(posts.change, *key, rows, forgotten)
        record = await self._of(key)
        for role in forgotten:
            record.pop(role, None)
        record.update(kept)


async def _unless_too_late(announce: Announce, screen: Screen) -> int | None:
    try:
        return await announce(screen)
    except discord.NotFound:
        return None


def _mark(text: str) -> str:
    """What a message is recognised by. Discord trims its text."""
    return blake2b(text.strip().encode(), digest_size=8).hexdigest()


def _controls_on(message: discord.Message) -> list[ControlId]:
    rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
    return [control for row in rows for child in row if (control := ControlId.parse(child.custom_id or ""))]
