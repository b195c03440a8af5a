"""A Discord on loopback, a server with members on it, and the bot as a process of its own.

None of it imports the product, so one world can outlive a change of release.
"""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from aiohttp import web
from simcord import interactions
from simcord.backend import Backend, serializers

from tests.wire.gateway import Gateway
from tests.wire.rest import Rest

PRESENT = Path(__file__).parents[2]
INVITED = 309237763072
NAMES = ("Jürgen", "@everyone **x**", "美咲", "=1+1", "Аня", "Ben")


async def until(holds, seconds=30):
    """What `holds` gives, as soon as that is anything."""
    end = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < end, f"it did not happen within {seconds} seconds"
        await asyncio.sleep(0.05)
    return found


def controls(message, *kinds):
    """The enabled ones of those kinds. The ids of posted controls are promised, and their labels are not."""
    prefixes = tuple(f"1:{kind}:" for kind in kinds)
    every = (control for row in message.components for control in row.get("components", ()))
    return [
        control
        for control in every
        if control.get("custom_id", "").startswith(prefixes) and not control.get("disabled")
    ]


class Process:
    def __init__(self, process):
        self.process, self.output = process, []
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.output.append(line.decode().rstrip())

    def said(self, words):
        return any(words in line for line in self.output)

    @property
    def errors(self):
        return [line for line in self.output if " ERROR " in line or line.startswith("Traceback")]

    async def ended(self, seconds=30):
        async with asyncio.timeout(seconds):
            await self._reading
            return await self.process.wait()

    async def stop(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.ended()


class World:
    def __init__(self, folder):
        self.folder, self.processes, self.asked = folder, [], []
        self.latency = (0.0, 0.0)
        """The least and most seconds for a request and its answer."""
        self.backend = backend = Backend()
        backend.clock.now = lambda: datetime.now(UTC)
        self.guild = backend.create_guild("Club")
        next(role for role in self.guild.roles.values() if role.managed).permissions = INVITED
        self.channel = self.new_channel()
        self._rng = Random(0)
        self.rest, self.gateway = Rest(backend, self._travel), Gateway(backend, self._travel)

    async def _travel(self):
        await asyncio.sleep(seconds := self._rng.uniform(*self.latency) / 2)
        return seconds

    async def __aenter__(self):
        application = web.Application(client_max_size=2**26)
        application.router.add_route("*", "/api/v10/{path:.*}", self.rest.handle)
        application.router.add_get("/gateway", self.gateway.handle)
        application.router.add_get("/files/{name}", self._file)
        self._runner = web.AppRunner(application, shutdown_timeout=0.1, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.address = f"ws://127.0.0.1:{self.port}/gateway"
        self._forwarding = asyncio.create_task(self.gateway.forward())
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.stop(signal.SIGKILL)
        self._forwarding.cancel()
        await self._runner.cleanup()

    async def _file(self, request):
        return web.Response(body=(self.folder / request.match_info["name"]).read_bytes())

    async def launch(self, release=PRESENT, command=(), **settings):
        environment = {
            "PATH": os.environ["PATH"],
            "MPLCONFIGDIR": str(Path.home() / ".cache" / "matplotlib"),
            "PYTHONPATH": str(release),
            "PYTHONUNBUFFERED": "1",
            "PYTHONUTF8": "1",
            "WIRE_PORT": str(self.port),
            "DISCORD_TOKEN": "MTIz.made.up",
            "COMPUTER_PAUSE": "1",
            **settings,
        }
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", Path(__file__).with_name("launch.py"), *command),
            cwd=self.folder,
            env=environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(Process(process))
        return self.processes[-1]

    async def start(self, release=PRESENT, **settings):
        self.bot = bot = await self.launch(release, **settings)
        await until(lambda: bot.said("Connected as") or bot.process.returncode is not None, 120)
        assert bot.process.returncode is None, bot.output
        return bot

    def new_channel(self):
        return self.backend.create_channel(self.guild.id, f"games-{len(self.backend.channels)}").id

    def members(self, count):
        users = [self.backend.make_user(f"{name}{len(self.backend.users)}") for name in NAMES[:count]]
        for user in users:
            self.backend.add_member(self.guild.id, user.id)
        return [Member(self, user.id) for user in users]

    def threads(self, channel):
        return [thread.id for thread in self.backend.channels.values() if thread.parent_id == channel]

    def messages(self, place, viewer=None):
        held = self.backend.messages[place].values()
        return sorted((message for message in held if message.visible_to(viewer)), key=lambda message: message.id)

    def newest(self, place, *kinds):
        """The last public message with such a control."""
        return next((message for message in reversed(self.messages(place)) if controls(message, *kinds)), None)

    def pinged(self, place):
        texts = [message.content for message in self.messages(place)]
        return [int(text[2:].partition(">")[0]) for text in texts if text.endswith("it is your move.")]

    async def quiet(self, seconds=2.5):
        """Until the bot has asked nothing for that long."""
        await asyncio.sleep(seconds)
        await until(lambda: time.monotonic() - self.rest.calls[-1].at > seconds, 90)

    def late_answers(self):
        """Interactions with no first answer within three seconds of reaching the bot, unless that was faulted."""
        first = {}
        for call in self.rest.calls:
            if call.path.startswith("/interactions/"):
                first.setdefault(int(call.path.split("/")[2]), call)
        return [
            asked
            for asked in self.asked
            if not (call := first.get(asked.id))
            or not (call.fault or (asked.responded and call.at - self.gateway.sent_at[asked.id] <= 3))
        ]


class Member:
    def __init__(self, world, user_id):
        self.world, self.id = world, user_id

    def private(self, place, *kinds):
        """The last message with such a control that only this member sees."""
        own = [message for message in self.world.messages(place, self.id) if message.is_ephemeral]
        return next((message for message in reversed(own) if controls(message, *kinds)), None)

    def told(self, place):
        return "\n".join(message.content for message in self.world.messages(place, self.id) if message.is_ephemeral)

    def _interact(self, kind, place, data, message=None):
        backend = self.world.backend
        record, payload = interactions.base_payload(
            backend, type=kind, channel_id=place, guild_id=self.world.guild.id, user_id=self.id, data=data
        )
        if message:
            record.source_message_id, payload["message"] = message.id, serializers.message_payload(backend, message)
        self.world.asked.append(record)
        backend.emit("INTERACTION_CREATE", payload)
        return record

    def slash(self, command, place, file=None, **given):
        name, *inner = command.split()
        types = {int: 4, str: 3}
        options = [{"name": key, "type": types[type(value)], "value": value} for key, value in given.items()]
        data = {"id": "1", "name": name, "type": 1}
        if file:
            url = f"http://127.0.0.1:{self.world.port}/files/{file.name}"
            attachment = {"id": "7", "filename": file.name, "size": file.stat().st_size, "url": url, "proxy_url": url}
            options.append({"name": "file", "type": 11, "value": "7"})
            data["resolved"] = {"attachments": {"7": attachment}}
        data["options"] = [{"name": inner[0], "type": 1, "options": options}] if inner else options
        return self._interact(2, place, data)

    def click(self, message, control, values=None):
        """`control` may be just a kind."""
        control = controls(message, control)[0] if isinstance(control, str) else control
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        return self._interact(3, message.channel_id, data if values is None else {**data, "values": values}, message)

    def submit(self, asked, **texts):
        fields = [
            {"type": 18, "component": {"type": 4, "custom_id": key, "value": text}} for key, text in texts.items()
        ]
        return self._interact(5, asked.channel_id, {"custom_id": asked.modal["custom_id"], "components": fields})
