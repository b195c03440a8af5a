"""A player's private panel."""

from bot import phone
from bot.games import SCREENS
from bot.pictures import illustrated
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables import computers
from bot.tables.screens import log, terms
from bot.tables.screens.board import who_acts, with_time
from bot.tables.screens.result import result_screen, standings_so_far
from bot.tables.screens.scene import scene_of
from bot.tables.table import Table
from bot.wording import Say
from storage.models import Control, Status

SHORT_LINES = 2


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
    notes = list(screens.notes(scene)) if seat.control is Control.PERSON else []
    if (hint := computers.standing_hint(table, seat)) is not None:
        notes.insert(0, say("💡 Hint: **{move}**", move=screens.describe(scene, hint)))
    told = log.latest(table, say, scene.names, SHORT_LINES)[0]
    room = max(0, min(screens.panel_lines, SHORT_LINES - len(notes)))
    text = lines(
        notice,
        with_time(f"**{headline.removesuffix('.')}**", table, say, seat)
        if headline
        else with_time(who_acts(table, scene), table, say),
        *notes,
        *(f"-# {line}" for line in reversed(told[:room])),
    )
    own = [
        Button(say("Rules"), ControlId("rules", table.id, table.row.game, "0")),
        Button(say("More"), ControlId("more", table.id)),
        Button("↻", ControlId("refresh", table.id)),
    ]
    if computers.gives_hints(table):
        own.insert(0, Button(say("Hint"), ControlId("hint", table.id), enabled=computers.can_use_hint(table, seat)))
    rows = [row for row in rows if row]
    unplaced = [tool for tool in scene.tools if not any(tool in row for row in rows)]
    return illustrated(
        text, [*rows, *phone.packed([*unplaced, *own])], screens.picture(scene), say, f"table {table.id}"
    )
