"""How a game ended, and what can follow it."""

from collections.abc import Sequence

from bot import phone
from bot.games import SCREENS
from bot.games.contract import Name
from bot.games.menus import game_menus
from bot.pictures import Picture, illustrated
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables.screens import standings, terms
from bot.tables.screens.scene import more_button, names_at, scene_of
from bot.tables.table import Closing, Table
from bot.wording import Say
from render.paper import signed
from storage.models import Control, Status


def has_result(table: Table) -> bool:
    return table.row.status is Status.FINISHED or bool(table.results)


def _is_told_by_the_game(table: Table) -> bool:
    return table.row.status is Status.FINISHED and not standings.differ(table)


def headline(table: Table, say: Say) -> str:
    if _is_told_by_the_game(table):
        return SCREENS[table.row.game].result(scene_of(table, say))[0]
    return standings.headline(table.results, [name.text for name in names_at(table, say)], say)


def result_picture(table: Table, say: Say) -> Picture:
    """The game's own, unless that would name another winner than the record."""
    screens = SCREENS[table.row.game]
    scene = scene_of(table, say)
    if _is_told_by_the_game(table):
        return screens.picture(scene)
    return (None if standings.differ(table) else screens.picture_so_far(scene)) or standings.picture(table, say)


def result_screen(table: Table, say: Say, notice: str = "", is_private: bool = False) -> Screen:
    """Whoever has played alone has the picture on their panel, and not a second time on the board."""
    row = table.row
    screens = SCREENS[table.row.game]
    scene = scene_of(table, say)
    has_picture = is_private or sum(seat.person is not None for seat in row.seats) > 1
    see = [] if has_picture else [Button(say("Picture"), ControlId("watch", row.id))]
    pad = pad_buttons(table, say, is_private)
    rows = phone.packed([*_what_next(table, say), *scene.tools, *pad, *see, more_button(table, say)])
    text = lines(
        notice, f"### {headline(table, say)}", *_told(table, has_picture, say), _standing_of_the_game(table, say)
    )
    if not has_picture:
        return Screen(text, rows)
    if _is_told_by_the_game(table):
        text = phone.with_what_fits(text, screens.last_moves(scene))
    return illustrated(text, rows, result_picture(table, say), say, f"table {table.id}")


def _told(table: Table, has_picture: bool, say: Say) -> list[str]:
    """How it came about, and the places where no picture has them."""
    row = table.row
    screens = SCREENS[table.row.game]
    scene = scene_of(table, say)
    why = standings.reasons(table.results, scene.names, say)
    if row.status is Status.CLOSED:
        is_plain = row.closed_because in (Closing.CONCEDED, Closing.EMPTY) and why
        why = why if is_plain else [say(terms.CLOSINGS[row.closed_because]), *why]
        if table.so_far:
            return [*why, *_standings_so_far(table, say)]
    if not _is_told_by_the_game(table):
        return [*why, *([] if has_picture else standings.places(table, say))]
    if screens.pictures_result and has_picture:
        return [*why, *_absences(table, scene.names, say)]
    return [*_places(table, screens.result(scene)[1], say), *why]


def pad_buttons(table: Table, say: Say, is_private: bool = False) -> list[Button]:
    """The result takes the place of the last deal's value, so that is a tap away, and the sheet behind it."""
    origin = "panel" if is_private else ""
    return [Button(say("Last deal"), ControlId("pad.sum", table.pad_id, origin))] if table.pad_id else []


def _what_next(table: Table, say: Say) -> list[Button]:
    if table.row.is_lesson:
        return [Button(say("Play the computer"), ControlId("learn.play", table.id), Style.GOOD)]
    return [
        Button(say("Rematch"), ControlId("rematch", table.id), Style.PLAIN if table.row.tournament_id else Style.GOOD),
        Button(say("Play something else"), ControlId("else", table.id)),
    ]


def _standing_of_the_game(table: Table, say: Say) -> str | None:
    if table.row.is_lesson:
        return say("🎓 That was the whole game. `/play` opens a table for you and your friends.")
    if table.row.tournament_id and table.row.place_id != table.row.channel_id:
        return say("-# What comes next is posted in {place}.", place=f"<#{table.row.channel_id}>")
    if table.row.practice:
        return say("-# A practice game: it counts for no rating.")
    return say("💡 Assisted: played with hints.") if table.row.assisted else None


def _absences(table: Table, names: Sequence[Name], say: Say) -> list[str]:
    stood_in_for = (Control.AUTOPILOT, Control.STAND_IN)
    away = [names[seat.number].text for seat in table.row.seats if seat.control in stood_in_for]
    return [say("-# The computer finished for {names}.", names=say.all_of(away))] if away else []


def _places(table: Table, details: Sequence[str], say: Say) -> list[str]:
    outcome = table.game.outcome(table.state)
    by_place = sorted(enumerate(outcome.standings if outcome else ()), key=lambda pair: pair[1].place)
    # A markdown list would renumber shared places.
    return [f"`{each.place}.` {standings.named(table, number, say)} · {details[number]}" for number, each in by_place]


def _standings_so_far(table: Table, say: Say) -> list[str]:
    """Of a game of many deals whose table has closed early."""
    names = names_at(table, say)
    written = signed if any(each.score < 0 for each in table.results) else say.number
    places = [f"`{each.place}.` **{names[each.seat].text}** · {written(each.score)}" for each in table.results]
    return [say("The points so far count:"), *places]


def other_games_screen(table: Table, say: Say) -> Screen:
    notes = {table.row.game: say("The same game, with other options or players")}
    menus = game_menus(say("Pick a game"), ControlId("else", table.id, action="game"), say, notes)
    return Screen(say("What next? Everyone's seat is kept."), menus)
