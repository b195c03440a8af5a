"""How long each pace allows for what."""

from datetime import timedelta
from typing import NamedTuple

from storage.models import Pace

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)

INTERVAL = timedelta(seconds=25)
"""For reading what has happened, at any pace."""
IDLE_SLOW_GAME = 30 * DAY


class Timing(NamedTuple):
    decision: timedelta | None
    window: timedelta | None
    """For a chance that may be let go, such as throwing in."""
    silence: timedelta
    """Before someone who has their panel in sight is pinged."""
    reminder: timedelta | None
    """From the beginning of a turn until a second ping."""
    idle_game: timedelta
    idle_heat: timedelta
    """At a tournament's table, for which everyone else is waiting."""
    idle_lobby: timedelta
    lobby_warning: timedelta
    """Before it closes."""
    seat_request: timedelta
    """For the answer to an onlooker."""


def _live(decision: timedelta, window: timedelta) -> Timing:
    return Timing(
        decision=decision,
        window=window,
        silence=min(decision / 3, MINUTE),
        reminder=None,
        idle_game=DAY,
        idle_heat=max(15 * MINUTE, 6 * decision),
        idle_lobby=HOUR,
        lobby_warning=10 * MINUTE,
        seat_request=5 * MINUTE,
    )


def _slow(decision: timedelta | None) -> Timing:
    return Timing(
        decision=decision,
        window=decision,
        silence=2 * MINUTE,
        reminder=decision * 3 / 4 if decision else 3 * DAY,
        idle_game=IDLE_SLOW_GAME,
        idle_heat=3 * decision if decision else IDLE_SLOW_GAME,
        idle_lobby=3 * DAY,
        lobby_warning=12 * HOUR,
        seat_request=DAY,
    )


TIMINGS = {
    Pace.FAST: _live(timedelta(seconds=30), timedelta(seconds=12)),
    Pace.LIVE: _live(timedelta(seconds=90), timedelta(seconds=12)),
    Pace.CALM: _live(5 * MINUTE, timedelta(seconds=30)),
    Pace.SAME_DAY: _slow(4 * HOUR),
    Pace.RELAXED: _slow(DAY),
    Pace.LEISURELY: _slow(3 * DAY),
    Pace.NO_CLOCK: _slow(None),
}
