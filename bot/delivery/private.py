"""Ephemeral messages. Each is sent, changed and deleted through an interaction's token, for as long as that lasts."""

import time
from collections.abc import Callable, MutableMapping
from functools import partial
from math import inf
from typing import Any, NamedTuple, Protocol
from weakref import WeakValueDictionary

import discord

from bot.delivery import messages
from bot.delivery.emojis import Emojis
from bot.delivery.failures import REQUEST_FAILED, TOKEN_EXPIRED, UNKNOWN_MESSAGE, may_have_arrived
from bot.delivery.loop import PublishLoop
from bot.delivery.network import Network
from bot.delivery.reach import Reach
from bot.delivery.tokens import Token
from bot.runtime.caches import while_in_use
from bot.screen import Link, Screen
from bot.signs import Uploaded

TOKEN_SECONDS = 14.5 * 60  # Discord's 15 minutes, less the time that a request may take
OUT_OF_REACH = (UNKNOWN_MESSAGE, *TOKEN_EXPIRED)
MOST_UNCONFIRMED_SENDS = 3


class Unanswered(Protocol):
    """A click that is still owed its first answer. Until it has had that, its token does not work."""

    async def acknowledge(self) -> None: ...

    async def answer_with_edit(self, changes: dict[str, Any]) -> bool:
        """Whether the clicked message has been changed. If not, the click may still need acknowledging."""


class _Wanted(NamedTuple):
    screen: Screen
    on_arrival: Callable[[], None] | None


class PrivateMessages:
    """Whoever asks for one vouches that it is ephemeral. Only `Request` does."""

    def __init__(self, loop: PublishLoop, reach: Reach, network: Network, emojis: Emojis) -> None:
        self.loop = loop
        self.reach = reach
        self.network = network
        self.emojis = emojis
        self.by_id: WeakValueDictionary[int, PrivateMessage] = WeakValueDictionary()
        self.clickable: MutableMapping[int, PrivateMessage] = while_in_use(2_000)
        """Kept for the sake of their tokens, even if nothing else holds them."""
        self.slow_until = -inf
        """On the monotonic clock. Until then, pictures are taken to be too slow for a first answer."""

    def new(self, token: Token, click: Unanswered | None = None) -> "PrivateMessage":
        """It is sent when it is first shown."""
        message = PrivateMessage(self, token, None)
        message.renew(token, click)
        return message

    def clicked(self, token: Token, message_id: int, click: Unanswered | None = None) -> "PrivateMessage":
        """All clicks on one message share it, so that what it is to show last is what it ends up showing."""
        if (message := self.by_id.get(message_id)) is None:
            message = self.by_id[message_id] = PrivateMessage(self, token, message_id)
        message.renew(token, click)
        return message


class PrivateMessage:
    def __init__(self, among: PrivateMessages, token: Token, message_id: int | None) -> None:
        self.id = message_id
        self.kept_by: object = None
        """What keeps it up to date unasked. An answer that shows something else in it ends that."""
        self._among = among
        self._token = token
        self._click: Unanswered | None = None
        self._wanted: _Wanted | None = None
        self._shown: str | None = None
        self._sending_with: Token | None = None
        self._last_good: Token | None = None
        self._is_lost = self._has_answered = False
        self._unconfirmed_sends = 0

    def __str__(self) -> str:
        return "a private message"

    @property
    def channel_id(self) -> int:
        return self._token.channel_id

    @property
    def seen_at(self) -> int:
        """The snowflake at which its owner last had it before their eyes."""
        return max(self.id or 0, self._token.interaction_id)

    @property
    def reachable(self) -> bool:
        return not self._is_lost and time.monotonic() < self._token.arrived + TOKEN_SECONDS

    def renew(self, token: Token, click: Unanswered | None = None) -> None:
        self._token = token
        self._click = click
        self._shown = None
        self._is_lost = self._has_answered = False

    async def show(self, screen: Screen, on_arrival: Callable[[], None] | None = None) -> None:
        """Returns after the first try. If that has failed, the newest screen is tried until the token runs out."""
        self._wanted = _Wanted(screen, on_arrival)
        has_new_token = self._sending_with not in (None, self._token)
        if error := await self._among.loop.hurry(self, self._deliver, overtaking=has_new_token):
            raise error

    def successor(self) -> "PrivateMessage | None":
        """One for the foot of the chat. A token is known to follow up in private only once its message is there."""
        return self._among.new(self._token._replace(is_original=False), self._click) if self.id else None

    def delete(self, in_favour_of: "PrivateMessage | None" = None) -> None:
        """A message can be clicked before its id is known here, so the two may turn out to be the same."""

        async def job() -> None:
            while click := self._click:
                await click.acknowledge()
                self._answered(click)
            if self.reachable and self.id not in (None, in_favour_of and in_favour_of.id):
                await self._token.delete(self.id)
                self._is_lost = True

        if self is not in_favour_of:
            self._among.loop.request(self, job)

    def _answered(self, click: Unanswered) -> None:
        """Not before, or a successor would follow up while the first answer is still on its way."""
        if click is self._click:
            self._click = None

    async def _deliver(self) -> None:
        wanted = self._wanted
        token = self._token
        if wanted is None or not self.reachable:
            self._wanted = None
            return
        if (digest := messages.digest(wanted.screen)) != self._shown:
            try:
                await self._change(token, wanted.screen, digest)
            except discord.HTTPException as error:
                if error.code not in OUT_OF_REACH:
                    raise
                if token is self._token:
                    await self._fall_back(may_help=error.code in TOKEN_EXPIRED)
                return
        if wanted is self._wanted:
            self._wanted = None
        if wanted.on_arrival:
            wanted.on_arrival()

    async def _fall_back(self, may_help: bool) -> None:
        """A click whose acknowledgement never arrived has no working token, but the one before it may have."""
        earlier = self._last_good
        self._last_good = None
        if may_help and earlier and earlier is not self._token:
            self._token = earlier
            self._has_answered = True
            await self._deliver()
        else:
            self._is_lost = True

    async def _change(self, token: Token, screen: Screen, digest: str) -> None:
        among = self._among
        shown = self._shown
        self._shown = None
        self._sending_with = token
        try:
            with among.reach.watching(is_answer=True, is_unasked=self._has_answered):
                outgoing = messages.on_discords_clock(screen, among.network.skew)
                await among.emojis.sending(partial(self._send, token, outgoing, shown))
        finally:
            self._sending_with = None
        self._last_good = token
        if token is self._token:
            self._shown = digest
            self._has_answered = True
        if self.id and any(not isinstance(control, Link) for row in screen.rows for control in row):
            among.clickable[self.id] = self

    async def _send(self, token: Token, screen: Screen, shown: str | None, emojis: Uploaded) -> None:
        if (click := self._click) and token is self._token:
            is_shown = token.is_original and await click.answer_with_edit(messages.to_edit(screen, shown, emojis))
            await click.acknowledge()
            self._answered(click)
            if is_shown:
                return
        if token.is_original or self.id:
            sent_id = await token.edit(self.id, messages.to_edit(screen, shown, emojis))
        else:
            sent_id = await self._follow_up(token, messages.to_send(screen, emojis))
        if self.id is None:
            self.id = sent_id
            self._among.by_id.setdefault(sent_id, self)

    async def _follow_up(self, token: Token, contents: dict[str, Any]) -> int:
        """A follow-up has no nonce and cannot be looked for, so each try whose answer is lost may leave a double."""
        if self._unconfirmed_sends:
            await token.probe()
        try:
            return (await token.webhook.send(**contents, ephemeral=True, wait=True)).id
        except REQUEST_FAILED as error:
            self._unconfirmed_sends += may_have_arrived(error)
            self._is_lost = self._unconfirmed_sends >= MOST_UNCONFIRMED_SENDS
            raise
