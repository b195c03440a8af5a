"""The computer's levels, in words."""

from bot.games import SCREENS, say_for
from bot.games.contract import Switch
from bot.wording import N_, Say

COMMON_LEVELS = {
    "easy": Switch(N_("easy"), N_("Makes a beginner's mistakes")),
    "normal": Switch(N_("normal"), N_("Plays soundly")),
    "hard": Switch(N_("hard"), N_("Remembers what it has seen, and thinks ahead")),
}


def level_words(key: str, level: str, say: Say) -> Switch:
    """Translated. A level that has no words shows as its name."""
    about = SCREENS[key].levels.get(level) or COMMON_LEVELS.get(level)
    return Switch(*map(say_for(key, say), about)) if about else Switch(level, "")
