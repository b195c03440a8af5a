"""The computer's decisions: for its own seats, for absent people's, and as a hint."""

import asyncio
import logging
from random import Random
from typing import Any

from cachetools import LRUCache

from bot.refusal import Refusal
from bot.tables import moves
from bot.tables.table import Edit, Entry, Table
from bot.thinker import NoAnswer
from bot.workers import Workers
from engine.game import Kind, Seat
from storage.models import Actor, Control, SeatRow, Status
from storage.persons import Member

log = logging.getLogger(__name__)

NORMAL, HARD = "normal", "hard"
TIME_LIMIT = 10.0
"""A backstop: the hard players count their own budgets, and need a fraction of a second."""


class Computers:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._ahead: LRUCache[int, tuple[Any, Seat, asyncio.Task[Any]]] = LRUCache(256)

    def think_ahead(self, table: Table, seat: Seat) -> None:
        """A search runs during the pause. After it, the time taken would tell whether there was anything to choose."""
        if table.row.seats[seat].level == HARD and not self._begun(table, seat):
            self._ahead[table.id] = table.state, seat, self._workers.spawn(self.choose(table, seat, HARD))

    def _begun(self, table: Table, seat: Seat) -> asyncio.Task[Any] | None:
        ahead = self._ahead.get(table.id)
        return ahead[2] if ahead and ahead[:2] == (table.state, seat) else None

    async def decide(self, table: Table, seat: Seat) -> Any:
        action = await (self._begun(table, seat) or self.choose(table, seat, table.row.seats[seat].level))
        self._ahead.pop(table.id, None)
        return action

    async def choose(self, table: Table, seat: Seat, level: str) -> Any:
        """A computer player that fails, or picks what is not allowed, must not hold up the table."""
        game, legal = table.game, table.game.legal(table.state, seat)
        if len(legal) == 1:
            return legal[0]
        # The generator is seeded by the system, so a computer's choices tell nothing about the game's seed.
        player, view, rng = game.players.get(level, game.players[NORMAL]), game.view(table.state, seat), Random()
        try:
            if level == HARD:
                action = await self._workers.search(TIME_LIMIT, player, view, rng)
            else:
                action = await self._workers.think(player, view, rng)
            return legal[legal.index(action)]
        except Exception as error:
            if level == NORMAL:
                log.error(
                    "The computer at table %s failed with %s, and plays any legal move", table.id, type(error).__name__
                )
                return table.waiting[seat].default or legal[0]
            severity = logging.WARNING if isinstance(error, NoAnswer) else logging.ERROR
            log.log(
                severity,
                "The %s computer at table %s failed with %s, so the normal one moves",
                level,
                table.id,
                type(error).__name__,
            )
        return await self.choose(table, seat, NORMAL)


def play(edit: Edit, seen: Table, number: Seat, action: Any) -> None:
    """A decision is checked like a click. If the table has moved past it, the computer thinks again."""
    table, game, seat = edit.table, edit.table.game, edit.row.seats[number]
    if seat.control is Control.PERSON or number not in table.waiting:
        return
    same_moment = game.moment(table.state, action) == game.moment(seen.state, action)
    if same_moment and action in game.legal(table.state, number):
        moves.play(edit, seat, action, Actor.COMPUTER)


def gives_hints(table: Table) -> bool:
    """Not where other people have played and left: that game counts for the ratings."""
    return sum(seat.person is not None for seat in table.row.seats) == 1 and HARD in table.game.players


def can_use_hint(table: Table, seat: SeatRow) -> bool:
    prompt = table.waiting.get(Seat(seat.number))
    return seat.control is Control.PERSON and prompt is not None and prompt.kind in (Kind.CHOICE, Kind.WINDOW)


def require_hint(table: Table, user_id: int) -> Seat:
    seat = table.require_seat(user_id)
    table.require_playing()
    if not gives_hints(table):
        raise Refusal("Hints are only for games against the computer alone.")
    if not can_use_hint(table, seat):
        raise Refusal("You have nothing to decide just now. Ask for a hint when it is your move.")
    return Seat(seat.number)


def standing_hint(table: Table) -> Any:
    """The action last suggested, until anything else happens."""
    return table.game.parse(table.recent[0].action) if table.recent and table.recent[0].kind == Entry.HINT else None


def give_hint(edit: Edit, member: Member, seen: Table, action: Any) -> None:
    if (
        edit.row.entries == seen.row.entries and edit.row.status is Status.PLAYING
    ):  # or it would be advice for a position that has passed
        edit.row.assisted = True
        edit.log(Entry.HINT, edit.acting(member), action=action.code)
