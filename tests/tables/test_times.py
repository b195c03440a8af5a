"""Start times as people type them. It is Friday, 1 January 2027, at 13:00 in Berlin."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.interactions.refusal import Refusal
from bot.tournaments.times import moment_in, next_date
from storage.models import Repeat

NOW, BERLIN = datetime(2027, 1, 1, 12, tzinfo=UTC), "Europe/Berlin"


def local(moment):
    return f"{moment.astimezone(ZoneInfo(BERLIN)):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("meant", "ways"),
    [
        ("01-01 20:00", ["Fri 20:00", "heute 20 Uhr", "Freitag um 20 Uhr", "freitagabend um 8", "tonight at 8", "8pm"]),
        ("01-01 20:00", ["1.1. 20:00", "in 7 hours", "every Friday 8pm", "jeden Freitag 20 Uhr"]),
        ("01-08 20:00", ["next Fri 20:00", "Fr 8.1. 20:00", "nächsten Freitag 20.00"]),
        ("01-08 09:00", ["fri 9:00", "9am Friday"]),
        ("01-02 19:00", ["morgen 19 Uhr", "tomorrow 7pm", "19:00 am Samstag", "morgen Abend 7 Uhr", "Sa 19h"]),
        ("01-02 00:00", ["12am", "0:00"]),
        ("01-24 19:30", ["24 Jan 19:30", "24.01.2027 19:30", "Jan 24th, 7:30pm", "1/24 19.30 Uhr", "24/1 19h30"]),
        ("04-03 20:00", ["3.4. 20 Uhr", "3.4 20:00", "2027-04-03 20:00"]),
        ("01-01 13:30", ["in 30 Minuten", "in 30 min"]),
    ],
)
def test_a_time_is_read_as_it_is_meant(meant, ways):
    assert {typed: local(moment_in(typed, BERLIN, NOW)) for typed in ways} == dict.fromkeys(ways, meant)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Fri", "no time of day"),
        ("Fri 25:00", "no time of day"),
        ("Fri 20:00 - 23:00", "two times of day"),
        ("Fri night 1:00", "either day"),
        ("Fri 20 March 20:00", "does not fit the date"),
        ("4-2 20:00", "the day from the month"),
        ("Fri at 8", "morning or the evening"),
        ("3/4 20:00", "the day from the month"),
        ("28.3. 2:30", "twice or never"),
        ("31.10. 2:30", "twice or never"),
        ("gestern 20 Uhr", "has passed"),
        ("heute 9:00", "has passed"),
        ("2030-01-01 20:00", "a year ahead"),
        ("Fri 20:00 CET", "without a time zone"),
        ("31.2. 20:00", "cannot read"),
        ("in 99999999999 hours", "cannot read"),
    ],
)
def test_a_doubtful_time_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Refusal, match=cause):
        moment_in(typed, BERLIN, NOW)


def test_tomorrow_is_that_of_the_zone():
    assert moment_in("tomorrow 9:00", "Pacific/Auckland", NOW) == datetime(2027, 1, 2, 20, tzinfo=UTC)


@pytest.mark.parametrize(
    ("first", "repeat", "following"),
    [
        ("19.3. 20:00", Repeat.WEEKLY, ["03-26", "04-02", "04-09"]),
        ("8.1. 20:00", Repeat.MONTHLY, ["02-12", "03-12", "04-09"]),
        ("29.1. 20:00", Repeat.MONTHLY, ["02-26", "03-26", "04-30"]),
        ("31.1. 20:00", Repeat.MONTHLY_BY_DATE, ["02-28", "03-31", "04-30"]),
    ],
)
def test_later_dates_keep_their_time_on_the_clock(first, repeat, following):
    start = date = moment_in(first, BERLIN, NOW)
    assert [local(date := next_date(start, BERLIN, repeat, date)) for _ in following] == [
        f"{day} 20:00" for day in following
    ]
