"""A player's private panel, and the pages that take its place for a while."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from bot import phone
from bot.games import SCREENS
from bot.games.contract import Scene
from bot.pictures import illustrated
from bot.screen import MOST_ROWS, ROW_WIDTH, Button, ControlId, Menu, Row, Screen, Style, lines
from bot.tables import clock, computers, lessons
from bot.tables.screens import log, terms
from bot.tables.screens.board import who_acts, with_time
from bot.tables.screens.result import result_screen, standings_so_far
from bot.tables.screens.scene import more_button, rules_button, scene_of, way_back
from bot.tables.table import Entry, Table
from bot.wording import Say
from storage.models import Actor, Control, SeatRow, Status

SHORT_LINES = 2

Page = Callable[[Table, Say], Screen]
"""What is opened from a panel. It is drawn again whenever the table changes."""


def panel_screen(table: Table, user_id: int, say: Say, draft: str = "", notice: str = "") -> Screen:
    seat, screens = table.seat_of(user_id), SCREENS[table.row.game]
    notice = notice and f"⚠️ {notice}"
    if table.row.status is Status.CLOSED:
        return Screen(lines(terms.closing(table.row, say), *standings_so_far(table, say)))
    if seat is None:
        return Screen(say("You no longer have a seat at {table}.", table=terms.title(table.row, say)))
    if table.row.status is Status.FINISHED:
        return result_screen(table, say, notice, is_private=True)
    scene = scene_of(table, say, seat, draft)
    if seat.control is Control.PERSON:
        advice, rows = screens.advice(scene), list(screens.controls(scene))
    else:
        advice = say("The computer is playing for you.")
        rows = [[Button(say("Take my seat back"), ControlId("autopilot", table.id, action="off"), Style.MAIN)]]
    if advice:
        headline = with_time(f"**{advice.removesuffix('.')}**", table, say, seat)
    else:
        headline = with_time(who_acts(table, scene), table, say)
    text = lines(notice, headline) if notice else _below(headline, table, seat, scene)
    rows = _with_own_buttons(rows, scene.tools, _own_buttons(table, seat, say))
    return illustrated(text, rows, screens.picture(scene), say, f"table {table.id}")


def _below(headline: str, table: Table, seat: SeatRow, scene: Scene[Any, Any]) -> str:
    """The headline and two short lines: help if there is any, and else the goal at first and the last moves later."""
    screens, say, notes = SCREENS[table.row.game], scene.say, list[str]()
    if (hint := computers.standing_hint(table, seat)) is not None:
        notes.append(say("💡 Hint: **{move}**", move=screens.describe(scene, hint)))
    if tip := lessons.tip_for(table, scene):
        return lines(headline, f"🎓 {tip.text}", *notes)
    if seat.control is Control.PERSON:
        own = screens.notes(scene)
        notes += own[: max(len(own), SHORT_LINES) - len(notes)]
    if len(notes) < SHORT_LINES and _has_yet_to_move(table, seat):
        notes.append(f"-# {say(screens.tagline)}")
    room = max(0, min(screens.panel_lines, SHORT_LINES - len(notes)))
    return phone.with_what_fits(
        lines(headline, *notes), [f"-# {line}" for line in log.latest(table, say, scene.names, room)]
    )


def _has_yet_to_move(table: Table, seat: SeatRow) -> bool:
    entries = {(entry.kind, entry.seat, entry.actor) for entry in table.recent}
    return (Entry.DEALT, None, Actor.AUTOMATIC) in entries and (Entry.MOVED, seat.number, Actor.PERSON) not in entries


def _own_buttons(table: Table, seat: SeatRow, say: Say) -> list[Button]:
    hint = Button(say("Hint"), ControlId("hint", table.id), enabled=computers.can_use_hint(table, seat))
    return [
        *[hint] * computers.gives_hints(table),
        rules_button(table.row, say),
        more_button(table, say),
        Button("↻", ControlId("refresh", table.id)),
    ]


def _with_own_buttons(given: list[Row], tools: Sequence[Button], own: list[Button]) -> list[Row]:
    """They have the last row, and so never move. If a game takes all rows, Rules goes: it is under More too."""
    rows = [row for row in given if row]
    own = [*(tool for tool in tools if not any(tool in row for row in rows)), *own]
    if len(rows) + len(packed := phone.packed(own)) <= MOST_ROWS:
        return [*rows, *packed]
    own = [button for button in own if button.id.kind != "rules"]
    if len(rows) == MOST_ROWS and not isinstance(rows[-1][0], Menu) and len(rows[-1]) + len(own) <= ROW_WIDTH:
        return [*rows[:-1], [*rows[-1], *own]]
    return [*rows, own]


def page_screen(table: Table, user_id: int, say: Say, page: Page) -> Screen:
    """With the way back to the hand, and a call to it when the table waits."""
    if (seat := table.seat_of(user_id)) is None:
        return panel_screen(table, user_id, say)
    screen = with_way_back(page(table, say), way_back(table.id), say)
    call = with_time(say("**It is your move**"), table, say, seat) if clock.is_awaited(table, seat) else None
    return replace(screen, text=lines(call, screen.text))


def with_way_back(screen: Screen, back: ControlId, say: Say) -> Screen:
    """Unless it has one, as a question does in Cancel."""
    if any(isinstance(control, Button) and control.id == back for row in screen.rows for control in row):
        return screen
    return replace(screen, rows=phone.with_last(screen.rows, Button(say("Back"), back, Style.MAIN)))
