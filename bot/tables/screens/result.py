"""How a game ended, and what can follow it."""

from bot.games import SCREENS
from bot.games.levels import level_words
from bot.games.menus import game_menus
from bot.pictures import illustrated
from bot.screen import Button, ControlId, Screen, Style, lines
from bot.tables.computers import level_of
from bot.tables.screens import terms
from bot.tables.screens.scene import more_buttons, names_at, scene_of
from bot.tables.table import Table
from bot.wording import Say
from engine.chance import fingerprint
from storage.models import Control


def headline(table: Table, say: Say) -> str:
    return SCREENS[table.row.game].result(scene_of(table, say))[0]


def result_screen(table: Table, say: Say, notice: str = "", brief: bool = False) -> Screen:
    """`brief` leaves out what only the public record needs."""
    row, screens, scene = table.row, SCREENS[table.row.game], scene_of(table, say)
    outcome = table.game.outcome(table.state)
    standings = outcome.standings if outcome else ()
    top, details = screens.result(scene)
    places = []
    for number, standing in sorted(enumerate(standings), key=lambda pair: pair[1].place):
        seat = row.seats[number]
        note = say(terms.AWAY[seat.control]) if seat.control in terms.AWAY else None
        if seat.person is None:
            note = level_words(row.game, level_of(table, seat), say).label
        name = f"**{scene.names[number].text}**" + (f" ({note})" if note else "")
        # A markdown list would renumber shared places.
        places.append(f"`{standing.place}.` {name} · {details[number]}")
    places += [say("💡 Assisted: played with hints.")] * row.assisted
    seed = row.seed or ""
    proof = say(
        "-# {table} · Seed {seed} · Seed hash {hash}", table=terms.title(row, say), seed=seed, hash=fingerprint(seed)
    )
    buttons = [
        Button(say("Rematch"), ControlId("rematch", row.id), Style.GOOD),
        Button(say("Play something else"), ControlId("else", row.id)),
        *more_buttons(table, say),
    ]
    return illustrated(
        lines(notice, f"### {top}", *places, None if brief else proof),
        [buttons],
        screens.picture(scene),
        say,
        f"table {table.id}",
    )


def standings_so_far(table: Table, say: Say) -> list[str]:
    """Of a table that has closed before its game was over."""
    names, places = names_at(table, say), []
    for result in table.results:
        note = f" ({say(terms.AWAY[Control.LEFT])})" * (table.row.seats[result.seat].control is Control.LEFT)
        places.append(f"`{result.place}.` **{names[result.seat].text}**{note} · {say.number(result.score)}")
    return [say("The points so far count:"), *places] if places else []


def other_games_screen(table: Table, say: Say) -> Screen:
    notes = {table.row.game: say("The same game, with other options or players")}
    menus = game_menus(say("Pick a game"), ControlId("else", table.id, action="game"), say, notes)
    return Screen(say("What next? Everyone's seat is kept."), menus)
