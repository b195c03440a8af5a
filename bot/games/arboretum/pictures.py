"""Arboretum's pictures, with their labels and alt text."""

from collections.abc import Sequence
from functools import partial

from bot.delivery.messages import MOST_ALT
from bot.games.arboretum import narration
from bot.games.arboretum.draft import Draft, own_garden
from bot.games.arboretum.species import NAMES, named
from bot.games.arboretum.spots import spots_for
from bot.games.contract import Scene
from bot.pictures import Picture
from bot.screen import shortened
from bot.wording import Say
from engine.arboretum.actions import Action
from engine.arboretum.cards import Cards, Garden
from engine.arboretum.state import DRAWS
from engine.arboretum.view import View
from engine.game import Seat
from render.arboretum.close_up import Owner, draw_close_up
from render.arboretum.ending import Words, draw_ending
from render.arboretum.garden import as_seen
from render.arboretum.paths import best_paths
from render.arboretum.table import Labels, Planting, draw_board, draw_panel

FILE = "arboretum.png"


def _fitting(*versions: str) -> str:
    """The first alt text that is short enough."""
    return next((alt for alt in versions if len(alt) <= MOST_ALT), shortened(versions[-1], MOST_ALT))


def sum_titles(say: Say) -> Sequence[str]:
    return say("Path"), say("Trees"), say("Pure"), say("From 1"), say("To 8"), say("Points")


def _status(scene: Scene[Action, View], seat: int) -> str:
    say = scene.say
    table = scene.view.table
    if seat == table.turn:
        return say("plants") if table.draws == DRAWS else say("draws")
    return narration.path_points(table.gardens[seat], say)


def _labels(scene: Scene[Action, View], garden: Garden = ()) -> Labels:
    say = scene.say
    deck = scene.view.deck
    return Labels(
        scene.sitters(),
        [_status(scene, seat) for seat in range(len(scene.names))],
        say("Deck"),
        say.plural("{count} card in the deck", "{count} cards in the deck", deck) if deck else say("Last turn"),
        say("Path points") if best_paths(garden) else say("No path yet. Plant one species in rising values."),
    )


def _listed(held: Cards, say: Say) -> str:
    return ", ".join(named(card, say) for card in held) or "–"


def _trees(garden: Garden, say: Say, seen_as: Garden | None = None) -> str:
    places = [as_seen(tree.cell, garden if seen_as is None else seen_as) for tree in garden]
    return " ".join(f"{named(tree.card, say)} ({x},{y})" for tree, (x, y) in zip(garden, places, strict=True)) or "–"


def _paths(garden: Garden, say: Say) -> str:
    listed = [f"{say(NAMES[species])} {path.points}" for species, path in sorted(best_paths(garden).items())]
    return say("Path points: {paths}.", paths=", ".join(listed) or "–")


def _overview(scene: Scene[Action, View]) -> str:
    say = scene.say
    view = scene.view
    piles = [
        f"{name.bare}: {_listed(pile[:-3:-1], say)}" for name, pile in zip(scene.names, view.table.piles, strict=True)
    ]
    return say("Deck {deck}. Piles, top card first: {piles}.", deck=view.deck, piles="; ".join(piles))


def _ending(scene: Scene[Action, View]) -> Picture:
    say = scene.say
    view = scene.view
    scored = narration.final_scores(scene.view)
    grown = {species for garden in view.table.gardens for species in best_paths(garden)}
    legend = [say("scores"), say("lost to a higher hand")] if grown else [say("Nobody has a path.")]
    if any(narration.final_claim(view, species).cancelled is not None for species in grown):
        legend.append(say("* 8 cancelled by a 1"))
    headline, how = narration.verdict(view, say, [name.drawn for name in scene.names])
    units = [say.plural("point", "points", score.total) for score in scored]
    names = {species: say(name) for species, name in NAMES.items()}
    words = Words(headline, how, say("hand"), say("path"), units, legend, names)
    places = sorted((1 + sum(other.rank > score.rank for other in scored), seat) for seat, score in enumerate(scored))
    full = [f"{place}. {scene.names[seat].bare}, {narration.account(view, seat, say)}." for place, seat in places]
    brief = [f"{place}. {scene.names[seat].bare}, {narration.points(scored[seat], say)}." for place, seat in places]
    alt = _fitting(" ".join(full), " ".join([*brief, say("Gardens describes each garden.")]))
    return Picture(FILE, partial(draw_ending, view, scene.sitters(), scored, words), alt)


def _board(scene: Scene[Action, View]) -> Picture:
    say = scene.say
    view = scene.view
    overview = _overview(scene)
    gardens = [
        f"{name.bare}: {_trees(garden, say)}." for name, garden in zip(scene.names, view.table.gardens, strict=True)
    ]
    alt = _fitting(" ".join([overview, *gardens]), f"{overview} {say('Gardens describes each garden.')}")
    return Picture(FILE, partial(draw_board, view, _labels(scene)), alt)


def _panel(scene: Scene[Action, View]) -> Picture:
    say = scene.say
    view = scene.view
    draft = Draft.of(scene)
    garden = draft.garden(view)
    spots = spots_for(draft.card, own_garden(view)) if draft.card and not draft.settled else []
    own = say(
        "Your hand: {cards}. Your garden, as column and row: {trees}.",
        cards=_listed(tuple(card for card in sorted(view.hand) if card != draft.card), say),
        trees=_trees(garden, say, own_garden(view) if spots else garden),
    )
    rest = _overview(scene)
    for spot in spots:
        if draft.card and spot.cell == draft.cell:
            rest = say("{card} stands {where}.", card=named(draft.card, say), where=spot.words(say))
    planting = Planting(draft.card, draft.cell, {spot.cell: spot.gain for spot in spots})
    drawn = partial(draw_panel, view, _labels(scene, garden), planting)
    return Picture(FILE, drawn, _fitting(f"{own} {rest} {_paths(garden, say)}", f"{own} {rest}"))


def picture(scene: Scene[Action, View]) -> Picture:
    if scene.view.table.over:
        return _ending(scene)
    return _board(scene) if scene.seat is None else _panel(scene)


def one_garden(scene: Scene[Action, View], seat: Seat) -> Picture:
    say = scene.say
    view = scene.view
    sitter = scene.sitters()[seat]
    garden = view.table.gardens[seat]
    pile = view.table.piles[seat]
    alt = say("Trees, with column and row: {trees}.", trees=_trees(garden, say))
    if view.table.over:
        scored = narration.final_scores(view)
        hand = view.hands[seat] or ()
        won = scored[seat].rank == max(score.rank for score in scored)
        status = say("{points}, with this hand:", points=narration.points(scored[seat], say))
        owner = Owner(sitter, status, won, garden, hand=hand, forfeited=narration.forfeited(view, seat))
        alt += f" {narration.account(view, seat, say)}. " + say(
            "Hand: {cards}.", cards=_listed(tuple(sorted(hand)), say)
        )
    else:
        owner = Owner(sitter, narration.path_points(garden, say), seat == view.table.turn, garden, pile)
        alt += f" {_paths(garden, say)}"
    return Picture(FILE, partial(draw_close_up, owner, sum_titles(say)), _fitting(alt))
