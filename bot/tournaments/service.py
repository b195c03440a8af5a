"""The way of every change to a tournament: apply, commit, and only then publish it and the tables that it opens."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Concatenate, ParamSpec

import discord
from sqlmodel import Session

from bot.delivery.publisher import Publisher
from bot.delivery.reach import Reach
from bot.house_rules import offers
from bot.interactions.access import how_to_let_me_in
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.tables import absence
from bot.tables.service import TableService
from bot.tables.table import TOURNAMENT
from bot.tournaments import entries, schedule, series
from bot.tournaments.change import MOST_OPEN, Change, Off, stored
from storage import deadlines, facts, persons, tables, tournaments
from storage.models import Person, Status, TournamentRow
from storage.unreadable import Unreadable, installed

P = ParamSpec("P")


@dataclass(frozen=True)
class TournamentService:
    tables: TableService
    workers: Workers
    scheduler: Scheduler
    publisher: Publisher
    reach: Reach

    async def open(self, request: Request, row: TournamentRow, rules_were_named: bool) -> None:
        """With whoever asks as its host and first entrant."""

        def transaction(session: Session, now: datetime) -> None:
            if len(tournaments.on_server(session, row.guild_id)) >= MOST_OPEN:
                raise Refusal(
                    "This server has {most} open tournaments and game nights, which is the limit. Call one off.",
                    most=MOST_OPEN,
                )
            host = persons.meet(session, request.member)
            row.host_id = host.id
            row.due_at = None if row.starts_at else now + schedule.SIGN_UP
            if rules_were_named:
                offers.remember(host, installed(row.game), row.options)
            session.add(row)
            session.flush()
            deadlines.put(session, TOURNAMENT, row.id, row.guild_id, row.starts_at or row.due_at)

        await self.workers.write(transaction, discord.utils.utcnow())
        await self.change(row.id, entries.join, request.member)
        await self.publisher.publish_and_wait(TOURNAMENT, row.id)
        if self.publisher.is_barred(TOURNAMENT, row.id):
            await self.change(row.id, series.close, Off.NO_PLACE)
            raise Refusal("{how} Then try again.", how=how_to_let_me_in(request))

    async def change(
        self, tournament_id: int, work: Callable[Concatenate[Change, P], None], *args: P.args, **kwargs: P.kwargs
    ) -> Change:
        """What follows from it is done with it, unless someone could lose by that: then it is left to `wake`."""

        def then_go_on(change: Change) -> None:
            work(change, *args, **kwargs)
            if schedule.runs_out(change.row, change.now):
                change.wake_by(change.now)
            else:
                schedule.tick(change)

        return await self._commit(tournament_id, then_go_on)

    async def wake(self, tournament_id: int) -> None:
        row = await self.workers.read(stored, tournament_id)
        if not schedule.runs_out(row, discord.utils.utcnow()) or await self.reach.confirm():
            await self._commit(tournament_id, schedule.tick)

    async def give_up(self, tournament_id: int) -> None:
        await self._commit(tournament_id, lambda change: series.close(change, Off.BROKEN))
        await self._commit(tournament_id, schedule.tick)

    async def _commit(self, tournament_id: int, work: Callable[[Change], None]) -> Change:
        def transaction(session: Session, now: datetime) -> Change:
            row = stored(session, tournament_id)
            change = Change(session, now, row, tournaments.plan_of(row), tournaments.roll_of(row), self.tables.settle)
            before = row.model_dump()
            work(change)
            row.plan = tournaments.dump(change.plan)
            row.roll = tournaments.dump_roll(change.roll)
            if row.model_dump() != before:
                row.revision += 1
            deadlines.put(session, TOURNAMENT, row.id, row.guild_id, change.due)
            if successor := change.successor:
                session.add(successor)
                session.flush()
                deadlines.put(session, TOURNAMENT, successor.id, row.guild_id, now)
            return change

        done = await self.workers.write(transaction, now := discord.utils.utcnow())
        if done.row.published < done.row.revision:
            self.publisher.publish(TOURNAMENT, tournament_id)
        if done.successor:  # its sign-up belongs below this date's result
            await self.publisher.publish_and_wait(TOURNAMENT, tournament_id)
            self.publisher.publish(TOURNAMENT, done.successor.id)
        for table_id in done.tables:
            await self.tables.take_over(table_id)
        self.scheduler.expect(now)
        return done

    async def withdraw(self, tournament_id: int, person: Person) -> None:
        """From a game night one goes home after the game, and from anything else at once."""
        done = await self.change(tournament_id, entries.withdraw, person.id)
        if tournaments.is_night(done.row) or done.row.status is Status.LOBBY:
            return
        for row in await self.workers.read(tables.open_with, person.guild_id, person.id):
            if row.tournament_id == tournament_id:
                with suppress(Unreadable):
                    await self.tables.change(row.id, absence.unseat, person.id)

    async def forgive(self, away_since: datetime) -> None:
        for tournament_id in await self.workers.read(tournaments.ROWS.open_on_shards, self.workers.shards):
            try:
                await self.change(tournament_id, schedule.forgive, away_since)
            except Unreadable:
                await self.workers.write(facts.note_suspension, TOURNAMENT, tournament_id, away_since)
