"""Arboretum, a game by Dan Cassar, for 2 to 4 players."""

from engine.arboretum import actions, hard, players, rules, view
from engine.arboretum.actions import Action
from engine.arboretum.events import Event
from engine.arboretum.state import State
from engine.arboretum.view import View
from engine.game import Game

__all__ = ["ARBORETUM"]

ARBORETUM: Game[State, Action, Event, View] = Game(
    key="arboretum",
    seats=range(2, 5),
    options={},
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
