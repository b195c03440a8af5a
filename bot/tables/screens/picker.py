"""Picking the game for a new table."""

from dataclasses import replace

from bot.games import SCREENS, say_for
from bot.games.menus import game_menus
from bot.screen import MOST_ROWS, Button, ControlId, Row, Screen, Style, lines, mentioning
from bot.tables.screens import terms
from bot.tables.wish import Wish
from bot.wording import Say
from storage.models import Pace

MOST_CODE = 80
"""Of an id's 100 characters."""


def fits(wish: Wish) -> bool:
    """Whatever else is picked on the way."""
    return len(replace(wish, pace=max(Pace, key=len), computer=wish.computer or "normal").code) <= MOST_CODE


def picker_screen(wish: Wish, usual: Pace, say: Say) -> Screen:
    is_alone = bool(wish.computer) and not wish.invited
    notes = {}
    for key, screens in SCREENS.items():
        least, most = screens.game.seats[0], screens.game.seats[-1]
        seats = f"{least}–{most}" if most > least else least
        notes[key] = f"{seats} · {say_for(key, say)(screens.tagline)}"
    games = game_menus(say("Pick a game"), ControlId("new", action=wish.code), say, notes)
    other = replace(wish, computer=None if wish.computer else "normal")
    alone = Button(
        f"{'☑' if wish.computer else '☐'} {say('Against the computer')}",
        ControlId("new.picker", action=other.code),
        Style.GOOD if wish.computer else Style.PLAIN,
    )
    settings: list[Row] = [[alone]] if not wish.invited else []
    settings += (
        [[terms.pace_menu(ControlId("new.pace", action=wish.code), wish.pace or usual, say)]] if not is_alone else []
    )
    if wish.invited:
        text = say("Picking a game invites {players}.", players=mentioning(wish.invited))
    elif is_alone:
        text = say("Picking a game deals it at once, with no clock.")
    else:
        text = say("Pick a game. In its lobby you can then invite people.")
    pace = None if is_alone else f"-# {terms.explained(terms.PACES[wish.pace or usual], say)}"
    return Screen(lines(say("### What shall we play?"), text, pace), [*settings[: MOST_ROWS - len(games)], *games])
