"""From a lobby to a game."""

import secrets
from random import SystemRandom

from bot.runtime.stopping import stopped_if_endless
from bot.tables.table import RULES_SECONDS, Edit, Entry, people
from engine.game import Outcome, Standing, Verdict
from storage import codec, results
from storage.models import Actor, Status, TableRow


def new_seed() -> str:
    return secrets.token_hex(32)


def draw_seats(row: TableRow) -> None:
    SystemRandom().shuffle(numbers := list(range(len(row.seats))))
    for seat, number in zip(row.seats, numbers, strict=True):
        seat.number = number
    row.seats.sort(key=lambda seat: seat.number)


def deal(edit: Edit, seed: str | None = None) -> None:
    row = edit.row
    game = edit.table.game
    if len(people(row)) > 1 and not row.keeps_order:
        draw_seats(row)
    previous = _previous_outcome(edit)
    row.seed = seed or new_seed()
    row.options = game.house_rules.restore(row.options)
    row.previous = codec.dump_outcome(previous) if previous else None
    row.status = Status.PLAYING
    row.started_at = edit.now
    row.rules_version = game.rules_version
    picks = [seat.pick for seat in row.seats]
    with stopped_if_endless(RULES_SECONDS):
        edit.table.state, events = game.deal(len(row.seats), row.options, row.seed, previous, picks)
    edit.log(Entry.DEALT, None, Actor.AUTOMATIC, events=events)


def _previous_outcome(edit: Edit) -> Outcome | None:
    """How the last game here went on record, told in this table's seats. Newcomers count as having drawn."""
    if edit.row.follows_id is None:
        return None
    if not (placed := results.of_games(edit.session, [key := (edit.row.game, edit.row.follows_id)]).get(key)):
        return None
    standings: dict[int | None, list[Standing]] = {}
    for result in sorted(placed, key=lambda result: result.seat):
        standing = Standing(result.place, result.verdict, result.score, result.statistics)
        standings.setdefault(result.person_id, []).append(standing)
    newcomer = Standing(len(edit.row.seats), Verdict.DRAWN)
    return Outcome(tuple((standings.get(seat.person_id) or [newcomer]).pop(0) for seat in edit.row.seats))
