"""Doppelkopf's own words."""

from bot.games.contract import Scene
from bot.games.suits import SUIT_SIGNS, card_in_text
from bot.screen import Button, ControlId
from bot.wording import N_, Say, visible_suits
from engine.doppelkopf.play.actions import Action, Reason
from engine.doppelkopf.play.cards import Card, Reservation
from engine.doppelkopf.play.state import Phase
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Call, Side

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
ANSWERS = {**GAMES, Reservation.GESUND: N_("Gesund")}
SIDES = {Side.RE: N_("Re"), Side.KONTRA: N_("Kontra")}
ABSAGEN = {
    Call.NO_90: N_("Keine 90"),
    Call.NO_60: N_("Keine 60"),
    Call.NO_30: N_("Keine 30"),
    Call.SCHWARZ: N_("Schwarz"),
}

STEPS: dict[str, str] = {
    Phase.RESERVING: N_("{names} to choose a game"),
    Phase.OFFERING: N_("{names} to offer three cards"),
    Phase.ASKING: N_("{names} to take or decline the Armut"),
    Phase.RETURNING: N_("{names} to give three cards back"),
    Phase.PLAYING: N_("{names} to play"),
    Phase.SCORED: N_("Next deal: waiting for {names}"),
}

REASONS: dict[str, str] = {
    Reason.NOT_NOW: N_("The deal has moved on, so that is no longer open. If you clicked twice, it counted once."),
    Reason.SITS_OUT: N_("You are the dealer, and with five the dealer sits out. Wait for your next hand."),
    Reason.NOT_YOUR_TURN: N_("It is someone else's turn. Wait until your plate turns gold."),
    Reason.ANSWERED: N_("You have answered already. Wait for the others."),
    Reason.NOT_IN_HAND: N_("That card is no longer in your hand. If you clicked twice, it counted once."),
    Reason.MUST_FOLLOW: N_("You can follow suit, so you must. Pick one of the bright cards."),
    Reason.MUST_PLAY_SOLO: N_("Your Pflichtsolo is due now. Pick which solo you play."),
    Reason.NO_SUCH_RESERVATION: N_("Your hand does not allow that reservation. Pick another, or say gesund."),
    Reason.KEEPS_A_TRUMP: N_("All your trumps must be among the three cards. Pick again."),
    Reason.CALLS_NOT_OPEN: N_("Calls open once the game is settled, and in a Hochzeit once the sides are."),
    Reason.CALLED_ALREADY: N_("Your side has called that already. Only a higher call is left."),
    Reason.TOO_LATE: N_("You hold too few cards for that call now. Play on without it."),
}


def call_name(say: Say, side: Side, level: Call) -> str:
    return say(ABSAGEN.get(level) or SIDES[side])


def spelt(say: Say, *cards: Card) -> str:
    """For alt text."""
    return " ".join(say.letter(card.face) + card.symbol for card in cards)


def shown(say: Say, *cards: Card) -> str:
    """For a message."""
    return " ".join(card_in_text(say.letter(card.face), card.symbol) for card in cards)


def card_button(say: Say, card: Card, control: ControlId) -> Button:
    return Button(visible_suits(spelt(say, card)), control, sign=SUIT_SIGNS[card.symbol])
