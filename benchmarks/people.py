"""Simulated people at the real bot's tables."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import count
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, cast

from simcord import ChannelHandle, MemberActor
from simcord.backend.models import Interaction, Message

from bot.app import Stammtisch, create_bot
from bot.demo.simulator import Simulator, simulate
from bot.settings import Settings
from engine.registry import GAMES

RELUCTANT = ("Take", "Back", "End turn")
"""Choosing these as often as anything else would make for odd games."""
ONE_TAP_GAMES = ("doppelkopf",)
"""Their other buttons try a solo, ask about a call or look back, which people do far more rarely than they move."""


class Click(NamedTuple):
    user_id: int
    message: Message
    control: dict[str, Any]

    @property
    def kind(self) -> str:
        return str(self.control["custom_id"].split(":")[1])

    @property
    def values(self) -> list[str] | None:
        return [self.control["options"][0]["value"]] if "options" in self.control else None


def on_offer(shown: Collection[Message], user_ids: Iterable[int], *kinds: str) -> list[Click]:
    """All clicks of those kinds on somebody's newest private message."""
    found = []
    for user_id in user_ids:
        for panel in [message for message in shown if message.is_ephemeral and message.visible_to(user_id)][-1:]:
            controls = (control for row in panel.components for control in row["components"])
            found += [
                Click(user_id, panel, each) for each in controls if "custom_id" in each and not each.get("disabled")
            ]
    return [click for click in found if click.kind in kinds]


def likely_click(shown: Collection[Message], user_ids: Iterable[int], game: str, rng: Random) -> Click | None:
    """A move, a step towards one, or after the game the wish for another."""

    def is_rare(click: Click) -> bool:
        return click.control.get("label") in RELUCTANT or (click.kind == "pick" and game in ONE_TAP_GAMES)

    clicks = on_offer(shown, user_ids, "move", "pick", "rematch")
    return rng.choices(clicks, [0.03 if is_rare(click) else 1 for click in clicks])[0] if clicks else None


def shows_panel(kind: str, body: dict[str, Any]) -> bool:
    """Of a request with a click's token, to `interactions` or `webhooks`: whether it does more than acknowledge."""
    return kind == "webhooks" or "attachments" in (body.get("data") or {})


@dataclass
class Company:
    """The people at one table."""

    simulator: Simulator
    people: list[MemberActor]
    place_id: int
    game: str = ""

    @property
    def _view(self) -> tuple[Collection[Message], list[int]]:
        return self.simulator.backend.messages[self.place_id].values(), [person.id for person in self.people]

    def clicks(self, *kinds: str) -> list[Click]:
        return on_offer(*self._view, *kinds)

    def choose(self, rng: Random) -> Click | None:
        return likely_click(*self._view, self.game, rng)

    def press(self, click: Click) -> Interaction:
        data = {"custom_id": click.control["custom_id"], "component_type": click.control["type"]}
        return self.simulator.press(
            click.user_id, click.message, data | ({"values": click.values} if click.values else {})
        )

    async def until_shown(self) -> None:
        """The simulator's own way of waiting is to poll, which would be counted as work."""
        bot = cast(Stammtisch, self.simulator.bot)
        await asyncio.sleep(0)
        while pending := bot.admission.inside | bot.workers.busy:
            await asyncio.wait(pending)
        await self.simulator.settle()

    async def rematch(self) -> None:
        for click in self.clicks("rematch"):
            self.press(click)
            await self.simulator.settle()
        await self.open_panels()

    async def open_panels(self) -> None:
        guild = self.people[0].guild
        for person in self.people:
            await person.slash(
                ChannelHandle(self.simulator, guild, self.simulator.backend.channels[self.place_id]), "hand"
            )


class Venue:
    def __init__(self, simulator: Simulator) -> None:
        self.simulator = simulator
        self.bot = cast(Stammtisch, simulator.bot)
        self._numbers = count()
        self.new_server()

    def new_server(self) -> None:
        self.guild = self.simulator.create_server("Club")
        self.channel = self.guild.create_text_channel("games")

    async def seat(self, game: str, computer: str | None = None, pace: str = "live") -> Company:
        """Deal a new table, with everybody's panel open."""
        people = max(2, GAMES[game].seats[0] - bool(computer))
        host, *guests = (
            self.guild.add_member(self.simulator.create_user(f"player{next(self._numbers)}")) for _ in range(people)
        )
        lobby = (await host.slash(self.channel, "play", game=game, pace=pace)).response
        assert lobby
        if computer:
            (options,) = (await host.click(lobby, label="Options")).followups
            await host.click(options, label="Seats")
            rows = self.simulator.backend.get_message(self.channel.id, options.id).components
            by_level = next(key for row in rows if ":computer:" in (key := row["components"][0]["custom_id"]))
            await host.select(options, [computer], custom_id=by_level)
        for guest in guests:
            await guest.click(lobby, label="Join")
        await host.click(lobby, label="Start")
        company = Company(self.simulator, [host, *guests], lobby.id, game)
        await company.open_panels()
        await self.simulator.advance_time(0.02)
        return company


@asynccontextmanager
async def venue() -> AsyncIterator[Venue]:
    """A bot with its default settings, on a new SQLite file."""
    with TemporaryDirectory(prefix="stammtisch-benchmark-") as folder:
        async with simulate(create_bot(Settings(database_url=f"sqlite:///{folder}/benchmark.db"))) as simulator:
            yield Venue(simulator)
            simulator.raise_errors()
