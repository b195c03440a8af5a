"""The pages on calls, and on what a deal is worth."""

from bot.games.contract import Illustrated, Section
from bot.games.doppelkopf.rulebook.figures import example, figure
from bot.games.doppelkopf.terms import ABSAGEN, shown
from bot.screen import lines
from bot.wording import Say
from engine.doppelkopf.play.cards import FUCHS, KARLCHEN
from engine.doppelkopf.play.house import Rules
from render.doppelkopf.examples import Example


def calls(rules: Rules, say: Say) -> Illustrated:
    text = say(
        "A call raises the stakes and shows your side. You may make it out of turn.\n"
        "- **Re** or **Kontra** says: we will win.\n"
        "- **Keine 90, 60** or **30** promises that the others stay under so many eyes, "
        "and **schwarz** that they take no trick. If such an Absage fails, you cannot win."
    )
    names = [say("Re or Kontra"), *map(say, ABSAGEN.values())]
    ladder = [Example([None], name, number=rules.hand_size - level) for level, name in enumerate(names, 1)]
    return Illustrated(say("Calls"), text, figure(say, ladder, title=say("Cards that you must still hold")))


def raising(rules: Rules, say: Say) -> Section:
    text = say(
        "A call holds for both partners, and either may raise it. Both sides may make Absagen.\n"
        "- You may skip steps, while you hold enough cards for the first of them. They all count.\n"
        "- You may **reply** to the others with Re or Kontra, with one card fewer than their call needs.\n"
        "- After a reply with fewer than {count} cards your side makes no Absage, "
        "unless your partner still holds {count} and makes one.",
        count=rules.hand_size - 1,
    )
    return Section(say("Raising and replying"), text)


def winning(say: Say) -> Section:
    text = say(
        "Re wins with **121** eyes, and Kontra with **120**. If only Kontra has called, it is the other way round.\n"
        "- A side that calls keine 90, 60 or 30 needs **151, 181** or **211**, and for schwarz every trick.\n"
        "- Against that, **90, 60** or **30** eyes win, and against schwarz any trick.\n"
        "- If both sides make an Absage and both fall short, nobody wins. Calls then count nothing, "
        "and each side keeps what else it has earned."
    )
    return Section(say("Who wins"), text)


def value(rules: Rules, say: Say) -> Section:
    text = lines(
        say(
            "Each winner gains the value, and each loser pays it. A soloist gains or pays it three times.\n"
            "- `1` for winning\n"
            "- `1` each for losers under 90, 60 and 30 eyes, and without a trick\n"
            "- `1` for each step of an Absage, whoever made it\n"
            "- `1` each for 120 eyes against keine 90, 90 against keine 60, 60 against keine 30, 30 against schwarz"
        ),
        say("- `×2` each for Re and Kontra, whoever called, special points included")
        if rules.doubling
        else say("- `2` each for Re and Kontra, whoever called"),
    )
    return Section(say("The value"), text)


def special_points(rules: Rules, say: Say) -> Illustrated:
    karlchen = shown(say, KARLCHEN)
    text = lines(
        say("One point each, also for the losers, but never in a solo:"),
        say("- **Fuchs:** you catch the other side's {card}.", card=shown(say, FUCHS)),
        say("- **Doppelkopf:** a trick of 40 eyes or more."),
        say("- **Karlchen:** your {card} takes the last trick.", card=karlchen),
        say("- **Karlchen caught:** you catch their {card} in the last trick.", card=karlchen) * rules.karlchen_caught,
        say("- **Gegen die Alten:** Kontra wins, except against an Armut.")
        if rules.armut
        else say("- **Gegen die Alten:** Kontra wins."),
    )
    examples = (
        example("DA SQ", say("Fuchs"), winner=1),
        example("SA ST SA ST", say("Doppelkopf"), winner=0),
        example("CJ", say("Karlchen"), winner=0),
    )
    return Illustrated(say("Special points"), text, figure(say, examples))
