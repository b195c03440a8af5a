"""Ludo for 2 to 4 players."""

from engine.game import Game
from engine.ludo import actions, hard, players, rules
from engine.ludo.actions import Action
from engine.ludo.events import Event
from engine.ludo.state import State, View

__all__ = ["LUDO"]

LUDO: Game[State, Action, Event, View] = Game(
    key="ludo",
    seats=range(2, 5),
    options={"quick": False, "play_on": False},
    rules_version=1,
    start=rules.start,
    legal=rules.legal,
    apply=rules.apply,
    waiting=rules.waiting,
    moment=rules.moment,
    view=rules.view,
    outcome=rules.outcome,
    sample=rules.sample,
    is_through=lambda state, seat: seat in state.board.finished,
    parse=actions.parse,
    players={"easy": players.easy, "normal": players.normal, "hard": hard.hard},
    state_type=State,
    event_type=Event,
)
