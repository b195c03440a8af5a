"""A server's years and seasons. Seasons are whole months, and a change of rhythm leaves past ones as they were."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

Changes = Sequence[Sequence[int]]

MOST_YEARS, MOST_SEASONS = 9, 12


class Rhythm(NamedTuple):
    since: int
    """In months from the year 0. The first rhythm also holds for all time before it."""
    months: int
    """0 for no seasons."""
    first_month: int
    """One in which a season begins, from 1 to 12."""


class Period(NamedTuple):
    start: date
    end: date
    """The first day after it."""

    @classmethod
    def year(cls, year: int) -> "Period":
        return cls(date(year, 1, 1), date(year + 1, 1, 1))

    @classmethod
    def month(cls, day: date) -> "Period":
        return cls(_first_of(_month_of(day)), _first_of(_month_of(day) + 1))

    @property
    def last_day(self) -> date:
        return self.end - timedelta(days=1)

    @property
    def moments(self) -> tuple[datetime, datetime]:
        return datetime.combine(self.start, time(), UTC), datetime.combine(self.end, time(), UTC)

    @property
    def code(self) -> str:
        return f"{_month_of(self.start)}-{_month_of(self.end)}"

    @classmethod
    def parse(cls, code: str) -> "Period":
        return cls(*(_first_of(int(month)) for month in code.split("-")))


EVER = Period(date(1900, 1, 1), date(9000, 1, 1))


def _month_of(day: date) -> int:
    return 12 * day.year + day.month - 1


def _first_of(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


def rhythm_of(changes: Changes) -> Rhythm:
    """As it is now."""
    return Rhythm(*changes[-1]) if changes else Rhythm(0, 0, 1)


def season_at(changes: Changes, day: date) -> Period | None:
    rhythms = [Rhythm(*change) for change in changes]
    month = _month_of(day)
    index = max((index for index, each in enumerate(rhythms) if each.since <= month), default=0)
    if not rhythms or not (rhythm := rhythms[index]).months:
        return None
    start = month - (month - rhythm.first_month + 1) % rhythm.months
    end = min([start + rhythm.months, *(later.since for later in rhythms[index + 1 :])])
    return Period(_first_of(max(start, rhythm.since) if index else start), _first_of(end))


def seasons_back_from(changes: Changes, today: date, first_day: date) -> Iterator[Period]:
    """Newest first."""
    while today >= first_day.replace(day=1):
        if season := season_at(changes, today):
            yield season
        today = (season.start if season else today.replace(day=1)) - timedelta(days=1)


def periods_around(changes: Changes, today: date, first_day: date, shown: Period) -> list[Period]:
    """For a menu: seasons and then years, newest first, and all time. Picking the oldest brings older ones."""
    years = [Period.year(year) for year in range(today.year, min(today.year, first_day.year) - 1, -1)]
    found = [EVER]
    for kind, most in ((years, MOST_YEARS), (list(seasons_back_from(changes, today, first_day)), MOST_SEASONS)):
        newer = 0 if shown == EVER else sum(period.start > shown.start for period in kind)
        found[:0] = kind[max(0, min(newer - 3, len(kind) - most)) :][:most]
    return list(dict.fromkeys(found))


def with_rhythm(changes: Changes, today: date, months: int, first_month: int) -> list[list[int]]:
    """From the start of the season that is running."""
    running = season_at(changes, today)
    since = _month_of(running.start if running else today)
    kept = [list(change) for change in changes if Rhythm(*change).since < since]
    return [*kept, [since, months, first_month]] if kept or months else []
