"""The values that several kinds of row hold."""

from enum import StrEnum


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"  # before its game was played out


class Pace(StrEnum):
    """Fastest first."""

    FAST = "fast"
    LIVE = "live"
    CALM = "calm"
    SAME_DAY = "same_day"
    RELAXED = "relaxed"
    LEISURELY = "leisurely"
    NO_CLOCK = "no_clock"

    @property
    def is_slow(self) -> bool:
        """Whether people come and go between their moves, rather than stay at the table."""
        return self not in (Pace.FAST, Pace.LIVE, Pace.CALM)


class Remark(StrEnum):
    """Why a seat's result may not be what the cards gave."""

    LEFT = "left"
    RESIGNED = "resigned"
    DROPPED = "dropped"
    TIMED_OUT = "timed_out"
    CARRIED = "carried"  # the computer made most of its moves
