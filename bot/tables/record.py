"""Putting a game's outcome on record."""

from datetime import datetime

from sqlmodel import Session

from engine.game import AnyGame, Outcome
from engine.ratings import on_record
from storage import results, tables
from storage.models import Control, Result, TableRow


def put_on_record(session: Session, now: datetime, row: TableRow, game: AnyGame, outcome: Outcome) -> None:
    left = [seat.number for seat in row.seats if seat.control is Control.LEFT]
    carried = tables.carried_seats(session, row)
    team_of: dict[int, int] = {seat: number for number, team in enumerate(outcome.teams) for seat in team}
    placed = [
        Result(
            game=row.game,
            owner_id=row.id,
            seat=seat.number,
            guild_id=row.guild_id,
            place_id=row.place_id,
            person_id=seat.person_id,
            assisted=row.assisted,
            practice=row.practice,
            team=team_of.get(seat.number),
            place=standing.place,
            verdict=standing.verdict,
            score=standing.score,
            statistics=dict(standing.statistics),
            at=now,
        )
        for seat, standing in zip(row.seats, on_record(outcome, left, carried), strict=True)
    ]
    results.add_game(session, placed, game.ranked_by)
