"""What cannot be undone asks first, and says what will happen."""

from bot import phone
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables import absence, record
from bot.tables.screens import terms
from bot.tables.screens.scene import names_at
from bot.tables.screens.votes import what_ending_gives
from bot.tables.table import Table, is_solo
from bot.tables.voting import Vote
from bot.wording import Say
from storage.models import SeatRow


def _question(text: str, yes: str, sure: ControlId, cancel: ControlId, say: Say, style: Style = Style.GRAVE) -> Screen:
    return Screen(text, phone.packed([Button(say("Cancel"), cancel), Button(yes, sure, style)]))


def _cost_of_going(table: Table, seat: SeatRow, is_resigning: bool, say: Say) -> str:
    row = table.row
    if seat.took_over:
        return say("The computer takes the seat again, and you cannot come back.")
    if record.heirs(row) == [seat]:
        return say("You are the last one here, so that ends the game as your win.")
    if not record.is_at_stake(row, seat):
        return say("That ends the game with no result.")
    if is_solo(row) or (is_resigning and len(row.seats) == 2):
        return say("That ends the game, and counts as your loss.")
    return say("That counts as your loss. The computer plays your seat out, and you cannot come back.")


def leave_screen(table: Table, say: Say, user_id: int, cancel: ControlId) -> Screen | None:
    if (seat := table.seat_of(user_id)) is None:
        return None
    text = say("Leave {table}? {cost}", table=terms.title(table.row, say), cost=_cost_of_going(table, seat, False, say))
    return _question(text, say("Leave for good"), ControlId("leave", table.id, action="sure"), cancel, say)


def resign_screen(table: Table, say: Say, user_id: int, cancel: ControlId) -> Screen | None:
    if (seat := table.seat_of(user_id)) is None or not absence.may_resign(table, seat):
        return None
    text = lines(
        say(
            "Resign at {table}? {cost}", table=terms.title(table.row, say), cost=_cost_of_going(table, seat, True, say)
        ),
        say("-# You will still be invited to a rematch."),
    )
    return _question(text, say("Yes, resign"), ControlId("resign", table.id, action="sure"), cancel, say)


def win_screen(table: Table, say: Say, cancel: ControlId) -> Screen:
    text = say("Take the win? That ends {table} now.", table=terms.title(table.row, say))
    return _question(text, say("Take the win"), ControlId("win", table.id, action="sure"), cancel, say, Style.GOOD)


def _ending(table: Table, by_the_players: bool, say: Say) -> str:
    return say(
        "End {table} for everyone? {result} This cannot be undone.",
        table=terms.title(table.row, say),
        result=say(what_ending_gives(table, by_the_players)),
    )


def manager_screen(table: Table, say: Say, cancel: ControlId) -> Screen:
    sure = ControlId("end.manager", table.id, action="sure")
    return _question(_ending(table, False, say), say("End the table"), sure, cancel, say)


def last_voice_screen(table: Table, say: Say, cancel: ControlId) -> Screen:
    """For a proposal to end that all the others have made already."""
    sure = ControlId("end", table.id, "sure", "propose")
    return _question(_ending(table, True, say), say("End the table"), sure, cancel, say)


def drop_screen(table: Table, say: Say, vote: ControlId, cancel: ControlId) -> Screen | None:
    about, turn = map(int, vote.moment.split("."))
    if not (table.row.seats[about].late and table.row.seats[about].turn == turn):
        return None
    name = names_at(table, say)[about].text
    if vote.action == Vote.WIN:
        text = say("Take the win? That ends the game, and **{name}** loses on time.", name=name)
        return _question(text, say("Take the win"), vote, cancel, say, Style.GOOD)
    text = say(
        "Vote to drop **{name}**? If that carries, the computer plays their seat out and they cannot come back.",
        name=name,
    )
    return _question(text, say("Drop for good"), vote, cancel, say)
