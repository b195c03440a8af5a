"""Players and rows, in words."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from bot.wording import N_, Say, plain
from engine.doppelkopf.ledger import Count, Line
from engine.doppelkopf.pad import FreeRow, Kind
from render.paper import signed


class Named(Protocol):
    """A game's `Name`, which lies in a layer above."""

    @property
    def bare(self) -> str: ...

    @property
    def text(self) -> str: ...

    @property
    def drawn(self) -> str: ...


Names = Mapping[int, Named]

KINDS = {
    Kind.HOCHZEIT: "Hochzeit",
    Kind.ARMUT: "Armut",
    Kind.QUEENS: "Damensolo",
    Kind.JACKS: "Bubensolo",
    Kind.ACES: "Fleischlos",
    Kind.CLUBS: "Kreuzsolo",
    Kind.SPADES: "Piksolo",
    Kind.HEARTS: "Herzsolo",
    Kind.DIAMONDS: "Karosolo",
    Kind.SILENT: "Stille Hochzeit",
}


def listed(players: Sequence[int], names: Names, say: Say, bare: bool = False) -> str:
    return say.all_of([names[player].bare if bare else names[player].text for player in players])


def arithmetic(value: int, factor: int) -> str:
    return f"{value} x {factor} = {value * factor}" if factor > 1 else str(value)


def describe(line: Line, names: Names, say: Say, bare: bool = False, by_deal: bool = False) -> str:
    """A row in one line, such as "Round 7: Anna and Ben, 2 x 2 = 4"."""
    row = line.row
    if isinstance(row, FreeRow):
        amounts = ", ".join(f"{listed([player], names, say, bare)} {signed(amount)}" for player, amount in row.amounts)
        return f"{(row.note if bare else plain(row.note)) or say('Free row')}: {amounts}"
    points = arithmetic(row.value if row.party_won is not False else -row.value, line.factor).replace("-", "−")
    start = say("Solo") if row.solo else say("Round {number}", number=line.number or "").strip()
    if by_deal:
        start = say("Deal {number}", number=line.number)
    remarks = [KINDS[row.kind]] if row.kind else []
    remarks += [say("“{note}”", note=row.note if bare else plain(row.note))] if row.note else []
    if row.void:
        told = f"{start}: {say('void')}"
    elif row.solo and row.party and row.party_won is not None:
        words = N_("Solo won by {name}, {points}") if row.party_won else N_("Solo lost by {name}, {points}")
        solo = say(words, name=listed(row.party, names, say, bare), points=points)
        told = f"{start}: {solo}" if by_deal else solo
    else:
        told = f"{start}: {listed(row.winners, names, say, bare) or say('no winner')}, {points}"
    return " · ".join([told, *remarks])


def counted(count: Count, say: Say) -> str:
    """As the sheet counts, on which a solo has no number. Every screen says it this way."""
    parts = [say.plural("{count} round", "{count} rounds", count.rounds)] if count.rounds or not count.solos else []
    parts += [say.plural("{count} solo", "{count} solos", count.solos)] if count.solos else []
    parts += [say.plural("{count} free row", "{count} free rows", count.free_rows)] if count.free_rows else []
    return " + ".join(parts)
