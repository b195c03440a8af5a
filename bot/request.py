"""The only way to answer a command or a click, built so that a hand cannot go public.

Discord has two traps: the first follow-up to a public "thinking" answer is public whatever it asks for,
and after a click the "original" message is the clicked one, which may be the board. So nothing here
ever thinks in public, and a `PrivateMessage` is only made for a message known to be ephemeral.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any, cast

import discord

from bot import messages
from bot.publishing import REQUEST_FAILED, describe, may_pass
from bot.refusal import Refusal
from bot.screen import Form, Screen
from bot.wording import Say, say_in
from storage.models import Server
from storage.persons import Member

TOKEN_LIFE = timedelta(minutes=14, seconds=30)  # Discord's 15 minutes, less the time that a request may take
log = logging.getLogger(__name__)

ACKNOWLEDGED_ALREADY = 40060
OUT_OF_REACH = {10008, 10015, 50027}  # unknown message, and the two codes of an expired token


class PrivateMessage:
    """An ephemeral message, which can be changed only as long as its interaction's token lasts."""

    def __init__(
        self, interaction: discord.Interaction, message_id: int, *, original: bool, shown: messages.Digest | None
    ) -> None:
        self._interaction, self._original, self._shown = interaction, original, shown
        self._lost = False
        self.id = message_id
        self.channel_id = interaction.channel_id or 0
        self.seen_at = max(message_id, interaction.id)
        """The snowflake at which its owner last had it before their eyes."""

    @property
    def reachable(self) -> bool:
        return not self._lost and discord.utils.utcnow() < self._interaction.created_at + TOKEN_LIFE

    async def show(self, screen: Screen) -> None:
        """Does nothing if the message already shows that, or is out of reach."""
        digest = messages.digest(screen)
        if digest == self._shown or not self.reachable:
            return
        changes, self._shown = messages.to_edit(screen, self._shown), None
        try:
            if self._original:
                await self._interaction.edit_original_response(**changes)
            else:
                await self._interaction.followup.edit_message(self.id, **changes)
        except discord.HTTPException as error:
            if error.code not in OUT_OF_REACH:
                raise
            self._lost = True
        self._shown = digest

    async def delete(self) -> None:
        if self.reachable:
            self._lost = True
            with suppress(*REQUEST_FAILED):  # a leftover is harmless: its buttons still work
                if self._original:
                    await self._interaction.delete_original_response()
                else:
                    await self._interaction.followup.delete_message(self.id)


class Request:
    server: Server
    """Its settings. `routing.answer` looks them up before any handler runs."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction
        self._answering = asyncio.Lock()
        self._answered = self._thinking = self._updating = self._maybe_public = False
        user = interaction.user
        self.member = Member(interaction.guild_id or 0, user.id, user.display_name, user.name)
        self.say: Say = say_in(interaction.locale.value)
        self.channel_id = interaction.channel_id or 0
        self.parent_id: int | None = getattr(interaction.channel, "parent_id", None)
        self.channel_type = interaction.channel.type if interaction.channel else None
        self.bot_permissions = interaction.app_permissions
        self.is_manager = interaction.permissions.manage_guild or interaction.permissions.administrator
        self.message_id = interaction.message.id if interaction.message else None
        self._data = cast(dict[str, Any], interaction.data or {})

    @property
    def server_locale(self) -> str:
        """For public messages."""
        return self.server.language or (self._interaction.guild_locale or self._interaction.locale).value

    @property
    def values(self) -> Sequence[str]:
        """What was picked in a menu."""
        return tuple(self._data.get("values", ()))

    @property
    def answers(self) -> dict[str, list[str]]:
        """What a form's fields hold, by key: the one text that was typed, or all that was picked."""
        fields = [entry["component"] for entry in self._data.get("components", ()) if "component" in entry]
        return {
            field["custom_id"]: [field["value"] or ""] if "value" in field else field.get("values") or []
            for field in fields
        }

    def typed(self, key: str) -> str:
        return "".join(self.answers.get(key, ()))

    def picked_members(self, key: str) -> list[Member]:
        resolved, members = self._data.get("resolved", {}), []
        for user_id in self.answers.get(key, ()):
            user, nick = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {}).get("nick")
            members.append(
                Member(
                    self.member.guild_id,
                    int(user_id),
                    nick or user.get("global_name") or user["username"],
                    user["username"],
                )
            )
        return members

    @property
    def from_private(self) -> bool:
        clicked = self._interaction.message
        return clicked is not None and clicked.flags.ephemeral

    async def acknowledge(self, relabel: str | None = None) -> None:
        """Meet Discord's three seconds without showing anything yet, except a new label on the clicked button.

        It never fails: a click that Discord has delivered counts, even if its answer is lost.
        """
        interaction = self._interaction
        async with self._answering:
            for _ in range(0 if self._answered else 3):
                try:
                    if interaction.message and relabel:
                        view = messages.relabelled(interaction.message, self._data["custom_id"], relabel)
                        await interaction.response.edit_message(view=view)
                    elif interaction.message:
                        await interaction.response.defer()
                    else:
                        await interaction.response.defer(ephemeral=True, thinking=True)
                except REQUEST_FAILED as error:
                    if getattr(error, "code", None) != ACKNOWLEDGED_ALREADY:
                        log.warning("An acknowledgement failed: %s", describe(error))
                        # A message that is gone cannot be relabelled, but a click on it can still be acknowledged.
                        if may_pass(error) or relabel:
                            relabel = None
                            continue
                self._answered = True
                self._updating = interaction.message is not None
                # A public answer that failed may have arrived all the same, and is then the "original".
                self._thinking = interaction.message is None and not self._maybe_public
                return

    async def tell(self, screen: Screen) -> PrivateMessage:
        """A new private message at the foot of the chat."""
        interaction = self._interaction
        await self.acknowledge()
        async with self._answering:
            if original := self._thinking:
                message_id = (await interaction.edit_original_response(**messages.to_edit(screen))).id
                self._thinking = False
            else:
                message_id = (await interaction.followup.send(**messages.to_send(screen), ephemeral=True, wait=True)).id
        return PrivateMessage(interaction, message_id, original=original, shown=messages.digest(screen))

    def clicked_private(self) -> PrivateMessage | None:
        """The clicked message, if it is private and this request's token can change it."""
        clicked = self._interaction.message
        if clicked and clicked.flags.ephemeral and self._updating:
            return PrivateMessage(self._interaction, clicked.id, original=True, shown=None)
        return None

    async def update(self, screen: Screen) -> PrivateMessage:
        """Change the clicked message if it is private and still there; otherwise `tell`."""
        await self.acknowledge()
        if message := self.clicked_private():
            await message.show(screen)
            if message.reachable:
                return message
        return await self.tell(screen)

    async def announce(self, screen: Screen) -> int | None:
        """Answer in public, and give the message's id. None if it has been answered privately already."""
        async with self._answering:
            if self._answered:
                return None
            try:
                sent = await self._interaction.response.send_message(**messages.to_send(screen))
            except REQUEST_FAILED:
                self._maybe_public = True
                raise
            self._answered = True
            return sent.message_id

    async def ask(self, form: Form) -> None:
        """A form must be the first answer, so its handler must not acknowledge."""
        async with self._answering:
            if self._answered:
                raise Refusal("I was too slow to open the form. Please try again.")
            await self._interaction.response.send_modal(messages.to_modal(form))
            self._answered = True
