"""A pad's settings."""

import re
from dataclasses import replace
from decimal import Decimal
from typing import Any

from bot.pads.book import Change, Writing
from bot.pads.desk import Desk
from bot.pads.screens.settings import SWITCHES, money_form, settings_screen
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import Routes
from bot.screen import ControlId
from bot.wording import plain
from engine.doppelkopf.pad import BockRule, Trigger

routes = Routes[Desk]()

MONEY = re.compile(
    r"([€$£]|chf)?\s*([0-9]{1,4}(?:[.,][0-9]{1,2})?|[.,][0-9]{1,2})\s*(c|ct|cents?|€|eur|euro|\$|£|chf)?"
)


def parse_money(typed: str) -> tuple[int, str]:
    """Cents and a currency."""
    match = MONEY.fullmatch(typed.strip().lower() or "0")
    unit = (match[1] or match[3] or "€") if match else ""
    in_cents = unit.startswith("c") and unit != "chf"
    cents = Decimal(match[2].replace(",", ".")) * (1 if in_cents else 100) if match else None
    if cents is None or cents != int(cents):
        raise Refusal(
            "I cannot read **{typed}** as money. Try `0.05`, `5 ct` or `$0.10`, or leave it empty.", typed=plain(typed)
        )
    return int(cents), unit.upper() if unit in ("$", "£", "chf") else "€"


def _set(writing: Writing, changes: dict[str, Any]) -> None:
    pad = writing.book.pad
    if (settings := replace(pad.settings, **changes)) != pad.settings:
        writing.record(Change.SETTINGS, replace(pad, settings=settings))


@routes.on("pad.settings")
async def settings(desk: Desk, request: Request, control: ControlId) -> None:
    changes: dict[str, Any] = {}
    if control.moment in SWITCHES:
        changes[control.moment] = control.action == "on"
    elif control.moment == "bock":
        changes["bock"] = BockRule(request.values[0])
    elif control.moment == "triggers":
        changes["triggers"] = tuple(trigger for trigger in Trigger if trigger in request.values)
    elif control.moment == "money":
        async with desk.keeping_answers(request, ControlId("pad.money", control.owner)):
            changes["cents_per_point"], changes["currency"] = parse_money(request.typed("value"))
    book = await (desk.write(request, control.owner, _set, changes) if changes else desk.get(control.owner))
    await request.update(settings_screen(book, request.say))


@routes.on("pad.money", acknowledge=False)
async def open_money_form(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.writable(request, control.owner)
    await request.ask(money_form(book, desk.kept_answers(request, control), request.say))
