"""Durak's rules, options and refusals, in words."""

from bot.games.contract import OneOf, Section, Switch
from bot.screen import lines
from bot.wording import N_, Say
from engine.durak.cards import deck_of
from engine.durak.rules import Reason
from engine.durak.state import HouseRules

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
    Reason.NOT_NEIGHBOUR: N_("At this table only the defender's neighbours throw in. Wait for the next bout."),
    Reason.PARTNER_DEFENDS: N_("Your partner is defending, and only opponents attack. Wait for the next bout."),
    Reason.ONE_AT_A_TIME: N_("At this table cards are played one at a time."),
    Reason.TOO_MANY: N_("This bout has no room for that many. Play fewer."),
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


def sections(rules: HouseRules, say: Say) -> list[Section]:
    return [
        Section(say("The idea"), _idea(rules, say)),
        Section(say("A bout"), _bout(rules, say)),
        Section(say("The end"), _end(rules, say)),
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


def _idea(rules: HouseRules, say: Say) -> str:
    return lines(
        say("Alternate seats are partners. Get rid of your team's cards: the team left holding any are the fools.")
        if rules.teams
        else say("Get rid of your cards. The last player holding any is the *durak*, the fool."),
        say(
            "- There are {count} cards, from {lowest} (low) to ace (high). Everyone gets six.",
            count=rules.deck,
            lowest=deck_of(rules.deck)[0].face,
        ),
        say(
            "- The card under the stock sets **trump** and is drawn last. If the deal leaves no stock, "
            "the last card dealt sets trump.\n"
            "- Whoever holds the lowest trump attacks first. In a rematch the last fool defends first.\n"
            "- Play goes clockwise. On your panel, green buttons are the cards that you can play, "
            "and trumps carry a star in the picture."
        ),
    )


def _bout(rules: HouseRules, say: Say) -> str:
    if rules.neighbours:
        who = (
            say("The nearest opponent after the defender, and the attacker,")
            if rules.teams
            else say("The defender's two neighbours")
        )
    else:
        who = say("The defender's opponents") if rules.teams else say("All but the defender")
    return lines(
        say("- The attacker plays any card against the next opponent who is still in."),
        say("- Several cards of one rank may be led or thrown in as one move.") * rules.several,
        say(
            "- The defender **beats** it with a higher card of the same suit, or with a trump. "
            "A trump needs a higher trump."
        ),
        say(
            "- Before beating anything, the defender may instead **transfer**: add a card of the same rank and so hand "
            "the attack to their next opponent, who must hold enough cards to answer it. Until the defender has "
            "answered, only the lead attacker may add cards."
        )
        * rules.transfers,
        say(
            "- {who} may **throw in** cards of a rank that lies on the table: at most six attacks, "
            "and no more than the defender had cards.",
            who=who,
        ),
        say("- Until something has been discarded, it is at most five attacks.") * rules.first_five,
        say(
            "- If all is beaten and everyone has passed, the cards are discarded and the defender attacks next.\n"
            "- Or the defender **takes**. More may still be thrown in, then the defender picks up everything "
            "and their next opponent attacks."
        ),
    )


def _end(rules: HouseRules, say: Say) -> str:
    if rules.teams:
        going_out = say(
            "- Whoever has no cards after that is out, and their partners play on. "
            "If it would be their turn to attack, the next of their team does.\n"
            "- The team that still has cards when the other has none loses. If neither has any, it is a draw."
        )
    else:
        going_out = say(
            "- Whoever has no cards after that is out. Those who go out together share a place.\n"
            "- The last one with cards is the fool. If the last attack is beaten with the last card, it is a draw."
        )
    return lines(
        say("- After each bout everyone refills to six: the attacker first, the defender last."),
        going_out,
        say("- It is also a draw if, with the stock gone, a bout begins from the same position for the third time."),
    )
