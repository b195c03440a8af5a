"""The rules of card play for many deals at once. All have had the same number of cards played.

A player is a place at the table, 0 for the dealer's left, and a set of players is four bits.
"""

from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np

from engine.doppelkopf.computer.bits import (
    BEATEN_BY,
    EYES,
    NUMBER,
    PAIR,
    SUIT,
    TRUMPS,
    WITH_SCHWEINCHEN,
    Array,
    count,
)
from engine.doppelkopf.play.cards import ALTE, DULLE, FUCHS
from engine.doppelkopf.play.house import Rules
from engine.doppelkopf.play.sides import MOST_TO_CLARIFY

EVERYONE = 0b1111


@dataclass(slots=True)
class Deals:
    """The last axis of each array runs over the deals."""

    rules: Rules
    hands: Array
    stretch: Array
    """Where the deal's order of cards begins in the tables."""
    re: Array
    shown: Array
    """Whose side everybody knows."""
    seeking: Array
    """Whether it is a Hochzeit that is not yet clarified."""
    turn: Array
    levels: Array
    """Re's call and Kontra's."""
    barred: Array
    """For each player, the suits that they have failed to follow."""
    eyes: Array
    best: Array
    holder: Array
    """The best card in the trick under way, and who played it."""
    cards: list[Array] = field(default_factory=list)
    players: list[Array] = field(default_factory=list)
    takers: list[Array] = field(default_factory=list)

    @classmethod
    def begin(cls, rules: Rules, hands: Array, stretch: Array, re: Array, turn: Array) -> "Deals":
        """Where `re` is 0, the club queens decide."""
        nothing = np.zeros_like(stretch)
        if rules.schweinchen:
            has_both = (count(hands & PAIR[NUMBER[FUCHS]]) == 2).any(axis=0)
            stretch = np.where(has_both & (stretch == 0), WITH_SCHWEINCHEN, stretch)
        queens = np.array([1, 2, 4, 8]) @ (hands & PAIR[NUMBER[ALTE]] != 0)
        return cls(
            rules,
            hands.copy(),
            stretch,
            re=np.where(re, re, queens),
            shown=np.where(re, EVERYONE, 0),
            seeking=nothing != 0,
            turn=turn,
            levels=np.zeros_like(hands[:2]),
            barred=np.zeros_like(hands),
            eyes=np.zeros_like(hands),
            best=nothing,
            holder=nothing,
        )

    def __len__(self) -> int:
        return len(self.turn)

    def pick(self, index: Array) -> "Deals":
        """A copy of those deals, which may repeat."""

        def part(whole: Array | list[Array]) -> Array | list[Array]:
            return [each[index] for each in whole] if isinstance(whole, list) else whole.take(index, axis=-1)

        names = [each.name for each in fields(self) if each.name != "rules"]
        parts: dict[str, Any] = {name: part(getattr(self, name)) for name in names}
        return replace(self, **parts)

    @property
    def trick(self) -> list[Array]:
        return self.cards[4 * len(self.takers) :]

    @property
    def tricks_left(self) -> int:
        return self.rules.hand_size - len(self.takers)

    def spot(self, player: Array) -> Array:
        """Where that player's entries are in an array for all four, once it is flat."""
        spots: Array = player * len(self) + np.arange(len(self))
        return spots

    def led(self) -> Array:
        """The cards that follow suit. Before the lead there are none."""
        return SUIT.take(self.stretch + self.trick[0]) if self.trick else np.zeros_like(self.turn)

    def playable(self) -> Array:
        hand = self.hands.take(self.spot(self.turn))
        following = hand & self.led()
        return np.where(following, following, hand)

    def beating(self, stretch: Array, card: Array) -> Array:
        """The cards that would take this trick from that one."""
        above: Array = BEATEN_BY.take(stretch + card)
        if self.rules.second_dulle_wins(len(self.takers)):
            above |= (card == NUMBER[DULLE]) * (TRUMPS.take(stretch) & PAIR[NUMBER[DULLE]])
        return above

    def play(self, card: Array) -> None:
        spot = self.spot(self.turn)
        pair = PAIR.take(card)
        hands = self.hands.reshape(-1)
        held = hands[spot] & pair
        hands[spot] ^= held & -held  # the lowest bit, so one of two twins
        if self.trick:
            led = self.led()
            self.barred.reshape(-1)[spot] |= led * (led & pair == 0)
            takes = self.beating(self.stretch, self.best) & pair != 0
            self.best = np.where(takes, card, self.best)
            self.holder = np.where(takes, self.turn, self.holder)
        else:
            self.best, self.holder = card, self.turn
        queens_are_gone = np.bitwise_or.reduce(self.hands) & PAIR[NUMBER[ALTE]] == 0
        self.shown = self.shown | (card == NUMBER[ALTE]) << self.turn | EVERYONE * queens_are_gone
        self.cards.append(card)
        self.players.append(self.turn)
        self.turn = (self.turn + 1) & 3
        if len(self.trick) == 4:
            self._gather()

    def _gather(self) -> None:
        """K7: while a Hochzeit seeks its partner, the taker joins Re."""
        self.eyes.reshape(-1)[self.spot(self.holder)] += sum(EYES.take(card) for card in self.trick)
        self.takers.append(self.holder)
        self.turn = self.holder
        self.re = self.re | self.seeking << self.holder
        self.seeking = self.seeking & (count(self.re) == 1) & (len(self.takers) < MOST_TO_CLARIFY)
