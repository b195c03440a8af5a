"""The computer's levels, in words."""

from bot.games import SCREENS, say_for, title_of
from bot.games.contract import Switch
from bot.interactions.refusal import Refusal
from bot.wording import N_, Say, plain

COMMON_LEVELS = {
    "easy": Switch(N_("easy"), N_("Makes a beginner's mistakes")),
    "normal": Switch(N_("normal"), N_("Plays soundly")),
    "hard": Switch(N_("hard"), N_("Remembers what it has seen, and thinks ahead")),
}


def level_words(key: str, level: str, say: Say) -> Switch:
    """Translated. A level that has no words shows as its name."""
    about = SCREENS[key].levels.get(level) or COMMON_LEVELS.get(level)
    return Switch(*map(say_for(key, say), about)) if about else Switch(level, "")


def level_called(key: str, typed: str, say: Say) -> str:
    game = SCREENS[key].game
    labels = {level: level_words(key, level, say).label for level in game.players}
    by_label = next((level for level, label in labels.items() if label.casefold() == typed.strip().casefold()), None)
    if level := game.level_called(typed) or by_label:
        return level
    raise Refusal(
        "The computer has no level called **{level}** in {game}. It has: {levels}.",
        level=plain(typed[:100]),
        game=title_of(key, say),
        levels=", ".join(labels.values()),
    )
