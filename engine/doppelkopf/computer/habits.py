"""The normal player's card play: what the trick is likely to bring, less what the card would be worth later."""

from engine.doppelkopf.computer.reading import Reading
from engine.doppelkopf.play.cards import FUCHS, KARLCHEN, TRUMP, Card
from engine.doppelkopf.play.state import Laid
from engine.doppelkopf.play.tricks import best_of, playable

EYES_TO_COME = 5
"""From each player who has yet to play to the trick."""
A_POINT = 10
"""What a Fuchs or a Karlchen counts for, in eyes."""
ANY_TRUMP, BEST_TRUMP, BEST_PLAIN = 5, 26, 22
"""What it costs to part with a card, in eyes."""
WILLING = 0.7
"""How often a partner who can take a trick does so and holds it."""
SAFE = 0.55
"""The chance of going round from which a plain card is cashed."""
DRAW_TRUMPS, CASH = 300, 100
"""Merits that put such a lead before any that is weighed in eyes."""
FROM_LENGTH = 6
"""In eyes: for a trump lead by who has more trumps than the others."""


def best_card(reading: Reading) -> Card:
    view = reading.view
    merit = _as_an_answer if view.deal.laid else _as_a_lead
    return max(playable(view.deal, view.hand), key=lambda card: merit(reading, card))


def _stake(reading: Reading, card: Card) -> int:
    game = reading.view.deal.game
    return card.eyes + A_POINT * (card is FUCHS and not (game and game.is_solo))


def _worth_keeping(reading: Reading, card: Card) -> float:
    order = reading.order
    hand = reading.view.hand
    suit = order.suit_of[card]
    above = reading.above(card)
    rank = 0.02 * (len(order.place_of) - order.place_of[card])  # of two that are otherwise equal, the lower goes
    if suit == TRUMP:
        beaten = 1 - above / (len(reading.out[TRUMP]) + 1)
        is_few = len(order.trumps) < 5
        for_the_last_trick = card is KARLCHEN and len(hand) <= 3 and above <= 1 and not is_few
        return ANY_TRUMP * (1 + 2 * is_few) + BEST_TRUMP * beaten**3 + A_POINT * for_the_last_trick + rank
    length = sum(order.suit_of[other] == suit for other in hand)
    if above:
        return rank + 0.3 * min(length, 3)  # a short suit goes first, to trump it later
    followed = len(reading.out[suit]) >= 4 or not reading.out[TRUMP]
    return rank + BEST_PLAIN * (0.6 if followed else 0.1)


def _chance_to_take(reading: Reading, card: Card) -> float:
    """For this player's side."""
    view = reading.view
    assert view.seat is not None
    laid = (*view.deal.laid, Laid(view.seat, card))
    best = best_of(laid, reading.order, view.table.rules.second_dulle_wins(len(view.deal.tricks)))
    led = reading.order.suit_of[laid[0].card]
    is_ours = reading.friends.get(best.seat, 1.0)
    holds = reading.survives(best.card, led)
    rescued = reading.is_rescued(best.card, led)
    rescued *= WILLING * (0.55 + 0.45 * holds)
    return is_ours * holds + (1 - is_ours * holds) * rescued


def _as_an_answer(reading: Reading, card: Card) -> float:
    cards = (*(each.card for each in reading.view.deal.laid), card)
    at_stake = sum(_stake(reading, each) for each in cards) + EYES_TO_COME * len(reading.to_come)
    return (2 * _chance_to_take(reading, card) - 1) * at_stake - _worth_keeping(reading, card)


def _as_a_lead(reading: Reading, card: Card) -> float:
    """Draw trumps in a solo, cash what is likely to go round, and otherwise give up the lead cheaply."""
    view = reading.view
    suit = reading.order.suit_of[card]
    is_best = not reading.above(card)
    is_alone = not any(reading.friends.values()) and view.seat in view.sides
    trumps = sum(map(reading.order.is_trump, view.hand))
    out = len(reading.out[TRUMP])
    can_draw_them = is_best and 0 < out <= 2 * trumps
    if suit == TRUMP and is_alone and can_draw_them:
        return DRAW_TRUMPS - _worth_keeping(reading, card)
    if suit != TRUMP and is_best:
        goes_round = reading.survives(card, suit)
        is_fresh = all(reading.order.suit_of[other] != suit for _, other in view.deal.played)
        is_first_ace = is_fresh and card.rank == "A" and len(reading.out[suit]) >= 3
        if goes_round >= SAFE or is_first_ace:
            return CASH + CASH * goes_round + card.eyes / 10
    is_long = suit == TRUMP and 0 < out < 2.5 * trumps
    return _as_an_answer(reading, card) + FROM_LENGTH * is_long
