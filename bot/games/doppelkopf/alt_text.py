"""The table's picture in words, enough to play from."""

from collections.abc import Sequence

from bot.games.doppelkopf import seating
from bot.games.doppelkopf.terms import DokoScene, spelt
from bot.screen import shortened
from render.doppelkopf.table.parts import Answers, Caption, Held, Offer, Place, Tableau, Trick

LONGEST_NAME = 20
"""Each comes up to three times, and the whole may have 1,024 characters."""


def alt_text(scene: DokoScene, tableau: Tableau) -> str:
    names = [shortened(scene.names[seat].bare, LONGEST_NAME) for seat in seating.corners(scene)]
    sentences = [
        _listed(tableau.progress, tableau.bock, tableau.dealer),
        *(_part(scene, part, names) for part in (tableau.game, tableau.middle, tableau.aside)),
        *(_place(scene, place, name) for place, name in zip(tableau.places, names, strict=True)),
        *_hand(scene, tableau.hand),
        *_picked(scene, tableau),
    ]
    return " ".join(f"{sentence}." for sentence in sentences)


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, parts))


def _titled(title: str, *parts: str) -> str:
    return f"{title}: {_listed(*parts)}" if any(parts) else title


def _part(scene: DokoScene, part: Trick | Answers | Offer | Caption, names: Sequence[str]) -> str:
    say = scene.say
    match part:
        case Trick(cards, title):
            best = f" ({say('highest')})"
            return _titled(
                title, *(f"{names[each.corner]} {spelt(say, each.card)}{best * each.is_best}" for each in cards)
            )
        case Answers(answers):
            return _listed(*(_titled(names[each.corner], each.words or say("is choosing")) for each in answers))
        case Offer(title, held):
            return _titled(title, spelt(say, *(each.card for each in held)) or say("three cards, face down"))
        case Caption(title, lines):
            return _titled(title, *lines)


def _place(scene: DokoScene, place: Place, name: str) -> str:
    say = scene.say
    side = f"{place.tag} ({place.call})" if place.call else place.tag
    pig = say("Schweinchen") * place.has_schweinchen
    return _titled(name, side, pig, place.status, say("to move") * place.is_awaited)


def _hand(scene: DokoScene, hand: Sequence[Held]) -> list[str]:
    say = scene.say
    groups = {
        say("Your trumps"): [each for each in hand if each.is_trump],
        say("Your plain cards"): [each for each in hand if not each.is_trump],
        say("You may play"): [each for each in hand if each.is_raised and not each.is_picked],
        say("You have received"): [each for each in hand if each.is_new],
    }
    return [_titled(title, spelt(say, *(each.card for each in cards))) for title, cards in groups.items() if cards]


def _picked(scene: DokoScene, tableau: Tableau) -> list[str]:
    received = tableau.middle.cards if isinstance(tableau.middle, Offer) else ()
    cards = [each.card for each in (*received, *tableau.hand) if each.is_picked]
    return [_titled(scene.say("Picked"), spelt(scene.say, *cards))] if cards else []
