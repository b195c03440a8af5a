"""Durak's rules, a page at a time, as they are under some house rules."""

from functools import partial

from bot.games.contract import Illustrated, Section
from bot.games.durak.narration import spelt
from bot.pictures import Picture
from bot.screen import lines
from bot.wording import COURT_CARDS, Say
from engine.durak.cards import BY_CODE, deck_of
from engine.durak.state import HouseRules
from render.durak.examples import Example, draw_examples


def sections(rules: HouseRules, say: Say) -> list[Section | Illustrated]:
    return [
        _idea(rules, say),
        _defending(rules, say),
        *([_transfers(say)] if rules.transfers else []),
        _throwing_in(rules, say),
        _next_round(say),
        _end(rules, say),
        _passing(say),
    ]


def _example(codes: str, caption: str, stepped: bool = True) -> Example:
    """A ? is a card face down."""
    return Example([BY_CODE.get(code) for code in codes.split()], caption, stepped)


def _picture(say: Say, *examples: Example, in_turn: bool = False) -> Picture:
    parts = [" ".join([f"{caption}:", *(spelt(card, say) for card in cards if card)]) for cards, caption, _ in examples]
    alt = ". ".join(part.removesuffix(":") for part in parts)
    return Picture("durak-rules.png", partial(draw_examples, examples, say.signs(COURT_CARDS), in_turn), alt)


def _idea(rules: HouseRules, say: Say) -> Illustrated:
    text = lines(
        say("Alternate seats are partners. The team left holding cards are the fools.")
        if rules.teams
        else say("Get rid of your cards. The last player holding any is the *durak*, the fool."),
        say(
            "- {count} cards, from {lowest} (low) to ace. Everyone gets six.",
            count=rules.deck,
            lowest=deck_of(rules.deck)[0].face,
        ),
        say(
            "- One suit is **trump**: that of the card under the stock. If all cards are dealt, the last one sets it.\n"
            "- The lowest trump opens, or else the lowest card. In a rematch the last fool defends first."
        ),
    )
    order = _example("9S 10S JS QS KS AS", say("From low to high"), stepped=False)
    return Illustrated(say("The idea"), text, _picture(say, order, _example("JH ?", say("Here hearts are trump"))))


def _defending(rules: HouseRules, say: Say) -> Illustrated:
    text = lines(
        say("The attacker plays any card. The next opponent clockwise defends:"),
        say(
            "- **Beat** it with a higher card of its suit, or with a trump. A trump needs a higher trump.\n"
            "- Or **take** all the cards on the table."
        ),
        say("Several cards of one rank may be played as one move.") * rules.several,
        say("-# A card with a grey button cannot be played now."),
    )
    examples = (
        _example("9S QS", say("Higher in the same suit")),
        _example("AC 9H", say("Any trump (here hearts)")),
        _example("10H KH", say("A higher trump")),
    )
    return Illustrated(say("Defending"), text, _picture(say, *examples))


def _transfers(say: Say) -> Illustrated:
    text = say(
        "Before beating anything, the defender may **transfer**: add a card of the same rank, and so hand the attack "
        "to their next opponent, who must hold enough cards to answer it.\n"
        "Until the defender has answered, only the attacker may add cards."
    )
    examples = (
        _example("JS", say("You are attacked")),
        _example("JD", say("You add the same rank")),
        _example("JS JD", say("The next player defends"), stepped=False),
    )
    return Illustrated(say("Transfers"), text, _picture(say, *examples, in_turn=True))


def _throwing_in(rules: HouseRules, say: Say) -> Illustrated:
    if rules.neighbours:
        who = (
            say("The nearest opponent after the defender, and the attacker,")
            if rules.teams
            else say("The defender's two neighbours")
        )
    else:
        who = say("The defender's opponents") if rules.teams else say("All but the defender")
    text = lines(
        say("{who} may **throw in** more cards of any rank that lies on the table. Each must be beaten too.", who=who),
        say("- A round has at most six attacks, and no more than the defender had cards."),
        say("- Until something has been discarded, it is at most five attacks.") * rules.first_five,
    )
    examples = (
        _example("9S QS", say("These ranks lie")),
        _example("9C 9D QC QD", say("So any of these may follow"), stepped=False),
    )
    return Illustrated(say("Throwing in"), text, _picture(say, *examples, in_turn=True))


def _next_round(say: Say) -> Illustrated:
    text = say(
        "- **All beaten**, and nobody adds more? The cards are discarded, and the defender attacks next.\n"
        "- **Taken?** More may be thrown in. The defender picks it all up, and their next opponent attacks.\n"
        "Then all draw up to six: the attacker first, the defender last."
    )
    examples = (
        _example("9S QS 9D KD", say("All beaten: discarded")),
        _example("9S QS QH", say("One unbeaten: all picked up")),
    )
    return Illustrated(say("Next round"), text, _picture(say, *examples))


def _end(rules: HouseRules, say: Say) -> Illustrated:
    if rules.teams:
        going_out = say(
            "With the stock gone, whoever ends a round without cards is out. The next of their team attacks for them.\n"
            "- The last team with cards loses. If neither has any, it is a draw."
        )
    else:
        going_out = say(
            "With the stock gone, whoever ends a round without cards is out. Going out together shares a place.\n"
            "- The last one with cards is the fool. If nobody has any, it is a draw."
        )
    text = lines(
        going_out, say("- It is also a draw if a round then begins from the same position for the third time.")
    )
    examples = (_example("9C JD QS", say("Left with cards"), stepped=False), _example("", say("The fool")))
    return Illustrated(say("The end"), text, _picture(say, *examples, in_turn=True))


def _passing(say: Say) -> Section:
    text = say(
        "Skipping a player who has nothing to throw in would give their hand away. So at live pace everyone "
        "gets **12 seconds** to throw in or pass. Each card restarts them, and a new rank asks everyone again.\n"
        "With nothing to throw in, you pass at once only if:\n"
        "- **Quick pass** is on (beside Pass, or under More),\n"
        "- the pace is relaxed, or\n"
        "- you are the only person playing."
    )
    return Section(say("Passing"), text)
