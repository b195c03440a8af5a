"""Clicks that take someone from a table, or end it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.tables import absence, ending, voting
from bot.tables.answers import TableAnswers
from bot.tables.screens import questions, terms, votes
from bot.tables.screens.scene import way_back
from bot.tables.service import TableService
from bot.tables.table import Table, stored_row
from bot.tables.voting import Vote
from storage.models import Status
from storage.unreadable import Unreadable


@dataclass(frozen=True)
class LeavingClicks:
    tables: TableService
    answers: TableAnswers
    workers: Workers

    @click("leave")
    async def leave(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        say = request.say
        sure = control.action == "sure"
        async with self.answers.refusing_in_place(request, table.id):
            if table.row.status is Status.PLAYING and not sure:
                absence.require_unfinished(table, table.require_seat(request.member.user_id))
                await self._ask(request, table, questions.leave_screen)
                return
            table = await self.tables.change(table.id, absence.leave, request.member, sure)
            await self._gone(request, table, say("You have left {table}.", table=terms.title(table.row, say)))

    @click("resign")
    async def resign(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        say = request.say
        async with self.answers.refusing_in_place(request, table.id):
            absence.require_resignable(table, table.require_seat(request.member.user_id))
            if control.action != "sure":
                await self._ask(request, table, questions.resign_screen)
                return
            table = await self.tables.change(table.id, absence.resign, request.member)
            await self._gone(request, table, say("You have resigned at {table}.", table=terms.title(table.row, say)))

    async def _ask(self, request: Request, table: Table, question: Callable[..., Screen | None]) -> None:
        page = partial(question, user_id=request.member.user_id, cancel=way_back(table.id))
        await self.answers.page(request, table.id, page)

    async def _gone(self, request: Request, table: Table, text: str) -> None:
        if table.results and table.seat_of(request.member.user_id):
            await self.answers.panel(request, table.id)
        elif request.from_private:
            await request.update(Screen(text))

    @click("win")
    async def take_the_win(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        async with self.answers.refusing_in_place(request, table.id):
            ending.require_heir(table, table.require_seat(request.member.user_id))
            if not control.action:
                await self.answers.page(request, table.id, partial(questions.win_screen, cancel=way_back(table.id)))
                return
            await self.tables.change(table.id, ending.answer_the_offer, request.member, control.action == "sure")
            if request.from_private or control.action != "sure":
                await self.answers.panel(request, table.id)

    @click("end")
    async def end_by_agreement(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        is_proposal = control.action == "propose"
        async with self.answers.refusing_in_place(request, table.id):
            seat = table.require_seat(request.member.user_id)
            table.require_playing()
            if is_proposal and not control.moment and ending.undecided(table) == [seat]:
                question = partial(questions.last_voice_screen, cancel=way_back(table.id))
                await self.answers.page(request, table.id, question)
                return
            await self.tables.change(table.id, ending.answer, request.member, control.action != "refuse", is_proposal)
            if request.from_private and is_proposal:
                await self.answers.panel_below_the_news(request, table.id)
            elif request.from_private:
                await self.answers.panel(request, table.id)

    @click("end.manager")
    async def end_as_manager(self, request: Request, control: ControlId) -> None:
        table_id = control.owner or int(request.values[0])
        say = request.say
        if control.action == "sure":
            row = await self.tables.end_as_manager(table_id, request.member, request.is_manager)
            await request.update(Screen(terms.closing(row, say)))
            return
        try:
            table = await self.tables.get(table_id)
        except Unreadable:
            table = Table(await self.workers.read(stored_row, table_id))
        ending.require_manager(table.row, request.member, request.is_manager)
        if not control.owner:
            await request.update(questions.manager_screen(table, say, ControlId("tables")))
            return
        cancel = way_back(table_id, is_seated=table.seat_of(request.member.user_id) is not None)
        await self.answers.page(request, table_id, partial(questions.manager_screen, cancel=cancel))

    @click("ballot")
    async def show_vote(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        user_id = request.member.user_id
        ballot = votes.ballot_for(table, table.require_seat(user_id), request.say)
        page = partial(votes.ballot_screen, user_id=user_id, subject=ballot.subject if ballot else None)
        await self.answers.page(request, table.id, page)

    @click("vote.drop")
    async def ask_before_a_final_vote(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        vote = control._replace(kind="vote")
        about, turn = map(int, control.moment.split("."))
        async with self.answers.refusing_in_place(request, table.id, anywhere=True):
            voting.require_vote(table, table.require_seat(request.member.user_id), about, turn, Vote(vote.action))
            question = partial(questions.drop_screen, vote=vote, cancel=way_back(table.id))
            await self.answers.page(request, table.id, question)

    @click("vote")
    async def vote(self, request: Request, control: ControlId) -> None:
        about, turn = map(int, control.moment.split("."))
        async with self.answers.refusing_in_place(request, control.owner, anywhere=True):
            await self.tables.change(control.owner, absence.vote, request.member, about, turn, Vote(control.action))
            if request.from_private:
                await self.answers.panel(request, control.owner)
