"""People at the tables of a bot that runs as its own process, behind a Discord on loopback."""

import asyncio
import re
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from benchmarks.people import Click, likely_click, on_offer, shows_panel
from engine.registry import GAMES
from tests.wire.world import controls

T = TypeVar("T")

PATIENCE = 60


@dataclass
class Tap:
    at: float
    interaction_id: int
    place_id: int
    is_move: bool
    updated: asyncio.Event
    answer: Any = None
    update: Any = None
    """Both are requests of the bot's: the first answer, and the one that changed the panel."""


class Watch:
    """Stands where Discord would, and notes which request belongs to which tap."""

    def __init__(self, world: Any) -> None:
        self.taps: dict[str, Tap] = {}
        self.boards = defaultdict[int, list[Any]](list)
        """By place, the requests that have changed its board, in the order of their arrival."""
        world.rest.on_done = self._note

    def _note(self, call: Any) -> None:
        _, kind, number, token, *_ = f"{call.path}//".split("/")
        if kind == "channels" and call.status == 200 and "1:more:" in str(call.body):
            self.boards[int(number)].append(call)
        elif tap := self.taps.get(token):
            tap.answer = tap.answer or call
            if shows_panel(kind, call.body) and not tap.update:
                tap.update = call
                tap.updated.set()


async def _once(holds: Callable[[], T | None], seconds: float = 10 * PATIENCE) -> T:
    async with asyncio.timeout(seconds):
        while not (found := holds()):  # noqa: ASYNC110  (the simulator has no event for it)
            await asyncio.sleep(0.4)
    return found


class WireTable:
    """It has a channel of its own, since Discord limits messages and threads by channel."""

    def __init__(self, world: Any, watch: Watch, game: str, rng: Random) -> None:
        self._world = world
        self._watch = watch
        self._game = game
        self._rng = rng
        self._channel = self._place = world.new_channel()
        self._people = {member.id: member for member in world.members(max(2, GAMES[game].seats[0]))}

    @property
    def _shown(self) -> Any:
        return self._world.backend.messages[self._place].values()

    async def deal(self) -> None:
        world = self._world
        (host, *guests) = self._people.values()
        host.slash("play", self._channel, game=self._game)
        lobby = await _once(lambda: world.newest(self._channel, "join"))
        for guest in guests:
            guest.click(lobby, "join")
        await _once(
            lambda: len(re.findall(r"`\d\.`", lobby.content)) == len(self._people) or not controls(lobby, "join")
        )
        if controls(lobby, "start"):
            host.click(lobby, "start")
        self._place = lobby.id
        await _once(lambda: self._place in world.backend.channels)
        await self._open_panels()

    async def _open_panels(self) -> None:
        board = await _once(
            lambda: (last := self._world.newest(self._place, "more")) and controls(last, "hand") and last
        )
        for person in self._people.values():
            person.click(board, "hand")
        await _once(
            lambda: (
                len({click.user_id for click in on_offer(self._shown, self._people, "refresh")}) == len(self._people)
            )
        )

    async def keep_moving(self, first: float, every: float) -> None:
        """Until it is cancelled. A move that takes several taps is made in one go."""
        while True:
            await asyncio.sleep((first - time.monotonic()) % every)
            while click := likely_click(self._shown, self._people, self._game, self._rng):
                if click.kind == "rematch":
                    await self._rematch()
                    continue
                await self._tap(click)
                if click.kind == "move":
                    break

    async def _tap(self, click: Click) -> None:
        asked = self._people[click.user_id].click(click.message, click.control, click.values)
        tap = Tap(time.monotonic(), asked.id, self._place, click.kind == "move", asyncio.Event())
        self._watch.taps[asked.token] = tap
        await asyncio.wait([asyncio.ensure_future(tap.updated.wait())], timeout=PATIENCE)

    async def _rematch(self) -> None:
        result = await _once(lambda: self._world.newest(self._place, "rematch"))
        for person in self._people.values():
            person.click(result, "rematch")
            await asyncio.sleep(1)
        await self._open_panels()
