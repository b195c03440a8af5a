"""Queries about tournaments, and their JSON."""

from pydantic import TypeAdapter
from sqlmodel import Session, col, select

from engine.pairings import Plan
from storage.models import Status, TournamentRow
from storage.shards import ALL, Shards

PLAN = TypeAdapter(Plan)


def plan_of(row: TournamentRow) -> Plan:
    return PLAN.validate_json(row.plan)


def dump(plan: Plan) -> str:
    return PLAN.dump_json(plan).decode()


def on_server(session: Session, guild_id: int, only_open: bool = True) -> list[TournamentRow]:
    query = select(TournamentRow).filter_by(guild_id=guild_id)
    return list(
        session.exec(query.where(col(TournamentRow.status).in_((Status.LOBBY, Status.PLAYING))) if only_open else query)
    )


def unpublished(session: Session, shards: Shards = ALL) -> list[int]:
    behind = select(TournamentRow.id).where(TournamentRow.published < TournamentRow.revision)
    return list(session.exec(behind.where(shards.holding(TournamentRow.guild_id))))


def mark_published(session: Session, tournament_id: int, revision: int) -> None:
    if row := session.get(TournamentRow, tournament_id):
        row.published = revision
