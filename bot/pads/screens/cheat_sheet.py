"""Doppelkopf at a glance."""

from bot.games.contract import Section
from bot.phone import packed
from bot.screen import Attachment, Button, ControlId, Screen, Style
from bot.wording import COURT_CARDS, Say, visible_suits
from render.doppelkopf.trumps import ROWS, draw_trumps


def _sections(say: Say) -> list[Section]:
    return [
        Section(
            "Trumpf",
            say(
                "Every card is there twice, and of two equal ones the first played wins. A normal game has 26 trumps, "
                "or 24 without nines. Whoever holds a `♣Q` is **Re**, and the others are **Kontra**.\n"
                "- **Suit solo:** the first nine stay, and the chosen suit takes the place of `♦`.\n"
                "- **Queen or jack solo:** only those are trumps, in the order `♣ ♠ ♥ ♦`.\n"
                "- **Fleischlos:** no trumps."
            ),
        ),
        Section(
            "Fehl",
            say(
                "Follow suit if you can. All trumps together are one suit.\n"
                "- **Normal game:** `♣` and `♠` run A 10 K 9, and `♥` runs A K 9.\n"
                "- **Suit solo:** A 10 K 9, and A K 9 in `♥`.\n"
                "- **Queen solo:** A 10 K J 9.\n"
                "- **Jack solo:** A 10 K Q 9.\n"
                "- **Fleischlos:** A 10 K Q J 9.\n\n"
                "**Eyes:** A 11, 10 10, K 4, Q 3, J 2, 9 0. That makes 240 in 48 cards."
            ),
        ),
        Section(
            "Vorbehalte",
            say(
                "The highest reservation is played:\n"
                "1. **Pflichtsolo**, the one that each player owes.\n"
                "2. **Lustsolo**, any further solo.\n"
                "3. **Hochzeit**, with both `♣Q`. The first other player to take one of the first three tricks is the "
                "partner. If nobody does, or it was kept silent, it counts as a solo.\n\n"
                "**Calls** need this many cards in hand: Re or Kontra `11`, keine 90 `10`, keine 60 `9`, "
                "keine 30 `8`, schwarz `7`.\n"
                "-# No nines, the second Dulle, Armut, Schweinchen and Bock are house rules."
            ),
        ),
        Section(
            "Wertung",
            say(
                "- Re wins with **121** eyes and Kontra with **120**. If only Kontra was called, "
                "it is the other way round.\n"
                "- A side that calls keine 90, 60 or 30 needs **151, 181 or 211**, and for schwarz every trick.\n"
                "- Against such a call, **90, 60 or 30** eyes win, and against schwarz any trick.\n"
                "- If both sides make such a call and both fall short, nobody wins.\n\n"
                "Each winner gains the value and each loser pays it. A soloist gains or pays it three times."
            ),
        ),
        Section(
            "Spielpunkte",
            say(
                "**To the winner**\n"
                "- `1` for winning\n"
                "- `1` each for the losers under 90, under 60, under 30 and without a trick\n"
                "- `2` each for Re and Kontra called, by either side\n"
                "- `1` each for keine 90, 60, 30 and schwarz called, by either side\n\n"
                "**To whoever earned it**\n"
                "- `1` each for 120 eyes against keine 90, 90 against keine 60, 60 against keine 30, "
                "30 against schwarz\n\n"
                "**Special points**, `1` each and never in a solo\n"
                "- **Gegen die Alten:** Kontra wins\n"
                "- **Doppelkopf:** a trick of 40 eyes or more\n"
                "- **Fuchs:** catching a `♦A` of the other side\n"
                "- **Karlchen:** a `♣J` wins the last trick\n"
                "-# `/doko value` adds it up for you."
            ),
        ),
    ]


def cheat_sheet_screen(page: int, say: Say) -> Screen:
    sections = _sections(say)
    buttons = [
        Button(section.title, ControlId("pad.rules", action=str(number)), Style.MAIN if number == page else Style.PLAIN)
        for number, section in enumerate(sections)
    ]
    heading = say("Trumps, highest first")
    signs = say.signs(COURT_CARDS)
    alt = f"{heading}: {' '.join(signs.get(card[0], card[0]) + card[1:] for row in ROWS for card in row)}"
    picture = Attachment("trumpf.png", draw_trumps(heading, signs["J"], signs["Q"]), alt) if page == 0 else None
    return Screen(visible_suits(f"### {sections[page].title}\n{sections[page].text}"), packed(buttons), picture)
