"""Seats whose person goes: leaving, resigning, autopilot, and the vote on someone whose time has run out."""

from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from bot.interactions.refusal import Refusal
from bot.tables import clock, ending, lobby, record
from bot.tables.table import Closing, Edit, Entry, Table, is_solo, people
from storage.models import Actor, Control, Remark, SeatRow, Status
from storage.persons import Member

ENTRIES = {
    Remark.LEFT: Entry.LEFT,
    Remark.RESIGNED: Entry.RESIGNED,
    Remark.DROPPED: Entry.DROPPED,
    Remark.TIMED_OUT: Entry.TIMED_OUT,
}


class Vote(StrEnum):
    WAIT = "wait"
    STAND_IN = "stand_in"
    DROP = "drop"
    WIN = "win"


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


def voted_on(table: Table) -> list[SeatRow]:
    return [seat for seat in table.row.seats if seat.late and clock.is_awaited(table, seat)]


def _others(table: Table, late: SeatRow) -> list[SeatRow]:
    return [seat for seat in people(table.row) if seat is not late]


def may_vote(table: Table, late: SeatRow) -> list[SeatRow]:
    return [seat for seat in _others(table, late) if seat.control is Control.PERSON and not seat.late]


def voters(table: Table, late: SeatRow) -> list[SeatRow]:
    """Someone who is through may have gone home, so they count only if they vote or nobody else can."""
    able = may_vote(table, late)
    return [seat for seat in able if str(seat.number) in late.votes or not table.is_through(seat)] or able


def votes_needed(table: Table, late: SeatRow, choice: Vote) -> int:
    """What cannot be undone takes a majority of all the others, present or not."""
    return len(_others(table, late) if choice is Vote.DROP else voters(table, late)) // 2 + 1


def choices(table: Table, late: SeatRow) -> list[Vote]:
    """The only opponent is not dropped, but beaten."""
    if record.heirs(table.row, going=late):
        return [Vote.WAIT, Vote.STAND_IN, Vote.WIN]
    can_drop = votes_needed(table, late, Vote.DROP) <= len(may_vote(table, late))
    return [Vote.WAIT, Vote.STAND_IN, *([Vote.DROP] if can_drop else [])]


def tally(table: Table, late: SeatRow) -> Counter[str]:
    return Counter(late.votes[key] for seat in voters(table, late) if (key := str(seat.number)) in late.votes)


def tell_the_voters(edit: Edit) -> None:
    """In a slow game nobody is watching. Each is mentioned once, when they are up."""
    table = edit.table
    for late in voted_on(table) if edit.row.pace.is_slow else ():
        told = {number for batch in late.told for number in batch}
        untold = [
            seat for seat in voters(table, late) if seat.number not in told and str(seat.number) not in late.votes
        ]
        if batch := [seat.number for seat in untold if not clock.rest_of(table, seat.person).holds(edit.now)]:
            late.told = [*late.told, batch]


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
    if choice is Vote.WIN and choice not in choices(table, late):
        raise Refusal("Other opponents are still at the table, so there is no win to take.")
    if late.votes.get(str(voter.number)) == choice:
        raise Refusal("You have voted for that already. It takes a majority of those at the table.")
    return late


def vote(edit: Edit, member: Member, about: int, turn: int, choice: Vote) -> None:
    voter = edit.acting(member)
    late = require_vote(edit.table, voter, about, turn, choice)
    late.votes = {**late.votes, str(voter.number): choice}
    edit.log(Entry.VOTED, voter, action=f"{choice} {about}")
    if late.count_at is None and (time := clock.timing(edit.table).decision):
        late.count_at = max(
            clock.rest_of(edit.table, seat.person).after(edit.now, time) for seat in voters(edit.table, late)
        )
    _count_votes(edit, late)


def _count_votes(edit: Edit, late: SeatRow) -> None:
    for choice, votes in tally(edit.table, late).items():
        if votes >= votes_needed(edit.table, late, Vote(choice)):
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
