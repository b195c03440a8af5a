"""Computer players. They see a view and remember nothing."""

from random import Random

from engine.durak.actions import Action, Attack, Beat, Pass, Take
from engine.durak.cards import by_worth
from engine.durak.view import View


def easy(view: View, rng: Random) -> Action:
    """Gets rid of whatever it can: it does not save its trumps, and throws in even its best cards."""
    if view.seat == view.table.bout.defender:
        return _cheapest_defence(view)
    cards = [action.card for action in view.legal if isinstance(action, Attack)]
    return Attack(min(cards)) if cards else Pass()


def normal(view: View, rng: Random) -> Action:
    """Always the cheapest card, and never a transfer. Stronger players are measured against exactly this."""
    bout, trump = view.table.bout, view.table.trump
    if view.seat == bout.defender:
        return _cheapest_defence(view)
    cards = by_worth((action.card for action in view.legal if isinstance(action, Attack)), trump)
    if bout.pairs and view.stock:
        cards = [card for card in cards if card.suit is not trump]
    return Attack(cards[0]) if cards else Pass()


def _cheapest_defence(view: View) -> Action:
    trump = view.table.trump
    hand, plan = by_worth(view.hand, trump), []
    # Trump attacks come first, or a plain attack could use up the only trump that is high enough.
    for attack in sorted(view.table.bout.unbeaten, key=lambda card: (card.suit is not trump, card)):
        card = next((card for card in hand if card.beats(attack, trump)), None)
        if card is None:
            return Take()
        hand.remove(card)
        plan.append(Beat(card, attack))
    return plan[0]
