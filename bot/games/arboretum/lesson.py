"""A guided first game. The moves that it suggests are those of the normal computer."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bot.games.arboretum.draft import Draft, own_garden
from bot.games.arboretum.species import SIGNS, signed
from bot.games.arboretum.spots import spots_for
from bot.games.contract import Scene
from bot.games.lesson import Lesson, Tip
from engine.arboretum.actions import Action, Draw, Plant
from engine.arboretum.cards import Tree
from engine.arboretum.players import normal
from engine.arboretum.plot import Plot
from engine.arboretum.scoring import best_paths
from engine.arboretum.view import View
from engine.chance import seed_from

NEARLY_OUT = 4


def _tips(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    move = normal(scene.view, Random(0))
    return _drawing(scene, move) if isinstance(move, Draw) else _planting(scene, move)


def _drawing(scene: Scene[Action, View], move: Draw) -> Iterator[Tip[Action]]:
    say, view, garden = scene.say, scene.view, own_garden(scene.view)
    top = None if move.pile is None else view.table.piles[move.pile][-1]
    press = say("Press {card}.", card=signed(top)) if top else say("Press **Draw from the deck**.")

    def tip(idea: str, text: str) -> Tip[Action]:
        return Tip(idea, f"{text} {press}", move)

    yield tip("draw", say("Each turn you draw two cards: unseen from the deck, or from the top of any pile."))
    if view.deck <= NEARLY_OUT:
        yield tip(
            "end", say("The game ends with the turn in which the deck runs out. Your hand then decides what you score.")
        )
    if top and Plot(garden).best_gain(top):
        yield tip("pile", say("A discard can be just what you need: one of them would add to your paths."))
    if len(garden) >= 4 and any(best_paths(other) for other in view.table.gardens[1:]):
        yield tip(
            "rival",
            say(
                "**Gardens** shows your rival's paths. "
                "Hold a higher sum of a species, and their path of it scores nothing."
            ),
        )
    if len(garden) >= 4 and any(card.value in (1, 8) for card in view.hand):
        yield tip("cancel", say("An 8 in the hand counts 0 at the end if a rival holds the 1 of its species."))


def _press(scene: Scene[Action, View], move: Plant) -> str:
    say, draft = scene.say, Draft.of(scene)
    if draft.card is None:
        return say("Press {card}.", card=signed(move.card))
    if not draft.settled:
        return say("Press **Plant here**.")
    if draft.card == move.discard:
        return say("Now discard a card.")
    return say("Now discard {card}.", card=signed(move.discard))


def _planting(scene: Scene[Action, View], move: Plant) -> Iterator[Tip[Action]]:
    say, draft, garden = scene.say, Draft.of(scene), own_garden(scene.view)
    spots = spots_for(move.card, garden)
    # The cell on which the card first stands, so that following a tip needs no arrows.
    move = replace(move, cell=spots[0].cell) if spots else move
    paths = best_paths((*garden, Tree(move.cell, move.card)))
    grown = [paths[species] for species in spots[0].gains] if spots else []

    def tip(idea: str, text: str) -> Tip[Action]:
        return Tip(idea, f"{text} {_press(scene, move)}", move)

    if draft.settled:
        yield tip("goal", say("A turn ends with a discard onto your pile, where anyone may take it."))
    else:
        yield tip("goal", say("Score the most with paths of trees in rising values. Each turn you plant one card."))
    if grown and draft.card and not draft.settled:
        yield tip("path", say("The arrow buttons move your tree. A + shows the points that a spot adds to your paths."))
    elif grown:
        yield tip("path", say("A path rises from neighbour to neighbour, and starts and ends with the same species."))
    for path in sorted(best_paths(garden).values(), key=lambda path: -path.points)[:1]:
        text = say(
            "Your {species} path counts only if no rival ends with a higher sum of {species} in hand. So keep some!",
            species=SIGNS[path.species],
        )
        yield tip("right", text)
    if any(tree.card.species is not path.species for path in grown for tree in path.trees):
        yield tip("mixed", say("Only the two ends of a path must match. The trees between may be of any species."))
    if any(path.pure or path.from_one or path.to_eight for path in grown):
        yield tip(
            "points",
            say(
                "Each tree of a path scores 1, or 2 if there are four or more of one species only. "
                "Starting on 1 adds 1, ending on 8 adds 2."
            ),
        )


LESSON = Lesson(
    seed=seed_from(63),
    ideas=("goal", "draw", "path", "right", "pile", "mixed", "points", "rival", "cancel", "end"),
    tips=_tips,
)
