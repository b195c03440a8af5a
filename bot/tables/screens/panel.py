"""A player's private panel, and the pages that take its place for a while."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from bot import phone
from bot.games import SCREENS
from bot.games.contract import Scene
from bot.pictures import illustrated
from bot.screen import MOST_ROWS, ROW_WIDTH, Button, ControlId, Row, Screen, Style, lines
from bot.tables import clock, computers, lessons
from bot.tables.screens import log, terms
from bot.tables.screens.board import who_acts, with_time
from bot.tables.screens.result import has_result, result_screen
from bot.tables.screens.scene import more_button, rules_button, scene_of, way_back
from bot.tables.screens.votes import Ballot, ballot_for
from bot.tables.table import Entry, Table
from bot.wording import N_, Say
from storage.models import Actor, Control, SeatRow, Status

SHORT_LINES = 2
WHY_THE_COMPUTER = {
    Control.AUTOPILOT: N_("The computer is playing for you."),
    Control.STAND_IN: N_("Your time ran out, so the computer is playing for you."),
}
BY_NEED = ("ballot", "more", "hint", "refresh", "look", "listen", "rules")

Page = Callable[[Table, Say], Screen | None]
"""What is opened from a panel. It is drawn again whenever the table changes, and gives None once it is moot."""


class Elsewhere(NamedTuple):
    """What a slow game's panel says of other places."""

    is_out_of_place: bool = False
    """It is not in its table's thread."""
    has_next: bool = False
    """Another game waits for its player."""


HERE = Elsewhere()


def panel_screen(
    table: Table, user_id: int, say: Say, draft: str = "", notice: str = "", elsewhere: Elsewhere = HERE
) -> Screen:
    row = table.row
    screen = _panel(table, user_id, say, draft, notice)
    if elsewhere.is_out_of_place:
        screen = replace(screen, text=lines(f"-# <#{row.place_id}>", screen.text))
    if elsewhere.has_next:
        screen = replace(
            screen, rows=_with_next(screen.rows, Button(say("Next game ›"), ControlId("next", row.id), Style.GOOD))
        )
    return screen


def _with_next(rows: Sequence[Row], button: Button) -> list[Row]:
    """Below all else, so that nothing moves. Where there is no room it takes the place of the rules."""
    rows = [row for row in rows if row]
    if len(rows) < MOST_ROWS:
        return [*rows, [button]]
    others = [control for control in rows[-1] if not (isinstance(control, Button) and control.id.kind == "rules")]
    return [*rows[:-1], [*others, button]] if phone.fits([*others, button]) else rows


def _panel(table: Table, user_id: int, say: Say, draft: str, notice: str) -> Screen:
    seat = table.seat_of(user_id)
    screens = SCREENS[table.row.game]
    notice = notice and f"⚠️ {notice}"
    if has_result(table):
        return result_screen(table, say, notice, is_private=True)
    if table.row.status is Status.CLOSED:
        return Screen(terms.closing(table.row, say))
    if seat is None:
        return Screen(say("You no longer have a seat at {table}.", table=terms.title(table.row, say)))
    scene = scene_of(table, say, seat, draft)
    if seat.control is Control.PERSON:
        advice = screens.advice(scene)
        rows = list(screens.controls(scene))
    else:
        advice = say(WHY_THE_COMPUTER[seat.control])
        rows = [[Button(say("Take my seat back"), ControlId("autopilot", table.id, action="off"), Style.MAIN)]]
    if advice:
        headline = with_time(f"**{advice.removesuffix('.')}**", table, say, seat)
    else:
        headline = with_time(who_acts(table, scene), table, say)
    ballot = ballot_for(table, seat, say)
    if tip := lessons.tip_for(table, scene):
        # A move marks the tip as read, so not even a notice may hide it.
        text = lines(notice or headline, f"🎓 {tip.text}", *_hint(table, seat, scene))
        rows = _pointing_at(rows, tip.press or (tip.move and scene.move(tip.move)))
    else:
        text = lines(notice, headline) if notice else _below(headline, table, seat, scene, ballot)
    rows = _with_own_buttons(rows, scene.tools, _own_buttons(table, seat, say, ballot))
    return illustrated(text, rows, screens.picture(scene), say, f"table {table.id}")


def _below(headline: str, table: Table, seat: SeatRow, scene: Scene[Any, Any], ballot: Ballot | None) -> str:
    """The headline and two short lines: a vote or help if there is any, else the goal at first and later the moves."""
    screens = SCREENS[table.row.game]
    say = scene.say
    notes = [*([ballot.line] if ballot else []), *_hint(table, seat, scene)]
    if seat.has_no_choice:
        notes.append(say("-# You have no choice, so this plays itself in a moment."))
    if seat.control is not Control.PERSON and not table.row.is_lesson:
        notes.append(say("-# If it makes most of your moves, a win counts as a draw."))
    if seat.control is Control.PERSON:
        own = screens.notes(scene)
        notes += own[: max(len(own), SHORT_LINES) - len(notes)]
        if len(notes) < SHORT_LINES and _has_yet_to_move(table, seat) and (goal := screens.goal(scene)):
            notes.append(f"-# {goal}")
    room = max(0, min(screens.panel_lines, SHORT_LINES - len(notes)))
    return phone.with_what_fits(
        lines(headline, *notes), [f"-# {line}" for line in log.latest(table, say, scene.names, room)]
    )


def _hint(table: Table, seat: SeatRow, scene: Scene[Any, Any]) -> list[str]:
    if (hint := computers.standing_hint(table, seat)) is None:
        return []
    return [scene.say("💡 Hint: **{move}**", move=SCREENS[table.row.game].describe(scene, hint))]


def _pointing_at(rows: list[Row], wanted: ControlId | None) -> list[Row]:
    """That button is the only blue one."""

    def styled(button: Button) -> Button:
        if button.id == wanted:
            return replace(button, style=Style.MAIN)
        return replace(button, style=Style.PLAIN) if wanted and button.style is Style.MAIN else button

    return [[styled(each) if isinstance(each, Button) else each for each in row] for row in rows]


def _has_yet_to_move(table: Table, seat: SeatRow) -> bool:
    entries = {(entry.kind, entry.seat, entry.actor) for entry in table.recent}
    return (Entry.DEALT, None, Actor.AUTOMATIC) in entries and (Entry.MOVED, seat.number, Actor.PERSON) not in entries


def _own_buttons(table: Table, seat: SeatRow, say: Say, ballot: Ballot | None) -> list[Button]:
    hint = Button(say("Hint"), ControlId("hint", table.id), enabled=computers.can_use_hint(table, seat))
    own = [
        *([hint] if computers.gives_hints(table) else []),
        rules_button(table.row, say),
        more_button(table, say),
        Button("↻", ControlId("refresh", table.id)),
    ]
    if ballot is None:
        return own
    vote = Button(say(ballot.label), ControlId("ballot", table.id), Style.PLAIN if ballot.is_answered else Style.GOOD)
    return [*own, vote] if phone.fits([*own, vote]) else [*own[:-1], replace(vote, label="🗳️")]


def _with_own_buttons(given: list[Row], tools: Sequence[Button], own: list[Button]) -> list[Row]:
    """They have the last row, and so never move. A game that takes all rows leaves room only for the most needed."""
    rows = [row for row in given if row]
    placed = {control.id for row in rows for control in row if isinstance(control, Button)}
    unplaced = [tool for tool in tools if tool.id not in placed]
    added = [[*unplaced, *own]] if phone.fits([*unplaced, *own]) or not unplaced else [unplaced, own]
    if len(rows) + len(added) <= MOST_ROWS:
        return [*rows, *added]
    own = [*unplaced, *own]
    *above, last = rows if len(rows) == MOST_ROWS else [*rows, []]
    needed = sorted(own, key=lambda button: BY_NEED.index(button.id.kind))[: ROW_WIDTH - len(last)]
    return [*above, [*last, *(button for button in own if button in needed)]]


def page_screen(table: Table, user_id: int, say: Say, page: Page) -> Screen:
    return open_page(table, user_id, say, page) or panel_screen(table, user_id, say)


def open_page(table: Table, user_id: int, say: Say, page: Page) -> Screen | None:
    """With the way back to the hand, and a call to it when the table waits. None once it is moot."""
    if (seat := table.seat_of(user_id)) is None or (screen := page(table, say)) is None:
        return None
    screen = with_way_back(screen, way_back(table.id), say)
    call = with_time(say("**It is your move**"), table, say, seat) if clock.owes_a_move(table, seat) else None
    return replace(screen, text=lines(call, screen.text))


def with_way_back(screen: Screen, back: ControlId, say: Say) -> Screen:
    """Unless it has one, as a question does in Cancel."""
    if any(isinstance(control, Button) and control.id == back for row in screen.rows for control in row):
        return screen
    return replace(screen, rows=phone.with_last(screen.rows, Button(say("Back"), back, Style.MAIN)))
