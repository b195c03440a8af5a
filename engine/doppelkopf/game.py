"""Doppelkopf for four or five."""

from engine.doppelkopf.computer import easy, hard, normal
from engine.doppelkopf.play import actions, rules, session, standings, unseen, view
from engine.doppelkopf.play.actions import Action, MakeCall
from engine.doppelkopf.play.events import Event
from engine.doppelkopf.play.house import TOGGLES, SecondDulle
from engine.doppelkopf.play.state import State
from engine.doppelkopf.play.view import View
from engine.game import Game
from engine.options import ForSeats, OnlyWith, Setting

DOPPELKOPF: Game[State, Action, Event, View] = Game(
    key="doppelkopf",
    seats=range(4, 6),
    options={"one_deal": False, "turns": 1, **dict.fromkeys(TOGGLES, False), "second_dulle": SecondDulle.NEVER.value},
    values={"turns": range(1, 7), "second_dulle": tuple(when.value for when in SecondDulle)},
    constraints=[
        ForSeats(Setting("one_deal"), (4,)),
        *(OnlyWith(option, Setting("one_deal", False)) for option in ("turns", "pflichtsolo", "bock")),
    ],
    presets={
        "tournament": {"turns": 6, "pflichtsolo": True},
        "pub": {
            "no_nines": True,
            "second_dulle": SecondDulle.NOT_LAST.value,
            "armut": True,
            "karlchen_caught": True,
            "bock": True,
            "redeal": True,
        },
    },
    rules_version=1,
    start=session.start,
    legal=rules.legal,
    apply=rules.apply,
    waiting=rules.waiting,
    moment=rules.moment,
    view=view.view,
    outcome=standings.outcome,
    so_far=standings.so_far,
    sample=unseen.sample,
    keeps_turn=lambda action: isinstance(action, MakeCall),
    parse=actions.parse,
    players={"easy": easy.easy, "normal": normal.normal, "hard": hard.hard},
    state_type=State,
    event_type=Event,
)
