"""Export and import."""

from dataclasses import dataclass
from functools import partial

import discord

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import lifecycle, uploads
from bot.pads.clicks.sheet import undo_button
from bot.pads.screens import files
from bot.pads.screens.faults import sheet_refusal
from bot.pads.service import PadService
from bot.runtime.process import NoAnswer
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from storage.sheets.faults import MOST_BYTES, BadSheet, Cause
from storage.sheets.reading import Sheet, Values, sheet_or_fault

READING_SECONDS = 20


@dataclass(frozen=True)
class FileClicks:
    pads: PadService
    workers: Workers
    scheduler: Scheduler

    @click("pad.export")
    async def export(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.get(control.owner)
        now = discord.utils.utcnow()
        await request.update(
            await self.workers.on_slow_thread(
                files.export_screen, stored, now, request.say, request.from_private, control.moment
            )
        )

    async def receive(self, request: Request, file: discord.Attachment, values: Values | None) -> None:
        if file.size > MOST_BYTES:
            raise sheet_refusal(BadSheet(Cause.TOO_LARGE))
        data, until = await file.read(), discord.utils.utcnow() + uploads.KEPT_FOR
        sheet = await self._read(data, values)
        upload_id = await self.workers.write(uploads.keep, request.member, data, until)
        self.scheduler.expect(until)
        await self._preview(request, upload_id, sheet)

    async def _read(self, data: bytes, values: Values | None) -> Sheet | None:
        """None if the sender has to say how to read it."""
        try:
            found = await self.workers.in_own_process(READING_SECONDS, sheet_or_fault, data, values)
        except NoAnswer:
            raise Refusal(
                "I could not read that file within {seconds} seconds. Save only the sheet with the scores, as CSV.",
                seconds=READING_SECONDS,
            ) from None
        if isinstance(found, Sheet):
            return found
        if found.cause is Cause.AMBIGUOUS:
            return None
        raise sheet_refusal(found)

    async def _preview(self, request: Request, upload_id: int, sheet: Sheet | None) -> None:
        if sheet is None:
            await request.update(files.which_values_screen(upload_id, request.say))
            return
        pad_id = await self.workers.read(lifecycle.meant, request.member, request.channel_id)
        stored = await self.pads.get(pad_id) if pad_id else None
        if stored and (stored.row.finished_at or not (request.is_manager or stored.involves(request.member.user_id))):
            stored = None
        await request.update(
            await self.workers.on_slow_thread(
                files.preview_screen, upload_id, sheet, stored, request.channel_id, request.say
            )
        )

    @click("import")
    async def decide(self, request: Request, control: ControlId) -> None:
        upload_id, say = control.owner, request.say
        if control.action == "cancel":
            await self.workers.write(uploads.discard, upload_id)
            await request.update(Screen(say("Nothing was changed.")))
            return
        sheet = await self._read(await self.workers.read(uploads.fetch, upload_id), Values(control.moment))
        match control.action.split("."), sheet:
            case ["new"], Sheet():
                spot = lifecycle.Spot.of(request)
                stored = await self.pads.commit(
                    partial(uploads.as_new_pad, spot=spot, upload_id=upload_id, sheet=sheet, say=say)
                )
                await self.pads.point_to(request, stored.id)
            case ["onto", pad_id, changes], Sheet():
                stored = await self.pads.write(
                    request, int(pad_id), uploads.onto_pad, upload_id, sheet, int(changes), say
                )
                await request.update(
                    Screen(say("The pad now holds the file's players and rounds."), [undo_button(stored, request)])
                )
            case _:
                await self._preview(request, upload_id, sheet)
