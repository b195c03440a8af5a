"""The parts of delivery by themselves: on a bare client, with no feature, and with a clock that can jump."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from simcord.http import router

from bot.delivery.budget import Budget
from bot.delivery.chat import Chat
from bot.delivery.emojis import Emojis
from bot.delivery.loop import PublishLoop
from bot.delivery.network import Network
from bot.delivery.posts import Posts
from bot.delivery.reach import Reach
from bot.demo.simulator import simulate
from bot.runtime.gateway import Gateway
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.settings import Settings
from storage.database import Database
from tests.driver import Club


class Rig(Club):
    def __init__(self, env, workers):
        super().__init__(env, Settings())
        self.workers, self.chat = workers, Chat()
        self.scheduler, self.loop = Scheduler(workers), PublishLoop(workers)
        self.reach = Reach(workers, self.scheduler, self.loop, Gateway(env.bot, workers), env.bot.application_info)
        self.posts = self.new_posts()
        self._began = env.now()

    def new_posts(self):
        """As after a restart."""
        emojis = Emojis(self.env.bot, self.workers, self.loop)
        return Posts(self.env.bot, self.workers, self.reach, Network(Budget()), self.chat, emojis)

    @property
    def seconds(self):
        return round((self.env.now() - self._began).total_seconds(), 2)

    async def do(self, action, *arguments, **more):
        """As the bot would, so that the timers which it sets follow the simulated clock."""

        async def act():
            result = action(*arguments, **more)
            return await result if asyncio.iscoroutine(result) else result

        outcome = SimpleNamespace(result=None, error=None)

        async def noting():
            try:
                outcome.result = await act()
            except Exception as error:
                outcome.error = error

        with self.env._bot_scope():
            self.workers.spawn(noting())
        await self.settle()
        if outcome.error:
            raise outcome.error
        return outcome.result


@pytest.fixture
async def rig(database_url, errors, monkeypatch):
    workers = Workers(Database(database_url))
    await workers.open()
    async with simulate(discord.Client(intents=discord.Intents.default())) as env:
        rig = Rig(env, workers)
        monkeypatch.setattr(router, "dispatch", rig.dispatch)
        yield rig
    await workers.close()
