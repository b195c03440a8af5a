"""Ending a game before it is played out: by agreement, by taking the win, or by a server manager."""

from bot.interactions.refusal import Refusal
from bot.tables import record
from bot.tables.table import Closing, Edit, Entry, Table, people
from storage import persons
from storage.models import Control, SeatRow, Status, TableRow
from storage.persons import Member


def undecided(table: Table) -> list[SeatRow]:
    """Whose agreement is missing. Someone who is stood in for counts only where one voice would otherwise decide."""
    company = people(table.row)
    present = [seat for seat in company if seat.control is not Control.STAND_IN or seat.wants_end]
    return [seat for seat in (present if len(present) > 1 else company) if not seat.wants_end]


def is_proposed(table: Table) -> bool:
    return any(seat.wants_end for seat in people(table.row)) and can_be_agreed(table.row)


def can_be_agreed(row: TableRow) -> bool:
    """Not with onlookers alone, or one could be fetched to undo a loss against the computer."""
    return sum(not seat.took_over for seat in people(row)) > 1


def require_company(table: Table) -> None:
    table.require_playing()
    if not can_be_agreed(table.row):
        raise Refusal("Nobody else is left to agree. **More** has the ways to end this game.")


def answer(edit: Edit, member: Member, agrees: bool, proposing: bool) -> None:
    seat = edit.acting(member)
    edit.table.require_playing()
    if not (proposing or is_proposed(edit.table)):
        raise Refusal("That proposal is off, and the game goes on.")
    require_company(edit.table)
    if agrees and seat.wants_end:
        raise Refusal("You have agreed already. The game ends when all the others have.")
    edit.log(Entry.FOR_ENDING if agrees else Entry.AGAINST_ENDING, seat)
    for other in edit.row.seats:
        other.wants_end = agrees and (other.wants_end or other is seat)
    count(edit)


def count(edit: Edit) -> None:
    if is_proposed(edit.table) and not undecided(edit.table):
        edit.close(Closing.AGREED)


def is_win_on_offer(table: Table) -> bool:
    """And not yet answered."""
    return table.row.status is Status.PLAYING and not table.row.plays_on and bool(record.heirs(table.row))


def require_heir(table: Table, seat: SeatRow) -> None:
    table.require_playing()
    if seat not in record.heirs(table.row):
        raise Refusal("Other opponents are still at the table, so there is no win to take.")


def answer_the_offer(edit: Edit, member: Member, takes_it: bool) -> None:
    require_heir(edit.table, edit.acting(member))
    if takes_it:
        edit.close(Closing.CONCEDED)
    else:
        edit.row.plays_on = True


def require_manager(row: TableRow, member: Member, is_manager: bool) -> None:
    if not is_manager or member.guild_id != row.guild_id:
        raise Refusal("Only a server manager can end a table. Its players can agree to, under **More**.")
    Table(row).require_open()


def by_manager(edit: Edit, member: Member, is_manager: bool) -> None:
    require_manager(edit.row, member, is_manager)
    edit.close(Closing.MANAGER, by=persons.meet(edit.session, member))
