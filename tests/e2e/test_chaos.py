"""Members and strangers click whatever they have ever seen, while Discord fails, the bot crashes and time jumps."""

import os
import re
from collections import Counter, defaultdict, deque
from random import Random

import discord
import pytest
from sqlmodel import func, select

from bot.signs import spelt_out
from bot.tables import panels
from bot.tables.screens.board import board_screen
from bot.tables.table import Table
from bot.wording import say_in
from engine.registry import GAMES
from storage import clubs, pads, tables, tournaments
from storage.boards import ROWS as LEADERBOARDS
from storage.models import LogEntry, Pace, Status, TableRow, TournamentRow
from tests.driver import form_fields
from tests.e2e.events import every, keep_live, plan_it, set_seasons, tap_all

CLICKS = int(os.environ.get("STAMMTISCH_CHAOS_CLICKS", "400"))
SEED = int(os.environ.get("STAMMTISCH_CHAOS_SEED", "0"))

# Without these weights, tables would be left and ended long before anyone had played.
WEIGHTS = {
    "move": 30,
    "pick": 20,
    "start": 8,
    "join": 8,
    "hand": 4,
    "pad.tap": 3,
    "pad.save": 6,
    "accept": 6,
    "tournament.zone": 20,
    "leaderboard.live": 5,
    "leave": 0.2,
    "resign": 0.2,
    "end.manager": 0.1,
}
TEXTS = ["", "", "Anna, Ben, Cem, Dana", "Anna\nBen\nCem\nDana\nEmil", "Anna: -3\nBen: 3", "5 ct", "@everyone *x*", "2"]
TEXTS += ["in 5 min", "Berlin"]


def without_times(text):
    """After a short absence, a relaxed board is left to show too early a time."""
    return re.sub(r"<t:\d+:R>", "", text).strip()


class Chaos:
    def __init__(self, club, rng):
        self.club, self.rng = club, rng
        self.people = [*club.members(5), club.member("Boss", manager=True)]
        self.memories = {person: deque(maxlen=30) for person in self.people}
        self.owners, self.outages = defaultdict(set), Counter()

    async def plan_ahead(self):
        """By chance alone, few would ever get enough people to start."""
        boss = self.people[-1]
        await plan_it(boss, "night", when="in 3 min")
        await tap_all(self.people[:4], self.club, "Count me in")
        await plan_it(boss, when="in 12 min", repeat="weekly")
        await tap_all(self.people, self.club, "Check in")
        await boss.slash("tournament", game="ludo", system="league")
        await tap_all(self.people[2:], self.club, "Sign up")
        await boss.click(self.club.showing("Sign up"), "Start")
        await set_seasons(boss, "1 month")
        await keep_live(boss, game="durak", period="season")

    def place(self):
        return self.rng.choice([self.club.channel, self.club.channel, *self.club.channel.threads[-4:]])

    async def command(self, person):
        rng, game = self.rng, self.rng.choice(list(GAMES))
        preset = rng.choice(["standard", "last", *GAMES[game].presets])
        guest = f"<@{rng.choice(self.people).id}>"
        name, options = rng.choice(
            [
                ("play", {"game": game, "pace": rng.choice(list(Pace)), **rng.choice([{}, {"with": guest}])}),
                (
                    "play",
                    {"game": game, "computer": "normal", **rng.choice([{}, {}, {"rules": preset}, {"players": 4}])},
                ),
                rng.choice(
                    [
                        ("history", {}),
                        ("stats", {}),
                        *((name, {"game": game}) for name in ("leaderboard", "tournament")),
                    ]
                ),
                rng.choice(
                    [
                        ("night", {"when": "in 20 min", **rng.choice([{}, {"repeat": "weekly"}])}),
                        (
                            "tournament",
                            {"game": game, "when": rng.choice(["in 9 min", "Fri 20:00"]), "repeat": "weekly"},
                        ),
                        (
                            "tournament",
                            {"game": game, "system": rng.choice(["league", "swiss"]), "name": "*x* @everyone"},
                        ),
                    ]
                ),
                ("doko round", {"winners": rng.choice(["An, Be", "Ce Da", "Em"]), "bock": rng.random() < 0.2}),
                (
                    rng.choice(
                        [
                            "hand",
                            "hand",
                            "play",
                            "tables",
                            "rules",
                            "doko start",
                            "doko list",
                            "doko finish",
                            "doko value",
                            "doko club",
                            "doko evening",
                        ]
                    ),
                    {},
                ),
            ]
        )
        if person.name == "Boss" and rng.random() < 0.3:
            name, options = rng.choice([("houserules", {"game": game}), ("leaderboard", {"game": game})])
        return [await person.slash(name, self.place(), **options)]

    async def click(self, person):
        rng, memory = self.rng, self.memories[person]
        current = [seen for seen in person.sees()[-14:] if seen.controls]
        memory.extend(rng.sample(current, min(1, len(current))))
        messages = memory if rng.random() < 0.2 else current
        controls = [
            (seen, control)
            for seen in messages
            for control in seen.controls
            if "custom_id" in control and not control.get("disabled")
        ]
        if not controls:
            return await self.command(person)
        seen, control = rng.choices(
            controls, [WEIGHTS.get(control["custom_id"].split(":")[1], 1) for _, control in controls]
        )[0]
        if control["type"] == discord.ComponentType.user_select.value:
            if not (seen.now() and control in seen.now().controls):  # the simulator cannot pick in a menu that has gone
                return await self.command(person)
            return [await person.pick(seen, control["placeholder"], rng.choice(self.people))]
        options = [option["value"] for option in control.get("options", ())]
        values = rng.sample(options, rng.randint(control["min_values"], control["max_values"])) if options else None
        return await self.club.settle(
            *(person.press(seen, control, values) for _ in range(rng.choice([1, 1, 1, 1, 2])))
        )

    async def fill_in(self, person, answer):
        given = {}
        for field in form_fields(answer):
            if options := field.get("options"):
                given[field["custom_id"]] = [
                    option["label"]
                    for option in self.rng.sample(
                        options, self.rng.randint(1, min(2, field["max_values"], len(options)))
                    )
                ]
            elif "max_length" in field:
                given[field["custom_id"]] = self.rng.choice(
                    [
                        text
                        for text in TEXTS
                        if len(text) <= field["max_length"] and (field["style"] == 2 or "\n" not in text)
                    ]
                )
        await person.submit(answer, **given)

    async def step(self):
        club, rng, person = self.club, self.rng, self.rng.choice(self.people)
        luck = rng.random()
        if luck < 0.01:
            club.faults.clear()  # a bot that cannot log in exits, and its supervisor starts it again
            await club.restart(down_for=rng.choice([0, 30, 4000]))
        elif luck < 0.018:
            await self.outage(
                rng.choice(["channels", "channels", "requests", "gateway"]), rng.choice([200, 1000, 4000])
            )
        elif luck < 0.13:
            await club.wait(rng.choices([1.5, 13, 95, 1000, 90_000], [70, 20, 7, 2.5, 0.5])[0])
        elif luck < 0.16:
            await person.say(self.place())
        elif luck < 0.165 and (public := club.messages()):
            victim = rng.choice(public[-10:])
            club.env.backend.delete_message(victim.stored.channel_id, victim.id)
            await club.settle()
        else:
            if not club.faults and rng.random() < 0.05:
                club.fail_request(rng.randrange(6), rng.choice([429, 500, 503]), rng.random() < 0.5)
            answer, *_ = await (self.command if rng.random() < 0.07 else self.click)(person)
            if answer.result.modal and self.club.source_stands(answer):
                await self.fill_in(person, answer)

    async def outage(self, kind, seconds):
        club, rng, late_before = self.club, self.rng, self.timed_out()
        club.faults.clear()
        self.outages[kind] += 1
        if kind == "channels":
            with club.failing(" /channels", arrived=rng.random() < 0.5):
                for _ in range(6):
                    await self.click(rng.choice(self.people))
                    await club.wait(seconds / 6)
        elif kind == "requests":
            with club.failing():
                await club.wait(16)  # what has just worked is trusted for so long
                late_before = self.timed_out()
                await club.wait(seconds)
                assert self.timed_out() == late_before
        else:
            await club.event("shard_disconnect", 0)
            await club.wait(seconds)
            assert self.timed_out() == late_before
            await club.event("shard_resumed", 0)
        await club.wait(60)
        self.check_public_messages()

    async def leave_it_alone(self):
        """A slow game may wait out thirty days away. Without threads, a tournament's tables take turns."""
        for _ in range(4):
            before = len(every(self.club, TableRow))
            for _ in range(63):
                await self.club.wait(86400)
            if len(every(self.club, TableRow)) == before or not self.is_any_tournament_running():
                return

    def is_any_tournament_running(self):
        return any(row.status is Status.PLAYING for row in every(self.club, TournamentRow))

    def timed_out(self):
        query = select(func.count()).where((LogEntry.kind == "late") | (LogEntry.action == "idle"))
        return self.club.read(lambda session: session.exec(query).one())

    def check_public_messages(self):
        """Nothing is owed, and each running game has one board, which is current."""
        club, boards = self.club, defaultdict(list)
        for rows in (tables.ROWS, pads.ROWS, clubs.EVENINGS, tournaments.ROWS, LEADERBOARDS):
            assert club.read(rows.unpublished) == []
        for seen in club.messages():
            for control in seen.of_kind("more"):
                boards[int(control["custom_id"].split(":")[2])].append(without_times(seen.stored.content))
        for table in (club.read(Table.load, table_id) for table_id in club.read(tables.ROWS.open_on_shards)):
            if table.row.status is Status.PLAYING:
                with club.env._bot_scope():  # for the simulated clock, by which someone is away or not
                    wanted = [] if table.row.is_lesson else [board_screen(table, say_in(table.row.locale)).text]
                assert boards[table.id] == [without_times(spelt_out(text)) for text in wanted]

    def check_secrets(self):
        for channel in self.club.env.backend.messages.values():
            for message in channel.values():
                for alt in (file["description"] or "" for file in message.attachments):
                    if re.search("Your (hand|trumps|plain cards)", alt):
                        assert (
                            message.is_ephemeral and int(message.interaction_metadata["user"]["id"]) in self.owners[alt]
                        )

    def tidy(self):
        """People scroll on, and the simulator would slow down under all that they leave behind."""
        backend = self.club.env.backend
        private = sorted(
            (m.id, m.channel_id) for channel in backend.messages.values() for m in channel.values() if m.is_ephemeral
        )
        for message_id, channel_id in private[:-80]:
            backend.delete_message(channel_id, message_id)
        self.club.env.forget_traffic()
        self.club.requests.clear()


@pytest.fixture
def chaos(club, monkeypatch):
    chaos, draw = Chaos(club, Random(SEED)), panels.panel_screen

    def noting_the_owner(table, user_id, *more):
        screen, seat = draw(table, user_id, *more), table.seat_of(user_id)
        if screen.attachment and seat:
            chaos.owners[screen.attachment.alt].add(seat.person.user_id)
        return screen

    monkeypatch.setattr(panels, "panel_screen", noting_the_owner)
    return chaos


@pytest.mark.slow
@pytest.mark.with_drawn_seats
async def test_every_click_is_answered_no_secret_shows_and_every_table_ends(club, chaos):
    """The driver fails on an unanswered click, and the fixture on a logged error."""
    steps = 0
    for game, person in zip(GAMES, chaos.people, strict=False):
        await person.slash("play", game=game, pace="relaxed")
    await chaos.plan_ahead()
    while club.clicks < CLICKS:
        await chaos.step()
        chaos.check_secrets()
        if (steps := steps + 1) % 100 == 0:
            chaos.tidy()
    await chaos.outage("channels", 1000)
    await chaos.leave_it_alone()
    rows = club.read(lambda session: session.exec(select(TableRow.game, TableRow.status)).all())
    print(f"{club.clicks} clicks, {len(rows)} tables, {sum(status == Status.FINISHED for _, status in rows)} finished")
    print(f"{chaos.outages.total()} outages: {dict(chaos.outages)}")
    assert not chaos.is_any_tournament_running()
    assert chaos.owners and len({game for game, _ in rows}) > 2 and club.read(tables.ROWS.open_on_shards) == []
