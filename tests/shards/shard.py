"""One of two shards, each with a simulated Discord of its own: python -m tests.shards.shard DATABASE_URL SHARD

It does the steps that it is sent, one to a line, and answers each with a line of JSON.
"""

import asyncio
import json
import logging
import sys
from datetime import UTC, datetime
from random import Random

from alembic import command

from bot.app import create_bot
from bot.demo.simulator import simulate
from bot.settings import Settings
from bot.tables import computers, dealing, owner
from engine.chance import seed_from
from storage import tables, tournaments
from tests.driver import Club, Player
from tests.e2e.events import keep_live, plan_it, tap_all
from tests.e2e.tables import moves_made, open_game, play_out, stored, take_a_step


class Evening:
    def __init__(self, club, players):
        self.club, self.players, self.rng = club, players, Random(0)

    async def deal(self):
        await open_game(self.club, self.players, computers=1)
        (self.table_id,) = self.club.read(tables.ROWS.open_on, self.club.guild.id)
        return self.club.guild.id

    async def play(self):
        for _ in range(6):
            await take_a_step(self.club, self.players, self.rng)
        while not (self._choices() and "to attack" in self.club.board().text):
            await take_a_step(self.club, self.players, self.rng)
        return await self.moves()

    def _choices(self):
        return [(player, control) for player in self.players for control in player.panel.of_kind("move")]

    async def moves(self):
        return moves_made(self.club, self.table_id)

    async def click(self):
        player, control = self._choices()[0]
        return (await player.click(player.panel, control)).text

    async def wait(self, seconds):
        await self.club.wait(float(seconds))

    async def names(self):
        """The board's text names only those who have just acted, but its picture has everyone."""
        board = self.club.board()
        return f"{board.text} {board.alt}"

    async def late(self):
        return any(seat.late for seat in stored(self.club, self.table_id).row.seats)

    async def finish(self):
        return (await play_out(self.club, self.players, self.rng)).labels

    async def plan(self):
        """A game night, and a live leaderboard."""
        anna, ben = self.players
        await plan_it(anna, "night", when="in 5 min")
        await tap_all([ben], self.club, "Count me in")
        await keep_live(self.club.member("Boss", manager=True), game="durak")

    async def planned(self):
        (night,) = self.club.read(tournaments.on_server, self.club.guild.id)
        return [night.status, self.club.showing("Remove").alt]

    async def forget_anna(self):
        anna = self.players[0]
        await anna.click(form := (await anna.slash("privacy")).last, "Forget me")
        await anna.click(form.now(), "Forget me for good")


async def serve(url, shard):
    migrations, upgrade, owner.BOARD_REST = [], command.upgrade, 0
    command.upgrade = lambda *how: migrations.append(upgrade(*how))
    computers.Random = lambda: Random(shard)
    dealing.new_seed = lambda: seed_from(shard)
    settings = Settings(database_url=url, shard_count=2, shard_ids=[shard])
    print("null", flush=True)
    await asyncio.to_thread(input)
    async with simulate(create_bot(settings), datetime(2026, 1, 1, tzinfo=UTC)) as env:
        # Ids follow from the clock. Users made before the two clocks part are the same people on both shards.
        await env.advance_time(1)
        users = [env.create_user(name.lower(), global_name=name) for name in ("Anna", "Ben")]
        await env.advance_time(1 + shard)
        club = Club(env, settings)
        evening = Evening(club, [Player(club, club.guild.add_member(user)) for user in users])
        synced = any(request.method == "PUT" for request in env.http_requests)
        if not synced:  # Discord has them from the other shard, but this simulator has not
            with env._bot_scope():
                await env.bot.tree.sync()
        print(json.dumps({"migrations": len(migrations), "synced": synced}), flush=True)
        while step := (await asyncio.to_thread(sys.stdin.readline)).split():
            print(json.dumps(await getattr(evening, step[0])(*step[1:])), flush=True)


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    asyncio.run(serve(sys.argv[1], int(sys.argv[2])))
