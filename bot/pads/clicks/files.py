"""Export and import."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from itertools import groupby
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache
from sqlmodel import Session

from bot.delivery.failures import REQUEST_FAILED
from bot.interactions.forms import RefusedForms
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import lifecycle, uploads
from bot.pads.clicks.sheet import undo_button
from bot.pads.screens import files
from bot.pads.service import PadService
from bot.pads.typed import day_in
from bot.pads.uploads import FOR_ALL, Waiting
from bot.runtime.process import NoAnswer
from bot.runtime.scheduler import Scheduler
from bot.runtime.workers import Workers
from bot.scoresheet.files import CAUSES, particulars
from bot.screen import ControlId, Screen
from engine.doppelkopf.pad import AT_TABLE
from storage import clubs
from storage.sheets.bounded import within_limits
from storage.sheets.faults import MOST_BYTES, MOST_SECONDS, QUESTIONS, BadSheet, Cause
from storage.sheets.reading import Answers, Found, Sheet, read_all
from storage.sheets.scores import Values


def _refusal(fault: BadSheet) -> Refusal:
    return Refusal(CAUSES[fault.cause], **particulars(fault))


def _without_a_day_to_come(found: Found) -> Found:
    latest = (discord.utils.utcnow() + timedelta(days=1)).date().isoformat()
    if isinstance(sheet := found.sheet, Sheet) and sheet.pad.day > latest:
        return found._replace(sheet=replace(sheet, pad=replace(sheet.pad, day="")))
    return found


def _going_on(request: Request, sheet: Sheet, said: Answers) -> Answers:
    dealer = int(request.typed("dealer"))
    left = tuple(map(int, request.answers.get("left", ())))
    if dealer in left or len(sheet.names) - len(left) not in AT_TABLE:
        raise Refusal("4 to 7 players must be left at the table, and the next dealer among them.")
    if not (bock := request.typed("bock").strip() or "0").isdecimal():
        raise Refusal("Give the Bock rounds to come as a number, such as 4.")
    day = day_in(request.typed("day"), discord.utils.utcnow().date())
    return replace(said, day=day, going_on=(dealer, left, int(bock)))


def _answered(request: Request, control: ControlId, said: Answers) -> Answers:
    """With what this click says, if it is an answer."""
    if values := control.moment.partition(".")[0]:
        said = replace(said, values=Values(values))
    match control.action.split("."):
        case ["players", *listed]:
            return Answers(
                said.values, tuple(map(int, listed[0].split("-") if listed else request.values)), day=said.day
            )
        case ["strays", verdict]:
            return replace(said, strays_count=verdict == "count")
        case ["minus"]:
            return replace(said, are_minus=True)
        case ["accept"]:
            return replace(said, is_accepted=True)
        case ["anew"]:
            return Answers()
    return said


@dataclass(frozen=True)
class FileClicks:
    pads: PadService
    forms: RefusedForms
    workers: Workers
    scheduler: Scheduler
    turns: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    """By user. Whoever sends costly files waits only for their own."""
    read_lately: TTLCache[int, tuple[Waiting, list[Found]]] = field(default_factory=lambda: TTLCache(4, 300))

    @click("pad.export")
    async def export(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.get(control.owner)
        now = discord.utils.utcnow()
        await request.update(
            await self.workers.on_slow_thread(
                files.export_screen, stored, now, request.say, request.from_private, control.moment
            )
        )

    async def receive(self, request: Request, attachment: discord.Attachment, values: Values | None) -> None:
        if attachment.size > MOST_BYTES:
            raise _refusal(BadSheet(Cause.TOO_LARGE))
        try:
            file = Waiting(0, await attachment.read(), attachment.filename, {FOR_ALL: Answers(values)})
        except REQUEST_FAILED:
            raise Refusal("I could not fetch that file from Discord. Please send it again.") from None
        book = await self._read(request, file)
        until = discord.utils.utcnow() + uploads.KEPT_FOR
        if len(book) == 1 and isinstance(fault := book[0].sheet, BadSheet) and fault.cause not in QUESTIONS:
            raise _refusal(fault)
        file = file._replace(id=await self.workers.write(uploads.keep, request.member, file, until))
        self.scheduler.expect(until)
        self.read_lately[file.id] = file, book
        if len(book) > 1:
            await request.update(await self._listing(request, file.id, book))
        else:
            await self._preview(request, file.id, book[0], in_workbook=False)

    async def _read(self, request: Request, file: Waiting) -> list[Found]:
        if (known := self.read_lately.get(file.id)) and known[0] == file:
            return known[1]
        book: list[Found] | BadSheet
        async with self.turns.setdefault(request.member.user_id, asyncio.Lock()):
            try:
                book = await self.workers.in_own_process(
                    MOST_SECONDS, within_limits, read_all, file.data, file.name, file.answers, file.about(FOR_ALL)
                )
            except NoAnswer:
                book = BadSheet(Cause.TOO_COSTLY)
        if isinstance(book, BadSheet):
            raise _refusal(book)
        book = list(map(_without_a_day_to_come, book))
        if file.id:
            self.read_lately[file.id] = file, book
        return book

    async def _opened(self, request: Request, control: ControlId) -> tuple[Waiting, list[Found], Found]:
        """The file, its sheets, and the one that the control is about."""
        file = await self.workers.on_query_thread(uploads.fetch, control.owner)
        book = await self._read(request, file)
        number = control.moment.partition(".")[2]
        return file, book, next((found for found in book if str(found.number) == number), book[0])

    async def _preview(self, request: Request, upload_id: int, found: Found, in_workbook: bool) -> None:
        to = files.to_sheet(upload_id, found)
        say = request.say
        if isinstance(sheet := found.sheet, BadSheet):
            await request.update(files.fault_screen(to, sheet, in_workbook, say))
            return
        pad_id = await self.workers.read(lifecycle.meant, request.member, request.channel_id)
        stored = await self.pads.get(pad_id) if pad_id else None
        if stored and (stored.row.finished_at or not (request.is_manager or stored.involves(request.member.user_id))):
            stored = None
        twin_id = await self.workers.on_query_thread(uploads.twin_of, request.member.guild_id, sheet)
        twin = await self.pads.get(twin_id) if twin_id else None
        draw = partial(files.preview_screen, to, sheet, stored, twin, request.channel_id, in_workbook, say)
        await request.update(await self.workers.on_slow_thread(draw))

    @click("import.form", acknowledge=False)
    async def open_form(self, request: Request, control: ControlId) -> None:
        _, _, found = await self._opened(request, control)
        if isinstance(found.sheet, Sheet):
            kept = self.forms.kept_answers(request, control)
            to = files.to_sheet(control.owner, found)
            await request.ask(files.going_on_form(to, found.sheet, kept, request.say))

    @click("import")
    async def decide(self, request: Request, control: ControlId) -> None:
        upload_id = control.owner
        say = request.say
        if control.action == "cancel":
            await self._drop(upload_id)
            await request.update(Screen(say("Nothing was changed.")))
            return
        file, book, found = await self._opened(request, control)
        said = _answered(request, control, file.about(found.number))
        if control.action == "going_on" and isinstance(found.sheet, Sheet):
            async with self.forms.keeping_answers(request, control._replace(kind="import.form")):
                said = _going_on(request, found.sheet, said)
        if said != file.about(found.number):
            await self.workers.write(uploads.note_answers, file._replace(answers=file.answers | {found.number: said}))
            file, book, found = await self._opened(request, control)
        match control.action.split("."), found.sheet:
            case ["new"], Sheet() as sheet:
                spot = lifecycle.Spot.of(request)
                number = found.number if len(book) > 1 else None
                stored = await self.pads.commit(
                    partial(uploads.as_new_pad, spot=spot, upload_id=upload_id, sheet=sheet, say=say, number=number)
                )
                await self.pads.point_to(request, stored.id)
                if number is not None:
                    await request.tell(await self._listing(request, upload_id, book))
            case ["onto", pad_id, changes], Sheet() as sheet:
                stored = await self.pads.write(
                    request, int(pad_id), uploads.onto_pad, upload_id, sheet, int(changes), say
                )
                await request.update(
                    Screen(say("The pad now holds the file's players and rounds."), [undo_button(stored, request)])
                )
            case ["accept"], _:
                await request.update(await self._listing(request, upload_id, book))
            case ["columns"], Sheet() as sheet:
                await request.update(
                    files.columns_screen(files.to_sheet(upload_id, found), sheet.columns, len(book) > 1, say)
                )
            case _:
                await self._preview(request, upload_id, found, len(book) > 1)

    async def _drop(self, upload_id: int) -> None:
        self.read_lately.pop(upload_id, None)
        await self.workers.write(uploads.discard, upload_id)

    async def _listing(
        self, request: Request, upload_id: int, book: Sequence[Found], page: int = 0, notice: str = ""
    ) -> Screen:
        def listing(session: Session) -> Screen:
            sheets = {found.number: found.sheet for found in book if isinstance(found.sheet, Sheet)}
            twins = [
                number for number, sheet in sheets.items() if uploads.twin_of(session, request.member.guild_id, sheet)
            ]
            return files.workbook_screen(upload_id, book, twins, page, request.say, notice)

        return await self.workers.on_query_thread(listing)

    @click("import.book")
    async def workbook(self, request: Request, control: ControlId) -> None:
        if control.moment == "close":
            await self._drop(control.owner)
            await request.update(Screen(request.say("The file is dropped. `/doko list` shows this server's pads.")))
            return
        file, book, found = await self._opened(request, control._replace(moment=f".{''.join(request.values)}"))
        if control.moment == "sheet":
            await self._preview(request, file.id, found, in_workbook=True)
            return
        notice = await self._import_all(request, book) if control.moment == "all" else ""
        await request.update(await self._listing(request, file.id, book, int(control.action or 0), notice))

    async def _import_all(self, request: Request, book: Sequence[Found]) -> str:
        """A day at a time, so that no move waits long. What is there already is left out, so it can be repeated."""
        member = request.member
        say = request.say
        count = 0
        if not (request.is_manager or await self.workers.read(clubs.is_treasurer, member.guild_id, member.user_id)):
            raise Refusal("Only a treasurer or a server manager can add a whole workbook to the leaderboard. Ask one.")
        spot = lifecycle.Spot.of(request)
        sheets = [found.sheet for found in book if files.is_ready(found) and isinstance(found.sheet, Sheet)]
        for _, of_a_day in groupby(sorted(sheets, key=lambda sheet: sheet.pad.day), lambda sheet: sheet.pad.day):
            count += len(
                await self.pads.commit_all(partial(uploads.as_history, spot=spot, sheets=list(of_a_day), say=say))
            )
        return say.plural("✅ I imported {count} sheet.", "✅ I imported {count} sheets.", count)
