"""Arboretum's events, paths and result, in words."""

from collections.abc import Sequence

from bot.games.contract import Scene
from bot.screen import lines
from bot.wording import N_, Say
from engine.arboretum import events
from engine.arboretum.actions import Action
from engine.arboretum.cards import Card, Garden, Species
from engine.arboretum.scoring import Path, Score, best_paths, claim, scores
from engine.arboretum.view import View
from engine.game import Seat

STEPS = {
    "first_draw": N_("{names} to draw a first card"),
    "second_draw": N_("{names} to draw a second card"),
    "plant": N_("{names} to plant and discard"),
}

# Short, so that three buttons fit across a phone, and beginning with the letters on the cards.
SPECIES = {
    Species.BLUE_SPRUCE: N_("Spruce"),
    Species.CASSIA: N_("Cassia"),
    Species.CHERRY_BLOSSOM: N_("Cherry"),
    Species.DOGWOOD: N_("Dogwood"),
    Species.JACARANDA: N_("Jacaranda"),
    Species.MAPLE: N_("Maple"),
    Species.OAK: N_("Oak"),
    Species.ROYAL_POINCIANA: N_("Poinciana"),
    Species.TULIP_POPLAR: N_("Tulip"),
    Species.WILLOW: N_("Willow"),
}


def named(card: Card, say: Say) -> str:
    return f"{say(SPECIES[card.species])} {card.value}"


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case events.Began():
            return say("{name} begins", name=name)
        case events.Drew(last_card=True):
            return say("**{name} draws the deck's last card: this turn ends the game**", name=name)
        case events.Took(_, pile, card):
            if pile == event.seat:
                return say("{name} takes {card} back", name=name, card=named(card, say))
            return say("{name} takes {card} from {owner}'s pile", name=name, card=named(card, say), owner=names[pile])
        case events.Planted(_, card, _, discard):
            return say(
                "{name} plants {card} and discards {discard}",
                name=name,
                card=named(card, say),
                discard=named(discard, say),
            )
    return say("{name} draws from the deck", name=name)


def _route(path: Path) -> str:
    return "›".join(str(tree.card.value) for tree in path.trees)


def paths_so_far(garden: Garden, say: Say) -> str:
    paths = sorted(best_paths(garden).values(), key=lambda path: -path.points)
    listed = " · ".join(f"{say(SPECIES[path.species])} **{path.points}** ({_route(path)})" for path in paths)
    return (
        say("Best paths: {paths}", paths=listed)
        if paths
        else say("No path yet: it rises from tree to tree and has one species at both ends.")
    )


def itemised(path: Path, say: Say) -> str:
    parts = [
        say("{count} cards", count=len(path.trees)),
        say("{count} for one species", count=len(path.trees)) if path.pure else None,
        say("1 for the 1") if path.from_one else None,
        say("2 for the 8") if path.to_eight else None,
    ]
    return f"{say(SPECIES[path.species])} {_route(path)}: **{path.points}** = {' + '.join(filter(None, parts))}"


def final_scores(view: View) -> list[Score]:
    return scores(view.table.species, view.table.gardens, [hand or () for hand in view.hands])


def result(scene: Scene[Action, View]) -> tuple[str, list[str]]:
    say, scored = scene.say, final_scores(scene.view)
    best = max(score.rank for score in scored)
    winners = [name.text for name, score in zip(scene.names, scored, strict=True) if score.rank == best]
    if len(winners) > 1:
        headline = say("{names} share the win, level on points and species.", names=say.all_of(winners))
    elif sum(score.total == best[0] for score in scored) > 1:
        headline = say("{name} wins the tie, with more species planted!", name=winners[0])
    else:
        headline = say("{name} wins!", name=winners[0])
    details = []
    for score, garden in zip(scored, scene.view.table.gardens, strict=True):
        lost = [
            f"{say(SPECIES[kind])} ({say.plural('{count} point', '{count} points', path.points)})"
            for kind, path in best_paths(garden).items()
            if path not in score.paths
        ]
        no_right = say("-# No right to {paths}", paths=", ".join(lost)) if lost else None
        tied = sum(other.total == score.total for other in scored) > 1
        points = say.plural("{count} point", "{count} points", score.total)
        points += f" · {say('{count} species planted', count=score.variety)}" if tied else ""
        details.append(lines(points, *(f"-# {itemised(path, say)}" for path in score.paths), no_right))
    return headline, details


def about_garden(scene: Scene[Action, View], seat: Seat) -> str:
    """Once the game is over, it says for each path why it counts or does not."""
    say, view = scene.say, scene.view
    heading, garden = say("### {name}'s garden", name=scene.names[seat].text), view.table.gardens[seat]
    if not view.table.over:
        return lines(heading, paths_so_far(garden, say))
    hands, told = [hand or () for hand in view.hands], []
    for species, path in sorted(best_paths(garden).items()):
        right = claim(hands, species)
        own, rival = right.sums[seat], max(total for other, total in enumerate(right.sums) if other != seat)
        if right.entitles(seat):
            why = (
                say("counts, with {own} in hand against {rival}", own=own, rival=rival)
                if own
                else say("counts, as nobody holds any")
            )
        else:
            why = say("does not count, with {own} in hand against {rival}", own=own, rival=rival)
        if right.cancelled is not None:
            why += (
                say("; their 8 is cancelled by a 1")
                if right.cancelled == seat
                else say("; a 1 cancels an opponent's 8")
            )
        told += [f"{'✅' if right.entitles(seat) else '❌'} {itemised(path, say)}", f"-# {why}"]
    return lines(heading, *(told or [say("It has no path.")]))
