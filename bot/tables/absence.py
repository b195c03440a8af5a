"""Seats whose person goes: leaving, resigning, autopilot, and what follows when their time runs out."""

from collections.abc import Sequence

from bot.interactions.refusal import Refusal
from bot.tables import clock, ending, lobby, record, voting
from bot.tables.table import Closing, Edit, Entry, Table, is_solo, people
from bot.tables.voting import Vote
from storage.models import Actor, Control, Remark, SeatRow, Status
from storage.persons import Member

ENTRIES = {
    Remark.LEFT: Entry.LEFT,
    Remark.RESIGNED: Entry.RESIGNED,
    Remark.DROPPED: Entry.DROPPED,
    Remark.TIMED_OUT: Entry.TIMED_OUT,
}


def leave(edit: Edit, member: Member, confirmed: bool) -> None:
    """Leaving a running game cannot be undone, so it must be `confirmed`."""
    edit.table.require_open()
    seat = edit.acting(member)
    if edit.row.status is Status.LOBBY:
        lobby.get_up(edit, seat)
        return
    require_unfinished(edit.table, seat)
    if not confirmed:
        lobby.require_lobby(edit.table)
    _go(edit, seat)


def _go(edit: Edit, seat: SeatRow) -> None:
    """The last to go has outlasted the others."""
    if record.heirs(edit.row) == [seat]:
        edit.close(Closing.CONCEDED)
    else:
        _give_up(edit, seat, Remark.LEFT)


def may_resign(table: Table, seat: SeatRow) -> bool:
    return record.is_at_stake(table.row, seat) and seat not in record.heirs(table.row)


def require_resignable(table: Table, seat: SeatRow) -> None:
    table.require_playing()
    require_unfinished(table, seat)
    if not may_resign(table, seat):
        raise Refusal("You have nothing to lose at this table, so there is nothing to resign. You can **Leave** it.")


def resign(edit: Edit, member: Member) -> None:
    require_resignable(edit.table, seat := edit.acting(member))
    _give_up(edit, seat, Remark.RESIGNED)


def require_unfinished(table: Table, seat: SeatRow) -> None:
    if table.is_through(seat):
        raise Refusal("You are through, and your place is safe. There is no need to leave: you can sit down elsewhere.")


def unseat(edit: Edit, person_id: int) -> None:
    """Like leaving, for someone who is withdrawing from more than this table."""
    for seat in people(edit.row):
        if seat.person_id == person_id and edit.row.status is Status.LOBBY:
            lobby.vacate(edit, seat, Entry.LEFT)
        elif seat.person_id == person_id and edit.row.status is Status.PLAYING:
            _go(edit, seat)


def set_autopilot(edit: Edit, member: Member, wanted: bool) -> None:
    seat = edit.acting(member)
    edit.table.require_playing()
    if wanted and seat.control is Control.PERSON:
        _hand_over(edit, seat, Control.AUTOPILOT, Entry.AUTOPILOT)
    elif not wanted and seat.control is not Control.PERSON:
        _hand_over(edit, seat, Control.PERSON, Entry.RETURNED)


def _hand_over(edit: Edit, seat: SeatRow, control: Control, entry: Entry, actor: Actor = Actor.PERSON) -> None:
    """Switching the autopilot on and off again before it has moved wins no time."""
    last = next((each.kind for each in edit.table.recent if each.seat == seat.number), None)
    is_unused = entry is Entry.RETURNED and last == Entry.AUTOPILOT
    seat.control = control
    if not (entry is Entry.AUTOPILOT or is_unused):
        clock.stop(seat)
    edit.log(entry, seat, actor)
    _take_stock(edit)


def _strike_off(edit: Edit, seat: SeatRow, why: Remark) -> None:
    """A seat that was the computer's is the computer's again, and nobody wins or loses by that."""
    edit.log(ENTRIES[why], seat, Actor.PERSON if why in (Remark.LEFT, Remark.RESIGNED) else Actor.AUTOMATIC)
    clock.stop(seat)
    seat.wants_end = False
    if seat.took_over:
        seat.control = Control.COMPUTER
        seat.took_over = False
        seat.person = seat.person_id = None
    else:
        seat.control = Control.LEFT
        seat.gave_up = why
        seat.gave_up_at = edit.row.entries


def _give_up(edit: Edit, seat: SeatRow, why: Remark) -> None:
    _strike_off(edit, seat, why)
    is_decided = len(edit.row.seats) == 2 or not people(edit.row)
    if why is Remark.TIMED_OUT or (why is Remark.RESIGNED and is_decided):
        edit.close(Closing.CONCEDED)
    else:
        _take_stock(edit)


def _take_stock(edit: Edit) -> None:
    """With one person fewer or more, what was being voted on may be decided, or moot."""
    if not people(edit.row):
        edit.close(Closing.EMPTY)
        return
    ending.count(edit)
    for other in edit.row.seats:
        if other.late and is_solo(edit.row):
            clock.stop(other)
        elif other.late and edit.row.status is Status.PLAYING:
            _count_votes(edit, other)


def close_idle(edit: Edit) -> None:
    """Walking away is leaving: whoever never came back loses to those who waited, and to the computer."""
    table = edit.table
    company = people(edit.row)
    if edit.row.status is Status.PLAYING and not any(clock.stands(table, seat) for seat in company):
        if len(company) == 1:
            losers = [seat for seat in company if may_resign(table, seat) and not table.is_through(seat)]
        else:
            absent = [seat for seat in company if _has_walked_away(table, seat)]
            losers = absent if len(absent) < len(company) else []
        for seat in losers:
            _strike_off(edit, seat, Remark.TIMED_OUT)
    edit.close(Closing.IDLE)


def forfeit(edit: Edit, seats: Sequence[SeatRow]) -> None:
    """They have let a league's deadline pass. With that, the table closes."""
    for seat in seats:
        _strike_off(edit, seat, Remark.TIMED_OUT)
    edit.close(Closing.CONCEDED)


def _has_walked_away(table: Table, seat: SeatRow) -> bool:
    is_stood_in_for = seat.control is Control.STAND_IN and not table.is_through(seat)
    return seat.late or is_stood_in_for or clock.owes_a_move(table, seat)


def mark_late(edit: Edit, seat: SeatRow) -> None:
    seat.late = True
    edit.log(Entry.LATE, seat, Actor.AUTOMATIC)


def vote(edit: Edit, member: Member, about: int, turn: int, choice: Vote) -> None:
    voter = edit.acting(member)
    late = voting.require_vote(edit.table, voter, about, turn, choice)
    late.votes = {**late.votes, str(voter.number): choice}
    edit.log(Entry.VOTED, voter, action=f"{choice} {about}")
    if late.count_at is None and (time := clock.timing(edit.table).decision):
        late.count_at = max(
            clock.rest_of(edit.table, seat.person).after(edit.now, time) for seat in voting.voters(edit.table, late)
        )
    _count_votes(edit, late)


def _count_votes(edit: Edit, late: SeatRow) -> None:
    for choice, votes in voting.tally(edit.table, late).items():
        if votes >= voting.votes_needed(edit.table, late, Vote(choice)):
            _carry_out(edit, late, choice)
            return


def close_vote(edit: Edit, late: SeatRow) -> None:
    """With no majority, votes for what cannot be undone count for a stand-in. A tie means waiting."""
    for_waiting = list(late.votes.values()).count(Vote.WAIT)
    _carry_out(edit, late, Vote.WAIT if 2 * for_waiting >= len(late.votes) else Vote.STAND_IN)


def _carry_out(edit: Edit, late: SeatRow, choice: str) -> None:
    match choice:
        case Vote.WAIT:
            clock.stop(late)
            edit.log(Entry.WAITED, late, Actor.AUTOMATIC)
        case Vote.STAND_IN:
            _hand_over(edit, late, Control.STAND_IN, Entry.STAND_IN, Actor.AUTOMATIC)
        case Vote.WIN if record.heirs(edit.row, going=late):
            _give_up(edit, late, Remark.TIMED_OUT)
        case Vote.DROP:
            _give_up(edit, late, Remark.DROPPED)
