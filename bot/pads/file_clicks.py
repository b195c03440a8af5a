"""Export and import."""

from functools import partial

import discord

from bot.pads import lifecycle, uploads
from bot.pads.desk import Desk
from bot.pads.screens import files
from bot.pads.screens.faults import sheet_refusal
from bot.pads.sheet_clicks import point_to, undo_button
from bot.request import Request
from bot.routing import Routes
from bot.screen import ControlId, Screen
from storage.sheets.faults import MOST_BYTES, BadSheet, Cause
from storage.sheets.reading import Sheet, Values, read

routes = Routes[Desk]()


@routes.on("pad.export")
async def export(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.get(control.owner)
    await request.tell(await desk.workers.toil(files.export_screen, book, discord.utils.utcnow(), request.say))


async def receive(desk: Desk, request: Request, file: discord.Attachment, values: Values | None) -> None:
    if file.size > MOST_BYTES:
        raise sheet_refusal(BadSheet(Cause.TOO_LARGE))
    data, until = await file.read(), discord.utils.utcnow() + uploads.KEPT_FOR
    sheet = await _read(desk, data, values)
    upload_id = await desk.workers.write(uploads.keep, request.member, data, until)
    desk.scheduler.expect(until)
    await _preview(desk, request, upload_id, sheet)


async def _read(desk: Desk, data: bytes, values: Values | None) -> Sheet | None:
    """None if the sender has to say how to read it."""
    try:
        return await desk.workers.toil(read, data, values)
    except BadSheet as fault:
        if fault.cause is Cause.AMBIGUOUS:
            return None
        raise sheet_refusal(fault) from None


async def _preview(desk: Desk, request: Request, upload_id: int, sheet: Sheet | None) -> None:
    if sheet is None:
        await request.update(files.which_values_screen(upload_id, request.say))
        return
    pad_id = await desk.workers.read(lifecycle.meant, request.member, request.channel_id)
    book = await desk.get(pad_id) if pad_id else None
    if book and (book.row.finished_at or not (request.is_manager or book.involves(request.member.user_id))):
        book = None
    await request.update(
        await desk.workers.toil(files.preview_screen, upload_id, sheet, book, request.channel_id, request.say)
    )


@routes.on("import")
async def decide(desk: Desk, request: Request, control: ControlId) -> None:
    upload_id, say = control.owner, request.say
    if control.action == "cancel":
        await desk.workers.write(uploads.discard, upload_id)
        await request.update(Screen(say("Nothing was changed.")))
        return
    sheet = await _read(desk, await desk.workers.read(uploads.fetch, upload_id), Values(control.moment))
    match control.action.split("."), sheet:
        case ["new"], Sheet():
            spot = lifecycle.Spot.of(request)
            book = await desk.commit(partial(uploads.as_new_pad, spot=spot, upload_id=upload_id, sheet=sheet, say=say))
            await point_to(desk, request, book.id)
        case ["onto", pad_id, changes], Sheet():
            book = await desk.write(request, int(pad_id), uploads.onto_pad, upload_id, sheet, int(changes), say)
            await request.update(
                Screen(say("The pad now holds the file's players and rounds."), [undo_button(book, request)])
            )
        case _:
            await _preview(desk, request, upload_id, sheet)
