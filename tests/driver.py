"""The one module between the tests and SimCord. It makes up for what the simulator does not model."""

import copy
import re
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

import discord
from simcord import InteractionResult, ResponseMessage
from simcord.backend.errors import BackendError
from simcord.backend.models import Overwrite

from bot.app import create_bot
from bot.games.seats import SEAT_SIGNS
from tests.strictness import strict_dispatch

SEAT_MARKS = "".join(sign.plain for sign in SEAT_SIGNS[:6])


def as_read(text):
    """As it is read aloud: without the seats' signs before names."""
    text = text.replace("\N{VARIATION SELECTOR-15}", "").replace("\N{NO-BREAK SPACE}", " ")
    return re.sub(f"[{SEAT_MARKS}] ", "", text)


class Seen:
    """A message as it looked at one moment. Its controls can be clicked later, as on a phone that lags."""

    def __init__(self, backend, stored):
        self._backend = backend
        self.stored = copy.copy(stored)
        self.id, self.text, self.private = stored.id, as_read(stored.content), stored.is_ephemeral
        self.rows = [
            [{**c, "label": as_read(c.get("label", ""))} for c in row["components"]] for row in stored.components
        ]
        self.controls = [control for row in self.rows for control in row]
        self.whole_text = "\n".join([self.text, *(as_read(embed["description"]) for embed in stored.embeds)])
        self.files = list(stored.attachments)
        self.alt = (self.files[0]["description"] or "") if self.files else ""

    @property
    def labels(self):
        return [control.get("label") or control.get("placeholder") for control in self.controls]

    @property
    def file(self):
        return self._backend.cdn.get(self.files[0]["url"])

    def control(self, label):
        assert label in self.labels, f"no {label!r} among {self.labels} under {self.text!r}"
        return self.controls[self.labels.index(label)]

    def of_kind(self, *kinds):
        """The enabled controls whose id has one of these kinds."""
        prefixes = tuple(f"1:{kind}:" for kind in kinds)
        return [c for c in self.controls if c.get("custom_id", "").startswith(prefixes) and not c.get("disabled")]

    def now(self):
        stored = self._backend.messages[self.stored.channel_id].get(self.id)
        return stored and Seen(self._backend, stored)


@dataclass
class Answer:
    result: InteractionResult
    messages: list[Seen]

    @property
    def last(self):
        return self.messages[-1]

    @property
    def text(self):
        """What the user was told in private."""
        return "\n".join(message.text for message in self.messages if message.private)

    @property
    def read(self):
        """With what its pictures show."""
        return "\n".join(f"{message.text}\n{message.alt}" for message in self.messages if message.private)


def form_fields(answer):
    return [label["component"] for label in answer.result.modal["components"]]


@dataclass
class Mentioned:
    at: datetime
    path: str
    text: str
    users: list[int]
    roles: list[int]


class Player:
    def __init__(self, club, actor):
        self.club, self.actor, self.id, self.name = club, actor, actor.id, actor.user.global_name

    def sees(self, place=None):
        return self.club.messages(place, viewer=self)

    @property
    def panels(self):
        return [seen for seen in self.sees() if seen.private and seen.of_kind("refresh", "ballot", "rematch")]

    @property
    def panel(self):
        return self.panels[-1] if self.panels else None

    async def slash(self, command, /, place=None, **options):
        return self.club.answer(await self.actor.slash(place or self.club.channel, command, **options))

    async def say(self, place, text="Nice one"):
        await self.actor.send(place, text)

    def press(self, seen, control, values=None):
        """Send a click without waiting for the bot. `Club.settle` collects the answers."""
        control = seen.control(control) if isinstance(control, str) else control
        assert seen.stored.visible_to(self.id) and not control.get("disabled")
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if values is not None:
            data["values"] = values
        return InteractionResult(self.club.env, self.club.env.press(self.id, seen.stored, data))

    async def click(self, seen, control):
        return (await self.club.settle(self.press(seen, control)))[0]

    async def select(self, seen, prompt, *labels):
        values = [option["value"] for option in seen.control(prompt)["options"] if option["label"] in labels]
        assert len(values) == len(labels), f"{labels} not in {seen.control(prompt)['options']}"
        return (await self.club.settle(self.press(seen, prompt, values)))[0]

    async def pick(self, seen, prompt, *handles):
        """In a menu of the server's members or roles."""
        picked, custom_id = [getattr(each, "actor", each) for each in handles], seen.control(prompt)["custom_id"]
        message = ResponseMessage(self.club.env, self.club.env.backend.get_message(seen.stored.channel_id, seen.id))
        return self.club.answer(await self.actor.select(message, picked, custom_id=custom_id))

    async def challenge(self, other):
        return self.club.answer(await self.actor.context_menu(self.club.channel, "Challenge", other.actor))

    async def invite(self, *guests, **play):
        """With `/play`. Gives the lobby, or the refusal."""
        mentions = " ".join(f"<@{guest.id}>" for guest in guests)
        return (await self.slash("play", **{"game": "durak", "with": mentions, **play})).last

    @property
    def mentions(self):
        """The messages that have notified them."""
        return [each for each in self.club.mentions if self.id in each.users]

    async def submit(self, answer, **given):
        """Fill in a form. Menus take labels, and what is not given stays as the form had it."""
        values = {}
        for field in form_fields(answer):
            key, options = field["custom_id"], field.get("options")
            if options:
                wanted = given.get(key, [option["label"] for option in options if option.get("default")])
                wanted = [wanted] if isinstance(wanted, str) else wanted
                values[key] = [{option["label"]: option["value"] for option in options}[label] for label in wanted]
            elif field["type"] == discord.ComponentType.user_select.value:
                chosen = [self.club.people[int(each["id"])] for each in field.get("default_values", ())]
                values[key] = [player.actor for player in given.get(key, chosen)]
            else:
                values[key] = given.get(key, field.get("value", ""))
        assert given.keys() <= values.keys()
        return self.club.answer(await self.actor.submit_modal(answer.result, values))

    async def suggestions(self, place, command, option, typed):
        return [choice["value"] for choice in await self.actor.autocomplete(place, command, option, typed)]


class Club:
    """One simulated server with a channel and the real bot in it."""

    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        self.guild = env.create_server("Club", settings.shards.ids[0] if settings.shard_ids else None)
        self.channel = self.guild.create_text_channel("games")
        self.clicks, self.people = 0, {}
        self.faults, self._failing = [], []
        self.requests = []
        """Each as its method and path, the failed ones included."""
        self.mentions = []

    def fail_request(self, number, status, arrived):
        """The request after `number` more fails, though it may have `arrived`."""
        self.faults.append([number, status, arrived])

    @contextmanager
    def failing(self, pattern="", error=None, arrived=False):
        """Meanwhile, requests whose method and path hold the pattern fail, though they may have `arrived`."""
        self._failing.append(entry := (pattern, error or BackendError(503, 0, "outage"), arrived))
        try:
            yield
        finally:
            self._failing.remove(entry)

    def dispatch(self, *request, **more):
        answer, body = self._dispatch(*request, **more), more.get("json")
        body = body.get("data", body) if isinstance(body, dict) else {}
        allowed = [
            [int(each) for each in (body.get("allowed_mentions") or {}).get(key, ())] for key in ("users", "roles")
        ]
        if any(allowed):
            self.mentions.append(Mentioned(self.env.now(), request[2], as_read(body["content"]), *allowed))
        return answer

    def _dispatch(self, *request, **more):
        self.requests.append(asked := " ".join(request[1:]))
        for pattern, error, arrived in self._failing:
            if re.search(pattern, asked):
                if arrived:
                    strict_dispatch(*request, **more)
                raise error.with_traceback(None)
        if not self.faults:
            return strict_dispatch(*request, **more)
        self.faults[0][0] -= 1
        if self.faults[0][0] >= 0:
            return strict_dispatch(*request, **more)
        _, status, arrived = self.faults.pop(0)
        if arrived:
            strict_dispatch(*request, **more)
        raise BackendError(status, 0, "injected")

    def source_stands(self, answer):
        record = answer.result._interaction
        return record.source_message_id in (None, *self.env.backend.messages[record.channel_id])

    async def event(self, name, *arguments):
        with self.env._bot_scope():
            self.env.bot.dispatch(name, *arguments)
        await self.settle()

    def member(self, name, manager=False):
        user = self.env.create_user(f"user{len(self.guild.member_ids())}", global_name=name)
        roles = [self.guild.create_role("Boss", permissions=discord.Permissions(manage_guild=True))] if manager else []
        return self.people.setdefault(user.id, Player(self, self.guild.add_member(user, roles=roles)))

    def members(self, count):
        return [self.member(name) for name in ("Anna", "Ben", "Cem", "Dana", "Emil", "Fritzi", "Greta")[:count]]

    @property
    def thread(self):
        return self.channel.threads[-1]

    def thread_with(self, thread_id):
        return next(thread for thread in self.channel.threads if thread.id == thread_id)

    def new_thread(self):
        return self.env.create_thread(self.channel, "chat")

    def messages(self, place=None, viewer=None):
        backend = self.env.backend
        channels = [backend.messages[place.id]] if place else backend.messages.values()
        stored = [message for channel in channels for message in channel.values()]
        return [
            Seen(backend, message)
            for message in sorted(stored, key=lambda message: message.id)
            if message.visible_to(viewer and viewer.id) and message.author_id == backend.bot_user.id
        ]

    def board(self, place=None):
        return next(seen for seen in reversed(self.messages(place)) if seen.of_kind("more"))

    def lobby(self, place=None):
        return next(seen for seen in reversed(self.messages(place)) if seen.of_kind("start"))

    def showing(self, label):
        """The last public message with such a control, or None."""
        return next((seen for seen in reversed(self.messages()) if label in seen.labels), None)

    def pings(self):
        return [seen for seen in self.messages() if "your move" in seen.text]

    def notified(self):
        """Whom each request so far allowed Discord to notify."""
        bodies = [request.json or {} for request in self.env.http_requests if isinstance(request.json, dict)]
        allowed = [
            body.get("data", body).get("allowed_mentions") for body in bodies if body.get("data", body).get("content")
        ]
        assert all(rule is not None and not rule["parse"] for rule in allowed)
        return [[int(user) for user in rule["users"]] for rule in allowed if rule.get("users")]

    def deny(self, *permissions):
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        self.env.backend.set_overwrite(self.channel.id, Overwrite(self.env.backend.bot_user.id, 1, deny=denied))

    def answer(self, result):
        assert result.acknowledged, "the user would have seen 'interaction failed'"
        self.clicks += 1
        sent = [message for message in (result.response, *result.followups) if message]
        assert not any(message.flags.value & 128 for message in sent), "the bot is still 'thinking'"
        backend = self.env.backend
        return Answer(result, [Seen(backend, backend.get_message(message.channel_id, message.id)) for message in sent])

    async def settle(self, *results):
        await self.env.settle()
        return [self.answer(result) for result in results]

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down_for=0, meanwhile=None):
        """Like a crash: the old bot gets no chance to tidy up."""
        await self.settle()
        self.env.bot.workers.database.close()
        if down_for:
            await self.env.restart_bot(discord.Client(intents=discord.Intents.default()))
            await self.wait(down_for)
        if meanwhile:
            meanwhile()
        await self.env.restart_bot(create_bot(self.settings))

    def read(self, query, *args):
        with self.env.bot.workers.database.reading() as session:
            return query(session, *args)
