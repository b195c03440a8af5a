"""Arboretum's rules and refusals, in words."""

from functools import partial

from bot.games.arboretum.pictures import FILE, sum_titles
from bot.games.arboretum.species import NAMES, SIGNS
from bot.games.contract import Illustrated, Section
from bot.pictures import Picture
from bot.wording import N_, Say
from engine.arboretum.cards import Species
from engine.arboretum.rules import Reason
from render.arboretum import examples

REASONS: dict[str, str] = {
    Reason.GAME_OVER: N_("The game is over. Press Rematch for another."),
    Reason.NOT_YOUR_TURN: N_("It is not your turn. Meanwhile, Gardens shows what the others are growing."),
    Reason.DRAW_FIRST: N_("Draw two cards first, and then plant."),
    Reason.DRAWN_ALREADY: N_("You have drawn both cards. Now pick one to plant."),
    Reason.EMPTY: N_("There is no card there. Draw from somewhere else."),
    Reason.NOT_HELD: N_("You need two different cards from your hand: one to plant and one to discard."),
    Reason.NOT_FREE: N_("That spot is taken or touches no tree. Pick one of the marked spots."),
}


def sections(say: Say) -> list[Section | Illustrated]:
    names = {species: say(name) for species, name in NAMES.items()}
    return [_turn(say), _paths(say), _points(say), _right(say), _species(names, say)]


def _turn(say: Say) -> Illustrated:
    text = say(
        "Plant the garden whose paths score most. You hold seven cards.\n"
        "1. **Draw two**, each from the deck or the top of any pile.\n"
        "2. **Plant one** beside a tree of yours. Trees never move.\n"
        "3. **Discard one** onto your own pile.\n"
        "The turn in which the deck runs out is the last."
    )
    drawn = partial(examples.draw_turn, (say("Draw two"), say("Plant one"), say("Discard one")))
    alt = say("The deck and a pile; Cherry 5 planted beside Cherry 2; Oak 3 discarded.")
    return Illustrated(say("A turn"), text, Picture(FILE, drawn, alt))


def _paths(say: Say) -> Illustrated:
    text = say(
        "A path is two or more neighbouring trees in **rising values**. It may skip values and turn corners.\n"
        "Its **first and last tree are of one species**. Those between may be any.\n"
        "Only your best path of each species counts, and a tree can serve several."
    )
    alt = say("A Cherry path: Cherry 2, Spruce 4, Maple 5, Cherry 7.")
    return Illustrated(say("Paths"), text, Picture(FILE, examples.draw_path, alt))


def _points(say: Say) -> Illustrated:
    text = say(
        "A path scores **1 for each tree**, and:\n"
        "- **1 more for each** if it is pure: four or more trees, all of its species\n"
        "- **1** if it starts on a 1\n"
        "- **2** if it ends on an 8\n"
        "The most points win. A tie goes to whoever planted more species, or else is shared."
    )
    alt = say("Maple 1, 3, 4, 6 scores 9. Spruce 2, Maple 3, 4, 6, Willow 7, Spruce 8 scores 8.")
    return Illustrated(say("Points"), text, Picture(FILE, partial(examples.draw_points, sum_titles(say)), alt))


def _right(say: Say) -> Illustrated:
    text = say(
        "Your path counts only if you end with the **highest sum of its species in your hand**.\n"
        "- Equal sums share the right. If nobody holds the species, everybody has it.\n"
        "- Your 8 counts as 0 if an opponent holds that species' 1."
    )
    holders = (say("Your hand"), say("A rival's hand"))
    verdicts = (say("may not score"), say("may score"))
    alt = say("Oak 3 and 6 beat Oak 7. Cherry 8 counts 0 against Cherry 1 and 2.")
    return Illustrated(say("Who scores"), text, Picture(FILE, partial(examples.draw_right, holders, verdicts), alt))


def _species(names: dict[Species, str], say: Say) -> Illustrated:
    text = say(
        "Each species has the values 1 to 8. Two, three or four players use 6, 8 or 10 species.\n{signs}\n"
        "-# Arboretum is a game by Dan Cassar. Art and wording here are our own, and we are not affiliated with "
        "him or his publishers. If you like it, buy the box.",
        signs=" ".join(map(str, SIGNS.values())),
    )
    picture = Picture(FILE, partial(examples.draw_species, names), ", ".join(names.values()))
    return Illustrated(say("The trees"), text, picture)
