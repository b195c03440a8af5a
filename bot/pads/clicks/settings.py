"""A pad's settings."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from bot.interactions.forms import RefusedForms
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import charges
from bot.pads.editing import PadEdit, Unconfirmed
from bot.pads.screens.house_rules import SWITCHES, WRITING
from bot.pads.screens.questions import agreed_in, confirming
from bot.pads.screens.settings import money_form, money_line, settings_screen
from bot.pads.service import PadService
from bot.pads.stored import Change
from bot.pads.typed import money_in
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from engine.doppelkopf.pad import BockRule, Settings, Trigger, Writing


def as_picked(settings: Settings, request: Request, control: ControlId) -> Settings:
    """After a click on the menus of the settings, or an answer to the form for money."""
    changes: dict[str, Any] = {}
    match control.moment.split("."):
        case [key] if key in SWITCHES:
            changes[key] = control.action == "on"
        case ["switches"]:
            changes = {key: key in request.values for key in SWITCHES}
        case ["bock"]:
            changes["bock"] = BockRule(request.values[0])
        case ["triggers"]:
            changes["triggers"] = tuple(trigger for trigger in Trigger if trigger in request.values)
        case ["writing", *named]:
            changes["writing"] = Writing([*named, *request.values][0])
        case ["money"]:
            per_point, currency = money_in(request.typed("value"), "")
            stake, other = money_in(request.typed("stake"), "")
            if currency and other and currency != other:
                raise Refusal("Give both amounts in one currency.")
            changes = {"cents_per_point": per_point, "cents_an_evening": stake}
            changes |= {
                "currency": currency or other or settings.currency,
                "to_kitty": request.typed("payee") == "kitty",
            }
    return replace(settings, **changes)


def set_as_picked(edit: PadEdit, request: Request, control: ControlId) -> None:
    pad = edit.stored.pad
    guild_id = edit.member.guild_id
    was = pad.settings
    now = as_picked(pad.settings, request, control)
    if now == was:
        return
    edit.require_right_to(now)
    if now.charges_the_kitty:
        charges.require_currency(edit.session, guild_id, now.currency)
    if now.writing is not was.writing:
        edit.require_consent(replace(pad, settings=now), agreed_in(control))
    edit.record(Change.SETTINGS, replace(pad, settings=now))
    if edit.stored.row.finished_at:
        edit.book()


@dataclass(frozen=True)
class SettingClicks:
    pads: PadService
    forms: RefusedForms
    workers: Workers

    @click("pad.settings")
    async def settings(self, request: Request, control: ControlId) -> None:
        say = request.say
        change = partial(set_as_picked, request=request, control=control)
        if control.moment == "money":
            async with self.forms.keeping_answers(request, ControlId("pad.money", control.owner)):
                stored = await self.pads.amend(request, control.owner, change)
        elif control.moment:
            try:
                stored = await self.pads.write(request, control.owner, change)
            except Unconfirmed as unconfirmed:
                writing = unconfirmed.effects.after.pad.settings.writing
                asked = say("Change the sheet to **{writing}**?", writing=say(WRITING[writing].label))
                yes = control._replace(moment=f"writing.{writing}")
                back = ControlId("pad.settings", control.owner)
                await request.update(confirming(asked, unconfirmed, say("Change it"), yes, say, back))
                return
        else:
            stored = await self.pads.get(control.owner)
        is_open = stored.row.finished_at is None
        await request.update(settings_screen(stored, say) if is_open else Screen(money_line(stored.pad.settings, say)))

    @click("pad.money", acknowledge=False)
    async def open_money_form(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner, finished_too=True)
        member = request.member
        if stored.pad.settings.charges_the_kitty:
            await self.workers.read(charges.require_officer, member, request.is_manager)
        answered = ControlId("pad.settings", stored.id, "money")
        kept = self.forms.kept_answers(request, control)
        await request.ask(money_form(stored.pad.settings, answered, kept, request.say))
