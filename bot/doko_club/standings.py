"""The club's table for a year or a season, and what each player has done in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from sqlmodel import Session

from bot.games.contract import Name
from bot.games.names import names_of
from bot.wording import Say
from engine.doppelkopf.feats import Feats
from engine.doppelkopf.ledger import ledger_of
from storage import pads, results, seasons
from storage.models import PadRow, Server
from storage.results import DOKO
from storage.seasons import Period

"""In one menu. From the oldest of them it reaches further back."""


@dataclass
class Tally:
    person_id: int
    points: int = 0
    games: int = 0
    evenings: set[int] = field(default_factory=set)
    course: dict[date, int] = field(default_factory=dict)
    """The total after each day of play."""

    @property
    def average(self) -> float:
        return self.points / max(1, self.games)


@dataclass(frozen=True)
class Standings:
    period: Period
    ranked: Sequence[Tally]
    names: dict[int, Name]
    pad_ids: Sequence[int]

    @classmethod
    def of(cls, session: Session, guild_id: int, period: Period, say: Say) -> "Standings":
        found = results.between(session, guild_id, DOKO, *period.moments)
        tallies = dict[int, Tally]()
        for result in found:
            tally = tallies.setdefault(result.person_id or 0, Tally(result.person_id or 0))
            tally.points += result.score
            tally.games += result.statistics.get("rounds", 0)
            tally.evenings.add(-result.evening_id if result.evening_id else result.owner_id)
            tally.course[result.at.date()] = tally.points
        ranked = sorted(tallies.values(), key=lambda tally: (-tally.points, -tally.average))
        return cls(
            period, ranked, names_of(session, tallies, say), list(dict.fromkeys(each.owner_id for each in found))
        )

    @property
    def evenings(self) -> int:
        return len({evening for tally in self.ranked for evening in tally.evenings})


def running(server: Server, day: date) -> Period:
    return seasons.season_at(server.seasons, day) or Period.year(day.year)


def periods_around(session: Session, server: Server, today: date, shown: Period) -> list[Period]:
    first = at.date() if (at := results.first_at(session, server.guild_id, DOKO)) else today
    return seasons.periods_around(server.seasons, today, first, shown)


def feats_of(session: Session, guild_id: int, person_id: int, period: Period) -> Feats:
    feats = Feats()
    own = results.between(session, guild_id, DOKO, *period.moments, person_id=person_id)
    seats = {result.owner_id: result.seat for result in own}
    for row, pad in pads.readable(session, filter(None, (session.get(PadRow, pad_id) for pad_id in seats))):
        feats.add(ledger_of(pad), seats[row.id])
    return feats
