"""A pad's settings."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads.forms import RefusedForms
from bot.pads.screens.settings import SWITCHES, money_form, settings_screen
from bot.pads.service import PadService
from bot.pads.stored import Change, PadEdit
from bot.screen import ControlId
from bot.wording import plain
from engine.doppelkopf.pad import BockRule, Trigger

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


def _set(edit: PadEdit, changes: dict[str, Any]) -> None:
    pad = edit.stored.pad
    if (settings := replace(pad.settings, **changes)) != pad.settings:
        edit.record(Change.SETTINGS, replace(pad, settings=settings))


@dataclass(frozen=True)
class SettingClicks:
    pads: PadService
    forms: RefusedForms

    @click("pad.settings")
    async def settings(self, request: Request, control: ControlId) -> None:
        changes: dict[str, Any] = {}
        if control.moment in SWITCHES:
            changes[control.moment] = control.action == "on"
        elif control.moment == "bock":
            changes["bock"] = BockRule(request.values[0])
        elif control.moment == "triggers":
            changes["triggers"] = tuple(trigger for trigger in Trigger if trigger in request.values)
        elif control.moment == "money":
            async with self.forms.keeping_answers(request, ControlId("pad.money", control.owner)):
                changes["cents_per_point"], changes["currency"] = parse_money(request.typed("value"))
        stored = await (
            self.pads.write(request, control.owner, _set, changes) if changes else self.pads.get(control.owner)
        )
        await request.update(settings_screen(stored, request.say))

    @click("pad.money", acknowledge=False)
    async def open_money_form(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        await request.ask(money_form(stored, self.forms.kept_answers(request, control), request.say))
