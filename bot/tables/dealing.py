"""From a lobby to a game."""

import secrets

from bot.runtime.stopping import stopped_if_endless
from bot.tables.table import RULES_SECONDS, Edit, Entry, Table
from engine.game import Outcome, Standing, Verdict
from storage import codec
from storage.models import Actor, Status
from storage.unreadable import Unreadable


def new_seed() -> str:
    return secrets.token_hex(32)


def deal(edit: Edit, seed: str | None = None) -> None:
    row, game = edit.row, edit.table.game
    previous = _previous_outcome(edit)
    row.seed = seed or new_seed()
    row.options = game.house_rules.restore(row.options)
    row.previous = codec.dump_outcome(previous) if previous else None
    row.status, row.started_at, row.rules_version = Status.PLAYING, edit.now, game.rules_version
    picks = [seat.pick for seat in row.seats]
    with stopped_if_endless(RULES_SECONDS):
        edit.table.state, events = game.deal(len(row.seats), row.options, row.seed, previous, picks)
    edit.log(Entry.DEALT, None, Actor.AUTOMATIC, events=events)


def _previous_outcome(edit: Edit) -> Outcome | None:
    """How the last game here went, told in this table's seats. Newcomers count as having drawn."""
    if edit.row.follows_id is None:
        return None
    try:
        last = Table.load(edit.session, edit.row.follows_id)
    except Unreadable:
        return None
    if last.game is not edit.table.game or last.state is None or (outcome := last.game.outcome(last.state)) is None:
        return None
    standings: dict[int | None, list[Standing]] = {}
    for seat, standing in zip(last.row.seats, outcome.standings, strict=True):
        standings.setdefault(seat.person_id, []).append(standing)
    newcomer = Standing(len(edit.row.seats), Verdict.DRAWN)
    return Outcome(tuple((standings.get(seat.person_id) or [newcomer]).pop(0) for seat in edit.row.seats))
