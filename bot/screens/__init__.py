"""How each game looks and reads."""

from bot.screens.contract import AnyScreens
from bot.screens.durak import DurakScreens

SCREENS: dict[str, AnyScreens] = {screens.game.key: screens for screens in (DurakScreens(),)}
