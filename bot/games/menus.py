"""Picking one of the installed games, however many they are."""

from collections.abc import Mapping

from bot.games import SCREENS, say_for, title_of
from bot.screen import MOST_CHOICES, Choice, ControlId, Menu, Row, in_rows, shortened
from bot.wording import Say


def game_menus(prompt: str, control: ControlId, say: Say, notes: Mapping[str, str] | None = None) -> list[Row]:
    """Each game's note is its tagline, unless `notes` has another."""
    taglines = {key: say_for(key, say)(screens.tagline) for key, screens in SCREENS.items()} | dict(notes or {})
    choices = [Choice(title_of(key, say), key, shortened(tagline)) for key, tagline in taglines.items()]
    if len(choices) <= MOST_CHOICES:
        return [[Menu(prompt, control, choices)]]
    parts = in_rows(sorted(choices, key=lambda choice: choice.label.casefold()), MOST_CHOICES)
    return [
        [Menu(f"{part[0].label} … {part[-1].label}", control._replace(moment=str(number)), part)]
        for number, part in enumerate(parts)
    ]
