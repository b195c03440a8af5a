"""Durak (podkidnoy, with perevodnoy as an option) for 2 to 6 players."""

from engine.durak import actions, deal, hard, players, rules, view
from engine.durak.actions import Action
from engine.durak.events import Event
from engine.durak.state import State, teams_of
from engine.durak.view import View
from engine.game import Game
from engine.options import ForSeats, Setting

__all__ = ["DURAK"]

DURAK: Game[State, Action, Event, View] = Game(
    key="durak",
    seats=range(2, 7),
    options={
        "deck": 36,
        "teams": False,
        "transfers": False,
        "several": False,
        "neighbours": False,
        "first_five": False,
    },
    values={"deck": (24, 36, 52)},
    constraints=[ForSeats(Setting("deck", 24), range(2, 5)), ForSeats(Setting("teams"), (4, 6))],
    presets={
        "perevodnoy": {"transfers": True, "several": True},
        "teams": {"teams": True},
        "short": {"deck": 24},
        "long": {"deck": 52},
    },
    teams=lambda seats, options: teams_of(seats) if options["teams"] else (),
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
