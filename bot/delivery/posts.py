"""Sending, editing and deleting public messages."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from datetime import timedelta
from functools import partial
from typing import Any

import discord
from cachetools import LRUCache
from discord.http import handle_message_parameters

from bot import phone
from bot.delivery import failures, messages
from bot.delivery.chat import BURIED_UNDER, Chat
from bot.delivery.emojis import Emojis
from bot.delivery.network import Network
from bot.delivery.owners import Standing, Upkeep, Wanted
from bot.delivery.post_record import SENDING, Key, Known, PostRecord, mark
from bot.delivery.reach import Reach
from bot.delivery.strays import Strays
from bot.runtime.workers import Workers
from bot.screen import Screen
from bot.signs import Uploaded

log = logging.getLogger(__name__)

OLD = timedelta(hours=1)  # Discord rations edits of messages older than this

Announce = Callable[[Screen], Awaitable[int | None]]
"""Another way to send a message. It gives the message's id, or None if that way is closed."""


class Posts:
    """Calls that make requests for one owner must not overlap, so only `Publisher` makes them."""

    def __init__(
        self, client: discord.Client, workers: Workers, reach: Reach, network: Network, chat: Chat, emojis: Emojis
    ) -> None:
        self._client = client
        self._reach = reach
        self._network = network
        self._chat = chat
        self._emojis = emojis
        self._nonces: LRUCache[tuple[Key, str, str], str] = LRUCache(1_000)
        self._heights: LRUCache[int, float] = LRUCache(5_000)
        self.record = PostRecord(workers)
        self.strays = Strays(client, workers, reach, self.record, self._delete)

    async def standing(self, key: Key) -> list[Standing]:
        return [
            Standing(known.channel_id, known.message_id, self._heights.get(known.message_id, 0))
            for known in (await self.record.of(key)).values()
        ]

    async def show(self, key: Key, wanted: Wanted, screen: Screen, announce: Announce | None = None) -> None:
        known = (await self.record.of(key)).get(wanted.role)
        if wanted.upkeep is Upkeep.AMENDED:
            if known and not await self._edit(known, screen):
                await self._delete(known.channel_id, known.message_id)  # rather than leave it wrong
                await self.record.forget(key, wanted.role)
            return
        if known and known.edition == wanted.edition and wanted.upkeep is Upkeep.TOLD:
            if not await self._edit(known, screen):
                self.record.note(known, messages.digest(screen))
            return
        if known and (known.edition, known.channel_id) == (wanted.edition, wanted.channel_id):
            may_move = wanted.upkeep is Upkeep.FOLLOWING
            must_move = may_move and self._is_left_behind(known) and known.shown != messages.digest(screen)
            if not must_move and await self._edit(known, screen, may_move):
                return
        await self._emojis.sending(partial(self._send, key, wanted, screen, announce))

    async def remove_all_but(self, key: Key, roles: Collection[str]) -> None:
        for role, known in list((await self.record.of(key)).items()):
            if role not in roles and not role.endswith(SENDING):
                await self._delete(known.channel_id, known.message_id)
                await self.record.forget(key, role)

    async def start_thread(self, key: Key, role: str, name: str) -> int | None:
        """The id of a thread on that post, or None if Discord will not have one."""
        known = (await self.record.of(key))[role]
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

    async def _send(
        self, key: Key, wanted: Wanted, screen: Screen, announce: Announce | None, emojis: Uploaded
    ) -> None:
        outgoing = messages.on_discords_clock(screen, self._network.skew)
        sending = wanted.role + SENDING
        contents = messages.to_send(outgoing, emojis)
        await self.record.change(key, {sending: Known(wanted.edition, wanted.channel_id, 0, mark(contents["content"]))})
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
                await self.record.forget(key, sending)
            raise
        self._nonces.pop(tried, None)
        sent = Known(wanted.edition, wanted.channel_id, message_id, None if is_repeated else messages.digest(screen))
        self._heights[message_id] = phone.height(screen)
        await self.record.adopt(key, wanted.role, sent)
        if wanted.upkeep is not Upkeep.ONCE:
            await self._edit(sent, screen)

    async def _edit(self, known: Known, screen: Screen, may_move: bool = False) -> bool:
        """Whether the message now shows that. If not, it is gone or can no longer be edited."""
        if known.shown == (digest := messages.digest(screen)):
            return True
        changes = partial(messages.to_edit, messages.on_discords_clock(screen, self._network.skew), known.shown)
        self.record.note(known, None)
        try:
            with self._reach.watching():
                await self._emojis.sending(lambda emojis: self._patch(known, changes(emojis)))
        except discord.HTTPException as error:
            if error.code in (failures.UNKNOWN_MESSAGE, failures.THREAD_ARCHIVED):
                return False
            if error.code == failures.TOO_MANY_OLD_EDITS and may_move:  # any other waits until the cap has passed
                return False
            raise
        self.record.note(known, digest)
        return True

    async def _patch(self, known: Known, changes: dict[str, Any]) -> None:
        """discord.py's own way would build a `Message` from the answer, which nothing here reads."""
        with handle_message_parameters(**changes) as body:
            await self._client.http.edit_message(known.channel_id, known.message_id, params=body)

    async def _delete(self, channel_id: int, message_id: int) -> None:
        try:
            with self._reach.watching():
                await self._client.http.delete_message(channel_id, message_id)
        except discord.HTTPException as error:
            if error.status != 404 and error.code != failures.THREAD_ARCHIVED:
                raise

    def _is_left_behind(self, known: Known) -> bool:
        age = discord.utils.utcnow() - (known.arrived_at or discord.utils.snowflake_time(known.message_id))
        return age >= OLD or self._chat.since(known.channel_id, known.message_id) >= BURIED_UNDER


async def _unless_too_late(announce: Announce, screen: Screen) -> int | None:
    try:
        return await announce(screen)
    except discord.NotFound:
        return None
