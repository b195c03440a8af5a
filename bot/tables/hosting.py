"""What the host can do with a lobby."""

from bot.house_rules import offers
from bot.house_rules.words import Unplayable
from bot.interactions.refusal import Refusal
from bot.screen import ControlId
from bot.tables import lobby, mentioning
from bot.tables.lobby import as_host
from bot.tables.table import Edit, Entry, Table, people, whereabouts
from bot.wording import N_, plain
from engine.options import Options
from storage.models import Occasion, Pace, SeatRow
from storage.persons import Member


def _seat(edit: Edit, seat_id: int) -> SeatRow:
    if seat := next((seat for seat in edit.row.seats if seat.id == seat_id), None):
        return seat
    raise Refusal("That seat is empty already.")


def _terms_have_changed(edit: Edit) -> None:
    """Those who have accepted, or may from an old result, agreed to the old ones. So from here on the host starts."""
    row = edit.row
    if row.follows_id or any(seat.agreed and seat.person_id != row.host_id for seat in people(row)):
        row.starts_when_agreed = False


def add_computer(edit: Edit, member: Member, level: str, seats_seen: int) -> None:
    as_host(edit, member)
    if seats_seen != len(edit.row.seats):
        raise Refusal("The seats changed just as you clicked. Look at the lobby, and click again if you want one more.")
    lobby.require_free_seat(edit)
    lobby.add_seat(edit, None, level)
    lobby.start_if_ready(edit)


def set_level(edit: Edit, member: Member, seat_id: int, level: str) -> None:
    as_host(edit, member)
    _seat(edit, seat_id).level = level


def swap(edit: Edit, member: Member, first_id: int, second_id: int) -> None:
    as_host(edit, member)
    first, second = _seat(edit, first_id), _seat(edit, second_id)
    first.number, second.number = second.number, first.number
    edit.row.seats.sort(key=lambda seat: seat.number)
    edit.row.keeps_order = True


def set_drawing(edit: Edit, member: Member, wanted: bool) -> None:
    as_host(edit, member)
    edit.row.keeps_order = not wanted


def seat_limits(table: Table) -> list[int]:
    return [count for count in table.game.house_rules.seats_for(table.row.options) if count >= len(table.row.seats)]


def set_seat_limit(edit: Edit, member: Member, count: int) -> None:
    as_host(edit, member)
    if count not in seat_limits(edit.table):
        raise Refusal("That number of seats no longer fits the players or the rules. Pick another.")
    edit.row.seat_limit = count
    edit.row.starts_when_agreed &= count == len(edit.row.seats)


def set_by_invitation(edit: Edit, member: Member, wanted: bool) -> None:
    as_host(edit, member)
    edit.row.by_invitation = wanted
    mentioning.call_those_who_asked(edit)


def remove(edit: Edit, member: Member, seat_id: int) -> None:
    """Someone who had sat down is told, and kept out. An invitation is only taken back."""
    host = as_host(edit, member)
    seat = _seat(edit, seat_id)
    if seat.person and seat.agreed:
        mentioning.owe(edit, Occasion.REMOVED, seat.person, host.person)
    lobby.vacate(edit, seat, Entry.REMOVED if seat.agreed else Entry.UNINVITED)


def set_options(edit: Edit, member: Member, changes: Options) -> None:
    """They may conflict for now. Only starting is refused."""
    host = as_host(edit, member)
    game = edit.table.game
    edit.row.options = game.house_rules.restore({**edit.row.options, **changes})
    if host.person:
        offers.remember(host.person, game, edit.row.options)
    _terms_have_changed(edit)


def set_practice(edit: Edit, member: Member, wanted: bool) -> None:
    as_host(edit, member)
    edit.row.practice = wanted
    _terms_have_changed(edit)


def set_shortcut_for_all(edit: Edit, member: Member, wanted: bool) -> None:
    as_host(edit, member)
    edit.row.shortcut_for_all = wanted


def set_pace(edit: Edit, member: Member, pace: Pace) -> None:
    host = as_host(edit, member)
    for seat in () if pace.is_slow else people(edit.row):
        if seat.person and seat.agreed and (other := lobby.other_live_table(edit, seat.person.id)):
            raise Refusal(
                "**{name}** already sits at the live table **{table}** in {place}, "
                "so this one has to stay slow until that ends.",
                name=plain(seat.person.name),
                **whereabouts(other),
            )
    turns_live = edit.row.pace.is_slow and not pace.is_slow
    edit.row.pace = pace
    _terms_have_changed(edit)
    for seat in people(edit.row) if turns_live else ():
        # Whoever has joined a slow game may be asleep by now, and a live one would not wait for them.
        if seat.person and seat.agreed and seat is not host:
            seat.agreed = False
            mentioning.owe(edit, Occasion.INVITATION, seat.person, host.person)


def keep_waiting(edit: Edit, member: Member) -> None:
    """Anyone who sits there may."""
    lobby.require_lobby(edit.table)
    edit.acting(member)


def start(edit: Edit, member: Member) -> None:
    """Deals now, or as soon as those whose seats were kept have agreed."""
    host = as_host(edit, member)
    least = edit.table.game.seats.start
    if objections := lobby.conflicts(edit.table):
        raise Unplayable(
            edit.row.game, objections, N_("So it cannot start yet. Change the seats or the **House rules**.")
        )
    if len(edit.row.seats) < least:
        raise Refusal(
            "This game needs {least} players. Wait for someone to join, or press **Add computer**.",
            [(N_("Start with computers"), ControlId("start.filled", edit.row.id))],
            least=least,
        )
    edit.row.starts_when_agreed = True
    if not host.agreed:
        lobby.agree(edit, host)
    lobby.start_if_ready(edit)


def start_with_computers(edit: Edit, member: Member, only_if_needed: bool) -> None:
    """They take the seats that the game still needs and, unless `only_if_needed`, those of the silent guests."""
    host = as_host(edit, member)
    wanted = lobby.likely_seats(edit.table)
    for seat in people(edit.row):
        if not seat.agreed and seat is not host:
            lobby.vacate(edit, seat, Entry.UNINVITED)
    while len(edit.row.seats) < (lobby.likely_seats(edit.table) if only_if_needed else wanted):
        lobby.add_seat(edit, None)
    start(edit, member)
