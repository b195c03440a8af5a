"""What the demo opens on."""

from bot.games import SCREENS, title_of
from bot.games.menus import game_menus
from bot.screen import Button, ControlId, Screen, Style
from bot.tables.wish import Wish
from bot.wording import Say

QUICKEST = "durak"


def welcome_screen(say: Say) -> Screen:
    text = say(
        "### Welcome to Stammtisch\n"
        "This is the real bot on a make-believe server. Tap a game, or type `/` below to see all that it does.\n"
        "-# At the top you can be someone else, visit a table's thread, and skip ahead in time. "
        "Anna manages the server."
    )
    key = QUICKEST if QUICKEST in SCREENS else next(iter(SCREENS))
    alone = Wish(computer="normal").code
    buttons = [
        Button(say("Play {game}", game=title_of(key, say)), ControlId("new", 0, key, alone), Style.GOOD),
        Button(say("Learn {game}", game=title_of(key, say)), ControlId("learn", 0, key), Style.MAIN),
    ]
    menus = [
        *game_menus(say("Play another game"), ControlId("new", action=alone), say),
        *game_menus(say("Learn another game"), ControlId("learn"), say),
    ]
    return Screen(text, [buttons, *menus[:4]])
