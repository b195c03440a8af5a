"""An onlooker takes over a computer's seat, if the people at the table agree."""

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.tables import clock, lobby
from bot.tables.table import Edit, Entry, Table, is_solo, people
from bot.wording import plain
from storage import persons, tables
from storage.models import Control, Person, SeatRow, Status
from storage.persons import Member


def open_seats(table: Table, user_id: int) -> list[SeatRow]:
    """None for someone who has had a seat here, and so has seen a hand."""
    row = table.row
    has_sat = any(seat.person and seat.person.user_id == user_id for seat in row.seats)
    if row.status is not Status.PLAYING or row.is_lesson or row.tournament_id or has_sat:
        return []
    return [seat for seat in row.seats if seat.control is Control.COMPUTER and not table.is_through(seat)]


def is_asked(table: Table) -> bool:
    return table.row.status is Status.PLAYING and table.row.asked_seat is not None


def undecided(table: Table) -> list[SeatRow]:
    """Someone who is stood in for is not there to answer."""
    return [seat for seat in people(table.row) if seat.control is not Control.STAND_IN and not seat.welcomes]


def require_welcome(session: Session, table: Table, member: Member) -> None:
    """A guest whose seat went to the computer because they were late may still ask for it."""
    row = table.row
    asker = persons.find(session, member.guild_id, member.user_id)
    words = (Entry.INVITED, Entry.REMOVED, Entry.TURNED_AWAY, Entry.TOOK_OVER)
    last = tables.last_of(session, row.id, asker.id, words) if asker else None
    is_refused = asker and any(seat.person and asker.id in seat.person.refuses for seat in row.seats)
    if is_refused or last not in (None, Entry.INVITED):
        raise Refusal("**{table}** plays on as it is. `/tables` shows where you can join.", table=plain(row.name))
    if row.by_invitation and last is None:
        raise Refusal("**{table}** is by invitation, so only its guests can take a seat.", table=plain(row.name))


def ask(edit: Edit, member: Member, number: int) -> None:
    table = edit.table
    row = edit.row
    table.require_playing()
    if member.guild_id != row.guild_id or number not in [seat.number for seat in open_seats(table, member.user_id)]:
        raise Refusal("That seat is not to be had. `/tables` shows where you can join.")
    asker = persons.meet(edit.session, member)
    if is_asked(table):
        raise Refusal("The table has yet to answer a request for a seat. Try again after that.")
    require_welcome(edit.session, table, member)
    lobby.require_room(edit, asker.id)
    lobby.require_free(edit, asker.id)
    drop_request(edit)
    row.asker_id = asker.id
    row.asked_seat = number
    row.asked_at = edit.now
    edit.log(Entry.ASKED, None, about=asker)


def answer(edit: Edit, member: Member, asker_id: int, agrees: bool) -> None:
    """The onlooker may say no too, and so take the request back."""
    table = edit.table
    row = edit.row
    table.require_playing()
    if not is_asked(table) or row.asker_id != asker_id:
        raise Refusal("That request has been answered, or has lapsed.")
    asker = edit.session.get_one(Person, asker_id)
    if asker.user_id == member.user_id and not agrees:
        drop_request(edit)
        return
    seat = edit.acting(member)
    if not agrees:
        edit.log(Entry.TURNED_AWAY, None, about=asker)
        row.asked_seat = None
        row.asked_at = edit.now
        return
    if is_solo(row):  # it is about to become a live table
        lobby.require_free(edit, seat.person_id or 0)
    seat.welcomes = True
    if not undecided(table):
        _take_over(edit, asker, row.seats[row.asked_seat or 0])


def _take_over(edit: Edit, asker: Person, seat: SeatRow) -> None:
    row = edit.row
    if not row.pace.is_slow and lobby.other_live_table(edit, asker.id):
        raise Refusal("**{name}** has sat down at another live table in the meantime.", name=plain(asker.name))
    for waiting in row.seats if is_solo(row) else [seat]:  # a lone player's clock has never run
        clock.stop(waiting)
    seat.person = asker
    seat.person_id = asker.id
    seat.control = Control.PERSON
    seat.took_over = True
    edit.log(Entry.TOOK_OVER, seat)
    row.asked_seat = None
    row.asked_at = edit.now


def lapse(edit: Edit) -> None:
    """No answer is one too. Once the onlooker has had time to read it, it goes."""
    if is_asked(edit.table):
        edit.row.asked_seat = None
        edit.row.asked_at = edit.now
    else:
        drop_request(edit)


def drop_request(edit: Edit) -> None:
    edit.row.asker_id = edit.row.asked_seat = edit.row.asked_at = None
    for seat in edit.row.seats:
        seat.welcomes = False
