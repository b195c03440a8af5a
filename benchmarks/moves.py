"""The processor time of a whole move, on an empty database and on a full one."""

import time
from datetime import datetime, timedelta
from random import Random
from statistics import fmean
from typing import Any

from sqlalchemy import func, select
from sqlmodel import Session, col

from benchmarks import peer
from benchmarks.people import Company, Venue, venue
from bot.tables import hosting, lobby
from bot.tables.opening import Opening, open_lobby
from bot.tables.service import settle
from engine.durak import DURAK
from storage import persons
from storage.models import LogEntry, Pace, Result, Row, SeatRow, TableRow

WARM_UP, MEASURED = 150, 300
FEW, MANY, FINISHED = 10, 1_000, 100_000
TABLES_A_SERVER = 250
LOG_ENTRIES = 10
"""Kept of each finished game. Whole logs would take an hour to write, and deepen the index by one level at most."""


async def one_move(company: Company, rng: Random) -> float | None:
    """Milliseconds from the click to the last edit, in all threads. None if that click was no move."""
    simulator = company.simulator
    click = company.choose(rng)
    if click and click.kind == "rematch":
        await company.rematch()
        click = None
    began = time.process_time()
    if click:
        company.press(click)
        await company.until_shown()
    spent = 1000 * (time.process_time() - began)
    await simulator.advance_time(2)  # so that the board has rested, and each move draws it
    simulator.forget_traffic()
    return spent if click and click.kind == "move" else None


async def _timed(company: Company, rng: Random, moves: int) -> tuple[float, float]:
    """The mean of a move, and of the peer's four boards, taken in turn."""
    own, peers = list[float](), list[float]()
    while len(own) < moves:
        if (spent := await one_move(company, rng)) is not None:
            own.append(spent)
            if len(own) % 5 == 0:
                peers.append(sum(peer.milliseconds(time.process_time) for _ in range(4)))
    return fmean(own), fmean(peers)


def _idle_table(session: Session, now: datetime, guild_id: int, number: int) -> None:
    host, guest = (persons.Member(guild_id, 10**6 + 2 * number + seat, "Idle", "idle") for seat in (0, 1))
    opening = Opening(DURAK, "Idle", f"Idle {number}", Pace.RELAXED, "en-US", number + 1, in_thread=False)
    edit = open_lobby(session, now, host, opening)
    lobby.join(edit, guest)
    hosting.start(edit, host)
    for seat in edit.row.seats:
        seat.reminded = True
    settle(edit, timedelta(0))


async def _open_idle_tables(place: Venue, numbers: range) -> None:
    """In the database only, so that the simulator's own growth is not measured. The first share our server."""
    for number in numbers:
        guild_id = place.guild.id + number // TABLES_A_SERVER
        await place.bot.workers.write(_idle_table, place.simulator.now(), guild_id, number)


def _add_history(session: Session) -> None:
    """Copies of a game that the same two people have just finished."""
    connection = session.connection()
    tables = Row.metadata.tables
    original = session.scalar(select(func.max(col(Result.owner_id))))
    first = 1 + (session.scalar(select(func.max(col(TableRow.id)))) or 0)
    for model, key in ((TableRow, "id"), (SeatRow, "table_id"), (Result, "owner_id"), (LogEntry, "table_id")):
        table = tables[str(model.__tablename__)]
        rows = connection.execute(select(table).where(table.c[key] == original).limit(LOG_ENTRIES)).mappings().all()
        for start in range(first, first + FINISHED, 5_000):
            connection.execute(
                table.insert(), [_copy(dict(row), key, id) for id in range(start, start + 5_000) for row in rows]
            )


def _copy(row: dict[str, Any], key: str, table_id: int) -> dict[str, Any]:
    row.pop("id", None)
    row |= {"at": row["at"] - timedelta(minutes=table_id)} if "at" in row else {}
    row |= {"follows_id": None, "place_id": 10**7 + table_id} if key == "id" else {}
    return row | {key: table_id}


async def measure() -> dict[str, float]:
    """Both times are taken relative to the peer's beside them, since a machine's speed drifts."""
    async with venue() as place:
        company = await place.seat("durak")
        rng = Random(0)
        await _open_idle_tables(place, range(FEW - 1))
        await _timed(company, rng, WARM_UP)
        move, peers = await _timed(company, rng, MEASURED)
        await _open_idle_tables(place, range(FEW - 1, MANY - 1))
        await place.bot.workers.write(_add_history)
        crowded, peers_then = await _timed(company, rng, MEASURED)
    return {
        "peer_move_ms": round(peers, 1),
        "move_ms": round(move, 1),
        "growth": round(crowded / peers_then / (move / peers), 2),
    }
