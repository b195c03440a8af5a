"""What people do on a bad network: they act on what they see, and tap again if nothing has happened for long."""

import asyncio
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field

from engine.registry import GAMES
from tests.wire.world import controls, until

PATIENCE = 30
RELUCTANT = ("Take", "Back", "End turn")


async def insist(act, holds):
    """Act again only if Discord said that the interaction failed, and nothing came of it."""
    for _ in range(5):
        asked = act()
        with suppress(AssertionError):
            return await until(holds, 15)
        if asked.responded:
            return await until(holds, 75)
    raise AssertionError("five clicks running went unanswered")


def eagerness(control):
    """Taking at every other chance, or moving a tree to and fro, would make for endless games."""
    return {"Plant here": 20, **dict.fromkeys(RELUCTANT, 0.03)}.get(control.get("label"), 1)


def ending_in(message, kind, ending):
    return next((control for control in controls(message, kind) if control["custom_id"].endswith(ending)), None)


@dataclass
class Table:
    world: object
    players: list
    place: int
    id: str

    @classmethod
    def called_by(cls, message, world, members):
        """From the message that says that it begins."""
        players = [member for member in members if f"<@{member.id}>" in message.content]
        return cls(world, players, message.channel_id, controls(message, "hand")[0]["custom_id"].split(":")[2])

    @property
    def board(self):
        return self.world.newest(self.place, f"more:{self.id}")

    @property
    def is_over(self):
        return self.world.newest(self.place, f"rematch:{self.id}") is not None

    def panel(self, player):
        return player.private(self.place, f"refresh:{self.id}")

    @property
    def mover(self):
        return next((each for each in self.players if (panel := self.panel(each)) and controls(panel, "move")), None)

    @property
    def due(self):
        """The time limit that the board shows, in seconds since 1970."""
        return (match := re.search(r"due <t:(\d+):R>", self.board.content)) and int(match[1])

    async def open_panel(self, player):
        await insist(lambda: player.click(self.board, "hand"), lambda: self.panel(player))

    async def play(self, rng, moves=None):
        await asyncio.gather(*(self._play_as(player, rng, moves) for player in self.players))

    async def _play_as(self, player, rng, moves):
        """`moves` is a list that loses an item with each move. Without one, they play to the end."""
        moved_at = time.monotonic()
        while not self.is_over and moves != []:
            panel = self.panel(player)
            offered = controls(panel, "move", "pick") if panel else []
            waited = time.monotonic() - moved_at
            if offered:
                weights = list(map(eagerness, offered))
                control, before = rng.choices(offered, weights)[0], (panel.content, panel.components)
                player.click(
                    panel, control, [rng.choice(control["options"])["value"]] if "options" in control else None
                )
                if moves and control in controls(panel, "move"):
                    moves.pop()
                with suppress(AssertionError):
                    await until(lambda: before != _look(self.panel(player)), PATIENCE)  # noqa: B023
                moved_at = time.monotonic()
            elif not panel or (waited > 5 and player.id in self.world.pinged(self.place)):
                if (board := self.board) and controls(board, "hand"):
                    player.click(board, "hand")
                    with suppress(AssertionError):
                        await until(lambda: self.panel(player) not in (None, panel) or self.is_over, 15)  # noqa: B023
                moved_at = time.monotonic()
            await asyncio.sleep(0.05)


def _look(panel):
    return panel and (panel.content, panel.components)


def tables_in(world, channel, members):
    """In its threads, or in the channel itself if Discord allowed no thread."""
    messages = (message for place in (channel, *world.threads(channel)) for message in world.messages(place))
    return [Table.called_by(message, world, members) for message in messages if " begins. " in message.content]


async def open_lobby(world, host, channel, game="durak", **options):
    await insist(lambda: host.slash("play", channel, game=game, **options), lambda: world.newest(channel, "join"))


async def start_game(world, players, channel, option=None):
    host, *guests = players

    def lobby():
        return world.newest(channel, "join")

    def has_sat_down(number):
        return not (shown := lobby()) or f"`{number}.`" in shown.content

    if option:
        way_in, kind = ("house", "house") if controls(lobby(), "house") else ("options", "option")  # or as released
        form = await insist(lambda: host.click(lobby(), way_in), lambda: host.private(channel, kind))
        switch = ending_in(form, kind, f"{option}:on")
        await insist(
            lambda: host.click(form, switch),
            lambda: ending_in(host.private(channel, kind), kind, f"{option}:off"),
        )
    for number, guest in enumerate(guests, 2):
        await insist(lambda: guest.click(lobby(), "join"), lambda: has_sat_down(number))  # noqa: B023
    if started := lobby():  # a full table starts by itself
        await insist(lambda: host.click(started, "start"), lambda: lobby() is not started)
    (table,) = await until(lambda: tables_in(world, channel, players), 75)
    await until(lambda: table.board, 75)
    return table


async def deal(world, game="durak", option=None, panels=True, **options):
    """As few new members as the game needs at a table, in a channel of their own."""
    players, channel = world.members(GAMES[game].seats[0]), world.new_channel()
    await open_lobby(world, players[0], channel, game, **options)
    table = await start_game(world, players, channel, option)
    for player in players if panels else ():
        await table.open_panel(player)
    return table


@dataclass
class Pad:
    world: object
    scorer: object
    place: int

    @property
    def sheet(self):
        return self.world.newest(self.place, "pad.view")

    @property
    def first_total(self):
        """Of the first player, who wins every round."""
        return int(re.search(r"Anna \+?(\d+)", self.sheet.attachments[0]["description"])[1])

    def _entry(self):
        return self.scorer.private(self.place, "pad.save")

    async def enter_round(self):
        scorer, before = self.scorer, self.first_total
        if not self._entry():
            await insist(lambda: scorer.click(self.sheet, "pad.enter"), self._entry)
        await until(lambda: ending_in(self._entry(), "pad.tap", "winner.0.on"), 75)
        for player in (0, 1):
            await insist(
                lambda: scorer.click(self._entry(), ending_in(self._entry(), "pad.tap", f"winner.{player}.on")),  # noqa: B023
                lambda: ending_in(self._entry(), "pad.tap", f"winner.{player}.off"),  # noqa: B023
            )
        await insist(lambda: scorer.click(self._entry(), "pad.save"), lambda: self.first_total > before)

    async def finish(self):
        scorer, place = self.scorer, self.place
        more = await insist(lambda: scorer.click(self.sheet, "pad.more"), lambda: scorer.private(place, "pad.finish"))
        return await insist(lambda: scorer.click(more, "pad.finish"), lambda: self.world.newest(place, "pad.export"))


async def open_pad(world):
    (scorer,), channel = world.members(1), world.new_channel()
    for _ in range(5):
        form = scorer.slash("doko start", channel)
        with suppress(AssertionError):
            await until(lambda: form.modal, 5)  # noqa: B023
            break

    def places():
        return [id for id in (channel, *world.threads(channel)) if world.newest(id, "pad.view")]

    return Pad(world, scorer, (await insist(lambda: scorer.submit(form, names="Anna\nBen\nCem\nDana"), places))[0])


@dataclass
class Tournament:
    world: object
    players: list
    channel: int
    seen: dict = field(default_factory=dict)

    @property
    def notices(self):
        return [each for each in self.world.messages(self.channel) if each.content.startswith("### Durak tournament\n")]

    @property
    def text(self):
        return self.notices[-1].content if self.notices else ""

    def press(self, player, action):
        return player.click(self.notices[-1], ending_in(self.notices[-1], "tournament", action))

    async def start(self):
        first_round = re.compile("Semi-finals|Round 1")  # the latter in the last release
        await insist(lambda: self.press(self.players[0], "start"), lambda: first_round.search(self.text))

    def tables(self):
        """With those that have ended, whose call to the table is gone."""
        self.seen |= {table.id: table for table in tables_in(self.world, self.channel, self.players) if table.board}
        return list(self.seen.values())

    async def play(self, rng):
        begun = set()
        async with asyncio.TaskGroup() as games:
            while "is the champion" not in self.text:
                for table in self.tables():
                    if table.id not in begun:
                        begun.add(table.id)
                        games.create_task(table.play(rng))
                await asyncio.sleep(0.2)


async def sign_up(world, **options):
    tournament = Tournament(world, world.members(4), world.new_channel())
    host, *others = tournament.players
    await insist(
        lambda: host.slash("tournament", tournament.channel, game="durak", **options), lambda: "(1)" in tournament.text
    )
    for count, player in enumerate(others, 2):
        await insist(lambda: tournament.press(player, "join"), lambda: f"({count})" in tournament.text)  # noqa: B023
    return tournament
