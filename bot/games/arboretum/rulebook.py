"""Arboretum's rules and refusals, in words."""

from bot.games.contract import Section
from bot.wording import N_, Say
from engine.arboretum.rules import Reason

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The game is over. Press Rematch for another."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn. Meanwhile, Gardens shows what the others are growing."),
    Reason.DRAW_FIRST: N_("Draw two cards first, and then plant."),
    Reason.DRAWN_ALREADY: N_("You have drawn both cards. Now pick one to plant."),
    Reason.EMPTY: N_("There is no card there. Draw from somewhere else."),
    Reason.NOT_HELD: N_("You need two different cards from your hand: one to plant and one to discard."),
    Reason.NOT_FREE: N_("That cell is taken or touches no tree. Pick one of the lettered cells."),
}


def sections(say: Say) -> list[Section]:
    return [
        Section(
            say("A turn"),
            say(
                "Plant a garden whose paths score most. Each species has the values 1 to 8, and you hold seven cards.\n"
                "1. **Draw two**, one at a time, from the deck or the top of any discard pile.\n"
                "2. **Plant one** beside a tree in your garden. Trees never move.\n"
                "3. **Discard one** onto your own pile. Until you do, **Back** undoes the planting.\n"
                "The game ends after the turn in which the deck runs out.\n"
                "-# Arboretum is a game by Dan Cassar. Art and wording here are our own, "
                "and we are not affiliated with "
                "him or his publishers. If you like it, buy the box."
            ),
        ),
        Section(
            say("Paths"),
            say(
                "A path is two or more neighbouring trees in **rising values**. "
                "Its first and last tree are of one species, "
                "and those between may be any. Only your best path of each species counts, "
                "and a tree can serve several.\n"
                "- `1` for each of its cards\n"
                "- `1` more for each, if it has four or more and all are of that species\n"
                "- `1` if it begins on a 1\n"
                "- `2` if it ends on an 8"
            ),
        ),
        Section(
            say("The right to score"),
            say(
                "A path counts only if you end with the **highest sum of its species in your hand**.\n"
                "- Equal sums share the right. If nobody holds the species, everybody has it.\n"
                "- Your 8 counts as 0 if an opponent holds that species' 1.\n"
                "The most points win. A tie goes to whoever planted more species, and otherwise the win is shared."
            ),
        ),
    ]
