"""The computer's decisions: for its own seats, for absent people's, and as a hint."""

import asyncio
import logging
from datetime import timedelta
from random import Random
from typing import Any

from cachetools import LRUCache

from bot.games.lesson import lesson_rng
from bot.interactions.refusal import Refusal
from bot.runtime.process import NoAnswer
from bot.runtime.workers import Workers
from bot.tables import moves, timers
from bot.tables.table import Edit, Entry, Table
from engine.game import Kind, Seat
from storage.models import Actor, Control, SeatRow
from storage.persons import Member

log = logging.getLogger(__name__)

TIME_LIMIT = 10.0
"""A backstop: the searching players count their own budgets, and need a fraction of a second."""


class Computers:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._ahead: LRUCache[tuple[int, Seat], tuple[object, asyncio.Task[Any]]] = LRUCache(1_000)

    def think_ahead(self, table: Table) -> None:
        """A search runs during the pause. After it, the time taken would tell whether there was anything to choose."""
        if all(seat.control is Control.PERSON for seat in table.row.seats):
            return
        for timer in timers.timers(table, timedelta(0)):
            if timer.alarm is timers.Alarm.COMPUTER and timer.seat is not None:
                self._think_ahead(table, timer.seat)

    def _think_ahead(self, table: Table, seat: Seat) -> None:
        question = _question(table, seat)
        earlier = self._ahead.get((table.id, seat))
        level = level_of(table, table.row.seats[seat])
        if level in table.game.searching and not (earlier and earlier[0] == question):
            if earlier:
                earlier[1].cancel()
            self._ahead[table.id, seat] = question, self._workers.spawn(self.choose(table, seat, level))

    async def decide(self, table: Table, seat: Seat) -> Any:
        earlier = self._ahead.pop((table.id, seat), None)
        if earlier and earlier[0] == _question(table, seat):
            return await earlier[1]
        return await self.choose(table, seat, level_of(table, table.row.seats[seat]))

    async def advise(self, table: Table, seat: Seat) -> Any:
        game = table.game
        if game.hint_level is None:
            return await self.choose(table, seat, game.usual_level)
        try:
            return await self._workers.in_search_process(
                TIME_LIMIT, game.players[game.hint_level], game.view(table.state, seat), Random()
            )
        except NoAnswer:
            raise Refusal("I could not work out a hint just now. Please ask again.") from None

    async def choose(self, table: Table, seat: Seat, level: str) -> Any:
        """A computer player that fails, or picks what is not allowed, must not hold up the table."""
        game = table.game
        legal = await self._workers.on_thinking_thread(table.game.legal, table.state, seat)
        if len(legal) == 1:
            return legal[0]
        # The generator is seeded by the system, so a computer's choices tell nothing about the game's seed.
        rng = lesson_rng(table.row.seed or "", legal) if table.row.is_lesson else Random()
        player = game.players[level]
        view = game.view(table.state, seat)
        try:
            if level in game.searching:
                action = await self._workers.in_search_process(TIME_LIMIT, player, view, rng)
            else:
                action = await self._workers.on_thinking_thread(player, view, rng)
            return legal[legal.index(action)]
        except Exception as error:
            if level == game.usual_level:
                log.error(
                    "The computer at table %s failed with %s, and plays any legal move", table.id, type(error).__name__
                )
                return table.waiting[seat].default or legal[0]
            severity = logging.WARNING if isinstance(error, NoAnswer) else logging.ERROR
            log.log(
                severity,
                "The %s computer at table %s failed with %s, so the %s one moves",
                level,
                table.id,
                type(error).__name__,
                game.usual_level,
            )
        return await self.choose(table, seat, game.usual_level)


def level_of(table: Table, seat: SeatRow) -> str:
    """Another version of the game may have had other levels."""
    return table.game.level_called(seat.level) or table.game.usual_level


def _question(table: Table, number: Seat) -> object:
    """It stays the same while others only pass, so seats that are due together can all think ahead."""
    return table.row.seats[number].turn, table.row.seats[number].decision


def play(edit: Edit, seen: Table, number: Seat, action: Any) -> None:
    """A decision is checked like a click. If the table has moved past it, the computer thinks again."""
    table = edit.table
    game = edit.table.game
    seat = edit.row.seats[number]
    if seat.control is Control.PERSON or number not in table.waiting:
        return
    same_moment = game.moment(table.state, action) == game.moment(seen.state, action)
    if same_moment and action in game.legal(table.state, number):
        moves.play(edit, seat, action, Actor.COMPUTER)


def gives_hints(table: Table) -> bool:
    """Not where other people have played and left: that game counts for the ratings."""
    is_alone = sum(seat.person is not None for seat in table.row.seats) == 1
    return table.row.practice or (is_alone and table.game.hint_level is not None)


def can_use_hint(table: Table, seat: SeatRow) -> bool:
    prompt = table.waiting.get(Seat(seat.number))
    return seat.control is Control.PERSON and prompt is not None and prompt.kind in (Kind.CHOICE, Kind.WINDOW)


def require_hint(table: Table, user_id: int) -> Seat:
    seat = table.require_seat(user_id)
    table.require_playing()
    if not gives_hints(table):
        raise Refusal("Hints are only for practice tables, and for games against the computer alone.")
    if not can_use_hint(table, seat):
        raise Refusal("You have nothing to decide just now. Ask for a hint when it is your move.")
    return Seat(seat.number)


def standing_hint(table: Table, seat: SeatRow) -> Any:
    """The action last suggested, until the seat has moved or the advice no longer fits."""
    own = next((entry for entry in table.recent if entry.seat == seat.number), None)
    if own is None or own.kind != Entry.HINT or not (seat.person and seat.person.user_id):
        return None
    return moves.open_action(table, seat.person.user_id, *own.action.split(":"))


def give_hint(edit: Edit, member: Member, seen: Table, action: Any) -> None:
    seat = edit.acting(member)
    moment = seen.game.moment(seen.state, action)
    if moves.open_action(edit.table, member.user_id, moment, action.code) is None:
        raise Refusal("The table moved on while I was thinking. Please ask again.")
    if standing_hint(edit.table, seat) is None:
        edit.row.assisted = not edit.row.practice
        edit.log(Entry.HINT, seat, action=f"{moment}:{action.code}")
