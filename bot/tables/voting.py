"""Who may vote on someone whose time has run out, for what, and how it stands. `absence` acts on it."""

from collections import Counter
from enum import StrEnum

from bot.interactions.refusal import Refusal
from bot.tables import clock, record
from bot.tables.table import Edit, Table, people
from storage.models import Control, SeatRow


class Vote(StrEnum):
    WAIT = "wait"
    STAND_IN = "stand_in"
    DROP = "drop"
    WIN = "win"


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
        raise Refusal("You have no vote while the table is waiting for you.")
    if voter.control is not Control.PERSON:
        raise Refusal("The computer is playing your seat. Take it back first, and then you can vote.")
    if choice is Vote.WIN and choice not in choices(table, late):
        raise Refusal("Other opponents are still at the table, so there is no win to take.")
    if late.votes.get(str(voter.number)) == choice:
        raise Refusal("You have voted for that already. It takes a majority of those at the table.")
    return late
