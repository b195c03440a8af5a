"""A bot at play, for tests/cli/test_killing.py to kill: python -m tests.cli.doomed DATABASE JOURNAL SEED

The simulator dies with it, so all that reaches a board is written to the journal first.
"""

import asyncio
import json
import os
import re
import sys
from random import Random

from simcord.http import router

from bot.app import create_bot
from bot.cogs import art
from bot.demo.simulator import simulate
from bot.settings import Settings
from bot.tables import owner
from engine.registry import GAMES
from tests.driver import Club, strict_dispatch
from tests.e2e.tables import open_game, take_a_step


async def play(database, journal, rng):
    def dispatch(backend, method, path, **request):
        body = request["json"] if isinstance(request.get("json"), dict) else {}
        board = re.search(r"1:more:(\d+):", json.dumps(body.get("components")))
        if board and path.startswith("/channels/"):
            os.write(journal, json.dumps([int(board[1]), body["content"]]).encode() + b"\n")
        return strict_dispatch(backend, method, path, **request)

    art.install = lambda app: None  # boards then have the plain signs of the log
    router.dispatch, owner.BOARD_REST = dispatch, 0
    settings = Settings(database_url=f"sqlite:///{database}")
    async with simulate(create_bot(settings)) as env:
        club = Club(env, settings)
        companies = [club.members(2) for _ in range(2)]
        for players in companies:
            await open_game(club, players, rng.choice(list(GAMES)), computers=1)
        for players in companies * 8:  # so that there is something to lose, however soon it is killed
            await take_a_step(club, players, rng)
        print("playing", flush=True)
        while True:
            await take_a_step(club, rng.choice(companies), rng)


if __name__ == "__main__":
    asyncio.run(play(sys.argv[1], os.open(sys.argv[2], os.O_WRONLY | os.O_APPEND | os.O_CREAT), Random(sys.argv[3])))
