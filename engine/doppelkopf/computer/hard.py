from random import Random

from engine.doppelkopf.computer.normal import normal
from engine.doppelkopf.play.actions import Action
from engine.doppelkopf.play.view import View

PLAYOUTS = 0


def hard(view: View, rng: Random) -> Action:
    return normal(view, rng)
