"""What a table votes on: someone whose time has run out, and a proposal to end. Each also stands on the panels."""

from typing import NamedTuple

from bot import phone
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables import absence, ending
from bot.tables.absence import Vote
from bot.tables.screens.scene import names_at
from bot.tables.table import Table, is_solo, people
from bot.wording import N_, Say
from storage.models import Control, SeatRow, Status

VOTES = {
    Vote.WAIT: (N_("Wait"), Style.PLAIN),
    Vote.STAND_IN: (N_("Computer stands in"), Style.GOOD),
    Vote.DROP: (N_("Drop for good"), Style.GRAVE),
}


class Ballot(NamedTuple):
    subject: str
    line: str
    """For the panel."""
    details: Screen
    is_answered: bool


def ballot_for(table: Table, seat: SeatRow, say: Say) -> Ballot | None:
    """The first that this seat has not answered."""
    return min(_ballots(table, seat, say), key=lambda ballot: ballot.is_answered, default=None)


def _ballots(table: Table, seat: SeatRow, say: Say) -> list[Ballot]:
    """The open votes in which this seat has a say."""
    if table.row.status is not Status.PLAYING or is_solo(table.row):
        return []
    ballots = []
    if seat.control is Control.PERSON and not seat.late:
        for late in absence.voted_on(table):
            line = say("🗳️ Time has run out for {name}.", name=names_at(table, say)[late.number].text)
            has_voted = str(seat.number) in late.votes
            ballots.append(Ballot(f"{late.number}.{late.turn}", line, vote_screen(table, late, say), has_voted))
    if ending.is_proposed(table):
        line = say("🗳️ Ending the game is proposed.")
        ballots.append(Ballot("end", line, ending_screen(table, say), seat.wants_end))
    return ballots


def ballot_screen(table: Table, say: Say, user_id: int, subject: str | None) -> Screen | None:
    """It keeps to one vote, so that another's buttons never come up under a thumb."""
    seat = table.seat_of(user_id)
    ballots = _ballots(table, seat, say) if seat else []
    return next((ballot.details for ballot in ballots if ballot.subject == subject), None)


def vote_screen(table: Table, late: SeatRow, say: Say) -> Screen:
    name, tally = names_at(table, say)[late.number].text, absence.tally(table, late)
    buttons = [
        Button(
            f"{say(label)} ({tally[vote]})" if tally[vote] else say(label),
            ControlId("vote.drop" if vote is Vote.DROP else "vote", table.id, f"{late.number}.{late.turn}", vote),
            style,
        )
        for vote, (label, style) in VOTES.items()
    ]
    text = lines(
        say("Time has run out for **{name}**. What should happen?", name=name),
        say.plural(
            "-# {count} vote decides. A move by {name} ends this.",
            "-# {count} votes for one choice decide. A move by {name} ends this.",
            len(absence.voters(table, late)) // 2 + 1,
            name=name,
        ),
    )
    return Screen(text, phone.packed(buttons))


def ending_screen(table: Table, say: Say) -> Screen:
    names = names_at(table, say)
    agreed = say.all_of([names[seat.number].text for seat in people(table.row) if seat.wants_end])
    buttons = [
        Button(say("End it"), ControlId("end", table.id, action="agree"), Style.GRAVE),
        Button(say("Play on"), ControlId("end", table.id, action="refuse"), Style.GOOD),
    ]
    if table.so_far:
        text = say(
            "End the game with the standings so far? It takes everyone. In favour so far: {names}.", names=agreed
        )
    else:
        text = say("End the game without a result? It takes everyone. In favour so far: {names}.", names=agreed)
    return Screen(text, [buttons])
