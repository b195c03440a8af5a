"""How a game ended, and what can follow it."""

from bot.games import SCREENS
from bot.pictures import illustrated
from bot.screen import Button, Choice, ControlId, Menu, Screen, Style, lines
from bot.tables.screens import terms
from bot.tables.screens.scene import more_buttons, scene_of
from bot.tables.table import Table
from bot.wording import Say
from engine.chance import fingerprint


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
        note = terms.AWAY.get(row.seats[number].control)
        if row.seats[number].person is None:
            note = terms.LEVELS[row.seats[number].level]
        name = f"**{scene.names[number].text}**" + (f" ({say(note)})" if note else "")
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


def other_games_screen(table: Table, say: Say) -> Screen:
    choices = [
        Choice(
            say(screens.title),
            key,
            say("The same game, with other options or players") if key == table.row.game else say(screens.tagline),
        )
        for key, screens in SCREENS.items()
    ]
    return Screen(
        say("What next? Everyone's seat is kept."),
        [[Menu(say("Pick a game"), ControlId("else", table.id, action="game"), choices)]],
    )
