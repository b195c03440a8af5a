"""V1 to V5: what a game is worth under the tournament rules."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Side(StrEnum):
    RE = "re"
    KONTRA = "kontra"

    @property
    def other(self) -> "Side":
        return Side.KONTRA if self is Side.RE else Side.RE


class Call(IntEnum):
    """Each includes those below it. From `NO_90` up they are Absagen."""

    NONE = 0
    ANNOUNCED = 1
    NO_90 = 2
    NO_60 = 3
    NO_30 = 4
    SCHWARZ = 5


class Band(IntEnum):
    """A side's result, as exactly as the score needs it. Each band is named for its lowest count of eyes."""

    NO_TRICK = 0
    FROM_0 = 1
    FROM_30 = 2
    FROM_60 = 3
    FROM_90 = 4
    EVEN = 5
    FROM_121 = 6
    FROM_151 = 7
    FROM_181 = 8
    FROM_211 = 9
    ALL_TRICKS = 10

    @classmethod
    def of(cls, re_eyes: int, trickless: Side | None = None) -> "Band":
        if trickless:
            return cls.NO_TRICK if trickless is Side.RE else cls.ALL_TRICKS
        return cls(sum(re_eyes >= lowest for lowest in (0, 30, 60, 90, 120, 121, 151, 181, 211)))


ABSAGEN = (Call.NO_90, Call.NO_60, Call.NO_30, Call.SCHWARZ)

ESCAPES = dict(zip(ABSAGEN, (Band.FROM_90, Band.FROM_60, Band.FROM_30, Band.FROM_0), strict=True))
"""What the other side needs so that an Absage fails."""

DEFIES = dict(zip(ABSAGEN, (Band.EVEN, Band.FROM_90, Band.FROM_60, Band.FROM_30), strict=True))
"""What the other side needs for a point against an Absage."""


@dataclass(frozen=True, slots=True)
class Party:
    call: Call = Call.NONE
    foxes: int = 0
    doppelkopfs: int = 0
    karlchen: int = 0
    karlchen_caught: int = 0


@dataclass(frozen=True, slots=True)
class Played:
    band: Band
    """Re's."""
    re: Party = Party()
    kontra: Party = Party()
    solo: bool = False
    armut: bool = False
    """Re are then not the Alten."""

    def party(self, side: Side) -> Party:
        return self.re if side is Side.RE else self.kontra

    def reached(self, side: Side) -> Band:
        return self.band if side is Side.RE else Band(Band.ALL_TRICKS - self.band)

    @property
    def possible(self) -> bool:
        """The deck has two foxes, one last trick, and eyes for four Doppelköpfe. Each takes a trick."""
        re = self.re
        kontra = self.kontra
        if re.foxes + kontra.foxes > 2 or re.karlchen + kontra.karlchen > 1 or re.doppelkopfs + kontra.doppelkopfs > 4:
            return False
        takes_last = [party for party in (re, kontra) if party.karlchen or party.karlchen_caught]
        if len(takes_last) > 1 or any(party.karlchen + party.karlchen_caught > 2 for party in takes_last):
            return False
        for side in Side:
            party = self.party(side)
            most_eyes = (-1, 29, 59, 89, 119, 120, 150, 180, 210, 240, 240)[self.reached(side)]
            if (party.foxes or party in takes_last or party.doppelkopfs) and most_eyes < 40 * party.doppelkopfs:
                return False
        return True


class Ground(StrEnum):
    WON = "won"
    HELD_DOWN = "held_down"
    CALLED = "called"
    DEFIED = "defied"
    AGAINST_THE_ELDERS = "against_the_elders"
    FOX = "fox"
    DOPPELKOPF = "doppelkopf"
    KARLCHEN = "karlchen"
    KARLCHEN_CAUGHT = "karlchen_caught"


@dataclass(frozen=True, slots=True)
class Item:
    ground: Ground
    to: Side
    points: int = 1
    level: Call = Call.NONE
    caller: Side | None = None


@dataclass(frozen=True, slots=True)
class Value:
    winner: Side | None
    items: tuple[Item, ...]
    doubled_by: tuple[Side, ...] = ()

    @property
    def for_re(self) -> int:
        """V5. It can be negative although Re has won."""
        return sum(item.points if item.to is Side.RE else -item.points for item in self.items) << len(self.doubled_by)


def wins(played: Played, side: Side) -> bool:
    """V2."""
    own = played.party(side).call
    theirs = played.party(side.other).call
    if own in ABSAGEN:
        return played.reached(side.other) < ESCAPES[own]
    if theirs in ABSAGEN:
        return played.reached(side) >= ESCAPES[theirs]
    if played.band is Band.EVEN:
        only_kontra_called = played.kontra.call > played.re.call
        return side is (Side.RE if only_kontra_called else Side.KONTRA)
    return played.reached(side) > Band.EVEN


def value_of(played: Played, doubling: bool = False) -> Value:
    """With `doubling`, Re and Kontra each double the whole value instead of adding two."""
    winner = next((side for side in Side if wins(played, side)), None)
    callers = tuple(side for side in Side if winner and played.party(side).call)
    items = [*_game_points(played, winner, () if doubling else callers), *_special_points(played, winner)]
    return Value(winner, tuple(items), callers if doubling else ())


def _game_points(played: Played, winner: Side | None, callers: tuple[Side, ...]) -> Iterator[Item]:
    """V3."""
    if winner:
        yield Item(Ground.WON, winner)
    for side in [winner] if winner else Side:
        held_under = [level for level in ABSAGEN if played.reached(side.other) < ESCAPES[level]]
        yield from (Item(Ground.HELD_DOWN, side, level=level) for level in held_under)
    for side in Side:
        absagen = [level for level in ABSAGEN if level <= played.party(side).call]
        if winner and side in callers:
            yield Item(Ground.CALLED, winner, 2, Call.ANNOUNCED, side)
        if winner:
            yield from (Item(Ground.CALLED, winner, 1, level, side) for level in absagen)
        defied = [level for level in absagen if played.reached(side.other) >= DEFIES[level]]
        yield from (Item(Ground.DEFIED, side.other, level=level) for level in defied)


def _special_points(played: Played, winner: Side | None) -> Iterator[Item]:
    """V4."""
    if played.solo:
        return
    if winner is Side.KONTRA and not played.armut:
        yield Item(Ground.AGAINST_THE_ELDERS, winner)
    for side in Side:
        party = played.party(side)
        counts = {
            Ground.FOX: party.foxes,
            Ground.DOPPELKOPF: party.doppelkopfs,
            Ground.KARLCHEN: party.karlchen,
            Ground.KARLCHEN_CAUGHT: party.karlchen_caught,
        }
        yield from (Item(ground, side, count) for ground, count in counts.items() if count)
