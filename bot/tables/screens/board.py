"""The public board."""

from typing import Any

from bot.games import SCREENS
from bot.games.contract import Scene
from bot.house_rules import words
from bot.pictures import illustrated
from bot.screen import Screen, lines
from bot.tables import clock
from bot.tables.screens import log, terms
from bot.tables.screens.result import result_screen, standings_so_far
from bot.tables.screens.scene import more_buttons, panel_button, scene_of
from bot.tables.table import Table
from bot.wording import Say, stamp
from engine.chance import fingerprint
from engine.game import Kind
from storage.models import SeatRow, Status

LOG_LINES = 4


def board_screen(table: Table, say: Say) -> Screen:
    heading = f"### {terms.title(table.row, say)}"
    if table.row.status is Status.CLOSED:
        return Screen(
            lines(heading, terms.closing(table.row, say), *standings_so_far(table, say)), [[*more_buttons(table, say)]]
        )
    if table.row.status is Status.FINISHED:
        return result_screen(table, say)
    scene = scene_of(table, say)
    settings = words.labels(table.row.game, table.row.options, say)
    settings += [say("assisted")] * table.row.assisted
    settings.append(say("Seed hash {hash}", hash=fingerprint(table.row.seed or "")))
    text = lines(
        heading,
        with_time(f"**{who_acts(table, scene)}**", table, say),
        *(f"> {line}" for line in log.latest(table, say, scene.names, LOG_LINES)[0][:LOG_LINES]),
        f"\n-# {' · '.join(settings)}",
    )
    screens = SCREENS[table.row.game]
    buttons = [*screens.board_controls(scene), panel_button(table, say), *more_buttons(table, say)]
    return illustrated(text, [buttons], screens.picture(scene), say, f"table {table.id}")


def who_acts(table: Table, scene: Scene[Any, Any]) -> str:
    say, by_step = scene.say, dict[str, list[str]]()
    if any(seat.since and clock.plays_to_an_empty_room(table, seat.since) for seat in table.row.seats):
        return say("Paused until someone takes their seat back")
    for number, prompt in scene.waiting.items():
        name, away = scene.names[number].text, terms.AWAY.get(table.row.seats[number].control)
        by_step.setdefault(prompt.step, []).append(f"{name} ({say(away)})" if away else name)
    steps = SCREENS[table.row.game].steps
    return "; ".join(say(steps[step], names=say.all_of(names)) for step, names in by_step.items())


def with_time(text: str, table: Table, say: Say, only: SeatRow | None = None) -> str:
    """`text` and the next time limit, which Discord counts down by itself."""
    seats = [only] if only else table.row.seats
    limits = [(limit, seat.number) for seat in seats if (limit := clock.time_limit(table, seat))]
    if not limits:
        return text
    limit, number = min(limits)
    if table.row.seats[number].late:
        return say("{text} · time ran out {when}", text=text, when=stamp(limit, "R"))
    if any(prompt.kind is Kind.WINDOW for seat, prompt in table.waiting.items() if seat == number):
        return say("{text} · closes {when}", text=text, when=stamp(limit, "R"))
    return say("{text} · due {when}", text=text, when=stamp(limit, "R"))
