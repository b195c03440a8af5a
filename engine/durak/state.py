"""A whole match of Durak. `Table` is what lies open; the rest of `State` is secret."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.durak.cards import Card, Suit
from engine.game import Seat, Teams, clockwise

HAND_SIZE = 6
MOST_ATTACKS = 6
MOST_FIRST_ATTACKS = 5

Cards = tuple[Card, ...]


def teams_of(seats: int) -> Teams:
    """H2: alternate seats are partners."""
    return tuple(clockwise(seats)[0::2]), tuple(clockwise(seats)[1::2])


@dataclass(frozen=True, slots=True)
class HouseRules:
    transfers: bool = False
    neighbours: bool = False
    first_five: bool = False
    deck: int = 36
    teams: bool = False
    several: bool = False

    def opposed(self, seat: int, other: int) -> bool:
        return (seat - other) % 2 == 1 if self.teams else seat != other

    def limit(self, defender_holds: int, discard: Cards) -> int:
        """B4: how many attack cards a bout may have."""
        return min(defender_holds, MOST_FIRST_ATTACKS if self.first_five and not discard else MOST_ATTACKS)


@dataclass(frozen=True, slots=True)
class Pair:
    attacker: Seat
    attack: Card
    defence: Card | None = None


@dataclass(frozen=True, slots=True)
class Bout:
    number: int
    lead: Seat
    defender: Seat
    limit: int
    pairs: tuple[Pair, ...] = ()
    taking: bool = False
    passed: frozenset[Seat] = frozenset()
    newest: Card | None = None

    @property
    def cards(self) -> Cards:
        return tuple(card for pair in self.pairs for card in (pair.attack, pair.defence) if card)

    @property
    def unbeaten(self) -> Cards:
        return tuple(pair.attack for pair in self.pairs if pair.defence is None)

    @property
    def answered(self) -> bool:
        """The defender has beaten a card or taken."""
        return self.taking or any(pair.defence for pair in self.pairs)

    @property
    def decided(self) -> bool:
        """B5: all is beaten or the defender takes, so only throwing in remains."""
        return self.taking or (bool(self.pairs) and not self.unbeaten)


@dataclass(frozen=True, slots=True)
class Table:
    """All that an attentive onlooker knows."""

    rules: HouseRules
    trump_card: Card
    bout: Bout
    shown: tuple[Cards, ...]
    """For each seat, the cards that everyone saw go into its hand."""
    defences: tuple[int, ...]
    takes: tuple[int, ...]
    discard: Cards = ()
    last_bout: Bout | None = None
    out: tuple[tuple[Seat, ...], ...] = ()
    """Who has gone out, in order; those who went together stand together."""
    over: bool = False

    @property
    def trump(self) -> Suit:
        return self.trump_card.suit

    def still_in(self, first: int = 0) -> list[Seat]:
        """Clockwise from `first`."""
        gone = [seat for group in self.out for seat in group]
        return [seat for seat in clockwise(len(self.shown), first) if seat not in gone]

    def after(self, seat: Seat) -> Seat:
        """The next opponent still in."""
        return next(other for other in self.still_in(seat + 1) if self.rules.opposed(seat, other))

    @property
    def teams(self) -> Teams:
        return teams_of(len(self.shown)) if self.rules.teams else ()

    @property
    def is_contested(self) -> bool:
        """Whether those still in have anyone to play against."""
        left = self.still_in()
        return any(self.rules.opposed(left[0], other) for other in left)

    @property
    def fools(self) -> tuple[Seat, ...]:
        """E3, H3: the last with cards, and any partners. Nobody in a draw."""
        left = self.still_in()
        if not (self.over and left) or self.is_contested:
            return ()
        return tuple(seat for seat in clockwise(len(self.shown)) if not self.rules.opposed(left[0], seat))

    @property
    def fool(self) -> Seat | None:
        """Where all play for themselves."""
        return self.fools[0] if len(self.fools) == 1 else None

    @property
    def drawing(self) -> Sequence[Seat]:
        """Who shares a draw. A team's players do, whether they are out or not."""
        if not self.over or self.fools:
            return ()
        return clockwise(len(self.shown)) if self.rules.teams else self.still_in() or self.out[-1]

    def place(self, seat: Seat) -> int:
        """Those still in share the next free place, and partners share theirs."""
        if self.rules.teams:
            return 1 + len(self.fools) * (seat in self.fools)
        place = 1
        for group in self.out:
            if seat in group:
                break
            place += len(group)
        return place

    @property
    def attackers(self) -> list[Seat]:
        """B3, H2: who may throw in, clockwise from the lead."""
        bout = self.bout
        others = [seat for seat in self.still_in(bout.lead) if self.rules.opposed(seat, bout.defender)]
        if self.rules.neighbours:
            return [seat for seat in others if seat in (bout.lead, self.after(bout.defender))]
        return others


@dataclass(frozen=True, slots=True)
class State:
    table: Table
    hands: tuple[Cards, ...]
    stock: Cards
    """Drawn from the front, so the trump card is the last."""
    positions: tuple[str, ...] = ()
    """E5: how bouts have begun since the stock ran out and a card last left the game."""
