from datetime import date

from storage.seasons import Period, season_at, seasons_back_from, with_rhythm


def months(period):
    return f"{period.start:%y-%m} {period.last_day:%y-%m}"


def test_the_first_rhythm_reaches_back_over_a_clubs_history():
    changes = with_rhythm([], date(2026, 12, 29), 12, 9)
    assert months(season_at(changes, date(2027, 1, 2))) == "26-09 27-08"
    assert list(map(months, seasons_back_from(changes, date(2027, 1, 2), date(2025, 8, 31)))) == [
        "26-09 27-08", "25-09 26-08", "24-09 25-08"
    ]  # fmt: skip
    assert season_at([], date(2027, 1, 2)) is None


def test_a_change_leaves_past_seasons_as_they_were_and_no_month_between_two():
    quarters = with_rhythm([], date(2026, 1, 5), 3, 1)
    halves = with_rhythm(quarters, date(2026, 11, 5), 6, 1)
    found = list(seasons_back_from(halves, date(2027, 2, 1), date(2026, 5, 1)))
    assert list(map(months, found)) == ["27-01 27-06", "26-10 26-12", "26-07 26-09", "26-04 26-06"]
    none = with_rhythm(halves, date(2027, 2, 1), 0, 1)
    assert list(seasons_back_from(none, date(2027, 2, 1), date(2026, 5, 1))) == found[1:]
    assert Period.parse(found[0].code) == found[0]
