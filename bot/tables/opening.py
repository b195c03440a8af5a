"""Opening a table: its place and its name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count
from typing import Any

from sqlmodel import Session

from bot.games.lesson import Lesson
from bot.house_rules import offers
from bot.house_rules.offers import Chosen
from bot.interactions.refusal import Refusal
from bot.tables import invitations, mentioning
from bot.tables.dealing import deal
from bot.tables.lobby import add_seat, join, likely_seats, ways_out
from bot.tables.table import Edit, Entry, Table, most_seats, people
from bot.wording import plain
from engine.game import AnyGame
from storage import persons, tables
from storage.models import Pace, Person, TableRow
from storage.persons import Member

LONGEST_NAME = 60
MOST_TABLES_A_SERVER = 500


@dataclass(frozen=True, slots=True)
class Opening:
    game: AnyGame
    title: str
    """The game's name, from which a table without a name gets one."""
    name: str | None
    pace: Pace
    locale: str
    channel_id: int
    in_thread: bool
    """Whether the table gets a thread of its own."""
    rules: Chosen | None = None
    """None gives the server's default, or else the host's last choice."""
    practice: bool = False


@dataclass(frozen=True, slots=True)
class Guests:
    """Who is to sit at a new table beside its host."""

    invited: Sequence[Member] = ()
    by_invitation: bool = False
    seats: int | None = None
    computer: str | None = None
    """The level of those that take the seats that are left."""


def open_table(session: Session, now: datetime, member: Member, opening: Opening) -> Edit:
    """An empty table with `member` as its host."""
    host = persons.meet(session, member)
    rules = opening.rules or offers.usual(session, member, opening.game)
    if rules.were_named:
        offers.remember(host, opening.game, rules.options)
    return _open_for(session, now, host, replace(opening, rules=rules), counted=True)


def open_dealt(
    session: Session, now: datetime, players: Sequence[Person], opening: Opening, tournament_id: int
) -> Edit:
    """A tournament's table. Its players are not asked, and no limit keeps them from it.

    Where they are too few for its rules, computers join them.
    """
    edit = _open_for(session, now, players[0], opening, counted=False)
    edit.row.tournament_id = tournament_id
    for person in players:
        add_seat(edit, person, agreed=False).agreed = True
    fitting = opening.game.house_rules.seats_for(edit.row.options)
    while len(edit.row.seats) < fitting[-1] and len(edit.row.seats) not in fitting:
        add_seat(edit, None)
    deal(edit)
    return edit


def _open_for(session: Session, now: datetime, host: Person, opening: Opening, counted: bool) -> Edit:
    place_id = None if opening.in_thread else opening.channel_id
    if place_id and (other := tables.open_at(session, place_id)):
        if not any(seat.person_id == host.id for seat in people(other)):
            raise Refusal(
                "**{table}** is still open here, and one place holds one table. Use `/play` in another channel.",
                table=plain(other.name),
            )
        raise Refusal(
            "**{table}** is still open here, and one place holds one table. Finish it, "
            "or use `/play` in another channel.",
            offers=ways_out(other),
            table=plain(other.name),
        )
    row = TableRow(
        guild_id=host.guild_id,
        channel_id=opening.channel_id,
        place_id=place_id,
        locale=opening.locale,
        game=opening.game.key,
        name=_free_name(session, host.guild_id, opening, counted),
        pace=opening.pace,
        practice=opening.practice,
        options=opening.game.house_rules.restore(opening.rules.options if opening.rules else {}),
        host_id=host.id,
        opened_at=now,
        touched_at=now,
        seats=[],
    )
    session.add(row)
    session.flush()
    return Edit(session, Table(row), now)


def open_lobby(session: Session, now: datetime, member: Member, opening: Opening, guests: Guests | None = None) -> Edit:
    edit = open_table(session, now, member, opening)
    guests = guests or Guests()
    row = edit.row
    row.seat_limit = guests.seats
    row.by_invitation = guests.by_invitation
    join(edit, member)
    if guests.invited:
        invitations.invite(edit, member, guests.invited)
    if guests.computer:
        if len(row.seats) == most_seats(row):
            raise Refusal("With those whom you invite, no seat is left for the computer. Leave one of them out.")
        add_seat(edit, None, guests.computer)
        while len(row.seats) < likely_seats(edit.table):
            add_seat(edit, None, guests.computer)
    row.starts_when_agreed = bool(guests.invited) and (guests.seats is None or len(row.seats) == most_seats(row))
    mentioning.call_those_who_asked(edit)
    return edit


def open_solo(session: Session, now: datetime, member: Member, opening: Opening, level: str, seats: int) -> Edit:
    edit = open_table(session, now, member, opening)
    return _deal_alone(edit, persons.meet(session, member), level, seats)


def _deal_alone(edit: Edit, person: Person, level: str, seats: int, seed: str | None = None) -> Edit:
    edit.log(Entry.JOINED, add_seat(edit, person))
    while len(edit.row.seats) < seats:
        add_seat(edit, None, level)
    deal(edit, seed)
    return edit


def open_lesson(session: Session, now: datetime, member: Member, opening: Opening, lesson: Lesson[Any, Any]) -> Edit:
    """One that they have begun goes on."""
    learner = persons.meet(session, member)
    for row in tables.open_with(session, member.guild_id, learner.id):
        if row.is_lesson and row.game == opening.game.key:
            row.touched_at = now
            return Edit(session, Table.load(session, row.id), now)
    opening = replace(opening, rules=Chosen(dict(lesson.options)), practice=True)
    edit = _open_for(session, now, learner, opening, counted=False)
    edit.row.is_lesson = True
    return _deal_alone(edit, learner, lesson.level, lesson.seats, lesson.seed)


def open_after_lesson(session: Session, now: datetime, member: Member, opening: Opening, lesson: TableRow) -> Edit:
    """The same game under its standard rules. A second tap finds the first one's table."""
    if (earlier := tables.successor(session, lesson.id)) and earlier.status in tables.OPEN:
        return Edit(session, Table.load(session, earlier.id), now)
    player = persons.meet(session, member)
    edit = _open_for(session, now, player, opening, counted=True)
    _deal_alone(edit, player, lesson.seats[-1].level, opening.game.house_rules.seats_for({})[0])
    edit.row.follows_id = lesson.id
    return edit


def _free_name(session: Session, guild_id: int, opening: Opening, counted: bool) -> str:
    taken = {name.casefold() for name in tables.open_names(session, guild_id)}
    if counted and len(taken) >= MOST_TABLES_A_SERVER:
        raise Refusal(
            "This server has {most} open tables, which is the limit. Join one with `/tables`, "
            "or ask a server manager to end some.",
            most=MOST_TABLES_A_SERVER,
        )
    name = " ".join((opening.name or "").split())
    if not name:
        return next(name for number in count(1) if (name := f"{opening.title} {number}").casefold() not in taken)
    if len(name) > LONGEST_NAME:
        raise Refusal("A table's name can have {most} characters. Please pick a shorter one.", most=LONGEST_NAME)
    if name.casefold() in taken:
        raise Refusal(
            "An open table is already called **{table}**. Pick another name, or find it with `/tables`.",
            table=plain(name),
        )
    return name
