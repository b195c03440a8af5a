"""How each game looks and reads."""

from collections.abc import MutableMapping

from bot.games.contract import AnyScreens
from bot.games.package import GamePackage
from bot.wording import Say
from engine.registry import ByKey

PACKAGES: MutableMapping[str, GamePackage] = ByKey(lambda package: package)
SCREENS: MutableMapping[str, AnyScreens] = ByKey(lambda package: package.screens)


def say_for(key: str, say: Say) -> Say:
    """For a game's own texts: its catalogue comes before the bot's."""
    package = PACKAGES.get(key)
    return say.with_catalogues(package.catalogues) if package and package.catalogues else say


def title_of(key: str, say: Say) -> str:
    """Tables and results outlast a game that is no longer installed."""
    return say_for(key, say)(SCREENS[key].title) if key in SCREENS else key
