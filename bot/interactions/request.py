"""The only way to answer a command or a click, built so that a hand cannot go public.

Discord has two traps: the first follow-up to a public "thinking" answer is public whatever it asks for,
and after a click the "original" message is the clicked one, which may be the board. So nothing here
ever thinks in public, and a `PrivateMessage` is only made for a message known to be ephemeral.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, cast

import discord

from bot.delivery import components, messages, tokens
from bot.delivery.failures import ACKNOWLEDGED_ALREADY, REQUEST_FAILED, describe, may_pass, wait_asked
from bot.delivery.private import PrivateMessage, PrivateMessages
from bot.delivery.reach import Reach
from bot.delivery.tokens import Token
from bot.interactions.refusal import Refusal
from bot.screen import Form, Screen
from bot.wording import Say, say_in
from storage.models import Server
from storage.persons import Member

log = logging.getLogger(__name__)

FIRST_ANSWER_DUE = 3.0
TRIES = (1.5, 1.5, FIRST_ANSWER_DUE)
"""The seconds that each try at a first answer gets. A dead connection must leave time for a new one."""
PICTURE_DUE = 1.5
"""For a first answer that carries the new screen, from the click's arrival. It leaves time for a bare one."""
WORTH_TRYING = 0.4
AMPLE = 0.9
"""A picture that has had so many seconds and has not arrived tells of a slow line."""
AFTER_A_SLOW_PICTURE = 600.0


class Request:
    server: Server
    """Its settings. The router looks them up before any handler runs."""

    def __init__(self, interaction: discord.Interaction, private: PrivateMessages, reach: Reach) -> None:
        self._interaction = interaction
        self._private = private
        self._reach = reach
        self._arrived = time.monotonic()
        self._answering = asyncio.Lock()
        self._answered = self._thinking = self._updating = self._maybe_public = False
        self.has_announced = self._looks_failed = False
        user = interaction.user
        self.member = Member(interaction.guild_id or 0, user.id, user.display_name, user.name)
        self.say: Say = say_in(interaction.locale.value)
        self.channel_id = interaction.channel_id or 0
        self.parent_id: int | None = getattr(interaction.channel, "parent_id", None)
        self.channel_type = interaction.channel.type if interaction.channel else None
        self.bot_permissions = interaction.app_permissions
        self.is_manager = interaction.permissions.manage_guild or interaction.permissions.administrator
        self._clicked = interaction.message
        self._response = discord.InteractionResponse(interaction)  # the interaction's own would tie the two in a cycle
        self.message_id = self._clicked.id if self._clicked else None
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

    def picked_members(self, key: str | None = None) -> list[Member]:
        """In that field of a form, or else in the clicked menu."""
        resolved = self._data.get("resolved", {})
        members = []
        for user_id in self.answers.get(key, ()) if key else self.values:
            user = resolved["users"][user_id]
            nick = resolved.get("members", {}).get(user_id, {}).get("nick")
            name = nick or user.get("global_name") or user["username"]
            members.append(Member(self.member.guild_id, int(user_id), name, user["username"], user.get("bot", False)))
        return members

    async def member_with(self, user_id: int) -> Member:
        """Without the privileged intent, Discord has to be asked for each."""
        try:
            found = await cast(discord.Guild, self._interaction.guild).fetch_member(user_id)
        except discord.NotFound:
            raise Refusal("{user} is not a member of this server.", user=f"<@{user_id}>") from None
        return Member(self.member.guild_id, found.id, found.display_name, found.name, found.bot)

    def can_mention(self, role_id: int) -> bool:
        """Whether a mention of that role would notify anyone."""
        role = cast(discord.Guild, self._interaction.guild).get_role(role_id)
        return role is not None and (role.mentionable or self.bot_permissions.mention_everyone)

    @property
    def may_post(self) -> bool:
        """Whether the user could write here themselves."""
        allowed = self._interaction.permissions
        return (
            allowed.send_messages_in_threads
            if isinstance(self._interaction.channel, discord.Thread)
            else allowed.send_messages
        )

    @property
    def in_private_thread(self) -> bool:
        return self.channel_type is discord.ChannelType.private_thread

    @property
    def from_private(self) -> bool:
        clicked = self._clicked
        return clicked is not None and clicked.flags.ephemeral

    async def acknowledge(self, relabel: str | None = None) -> None:
        """Meet Discord's three seconds without showing anything yet, except a new label on the clicked button.

        It never fails: a click that Discord has delivered counts, even if its answer is lost.
        """
        labels = [relabel] if relabel else []

        async def defer() -> None:
            if self._clicked and labels:
                view = components.relabelled(
                    self._clicked, self._data["custom_id"], labels.pop(), self._private.emojis.uploaded
                )
                try:
                    await self._response.edit_message(view=view)
                except discord.HTTPException as error:
                    if may_pass(error):
                        raise
                    # A message that is gone cannot be relabelled, but a click on it can still be acknowledged.
                    await self._response.defer()
            elif self._clicked:
                await self._response.defer()
            else:
                await self._response.defer(ephemeral=True, thinking=True)

        async with self._answering:
            if self._answered:
                return
            try:
                await self._answer_first(defer)
            except REQUEST_FAILED as error:
                log.warning("An acknowledgement failed: %s", describe(error))
                self._looks_failed = True
            self._answered = True
            self._updating = self._clicked is not None
            # A public answer that failed may have arrived all the same, and is then the "original".
            self._thinking = self._clicked is None and not self._maybe_public

    async def acknowledge_unless_panel(self) -> None:
        """A private message that is about to change is better answered with that change, a round trip sooner."""
        if not self.from_private or time.monotonic() < self._private.slow_until:
            await self.acknowledge()

    async def answer_with_edit(self, changes: dict[str, Any]) -> bool:
        """Whether the clicked message has been changed. If not, the click may still need acknowledging."""
        async with self._answering:
            left = self._arrived + PICTURE_DUE - time.monotonic()
            if self._answered or left < WORTH_TRYING:
                return False
            try:
                async with asyncio.timeout(left):
                    await tokens.answer_with_edit(self._interaction, changes)
            except REQUEST_FAILED as error:
                if isinstance(error, TimeoutError) and left > AMPLE:
                    self._private.slow_until = time.monotonic() + AFTER_A_SLOW_PICTURE
                return False
            self._answered = self._updating = True
            return True

    async def acknowledge_or_refuse(self) -> None:
        """For a command that must not count twice. If Discord says that it failed, its sender will send it again."""
        await self.acknowledge()
        if self._looks_failed:
            raise Refusal("Discord did not take my answer, so I did nothing. Please try again.")

    async def _answer_first(self, send: Callable[[], Awaitable[object]]) -> None:
        for number, seconds in enumerate(TRIES, 1):
            try:
                with self._reach.watching(is_answer=True):
                    async with asyncio.timeout(seconds):
                        await send()
            except REQUEST_FAILED as error:
                if getattr(error, "code", None) == ACKNOWLEDGED_ALREADY:  # an earlier try has arrived
                    return
                if number == len(TRIES) or not may_pass(error) or wait_asked(error) > seconds:
                    raise
                await asyncio.sleep(wait_asked(error))
            else:
                return

    async def new_private(self) -> PrivateMessage:
        """A private message that will be at the foot of the chat once it is shown."""
        await self.acknowledge()
        is_original = self._thinking
        self._thinking = False
        return self._private.new(Token.of(self._interaction, self._arrived, is_original))

    async def clicked_private(self) -> PrivateMessage | None:
        """The clicked message, if it is private and this request's token can change it."""
        await self.acknowledge_unless_panel()
        if not (self._clicked and self.from_private and (self._updating or not self._answered)):
            return None
        token = Token.of(self._interaction, self._arrived, is_original=True)
        return self._private.clicked(token, self._clicked.id, None if self._answered else self)

    async def tell(self, screen: Screen) -> PrivateMessage:
        """A new private message at the foot of the chat."""
        message = await self.new_private()
        await message.show(screen)
        return message

    async def update(self, screen: Screen) -> PrivateMessage:
        """Change the clicked message if it is private and still there; otherwise `tell`."""
        if message := await self.clicked_private():
            message.kept_by = None
            await message.show(screen)
            if message.reachable:
                return message
        return await self.tell(screen)

    async def dismiss(self) -> None:
        """Take the clicked message away, if it is private."""
        if message := await self.clicked_private():
            message.delete()

    async def announce(self, screen: Screen) -> int | None:
        """Answer in public, and give the message's id. None if it has been answered, or tried, already."""
        async with self._answering:
            if self._answered or self._maybe_public:
                return None
            self._maybe_public = True
            with self._reach.watching(is_answer=True):
                async with asyncio.timeout(FIRST_ANSWER_DUE):
                    sent = await self._response.send_message(**messages.to_send(screen, self._private.emojis.uploaded))
            self._answered = self.has_announced = True
            return sent.message_id

    async def post(self, screen: Screen) -> None:
        """For all to see, and only after a click. A command's first follow-up would take its answer's place."""
        assert self._clicked
        await self.acknowledge()
        with self._reach.watching(is_answer=True):
            await self._interaction.followup.send(**messages.to_send(screen, self._private.emojis.uploaded))

    async def ask(self, form: Form) -> None:
        """A form must be the first answer, so its handler must not acknowledge."""
        async with self._answering:
            if self._answered:
                raise Refusal("I was too slow to open the form. Please try again.")
            await self._answer_first(lambda: self._response.send_modal(messages.to_modal(form)))
            self._answered = True
