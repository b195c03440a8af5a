"""Taking and leaving seats before the game, and what its host can set."""

from contextlib import suppress

from bot.house_rules import offers
from bot.house_rules.words import Unplayable
from bot.interactions.refusal import Refusal
from bot.screen import ControlId
from bot.tables.dealing import deal
from bot.tables.table import Closing, Edit, Entry, Table, is_solo, most_seats, people, whereabouts
from bot.wording import N_, plain
from engine.options import Conflict, Options
from storage import persons, tables
from storage.models import Control, Pace, Person, SeatRow, Status, TableRow
from storage.persons import Member
from storage.unreadable import Unreadable

MOST_TABLES_A_PERSON = 25


def ways_out(row: TableRow) -> list[tuple[str, ControlId]]:
    leave = (N_("Leave that table"), ControlId("leave", row.id))
    return [(N_("Go on playing"), ControlId("hand", row.id)), leave] if row.status is Status.PLAYING else [leave]


def other_live_table(edit: Edit, person_id: int) -> TableRow | None:
    for other in tables.open_with(edit.session, edit.row.guild_id, person_id):
        seat = next(seat for seat in other.seats if seat.person_id == person_id)
        counts = other.id != edit.row.id and other.pace is Pace.LIVE and seat.agreed and not is_solo(other)
        with suppress(Unreadable):  # a suspended table keeps nobody from playing
            if counts and not Table.load(edit.session, other.id).is_through(seat):
                return other
    return None


def _require_free(edit: Edit, person_id: int) -> None:
    if edit.row.pace is Pace.LIVE and (other := other_live_table(edit, person_id)):
        raise Refusal(
            "You already sit at **{table}** in {place}, and one live table at a time is the limit. "
            "Finish or leave it first, or play at relaxed pace.",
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


def _require_free_seat(edit: Edit) -> None:
    if len(edit.row.seats) >= most_seats(edit.row):
        raise Refusal("**{table}** is full. `/play` opens another table.", table=plain(edit.row.name))


def add_seat(edit: Edit, person: Person | None, level: str = "", agreed: bool = True) -> SeatRow:
    game = edit.table.game
    if person and agreed:
        _require_room(edit, person.id)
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
    _start_if_ready(edit)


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
        _require_free_seat(edit)
        add_seat(edit, persons.meet(edit.session, member))
    _agree(edit, edit.acting(member))


def pick(edit: Edit, member: Member, value: str | None) -> None:
    """Whoever picks is in: it takes a seat too, if they have none."""
    require_lobby(edit.table)
    seat, picks = edit.table.seat_of(member.user_id), edit.table.game.picks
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
    _require_free_seat(edit)
    add_seat(edit, None, level)
    _start_if_ready(edit)


def set_level(edit: Edit, member: Member, seat_id: int, level: str) -> None:
    _as_host(edit, member)
    _seat(edit, seat_id).level = level


def swap(edit: Edit, member: Member, first_id: int, second_id: int) -> None:
    _as_host(edit, member)
    first, second = _seat(edit, first_id), _seat(edit, second_id)
    first.number, second.number = second.number, first.number
    edit.row.seats.sort(key=lambda seat: seat.number)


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


def set_options(edit: Edit, member: Member, changes: Options) -> None:
    """They may conflict for now. Only starting is refused."""
    host, game = _as_host(edit, member), edit.table.game
    edit.row.options = game.house_rules.restore({**edit.row.options, **changes})
    if host.person:
        offers.remember(host.person, game, edit.row.options)
    # Those who agreed to a rematch agreed to its rules, so from here on the host starts.
    edit.row.starts_when_agreed = False


def set_practice(edit: Edit, member: Member, wanted: bool) -> None:
    _as_host(edit, member)
    edit.row.practice, edit.row.starts_when_agreed = wanted, False


def set_shortcut_for_all(edit: Edit, member: Member, wanted: bool) -> None:
    _as_host(edit, member)
    edit.row.shortcut_for_all = wanted


def conflicts(table: Table) -> list[Conflict]:
    return table.game.house_rules.conflicts(table.row.options, len(table.row.seats))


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
    if objections := conflicts(edit.table):
        raise Unplayable(
            edit.row.game, objections, N_("So it cannot start yet. Change the seats or the **House rules**.")
        )
    if len(edit.row.seats) < least:
        raise Refusal(
            "This game needs {least} players. Wait for someone to join, or press **Add computer**.", least=least
        )
    edit.row.starts_when_agreed = True
    if not host.agreed:
        _agree(edit, host)
    _start_if_ready(edit)


def _start_if_ready(edit: Edit) -> None:
    """A full table starts by itself, unless its host may still want to arrange the teams, or its seats were kept."""
    row, game, taken = edit.row, edit.table.game, len(edit.row.seats)
    if taken not in game.seats or conflicts(edit.table) or not all(seat.agreed for seat in row.seats):
        return
    waits_for_host = row.follows_id or game.teams(taken, edit.table.options)
    if row.starts_when_agreed or (taken == most_seats(row) and not waits_for_host):
        deal(edit)
