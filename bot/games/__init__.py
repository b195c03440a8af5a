"""How each game looks and reads."""

from bot.games.arboretum import ArboretumScreens
from bot.games.contract import AnyScreens
from bot.games.durak import DurakScreens
from bot.games.ludo import LudoScreens
from bot.games.musikclub import MusikclubScreens

_ALL: list[AnyScreens] = [DurakScreens(), LudoScreens(), ArboretumScreens(), MusikclubScreens()]
SCREENS: dict[str, AnyScreens] = {screens.game.key: screens for screens in _ALL}
