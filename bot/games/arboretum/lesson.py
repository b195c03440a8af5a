"""A guided first game. A tip names a move only if that move shows its idea."""

from collections.abc import Iterator
from random import Random

from bot.games.arboretum import guidance
from bot.games.arboretum.draft import Draft, own_garden
from bot.games.arboretum.species import SIGNS, signed
from bot.games.arboretum.spots import spots_for
from bot.games.contract import Scene
from bot.games.lesson import Lesson, Tip
from engine.arboretum.actions import Action, Draw, Plant
from engine.arboretum.cards import Species, Tree
from engine.arboretum.players import normal
from engine.arboretum.plot import Plot
from engine.arboretum.state import DRAWS
from engine.arboretum.view import View
from engine.chance import seed_from
from render.arboretum.paths import best_paths

NEARLY_OUT = 4


def _tips(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    return _drawing(scene) if scene.view.table.draws < DRAWS else _planting(scene)


def _drawing(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    say = scene.say
    view = scene.view
    garden = own_garden(scene.view)
    move = normal(view, Random(0))
    top = view.table.piles[move.pile][-1] if isinstance(move, Draw) and move.pile is not None else None
    press = say("Press {card}.", card=signed(top)) if top else say("Press **Draw from the deck**.")
    text = say("Each turn you draw two cards: unseen from the deck, or from the top of any pile.")
    yield Tip("draw", f"{text} {press}", move, scene.move(move))
    if view.deck <= NEARLY_OUT:
        text = say("The game ends with the turn in which the deck runs out. Your hand then decides what you score.")
        yield Tip("end", text)
    if top and Plot(garden).best_gain(top):
        text = say("A discard can be just what you need: {card} would add to your paths. Take it.", card=signed(top))
        yield Tip("pile", text, move, scene.move(move))
    if len(garden) >= 4 and any(best_paths(other) for other in view.table.gardens[1:]):
        text = say(
            "A rival's path scores nothing if you end with a higher sum of its species in hand. "
            "See their paths under **Gardens**, then draw."
        )
        yield Tip("rival", text, press=next((tool.id for tool in scene.tools), None))
    if len(garden) >= 4 and any(card.value in (1, 8) for card in view.hand):
        text = say("Mind as you draw: an 8 in hand counts 0 at the end if a rival holds the 1 of its species.")
        yield Tip("cancel", text)


def _planting(scene: Scene[Action, View]) -> Iterator[Tip[Action]]:
    """The position alone decides which ideas fit, so that one idea lasts through the steps of a planting."""
    say = scene.say
    view = scene.view
    draft = Draft.of(scene)
    garden = own_garden(scene.view)
    moves = guidance.plantings(view)
    best = moves[0]

    def tip(idea: str, text: str, move: Plant = best, kept: Species | None = None) -> Tip[Action]:
        if draft.card is None or draft.cell is None:
            press = say("Press {card}.", card=signed(move.card))
            return Tip(idea, f"{text} {press}", move, scene.pick(Draft(move.card).code(view)))
        if draft.settled:
            return Tip(idea, *guidance.discarding(scene, draft.card, draft.cell, kept))
        return Tip(idea, *guidance.moving(scene, draft.card, draft.cell, move, kept))

    goal = say("Score the most with paths of trees in rising values.")
    task = say("Each turn you plant one card.") if view.table.turns else say("Two cards were drawn for you: plant one.")
    yield tip("goal", f"{goal} {task}")
    paths = best_paths((*garden, Tree(best.cell, best.card)))
    grown = [paths[species] for spot in spots_for(best.card, garden)[:1] for species in spot.gains]
    if grown:
        yield tip("path", say("A path rises from neighbour to neighbour, and starts and ends with the same species."))
    for path in sorted(best_paths(garden).values(), key=lambda path: -path.points):
        keeping = next((move for move in moves if path.species not in (move.card.species, move.discard.species)), None)
        if keeping and any(card.species is path.species for card in view.hand):
            text = say(
                "Your {species} path counts only if no rival ends with a higher sum of {species} in hand. "
                "So plant another species now.",
                species=SIGNS[path.species],
            )
            yield tip("right", text, keeping, path.species)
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
