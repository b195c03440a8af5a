"""Clicks that begin a lesson, and the game that follows it."""

from dataclasses import dataclass
from functools import partial

from bot.games import SCREENS, title_of
from bot.interactions.access import can_start_thread, require_permissions
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.screen import ControlId
from bot.tables.answers import TableAnswers
from bot.tables.opening import Opening, open_after_lesson, open_lesson
from bot.tables.service import TableService
from bot.tables.table import Table
from bot.wording import N_, say_in
from storage.models import Pace
from storage.unreadable import installed


@dataclass(frozen=True)
class LearnClicks:
    tables: TableService
    answers: TableAnswers

    @click("learn")
    async def learn(self, request: Request, control: ControlId) -> None:
        key = installed(next(iter(request.values), control.moment)).key
        say = request.say
        if (lesson := SCREENS[key].lesson) is None:
            raise Refusal(
                "{game} has no lesson. Read its rules, and try it against the computer with `/play`.",
                [(N_("Rules"), ControlId("rules", 0, key, "0"))],
                game=title_of(key, say),
            )
        title = say("{game} lesson", game=title_of(key, say))
        opening = Opening(
            SCREENS[key].game, title, None, Pace.RELAXED, say.language, request.channel_id, in_thread=True
        )
        table = await self.tables.commit(partial(open_lesson, member=request.member, opening=opening, lesson=lesson))
        self.tables.publish(table.id)
        await self.answers.panel(request, table.id)

    @click("learn.play")
    async def play_for_real(self, request: Request, control: ControlId) -> None:
        require_permissions(request)
        lesson: Table = await self.tables.get(control.owner)
        lesson.require_seat(request.member.user_id)
        locale = request.server_locale
        opening = Opening(
            lesson.game,
            title_of(lesson.row.game, say_in(locale)),
            None,
            request.server.pace,
            locale,
            request.channel_id,
            can_start_thread(request),
        )
        table = await self.tables.commit(
            partial(open_after_lesson, member=request.member, opening=opening, lesson=lesson.row)
        )
        await self.answers.new_game(request, table, is_new_table=True)
