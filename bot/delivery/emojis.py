"""The signs as application emojis: uploaded once, in the background, and done without wherever that fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from hashlib import blake2b
from typing import TypeVar

import discord

from bot.delivery.failures import INVALID_FORM, describe, may_pass
from bot.delivery.loop import PublishLoop
from bot.runtime.workers import Workers
from bot.signs import Sign, Uploaded

log = logging.getLogger(__name__)

T = TypeVar("T")

LOOK_AGAIN = 600.0
WAIT_FOR_THE_UPLOADER = 60.0


class Emojis:
    """An emoji's name ends in a fingerprint of its picture, so Discord's own list tells what has changed.

    Outdated ones stay, since old messages show them. An application has room for 2,000.
    """

    def __init__(self, client: discord.Client, workers: Workers, loop: PublishLoop) -> None:
        self.uploaded: dict[str, str] = {}
        self._client = client
        self._workers = workers
        self._loop = loop
        self._signs: dict[str, Sign] = {}
        self._timer: asyncio.TimerHandle | None = None

    def provide(self, signs: Iterable[Sign]) -> None:
        self._signs |= {sign.name: sign for sign in signs}
        self._request()

    def stop(self) -> None:
        self._signs = {}
        if self._timer:
            self._timer.cancel()

    async def sending(self, send: Callable[[Uploaded], Awaitable[T]]) -> T:
        """Discord refuses a whole message for one button whose emoji the bot's owner has deleted."""
        uploaded = self.uploaded
        try:
            return await send(uploaded)
        except discord.HTTPException as error:
            if not (uploaded and error.code == INVALID_FORM and "emoji" in error.text.lower()):
                raise
        if uploaded is self.uploaded:
            log.warning("Discord has refused an emoji, so plain signs serve for %d minutes.", LOOK_AGAIN / 60)
            self.uploaded = {}
            self._request_in(LOOK_AGAIN)
        return await send({})

    def _request(self) -> None:
        self._loop.request("the emojis", self._catch_up)

    def _request_in(self, seconds: float) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._request)

    async def _catch_up(self) -> None:
        """What is found or uploaded comes into use together, not one by one."""
        if not self._signs:
            return
        there = {emoji.name: str(emoji) for emoji in await self._client.fetch_application_emojis()}
        found = {}
        for sign in list(self._signs.values()):
            if not (self._signs and (image := await self._drawn(sign))):
                continue
            name = f"{sign.name}_{blake2b(image, digest_size=4).hexdigest()}"
            if name not in there and 0 not in self._workers.shards.ids:  # one process uploads for all
                self._request_in(LOOK_AGAIN if self.uploaded else WAIT_FOR_THE_UPLOADER)
            elif emoji := there.get(name) or await self._upload(name, image):
                found[sign.name] = emoji
        self.uploaded = found

    async def _drawn(self, sign: Sign) -> bytes | None:
        try:
            return await self._workers.on_slow_thread(sign.draw)
        except Exception:
            log.exception("Drawing the sign %s failed, so it stays plain", sign.name)
            self._signs.pop(sign.name, None)
            return None

    async def _upload(self, name: str, image: bytes) -> str | None:
        try:
            return str(await self._client.create_application_emoji(name=name, image=image))
        except (discord.HTTPException, ValueError) as error:
            if may_pass(error) or getattr(error, "status", None) in (401, 403):  # no other would fare better
                raise
            log.warning("The emoji %s was refused, so its plain sign serves: %s", name, describe(error))
            return None
