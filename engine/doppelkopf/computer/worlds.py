"""Deals that fit all that a player has seen, the likelier ones more often."""

from collections import Counter
from random import Random

import numpy as np

from engine.doppelkopf.computer.bits import CARDS, KINDS, LIKING, NUMBER, Array, count, stretch_of
from engine.doppelkopf.computer.deals import EVERYONE, Deals
from engine.doppelkopf.computer.features import choices_in
from engine.doppelkopf.computer.instinct import chances, rate, trained
from engine.doppelkopf.play.cards import SOLOS, Card, Reservation
from engine.doppelkopf.play.state import Deal, Spoken
from engine.doppelkopf.play.unseen import Unseen, share_out, unseen
from engine.doppelkopf.play.view import View
from engine.doppelkopf.value import Side
from engine.game import Seat

STARTS, SWEEPS = 8, 28
"""How many deals are dealt card by card, and how often all their unseen cards are stirred."""
FOR_A_SOLO, FOR_A_DUTY, FOR_A_CALL, FOR_AN_ARMUT = 1.1, 0.7, 0.65, 0.4
"""How strongly each speaks for good cards."""
SILENT_HOCHZEIT = 0.03
"""How often both club queens are kept quiet."""
SOFTNESS, WHIM = 0.55, 0.12
"""Others have their own style, so a card is only weak evidence, and none is ruled out."""
CREDENCE = 0.5
"""The power to which that evidence is raised. In full it would leave a few dozen worlds with all the weight."""
DEALT_FOR_EACH = 2
"""How many deals are weighed for each world that is drawn."""


def worlds(view: View, size: int, rng: Random) -> Deals:
    """Drawn by their weights, at even steps round a wheel, which repeats fewer than drawing one by one."""
    generator = np.random.default_rng(rng.getrandbits(64))
    deals = begun(view, dealt_hands(view, DEALT_FOR_EACH * size, rng))
    weights = replay(view, deals)
    spokes = (generator.random() + np.arange(size)) / size * weights.sum()
    drawn = np.searchsorted(weights.cumsum(), spokes).clip(max=len(deals) - 1)
    return deals.pick(generator.permutation(drawn))


def dealt_hands(view: View, size: int, rng: Random) -> Array:
    """As they were when the first card was led. A few are dealt card by card, and their copies stirred apart."""
    deal = view.deal
    hidden = unseen(view)
    copies = Counter[Card]()

    def bit_of(card: Card) -> int:
        copies[card] += 1
        return NUMBER[card] + KINDS * ((copies[card] - 1) % 2)

    hands = np.zeros((4, size), np.int64)
    for seat, card in [*deal.played, *((seat, card) for seat, cards in hidden.certain.items() for card in cards)]:
        hands[deal.players.index(seat)] |= 1 << bit_of(card)
    seen = copies.copy()
    starts = []
    for _ in range(STARTS):
        copies = seen.copy()
        starts.append([bit_of(card) for cards in share_out(hidden.loose, hidden.places, rng) for card in cards])
    # A slot is the room for one unseen card, and its home is the place that it is part of.
    slots = np.array(starts, np.int64).T.take(np.arange(size) % STARTS, axis=1)
    homes = np.array([at for at, place in enumerate(hidden.places) for _ in range(place.size)], int)
    _stir(slots, homes, _odds(view, hidden), np.random.default_rng(rng.getrandbits(64)))
    for home, bit in zip(homes, slots, strict=True):
        if (owner := hidden.places[home].seat) is not None:
            hands[deal.players.index(owner)] |= 1 << bit
    return hands


def _promise(deal: Deal, seat: Seat | None) -> float:
    """How much that seat's reservation and calls speak for good cards."""
    calls = FOR_A_CALL * min(2, sum(call.seat == seat for call in deal.calls))
    if seat == deal.declarer and deal.game in SOLOS:
        return (FOR_A_DUTY if deal.is_pflichtsolo else FOR_A_SOLO) + calls / 2
    return calls + FOR_AN_ARMUT * bool(deal.armut and deal.armut.taker == seat)


def _odds(view: View, hidden: Unseen) -> Array:
    """For each place and bit."""
    liking = LIKING[stretch_of(view.deal.game or Reservation.GESUND) :][:KINDS]
    rows = [
        np.tile(np.exp(_promise(view.deal, place.seat) * liking) * [card in place.allowed for card in CARDS], 2)
        for place in hidden.places
    ]
    return np.array(rows, np.float32)


def _stir(slots: Array, homes: Array, odds: Array, generator: np.random.Generator) -> None:
    """Swaps cards in pairs, each by the odds of the two ways round (Barker's rule), so never to a barred place."""
    half = len(slots) // 2
    rows = 2 * KINDS * homes[:, None]
    for _ in range(SWEEPS):
        left, right = generator.permutation(len(slots))[: 2 * half].reshape(2, half)
        one, other = slots[left], slots[right]
        stays = odds.take(rows[left] + one) * odds.take(rows[right] + other)
        swaps = odds.take(rows[left] + other) * odds.take(rows[right] + one)
        change = (one ^ other) * (generator.random(one.shape, np.float32) * (stays + swaps) < swaps)
        slots[left] = one ^ change
        slots[right] = other ^ change


def begun(view: View, hands: Array) -> Deals:
    """Before the first card."""
    deal = view.deal
    each = np.ones(hands.shape[1], np.int64)
    re = {deal.declarer, deal.armut and deal.armut.taker}
    bits = sum(1 << place for place, seat in enumerate(deal.players) if seat in re)
    leader = deal.players.index(deal.played[0].seat if deal.played else deal.awaited[0])
    stretch = stretch_of(deal.game or Reservation.GESUND)
    deals = Deals.begin(view.table.rules, hands, stretch * each, bits * each, leader * each)
    deals.seeking |= deal.game is Reservation.HOCHZEIT
    return deals


def expect_hochzeit(deals: Deals, player: int) -> None:
    """While the reservations are unknown: any other player with both club queens will say so."""
    declares = ~deals.seeking & (deals.shown == 0) & (count(deals.re) == 1) & (deals.re != 1 << player)
    deals.seeking |= declares
    deals.shown |= EVERYONE * declares


def replay(view: View, deals: Deals) -> Array:
    """Plays what has been played, and gives each deal's weight: how well it explains the others' cards."""
    deal = view.deal
    calls = list(deal.calls)
    is_silent = (deals.shown == 0) & (count(deals.re) == 1)
    weights = np.where(is_silent, SILENT_HOCHZEIT, 1.0)
    for seat, card in deal.played:
        # A call is taken to come just before the caller's next card.
        while any(call.seat == seat and call.held >= deals.tricks_left for call in calls):
            _note(deal, deals, calls.pop(0))
        if seat != view.seat:
            weights *= _likelihood(deals, NUMBER[card]) ** CREDENCE
        deals.play(np.full(len(deals), NUMBER[card]))
    for call in calls:
        _note(deal, deals, call)
    return weights


def _note(deal: Deal, deals: Deals, call: Spoken) -> None:
    deals.levels[int(call.side is Side.KONTRA)] = call.level
    deals.shown |= 1 << deal.players.index(call.seat)


def _likelihood(deals: Deals, card: int) -> Array:
    choices = choices_in(deals)
    chance = chances(choices, SOFTNESS * rate(trained(), choices))[choices.card == card]
    likelihood: Array = (1 - WHIM) * chance + WHIM / np.bincount(choices.deal)
    return likelihood
