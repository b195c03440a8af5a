"""Counting time that stands in quiet hours and on days away."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.tables.rest import QuietHours, Rest, Spell

QUARTER = timedelta(minutes=15)
SPRING, AUTUMN = datetime(2027, 3, 24, tzinfo=UTC), datetime(2027, 10, 28, tzinfo=UTC)
ZONES = ("Europe/Berlin", "America/New_York", "Asia/Kathmandu", "Pacific/Kiritimati", "Pacific/Pago_Pago")
quarters = st.integers(0, 600).map(lambda count: count * QUARTER)


@pytest.mark.parametrize(("evening", "hours"), [("2027-03-27T22:00+01:00", 8), ("2027-10-30T22:00+02:00", 10)])
def test_a_night_ends_by_the_clock_on_the_wall(evening, hours):
    evening = datetime.fromisoformat(evening)
    assert Rest(QuietHours(ZoneInfo("Europe/Berlin"), 22, 7)).end_from(evening) - evening == timedelta(hours=hours)


@given(
    st.sampled_from(ZONES),
    st.tuples(st.integers(0, 23), st.integers(1, 12)),
    st.sampled_from([SPRING, AUTUMN]),
    st.tuples(quarters, quarters),
    st.tuples(quarters, quarters),
)
def test_a_clock_runs_for_its_span_and_runs_out_only_while_its_person_is_up(zone, night, week, away, clock):
    quiet = QuietHours(ZoneInfo(zone), night[0], sum(night) % 24)
    rest = Rest(quiet, (Spell(week + away[0], week + away[0] + away[1]),))
    start, span = week + clock[0], clock[1]
    end = rest.after(start, span)
    awake = sum(not rest.holds(start + number * QUARTER) for number in range((end - start) // QUARTER))
    assert not rest.holds(end) and rest.between(start, end) == span == awake * QUARTER
    assert rest.after(rest.before(end, span), span) == end
