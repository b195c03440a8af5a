"""A player's private panel."""

from bot.games import SCREENS
from bot.pictures import illustrated
from bot.screen import ROW_WIDTH, Button, ControlId, Menu, Row, Screen, Style, lines
from bot.tables import computers
from bot.tables.screens import log, terms
from bot.tables.screens.board import who_acts, with_time
from bot.tables.screens.result import result_screen, standings_so_far
from bot.tables.screens.scene import more_buttons, scene_of
from bot.tables.table import Table
from bot.wording import Say
from storage.models import Control, Status

LOG_LINES = 4
LOG_TEXT = 1100


def panel_screen(table: Table, user_id: int, say: Say, draft: str = "", notice: str = "") -> Screen:
    seat, screens = table.seat_of(user_id), SCREENS[table.row.game]
    notice = notice and f"⚠️ {notice}"
    if table.row.status is Status.CLOSED:
        return Screen(lines(terms.closing(table.row, say), *standings_so_far(table, say)))
    if seat is None:
        return Screen(say("You no longer have a seat at {table}.", table=terms.title(table.row, say)))
    if table.row.status is Status.FINISHED:
        return result_screen(table, say, notice, brief=True)
    scene = scene_of(table, say, seat, draft)
    if seat.control is Control.PERSON:
        headline, rows = screens.advice(scene), list(screens.controls(scene))
    else:
        headline = say("The computer is playing for you.")
        rows = [[Button(say("Take my seat back"), ControlId("autopilot", table.id, action="off"), Style.MAIN)]]
    told, caught_up = log.latest(table, say, scene.names, LOG_LINES, since=seat)
    shown = [f"-# {line}" for line in told[: screens.panel_lines]]
    notes = screens.notes(scene) if seat.control is Control.PERSON else ()
    if (hint := computers.standing_hint(table, seat)) is not None:
        notes = [say("💡 Hint: **{move}**", move=screens.describe(scene, hint)), *notes]
    while shown and len(lines(*notes, *shown)) > LOG_TEXT:
        shown.pop()
    own = [Button(say("Refresh"), ControlId("refresh", table.id)), *more_buttons(table, say)]
    if computers.gives_hints(table):
        own.insert(0, Button(say("Hint"), ControlId("hint", table.id), enabled=computers.can_use_hint(table, seat)))
    if screens.panel_lines > LOG_LINES and not (caught_up and len(shown) == len(told)):
        own.append(Button(say("Earlier moves"), ControlId("log", table.id, "open")))
    text = lines(
        notice,
        with_time(f"**{headline.removesuffix('.')}**", table, say, seat)
        if headline
        else with_time(who_acts(table, scene), table, say),
        *notes,
        *shown,
    )
    return illustrated(text, _with_buttons(rows, own), screens.picture(scene), say, f"table {table.id}")


def _with_buttons(rows: list[Row], buttons: list[Button]) -> list[Row]:
    if (
        rows
        and len(rows[-1]) + len(buttons) <= ROW_WIDTH
        and not any(isinstance(control, Menu) for control in rows[-1])
    ):
        return [*rows[:-1], [*rows[-1], *buttons]]
    return [*rows, buttons]
