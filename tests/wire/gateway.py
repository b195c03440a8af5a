"""Discord's gateway over SimCord's backend. It replays what a resumed session missed, and can fail in three ways."""

import asyncio
import json
import time

from aiohttp import web
from simcord.backend import serializers

HEARTBEAT_MS = 41_250


class Gateway:
    def __init__(self, backend, travel):
        self.address = None
        self.logins = 0
        self.closes_with = None
        """A code with which every login is turned down."""
        self.sent_at = {}
        """By interaction id: when it reached the bot."""
        self._backend, self._travel = backend, travel
        self._socket = self._transport = self._outage = None
        self._session, self._waiting = [], asyncio.Queue()
        backend.subscribers.append(lambda *event: self._waiting.put_nowait((event, asyncio.create_task(travel()))))

    def fall_silent(self):
        """Nothing passes and nothing says so. That connection never works again, as after a change of address."""
        self._socket, self._outage = None, "silent"

    def hang_up(self):
        self._socket, self._outage = None, "refusing"
        self._transport.abort()

    def recover(self):
        self._outage = None

    @property
    def is_connected(self):
        return self._socket is not None and not self._socket.closed

    async def handle(self, request):
        if self._outage == "refusing":
            return web.Response(status=503)
        if self._outage == "silent":
            await asyncio.sleep(90)
            return web.Response(status=504)
        socket, has_joined = web.WebSocketResponse(autoclose=False), False
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": HEARTBEAT_MS}})
        async for frame in socket:
            message = json.loads(frame.data)
            if has_joined and socket is not self._socket:
                continue
            if message["op"] == 1:
                await asyncio.sleep(0.05)  # or discord.py gets the answer before it has noted the question
                await socket.send_json({"op": 11})
            elif self.closes_with:
                await socket.close(code=self.closes_with)
            else:
                has_joined, self._socket, self._transport = True, socket, request.transport
                await (self._resume(message["d"]["seq"]) if message["op"] == 6 else self._welcome())
        if has_joined and socket is not self._socket:
            await asyncio.sleep(40)  # a silent connection does not answer a goodbye either
        await socket.close()
        return socket

    async def _welcome(self):
        backend, self._session = self._backend, []
        self.logins += 1
        ready = {
            "v": 10,
            "user": dict(serializers.user_payload(backend.bot_user)),
            "session_id": f"session{self.logins}",
            "shard": [0, 1],
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in backend.guilds],
            "resume_gateway_url": self.address,
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        await self._emit("READY", ready)
        for guild in backend.guilds.values():
            await self._emit("GUILD_CREATE", {**serializers.guild_create_payload(backend, guild), "unavailable": False})

    async def _resume(self, seen):
        for frame in self._session[seen or 0 :]:
            await self._send(frame)
        await self._emit("RESUMED", {})

    async def _emit(self, event, payload):
        self._session.append(frame := {"op": 0, "t": event, "s": len(self._session) + 1, "d": payload})
        await self._send(frame)

    async def _send(self, frame):
        if self.is_connected:
            if frame["t"] == "INTERACTION_CREATE":
                self.sent_at[int(frame["d"]["id"])] = time.monotonic()
            try:
                await self._socket.send_json(frame)
            except ConnectionError:
                self._socket = None

    async def forward(self):
        """Events keep their order, however long each is on its way."""
        while True:
            event, on_its_way = await self._waiting.get()
            await on_its_way
            await self._emit(*event)
