"""Seats whose person is away: leaving, autopilot, and the vote on someone whose time has run out."""

from collections import Counter
from enum import StrEnum

from bot.interactions.refusal import Refusal
from bot.tables import clock, ending, lobby
from bot.tables.table import Closing, Edit, Entry, Table, is_solo, people
from storage.models import Actor, Control, SeatRow, Status
from storage.persons import Member


class Vote(StrEnum):
    WAIT = "wait"
    STAND_IN = "stand_in"
    DROP = "drop"


def leave(edit: Edit, member: Member, confirmed: bool) -> None:
    """Leaving a running game cannot be undone, so it must be `confirmed`."""
    edit.table.require_open()
    seat = edit.acting(member)
    if edit.row.status is Status.LOBBY:
        lobby.vacate(edit, seat, Entry.LEFT)
        return
    require_unfinished(edit.table, seat)
    if confirmed:
        _hand_over(edit, seat, Control.LEFT, Entry.LEFT)
    else:
        lobby.require_lobby(edit.table)


def require_unfinished(table: Table, seat: SeatRow) -> None:
    if table.is_through(seat):
        raise Refusal("You are through, and your place is safe. There is no need to leave: you can sit down elsewhere.")


def unseat(edit: Edit, person_id: int) -> None:
    """Like leaving, for someone who is withdrawing from more than this table."""
    for seat in people(edit.row):
        if seat.person_id == person_id and edit.row.status is Status.LOBBY:
            lobby.vacate(edit, seat, Entry.LEFT)
        elif seat.person_id == person_id and edit.row.status is Status.PLAYING:
            _hand_over(edit, seat, Control.LEFT, Entry.LEFT)


def set_autopilot(edit: Edit, member: Member, wanted: bool) -> None:
    seat = edit.acting(member)
    edit.table.require_playing()
    if wanted and seat.control is Control.PERSON:
        _hand_over(edit, seat, Control.AUTOPILOT, Entry.AUTOPILOT)
    elif not wanted and seat.control is not Control.PERSON:
        _hand_over(edit, seat, Control.PERSON, Entry.RETURNED)


def _hand_over(edit: Edit, seat: SeatRow, control: Control, entry: Entry, actor: Actor = Actor.PERSON) -> None:
    seat.control = control
    clock.stop(seat)
    edit.log(entry, seat, actor)
    if not people(edit.row):
        edit.close(Closing.EMPTY)
    elif ending.is_proposed(edit.table) and not ending.undecided(edit.table):
        edit.close(Closing.AGREED)
    for other in edit.row.seats:
        if other.late and is_solo(edit.row):
            clock.stop(other)
        elif other.late:
            _count_votes(edit, other)


def mark_late(edit: Edit, seat: SeatRow) -> None:
    seat.late = True
    edit.log(Entry.LATE, seat, Actor.AUTOMATIC)


def voted_on(table: Table) -> list[SeatRow]:
    return [seat for seat in table.row.seats if seat.late and clock.is_awaited(table, seat)]


def voters(table: Table, late: SeatRow) -> list[SeatRow]:
    """Someone who is through may have gone home, so they count only if they vote."""
    present = [seat for seat in table.row.seats if seat.control is Control.PERSON and not seat.late]
    return [seat for seat in present if str(seat.number) in late.votes or not table.is_through(seat)]


def tally(table: Table, late: SeatRow) -> Counter[str]:
    return Counter(late.votes[key] for seat in voters(table, late) if (key := str(seat.number)) in late.votes)


def require_vote(table: Table, voter: SeatRow, about: int, turn: int, choice: Vote) -> SeatRow:
    """Gives the seat that it is about."""
    table.require_playing()
    late = next((seat for seat in table.row.seats if (seat.number, seat.turn) == (about, turn) and seat.late), None)
    if late is None:
        raise Refusal("That vote is over, and the game goes on.")
    if voter.late:
        raise Refusal("The table is waiting for you. Make your move, and the vote is off.")
    if voter.control is not Control.PERSON:
        raise Refusal("The computer is playing your seat. Take it back first, and then you can vote.")
    if late.votes.get(str(voter.number)) == choice:
        raise Refusal("You have voted for that already. It takes a majority of those at the table.")
    return late


def vote(edit: Edit, member: Member, about: int, turn: int, choice: Vote) -> None:
    voter = edit.acting(member)
    late = require_vote(edit.table, voter, about, turn, choice)
    late.votes = {**late.votes, str(voter.number): choice}
    edit.log(Entry.VOTED, voter, action=f"{choice} {about}")
    _count_votes(edit, late)


def _count_votes(edit: Edit, late: SeatRow) -> None:
    present = len(voters(edit.table, late))
    for choice, votes in tally(edit.table, late).items():
        if 2 * votes > present:
            _carry_out(edit, late, choice)


def close_vote(edit: Edit, late: SeatRow) -> None:
    """The votes cast decide. Of choices that are level, the mildest wins."""
    _carry_out(edit, late, max(Vote, key=list(late.votes.values()).count))


def _carry_out(edit: Edit, late: SeatRow, choice: str) -> None:
    match choice:
        case Vote.WAIT:
            clock.stop(late)
            edit.log(Entry.WAITED, late, Actor.AUTOMATIC)
        case Vote.STAND_IN:
            _hand_over(edit, late, Control.STAND_IN, Entry.STAND_IN, Actor.AUTOMATIC)
        case Vote.DROP:
            _hand_over(edit, late, Control.LEFT, Entry.DROPPED, Actor.AUTOMATIC)
