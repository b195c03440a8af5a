"""Queries about tournaments, and their JSON."""

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from engine.pairings import Plan
from storage.models import Status, TournamentRow
from storage.owners import OwnerRows

PLAN = TypeAdapter(Plan)
ROWS = OwnerRows(TournamentRow, col(TournamentRow.status).in_((Status.LOBBY, Status.PLAYING)))


def plan_of(row: TournamentRow) -> Plan:
    return PLAN.validate_json(row.plan)


def dump(plan: Plan) -> str:
    return PLAN.dump_json(plan).decode()


def on_server(session: Session, guild_id: int, only_open: bool = True) -> list[TournamentRow]:
    query = select(TournamentRow).filter_by(guild_id=guild_id)
    return list(session.exec(query.where(ROWS.still_open) if only_open else query))
