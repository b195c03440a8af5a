"""Durak's options and refusals, in words."""

from bot.games.contract import OneOf, Switch
from bot.wording import N_
from engine.durak.rules import Reason

OPTIONS: dict[str, Switch | OneOf] = {
    "deck": OneOf(
        N_("Deck"),
        {
            24: Switch(N_("24 cards"), N_("from 9 to ace, for 2 to 4 players")),
            36: Switch(N_("36 cards"), N_("from 6 to ace, the usual deck")),
            52: Switch(N_("52 cards"), N_("from 2 to ace")),
        },
    ),
    "teams": Switch(N_("Teams"), N_("alternate seats are partners, and win or lose together")),
    "transfers": Switch(N_("Transfers"), N_("the defender may hand an attack on with a card of the same rank")),
    "several": Switch(N_("Several cards"), N_("cards of one rank may be led or thrown in as one move")),
    "neighbours": Switch(
        N_("Neighbours only"), N_("besides the attacker, only the next opponent after the defender may throw in")
    ),
    "first_five": Switch(N_("Five at first"), N_("at most five attacks until something has been discarded")),
}

PRESETS = {
    "perevodnoy": Switch(N_("Perevodnoy"), N_("With transfers, and several cards as one move")),
    "teams": Switch(N_("Team game"), N_("Two against two, or three against three")),
    "short": Switch(N_("Short game"), N_("24 cards, for 2 to 4 players")),
    "long": Switch(N_("Long game"), N_("52 cards")),
}

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The game is over. Press Rematch for another."),
    Reason.OUT: N_("You have no cards left to play. Sit back and watch."),
    Reason.NOT_HELD: N_("That card is no longer in your hand. If you clicked twice, it counted once."),
    Reason.NOT_LEAD: N_("It is not your turn to open. You can throw in once the first card lies."),
    Reason.NOT_ATTACKER: N_("You are the defender now, so beat the cards or take them."),
    Reason.NOT_NEIGHBOUR: N_("At this table only the defender's neighbours throw in. Wait for the next round."),
    Reason.PARTNER_DEFENDS: N_("Your partner is defending, and only opponents attack. Wait for the next round."),
    Reason.ONE_AT_A_TIME: N_("At this table cards are played one at a time."),
    Reason.TOO_MANY: N_("This round has no room for that many. Play fewer."),
    Reason.NOT_DEFENDER: N_("You are not the defender. You can throw in ranks that lie on the table."),
    Reason.DEFENDER_FIRST: N_("The defender has to answer first. Wait for that."),
    Reason.ALREADY_PASSED: N_("You have passed. You are asked again if a new rank appears."),
    Reason.ALREADY_TAKING: N_("You are taking, and that is final. Wait for the others to throw in."),
    Reason.WRONG_RANK: N_("That rank is not on the table. Pick a card that matches one there."),
    Reason.BOUT_FULL: N_("This round has all the attacks it may have. Keep the card for the next."),
    Reason.NOTHING_TO_BEAT: N_("That attack is no longer open. Look at the table again."),
    Reason.TOO_LOW: N_("That card does not beat it. You need a higher one of its suit, or a trump."),
    Reason.NO_TRANSFERS: N_("This table plays without transfers. Beat the cards or take them."),
    Reason.ALREADY_BEATING: N_("You have begun to beat, so you cannot transfer. Beat the rest or take."),
    Reason.NEXT_TOO_SHORT: N_("The next player has too few cards for a transfer. Beat the cards or take them."),
}
