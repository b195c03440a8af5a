"""`bot.games`, under the name by which released games import it."""

from bot.games import SCREENS

__all__ = ["SCREENS"]
