"""What is stored, but not for this release to read. It is suspended: left as it is until the cause is gone."""

from enum import StrEnum

from engine.game import AnyGame
from engine.registry import GAMES, found


class Cause(StrEnum):
    UNKNOWN_GAME = "its game is not installed"
    BROKEN_GAME = "its game did not load"
    LATER_RELEASE = "a later release stored it"
    DAMAGED = "what is stored of it is damaged"


class Unreadable(ValueError):
    """It never quotes what is stored, which may hold hands."""

    def __init__(self, cause: Cause, game: str = "") -> None:
        super().__init__(f"{cause} ({game})" if game else cause)
        self.cause = cause
        self.game = game


def installed(key: str) -> AnyGame:
    if key not in GAMES:
        has_failed = any(failure.key == key for failure in found().failures)
        raise Unreadable(Cause.BROKEN_GAME if has_failed else Cause.UNKNOWN_GAME, key)
    return GAMES[key]
