"""What lies behind More: the rules in force, the player's own switches, and leaving."""

from bot.games import SCREENS, say_for
from bot.house_rules import words
from bot.pictures import illustrated
from bot.screen import Button, ControlId, Screen, Style, in_rows, lines, switch_button
from bot.tables import computers
from bot.tables.screens import terms
from bot.tables.screens.scene import scene_of, shortcut_button
from bot.tables.table import Table, is_solo
from bot.wording import Say
from engine.game import Seat
from storage.models import Control, Status


def more_screen(table: Table, user_id: int, say: Say, is_manager: bool = False) -> Screen:
    row, seat, shortcut = table.row, table.seat_of(user_id), SCREENS[table.row.game].shortcut
    text = [
        f"### {terms.title(row, say)}",
        say("There is no clock, so come back whenever you like.")
        if is_solo(row)
        else terms.explained(terms.PACES[row.pace], say),
        *(words.described(row.game, row.options, say) or [say("The standard rules.")]),
    ]
    if computers.gives_hints(table) and row.status is Status.PLAYING:
        text.append(say("-# **Hint** shows what the computer would play at its best, and marks the game as assisted."))
    rows = [
        [
            Button(say("Full log"), ControlId("log", row.id)),
            Button(say("Rules"), ControlId("rules", row.id, row.game, "0")),
        ]
    ]
    if seat and row.status is Status.PLAYING and not table.is_through(seat):
        text.append(say("-# **Autopilot** lets the computer play for you until you switch it off."))
        own = [switch_button(say("Autopilot"), seat.control is not Control.PERSON, ControlId("more.autopilot", row.id))]
        if shortcut and (button := shortcut_button(table, seat, say, "more.shortcut")):
            own_say = say_for(row.game, say)
            text.append(f"-# **{own_say(shortcut.label)}** {own_say(shortcut.meaning)}")
            own.append(button)
        rows.append([*own, Button(say("Leave"), ControlId("leave", row.id), Style.GRAVE)])
    if row.status is Status.FINISHED:
        rows.append(
            [
                Button(say("Replay"), ControlId("replay", row.id, "open", "0")),
                Button(say("Download"), ControlId("record", row.id)),
            ]
        )
    if row.status is Status.PLAYING:
        propose = Button(say("Propose to end"), ControlId("end", row.id, action="propose"))
        end = Button(say("End as manager"), ControlId("end.manager", row.id), Style.GRAVE)
        rows.append([propose] * bool(seat and not is_solo(row)) + [end] * is_manager)
    return Screen(lines(*text), rows)


def manager_screen(table: Table, say: Say) -> Screen:
    end = Button(say("End the table"), ControlId("end.manager", table.id, action="sure"), Style.GRAVE)
    name = terms.title(table.row, say)
    if table.so_far:
        text = say("End {table} for everyone, with the standings so far? This cannot be undone.", table=name)
    else:
        text = say("End {table} for everyone, without a result? This cannot be undone.", table=name)
    return Screen(text, [[end]])


def leave_screen(table: Table, say: Say) -> Screen:
    name = terms.title(table.row, say)
    if is_solo(table.row) and table.so_far:
        text = say(
            "Leave {table}? That ends the game with the points so far, and whoever has left comes last.", table=name
        )
    elif is_solo(table.row):
        text = say("Leave {table}? That ends the game with no result.", table=name)
    else:
        text = say("Leave {table} for good? The computer plays your seat out, and you cannot come back.", table=name)
    buttons = [
        Button(say("Leave for good"), ControlId("leave", table.id, action="sure"), Style.GRAVE),
        Button(say("Stay"), ControlId("more", table.id, action="back")),
    ]
    return Screen(text, [buttons])


def close_up_screen(table: Table, number: int, say: Say) -> Screen:
    scene = scene_of(table, say)
    text, picture = SCREENS[table.row.game].close_up(scene, Seat(number))
    buttons = [
        Button(name.bare, ControlId("look", table.id, action=str(seat)), Style.MAIN if seat == number else Style.PLAIN)
        for seat, name in enumerate(scene.names)
    ]
    return illustrated(text, in_rows(buttons, 2), picture, say, f"table {table.id}")
