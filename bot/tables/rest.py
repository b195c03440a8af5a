"""When a person is not to be disturbed: in their quiet hours, and on their days away."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from heapq import merge
from itertools import count
from typing import NamedTuple
from zoneinfo import ZoneInfo

from storage.models import Person

DAY = timedelta(days=1)
NO_TIME = timedelta(0)


class Spell(NamedTuple):
    """From `begin`, and up to but without `end`."""

    begin: datetime
    end: datetime


class QuietHours(NamedTuple):
    zone: ZoneInfo
    begin: int
    end: int

    def on(self, day: date) -> Spell:
        """The night that begins on that day. It is an hour longer or shorter when the clocks change."""
        last_day = day if self.begin < self.end else day + DAY
        return Spell(
            datetime.combine(day, time(self.begin), self.zone).astimezone(UTC),
            datetime.combine(last_day, time(self.end), self.zone).astimezone(UTC),
        )


@dataclass(frozen=True, slots=True)
class Rest:
    """Time is counted as a slow game's clock does: it stands while the person rests."""

    quiet: QuietHours | None = None
    away: tuple[Spell, ...] = ()
    """Oldest first."""

    @classmethod
    def of(cls, person: Person) -> "Rest":
        away = tuple(Spell(*map(datetime.fromisoformat, spell)) for spell in person.away)
        if person.time_zone is None or person.quiet_from is None or person.quiet_until is None:
            return cls(None, away)
        return cls(QuietHours(ZoneInfo(person.time_zone), person.quiet_from, person.quiet_until), away)

    @property
    def without_nights(self) -> "Rest":
        return replace(self, quiet=None)

    def holds(self, moment: datetime) -> bool:
        return self.end_from(moment) > moment

    def end_from(self, moment: datetime) -> datetime:
        """The first moment, from that one on, at which they may be disturbed."""
        return self.after(moment, NO_TIME)

    def after(self, moment: datetime, span: timedelta) -> datetime:
        """When a clock that starts at `moment` has run for `span`. That never falls into a rest."""
        if self is NO_REST:  # as for every timer of a live game
            return moment + span
        for spell in self._spells_from(moment):
            if spell.begin > moment + span:
                break
            span -= max(NO_TIME, spell.begin - moment)
            moment = max(moment, spell.end)
        return moment + span

    def before(self, moment: datetime, span: timedelta) -> datetime:
        """When a clock was started that has run for `span` at `moment`."""
        for spell in self._spells_until(moment):
            if spell.end <= moment - span:
                break
            span -= max(NO_TIME, moment - spell.end)
            moment = min(moment, spell.begin)
        return moment - span

    def between(self, begin: datetime, end: datetime) -> timedelta:
        """For how long a clock has run."""
        run = NO_TIME
        for spell in self._spells_from(begin):
            if spell.begin >= end:
                break
            run += max(NO_TIME, spell.begin - begin)
            begin = max(begin, spell.end)
        return run + max(NO_TIME, end - begin)

    def _nights(self, first: date, step: timedelta) -> Iterator[Spell]:
        if self.quiet:
            yield from (self.quiet.on(first + number * step) for number in count())

    def _spells_from(self, moment: datetime) -> Iterator[Spell]:
        """By their beginnings. They may overlap, and the first may be over."""
        return merge(self._nights(moment.date() - 2 * DAY, DAY), self.away, key=lambda spell: spell.begin)

    def _spells_until(self, moment: datetime) -> Iterator[Spell]:
        """By their ends, latest first."""
        nights = self._nights(moment.date() + DAY, -DAY)
        return merge(nights, reversed(self.away), key=lambda spell: spell.end, reverse=True)


NO_REST = Rest()
