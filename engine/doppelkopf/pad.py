"""A score pad as it is stored. Players are numbered by their column, which never changes."""

from dataclasses import dataclass
from enum import StrEnum

from engine.doppelkopf.value import Played

AT_TABLE = range(4, 8)
MOST_COLUMNS = 10
"""Everyone who has sat down in the course of an evening."""
MOST_ROUNDS = 10_000
MOST_POINTS = 200
MOST_FREE_POINTS = 9_999
LONGEST_NAME = 32

Players = tuple[int, ...]


class BockRule(StrEnum):
    QUEUE = "queue"
    STACK = "stack"
    OFF = "off"


class Trigger(StrEnum):
    ZERO = "zero"
    EVEN = "even"
    LOST_RE = "lost_re"
    LOST_KONTRA = "lost_kontra"
    LOST_SOLO = "lost_solo"


@dataclass(frozen=True, slots=True)
class Settings:
    """They shape a round when it is saved. Changing them rewrites nothing."""

    pass_after_solo: bool = False
    bock: BockRule = BockRule.QUEUE
    triggers: tuple[Trigger, ...] = ()
    pflichtsolo: bool = False
    doubling: bool = False
    cents_per_point: int = 0
    currency: str = "€"


@dataclass(frozen=True, slots=True)
class Round:
    """P1, P2. Sides, winner and value are kept apart: a winner can end with minus points, and nobody may win."""

    id: int
    players: Players
    dealer: int
    at_table: int
    party: Players
    """The soloist, or one of the pairs. Empty if an imported round of no points does not tell."""
    value: int
    """What each player outside `party` pays, before Bock."""
    party_won: bool | None
    solo: bool = False
    dealer_stays: bool = False
    declared_bock: bool = False
    starts_bock: BockRule = BockRule.OFF
    factor: int | None = None
    """An imported round keeps the factor with which it was written down."""
    played: Played | None = None
    """If the value was worked out, `party` is Re."""
    edition: int = 0

    @property
    def winners(self) -> Players:
        if self.party_won is None:
            return ()
        return tuple(player for player in self.players if (player in self.party) == self.party_won)

    def scores(self, factor: int) -> dict[int, int]:
        value = self.value * factor
        return {player: value * (3 if self.solo else 1) if player in self.party else -value for player in self.players}


@dataclass(frozen=True, slots=True)
class FreeRow:
    """P7."""

    id: int
    amounts: tuple[tuple[int, int], ...]
    """Pairs of a player and their points."""
    note: str = ""
    edition: int = 0


Row = Round | FreeRow


@dataclass(frozen=True, slots=True)
class Pad:
    persons: tuple[int | None, ...]
    """Who each column stands for. None is a player without a name."""
    seating: Players
    """Who is at the table now, clockwise."""
    dealer: int
    dealt_from: int = 1
    """`dealer` dealt, or will deal, the first round from this id on. Later dealers are counted from there."""
    settings: Settings = Settings()
    rows: tuple[Row, ...] = ()
    next_id: int = 1

    @property
    def rounds(self) -> list[Round]:
        return [row for row in self.rows if isinstance(row, Round)]

    @property
    def next_dealer(self) -> int:
        """P3. It is counted, so that it follows when an earlier round is edited or deleted."""
        passes = sum(played.id >= self.dealt_from and not played.dealer_stays for played in self.rounds)
        return self.seating[(self.seating.index(self.dealer) + passes) % len(self.seating)]

    def playing(self, dealer: int) -> Players:
        """P4: the four to the dealer's left, in seating order."""
        first = self.seating.index(dealer) + 1
        four = (self.seating * 2)[first : first + 4]
        return tuple(player for player in self.seating if player in four)

    def row(self, row_id: int) -> Row | None:
        return next((row for row in reversed(self.rows) if row.id == row_id), None)

    @property
    def scored(self) -> set[int]:
        """The players who stand in any row."""
        return {
            player for row in self.rows for player in (row.players if isinstance(row, Round) else dict(row.amounts))
        }

    @property
    def columns(self) -> Players:
        """Those at the table, then those who have left with a score."""
        return (*self.seating, *sorted(self.scored - set(self.seating)))
