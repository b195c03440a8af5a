"""Doppelkopf's own words."""

from bot.games.contract import Scene
from bot.wording import N_
from engine.doppelkopf.play.actions import Action
from engine.doppelkopf.play.cards import Reservation
from engine.doppelkopf.play.view import View

DokoScene = Scene[Action, View]

GAMES = {
    Reservation.GESUND: N_("Normal game"),
    Reservation.HOCHZEIT: N_("Hochzeit"),
    Reservation.ARMUT: N_("Armut"),
    Reservation.REDEAL: N_("Redeal"),
    Reservation.CLUBS: N_("Club solo"),
    Reservation.SPADES: N_("Spade solo"),
    Reservation.HEARTS: N_("Heart solo"),
    Reservation.DIAMONDS: N_("Diamond solo"),
    Reservation.QUEENS: N_("Queen solo"),
    Reservation.JACKS: N_("Jack solo"),
    Reservation.ACES: N_("Fleischlos"),
}
