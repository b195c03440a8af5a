"""Ending a table without a result: by agreement, or by a server manager."""

from bot.interactions.refusal import Refusal
from bot.tables.table import Closing, Edit, Entry, Table
from storage import persons
from storage.models import Control, SeatRow, TableRow
from storage.persons import Member


def undecided(table: Table) -> list[SeatRow]:
    """Whose agreement is missing. Someone who is stood in for is not at the table to give it."""
    present = (Control.PERSON, Control.AUTOPILOT)
    return [seat for seat in table.row.seats if seat.control in present and not seat.wants_end]


def is_proposed(table: Table) -> bool:
    return any(seat.wants_end and seat.control is not Control.LEFT for seat in table.row.seats)


def answer(edit: Edit, member: Member, agrees: bool, proposing: bool) -> None:
    seat = edit.acting(member)
    edit.table.require_playing()
    if not (proposing or is_proposed(edit.table)):
        raise Refusal("That proposal is off, and the game goes on.")
    if agrees and seat.wants_end:
        raise Refusal("You have agreed already. The game ends when all the others have.")
    edit.log(Entry.FOR_ENDING if agrees else Entry.AGAINST_ENDING, seat)
    for other in edit.row.seats:
        other.wants_end = agrees and (other.wants_end or other is seat)
    if agrees and not undecided(edit.table):
        edit.close(Closing.AGREED)


def require_manager(row: TableRow, member: Member, is_manager: bool) -> None:
    if not is_manager or member.guild_id != row.guild_id:
        raise Refusal("Only a server manager can end a table. Its players can agree to, under **More**.")
    Table(row).require_open()


def by_manager(edit: Edit, member: Member, is_manager: bool) -> None:
    require_manager(edit.row, member, is_manager)
    edit.close(Closing.MANAGER, by=persons.meet(edit.session, member))
