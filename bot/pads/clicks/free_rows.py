"""Penalties and corrections."""

from dataclasses import dataclass

from bot.interactions.forms import RefusedForms
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import rounds
from bot.pads.clicks.answers import confirmation
from bot.pads.screens import free_row
from bot.pads.screens.names import names_on
from bot.pads.service import PadService
from bot.pads.spelling import find
from bot.pads.typed import one_line
from bot.screen import ControlId
from bot.wording import plain
from storage.sheets.cells import number


@dataclass(frozen=True)
class FreeRowClicks:
    pads: PadService
    forms: RefusedForms

    @click("pad.penalty", acknowledge=False)
    async def open_penalty(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        await request.ask(free_row.penalty_form(stored, self.forms.kept_answers(request, control), request.say))

    @click("pad.penalty.save")
    async def save_penalty(self, request: Request, control: ControlId) -> None:
        async with self.forms.keeping_answers(request, ControlId("pad.penalty", control.owner)):
            if not (points := number(one_line(request, "points"))):
                raise Refusal("Give the points as a whole number, such as 12.")
            player = int(request.typed("player"))
            share = request.typed("share")
            note = one_line(request, "note")
            stored = await self.pads.write(
                request, control.owner, rounds.save_penalty, player, abs(points), share, note, control.action
            )
        await request.update(confirmation(stored, request, from_more=request.from_private))

    @click("pad.free", acknowledge=False)
    async def open_free_row(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        await request.ask(
            free_row.free_row_form(stored, control.moment, self.forms.kept_answers(request, control), request.say)
        )

    @click("pad.free.save")
    async def save_free_row(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        amounts = dict[int, int]()
        names = {player: name.bare for player, name in names_on(stored, request.say).items()}
        async with self.forms.keeping_answers(request, control._replace(kind="pad.free")):
            for line in filter(str.strip, request.typed("amounts").splitlines()):
                name, _, typed = line.strip().rpartition(":" if ":" in line else " ")
                amount = number(typed.strip() or "0")
                found = find(name, names)
                if amount is None or len(found) != 1 or found[0] in amounts:
                    raise Refusal(
                        "I cannot read **{line}**. Each player needs one line, such as `Anna: -12`.",
                        line=plain(line[:80]),
                    )
                amounts[found[0]] = amount
            note = one_line(request, "note")
            row_id = int(control.moment) if control.moment else None
            stored = await self.pads.write(request, stored.id, rounds.save_free, amounts, note, row_id, control.action)
        await request.update(confirmation(stored, request, from_more=request.from_private and not row_id))
