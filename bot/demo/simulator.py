"""SimCord, adjusted for the demo and the tests."""

from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord import ChannelHandle, GuildHandle, _settlement, interactions
from simcord.backend import serializers
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Interaction, Message

from bot.app import Stammtisch
from bot.delivery import messages
from bot.interactions.access import INVITED
from bot.screen import Screen


class Simulator(simcord.Env):
    """Timers fire through `advance_time` only.

    SimCord would otherwise sit out every pause under five seconds before it finishes a click,
    and so show a whole run of computer moves at once.
    """

    def _schedule_timer(self, *_timer: Any) -> None:
        pass

    async def _settle_internal(self, *, idle: float = 0.002, **how: Any) -> None:
        how.pop("timeout", None)  # five seconds for a start, which many tables on a busy machine can take
        await super()._settle_internal(idle=min(idle, 0.002), **how)

    def create_server(self, name: str, shard_id: int | None = None) -> GuildHandle:
        """A server on which the bot has only what its invite link asks for."""
        guild = self.create_guild(name, shard_id=shard_id)
        role = next(role for role in self.backend.get_guild(guild.id).roles.values() if role.managed)
        role.permissions = INVITED.value
        return guild

    def create_thread(self, parent: ChannelHandle, name: str) -> ChannelHandle:
        return ChannelHandle(self, parent.guild, self.backend.create_thread(parent.id, name, self.backend.bot_user.id))

    async def post(self, place: ChannelHandle, screen: Screen) -> None:
        """In the bot's name."""
        with self._bot_scope():
            await self.bot.get_partial_messageable(place.id).send(**messages.to_send(screen))

    def press(self, user_id: int, message: Message, data: dict[str, Any]) -> Interaction:
        """Send a click on a message as it once looked, without waiting for the bot."""
        backend = self.backend
        channel = self.backend.get_channel(message.channel_id)
        record, payload = interactions.base_payload(
            backend, type=3, channel_id=channel.id, guild_id=channel.guild_id, user_id=user_id, data=data
        )
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", {**payload, "message": serializers.message_payload(backend, message)})
        return record

    def tick(self, seconds: float) -> None:
        """Move the clock on and fire what is due. Unlike `advance_time`, this does not wait for the bot."""
        self.backend.advance_clock(seconds)
        state = self._settlement_state()
        _settlement._active_callbacks(state)
        _settlement._run_due_virtual_callbacks(state, float("inf"))

    def forget_traffic(self) -> None:
        """SimCord keeps every request and every picture ever sent, which a long run cannot afford."""
        backend = self.backend
        self._keep_emoji_pictures()
        backend.http_requests.clear()
        backend.transcript.clear()
        shown = {
            file["url"]
            for channel in backend.messages.values()
            for message in channel.values()
            for file in message.attachments
        }
        backend.cdn._blobs = {
            url: blob for url, blob in backend.cdn._blobs.items() if url in shown or "/emojis/" in url
        }

    def _keep_emoji_pictures(self) -> None:
        """SimCord drops an emoji's picture, and its page would then show none."""
        by_name = {emoji.name: emoji for emoji in self.backend.application_emojis.values()}
        for request in self.backend.http_requests:
            if request.path.endswith("/emojis") and request.json and (emoji := by_name.get(request.json["name"])):
                picture = b64decode(request.json["image"].partition(",")[2])
                self.backend.cdn._blobs[f"{CDN_BASE}/emojis/{emoji.id}.png"] = picture


@asynccontextmanager
async def simulate(bot: discord.Client, now: datetime | None = None) -> AsyncIterator[Simulator]:
    simulator = Simulator(bot, settle_timeout=60)
    simulator.backend.clock.advance(((now or datetime.now(UTC)) - simulator.now()).total_seconds())
    simulator.backend.bot_user.name = "Stammtisch"
    await simulator.start()
    try:
        yield simulator
    finally:
        if isinstance(simulator.bot, Stammtisch):
            simulator.bot.stop_sending()  # or closing would try what is owed once more, with no simulator to take it
        await simulator.shutdown()
        await simulator.bot.close()
