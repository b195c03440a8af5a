"""Every text that a user reads passes through here on its way to their language."""

import datetime as dt
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.dates import format_date, format_interval, format_skeleton
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from storage.seasons import EVER, Period

CATALOGUES = Path(__file__).with_name("locales")


def N_(message: str) -> str:
    """Marks a text for translation where the reader's language is not known yet."""
    return message


class Say:
    """Translates a message and fills in its `{placeholders}`. Call it `say`: extraction looks for that name."""

    def __init__(self, language: str, translations: NullTranslations) -> None:
        self.language = language
        self._locale = "en_GB" if language == "en" else language
        self._translations = translations
        self._translated = lru_cache(maxsize=1024)(translations.gettext)
        self._signs: dict[str, Mapping[str, str]] = {}

    def with_catalogues(self, folder: Path) -> "Say":
        """In the same language, looking first in a game's own folder of catalogues."""
        return _say_from(folder, self.language)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._translated(message).format(**values)

    def plural(self, one: str, many: str, count: int, /, **values: object) -> str:
        return self._translations.ngettext(one, many, count).format(count=count, **values)

    def all_of(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale)

    def any_of(self, items: Sequence[str]) -> str:
        return format_list(items, "or", locale=self._locale)

    def signs(self, listed: str, /) -> Mapping[str, str]:
        """Letters on cards, such as Q, from a marked text that lists them with spaces between."""
        if listed not in self._signs:
            self._signs[listed] = dict(zip(listed.split(), self(listed).split(), strict=True))
        return self._signs[listed]

    def letter(self, rank: str) -> str:
        """A playing card's."""
        return self.signs(COURT_CARDS).get(rank, rank)

    def number(self, value: float, pattern: str = "0.##") -> str:
        return format_decimal(value, pattern, locale=self._locale).replace("-", "−")

    def money(self, cents: int, currency: str) -> str:
        amount = format_decimal(Decimal(cents).scaleb(-2), "#,##0.00", locale=self._locale)
        return f"{amount.replace('-', '−')}\N{NO-BREAK SPACE}{currency}"

    def month(self, moment: dt.date, with_year: bool = True) -> str:
        return format_date(moment, "LLL y" if with_year else "LLLL", locale=self._locale)

    def period(self, period: Period) -> str:
        """A year, or the months of a season."""
        if period == Period.year(period.start.year):
            return str(period.start.year)
        if period == EVER:
            return self(N_("All time"))
        return format_interval(period.start, period.last_day, "yMMM", locale=self._locale).replace(
            "\N{THIN SPACE}", " "
        )

    def day(self, moment: dt.date) -> str:
        """Without the year."""
        return format_skeleton("MMMd", moment, locale=self._locale)

    def date(self, moment: dt.date) -> str:
        """For where Discord cannot show a `stamp`. It is in UTC."""
        return format_date(moment, locale=self._locale)


def languages() -> dict[str, str]:
    """Each under its own name."""
    codes = ["en", *sorted(catalogue.stem for catalogue in CATALOGUES.glob("*.po"))]
    return {code: Locale(code).get_display_name() or code for code in codes}


@cache
def say_in(locale: str) -> Say:
    """For one of Discord's locales, such as en-US. A language without a catalogue gets English."""
    language = locale.partition("-")[0]
    return _say_from(CATALOGUES, language if language in languages() else "en")


@cache
def _say_from(folder: Path, language: str) -> Say:
    translations = _compiled(folder / f"{language}.po")
    if folder != CATALOGUES:
        translations.add_fallback(_say_from(CATALOGUES, language)._translations)
    return Say(language, translations)


def _compiled(catalogue: Path) -> NullTranslations:
    if not catalogue.exists():
        return NullTranslations()
    # Compiling on first use costs milliseconds and leaves no built file to fall out of date.
    compiled = BytesIO()
    with catalogue.open("rb") as file:
        write_mo(compiled, read_po(file, abort_invalid=True))
    compiled.seek(0)
    return GNUTranslations(compiled)


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """A user's text, made to show as typed: no markdown, link, mention, timestamp or emoji code."""
    escaped = re.sub(r"[\\*_~`|<>#\[\]:]|^[-+]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)\.", r"\1\\.", escaped).replace("@", "@\N{ZERO WIDTH SPACE}")


def stamp(moment: dt.datetime, style: str) -> str:
    """A time that Discord shows in each reader's own zone: R for "in 2 minutes", t for "16:20"."""
    return f"<t:{round(moment.timestamp())}:{style}>"


COURT_CARDS = N_("J Q K A")


def visible_suits(text: str) -> str:
    """As emoji, the black suits vanish on a dark theme. A selector after them asks for plain type instead."""
    return text.replace("♠", "♠\N{VARIATION SELECTOR-15}").replace("♣", "♣\N{VARIATION SELECTOR-15}")
