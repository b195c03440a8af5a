"""What the player on turn can see in each of many deals, as numbers for the network.

The other hands come in only as one set, `out`. The weights depend on the columns and their order.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from engine.doppelkopf.computer.bits import (
    BEATEN_BY,
    EYES,
    NUMBER,
    PAIR,
    PLAIN_ACES,
    SUIT,
    TOP_TRUMPS,
    TRUMPS,
    WITH_SCHWEINCHEN,
    Array,
    count,
    each_card,
)
from engine.doppelkopf.computer.deals import Deals
from engine.doppelkopf.play.cards import ALTE, DULLE, FUCHS, KARLCHEN

Column = Array | float
ELUDES = ((2 / 3) ** np.arange(49)).astype(np.float32)
"""The chance that one of the three others has none of so many cards."""


def _friendliness(re: int, shown: int, player: int, other: int) -> float:
    """From 1 for a sure partner to -1 for a sure opponent."""
    own = re if re >> player & 1 else ~re & 0b1111
    known = shown | 1 << player
    if known >> other & 1 or own.bit_count() == 1:
        return 2 * (own >> other & 1) - 1
    return 2 * min(1, max(0, 2 - (own & known).bit_count()) / (4 - known.bit_count())) - 1


FRIENDLINESS = np.array(
    [_friendliness(*entry) for entry in product(range(16), range(16), range(4), range(4))], np.float32
)
"""Its index is the four arguments, packed into 4, 4, 2 and 2 bits."""


class Choices(NamedTuple):
    """A choice is one playable card in one deal. They are in the order of the deals."""

    deal: Array
    card: Array
    of_deals: Array
    """By feature and deal."""
    of_cards: Array
    """By feature and choice."""


class Sight(NamedTuple):
    hand: Array
    out: Array
    trumps: Array
    friends: list[Array]
    barred: list[Array]
    """Both for the three others, from the player's left."""
    holder: Array
    """The friendliness of who holds the trick."""
    pot: Array
    foxes: Array
    """The eyes and the Füchse that lie in the trick."""


def choices_in(deals: Deals) -> Choices:
    hand = deals.hands.take(deals.spot(deals.turn))
    others = [(deals.turn + step) & 3 for step in (1, 2, 3)]
    entry = deals.re << 8 | deals.shown << 4 | deals.turn << 2
    is_clear = ~deals.seeking
    nothing = np.zeros(len(deals), np.float32)
    sight = Sight(
        hand,
        out=np.bitwise_or.reduce(deals.hands) ^ hand,
        trumps=TRUMPS.take(deals.stretch),
        friends=[FRIENDLINESS.take(entry | other) * is_clear for other in others],
        barred=[deals.barred.take(deals.spot(other)) for other in others],
        holder=FRIENDLINESS.take(entry | deals.holder) * is_clear if deals.trick else nothing,
        pot=sum((EYES.take(card) for card in deals.trick), nothing).astype(np.float32),
        foxes=sum((card == NUMBER[FUCHS] for card in deals.trick), nothing) * (deals.stretch == 0),
    )
    deal, card = each_card(deals.playable())
    of_deals = _matrix(_of_deals(deals, sight, entry), len(deals))
    return Choices(deal, card, of_deals, _matrix(_of_cards(deals, sight, deal, card), len(deal)))


def _matrix(columns: list[Column], length: int) -> Array:
    matrix = np.empty((len(columns), length), np.float32)
    for row, column in zip(matrix, columns, strict=True):
        row[:] = column
    return matrix


def _size(cards: Array, unit: float) -> Array:
    size: Array = count(cards) * np.float32(1 / unit)
    return size


def _of_deals(deals: Deals, sight: Sight, entry: Array) -> list[Column]:
    hand = sight.hand
    out = sight.out
    trumps = sight.trumps
    top, aces = TOP_TRUMPS.take(deals.stretch), PLAIN_ACES.take(deals.stretch)
    led = deals.led()
    is_re = deals.re >> deals.turn & 1
    lead = sum(FRIENDLINESS.take(entry | player) * deals.eyes[player] for player in range(4))
    fox_sides = [(card == NUMBER[FUCHS]) * sight.friends[2 - back] for back, card in enumerate(reversed(deals.trick))]
    return [
        # The game, and how far it has got
        *(len(deals.trick) == place for place in range(4)),
        deals.tricks_left / 6 - 1,
        deals.tricks_left == 2,
        deals.tricks_left == 3,
        deals.rules.second_dulle_wins(len(deals.takers)),
        deals.stretch > WITH_SCHWEINCHEN,
        count(trumps) <= 8,
        # The sides
        is_re,
        is_re * (count(deals.re) == 1),
        deals.shown >> deals.turn & 1,
        deals.seeking,
        deals.levels.take(deals.spot(1 - is_re)),
        deals.levels.take(deals.spot(is_re)),
        lead / 80,
        *sight.friends,
        # The trick
        *(barred & trumps != 0 for barred in sight.barred),
        *(barred & led != 0 for barred in sight.barred),
        sight.holder,
        sight.pot / 12,
        sight.foxes,
        sum(fox_sides),
        led & trumps != 0,
        (led != 0) & (hand & led == 0),
        _size(out & led & ~trumps, 4),
        # The cards in hand, and those still out
        _size(hand & trumps, 4),
        _size(hand & top, 2),
        _size(hand & aces, 2),
        _size(hand & ~trumps, 4),
        _size(out & trumps, 10),
        _size(out & top, 4),
        out & trumps == 0,
        _size(out & PAIR[NUMBER[FUCHS]], 1),
        _size(out & PAIR[NUMBER[DULLE]], 1),
        _size(hand & PAIR[NUMBER[FUCHS]], 1),
        _size(hand & PAIR[NUMBER[KARLCHEN]], 1),
    ]


def _of_cards(deals: Deals, sight: Sight, deal: Array, card: Array) -> list[Column]:
    stretch, hand, out, trumps = (each.take(deal) for each in (deals.stretch, sight.hand, sight.out, sight.trumps))
    pair = PAIR.take(card)
    suit = SUIT.take(stretch + card)
    eyes = EYES.take(card).astype(np.float32)
    higher = BEATEN_BY.take(stretch + card) & suit
    is_trump = pair & trumps != 0
    threats = deals.beating(stretch, card)
    if deals.trick:
        over_the_best = deals.beating(deals.stretch, deals.best).take(deal)
        takes = over_the_best & pair != 0
        threats = np.where(takes, threats, over_the_best)
        led = deals.led().take(deal)
    else:
        takes = np.ones(len(card), bool)
        led = suit
    holds, helped = _fate(sight, deal, out & threats, out & led, led, 3 - len(deals.trick))
    holder = np.where(takes, np.float32(1), sight.holder.take(deal))
    kept = (1 + holder) / 2 * holds
    outlook = 2 * (kept + (1 - kept) * helped * 0.6) - 1
    is_fox = (card == NUMBER[FUCHS]) & (stretch == 0)
    above = count(out & higher)
    plain = ~is_trump
    return [
        is_trump,
        eyes / 6,
        eyes >= 10,
        # What becomes of the trick
        takes,
        holder,
        holds,
        helped,
        outlook,
        outlook * (sight.pot.take(deal) + eyes) / 12,
        outlook * (sight.foxes.take(deal) + is_fox),
        # What the card would be worth later
        above == 0,
        ELUDES.take(above) * is_trump,
        _size(higher, 10) * is_trump,
        above * np.float32(1 / 6),
        _size(out & pair, 1),
        _size(hand & pair, 1) - 1,
        _size(hand & higher, 3),
        _size(hand & suit & ~higher, 3),
        _size(out & suit, 4) * plain,
        (count(hand & suit) == 1) & plain,
        (hand & suit & PLAIN_ACES.take(stretch) != 0) & plain,
        _size(suit & ~(hand | out), 4) * plain,
        # The cards with names
        is_fox,
        (card == NUMBER[KARLCHEN]) & is_trump,
        (card == NUMBER[ALTE]) & is_trump,
        (card == NUMBER[DULLE]) & is_trump,
    ]


def _fate(sight: Sight, deal: Array, threats: Array, to_follow: Array, led: Array, to_come: int) -> tuple[Array, Array]:
    """The chances that no opponent still to play can beat the best card, and that a partner can."""
    holds, unhelped = np.ones((2, len(deal)), np.float32)
    for friend, barred in zip(sight.friends[:to_come], sight.barred, strict=False):
        possible = ~barred.take(deal)
        is_friend = ((1 + friend) / 2).take(deal)
        is_void = ELUDES.take(count(to_follow & possible))
        in_suit = 1 - ELUDES.take(count(threats & possible & led))
        can_beat = in_suit + is_void * (1 - ELUDES.take(count(threats & possible & ~led)))
        holds *= 1 - (1 - is_friend) * can_beat
        unhelped *= 1 - is_friend * can_beat
    return holds, 1 - unhelped
