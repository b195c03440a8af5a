"""What a learner is told at the later steps of a planting, going by the draft that is on their screen."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bot.games.arboretum.draft import Draft, own_garden
from bot.games.arboretum.species import SIGNS, signed
from bot.games.arboretum.spots import Spot, Way, moved, spots_for
from bot.games.arboretum.turn import arrows
from bot.games.contract import Scene
from bot.screen import ControlId
from engine.arboretum.actions import Action, Plant
from engine.arboretum.cards import Card, Cell, Garden, Species
from engine.arboretum.players import Outlook
from engine.arboretum.view import View


class Step(NamedTuple):
    text: str
    move: Plant
    press: ControlId


@lru_cache(maxsize=8)
def plantings(view: View) -> list[Plant]:
    """The best first. Each card is on the cell where it first stands, so that following a tip needs no arrows."""
    cells = {card: spot.cell for card in view.hand for spot in spots_for(card, own_garden(view))[:1]}
    ranked = sorted(Outlook(view).plantings(view.hand), key=lambda option: -option[0])
    return [replace(move, cell=cells.get(move.card, move.cell)) for _, move in ranked]


def _completed(view: View, card: Card, cell: Cell, kept: Species | None) -> Plant:
    moves = (replace(move, cell=cell) for move in plantings(view) if move.card == card)
    return min(moves, key=lambda move: move.discard.species is kept)


def _first_way(start: Cell, goals: list[Cell], spots: list[Spot], garden: Garden) -> Way:
    """Of the shortest series of arrows to any of the goals."""
    routes = [(moved(start, way, spots, garden), way) for way in Way]
    for cell, first in routes:
        if cell in goals:
            break
        seen = {reached for reached, _ in routes}
        routes += [(onward, first) for way in Way if (onward := moved(cell, way, spots, garden)) not in seen]
    return first


def moving(scene: Scene[Action, View], card: Card, cell: Cell, advised: Plant, kept: Species | None) -> Step:
    say = scene.say
    view = scene.view
    garden = own_garden(scene.view)
    spots = spots_for(card, garden)
    gain = next(spot.gain for spot in spots if spot.cell == cell)
    best = spots[0].gain
    if gain < best:
        way = _first_way(cell, [spot.cell for spot in spots if spot.gain == best], spots, garden)
        text = say("A spot marked +{points} is better for your paths. The arrow buttons take you there.", points=best)
        return Step(text, _completed(view, card, spots[0].cell, kept), arrows(scene, card, cell)[way].id)
    if not best and spots_for(advised.card, garden)[0].gain:
        text = say(
            "{card} adds no points on any spot, but {other} would. Press **Back** to change cards.",
            card=signed(card),
            other=signed(advised.card),
        )
        return Step(text, advised, scene.pick(Draft().code(view)))
    if gain:
        text = say("+{points} is what this spot adds to your paths. None adds more: press **Plant here**.", points=gain)
    else:
        text = say(
            "{card} adds no points yet, wherever the arrow buttons move it. Press **Plant here**.", card=signed(card)
        )
    return Step(text, _completed(view, card, cell, kept), scene.pick(Draft(card, cell, settled=True).code(view)))


def discarding(scene: Scene[Action, View], card: Card, cell: Cell, kept: Species | None) -> Step:
    say = scene.say
    view = scene.view
    move = _completed(view, card, cell, kept)
    discard = signed(move.discard)
    if not own_garden(view):
        text = say("One card goes onto your pile, where anyone may take it. Press {card}.", card=discard)
    elif kept and move.discard.species is not kept and any(held.species is kept for held in set(view.hand) - {card}):
        text = say("Hold on to {species}, and discard {card}.", species=SIGNS[kept], card=discard)
    else:
        text = say("You can spare {card}.", card=discard)
    return Step(text, move, scene.move(move))
