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
    line: str
    """For the panel."""
    details: Screen
    is_answered: bool


def ballot_for(table: Table, seat: SeatRow, say: Say) -> Ballot | None:
    """Of the open votes in which this seat has a say, the first that it has not answered."""
    if table.row.status is not Status.PLAYING or is_solo(table.row):
        return None
    ballots = []
    if seat.control is Control.PERSON and not seat.late:
        for late in absence.voted_on(table):
            line = say("🗳️ Time has run out for {name}.", name=names_at(table, say)[late.number].text)
            ballots.append(Ballot(line, vote_screen(table, late, say), str(seat.number) in late.votes))
    # Last, so that a proposal does not put End it under the thumb of someone who has a vote open.
    if ending.is_proposed(table):
        ballots.append(Ballot(say("🗳️ Ending the game is proposed."), ending_screen(table, say), seat.wants_end))
    return min(ballots, key=lambda ballot: ballot.is_answered, default=None)


def ballot_screen(table: Table, say: Say, user_id: int) -> Screen | None:
    seat = table.seat_of(user_id)
    ballot = seat and ballot_for(table, seat, say)
    return ballot.details if ballot else None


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
