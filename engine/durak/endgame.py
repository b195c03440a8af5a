"""Two players and no stock: nothing is hidden, so the game can be solved."""

from collections.abc import Iterator
from itertools import combinations

from engine.durak.bits import BEATEN_BY, SAME_RANK, Fight, each
from engine.durak.state import MOST_ATTACKS

WIN = 1
DRAW = 0
LOSS = -1


class TooDeep(Exception):
    """The budget ran out."""


def _groups(hand: int, most: int) -> Iterator[int]:
    """Each set of up to `most` cards of one rank."""
    for same_rank in dict.fromkeys(hand & SAME_RANK[card] for card in each(hand)):
        for size in range(1, most + 1):
            yield from map(sum, combinations(each(same_rank), size))


class Solver:
    """Every value is the attacker's, with best play on both sides. The defender answers before more is thrown in."""

    def __init__(self, transfers: bool, nodes: int, several: bool = False) -> None:
        self._transfers = transfers
        self._nodes = nodes
        # Unless the first card could be transferred, the others of its rank may as well follow one by one.
        self._leads_several = several and transfers
        self._known: dict[tuple[int, int], int] = {}

    def value(self, fight: Fight, attacker: int, defender: int) -> int:
        """Of a bout that has begun, given the two hands."""
        if fight.passed:
            return self._lead(attacker, defender | fight.lying) if fight.taking else -self._lead(defender, attacker)
        if fight.taking:
            return self._load(attacker, defender | fight.lying, attacker & fight.fitting, fight.room)
        return self._fight(attacker, defender, fight.lying, fight.unbeaten, fight.fitting, fight.room)

    def _lead(self, attacker: int, defender: int) -> int:
        if not (attacker and defender):
            return bool(defender) - bool(attacker)
        if (key := (attacker, defender)) not in self._known:
            # E5, should play come round to here again, which takes transfers. What is learnt on such a way is kept,
            # so once in a long while a position that is won or lost passes for a draw.
            self._known[key] = DRAW
            limit = min(defender.bit_count(), MOST_ATTACKS)
            best = LOSS
            for cards in _groups(attacker, limit) if self._leads_several else each(attacker):
                fitting = SAME_RANK[cards & -cards]
                room = limit - cards.bit_count()
                best = max(best, self._fight(attacker ^ cards, defender, cards, cards, fitting, room))
                if best == WIN:
                    break
            self._known[key] = best
        return self._known[key]

    def _fight(self, attacker: int, defender: int, lying: int, unbeaten: int, fitting: int, room: int) -> int:
        self._nodes -= 1
        if self._nodes < 0:
            raise TooDeep
        if not unbeaten:
            best = LOSS
            for card in each(attacker & fitting if room else 0):
                best = max(best, self._fight(attacker ^ card, defender, lying | card, card, fitting, room - 1))
                if best == WIN:
                    return best
            return max(best, -self._lead(defender, attacker))
        attack = unbeaten & -unbeaten
        worst = WIN
        for card in each(defender & BEATEN_BY[attack]):
            rest, ranks = unbeaten ^ attack, fitting | SAME_RANK[card]
            worst = min(worst, self._fight(attacker, defender ^ card, lying | card, rest, ranks, room))
            if worst == LOSS:
                return worst
        if self._transfers and lying == unbeaten and attacker.bit_count() > lying.bit_count():
            left = min(attacker.bit_count(), MOST_ATTACKS) - lying.bit_count() - 1
            for card in each(defender & fitting):
                worst = min(worst, -self._fight(defender ^ card, attacker, lying | card, lying | card, fitting, left))
                if worst == LOSS:
                    return worst
        return min(worst, self._load(attacker, defender | lying, attacker & fitting, room))

    def _load(self, attacker: int, defender: int, fitting: int, room: int) -> int:
        """The defender takes, and is given any of the cards that fit."""
        if not (fitting and room):
            return self._lead(attacker, defender)
        card = fitting & -fitting
        given = self._load(attacker ^ card, defender | card, fitting ^ card, room - 1)
        return given if given == WIN else max(given, self._load(attacker, defender, fitting ^ card, room))
