"""A finished game as a file that anyone can check."""

from typing import Any, Literal

from pydantic import BaseModel, Field, TypeAdapter
from sqlmodel import Session

from engine.chance import fingerprint
from engine.game import AnyGame, IllegalAction, Outcome, Seat, Verdict
from engine.options import Value
from engine.registry import GAMES, found
from storage import codec, results, tables
from storage.models import Remark, Status, TableRow

EVENTS = TypeAdapter(list[dict[str, Any]])


class Move(BaseModel):
    seat: Seat
    action: str
    actor: str = ""
    events: list[dict[str, Any]]


class Placing(BaseModel):
    place: int
    verdict: Verdict
    remark: Remark | None


class Record(BaseModel):
    format: Literal[1]
    game: str
    rules_version: int
    players: list[str]
    options: dict[str, Value]
    """One that is missing has its default."""
    picks: list[str | None] = []
    seed: str = Field(pattern="^[0-9a-f]{64}$")
    seed_hash: str
    previous: Outcome | None
    deal: list[dict[str, Any]]
    moves: list[Move]
    assisted: bool = False
    ended_early: bool = False
    """Its outcome is then the standings so far, if the game has any."""
    outcome: Outcome | None
    """As the cards fell."""
    standings: list[Placing] = []
    """What counted, for each seat. It follows from who stayed as well as from the moves, so nothing checks it."""


def record_of(session: Session, row: TableRow, players: list[str], outcome: Outcome | None) -> Record:
    log = tables.log_until(session, row.id, row.entries, row.entries)[::-1]
    placed = results.of_games(session, [(row.game, row.id)]).get((row.game, row.id), [])
    return Record(
        format=1,
        game=row.game,
        rules_version=row.rules_version or 0,
        players=players,
        options={**GAMES[row.game].options, **row.options},
        picks=picks if any(picks := [seat.pick for seat in row.seats]) else [],
        seed=row.seed or "",
        seed_hash=fingerprint(row.seed or ""),
        previous=codec.load_outcome(row.previous) if row.previous else None,
        deal=next(EVENTS.validate_json(entry.events) for entry in log if entry.kind == "dealt"),
        moves=[
            Move(
                seat=Seat(entry.seat or 0),
                action=entry.action,
                actor=entry.actor,
                events=EVENTS.validate_json(entry.events),
            )
            for entry in log
            if entry.kind == "moved"
        ],
        assisted=row.assisted,
        ended_early=row.status is Status.CLOSED,
        outcome=outcome,
        standings=[
            Placing(place=result.place, verdict=result.verdict, remark=result.remark)
            for result in sorted(placed, key=lambda result: result.seat)
        ],
    )


def first_difference(record: Record, shown_hash: str | None = None) -> str | None:
    """A sentence for the command line, or None if the record replays exactly."""
    if (game := GAMES.get(record.game)) is None:
        failures = (f"{failure}." for failure in found().failures if failure.key == record.game)
        return next(failures, f"No game called {record.game!r} is installed here.")
    if record.rules_version != game.rules_version:
        return f"The record has rules version {record.rules_version}, but this release has {game.rules_version}."
    for name, promised in (("in the record", record.seed_hash), ("that you gave", shown_hash)):
        if promised is not None and promised.strip().lower() != fingerprint(record.seed):
            return f"The seed does not match the hash {name}."
    seats = len(record.players)
    if not _can_be_dealt(game, record):
        return "The record's players or options do not fit this game."
    state, events = game.deal(seats, record.options, record.seed, record.previous, record.picks)
    if EVENTS.validate_json(codec.dump_events(game, events)) != record.deal:
        return "The deal differs from what the seed gives."
    for number, move in enumerate(record.moves, 1):
        try:
            if move.seat not in range(seats):
                raise ValueError("there is no such seat")
            state, events = game.apply(state, move.seat, game.parse(move.action))
        except (IllegalAction, ValueError) as error:
            return f"Move {number} ({move.action!r} by seat {move.seat}) is not allowed: {error}."
        if EVENTS.validate_json(codec.dump_events(game, events)) != move.events:
            return f"Move {number} ({move.action!r} by seat {move.seat}) has other effects than recorded."
    outcome = game.so_far(state) if record.ended_early else game.outcome(state)
    if outcome is None and (record.outcome or not record.ended_early):
        return "The moves stop before the game is over."
    return None if outcome == record.outcome else "The result differs from what the moves give."


def _can_be_dealt(game: AnyGame, record: Record) -> bool:
    seats = len(record.players)
    rules = game.house_rules
    picked = [pick for pick in record.picks if pick is not None]
    return (
        seats in game.seats
        and all(rules.allows(option, value) for option, value in record.options.items())
        and not rules.conflicts(record.options, seats)
        and (record.previous is None or len(record.previous.standings) == seats)
        and len(record.picks) in (0, seats)
        and len(picked) == len(set(picked) & set(game.picks.values if game.picks else ()))
    )
