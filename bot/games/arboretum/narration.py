"""Arboretum's events, paths and result, in words."""

from collections.abc import Sequence
from functools import lru_cache

from bot.games.arboretum.species import NAMES, SIGNS, signed
from bot.games.contract import Scene
from bot.screen import lines
from bot.wording import N_, Say
from engine.arboretum import events
from engine.arboretum.actions import Action
from engine.arboretum.cards import Garden, Species
from engine.arboretum.scoring import Claim, Score, claim, scores
from engine.arboretum.view import View
from engine.game import Seat
from render.arboretum.paths import best_paths

STEPS = {
    "first_draw": N_("{names} to draw a first card"),
    "second_draw": N_("{names} to draw a second card"),
    "plant": N_("{names} to plant and discard"),
}


def tell(event: events.Event, say: Say, names: Sequence[str]) -> str:
    name = names[event.seat]
    match event:
        case events.Began():
            return say("{name} begins", name=name)
        case events.Drew(last_card=True):
            return say("**{name} draws the last card**", name=name)
        case events.Took(_, pile, card):
            if pile == event.seat:
                return say("{name} takes {card} back", name=name, card=signed(card))
            return say("{name} takes {card} from {owner}", name=name, card=signed(card), owner=names[pile])
        case events.Planted(_, card, _, discard):
            return say(
                "{name} plants {card}, discards {discard}", name=name, card=signed(card), discard=signed(discard)
            )
    return say("{name} draws from the deck", name=name)


def path_points(garden: Garden, say: Say) -> str:
    """As if its owner had every right."""
    points = sum(path.points for path in best_paths(garden).values())
    return say.plural("{count} path point", "{count} path points", points) if points else say("no path yet")


def points(score: Score, say: Say) -> str:
    return say.plural("{count} point", "{count} points", score.total)


@lru_cache(maxsize=8)
def final_scores(view: View) -> Sequence[Score]:
    return scores(view.table.species, view.table.gardens, [hand or () for hand in view.hands])


def final_claim(view: View, species: Species) -> Claim:
    return claim([hand or () for hand in view.hands], species)


def forfeited(view: View, seat: int) -> list[Species]:
    return [kind for kind in sorted(best_paths(view.table.gardens[seat])) if not final_claim(view, kind).entitles(seat)]


def verdict(view: View, say: Say, names: Sequence[str]) -> tuple[str, str]:
    """Who won, and how."""
    scored = final_scores(view)
    best, second, *_ = sorted(scored, key=lambda score: score.rank, reverse=True)
    winners = [name for name, score in zip(names, scored, strict=True) if score.rank == best.rank]
    if len(winners) > 1:
        return say("{names} share the win!", names=say.all_of(winners)), say("level on points and on species planted")
    if best.total == second.total:
        how = say("level on points, with {own} species planted to {rival}", own=best.variety, rival=second.variety)
    else:
        how = say.plural("by {count} point", "by {count} points", best.total - second.total)
    return say("{name} wins!", name=winners[0]), how


def account(view: View, seat: int, say: Say) -> str:
    """A seat's score by species, with the reason for each forfeit."""
    score = final_scores(view)[seat]
    paths = best_paths(view.table.gardens[seat])
    parts = [
        say("{points} for {species}", points=path.points, species=say(NAMES[path.species])) for path in score.paths
    ]
    for species in forfeited(view, seat):
        sums = final_claim(view, species).sums
        parts.append(
            say(
                "{points} for {species} lost (hand {own} to {rival})",
                species=say(NAMES[species]),
                points=paths[species].points,
                own=sums[seat],
                rival=max(sums),
            )
        )
    return f"{points(score, say)}: {', '.join(parts)}" if parts else points(score, say)


def result(scene: Scene[Action, View]) -> tuple[str, list[str]]:
    headline, _ = verdict(scene.view, scene.say, [name.text for name in scene.names])
    return headline, [account(scene.view, seat, scene.say) for seat in range(len(scene.names))]


def about_garden(scene: Scene[Action, View], seat: Seat) -> str:
    say = scene.say
    view = scene.view
    heading = say("### {name}'s garden", name=scene.names[seat].text)
    if view.table.over:
        lost = "".join(str(SIGNS[species]) for species in forfeited(view, seat))
        return lines(heading, lost and say("-# Lost to a higher hand: {species}", species=lost))
    has_path = best_paths(view.table.gardens[seat])
    return lines(heading, say("-# Only the highest sum in hand scores.") if has_path else None)
