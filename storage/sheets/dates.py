"""The date in a sheet's name, a file's name or a cell."""

import re
from contextlib import suppress
from datetime import date
from functools import lru_cache

EARLIEST = 1950
MONTHS = (
    "jan|jän",
    "feb",
    "mar|mär|mrz|maer",
    "apr",
    "may|mai",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct|okt",
    "nov",
    "dec|dez",
)
MONTH = rf"(?P<month>{'|'.join(MONTHS)})[^\W\d]*\.?"
YEAR = r"(?P<year>\d{4}|\d\d(?!:))"
WRITTEN = (
    r"(?P<year>\d{4})(?P<gap>[-./_ ])(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)",
    r"(?P<year>(19|20)\d\d)(?P<month>\d\d)(?P<day>\d\d)",
    rf"(?P<day>\d\d?)(?P<gap>[-./_]) ?(?P<month>\d\d?)(?P=gap) ?{YEAR}",
    rf"(?P<day>\d\d?)\.? ?{MONTH},? {YEAR}",
    rf"\b{MONTH} (?P<day>\d\d?),? (?P<year>\d{{4}})",
)
WITHOUT_A_YEAR = (r"(?P<day>\d\d?)\.(?P<month>\d\d?)\.?$", rf"(?P<day>\d\d?)\.? ?{MONTH}$")


@lru_cache(maxsize=1024)
def date_in(text: str, today: date | None = None) -> date | None:
    """The day comes before the month. Only with `today` may the year be left out: it is then the last such day."""
    for pattern in (*WRITTEN, *(WITHOUT_A_YEAR if today else ())):
        if match := re.search(rf"(?<![\d]){pattern}(?!\d)", text.strip()[:200].casefold()):
            parts = match.groupdict()
            named = (number for number, names in enumerate(MONTHS, 1) if parts["month"] in names.split("|"))
            month = next(named, 0) or int(parts["month"])
            day = int(parts["day"])
            if today and "year" not in parts:
                year = today.year - ((month, day) > (today.month, today.day + 1))
            elif (year := int(parts["year"])) < 100:
                year += 1900 if year >= EARLIEST % 100 else 2000
            with suppress(ValueError):
                return date(year, month, day) if year >= EARLIEST else None
            return None
    return None
