"""Amounts, dates and lines of text, as people type them into a form."""

import re
from datetime import date, timedelta
from decimal import Decimal

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.wording import plain
from storage.sheets.dates import EARLIEST, date_in

MONEY = re.compile(
    r"([€$£]|chf)?\s*([0-9]{1,5}(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2})(?:[.,]-)?\s*(c|ct|cents?|€|eur|euro|\$|£|chf)?"
)


def one_line(request: Request, key: str) -> str:
    return " ".join(request.typed(key).split())


def money_in(typed: str, usual: str) -> tuple[int, str]:
    """Cents and a currency, which is the `usual` one if none is named."""
    match = MONEY.fullmatch(typed.strip().lower() or "0")
    unit = (match[1] or match[3] or "") if match else ""
    in_cents = unit.startswith("c") and unit != "chf"
    cents = Decimal(match[2].replace(",", ".")) * (1 if in_cents else 100) if match else None
    if cents is None or cents != int(cents):
        raise Refusal(
            "I cannot read **{typed}** as money. Try `2.50`, `5 ct` or `$10`, up to 99999.99.", typed=plain(typed)
        )
    return int(cents), usual if in_cents or not unit else "€" if unit.startswith("eur") else unit.upper()


def day_in(typed: str, today: date) -> date:
    """Empty is today."""
    day = date_in(typed, today) if typed.strip() else today
    if day is None:
        raise Refusal(
            "I cannot read **{typed}** as a date from {year} on. Try `31.12.2026` or `2026-12-31`.",
            typed=plain(typed),
            year=EARLIEST,
        )
    if day > today + timedelta(days=1):
        raise Refusal("**{typed}** has not come yet. Give the day on which you play.", typed=plain(typed))
    return day
