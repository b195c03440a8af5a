"""The messages that call for someone's attention."""

from bot import phone
from bot.games import SCREENS
from bot.screen import Button, ControlId, Screen, Style, lines, mentioning
from bot.tables import clock, timers
from bot.tables.screens import terms
from bot.tables.screens.scene import panel_button, scene_of
from bot.tables.table import Table, is_solo, people
from bot.wording import Say, stamp
from storage.models import SeatRow


def start_screen(table: Table, say: Say) -> Screen:
    """Someone who plays alone is not called, and has the goal on their panel. After the end only the hash is of use."""
    row = table.row
    screens = SCREENS[table.row.game]
    if is_solo(row) or row.ended_at:
        why = say("-# It fixes cards and dice in advance. Once there is a result, **More** shows the seed.")
        return Screen(lines(*terms.proof(row, say), why))
    users = [seat.person.user_id for seat in people(row) if seat.person and seat.person.user_id]
    text = say(
        "{players}: {table} begins. Press **{panel}** to play.",
        players=mentioning(users),
        table=terms.title(row, say),
        panel=panel_button(table, say).label,
    )
    scene = scene_of(table, say)
    text = lines(text, scene.say(screens.tagline), screens.introduction(scene), *terms.proof(row, say))
    return Screen(text, [[panel_button(table, say)]], mentions=users)


def _ping(table: Table, seat: SeatRow, player: str, say: Say) -> str:
    limit = clock.deadline(table, seat)
    if not seat.warned:
        return say("{player}, it is your move.", player=player)
    if limit is None:
        when = stamp(timers.closes_at(table), "R")
        return say("{player}, it is still your move. Without one, you lose {when}.", player=player, when=when)
    if seat.late:
        return say("{player}, it is still your move. Time ran out {when}.", player=player, when=stamp(limit, "R"))
    return say("{player}, it is still your move. Time runs out {when}.", player=player, when=stamp(limit, "R"))


def ping_screen(table: Table, seat: SeatRow, user_id: int, say: Say, has_buttons: bool = True) -> Screen:
    """The buttons serve everyone, so of several pings only one has them, and all leave a panel in sight."""
    moves = [button for button in SCREENS[table.row.game].board_controls(scene_of(table, say)) if button.enabled]
    return Screen(
        _ping(table, seat, mentioning([user_id]), say),
        phone.packed([*moves, panel_button(table, say)]) * has_buttons,
        mentions=[user_id],
    )


def question_screen(table: Table, user_id: int, say: Say) -> Screen:
    text = say("{player}, the table has a question for you.", player=mentioning([user_id]))
    return Screen(text, [[Button(say("Vote"), ControlId("ballot", table.id), Style.GOOD)]], mentions=[user_id])
