"""Drawing an evening's tables, so that those who have lately sat together are kept apart."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations, product
from random import Random

AT_AN_EVENING = range(4, 41)
FADING = 0.5
"""What a meeting weighs against one in the sitting after it."""
TRIES = 6

Meetings = Counter[frozenset[int]]


def table_sizes(people: int) -> list[int]:
    """As many fours as can be, and fives for the rest. Only 6, 7 and 11 people need a larger table."""
    tables = people // 4
    return [people // tables + (number < people % tables) for number in range(tables)]


def meetings(sittings: Iterable[Iterable[Collection[int]]]) -> Meetings:
    """From each sitting's tables, the latest first."""
    weights = Meetings()
    for age, tables in enumerate(sittings):
        for table in tables:
            weights.update(dict.fromkeys(map(frozenset, combinations(table, 2)), round(10_000 * FADING**age)))
    return weights


def draw_tables(people: Sequence[int], met: Meetings, rng: Random) -> list[list[int]]:
    """Each in its seating order."""
    weight = {one: {other: met[frozenset((one, other))] for other in people} for one in people}

    def strain(person: int, table: Sequence[int]) -> int:
        return sum(weight[person][other] for other in table)

    def attempt() -> list[list[int]]:
        order = iter(rng.sample(people, len(people)))
        tables = [[next(order) for _ in range(size)] for size in table_sizes(len(people))]
        has_improved = True
        while has_improved:
            has_improved = False
            for here, there in combinations(tables, 2):
                for first, second in product(range(len(here)), range(len(there))):
                    one = here[first]
                    other = there[second]
                    swapped = strain(one, there) + strain(other, here) - 2 * weight[one][other]
                    if swapped < strain(one, here) + strain(other, there):
                        here[first] = other
                        there[second] = one
                        has_improved = True
        return tables

    attempts = (attempt() for _ in range(TRIES))
    return min(attempts, key=lambda tables: sum(strain(person, table) for table in tables for person in table))
