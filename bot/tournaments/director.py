"""Runs tournaments: commits their changes, opens their tables, and keeps their message current."""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Concatenate, ParamSpec

import discord
from sqlmodel import Session

from bot.posts import UNKNOWN_CHANNEL, Posts
from bot.publishing import Publisher
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import Routes
from bot.scheduler import Scheduler
from bot.screen import Button, ControlId, Screen, Style
from bot.tables import absence
from bot.tables.hall import Hall
from bot.tables.table import TOURNAMENT
from bot.tournaments import rounds
from bot.tournaments.rounds import Change
from bot.tournaments.screens import tournament_screen
from storage import deadlines, persons, tables, tournaments
from storage.models import Person, TournamentRow
from storage.persons import Member

log = logging.getLogger(__name__)

P = ParamSpec("P")

MOST_OPEN = 10


class Director:
    def __init__(self, hall: Hall, scheduler: Scheduler, publisher: Publisher, posts: Posts) -> None:
        self.workers, self._hall, self._scheduler, self._publisher, self._posts = (
            hall.workers,
            hall,
            scheduler,
            publisher,
            posts,
        )
        scheduler.handlers[TOURNAMENT] = lambda tournament_id: self.change(tournament_id, rounds.advance)
        scheduler.on_giving_up[TOURNAMENT] = lambda tournament_id: self.change(tournament_id, rounds.close)

    async def open(self, row: TournamentRow, host: Member) -> None:
        due = discord.utils.utcnow() + rounds.SIGN_UP

        def transaction(session: Session) -> None:
            if len(tournaments.on_server(session, row.guild_id)) >= MOST_OPEN:
                raise Refusal(
                    "This server has {most} open tournaments, which is the limit. Finish one or call it off.",
                    most=MOST_OPEN,
                )
            row.host_id = persons.meet(session, host).id
            session.add(row)
            session.flush()
            deadlines.put(session, TOURNAMENT, row.id, row.guild_id, due)

        await self.workers.write(transaction)
        self._scheduler.expect(due)
        await self.change(row.id, rounds.join, host)

    async def change(
        self, tournament_id: int, work: Callable[Concatenate[Change, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        def transaction(session: Session, now: datetime) -> Change:
            if (row := session.get(TournamentRow, tournament_id)) is None:
                raise Refusal("That tournament no longer exists. `/tournament` opens another.")
            change = Change(session, now, row, tournaments.plan_of(row), self._hall.store.settle)
            before = change.plan, row.status
            work(change, *args, **kwargs)
            row.plan = tournaments.dump(change.plan)
            row.revision += (change.plan, row.status) != before
            return change

        done = await self.workers.write(transaction, now := discord.utils.utcnow())
        self._scheduler.expect(now)
        if done.row.published < done.row.revision:
            self.publish(tournament_id)
        if done.opened:
            self.workers.spawn(self._link_to(done.opened, tournament_id))

    async def _link_to(self, table_ids: list[int], tournament_id: int) -> None:
        """The tournament's message can link to a table only once that has its thread."""
        for posted in [self._hall.publish_at_once(table_id) for table_id in table_ids]:
            await posted.wait()
        self.publish(tournament_id)

    async def withdraw(self, tournament_id: int, person: Person) -> None:
        await self.change(tournament_id, rounds.withdraw, person.id)
        for row in await self.workers.read(tables.open_with, person.guild_id, person.id):
            if row.tournament_id == tournament_id:
                await self._hall.change(row.id, absence.unseat, person.id)

    async def withdraw_everywhere(self, person: Person) -> None:
        for row in await self.workers.read(tournaments.on_server, person.guild_id):
            with suppress(Refusal):  # they are not in that one
                await self.withdraw(row.id, person)

    async def call_off(self, guild_id: int, channel_id: int | None) -> None:
        for row in await self.workers.read(tournaments.on_server, guild_id):
            if channel_id in (None, row.channel_id):
                await self.change(row.id, rounds.close)

    def publish(self, tournament_id: int) -> None:
        self._publisher.request((TOURNAMENT, tournament_id), partial(self._show, tournament_id))

    async def publish_all(self, guild_id: int) -> None:
        for row in await self.workers.read(tournaments.on_server, guild_id):
            self.publish(row.id)

    async def repair(self) -> None:
        for tournament_id in await self.workers.read(tournaments.unpublished, self.workers.shards):
            self.publish(tournament_id)

    async def _show(self, tournament_id: int) -> None:
        row = await self.workers.read(lambda session: session.get_one(TournamentRow, tournament_id))
        screen = await self.workers.toil(await self.workers.read(tournament_screen, row))
        # Each round, and the end, is news, and goes to the foot of the chat.
        edition = f"{len(tournaments.plan_of(row).rounds)} {row.status}"
        try:
            await self._posts.show(
                (TOURNAMENT, row.id), "standings", row.channel_id, screen, edition=edition, follow=True
            )
        except (discord.Forbidden, discord.NotFound) as error:
            log.warning("Tournament %s cannot be shown: %s", row.id, error)
            if error.code == UNKNOWN_CHANNEL and row.status in tables.OPEN:
                await self.change(row.id, rounds.close)
        await self.workers.write(tournaments.mark_published, row.id, row.revision)


routes = Routes[Director]()


@routes.on("tournament")
async def click(director: Director, request: Request, control: ControlId) -> None:
    member, say = request.member, request.say
    questions = {
        "withdraw": (
            say("Withdraw from the tournament? The computer plays out a game that you are in."),
            say("Withdraw"),
        ),
        "cancel": (
            say("Call the tournament off for everyone? Games under way are played to their end."),
            say("Call off"),
        ),
    }
    if control.action == "join":
        await director.change(control.owner, rounds.join, member)
    elif control.action == "start":
        await director.change(control.owner, rounds.start, member, request.is_manager)
    elif not control.moment:
        question, label = questions[control.action]
        await request.tell(Screen(question, [[Button(label, control._replace(moment="sure"), Style.GRAVE)]]))
    elif control.action == "cancel":
        await director.change(control.owner, rounds.cancel, member, request.is_manager)
        await request.update(Screen(say("The tournament is off.")))
    else:
        person = await director.workers.read(persons.find, member.guild_id, member.user_id)
        if person is None:
            raise Refusal("You are not in this tournament.")
        await director.withdraw(control.owner, person)
        await request.update(Screen(say("You have withdrawn.")))
