"""The messages that call for someone's attention."""

from bot import phone
from bot.games import SCREENS
from bot.screen import Screen, lines
from bot.tables.screens import terms
from bot.tables.screens.scene import panel_button, scene_of
from bot.tables.table import Table, is_solo, people
from bot.wording import Say


def start_screen(table: Table, say: Say) -> Screen:
    """Someone who plays alone is not called, and has the goal on their panel."""
    row, screens = table.row, SCREENS[table.row.game]
    if is_solo(row):
        return Screen(lines(*terms.proof(row, say)))
    users = [seat.person.user_id for seat in people(row) if seat.person and seat.person.user_id]
    text = say(
        "{players}: {table} begins. Press **{panel}** to play.",
        players=" ".join(f"<@{user_id}>" for user_id in users),
        table=terms.title(row, say),
        panel=panel_button(table, say).label,
    )
    scene = scene_of(table, say)
    text = lines(text, scene.say(screens.tagline), screens.introduction(scene), *terms.proof(row, say))
    return Screen(text, [[panel_button(table, say)]], mentions=users)


def ping_screen(table: Table, user_id: int, say: Say, has_buttons: bool = True) -> Screen:
    """The buttons serve everyone, so of several pings only one has them, and all leave a panel in sight."""
    moves = [button for button in SCREENS[table.row.game].board_controls(scene_of(table, say)) if button.enabled]
    return Screen(
        say("{player}, it is your move.", player=f"<@{user_id}>"),
        phone.packed([*moves, panel_button(table, say)]) * has_buttons,
        mentions=[user_id],
    )
