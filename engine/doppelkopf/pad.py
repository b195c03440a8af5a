"""A score pad as it is stored. Players are numbered by their column, which never changes."""

from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import StrEnum
from operator import attrgetter

from engine.doppelkopf.value import Played, Side

AT_TABLE = range(4, 8)
MOST_COLUMNS = 10
"""Everyone who has sat down in the course of an evening."""
MOST_ROUNDS = 10_000
MOST_POINTS = 200
MOST_FREE_POINTS = 9_999
MOST_FACTOR = 1_024
MOST_IN_A_ROW = 999_999
"""What one player can gain or lose in a row. No round comes near it, even under stacked Bock."""
MOST_CENTS = 9_999_999
LONGEST_NAME = 32
LONGEST_TITLE = 40
LONGEST_NOTE = 60
LONGEST_EVENING_NOTE = 200
CURRENCIES = ("€", "$", "£", "CHF")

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
    HEARTS = "hearts"


class Writing(StrEnum):
    """P8: whose points are written down."""

    BOTH = "both"
    PLUS = "plus"
    MINUS = "minus"

    def of(self, score: int) -> int:
        return score if self is Writing.BOTH else max(0, score) if self is Writing.PLUS else min(0, score)


class Kind(StrEnum):
    """What was played, if it was no normal game."""

    HOCHZEIT = "hochzeit"
    ARMUT = "armut"
    QUEENS = "queens"
    JACKS = "jacks"
    ACES = "aces"
    CLUBS = "clubs"
    SPADES = "spades"
    HEARTS = "hearts"
    DIAMONDS = "diamonds"
    SILENT = "silent"  # a Hochzeit that was played alone

    @property
    def is_solo(self) -> bool:
        return self not in (Kind.HOCHZEIT, Kind.ARMUT)


@dataclass(frozen=True, slots=True)
class Settings:
    """They shape a round when it is saved. Only `writing` holds for those before too."""

    pass_after_solo: bool = False
    bock: BockRule = BockRule.QUEUE
    triggers: tuple[Trigger, ...] = ()
    pflichtsolo: bool = False
    doubling: bool = False
    cents_per_point: int = 0
    currency: str = "€"
    writing: Writing = Writing.BOTH
    karlchen_caught: bool = False
    asks_side: bool = False
    """Whether the scorer says of each round if Re or Kontra has won."""
    to_kitty: bool = False
    """Minus points are paid into the kitty, and not to the other players."""
    cents_an_evening: int = 0
    """What everyone who has played pays into the kitty."""

    @property
    def charges_the_kitty(self) -> bool:
        return bool(self.cents_an_evening or (self.to_kitty and self.cents_per_point))

    def without_kitty(self) -> "Settings":
        return replace(self, cents_an_evening=0, cents_per_point=0 if self.to_kitty else self.cents_per_point)

    def with_money_of(self, other: "Settings") -> "Settings":
        money = ("cents_per_point", "currency", "to_kitty", "cents_an_evening")
        return replace(self, **{name: getattr(other, name) for name in money})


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
    kind: Kind | None = None
    winning_side: Side | None = None
    """As the scorer has said, if the value was not worked out."""
    hearts_trick: bool = False
    note: str = ""
    void: bool = False
    """It was played, so it passes the deal and uses up Bock, but it gives no points."""
    bock_to_come: int | None = None
    """After the last round of a file that does not tell, as its importer has said."""

    @property
    def re(self) -> Players:
        """Empty if it is not known."""
        if self.played or self.solo:
            return self.party
        if self.winning_side is None:
            return ()
        return tuple(player for player in self.players if (player in self.winners) == (self.winning_side is Side.RE))

    @property
    def winners(self) -> Players:
        if self.party_won is None or self.void:
            return ()
        return tuple(player for player in self.players if (player in self.party) == self.party_won)

    def scores(self, factor: int) -> dict[int, int]:
        """Of both sides."""
        value = 0 if self.void else self.value * factor
        return {player: value * (3 if self.solo else 1) if player in self.party else -value for player in self.players}


@dataclass(frozen=True, slots=True)
class FreeRow:
    """P7."""

    id: int
    amounts: tuple[tuple[int, int], ...]
    """Pairs of a player and their points."""
    note: str = ""
    edition: int = 0
    unwritten: tuple[tuple[int, int], ...] = ()
    """P8: the other side of a penalty that was shared out, which counts for the money."""

    @property
    def players(self) -> Players:
        return tuple(player for player, _ in (*self.amounts, *self.unwritten))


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
    """Their ids rise."""
    next_id: int = 1
    name: str = ""
    note: str = ""
    day: str = ""
    """The date for which it counts, such as 2026-12-31. Without one, that is the day on which it was opened."""

    @property
    def rounds(self) -> list[Round]:
        return [row for row in self.rows if isinstance(row, Round)]

    @property
    def next_dealer(self) -> int:
        """P3. It is counted, so that it follows when an earlier round is edited or deleted."""
        since = self.rows[bisect_left(self.rows, self.dealt_from, key=attrgetter("id")) :]
        passes = len([row for row in since if isinstance(row, Round) and not row.dealer_stays])
        return self.seating[(self.seating.index(self.dealer) + passes) % len(self.seating)]

    def playing(self, dealer: int) -> Players:
        """P4: the four to the dealer's left, in seating order."""
        first = self.seating.index(dealer) + 1
        four = (self.seating * 2)[first : first + 4]
        return tuple(player for player in self.seating if player in four)

    def continues(self, earlier: "Pad") -> bool:
        """Whether it has that one's rows, and at most some more below them."""
        return self.rows[: len(earlier.rows)] == earlier.rows

    def row(self, row_id: int) -> Row | None:
        return next((row for row in reversed(self.rows) if row.id == row_id), None)

    @property
    def scored(self) -> set[int]:
        """The players who stand in any row."""
        return {player for row in self.rows for player in row.players}

    @property
    def columns(self) -> Players:
        """Those at the table, then those who have left with a score."""
        return (*self.seating, *sorted(self.scored - set(self.seating)))
