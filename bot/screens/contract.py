"""`bot.games.contract`, under the name by which released games import it."""

from bot.games.contract import AnyScreens, GameScreens, Name, Recording, Scene, Section, Switch

__all__ = ["AnyScreens", "GameScreens", "Name", "Recording", "Scene", "Section", "Switch"]
