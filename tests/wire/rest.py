"""Discord's HTTP API over SimCord's backend: with latency, rate limits and whatever faults a test asks for."""

import asyncio
import io
import json
import re
import time
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace

import simcord.http.client  # noqa: F401  (registers the routes)
from aiohttp import web
from simcord.backend import serializers
from simcord.backend.errors import BackendError

from tests.strictness import strict_dispatch

GLOBAL_LIMIT = 50
BUCKETS = [
    # Discord publishes none of these. They are what its headers are reported to say: requests, and seconds.
    (r"POST /channels/(\d+)/messages/\d+/threads", 50, 300),
    (r"POST /channels/(\d+)/messages", 5, 5),
    (r"PATCH /channels/(\d+)/messages/\d+", 5, 5),
    (r"DELETE /channels/(\d+)/messages/\d+", 5, 1),
    (r"\w+ /webhooks/\d+/([^/]+).*", 5, 2),
]


@dataclass
class Call:
    method: str
    path: str
    body: object
    at: float
    fault: object = None
    status: int | None = None
    way_there: float = 0
    way_back: float = 0
    """The latency that was added, in seconds."""

    def __str__(self):
        return f"{self.method} {self.path}"


def reply(body, status=200, headers=None):
    # discord.py takes a 429 without Via for a ban, and wants the type with no charset.
    headers = {"Content-Type": "application/json", "Via": "1.1 wire", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


# A fault is given the request, and a function that carries it out.


def refusal(status, code=0, message="injected", **more):
    async def refuse(_request, _carry_out):
        return reply({"code": code, "message": message, **more}, status)

    return refuse


def too_fast(seconds, **more):
    return refusal(429, message="You are being rate limited.", retry_after=seconds, **more)


async def stall(request, _carry_out):
    """No answer, for as long as the bot cares to wait."""
    while request.transport and not request.transport.is_closing():  # noqa: ASYNC110  (aiohttp has no event for it)
        await asyncio.sleep(0.2)
    return web.Response(status=504)


async def drop(request, _carry_out):
    if request.transport:
        request.transport.abort()
    return web.Response(status=504)


def arriving(fault):
    """Discord does what was asked, and it is the answer that suffers the fault."""

    async def arrive(request, carry_out):
        carry_out()
        return await fault(request, carry_out)

    return arrive


class Rest:
    def __init__(self, backend, travel):
        self.calls = []
        self.fault = self.on_done = lambda call: None
        self._backend, self._travel = backend, travel
        self._buckets, self._last_second = {}, deque()

    async def handle(self, request):
        try:
            body, files = await _contents(request)
        except ConnectionResetError:  # the bot was stopped in the middle of an upload
            return web.Response(status=400)
        way_there = await self._travel()
        call = Call(request.method, "/" + request.match_info["path"], body, time.monotonic(), way_there=way_there)
        self.calls.append(call)

        def carry_out():
            return self._within_limits(call, dict(request.query), files)

        call.fault = self.fault(call)
        response = await call.fault(request, carry_out) if call.fault else carry_out()
        call.status = response.status
        self.on_done(call)
        call.way_back = await self._travel()
        return response

    def _within_limits(self, call, query, files):
        now, headers = time.monotonic(), {}
        if call.path.startswith("/channels"):
            while self._last_second and self._last_second[0] < now - 1:
                self._last_second.popleft()
            if len(self._last_second) >= GLOBAL_LIMIT:
                return reply({"message": "You are being rate limited.", "retry_after": 1, "global": True}, 429)
            self._last_second.append(now)
        for number, (pattern, limit, seconds) in enumerate(BUCKETS):
            if match := re.fullmatch(pattern, str(call)):
                used, reset = self._buckets.get((number, match[1]), (0, 0))
                used, reset = (used + 1, reset) if now < reset else (1, now + seconds)
                self._buckets[number, match[1]] = used, reset
                headers = {
                    "X-RateLimit-Bucket": f"bucket{number}",
                    "X-RateLimit-Limit": str(limit),
                    "X-RateLimit-Remaining": str(max(0, limit - used)),
                    "X-RateLimit-Reset": f"{time.time() + reset - now:.3f}",
                    "X-RateLimit-Reset-After": f"{reset - now:.3f}",
                }
                if used > limit:
                    return reply({"message": "You are being rate limited.", "retry_after": reset - now}, 429, headers)
                break
        if call.path == "/users/@me":
            return reply(dict(serializers.user_payload(self._backend.bot_user)))
        try:
            answer = strict_dispatch(self._backend, call.method, call.path, json=call.body, params=query, files=files)
        except BackendError as error:
            return reply(error.to_json(), error.status, headers)
        finally:
            self._backend.http_requests.clear()
            self._backend.transcript.clear()
        return web.Response(status=204, headers=headers) if answer is None else reply(answer, headers=headers)


async def _contents(request):
    if not request.content_type.startswith("multipart"):
        return await request.json() if request.can_read_body else None, []
    body, files = {}, []
    async for part in await request.multipart():
        if part.name == "payload_json":
            body = json.loads(await part.text())
        else:
            files.append(SimpleNamespace(filename=part.filename, fp=io.BytesIO(await part.read()), description=None))
    listed = {entry.get("filename"): entry for entry in body.get("data", body).get("attachments", ())}
    for file in files:
        file.description = listed.get(file.filename, {}).get("description")
    return body, files
