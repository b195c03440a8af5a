"""What the picture tells of the turns that have just been played."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from engine.game import Seat
from engine.ludo.events import Captured, Event, Moved, ReachedGoal, Rolled
from engine.ludo.state import Board, Coin, Hop


class News(NamedTuple):
    hops: list[Hop]
    """Oldest first."""
    rolls: dict[Seat, Rolled]
    """Each seat's latest."""


def _last_round(events: Sequence[Event]) -> list[Event]:
    """No more than one turn of each seat, as older trails would lead nowhere."""
    played = (event for event in reversed(events) if isinstance(event, Rolled | Moved | ReachedGoal | Captured))
    turns: dict[Seat, list[Event]] = {}
    for seat, turn in groupby(played, lambda event: event.seat):
        if seat in turns:
            break
        turns[seat] = list(turn)
    return [event for turn in turns.values() for event in turn]


def news_of(board: Board, events: Sequence[Event]) -> News:
    """Goes back through the events, since an arrival in the German goal does not say on which cell it ended."""
    steps = {Coin(seat, number): step for seat in board.order for number, step in enumerate(board.steps[seat])}
    hops: list[Hop] = []
    rolls: dict[Seat, Rolled] = {}
    victim = None
    for event in _last_round(events):
        match event:
            case Rolled():
                rolls.setdefault(event.seat, event)
            case Captured():
                victim = Coin(event.victim, event.victims_coin)
            case Moved(seat, number, origin, target):
                hops.append(Hop(Coin(seat, number), origin, target, victim))
                steps[Coin(seat, number)] = origin
                victim = None
            case ReachedGoal(seat, number, die):
                coin = Coin(seat, number)
                hops.append(Hop(coin, steps[coin] - die, steps[coin]))
                steps[coin] -= die
    return News(hops[::-1], rolls)
