"""A start time as people type it, and the dates that follow from it."""

import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_day_names
from dateutil import rrule

from bot.interactions.refusal import Refusal
from bot.wording import languages, plain, stamp
from storage.models import Repeat

FURTHEST = timedelta(days=366)
CLOCK = re.compile(
    r"(?<![\w.:/-])(?P<at>(?:at|um|ab) )?(?P<hour>\d\d?)(?:(?P<mark>[:.h])(?P<minute>\d\d))?"
    # "am" is also German for "on", so it counts only where no day can follow.
    r"(?P<unit> ?(?:uhr|h|o'clock|p\.?m\.?)|am| a\.?m\.?$)?(?![\w:/-]|\.\w)"
)
EVENING = re.compile(r"\b(?:in the )?(?:evening|afternoon|night)\b|(?:abend|nachmittag)s?\b|(?<=\bto)night\b")
NEXT = re.compile(r"\b(?:next|nächste[nr]?)\b(?! week| woche)")
FILLER = re.compile(r"\b(?:on|at|am|um|den|this|diese[nr]?|kommende[nr]?|every|jeden|früh|morning)\b|[,@]")
FROM_NOW = re.compile(r"in .*\b(?:\d*h|\d*min\w*|hours?|std|stunden?)\.?")


def moment_in(typed: str, zone: str, now: datetime) -> datetime:
    """In UTC, and still to come. It may take a second, because the first call loads the languages."""
    text = " ".join(typed.casefold().split())
    if FROM_NOW.fullmatch(text) and not re.search(r"\d[:.]\d\d", text):
        moment = _parsed(text, now.replace(tzinfo=None), typed).replace(tzinfo=UTC)
    else:
        moment = _on_the_clock(text, ZoneInfo(zone), now, typed)
    if moment <= now:
        raise Refusal("I read **{typed}** as {when}, which has passed.", typed=plain(typed), when=stamp(moment, "f"))
    if moment > now + FURTHEST:
        raise Refusal(
            "I read **{typed}** as {when}, and I plan at most a year ahead.",
            typed=plain(typed),
            when=stamp(moment, "f"),
        )
    return moment.replace(second=0, microsecond=0)


def _on_the_clock(text: str, zone: ZoneInfo, now: datetime, typed: str) -> datetime:
    clock, rest = _clock_in(text, typed)
    if repeat_in(typed) and not _weekdays_in(rest):
        raise Refusal(
            "In **{typed}** I find no weekday to repeat it on. Type it like every Friday 20:00.", typed=plain(typed)
        )
    local = now.astimezone(zone)
    is_still_ahead = clock > local.time()
    if rest:
        day = _day_in(rest, local.date(), is_still_ahead, typed)
    else:
        day = local.date() + timedelta(days=not is_still_ahead)
    moment = datetime.combine(day, clock, zone)
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise Refusal(
            "The clocks change that night, so **{typed}** comes twice or never. Pick another hour.", typed=plain(typed)
        )
    return moment.astimezone(UTC)


def _clock_in(text: str, typed: str) -> tuple[time, str]:
    """The time of day, and the words that are left for the day."""
    marked = [found for found in CLOCK.finditer(text) if found["at"] or found["minute"] or found["unit"]]
    # "20.00" is a time, but "20.11" beside a plainer one is a date.
    plainest = [found for found in marked if found["mark"] != "." or found["at"] or found["unit"]]
    found = next(reversed(plainest or [each for each in marked if not 1 <= int(each["minute"]) <= 12]), None)
    if found is None or int(found["hour"]) > 23 or int(found["minute"] or 0) > 59:
        raise Refusal(
            "I find no time of day in **{typed}**. Type a day and a time, such as Fri 20:00.", typed=plain(typed)
        )
    if len(plainest) > 1:
        raise Refusal("**{typed}** has two times of day. Type only that of the start.", typed=plain(typed))
    hour = int(found["hour"])
    unit = re.sub(r"\W", "", found["unit"] or "")
    rest, is_evening = EVENING.subn("", f"{text[: found.start()]} {text[found.end() :]}")
    is_small_hours = is_evening and "night" in text and not 5 < hour < 24
    if is_small_hours:
        raise Refusal(
            "After midnight, **{typed}** could be on either day. Type the day and its hour, such as Sat 1:00.",
            typed=plain(typed),
        )
    if unit == "pm" or is_evening:
        hour = hour % 12 + 12
    elif unit == "am" and hour == 12:
        hour = 0
    elif 0 < hour < 12 and unit in ("", "oclock") and not found["minute"]:
        raise Refusal(
            "**{typed}** could be in the morning or the evening. Type {early}:00 or {late}:00.",
            typed=plain(typed),
            early=hour,
            late=hour + 12,
        )
    day = " ".join(FILLER.sub(" ", rest).split())
    return time(hour, int(found["minute"] or 0)), "today" if day == "to" else day


def _day_in(text: str, today: date, may_be_today: bool, typed: str) -> date:
    slashed = re.search(r"(?<![\d/-])(\d\d?)[/-](\d\d?)(?!\d)", text)
    if slashed and slashed[1] != slashed[2] and max(map(int, slashed.groups())) <= 12:
        raise Refusal(
            "In **{typed}** I cannot tell the day from the month. Type the month's name, such as 3 April.",
            typed=plain(typed),
        )
    if slashed and int(slashed[2]) > 12:  # as in America
        text = text.replace(slashed[0], f"{slashed[2]}/{slashed[1]}")
    text, is_next = NEXT.subn("", text)
    midnight = datetime.combine(today, time())
    day = _parsed(text, midnight + timedelta(minutes=1), typed).date()
    # Today's own weekday or date comes back as next week's or next year's.
    if may_be_today and not is_next and (day - today).days >= 7:
        seen_from_yesterday = _parsed(text, midnight - timedelta(days=1), typed).date()
        day = today if seen_from_yesterday == today else day
    if _weekdays_in(text) - {day.weekday()}:
        raise Refusal("In **{typed}** the weekday does not fit the date. Type one of them.", typed=plain(typed))
    return day


def _weekdays_in(text: str) -> set[int]:
    return {_weekdays()[word] for word in re.findall(r"[^\W\d]+", text) if word in _weekdays()}


@cache
def _weekdays() -> dict[str, int]:
    """By their names, long and short, in every language."""
    names = (get_day_names(width, locale=language) for language in languages() for width in ("wide", "abbreviated"))
    return {name.casefold().rstrip("."): weekday for each in names for weekday, name in each.items()}


def _parsed(text: str, base: datetime, typed: str) -> datetime:
    import dateparser

    found = dateparser.parse(
        text,
        languages=list(languages()),
        settings={
            "RELATIVE_BASE": base,
            "PREFER_DATES_FROM": "future",
            "DATE_ORDER": "YMD" if re.search(r"\d{4}-", text) else "DMY",
            "TIMEZONE": "UTC",
            "PARSERS": ["relative-time", "absolute-time"],
        },
    )
    if found is None or found.tzinfo:
        raise Refusal(
            "I cannot read **{typed}** as a time. Type it like Fri 20:00, tomorrow 7pm or 24 Jan 19:30, "
            "without a time zone.",
            typed=plain(typed),
        )
    return found


def repeat_in(typed: str) -> Repeat | None:
    """As in "every Friday"."""
    return Repeat.WEEKLY if re.search(r"\b(every|jeden)\b", typed.casefold()) else None


def weekday_in_month(day: date) -> int:
    """Such as 2 for a month's second Friday. A fifth one counts as the last, which is -1."""
    return (day.day - 1) // 7 + 1 if day.day <= 28 else -1


def next_date(first: datetime, zone: str, repeat: Repeat, after: datetime) -> datetime:
    """At the same time on the zone's clocks, in summer as in winter."""
    start = first.astimezone(ZoneInfo(zone))
    match repeat:
        case Repeat.WEEKLY:
            dates = rrule.rrule(rrule.WEEKLY, start)
        case Repeat.MONTHLY:
            dates = rrule.rrule(rrule.MONTHLY, start, byweekday=rrule.weekday(start.weekday(), weekday_in_month(start)))
        case Repeat.MONTHLY_BY_DATE:  # or on the last day of a month that is too short
            dates = rrule.rrule(rrule.MONTHLY, start, bymonthday=(start.day, -1), bysetpos=1)
    return next(date for date in dates if date > after).astimezone(UTC)
