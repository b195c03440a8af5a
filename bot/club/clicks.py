"""Clicks on the history and on replays."""

from dataclasses import dataclass

from bot.club import history, replays
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from storage.results import Key


@dataclass(frozen=True)
class RecordClicks:
    workers: Workers

    @click("history")
    async def page(self, request: Request, control: ControlId) -> None:
        which = control.owner, control.moment, control.action, request.member
        await request.update(await self.workers.on_query_thread(history.history_screen, *which, request.say))

    @click("history.pick")
    async def pick(self, request: Request, control: ControlId) -> None:
        keys = [history.key_of(value) for value in request.values]
        workers = self.workers
        if len(keys) == 1:
            await request.tell(await self._game(request, control, keys[0]))
        else:
            await request.tell(
                await workers.on_slow_thread(await workers.on_query_thread(history.combined, keys, request.say))
            )

    @click("history.game")
    async def back_to_the_game(self, request: Request, control: ControlId) -> None:
        await request.update(await self._game(request, control, history.key_of(control.action)))

    async def _game(self, request: Request, control: ControlId, key: Key) -> Screen:
        return await self.workers.on_query_thread(history.game_screen, control.owner, key, control.moment, request.say)

    @click("history.group")
    async def same_group(self, request: Request, control: ControlId) -> None:
        key = history.key_of(control.action)
        workers = self.workers
        keys = await workers.on_query_thread(
            history.with_the_same_group, control.owner, key, control.moment, request.say
        )
        await request.tell(
            await workers.on_slow_thread(await workers.on_query_thread(history.combined, keys or [key], request.say))
        )

    @click("replay")
    async def replay(self, request: Request, control: ControlId) -> None:
        table, record = await self.workers.on_query_thread(
            replays.load, control.owner, request.member.guild_id, request.say
        )
        step = int(control.action or request.values[0])
        user_id = request.member.user_id
        origin = control.moment.partition(".")[2]
        await request.update(
            await self.workers.on_slow_thread(replays.replay_screen, table, record, step, request.say, user_id, origin)
        )

    @click("record")
    async def download(self, request: Request, control: ControlId) -> None:
        table, record = await self.workers.on_query_thread(
            replays.load, control.owner, request.member.guild_id, request.say
        )
        back = replays.way_out(table, request.member.user_id, control.moment.partition(".")[2])
        await request.update(replays.download_screen(table, record, request.say, back))
