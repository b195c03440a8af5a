"""How a game ended, and what can follow it."""

from collections.abc import Sequence

from bot import phone
from bot.games import SCREENS
from bot.games.contract import Name
from bot.games.levels import level_words
from bot.games.menus import game_menus
from bot.pictures import illustrated
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables.computers import level_of
from bot.tables.screens import terms
from bot.tables.screens.scene import more_button, names_at, scene_of
from bot.tables.table import Table, is_solo
from bot.wording import Say
from render.paper import signed
from storage.models import Control


def headline(table: Table, say: Say) -> str:
    return SCREENS[table.row.game].result(scene_of(table, say))[0]


def result_screen(table: Table, say: Say, notice: str = "", is_private: bool = False) -> Screen:
    """Whoever has played alone has the picture on their panel, and not a second time on the board."""
    row, screens, scene = table.row, SCREENS[table.row.game], scene_of(table, say)
    top, details = screens.result(scene)
    has_picture = is_private or not is_solo(row)
    see = [] if has_picture else [Button(say("Picture"), ControlId("watch", row.id))]
    pad = pad_buttons(table, say, is_private)
    rows = phone.packed([*_what_next(table, say), *scene.tools, *pad, *see, more_button(table, say)])
    if screens.pictures_result and has_picture:
        told = _absences(table, scene.names, say)
    else:
        told = _places(table, scene.names, details, say)
    text = lines(notice, f"### {top}", *told, _standing_of_the_game(table, say))
    if not has_picture:
        return Screen(text, rows)
    text = phone.with_what_fits(text, screens.last_moves(scene))
    return illustrated(text, rows, screens.picture(scene), say, f"table {table.id}")


def pad_buttons(table: Table, say: Say, is_private: bool = False) -> list[Button]:
    """The result takes the place of the last deal's value, so that is a tap away, and the sheet behind it."""
    origin = "panel" if is_private else ""
    return [Button(say("Last deal"), ControlId("pad.sum", table.pad_id, origin))] if table.pad_id else []


def _what_next(table: Table, say: Say) -> list[Button]:
    if table.row.is_lesson:
        return [Button(say("Play the computer"), ControlId("learn.play", table.id), Style.GOOD)]
    return [
        Button(say("Rematch"), ControlId("rematch", table.id), Style.GOOD),
        Button(say("Play something else"), ControlId("else", table.id)),
    ]


def _standing_of_the_game(table: Table, say: Say) -> str | None:
    if table.row.is_lesson:
        return say("🎓 That was the whole game. `/play` opens a table for you and your friends.")
    if table.row.practice:
        return say("-# A practice game: it counts for no rating.")
    return say("💡 Assisted: played with hints.") if table.row.assisted else None


def _absences(table: Table, names: Sequence[Name], say: Say) -> list[str]:
    away = [
        names[seat.number].text + f" ({say(terms.AWAY[Control.LEFT])})" * (seat.control is Control.LEFT)
        for seat in table.row.seats
        if seat.control in terms.AWAY
    ]
    return [say("-# The computer finished for {names}.", names=say.all_of(away))] if away else []


def _places(table: Table, names: Sequence[Name], details: Sequence[str], say: Say) -> list[str]:
    outcome, places = table.game.outcome(table.state), []
    for number, standing in sorted(enumerate(outcome.standings if outcome else ()), key=lambda pair: pair[1].place):
        seat = table.row.seats[number]
        note = say(terms.AWAY[seat.control]) if seat.control in terms.AWAY else None
        if seat.person is None:
            note = level_words(table.row.game, level_of(table, seat), say).label
        name = f"**{names[number].text}**" + (f" ({note})" if note else "")
        # A markdown list would renumber shared places.
        places.append(f"`{standing.place}.` {name} · {details[number]}")
    return places


def standings_so_far(table: Table, say: Say) -> list[str]:
    """Of a table that has closed before its game was over."""
    if not table.results:
        return []
    names, places = names_at(table, say), []
    left = {seat.number for seat in table.row.seats if seat.control is Control.LEFT}
    written = signed if SCREENS[table.row.game].shows_score else say.number
    for result in table.results:
        note = f" ({say(terms.AWAY[Control.LEFT])})" * (result.seat in left)
        places.append(f"`{result.place}.` **{names[result.seat].text}**{note} · {written(result.score)}")
    why = say("The points so far count, but whoever has left comes last:") if left else say("The points so far count:")
    return [why, *places]


def other_games_screen(table: Table, say: Say) -> Screen:
    notes = {table.row.game: say("The same game, with other options or players")}
    menus = game_menus(say("Pick a game"), ControlId("else", table.id, action="game"), say, notes)
    return Screen(say("What next? Everyone's seat is kept."), menus)
