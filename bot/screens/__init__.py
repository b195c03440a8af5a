"""How each game looks and reads."""

from bot.screens.arboretum import ArboretumScreens
from bot.screens.contract import AnyScreens
from bot.screens.durak import DurakScreens
from bot.screens.ludo import LudoScreens
from bot.screens.musikclub import MusikclubScreens

_ALL: list[AnyScreens] = [DurakScreens(), LudoScreens(), ArboretumScreens(), MusikclubScreens()]
SCREENS: dict[str, AnyScreens] = {screens.game.key: screens for screens in _ALL}
