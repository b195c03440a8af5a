"""The public board."""

from typing import Any

import discord

from bot import phone
from bot.games import SCREENS
from bot.games.contract import Scene
from bot.house_rules import words
from bot.pictures import illustrated
from bot.screen import Button, ControlId, Screen, lines, shortened
from bot.tables import clock
from bot.tables.screens import log, terms
from bot.tables.screens.result import has_result, headline, result_picture, result_screen
from bot.tables.screens.scene import more_button, panel_button, scene_of, tools
from bot.tables.table import Table, is_solo
from bot.wording import Say, stamp
from storage.models import Control, SeatRow, Status

LOG_LINES = 2
LONGEST_LIST = 50
LONGEST_SETTINGS = 60


def board_screen(table: Table, say: Say) -> Screen:
    """With one person at the table it has no picture: their panel, right below, shows the same."""
    row = table.row
    if has_result(table):
        return result_screen(table, say)
    if row.status is Status.CLOSED:
        text = lines(f"### {terms.title(row, say)}", terms.closing(row, say))
        return Screen(text, [[*tools(table, say), more_button(table, say)]])
    scene = scene_of(table, say)
    screens = SCREENS[row.game]
    moves = phone.packed(screens.board_controls(scene))  # on top, where they come and go without moving the rest
    buttons = [panel_button(table, say), *scene.tools]
    if is_solo(row):
        buttons.append(Button(say("Watch"), ControlId("watch", table.id)))
        return Screen(_text(table, scene), [*moves, *phone.packed([*buttons, more_button(table, say)])])
    rows = [*moves, *phone.packed([*buttons, more_button(table, say)])]
    return illustrated(_text(table, scene), rows, screens.picture(scene), say, f"table {table.id}")


def watch_screen(table: Table, say: Say) -> Screen:
    """The board's picture for one onlooker."""
    if has_result(table):
        return illustrated(f"### {headline(table, say)}", [], result_picture(table, say), say, f"table {table.id}")
    if table.row.status is Status.CLOSED:
        return Screen(terms.closing(table.row, say))
    scene = scene_of(table, say)
    text = _text(table, scene)
    rows = [[Button(say("↻ Refresh"), ControlId("watch", table.id))]]
    return illustrated(text, rows, SCREENS[table.row.game].picture(scene), say, f"table {table.id}")


def _text(table: Table, scene: Scene[Any, Any]) -> str:
    row = table.row
    say = scene.say
    settings = ([say("practice")] if row.practice else []) + ([say("assisted")] if row.assisted else [])
    settings += words.labels(row.game, row.options, say)
    above = f"-# {terms.title(row, say)}" + (
        f" · {shortened(' · '.join(settings), LONGEST_SETTINGS)}" if settings else ""
    )
    return phone.with_what_fits(
        lines(above, with_time(f"**{who_acts(table, scene)}**", table, say)),
        [f"> {line}" for line in log.latest(table, say, scene.names, LOG_LINES)],
    )


def who_acts(table: Table, scene: Scene[Any, Any]) -> str:
    say = scene.say
    by_step = dict[str, list[str]]()
    if any(seat.since and clock.plays_to_an_empty_room(table, seat.since) for seat in table.row.seats):
        return say("Paused until someone takes their seat back")
    for number, prompt in scene.waiting.items():
        name = scene.names[number].text
        away = _why_away(table, table.row.seats[number], say)
        by_step.setdefault(prompt.step, []).append(f"{name} ({away})" if away else name)
    steps = SCREENS[table.row.game].steps
    return "; ".join(say(steps[step], names=_listed(names, say)) for step, names in by_step.items())


def _why_away(table: Table, seat: SeatRow, say: Say) -> str | None:
    back = clock.away_until(table, seat, discord.utils.utcnow()) if seat.control is Control.PERSON else None
    return say("away until {day}", day=stamp(back, "d")) if back else terms.why_away(seat, say)


def _listed(names: list[str], say: Say) -> str:
    """The picture shows all of them."""
    if len(names) < 3 or len(phone.as_read(" ".join(names))) <= LONGEST_LIST:
        return say.all_of(names)
    return say("{name} and {count} others", name=names[0], count=len(names) - 1)


def with_time(text: str, table: Table, say: Say, only: SeatRow | None = None) -> str:
    """`text` and the next time limit, which Discord counts down by itself."""
    seats = [only] if only else table.row.seats
    limits = [(limit, seat.number) for seat in seats if (limit := clock.time_limit(table, seat))]
    if not limits:
        return text
    limit, number = min(limits)
    if table.row.seats[number].late:
        return say("{text} · time ran out {when}", text=text, when=stamp(limit, "R"))
    if any(prompt.kind in clock.CLOSING for seat, prompt in table.waiting.items() if seat == number):
        return say("{text} · closes {when}", text=text, when=stamp(limit, "R"))
    return say("{text} · due {when}", text=text, when=stamp(limit, "R"))
