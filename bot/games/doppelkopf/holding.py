"""A player's own cards, as the picture shows them."""

from collections import Counter
from collections.abc import Sequence

from bot.games.doppelkopf import draft
from bot.games.doppelkopf.terms import DokoScene
from engine.doppelkopf.play import tricks
from engine.doppelkopf.play.cards import Order
from engine.doppelkopf.play.state import Phase
from render.doppelkopf.table.parts import Held


def order(scene: DokoScene) -> Order:
    """That of the game, or until there is one, of what the player has in mind."""
    view = scene.view
    return view.order_in(view.deal.game or view.reservation or draft.solo_of(scene))


def hand(scene: DokoScene) -> list[Held]:
    view = scene.view
    ranking = order(scene)
    if draft.is_handing_over(view):
        return _to_pick_from(scene)[len(draft.received(view)) :]
    is_to_play = view.deal.phase is Phase.PLAYING and scene.seat in view.deal.awaited
    playable = tricks.playable(view.deal, view.hand) if is_to_play else view.hand
    is_limited = any(card not in playable for card in view.hand)
    has_just_swapped = scene.seat == view.deal.declarer and len(view.hand) == view.table.rules.hand_size
    new = Counter(view.returned if has_just_swapped else ())
    cards = []
    for card in ranking.sort(view.hand):
        may_play = card in playable
        cards.append(Held(card, ranking.is_trump(card), is_limited and may_play, not may_play, is_new=new[card] > 0))
        new[card] -= 1
    return cards


def received(scene: DokoScene) -> list[Held]:
    count = len(draft.received(scene.view))
    return _to_pick_from(scene)[:count] if count else []


def _to_pick_from(scene: DokoScene) -> list[Held]:
    picked = draft.places_of(scene)
    ranking = scene.view.order
    return [
        Held(card, ranking.is_trump(card), is_raised=place in picked, is_picked=place in picked)
        for place, card in enumerate(draft.on_offer(scene.view))
    ]


def offered(scene: DokoScene) -> list[Held]:
    """To the Armut's holder, while the others think it over."""
    view = scene.view
    return [Held(card) for card in view.order.sort(view.offered)] if scene.seat == view.deal.declarer else []


def counts(scene: DokoScene, cards: Sequence[Held]) -> tuple[str, str]:
    say = scene.say
    trumps = sum(card.is_trump for card in cards)
    return say.plural("{count} trump", "{count} trumps", trumps), say("{count} plain", count=len(cards) - trumps)
