"""What a hand and a garden are worth, averaged over sampled deals.

In each deal, the cards of a species that are held or still to come are split in the best way: some are kept for the
right to score, some are planted, and the rest let go. Each place in the final hand and each planting has a price,
which is all that ties one species to another.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

from engine.arboretum.cards import Card, Species
from engine.arboretum.state import DRAWS, HAND_SIZE, State
from engine.arboretum.stems import VALUES_IN, Stem, bits_of, points_with, stems_of
from engine.arboretum.view import View, sample

DEALS = 48
FUTURES = 10
"""Of those deals, how many are also searched for the best use of the cards to come."""
CARDS_A_TURN = 1.7
"""How fast the deck runs down, as some draws are from the piles."""

# In points of the final score.
KEEPING = 0.7
PLANTING = 0.8

PLANNED = 0.9
"""What a path that is only planned counts for."""
ONE_SPECIES = 0.7
"""The share of the plantings left that one species can expect."""

# A rival is taken to keep high cards, and to plant some of the rest.
LIKING = 2.0
"""Added to a card's value if they have planted its species."""
WHIM = 2.5
RIVAL_PLANTS = 0.3

ONE, EIGHT = 1 << 1, 1 << 8
SUMS = [sum(values) for values in VALUES_IN]

Rivals = tuple[tuple[int, int], ...]
"""For each, the cards of a species that they end up holding, and the points of their path."""


class Prospects:
    def __init__(self, view: View, rng: Random) -> None:
        table = view.table
        self.seat = table.turn
        self.rivals = [seat for seat in range(len(table.gardens)) if seat != self.seat]
        self.stems = [stems_of(garden, table.species) for garden in table.gardens]
        self._deck = max(0, view.deck - (DRAWS - table.draws))
        turns = self._deck / CARDS_A_TURN / len(table.gardens)
        self._plantings = int(turns * ONE_SPECIES + 0.7) + (table.draws < DRAWS)
        self._coming = defaultdict[Species, Counter[int]](Counter)
        self._against = defaultdict[Species, Counter[Rivals]](Counter)
        for deal in range(DEALS):
            self._note(sample(view, rng), deal < FUTURES, rng)
        self.worth, self._split, self._stakes = cache(self._worth), cache(self._best_split), cache(self._at_stake)

    def _note(self, state: State, own_too: bool, rng: Random) -> None:
        seats, ends = len(state.hands), []
        drawn: list[list[Card]] = [[] for _ in range(seats)]
        for place, card in enumerate(state.deck[: self._deck]):
            drawn[(self.seat + 1 + place // DRAWS) % seats].append(card)
        for seat in self.rivals:
            stems = self.stems[seat]
            cards = sorted(
                (*state.hands[seat], *drawn[seat]),
                key=lambda card: rng.gauss(0, WHIM) - card.value - LIKING * bool(stems[card.species]),
            )
            ends.append((cards[:HAND_SIZE], [card for card in cards[HAND_SIZE:] if rng.random() < RIVAL_PLANTS], stems))
        for species in state.table.species:
            rivals = tuple(
                (bits_of(held, species), points_with(stems[species], bits_of(planted, species)))
                for held, planted, stems in ends
            )
            self._against[species][rivals] += 1
            if own_too:
                self._coming[species][bits_of(drawn[self.seat], species)] += 1

    def _at_stake(self, species: Species, kept: int) -> tuple[float, float]:
        """With those cards in the final hand: the chance of the right, and what a rival scores."""
        right = lost = 0
        for rivals, deals in self._against[species].items():
            one_is_held = (kept | sum([held for held, _ in rivals])) & ONE
            own = _sum(kept, one_is_held)
            theirs, points = max([(_sum(held & ~kept, one_is_held), points) for held, points in rivals])
            right += deals * (own >= theirs)
            lost += deals * (own <= theirs) * points
        return right / DEALS, lost / DEALS / len(self.rivals)

    def _best_split(self, species: Species, stems: frozenset[Stem], cards: int) -> float:
        worths = []
        for kept in _parts(cards):
            right, lost = self._stakes(species, kept)
            paths = _paths(stems, cards ^ kept)[: self._plantings + 1]
            own = max([right * points - PLANTING * planted for planted, points in enumerate(paths)])
            worths.append(own - lost - KEEPING * kept.bit_count())
        return max(worths)

    def _worth(self, species: Species, stems: frozenset[Stem], held: int) -> float:
        """Points for this seat, less a rival's."""
        if not (self._deck or self._plantings):
            right, lost = self._stakes(species, held)
            return right * points_with(stems, 0) - lost
        futures = self._coming[species].items()
        return sum([deals * self._split(species, stems, held | coming) for coming, deals in futures]) / FUTURES


def _sum(held: int, one_is_held: int) -> int:
    """R7."""
    return SUMS[held] - 8 if held & EIGHT and one_is_held and not held & ONE else SUMS[held]


def _parts(cards: int) -> Iterator[int]:
    part = cards
    while part:
        yield part
        part = (part - 1) & cards
    yield 0


@lru_cache(maxsize=50_000)
def _paths(stems: frozenset[Stem], cards: int) -> tuple[float, ...]:
    """The best path with none of the cards planted, with one, with two, and so on."""
    fewer = zip(*(_paths(stems, cards ^ 1 << value) for value in VALUES_IN[cards]), strict=True)
    return (*map(max, fewer), PLANNED * points_with(stems, cards) + (1 - PLANNED) * points_with(stems, 0))
