"""What holds for every request that leaves the process, whichever part of discord.py makes it.

discord.py sets no time limit, sleeps out any 429 and retries server errors, all on its caller's time. Through
aiohttp's tracing hooks each of these becomes an exception at once, and `bot.delivery.loop` decides when to try again.
"""

import asyncio
import re
import time
from contextlib import AsyncExitStack, suppress
from datetime import timedelta
from email.utils import parsedate_to_datetime
from types import SimpleNamespace
from typing import Any

import aiohttp
import discord
from cachetools import LRUCache
from discord.http import Ratelimit

from bot.delivery.budget import Budget
from bot.delivery.failures import TOO_MANY_OLD_EDITS

TIME_LIMIT = 10.0
SLOWEST_UPLOAD = 100_000  # bytes a second, by which a file lengthens the limit
LONGEST_SLEEP = 6.0
"""discord.py may still pause for a channel's usual five seconds, which is what keeps it from earning a 429."""
SAME_CLOCK = timedelta(seconds=5)
WHOLE_BOT = "*"
A_MESSAGE = re.compile("/messages/[0-9]+")
BY_TOKEN = re.compile("/(interactions|webhooks)/")


class _ShortLimit(Ratelimit):
    """Leaves a long limit to `Network`.

    discord.py's own `max_ratelimit_timeout` would refuse every request in a long window, however many it has left.
    """

    def update(self, response: aiohttp.ClientResponse, *, use_clock: bool = False) -> None:
        super().update(response, use_clock=use_clock)
        if self.reset_after > LONGEST_SLEEP:
            self.reset_after = 0
            self.expires = None


class Network:
    def __init__(self, budget: Budget) -> None:
        self.skew = timedelta(0)
        """How far Discord's clock is ahead of the host's."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._start)
        self.trace.on_request_headers_sent.append(self._headers_sent)
        self.trace.on_request_end.append(self._end)
        self.trace.on_request_exception.append(self._failed)
        self._budget = budget
        self._has_taken_over = False
        self._last_date = ""
        self._closed_until: LRUCache[str, float] = LRUCache(10_000)

    def take_over(self, client: discord.Client) -> None:
        """After logging in. Until then nobody is waiting, so discord.py's own retries serve."""
        self._has_taken_over = True
        http = client.http

        def get_ratelimit(key: str) -> Ratelimit:
            if key not in http._buckets:
                http._try_clear_expired_ratelimits()
                http._buckets[key] = _ShortLimit(None)
            return http._buckets[key]

        vars(http)["get_ratelimit"] = get_ratelimit

    async def _start(self, _session: object, context: SimpleNamespace, params: aiohttp.TraceRequestStartParams) -> None:
        path = params.url.path
        context.route = f"{params.method} {A_MESSAGE.sub('/messages/*', path)}"
        context.is_counted = path.startswith("/api/") and not BY_TOKEN.search(path)
        self._require_open(context)
        if context.is_counted:
            await self._budget.spend()
            self._require_open(context)
        context.exits = AsyncExitStack()
        context.limit = await context.exits.enter_async_context(asyncio.timeout(TIME_LIMIT))

    def _require_open(self, context: SimpleNamespace) -> None:
        routes = [context.route, WHOLE_BOT] if context.is_counted else [context.route]
        if (wait := max(self._closed_until.get(route, 0) for route in routes) - time.monotonic()) > 0:
            raise discord.RateLimited(wait)

    async def _headers_sent(
        self, _session: object, context: SimpleNamespace, params: aiohttp.TraceRequestHeadersSentParams
    ) -> None:
        if size := int(params.headers.get("Content-Length", 0)):
            context.limit.reschedule(context.limit.when() + size / SLOWEST_UPLOAD)

    async def _failed(
        self, _session: object, context: SimpleNamespace, params: aiohttp.TraceRequestExceptionParams
    ) -> None:
        """Where the time limit has cancelled the request, this raises `TimeoutError` instead."""
        await context.exits.__aexit__(type(params.exception), params.exception, None)

    async def _end(self, _session: object, context: SimpleNamespace, params: aiohttp.TraceRequestEndParams) -> None:
        response = params.response
        is_api = params.url.path.startswith("/api/")
        if response.status != 101:  # the gateway's has no end
            await response.read()
        await context.exits.aclose()
        if is_api:
            self._note_the_time(response)
        if is_api and self._has_taken_over:
            await self._raise_for_status(context, response)

    def _note_the_time(self, response: aiohttp.ClientResponse) -> None:
        if (date := response.headers.get("Date", "")) == self._last_date:
            return
        self._last_date = date
        with suppress(ValueError, TypeError):
            skew = parsedate_to_datetime(date) - discord.utils.utcnow()
            if abs(skew - self.skew) > SAME_CLOCK:
                self.skew = skew if abs(skew) > SAME_CLOCK else timedelta(0)

    async def _raise_for_status(self, context: SimpleNamespace, response: aiohttp.ClientResponse) -> None:
        headers = response.headers
        if response.status >= 500:
            raise discord.DiscordServerError(response, "")
        if response.status == 429:
            # A ban comes from Cloudflare, as a web page.
            said: dict[str, Any] = await response.json() if response.content_type == "application/json" else {}
            if said.get("code") == TOO_MANY_OLD_EDITS:
                raise discord.HTTPException(response, said)
            wait = float(said.get("retry_after") or headers.get("Retry-After", 60))
            is_for_all = context.is_counted and (said.get("global") or not said)
            self._closed_until[WHOLE_BOT if is_for_all else context.route] = time.monotonic() + wait
            raise discord.RateLimited(wait)
        wait = float(headers.get("X-RateLimit-Reset-After", 0))
        if headers.get("X-RateLimit-Remaining") == "0" and wait > LONGEST_SLEEP:
            self._closed_until[context.route] = time.monotonic() + wait
