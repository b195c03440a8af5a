"""How a tournament's table has ended, by the record and by who was there."""

from collections.abc import Sequence

from sqlmodel import Session

from bot.games import SCREENS
from bot.tables.table import Entry
from engine import pairings
from engine.pairings import Heat, Plan
from storage import results, tables
from storage.models import Actor, Control, Remark, Result, Status, TableRow


def results_of(session: Session, game: str, heat: Heat) -> list[Result]:
    return results.of_games(session, [key := (game, heat.table_id or 0)]).get(key, [])


def carried(decided: Sequence[Result]) -> list[int]:
    return [result.person_id for result in decided if result.person_id and result.remark is Remark.CARRIED]


def movers(session: Session, row: TableRow) -> set[int]:
    """Who has made a move of their own."""
    moves = tables.moves_by_actor(session, row.id)
    return {seat.person_id for seat in row.seats if seat.person_id and moves[seat.number, Actor.PERSON]}


def out_of_time(session: Session, row: TableRow) -> set[int]:
    """Who ran out of time, and did not come back."""
    log = reversed(tables.log_until(session, row.id, row.entries, row.entries))
    is_late = {
        entry.person_id: entry.kind == Entry.LATE
        for entry in log
        if entry.kind == Entry.LATE or entry.actor is Actor.PERSON
    }
    return {person_id for person_id, late in is_late.items() if person_id and late}


def without_a_table(plan: Plan, heat: Heat) -> Plan:
    """Fewer than two of its players are left."""
    places = [None if player in plan.withdrawn else 1 for player in heat.players]
    return pairings.decided(plan, heat, places, is_walkover=True)


def by_its_table(session: Session, plan: Plan, heat: Heat, row: TableRow) -> Plan:
    present = [player for player in heat.players if player not in plan.withdrawn]
    moved = movers(session, row)
    is_walkover = row.status is Status.CLOSED and len(moved) < 2
    if not (decided := results_of(session, row.game, heat)):
        # Whoever ran out of time is out, unless all are. The others are level.
        stayed = {seat.person_id for seat in row.seats if seat.control is not Control.LEFT}.intersection(present)
        going_on = stayed - out_of_time(session, row) or stayed
        return pairings.decided(
            plan, heat, [1 if player in going_on else None for player in heat.players], is_walkover=is_walkover
        )
    never_came = {seat.person_id for seat in row.seats if seat.gave_up and seat.person_id not in moved}
    own = {result.person_id: result for result in decided if result.person_id in present}
    counted = [own.get(player) for player in heat.players]
    has_scores = SCREENS[row.game].shows_score and all(result.as_played for result in decided)
    return pairings.decided(
        plan,
        heat,
        [result.place if result else None for result in counted],
        _teams(heat, decided),
        carried(decided),
        [result.score if result else None for result in counted] if has_scores else (),
        is_walkover,
        [player for player in heat.players if player in never_came],
    )


def _teams(heat: Heat, decided: Sequence[Result]) -> list[int]:
    """Whoever withdrew before the deal is in a team of their own."""
    teams = {result.person_id: result.team for result in decided if result.team is not None}
    return [teams.get(player, -player) for player in heat.players] if teams else []
