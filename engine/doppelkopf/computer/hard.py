"""The hard player: it tries its choices in deals that fit all it has seen, and plays each deal out."""

from random import Random

from engine.doppelkopf.computer import bidding, tactics
from engine.doppelkopf.computer.appraisal import hand_overs
from engine.doppelkopf.play.actions import Action, DeclineArmut, Reserve, TakeArmut
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.play.view import View

PLAYOUTS = 2850
"""For a decision, roughly. A clear case takes fewer."""


def hard(view: View, rng: Random) -> Action:
    match view.deal.phase:
        case Phase.RESERVING:
            return Reserve(bidding.reservation(view, PLAYOUTS, rng))
        case Phase.OFFERING:
            return hand_overs(view)[0]
        case Phase.ASKING:
            return TakeArmut() if bidding.takes_armut(view, PLAYOUTS, rng) else DeclineArmut()
        case Phase.RETURNING:
            return bidding.to_return(view, PLAYOUTS, rng)
        case Phase.PLAYING:
            return tactics.card_or_call(view, PLAYOUTS, rng)
    return view.legal[0]
