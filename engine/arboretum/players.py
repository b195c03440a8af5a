"""Computer players. They see a view and remember nothing."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import exp
from random import Random
from statistics import fmean

from engine.arboretum.actions import Action, Plant
from engine.arboretum.cards import Card, Species
from engine.arboretum.plot import Plot
from engine.arboretum.rules import sources
from engine.arboretum.state import DRAWS, HAND_SIZE
from engine.arboretum.view import View

# All in points of the final score.
DENIAL = 0.5
"""How much an opponent's path counts against one's own."""
FEEDING = 0.35
PER_CARD_TO_COME = 1.3


class Outlook:
    """What a hand and a garden promise, as far as one seat can tell."""

    def __init__(self, view: View) -> None:
        table, unseen = view.table, view.unseen
        self.view, self.seat = view, table.turn
        self.plots = [Plot(garden) for garden in table.gardens]
        self.own = self.plots[self.seat]
        self.rivals = [seat for seat in range(len(self.plots)) if seat != self.seat]
        self.turns_left = view.deck / (1.5 * len(self.plots))
        self._to_beat, self._eight_counts = {}, {}
        for species in table.species:
            hidden = [card.value for card in unseen if card.species is species]
            expected = []
            for seat in self.rivals:
                known = view.known[seat]
                # People keep what they have planted.
                share = (
                    (HAND_SIZE - len(known)) / max(1, len(unseen)) * (1.3 if self.plots[seat].points[species] else 0.9)
                )
                expected.append(
                    sum(card.value for card in known if card.species is species) + min(1, share) * sum(hidden)
                )
            self._to_beat[species] = max(expected) * (1 + 0.2 * (len(expected) - 1)), 0.3 + sum(hidden) / 9
            one_is_out = any(Card(species, 1) in view.known[seat] for seat in self.rivals)
            self._eight_counts[species] = 0 if one_is_out else 0.6 if 1 in hidden else 1

    def right(self, species: Species, values: Sequence[int]) -> float:
        """The chance of being allowed to score that species."""
        held = sum(value * (self._eight_counts[species] if value == 8 else 1) for value in values)
        to_beat, doubt = self._to_beat[species]
        return 1 / (1 + exp((to_beat - held - 0.5) / doubt))

    def worth(self, hand: Sequence[Card], gains: dict[Species, int], planting: Card | None = None) -> float:
        total, patience = 0.0, min(1.0, self.turns_left / 4)
        for species in self.view.table.species:
            held = [card.value for card in hand if card.species is species]
            planted = [card.value for card in (*self.own.trees.values(), planting) if card and card.species is species]
            growing = sum(not min(planted) < value < max(planted) for value in held) if planted else len(held) / 2 - 0.5
            points = self.own.points[species] + gains.get(species, 0) + patience * PER_CARD_TO_COME * max(0, growing)
            theirs = max(self.plots[seat].points[species] for seat in self.rivals)
            # While there is time, a right that is not held yet can still be won.
            total += (0.3 * patience + (1 - 0.3 * patience) * self.right(species, held)) * (points + DENIAL * theirs)
        return total

    def plantings(self, hand: Sequence[Card]) -> Iterator[tuple[float, Plant]]:
        """Each card on its best cell, with each discard, and what that is worth."""
        feeds = {card: FEEDING * max(self.plots[seat].best_gain(card) for seat in self.rivals) for card in hand}
        for card in hand:
            rest = [other for other in hand if other != card]
            rights = {
                kind: 0.2 + self.right(kind, [other.value for other in rest if other.species is kind])
                for kind in self.view.table.species
            }
            options = [(self.own.gains(card, cell), self.own.crowding(card, cell), cell) for cell in self.own.cells]
            gains, crowding, cell = max(
                options, key=lambda option: sum(rights[kind] * gain for kind, gain in option[0].items()) - option[1]
            )
            for discard in rest:
                worth = self.worth([other for other in rest if other != discard], gains, card)
                yield worth - crowding - feeds[discard] * bool(self.view.deck), Plant(card, cell, discard)

    def use_of(self, card: Card) -> float:
        """What having that card would add."""
        hand = self.view.hand
        gains = max((self.own.gains(card, cell) for cell in self.own.cells), key=lambda gains: sum(gains.values()))
        return max(self.worth([*hand, card], {}), self.worth(hand, gains, card))


def easy(view: View, rng: Random) -> Action:
    """Plants whatever scores most at once and discards its lowest card, forgetting that a path needs a right."""
    table = view.table
    plot = Plot(table.gardens[table.turn])
    if table.draws < DRAWS:
        return max(
            sources(table, view.deck),
            key=lambda draw: 0.5 if draw.pile is None else plot.best_gain(table.piles[draw.pile][-1]),
        )
    card, cell = max(
        product(view.hand, plot.cells), key=lambda pair: sum(plot.gains(*pair).values()) - plot.crowding(*pair)
    )
    return Plant(card, cell, min((other for other in view.hand if other != card), key=lambda other: other.value))


def normal(view: View, rng: Random) -> Action:
    """Looks one planting ahead: at its paths, the rights that its hand keeps, and what its discard gives away."""
    outlook, table = Outlook(view), view.table
    if table.draws == DRAWS:
        return max(outlook.plantings(view.hand), key=lambda option: option[0])[1]
    unseen = view.unseen
    from_deck = fmean(map(outlook.use_of, unseen[:: 1 + len(unseen) // 12])) if view.deck else 0
    return max(
        sources(table, view.deck),
        key=lambda draw: from_deck if draw.pile is None else outlook.use_of(table.piles[draw.pile][-1]),
    )
