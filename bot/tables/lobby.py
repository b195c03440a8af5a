"""Taking and leaving seats before the game, and when it starts."""

from contextlib import suppress

from bot.interactions.refusal import Refusal
from bot.screen import ControlId
from bot.tables import mentioning
from bot.tables.dealing import deal
from bot.tables.table import Closing, Edit, Entry, Table, host_of, is_solo, most_seats, people, whereabouts
from bot.wording import N_, plain
from engine.options import Conflict
from storage import persons, tables
from storage.models import Control, Occasion, Person, SeatRow, Status, TableRow
from storage.persons import Member
from storage.unreadable import Unreadable

MOST_TABLES_A_PERSON = 25


def ways_out(row: TableRow) -> list[tuple[str, ControlId]]:
    leave = (N_("Leave that table"), ControlId("leave", row.id))
    return [(N_("Go on playing"), ControlId("hand", row.id)), leave] if row.status is Status.PLAYING else [leave]


def other_live_table(edit: Edit, person_id: int) -> TableRow | None:
    for other in tables.open_with(edit.session, edit.row.guild_id, person_id):
        seat = next(seat for seat in other.seats if seat.person_id == person_id)
        counts = other.id != edit.row.id and not other.pace.is_slow and seat.agreed and not is_solo(other)
        with suppress(Unreadable):  # a suspended table keeps nobody from playing
            if counts and not Table.load(edit.session, other.id).is_through(seat):
                return other
    return None


def require_free(edit: Edit, person_id: int) -> None:
    if not edit.row.pace.is_slow and (other := other_live_table(edit, person_id)):
        raise Refusal(
            "You already sit at **{table}** in {place}, and one live table at a time is the limit. "
            "Finish or leave it first, or play at a slow pace.",
            ways_out(other),
            **whereabouts(other),
        )


def require_lobby(table: Table) -> None:
    table.require_open()
    if table.row.status is not Status.LOBBY:
        raise Refusal("**{table}** has already started. You can follow it in {place}.", **whereabouts(table.row))


def is_host(table: Table, member: Member) -> bool:
    seat = table.seat_of(member.user_id)
    return seat is not None and seat.person_id == table.row.host_id


def require_host(table: Table, member: Member) -> None:
    require_lobby(table)
    if not is_host(table, member):
        raise Refusal("Only the host can do that. Ask **{host}**.", host=_hosts_name(table))


def _hosts_name(table: Table) -> str:
    return plain(host.name) if (host := host_of(table.row)) else ""


def require_welcome(edit: Edit, person: Person) -> None:
    """The host's last word on them counts."""
    last = tables.last_of(edit.session, edit.row.id, person.id, (Entry.INVITED, Entry.UNINVITED, Entry.REMOVED))
    if last == Entry.REMOVED:
        raise Refusal(
            "The host has taken you off **{table}**, so you cannot join it again. `/tables` shows other tables.",
            table=plain(edit.row.name),
        )
    if edit.row.by_invitation and last != Entry.INVITED and person.id != edit.row.host_id:
        raise Refusal(
            "**{table}** is by invitation. Ask **{host}** for one, or open a table with `/play`.",
            table=plain(edit.row.name),
            host=_hosts_name(edit.table),
        )


def as_host(edit: Edit, member: Member) -> SeatRow:
    require_host(edit.table, member)
    return edit.acting(member)


def require_room(edit: Edit, person_id: int) -> None:
    """Invitations do not count, or others could use up someone's tables."""
    others = [
        seat
        for row in tables.open_with(edit.session, edit.row.guild_id, person_id)
        for seat in row.seats
        if row.id != edit.row.id and seat.person_id == person_id and seat.agreed
    ]
    if len(others) >= MOST_TABLES_A_PERSON:
        raise Refusal(
            "You sit at {most} open tables here, which is the limit. Finish or leave one: `/tables` lists them.",
            most=MOST_TABLES_A_PERSON,
        )


def require_free_seat(edit: Edit) -> None:
    if len(edit.row.seats) >= most_seats(edit.row):
        raise Refusal("**{table}** is full. `/play` opens another table.", table=plain(edit.row.name))


def add_seat(edit: Edit, person: Person | None, level: str = "", agreed: bool = True) -> SeatRow:
    game = edit.table.game
    if person and agreed:
        require_room(edit, person.id)
    seat = SeatRow(
        number=len(edit.row.seats),
        person=person,
        person_id=person.id if person else None,
        control=Control.PERSON if person else Control.COMPUTER,
        level=game.level_called(level) or game.usual_level,
        agreed=agreed,
    )
    edit.row.seats.append(seat)
    return seat


def join(edit: Edit, member: Member) -> None:
    _sit_down(edit, member)
    _after_a_join(edit, member)


def _sit_down(edit: Edit, member: Member) -> None:
    """Take a free seat, or agree to the one that was kept."""
    require_lobby(edit.table)
    if member.guild_id != edit.row.guild_id:  # if a restore has gone unnoticed, a new table can have an old one's id
        raise Refusal("That table no longer exists. `/play` opens another.")
    seat = edit.table.seat_of(member.user_id)
    if seat and seat.agreed:
        raise Refusal(
            "You already have a seat at **{table}**. You will be called when it starts.", table=plain(edit.row.name)
        )
    if seat is None:
        require_welcome(edit, person := persons.meet(edit.session, member))
        require_free_seat(edit)
        add_seat(edit, person, agreed=False)
    agree(edit, edit.acting(member))


def pick(edit: Edit, member: Member, value: str | None) -> None:
    """Whoever picks is in: it takes a seat too, if they have none."""
    require_lobby(edit.table)
    seat = edit.table.seat_of(member.user_id)
    picks = edit.table.game.picks
    if value is not None and not (picks and value in picks.values):
        raise Refusal("The game no longer offers that. Look at the lobby again.")
    for other in people(edit.row):
        if other is not seat and other.person and value is not None and other.pick == value:
            raise Refusal("**{name}** has picked that already. Pick another.", name=plain(other.person.name))
    is_new = value is not None and not (seat and seat.agreed)
    if is_new:
        _sit_down(edit, member)
    edit.acting(member).pick = value
    if is_new:
        _after_a_join(edit, member)


def agree(edit: Edit, seat: SeatRow) -> None:
    row = edit.row
    require_room(edit, seat.person_id or 0)
    deals_alone = row.starts_when_agreed and len(people(row)) == 1 and len(row.seats) in edit.table.game.seats
    if not deals_alone:  # alone against the computer is no live table
        require_free(edit, seat.person_id or 0)
    seat.agreed = True
    edit.log(Entry.JOINED, seat)


def get_up(edit: Edit, seat: SeatRow) -> None:
    """For someone who has not answered yet, leaving is declining, and the host hears of that."""
    person = seat.person
    had_agreed = seat.agreed
    vacate(edit, seat, Entry.LEFT if had_agreed else Entry.DECLINED)
    if not had_agreed and edit.row.status is Status.LOBBY:
        mentioning.tell_the_host(edit, Occasion.DECLINED, person)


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
    # Those who have accepted agreed to the whole company, so from here on the host starts.
    row.starts_when_agreed = False
    if not present:
        edit.close(Closing.EMPTY)
    elif seat.person_id == row.host_id:
        row.host_id = (later or present)[0].person_id or 0


def conflicts(table: Table) -> list[Conflict]:
    return table.game.house_rules.conflicts(table.row.options, len(table.row.seats))


def likely_seats(table: Table) -> int:
    """As many as the host has set, or else the smallest table under these rules that holds everyone."""
    if table.row.seat_limit:
        return most_seats(table.row)
    fitting = table.game.house_rules.seats_for(table.row.options)
    return next((count for count in fitting if count >= len(table.row.seats)), fitting[-1])


def can_start(table: Table) -> bool:
    seats = table.row.seats
    return len(seats) in table.game.seats and not conflicts(table) and all(seat.agreed for seat in seats)


def starts_when_full(table: Table) -> bool:
    """Not if its host is arranging the teams, or its seats were kept."""
    row = table.row
    return not (row.follows_id or (row.keeps_order and table.game.teams(most_seats(row), table.options)))


def start_if_ready(edit: Edit) -> None:
    row = edit.row
    table = edit.table
    if can_start(table) and (row.starts_when_agreed or (len(row.seats) == most_seats(row) and starts_when_full(table))):
        deal(edit)


def _after_a_join(edit: Edit, member: Member) -> None:
    start_if_ready(edit)
    row = edit.row
    nobody_else_comes = row.by_invitation and all(seat.agreed for seat in row.seats)
    if row.status is Status.LOBBY and (can_start(edit.table) or nobody_else_comes) and not is_host(edit.table, member):
        mentioning.tell_the_host(edit, Occasion.READY)
