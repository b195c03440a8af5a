"""Chance that can be stored and replayed.

Draw number n is HMAC-SHA256 of n under a secret 256-bit seed. Unlike `random`, that gives the same
game on every Python version, and cards already seen tell nothing about those to come.
"""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


def fingerprint(seed: str) -> str:
    """The SHA-256 of the seed's hex text. Shown at the start, it binds the table to its seed."""
    return hashlib.sha256(seed.encode()).hexdigest()


def seed_from(label: object) -> str:
    """A repeatable, and therefore not secret, seed for arenas and tests."""
    return fingerprint(f"seed {label}")


@dataclass(frozen=True, slots=True)
class Chance:
    seed: str
    drawn: int = 0

    def below(self, bound: int) -> tuple[int, "Chance"]:
        digest = hmac.digest(bytes.fromhex(self.seed), self.drawn.to_bytes(8), "sha256")
        # Reducing 256 bits to a few leaves a bias far too small to observe.
        return int.from_bytes(digest) % bound, Chance(self.seed, self.drawn + 1)

    def pick(self, items: Sequence[T]) -> tuple[T, "Chance"]:
        index, chance = self.below(len(items))
        return items[index], chance

    def shuffle(self, items: Iterable[T]) -> tuple[tuple[T, ...], "Chance"]:
        pile, chance = list(items), self
        for top in range(len(pile) - 1, 0, -1):
            other, chance = chance.below(top + 1)
            pile[top], pile[other] = pile[other], pile[top]
        return tuple(pile), chance
