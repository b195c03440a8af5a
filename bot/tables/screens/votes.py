"""What a table is asked: about a late player, ending, a win, an onlooker. Each also stands on the panels."""

from typing import NamedTuple

from bot import phone
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables import ending, onlookers, record, timers, voting
from bot.tables.screens.onlookers import request_screen
from bot.tables.screens.scene import names_at
from bot.tables.table import Table, people
from bot.tables.voting import Vote
from bot.wording import N_, Say, plain, stamp
from storage.models import Control, SeatRow, Status

VOTES = {
    Vote.WAIT: (N_("Wait"), Style.PLAIN),
    Vote.STAND_IN: (N_("Computer stands in"), Style.GOOD),
    Vote.DROP: (N_("Drop for good"), Style.GRAVE),
    Vote.WIN: (N_("Take the win"), Style.MAIN),
}
FINAL = (Vote.DROP, Vote.WIN)


class Ballot(NamedTuple):
    subject: str
    line: str
    """For the panel."""
    details: Screen
    is_answered: bool
    label: str = N_("Vote")


def ballot_for(table: Table, seat: SeatRow, say: Say) -> Ballot | None:
    """The first that this seat has not answered."""
    return min(_ballots(table, seat, say), key=lambda ballot: ballot.is_answered, default=None)


def _ballots(table: Table, seat: SeatRow, say: Say) -> list[Ballot]:
    """The open votes in which this seat has a say."""
    if table.row.status is not Status.PLAYING:
        return []
    ballots = []
    if seat.control is Control.PERSON and not seat.late:
        for late in voting.voted_on(table):
            line = say("🗳️ Time has run out for {name}.", name=names_at(table, say)[late.number].text)
            has_voted = str(seat.number) in late.votes
            ballots.append(Ballot(f"{late.number}.{late.turn}", line, vote_screen(table, late, say), has_voted))
    if ending.is_proposed(table):
        line = say("🗳️ Ending the game is proposed.")
        ballots.append(Ballot("end", line, ending_screen(table, say), seat.wants_end))
    if onlookers.is_asked(table) and (asker := table.asker):
        line = say("🗳️ {name} asks for a computer's seat.", name=plain(asker.name))
        ballots.append(Ballot(f"seat {asker.id}", line, request_screen(table, asker, say), seat.welcomes))
    if ending.is_win_on_offer(table):
        ballots.append(Ballot("win", say("🏆 You may take the win."), offer_screen(table, say), False, N_("Decide")))
    return ballots


def ballot_screen(table: Table, say: Say, user_id: int, subject: str | None) -> Screen | None:
    """It keeps to one vote, so that another's buttons never come up under a thumb."""
    seat = table.seat_of(user_id)
    ballots = _ballots(table, seat, say) if seat else []
    return next((ballot.details for ballot in ballots if ballot.subject == subject), None)


def vote_screen(table: Table, late: SeatRow, say: Say) -> Screen:
    name = names_at(table, say)[late.number].text
    tally = voting.tally(table, late)
    buttons = []
    for vote in voting.choices(table, late):
        label, style = VOTES[vote]
        control = ControlId("vote.drop" if vote in FINAL else "vote", table.id, f"{late.number}.{late.turn}", vote)
        buttons.append(Button(f"{say(label)} ({tally[vote]})" if tally[vote] else say(label), control, style))
    text = say("Time has run out for **{name}**. What should happen?", name=name)
    rule = [*_rule(table, late, say), say("A move by {name} ends this.", name=name)]
    return Screen(lines(text, f"-# {' '.join(rule)}"), phone.packed(buttons))


def _rule(table: Table, late: SeatRow, say: Say) -> list[str]:
    needed, to_drop = (voting.votes_needed(table, late, vote) for vote in (Vote.WAIT, Vote.DROP))
    rule = [say.plural("{count} vote decides.", "{count} votes for one choice decide.", needed)]
    if to_drop > needed and Vote.DROP in voting.choices(table, late):
        rule.append(say("Dropping takes {count}.", count=to_drop))
    if count := timers.count_at(table, late):
        rule.append(say("Otherwise the votes cast decide {when}, for waiting or a stand-in.", when=stamp(count, "R")))
    elif needed > 1:
        rule.append(say("The first vote starts a countdown."))
    return rule


def what_ending_gives(table: Table, by_the_players: bool = True) -> str:
    """Untranslated."""
    if table.so_far:
        return N_("The standings so far count.")
    if by_the_players and record.has_losers(table.row):
        return N_("Whoever has given up loses, and those still playing are level.")
    return N_("It has no result then.")


def ending_screen(table: Table, say: Say) -> Screen:
    names = names_at(table, say)
    buttons = [
        Button(say("End it"), ControlId("end", table.id, action="agree"), Style.GRAVE),
        Button(say("Play on"), ControlId("end", table.id, action="refuse"), Style.GOOD),
    ]
    text = lines(
        say("End the game early? {result}", result=say(what_ending_gives(table))),
        say(
            "-# In favour: {names}. Still to agree: {others}.",
            names=say.all_of([names[seat.number].text for seat in people(table.row) if seat.wants_end]),
            others=say.all_of([names[seat.number].text for seat in ending.undecided(table)]),
        ),
    )
    return Screen(text, [buttons])


def offer_screen(table: Table, say: Say) -> Screen:
    buttons = [
        Button(say("Take the win"), ControlId("win", table.id, action="sure"), Style.GOOD),
        Button(say("Play on"), ControlId("win", table.id, action="later")),
    ]
    text = lines(
        say("No other person is playing against you any more. Take the win, or play on against the computer?"),
        say("-# Whoever has given up comes last either way, and the win stays on offer under **More**."),
    )
    return Screen(text, phone.packed(buttons))
