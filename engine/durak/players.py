"""Computer players. They see a view and remember nothing."""

from random import Random

from engine.durak.actions import Action, Attack, Beat, Pass, Take, attack_with
from engine.durak.cards import Card, by_worth
from engine.durak.view import View

HIGHEST_FOR_A_PARTNER = 10


def easy(view: View, rng: Random) -> Action:
    """Gets rid of whatever it can: it does not save its trumps, and throws in even its best cards."""
    if view.seat == view.table.bout.defender:
        return _cheapest_defence(view)
    cards = [action.card for action in view.legal if isinstance(action, Attack)]
    return _with_its_like(view, sorted(cards)) if cards else Pass()


def normal(view: View, rng: Random) -> Action:
    """Always the cheapest card, and never a transfer. Stronger players are measured against exactly this."""
    bout = view.table.bout
    trump = view.table.trump
    if view.seat == bout.defender:
        return _cheapest_defence(view)
    cards = by_worth((action.card for action in view.legal if isinstance(action, Attack)), trump)
    # A trump given to a defender who takes would be used against a partner. That is worth it only to go out.
    would_arm_them = view.table.rules.teams and bout.taking and len(cards) < len(view.hand)
    if view.stock or would_arm_them:
        plain = [card for card in cards if card.suit is not trump]
        cards = plain if plain or bout.pairs else cards
    if not bout.pairs:
        cards = _for_a_partner(view, cards) + cards
    return _with_its_like(view, cards) if cards else Pass()


def _for_a_partner(view: View, cards: list[Card]) -> list[Card]:
    """Leads that let a partner throw in what they were seen to pick up. High cards wait until the stock is gone."""
    table = view.table
    partners = [seat for seat in table.attackers if table.rules.teams and seat != view.seat]
    ranks = {card.rank for seat in partners for card in table.shown[seat] if card.suit is not table.trump}
    return [
        card
        for card in cards
        if card.rank in ranks
        and card.suit is not table.trump
        and not (view.stock and card.rank > HIGHEST_FOR_A_PARTNER)
    ]


def _with_its_like(view: View, cards: list[Card]) -> Action:
    """The first card and, where the table allows several, as many others of its rank as fit."""
    bout = view.table.bout
    room = bout.limit - len(bout.pairs) if view.table.rules.several else 1
    return attack_with([card for card in dict.fromkeys(cards) if card.rank == cards[0].rank][:room])


def _cheapest_defence(view: View) -> Action:
    trump = view.table.trump
    hand = by_worth(view.hand, trump)
    plan = []
    # Trump attacks come first, or a plain attack could use up the only trump that is high enough.
    for attack in sorted(view.table.bout.unbeaten, key=lambda card: (card.suit is not trump, card)):
        card = next((card for card in hand if card.beats(attack, trump)), None)
        if card is None:
            return Take()
        hand.remove(card)
        plan.append(Beat(card, attack))
    return plan[0]
