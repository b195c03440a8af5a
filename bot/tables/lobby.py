"""Opening a table, taking seats at it, and dealing."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from sqlmodel import Session

from bot.refusal import Refusal
from bot.screen import ControlId
from bot.tables.table import Closing, Edit, Entry, Table, is_solo, people, whereabouts
from bot.wording import N_, plain
from engine.game import AnyGame, Outcome, Standing, Verdict
from storage import codec, persons, tables
from storage.models import Actor, Control, Pace, Person, SeatRow, Status, TableRow
from storage.persons import Member

LONGEST_NAME = 60
MOST_TABLES_A_PERSON = 25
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


def open_table(session: Session, now: datetime, member: Member, opening: Opening) -> Edit:
    """An empty table with `member` as its host."""
    return _open_for(session, now, persons.meet(session, member), opening, counted=True)


def open_dealt(
    session: Session, now: datetime, players: Sequence[Person], opening: Opening, tournament_id: int
) -> Edit:
    """A tournament's table. Its players are not asked, and no limit keeps them from it."""
    edit = _open_for(session, now, players[0], opening, counted=False)
    edit.row.tournament_id = tournament_id
    for person in players:
        add_seat(edit, person, agreed=False).agreed = True
    deal(edit)
    return edit


def _open_for(session: Session, now: datetime, host: Person, opening: Opening, counted: bool) -> Edit:
    place_id = None if opening.in_thread else opening.channel_id
    if place_id and (other := tables.open_at(session, place_id)):
        seated = any(seat.person_id == host.id for seat in people(other))
        raise Refusal(
            "**{table}** is still open here, and one place holds one table. Finish it, "
            "or use `/play` in another channel.",
            offers=_ways_out(other) if seated else (),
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
        options=dict(opening.game.options),
        host_id=host.id,
        opened_at=now,
        touched_at=now,
        seats=[],
    )
    session.add(row)
    session.flush()
    return Edit(session, Table(row), now)


def open_lobby(session: Session, now: datetime, member: Member, opening: Opening) -> Edit:
    edit = open_table(session, now, member, opening)
    join(edit, member)
    return edit


def open_solo(session: Session, now: datetime, member: Member, opening: Opening, level: str) -> Edit:
    edit = open_table(session, now, member, opening)
    edit.log(Entry.JOINED, add_seat(edit, persons.meet(session, member)))
    while len(edit.row.seats) < opening.game.seats.start:
        add_seat(edit, None, level)
    deal(edit)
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


def _ways_out(row: TableRow) -> list[tuple[str, ControlId]]:
    leave = (N_("Leave that table"), ControlId("leave", row.id))
    return [(N_("Go on playing"), ControlId("hand", row.id)), leave] if row.status is Status.PLAYING else [leave]


def other_live_table(edit: Edit, person_id: int) -> TableRow | None:
    for other in tables.open_with(edit.session, edit.row.guild_id, person_id):
        seat = next(seat for seat in other.seats if seat.person_id == person_id)
        counts = other.id != edit.row.id and other.pace is Pace.LIVE and seat.agreed and not is_solo(other)
        if counts and not Table.load(edit.session, other.id).is_through(seat) and other.status in tables.OPEN:
            return other
    return None


def _require_free(edit: Edit, person_id: int) -> None:
    if edit.row.pace is Pace.LIVE and (other := other_live_table(edit, person_id)):
        raise Refusal(
            "You already sit at **{table}** in {place}, and one live table at a time is the limit. "
            "Finish or leave it first, or play at relaxed pace.",
            _ways_out(other),
            **whereabouts(other),
        )


def require_lobby(table: Table) -> None:
    table.require_open()
    if table.row.status is not Status.LOBBY:
        raise Refusal("**{table}** has already started. You can follow it in {place}.", **whereabouts(table.row))


def require_host(table: Table, member: Member) -> None:
    require_lobby(table)
    seat = table.seat_of(member.user_id)
    if seat is None or seat.person_id != table.row.host_id:
        host = next(seat.person for seat in table.row.seats if seat.person and seat.person_id == table.row.host_id)
        raise Refusal("Only the host can do that. Ask **{host}**.", host=plain(host.name))


def _as_host(edit: Edit, member: Member) -> SeatRow:
    require_host(edit.table, member)
    return edit.acting(member)


def _require_room(edit: Edit, person_id: int) -> None:
    others = [row for row in tables.open_with(edit.session, edit.row.guild_id, person_id) if row.id != edit.row.id]
    if len(others) >= MOST_TABLES_A_PERSON:
        raise Refusal(
            "You sit at {most} open tables here, which is the limit. Finish or leave one: `/tables` lists them.",
            most=MOST_TABLES_A_PERSON,
        )


def add_seat(edit: Edit, person: Person | None, level: str = "normal", agreed: bool = True) -> SeatRow:
    if len(edit.row.seats) >= edit.table.game.seats[-1]:
        raise Refusal("**{table}** is full. `/play` opens another table.", table=plain(edit.row.name))
    if person and agreed:
        _require_room(edit, person.id)
    seat = SeatRow(
        number=len(edit.row.seats),
        person=person,
        person_id=person.id if person else None,
        control=Control.PERSON if person else Control.COMPUTER,
        level=level,
        agreed=agreed,
    )
    edit.row.seats.append(seat)
    return seat


def join(edit: Edit, member: Member) -> None:
    """Take a free seat, or agree to the one that was kept."""
    require_lobby(edit.table)
    if member.guild_id != edit.row.guild_id:  # after a backup is restored, a new table can have an old one's id
        raise Refusal("That table no longer exists. `/play` opens another.")
    seat = edit.table.seat_of(member.user_id)
    if seat and seat.agreed:
        raise Refusal(
            "You already have a seat at **{table}**. You will be called when it starts.", table=plain(edit.row.name)
        )
    seat = seat or add_seat(edit, persons.meet(edit.session, member))
    _agree(edit, edit.acting(member))
    _start_if_ready(edit)


def _agree(edit: Edit, seat: SeatRow) -> None:
    row = edit.row
    deals_alone = row.starts_when_agreed and len(people(row)) == 1 and len(row.seats) in edit.table.game.seats
    if not deals_alone:  # alone against the computer is no live table
        _require_free(edit, seat.person_id or 0)
    seat.agreed = True
    edit.log(Entry.JOINED, seat)


def add_computer(edit: Edit, member: Member, level: str, seats_seen: int) -> None:
    _as_host(edit, member)
    if seats_seen != len(edit.row.seats):
        raise Refusal("The seats changed just as you clicked. Look at the lobby, and click again if you want one more.")
    add_seat(edit, None, level)
    _start_if_ready(edit)


def set_level(edit: Edit, member: Member, seat_id: int, level: str) -> None:
    _as_host(edit, member)
    _seat(edit, seat_id).level = level


def _seat(edit: Edit, seat_id: int) -> SeatRow:
    if seat := next((seat for seat in edit.row.seats if seat.id == seat_id), None):
        return seat
    raise Refusal("That seat is empty already.")


def vacate(edit: Edit, seat: SeatRow, entry: Entry) -> None:
    row = edit.row
    if seat.person:
        edit.log(entry, seat)
    row.seats.remove(seat)
    # Someone whose seat was only kept may have gone home, and must not be left in charge.
    present = [other for other in people(row) if other.agreed or other.person_id == row.host_id]
    later = [other for other in present if other.number > seat.number]
    for number, other in enumerate(row.seats):
        other.number = number
    # Those who agreed to a rematch agreed to the whole company, so from here on the host starts.
    row.starts_when_agreed = False
    if not present:
        edit.close(Closing.EMPTY)
    elif seat.person_id == row.host_id:
        row.host_id = (later or present)[0].person_id or 0


def remove(edit: Edit, member: Member, seat_id: int) -> None:
    _as_host(edit, member)
    vacate(edit, _seat(edit, seat_id), Entry.REMOVED)


def set_option(edit: Edit, member: Member, key: str, value: bool) -> None:
    _as_host(edit, member)
    edit.row.options = edit.table.game.settle_options({**edit.row.options, key: value})


def set_pace(edit: Edit, member: Member, pace: Pace) -> None:
    _as_host(edit, member)
    for seat in people(edit.row) if pace is Pace.LIVE else ():
        if seat.person and seat.agreed and (other := other_live_table(edit, seat.person.id)):
            raise Refusal(
                "**{name}** already sits at the live table **{table}** in {place}, "
                "so this one has to stay relaxed until that ends.",
                name=plain(seat.person.name),
                **whereabouts(other),
            )
    edit.row.pace = pace


def start(edit: Edit, member: Member) -> None:
    """Deals now, or as soon as those whose seats were kept have agreed."""
    host, least = _as_host(edit, member), edit.table.game.seats.start
    if len(edit.row.seats) < least:
        raise Refusal(
            "This game needs {least} players. Wait for someone to join, or press **Add computer**.", least=least
        )
    edit.row.starts_when_agreed = True
    if not host.agreed:
        _agree(edit, host)
    _start_if_ready(edit)


def _start_if_ready(edit: Edit) -> None:
    row, seats = edit.row, edit.table.game.seats
    wanted = row.starts_when_agreed or len(row.seats) == seats[-1]
    if wanted and len(row.seats) in seats and all(seat.agreed for seat in row.seats):
        deal(edit)


def new_seed() -> str:
    return secrets.token_hex(32)


def deal(edit: Edit) -> None:
    row, game = edit.row, edit.table.game
    previous = _previous_outcome(edit)
    row.seed = new_seed()
    row.previous = codec.dump_outcome(previous) if previous else None
    row.status, row.started_at, row.rules_version = Status.PLAYING, edit.now, game.rules_version
    edit.table.state, events = game.start(len(row.seats), game.settle_options(row.options), row.seed, previous)
    edit.log(Entry.DEALT, None, Actor.AUTOMATIC, events=events)


def _previous_outcome(edit: Edit) -> Outcome | None:
    """How the last game here went, told in this table's seats. Newcomers count as having drawn."""
    if edit.row.follows_id is None:
        return None
    last = Table.load(edit.session, edit.row.follows_id)
    if last.game is not edit.table.game or last.state is None or (outcome := last.game.outcome(last.state)) is None:
        return None
    standings: dict[int | None, list[Standing]] = {}
    for seat, standing in zip(last.row.seats, outcome.standings, strict=True):
        standings.setdefault(seat.person_id, []).append(standing)
    newcomer = Standing(len(edit.row.seats), Verdict.DRAWN)
    return Outcome(tuple((standings.get(seat.person_id) or [newcomer]).pop(0) for seat in edit.row.seats))
