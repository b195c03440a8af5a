from random import Random

from engine.doppelkopf.play.actions import Action, MakeCall
from engine.doppelkopf.play.view import View


def hard(view: View, rng: Random) -> Action:
    first = view.legal[0]
    return (
        rng.choice([action for action in view.legal if not isinstance(action, MakeCall)]) if view.deal.game else first
    )
