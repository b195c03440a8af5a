"""Durak's rules, options and refusals, in words."""

from bot.games.contract import Section, Switch
from bot.wording import N_, Say
from engine.durak.rules import Reason

OPTIONS = {
    "transfers": Switch(N_("Transfers"), N_("the defender may hand an attack on with a card of the same rank")),
    "neighbours": Switch(N_("Neighbours only"), N_("only the defender's two neighbours may throw in")),
    "first_five": Switch(N_("Five at first"), N_("at most five attacks until something has been discarded")),
}

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The game is over. Press Rematch for another."),
    Reason.OUT: N_("You have no cards left to play. Sit back and watch."),
    Reason.NOT_HELD: N_("That card is no longer in your hand. If you clicked twice, it counted once."),
    Reason.NOT_LEAD: N_("It is not your turn to open. You can throw in once the first card lies."),
    Reason.NOT_ATTACKER: N_("You are the defender now, so beat the cards or take them."),
    Reason.NOT_NEIGHBOUR: N_("At this table only the defender's neighbours throw in. Wait for the next bout."),
    Reason.NOT_DEFENDER: N_("You are not the defender. You can throw in ranks that lie on the table."),
    Reason.DEFENDER_FIRST: N_("The defender has to answer first. Wait for that."),
    Reason.ALREADY_PASSED: N_("You have passed. You are asked again if a new rank appears."),
    Reason.ALREADY_TAKING: N_("You are taking, and that is final. Wait for the others to throw in."),
    Reason.WRONG_RANK: N_("That rank is not on the table. Pick a card that matches one there."),
    Reason.BOUT_FULL: N_("This bout has all the attacks it may have. Keep the card for the next."),
    Reason.NOTHING_TO_BEAT: N_("That attack is no longer open. Look at the table again."),
    Reason.TOO_LOW: N_("That card does not beat it. You need a higher one of its suit, or a trump."),
    Reason.NO_TRANSFERS: N_("This table plays without transfers. Beat the cards or take them."),
    Reason.ALREADY_BEATING: N_("You have begun to beat, so you cannot transfer. Beat the rest or take."),
    Reason.NEXT_TOO_SHORT: N_("The next player has too few cards for a transfer. Beat the cards or take them."),
}


def sections(say: Say) -> list[Section]:
    return [
        Section(
            say("The idea"),
            say(
                "Get rid of your cards. The last player holding any is the *durak*, the fool.\n"
                "- There are 36 cards, from 6 (low) to ace (high). Everyone gets six.\n"
                "- The card under the stock sets **trump** and is drawn last. With six players there is no stock, "
                "and the last card dealt sets trump.\n"
                "- Whoever holds the lowest trump attacks first. In a rematch the last fool defends first.\n"
                "- Play goes clockwise. On your panel, green buttons are the cards that you can play, "
                "and trumps carry a star in the picture."
            ),
        ),
        Section(
            say("A bout"),
            say(
                "- The attacker plays any card against the next player.\n"
                "- The defender **beats** it with a higher card of the same suit, or with a trump. "
                "A trump needs a higher trump.\n"
                "- Everyone else may **throw in** cards of a rank that lies on the table: at most six attacks, "
                "and no more than the defender had cards.\n"
                "- If all is beaten and everyone has passed, the cards are discarded and the defender attacks next.\n"
                "- Or the defender **takes**. The others may still throw in, then the defender picks up everything "
                "and misses their attack."
            ),
        ),
        Section(
            say("The end"),
            say(
                "- After each bout everyone refills to six: the attacker first, the defender last.\n"
                "- Whoever has no cards after that is out. Those who go out together share a place.\n"
                "- The last one with cards is the fool. If the last attack is beaten with the last card, "
                "it is a draw.\n"
                "- It is also a draw if, with the stock gone, a bout begins from the same position for the third time."
            ),
        ),
        Section(
            say("Options"),
            say(
                "- **Transfers:** before beating anything, the defender may add a card of the same rank and so hand "
                "the attack to the next player, who must hold enough cards to answer it. Until the defender has "
                "answered, only the lead attacker may add cards.\n"
                "- **Neighbours only:** only the defender's two neighbours throw in.\n"
                "- **Five at first:** at most five attacks until something has been discarded."
            ),
        ),
        Section(
            say("Passing"),
            say(
                "Skipping a player who has nothing to throw in would give their hand away. So at live pace everyone "
                "gets **12 seconds** to throw in or pass. Each card restarts them, and they end early once all have "
                "passed. A new rank asks everyone again.\n"
                "The table passes for you at once, when you have nothing to throw in, only if:\n"
                "- you switched on **Quick pass** under More,\n"
                "- the pace is relaxed, or\n"
                "- you are the only person playing. Then you are never hurried."
            ),
        ),
    ]
