"""The pages on the cards, the tricks and the sides."""

from bot.games.contract import Illustrated
from bot.games.doppelkopf.rulebook.figures import example, figure
from bot.games.doppelkopf.terms import shown
from bot.screen import lines
from bot.wording import Say
from engine.doppelkopf.play.cards import ALTE, DULLE, FUCHS, Card
from engine.doppelkopf.play.house import Rules, SecondDulle
from render.doppelkopf.examples import Example


def idea(rules: Rules, say: Say) -> Illustrated:
    text = lines(
        say(
            "Two play against two, but at first you do not know who your partner is. "
            "The cards in your tricks count **eyes**, and together you want **121** of the 240."
        ),
        say(
            "- Every card is there twice: {count} in all, and {each} for each player.",
            count=len(rules.deck),
            each=rules.hand_size,
        ),
        say("- A trick is one card from everyone, clockwise. Whoever takes it leads to the next."),
    )
    cards = [card for card in map(Card, ["CA", "HT", "SK", "DQ", "CJ", "H9"]) if card in rules.deck]
    worth = [Example([card], "", number=card.eyes) for card in cards]
    return Illustrated(say("The idea"), text, figure(say, worth, title=say("What a card counts, in eyes")))


def trumps(rules: Rules, say: Say) -> Illustrated:
    text = lines(
        say("These are the **trumps** of a normal game. They beat all other cards, and are one suit of their own."),
        say(
            "**Schweinchen:** both {card} in one hand are highest, except in a declared solo. "
            "The first to be played announces them.",
            card=shown(say, FUCHS),
        )
        * rules.schweinchen,
        say("-# Your hand is sorted in this order."),
    )
    upper = [
        *([example("DA DA", say("Schweinchen"))] if rules.schweinchen else []),
        example("HT", say("Dulle")),
        example("CQ SQ HQ DQ", say("Queens")),
    ]
    lower = [
        example("CJ SJ HJ DJ", say("Jacks")),
        example("DA DT DK" if rules.no_nines else "DA DT DK D9", say("Diamonds")),
    ]
    return Illustrated(say("Trumps"), text, figure(say, upper, lower, title=say("From high to low"), joined=True))


def tricks(rules: Rules, say: Say) -> Illustrated:
    dulle = shown(say, DULLE)
    of_equals = {
        SecondDulle.NEVER: say("- Of equal cards, the earlier wins."),
        SecondDulle.ALWAYS: say("- Of equal cards the earlier wins, but as trumps the second {card}.", card=dulle),
        SecondDulle.NOT_LAST: say(
            "- Of equal cards the earlier wins. But as trumps the second {card} does, except in the last trick.",
            card=dulle,
        ),
    }
    text = lines(
        say(
            "**Follow suit** if you can, or else play any card. As trumps, {queen} is no club and {dulle} no heart.",
            queen=shown(say, ALTE),
            dulle=dulle,
        ),
        say("- The highest trump takes the trick, or else the highest card of the suit led."),
        say("- Plain suits run ace, ten, king.") if rules.no_nines else say("- Plain suits run ace, ten, king, nine."),
        of_equals[rules.second_dulle],
        say("-# The last trick plays itself."),
    )
    examples = (
        example("CT CA CK CA", say("The first ace wins"), winner=1),
        example("SA SK DJ ST", say("No spade, so a trump"), winner=2),
    )
    return Illustrated(say("Tricks"), text, figure(say, examples))


def sides(say: Say) -> Illustrated:
    text = say(
        "The two who are dealt a {card} are **Re**, and the other two are **Kontra**. "
        "It stays secret until a {card} is played, or someone makes a call.\n"
        "- Give eyes to your partner's tricks, and keep them from the others.\n"
        "- Whoever has both {card} and says nothing plays alone: a silent Hochzeit, which scores as a solo.",
        card=shown(say, ALTE),
    )
    examples = (example("? ? CQ", say("With a club queen: Re")), example("? ? ?", say("Without: Kontra")))
    return Illustrated(say("Re and Kontra"), text, figure(say, examples))
