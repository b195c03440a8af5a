"""A tournament or a league under way: from the tables that have ended to those that are due, and to its champion."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from bot.tables import absence, clock
from bot.tables.service import pause_after
from bot.tables.table import Edit, Table, people
from bot.tournaments import notices, outcomes, seating
from bot.tournaments.change import Change, span_of
from bot.wording import Say, say_in
from engine import pairings
from engine.pairings import Heat, Plan, System
from storage import tournaments
from storage.models import Honour, Person, Status, TableRow, Title, TournamentRow
from storage.tournaments import News
from storage.unreadable import Unreadable, installed

WARNING = timedelta(days=1)
"""Before a league's deadline."""


def advance(change: Change) -> None:
    while True:
        _take_in_results(change)
        is_overdue = _keep_the_deadline(change)
        if not (change.plan.has_more_rounds and (change.plan.round_is_over or is_overdue)):
            break
        change.plan = pairings.next_round(change.plan)
        if change.plan.system is System.LEAGUE:
            change.row.due_at = change.now + timedelta(days=span_of(change.row, change.plan))
            change.roll.told = []
            notices.take_back(change, News.DEADLINE)
    if change.plan.is_over:
        _crown(change)
    else:
        _open_tables(change)


def _undecided(plan: Plan) -> list[Heat]:
    return [heat for heat in plan.heats if heat.places is None]


def _take_in_results(change: Change) -> None:
    running = tournaments.places(change.session, change.row.id)
    for heat in _undecided(change.plan):
        if heat.table_id in running:
            continue
        if table := change.session.get(TableRow, heat.table_id or 0):
            if change.has_come((table.ended_at or table.touched_at) + pause_after(table)):
                change.plan = outcomes.by_its_table(change.session, change.plan, heat, table)
        elif len(set(heat.players) - set(change.plan.withdrawn)) < 2:
            change.plan = outcomes.without_a_table(change.plan, heat)


def _keep_the_deadline(change: Change) -> bool:
    """Whether a league's has passed. Whoever has not begun by then forfeits, and games under way go on."""
    row = change.row
    if row.due_at is None:
        return False
    if change.has_come(row.due_at - WARNING) and News.DEADLINE not in change.roll.told:
        change.roll.told.append(News.DEADLINE)
        notices.tell(
            change, News.DEADLINE, [player for _, players in _not_begun(change, row.due_at) for player in players]
        )
    if not change.has_come(row.due_at):
        return False
    for table, players in _not_begun(change, row.due_at):
        edit = Edit(change.session, table, change.now)
        absence.forfeit(edit, [seat for seat in table.row.seats if seat.person_id in players])
        change.commit_table(edit)
        change.wake_by(change.now + pause_after(table.row))
    row.due_at = None
    notices.take_back(change, News.DEADLINE)
    return True


def _not_begun(change: Change, due: datetime) -> list[tuple[Table, list[int]]]:
    """Tables that wait for someone's first move, with those people. Not if their own clock gives them longer."""
    found = []
    for row in tournaments.tables_of(change.session, change.row.id):
        with suppress(Unreadable):
            table = Table.load(change.session, row.id)
            owing = [seat for seat in people(row) if clock.owes_a_move(table, seat) and not seat.has_moved]
            limits = {seat.person_id or 0: clock.time_limit(table, seat) for seat in owing}
            if players := [player for player, limit in limits.items() if limit and limit <= due + clock.UNNOTICED]:
                found.append((table, players))
    return found


def _crown(change: Change) -> None:
    row = change.row
    row.status = Status.FINISHED
    row.due_at = None
    champion = change.plan.champion
    if champion is not None and change.session.get_one(Person, champion).user_id:  # or they have been forgotten
        honour = Honour.LEAGUE if change.plan.system is System.LEAGUE else Honour.TOURNAMENT
        change.session.add(
            Title(guild_id=row.guild_id, person_id=champion, game=row.game, honour=honour, name=row.name, at=change.now)
        )


def has_teams(row: TournamentRow, plan: Plan) -> bool:
    game = installed(row.game)
    return bool(game.teams(plan.size, game.house_rules.in_force(row.options)))


def _table_name(change: Change, heat: Heat, say: Say) -> str:
    plan = change.plan
    number, heats = next((number, heats) for number, heats in enumerate(plan.rounds, 1) if heat in heats)
    if plan.system is System.KNOCKOUT and len(heats) <= 2 and not has_teams(change.row, plan):
        return say("final") if len(heats) == 1 else say("semi-final {number}", number=heats.index(heat) + 1)
    return say("round {round}, table {number}", round=number, number=heats.index(heat) + 1)


def _open_tables(change: Change) -> None:
    row = change.row
    say = say_in(change.row.locale)
    due = [heat for heat in _undecided(change.plan) if not heat.table_id]
    for heat in due[: max(0, seating.room(change))] if due else ():
        players = [player for player in heat.players if player not in change.plan.withdrawn]
        table_id = seating.open_table(change, installed(row.game), row.options, players, _table_name(change, heat, say))
        change.plan = pairings.with_heat(change.plan, heat, replace(heat, table_id=table_id))
