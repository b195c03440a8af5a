"""The way of every change to a tournament: apply, commit, and only then publish it and the tables that it opens."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Concatenate, ParamSpec

import discord
from sqlmodel import Session

from bot.delivery.publisher import Publisher
from bot.house_rules import offers
from bot.interactions.access import how_to_let_me_in
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.tables import absence
from bot.tables.service import TableService
from bot.tables.table import TOURNAMENT
from bot.tournaments import rounds
from bot.tournaments.rounds import Change
from storage import deadlines, persons, tables, tournaments
from storage.models import Person, TournamentRow
from storage.unreadable import Unreadable, installed

P = ParamSpec("P")

MOST_OPEN = 10


class TournamentService:
    def __init__(self, tables: TableService, workers: Workers, scheduler: Scheduler, publisher: Publisher) -> None:
        self._tables, self._workers, self._scheduler, self._publisher = tables, workers, scheduler, publisher

    async def open(self, request: Request, row: TournamentRow, rules_were_named: bool) -> None:
        """With whoever asks as its host and first entrant."""
        due = discord.utils.utcnow() + rounds.SIGN_UP

        def transaction(session: Session) -> None:
            if len(tournaments.on_server(session, row.guild_id)) >= MOST_OPEN:
                raise Refusal(
                    "This server has {most} open tournaments, which is the limit. Finish one or call it off.",
                    most=MOST_OPEN,
                )
            host = persons.meet(session, request.member)
            row.host_id = host.id
            if rules_were_named:
                offers.remember(host, installed(row.game), row.options)
            session.add(row)
            session.flush()
            deadlines.put(session, TOURNAMENT, row.id, row.guild_id, due)

        await self._workers.write(transaction)
        await self.change(row.id, rounds.join, request.member)
        await self._publisher.publish_and_wait(TOURNAMENT, row.id)
        if self._publisher.is_barred(TOURNAMENT, row.id):
            await self.change(row.id, rounds.close)
            raise Refusal("{how} Then try again.", how=how_to_let_me_in(request))

    async def change(
        self, tournament_id: int, work: Callable[Concatenate[Change, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        def transaction(session: Session, now: datetime) -> Change:
            row = rounds.stored(session, tournament_id)
            change = Change(session, now, row, tournaments.plan_of(row), self._tables.settle)
            before = change.plan, row.status, row.options
            work(change, *args, **kwargs)
            row.plan = tournaments.dump(change.plan)
            row.revision += (change.plan, row.status, row.options) != before
            return change

        done = await self._workers.write(transaction, now := discord.utils.utcnow())
        self._scheduler.expect(now)
        if done.row.published < done.row.revision:
            self._publisher.publish(TOURNAMENT, tournament_id)
        for table_id in done.opened:
            await self._tables.take_over(table_id)

    async def withdraw(self, tournament_id: int, person: Person) -> None:
        await self.change(tournament_id, rounds.withdraw, person.id)
        for row in await self._workers.read(tables.open_with, person.guild_id, person.id):
            if row.tournament_id == tournament_id:
                with suppress(Unreadable):
                    await self._tables.change(row.id, absence.unseat, person.id)

    async def forgive(self, away_since: datetime) -> None:
        await self._workers.write(rounds.forgive, away_since, discord.utils.utcnow(), self._workers.shards)
