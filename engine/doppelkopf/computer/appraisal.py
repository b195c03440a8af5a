"""What a hand is worth, by rules of thumb."""

from math import ceil

from engine.doppelkopf.computer.reading import by_suit
from engine.doppelkopf.play.actions import HandOver
from engine.doppelkopf.play.cards import FUCHS, ONLY_TRUMPS, TRUMP, Card, Cards, Order, Reservation, order_of, without
from engine.doppelkopf.play.view import View

TOP_TRUMPS = (3.0, 2.0, 1.6, 1.2, 1.0, 0.4, 0.3, 0.2, 0.2)
"""What the highest are worth beyond the one point of any trump."""
ACE = 1.6
VOID = 1.0
PLAIN_TEN = -0.2
RUFFED = 0.4
"""What is left of an ace's worth in a suit that the others are short of."""
TO_TAKE_AN_ARMUT = 14.5
"""In points of `strength`."""


def strength(hand: Cards, order: Order) -> float:
    """For a game with a partner. An average hand of twelve has about 13."""
    places = [order.place_of[card] for card in hand if order.is_trump(card)]
    points = len(places) + sum(TOP_TRUMPS[place] for place in places if place < len(TOP_TRUMPS))
    for suit in "CSH":
        ranks = [card.rank for card in hand if order.suit_of[card] == suit]
        goes_round = suit != "H" and len(ranks) <= 3
        ace = ACE if goes_round else ACE * RUFFED
        points += ("A" in ranks) * ace + (not ranks) * VOID + ranks.count("T") * PLAIN_TEN
    return points


def _losers_in(own: Cards, out: Cards, order: Order) -> int:
    """Leading the suit from the top until the longest hand against it, at a guess, has run out."""
    rounds = min(len(out), ceil(len(out) / 3 + 0.9))
    lost = 0
    for card in order.sort(own)[:rounds]:
        lost += sum(order.beats(other, card) for other in out) > lost
    return lost


def solo_margin(view: View, solo: Reservation) -> float:
    """Tricks to spare: from 0 up, the solo is worth playing. It is what one can afford to lose, less the losers."""
    order = order_of(solo)
    rules = view.table.rules
    hand = view.hand
    own = by_suit(hand, order)
    out = by_suit(without(rules.deck, hand), order)
    lost = {suit: _losers_in(own[suit], out[suit], order) for suit in own}
    leads = view.seat in (view.deal.players[0], *view.table.owing) or rules.soloist_leads
    if solo is Reservation.ACES:
        unguarded = sum(all(card.rank != "A" for card in own[suit]) for suit in "CSHD")
        sure = sum(len(own[suit]) if not lost[suit] else [card.rank for card in own[suit]].count("A") for suit in own)
        return sure - 0.65 * len(hand) - (0 if leads else 1.5 * unguarded)
    trumps_wanted = 4.5 if solo in ONLY_TRUMPS else 0.75 * len(hand)
    too_few = max(0, trumps_wanted - len(own[TRUMP]))
    plain = sum(lost.values()) - lost[TRUMP]
    if solo in ONLY_TRUMPS:
        return 0.5 + len(hand) / 3 - plain - lost[TRUMP] - 1.5 * too_few - 0.5 * (not leads)
    return 0.7 + len(hand) / 4 - plain - 0.7 * lost[TRUMP] - 0.8 * too_few - 0.3 * (not leads)


def allowance(view: View) -> float:
    """In tricks. Who owes a solo had better play a fair hand now than any hand at the end."""
    table = view.table
    if view.seat not in table.owing:
        return 0.0
    chances_left = table.rules.deals - len(table.summaries) - len(table.owing)
    return 0.3 + 2.5 / (1 + chances_left / 2)


def hand_overs(view: View) -> list[HandOver]:
    """First those that keep the strongest hand, and of these those that give the partner eyes to add to tricks."""

    def kept(action: HandOver) -> float:
        hand = without(view.hand, action.cards)
        return strength(hand, view.order) + 0.01 * sum(map(_gift, action.cards))

    return sorted((action for action in view.legal if isinstance(action, HandOver)), key=kept, reverse=True)


def _gift(card: Card) -> int:
    return 0 if card is FUCHS else card.eyes
