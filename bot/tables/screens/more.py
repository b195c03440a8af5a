"""What lies behind More: the rules in force, the player's own switches, the seed, and the ways out."""

from dataclasses import replace

from bot import phone
from bot.games import SCREENS, say_for
from bot.house_rules import words
from bot.pictures import illustrated
from bot.screen import MOST_ROWS, Button, ControlId, Screen, Style, lines, shortened, switch_button
from bot.tables import absence, clock, computers, ending, onlookers, record
from bot.tables.paces import IDLE_SLOW_GAME
from bot.tables.screens import terms
from bot.tables.screens.result import has_result
from bot.tables.screens.scene import rules_button, scene_of, shortcut_button
from bot.tables.table import Table, is_in_charge, is_solo
from bot.wording import Say
from engine.game import Seat
from storage.models import Control, SeatRow, Status

LONGEST_NAME = 12


def more_screen(table: Table, user_id: int, say: Say, is_manager: bool = False) -> Screen:
    row = table.row
    seat = table.seat_of(user_id)
    text = [f"### {terms.title(row, say)}", *_settings(table, say)]
    looking = [Button(say("Full log"), ControlId("log", row.id)), rules_button(row, say)]
    switches, ways_out = list[Button](), list[Button]()
    if seat and row.status is Status.PLAYING and not table.is_through(seat):
        explained, switches = _switches(table, seat, say)
        text += explained
        if absence.may_resign(table, seat):
            text.append(say("-# **Resign** and **Leave** are both a loss. Only the first keeps you in for a rematch."))
            ways_out.append(Button(say("Resign"), ControlId("resign", row.id), Style.GRAVE))
        ways_out.append(Button(say("Leave"), ControlId("leave", row.id), Style.GRAVE))
    if row.status is Status.PLAYING and seat and seat in record.heirs(row):
        ways_out.insert(0, Button(say("Take the win"), ControlId("win", row.id), Style.GOOD))
    if seat and row.status is Status.PLAYING and clock.is_slow_game(row):
        switches.append(Button(say("Quiet hours"), ControlId("hours", row.id)))
    if onlookers.open_seats(table, user_id):
        switches.append(Button(say("Take a computer's seat"), ControlId("takeover", row.id), Style.GOOD))
    if has_result(table):
        looking.append(Button(say("Replay"), ControlId("replay", row.id, "open", "0")))
        looking.append(Button(say("Download"), ControlId("record", row.id)))
    if row.status is Status.PLAYING and seat and ending.can_be_agreed(row):
        ways_out.append(Button(say("Propose to end"), ControlId("end", row.id, action="propose")))
    if row.status is Status.PLAYING and is_manager and not row.is_lesson:
        ways_out.append(Button(say("End as manager"), ControlId("end.manager", row.id), Style.GRAVE))
    rows = [*phone.packed(switches), *phone.packed(ways_out), *phone.packed(looking)]
    if len(rows) > MOST_ROWS:
        rows = phone.packed([*switches, *ways_out, *looking])
    return Screen(lines(*text, *terms.proof(row, say, has_result(table))), rows)


def _settings(table: Table, say: Say) -> list[str]:
    row = table.row
    text = []
    if row.status is Status.PLAYING:
        text.append(
            say("There is no clock. A game that you leave alone for {days} days is given up.", days=IDLE_SLOW_GAME.days)
            if is_solo(row)
            else terms.explained(terms.PACES[row.pace], say)
        )
    text += words.in_brief(row.game, row.options, say) or [say("The standard rules.")]
    if row.practice:
        text.append(terms.explained(terms.PRACTICE, say))
    elif computers.gives_hints(table) and row.status is Status.PLAYING:
        text.append(say("-# **Hint** shows what the computer would play at its best, and marks the game as assisted."))
    return text


def _switches(table: Table, seat: SeatRow, say: Say) -> tuple[list[str], list[Button]]:
    text = [
        say("-# **Autopilot** plays for you until you switch it off. If it makes most moves, a win counts as a draw.")
    ]
    buttons = [
        switch_button(say("Autopilot"), seat.control is not Control.PERSON, ControlId("more.autopilot", table.id))
    ]
    shortcut = SCREENS[table.row.game].shortcut
    own = say_for(table.row.game, say)
    if shortcut and (button := shortcut_button(table, seat, say, "more.shortcut")):
        text.append(f"-# **{own(shortcut.label)}** {own(shortcut.meaning)}")
        buttons.append(button)
    label = None if table.row.is_lesson or clock.is_slow_game(table.row) else SCREENS[table.row.game].shortcut_for_all
    if label and is_in_charge(table, seat) and (table.row.shortcut_for_all or not is_solo(table.row)):
        buttons.append(
            switch_button(own(label), table.row.shortcut_for_all, ControlId("more.shortcut_for_all", table.id))
        )
        if not table.row.shortcut_for_all:
            text.append(say("-# **{shortcut}** does that for everyone.", shortcut=own(label)))
    if label and table.row.shortcut_for_all:
        text.append(say("-# **{shortcut}** is on for everyone. The host can switch it off.", shortcut=own(label)))
    return text, buttons


def close_up_screen(table: Table, number: int, say: Say) -> Screen:
    scene = scene_of(table, say)
    text, picture = SCREENS[table.row.game].close_up(scene, Seat(number))
    buttons = [
        Button(_short(name.bare), ControlId("look", table.id, action=str(seat)))
        for seat, name in enumerate(scene.names)
    ]
    buttons[number] = replace(buttons[number], style=Style.GOOD)
    return illustrated(text, phone.packed(buttons), picture, say, f"table {table.id}")


def _short(name: str) -> str:
    return shortened(name, LONGEST_NAME)
