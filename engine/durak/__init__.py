"""Durak (podkidnoy, with perevodnoy as an option) for 2 to 6 players."""

from engine.durak import actions, deal, hard, players, rules, view
from engine.durak.actions import Action
from engine.durak.events import Event
from engine.durak.state import State
from engine.durak.view import View
from engine.game import Game

__all__ = ["DURAK"]

DURAK: Game[State, Action, Event, View] = Game(
    key="durak",
    seats=range(2, 7),
    options={"transfers": False, "neighbours": False, "first_five": False},
    rules_version=1,
    start=deal.start,
    legal=rules.legal,
    apply=rules.apply,
    waiting=rules.waiting,
    moment=rules.moment,
    view=view.view,
    outcome=rules.outcome,
    sample=view.sample,
    is_through=lambda state, seat: seat not in state.table.still_in(),
    parse=actions.parse,
    players={"easy": players.easy, "normal": players.normal, "hard": hard.hard},
    state_type=State,
    event_type=Event,
)
