"""Finding the bot's messages that are not on record: after an answer was lost, or a backup was restored."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import replace

import discord

from bot.delivery import failures
from bot.delivery.post_record import SENDING, Key, Known, PostRecord, mark
from bot.delivery.reach import Reach
from bot.runtime.workers import Workers
from bot.screen import ControlId
from storage import posts

LOOKED_THROUGH = 100


class Strays:
    def __init__(
        self,
        client: discord.Client,
        workers: Workers,
        reach: Reach,
        record: PostRecord,
        delete: Callable[[int, int], Awaitable[None]],
    ) -> None:
        self._client = client
        self._workers = workers
        self._reach = reach
        self._record = record
        self._delete = delete

    async def find_unconfirmed(self, key: Key) -> None:
        """A message whose sending failed may be there all the same. Its nonce is forgotten too soon to tell."""
        for role, sending in list((await self._record.of(key)).items()):
            if role.endswith(SENDING):
                strays = await self._off_the_record(sending.channel_id)
                if found := next((stray for stray in strays if mark(stray.content) == sending.shown), None):
                    await self._record.adopt(
                        key, role.removesuffix(SENDING), replace(sending, message_id=found.id, shown=None)
                    )
                else:
                    await self._record.forget(key, role)

    async def sweep_after_restore(self, key: Key, place_id: int | None, controls: Collection[str]) -> None:
        """Delete what was posted for this owner after the backup was made, known by its `controls`.

        What has been deleted since is forgotten, so that it is sent again.
        """
        restored = {
            role: known for role, known in (await self._record.of(key)).items() if known.shown == posts.RESTORED
        }
        if not restored:
            return
        for channel_id in {known.channel_id for known in restored.values()} | ({place_id} if place_id else set()):
            for stray in await self._off_the_record(channel_id):
                if any(control.owner == key.id and control.kind in controls for control in _controls_on(stray)):
                    await self._delete(channel_id, stray.id)
        for role, known in restored.items():
            if await self._is_gone(known):
                await self._record.forget(key, role)
        for known in restored.values():
            self._record.note(known, None)

    async def _is_gone(self, known: Known) -> bool:
        try:
            with self._reach.watching():
                await self._client.http.get_message(known.channel_id, known.message_id)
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


def _controls_on(message: discord.Message) -> list[ControlId]:
    rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
    return [control for row in rows for child in row if (control := ControlId.parse(child.custom_id or ""))]
