"""A game night under way: whoever is free is seated, until its time is up."""

from dataclasses import replace
from datetime import timedelta
from random import SystemRandom

from bot.games import title_of
from bot.tables.table import Closing
from bot.tournaments import notices, outcomes, seating
from bot.tournaments.change import Change, span_of
from bot.wording import say_in
from engine.game import Options
from engine.nights import Guest, seat
from engine.registry import GAMES
from storage import rule_sets, tournaments
from storage.models import Control, Remark, Status, TableRow, TournamentRow
from storage.tournaments import News, Sitting

BREAK = timedelta(seconds=90)
"""Between two games: to read the result, and to pick another game or go home."""


def on_offer(row: TournamentRow) -> list[str]:
    return [key for key in row.games if key in GAMES] or list(GAMES)


def wishes(row: TournamentRow, sitting: Sitting) -> list[str]:
    """If none of their picks is on offer any more, any game will do."""
    offered = on_offer(row)
    return [key for key in sitting.games if key in offered] or offered


def begin(change: Change) -> None:
    change.row.due_at = change.now + timedelta(hours=span_of(change.row, change.plan))
    guests = change.roll.guests
    change.roll.guests = {each: replace(guests[each], free_from=change.now) for each in change.plan.entrants}


def advance(change: Change) -> None:
    """A table that is suspended for want of its game holds nobody up."""
    row = change.row
    roll = change.roll
    running = {table.id for table in tournaments.tables_of(change.session, row.id) if table.game in GAMES}
    _take_in_endings(change, running)
    if change.has_come(row.due_at):
        row.due_at = None
    if row.due_at:
        _seat_the_free(change)
    elif not running:
        row.status = Status.FINISHED
        row.due_at = None
        roll.guests = {}


def _take_in_endings(change: Change, running: set[int]) -> None:
    """Whoever was not at their table is not seated again, or the next one would wait for them too."""
    guests = change.roll.guests
    for table_id in {sitting.table_id for sitting in guests.values() if sitting.table_id} - running:
        table = change.session.get_one(TableRow, table_id)
        absent = outcomes.out_of_time(change.session, table) | {
            each.person_id
            for each in table.seats
            if each.control is Control.STAND_IN or each.gave_up not in (None, Remark.RESIGNED)
        }
        if table.closed_because == Closing.IDLE:
            absent |= {each.person_id for each in table.seats if not each.has_moved}
        seated = [person for person, sitting in guests.items() if sitting.table_id == table_id]
        for person in seated:
            guests[person] = Sitting(guests[person].games, None, (table.ended_at or change.now) + BREAK, table.game)
        gone = [person for person in seated if person in absent]
        for person in gone:
            del guests[person]
        change.plan = replace(change.plan, withdrawn=(*change.plan.withdrawn, *gone))
        notices.tell(change, News.LEFT_OUT, gone if change.row.due_at else [])


def _rules_for(change: Change, key: str) -> Options:
    default = rule_sets.default(change.session, change.row.guild_id, key)
    return GAMES[key].house_rules.restore(default.options if default else {})


def _seat_the_free(change: Change) -> None:
    row = change.row
    roll = change.roll
    say = say_in(change.row.locale)
    free = [person for person, sitting in roll.guests.items() if change.has_come(sitting.free_from)]
    free.sort(key=lambda person: roll.guests[person].free_from or change.now)
    if not (free and GAMES):
        return
    rules = {key: _rules_for(change, key) for key in on_offer(row)}
    guests = [Guest(person, wishes(row, roll.guests[person]), roll.guests[person].last_game) for person in free]
    seatings = seat(guests, {key: GAMES[key].house_rules.seats_for(rules[key]) for key in rules}, SystemRandom())
    for game, people in seatings[: max(0, seating.room(change))]:
        number = len(tournaments.table_names(change.session, row.id)) + 1
        called = say("table {number}: {game}", number=number, game=title_of(game, say))
        table_id = seating.open_table(change, GAMES[game], rules[game], people, called)
        for person in people:
            roll.guests[person] = replace(roll.guests[person], table_id=table_id, free_from=None)
    provided_for = {person for each in seatings for person in each.people}
    provided_for |= {person for notice in roll.notices if notice.news is News.NO_TABLE for person in notice.people}
    notices.tell(change, News.NO_TABLE, [person for person in free if person not in provided_for])
