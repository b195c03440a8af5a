"""Doppelkopf's rules, a page at a time, as they are under some house rules."""

from bot.games.contract import Illustrated, Section
from bot.wording import Say
from engine.game import Options


def rules_under(options: Options, say: Say) -> list[Section | Illustrated]:
    """An option that is left out has its default."""
    text = say(
        "Four play, two against two. Take tricks with many **eyes** in them: "
        "of the 240 in the deck, your side needs more than half."
    )
    return [Section(say("The idea"), text)]
