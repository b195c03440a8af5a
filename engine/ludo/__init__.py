"""Ludo for 2 to 4 players."""

from engine.game import Game, Picks
from engine.ludo import actions, deal, hard, players, rules
from engine.ludo.actions import Action
from engine.ludo.events import Event
from engine.ludo.state import State, View
from engine.options import Clash, OnlyWith, Setting

__all__ = ["LUDO"]

GERMAN = Setting("board", "german")
GERMAN_OPTIONS = {"three_tries": True, "all_in_yard": False, "must_capture": False, "no_jumping": False}

LUDO: Game[State, Action, Event, View] = Game(
    key="ludo",
    seats=range(2, 5),
    options={"board": "classic", "quick": False, "play_on": False, **GERMAN_OPTIONS},
    values={"board": ("classic", "german")},
    constraints=[
        *(OnlyWith(option, GERMAN) for option in GERMAN_OPTIONS),
        Clash(Setting("quick"), Setting("all_in_yard")),
    ],
    presets={
        "quick": {"quick": True},
        "german": {"board": "german"},
        "strict": {"board": "german", "all_in_yard": True, "must_capture": True, "no_jumping": True},
    },
    picks=Picks(list(deal.COLOURS), deal.start_with),
    rules_version=1,
    start=deal.start,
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
