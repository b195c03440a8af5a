"""What cannot be undone asks first, and says what will happen."""

from bot import phone
from bot.screen import Button, ControlId, Screen, Style
from bot.tables.screens import terms
from bot.tables.screens.scene import names_at
from bot.tables.table import Table, is_solo
from bot.wording import Say


def _question(text: str, yes: str, sure: ControlId, cancel: ControlId, say: Say) -> Screen:
    return Screen(text, phone.packed([Button(say("Cancel"), cancel), Button(yes, sure, Style.GRAVE)]))


def leave_screen(table: Table, say: Say, cancel: ControlId) -> Screen:
    name = terms.title(table.row, say)
    if is_solo(table.row) and table.so_far:
        text = say(
            "Leave {table}? That ends the game with the points so far, and whoever has left comes last.", table=name
        )
    elif is_solo(table.row):
        text = say("Leave {table}? That ends the game with no result.", table=name)
    else:
        text = say("Leave {table} for good? The computer plays your seat out, and you cannot come back.", table=name)
    return _question(text, say("Leave for good"), ControlId("leave", table.id, action="sure"), cancel, say)


def _ending(table: Table, say: Say) -> str:
    name = terms.title(table.row, say)
    if table.so_far:
        return say("End {table} for everyone, with the standings so far? This cannot be undone.", table=name)
    return say("End {table} for everyone, without a result? This cannot be undone.", table=name)


def manager_screen(table: Table, say: Say, cancel: ControlId) -> Screen:
    sure = ControlId("end.manager", table.id, action="sure")
    return _question(_ending(table, say), say("End the table"), sure, cancel, say)


def last_voice_screen(table: Table, say: Say, cancel: ControlId) -> Screen:
    """For a proposal to end that nobody else is there to answer."""
    sure = ControlId("end", table.id, "sure", "propose")
    return _question(_ending(table, say), say("End the table"), sure, cancel, say)


def drop_screen(table: Table, say: Say, vote: ControlId, cancel: ControlId) -> Screen | None:
    about, turn = map(int, vote.moment.split("."))
    if not (table.row.seats[about].late and table.row.seats[about].turn == turn):
        return None
    text = say(
        "Vote to drop **{name}**? If that carries, the computer plays their seat out and they cannot come back.",
        name=names_at(table, say)[about].text,
    )
    return _question(text, say("Drop for good"), vote, cancel, say)
