"""Der Musikclub for 2 to 4 DJs, under our own house rules."""

from engine.game import Game
from engine.musikclub import actions, hard, players, rules, view
from engine.musikclub.actions import Action
from engine.musikclub.events import Event
from engine.musikclub.state import State
from engine.musikclub.view import View

__all__ = ["MUSIKCLUB"]

MUSIKCLUB: Game[State, Action, Event, View] = Game(
    key="musikclub",
    seats=range(2, 5),
    options={"music": True},
    rules_version=1,
    start=rules.start,
    legal=rules.legal,
    apply=rules.apply,
    waiting=rules.waiting,
    moment=rules.moment,
    view=view.view,
    outcome=rules.outcome,
    sample=view.sample,
    parse=actions.parse,
    players={"easy": players.easy, "normal": players.normal, "hard": hard.hard},
    state_type=State,
    event_type=Event,
)
