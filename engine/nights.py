"""Seating a game night: as many people as can be, each at a game that they have picked."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

IDEAL_TABLE = 4
TRIES = 20
# What speaks against a seating, in the same measure as a table that is one seat off the ideal.
WAITING, COMPUTER, SAME_GAME = 60, 12, 2


class Guest(NamedTuple):
    person: int
    games: Sequence[str]
    last_game: str = ""


class Seating(NamedTuple):
    game: str
    people: tuple[int, ...]


class _Split(NamedTuple):
    cost: int
    sizes: tuple[int, ...]


def _splits(seats: Collection[int], most: int) -> list[_Split]:
    """The best tables for each number of people. A table needs two of them, and computers make up what is missing."""
    ideal = min(seats, key=lambda size: abs(size - IDEAL_TABLE))
    costs = {
        size: (size - ideal) ** 2 + COMPUTER * min(allowed - size for allowed in seats if allowed >= size)
        for size in range(2, max(seats) + 1)
    }
    best = [_Split(0, ())]
    for count in range(1, most + 1):
        options = [
            _Split(best[count - size].cost + cost, (*best[count - size].sizes, size))
            for size, cost in costs.items()
            if size <= count
        ]
        best.append(min([*options, _Split(best[-1].cost + WAITING, best[-1].sizes)]))
    return best


def seat(guests: Sequence[Guest], seats: Mapping[str, Collection[int]], rng: Random) -> list[Seating]:
    """`seats` has the sizes that each game allows. Where someone must wait, it is the last of the `guests`."""
    splits = {game: _splits(sizes, len(guests) + 1) for game, sizes in seats.items()}

    def attempt() -> tuple[int, list[str]]:
        liking = {game: rng.random() for game in seats}
        chosen = [max(guest.games, key=lambda game: liking[game] + rng.random() / 2) for guest in guests]
        counts = Counter(chosen)
        has_improved = True

        def cost(guest: Guest, game: str) -> int:
            with_them, without = splits[game][counts[game] + 1], splits[game][counts[game]]
            return with_them.cost - without.cost + SAME_GAME * (game == guest.last_game)

        while has_improved:
            has_improved = False
            for index, guest in enumerate(guests):
                counts[chosen[index]] -= 1
                least, better = min((cost(guest, game), game) for game in guest.games)
                if least < cost(guest, chosen[index]):
                    chosen[index] = better
                    has_improved = True
                counts[chosen[index]] += 1
        repeats = sum(game == guest.last_game for guest, game in zip(guests, chosen, strict=True))
        return sum(splits[game][count].cost for game, count in counts.items()) + SAME_GAME * repeats, chosen

    _, chosen = min((attempt() for _ in range(TRIES)), key=lambda each: each[0])
    tables = []
    for game in seats:
        people = [guest.person for guest, theirs in zip(guests, chosen, strict=True) if theirs == game]
        sizes = splits[game][len(people)].sizes
        drawn = iter(rng.sample(people[: sum(sizes)], sum(sizes)))
        tables += [Seating(game, tuple(next(drawn) for _ in range(size))) for size in sizes]
    return tables
