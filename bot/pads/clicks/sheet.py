"""Clicks on the sheet and behind its More: paging, undoing, resetting, finishing, and the list of pads."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from sqlmodel import Session

from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import editing, lifecycle, rounds
from bot.pads.editing import PadEdit, Unconfirmed
from bot.pads.played import ending_of
from bot.pads.screens import more, played, questions
from bot.pads.screens.changes import told, values_of
from bot.pads.screens.cheat_sheet import cheat_sheet_screen
from bot.pads.screens.names import names_on
from bot.pads.screens.questions import agreed_in
from bot.pads.screens.sheet import state_of_play, way_to_sheet, which_pad
from bot.pads.service import PadService
from bot.pads.stored import Change, StoredPad
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen, Style, lines
from storage import pads, persons
from storage.models import PadRow
from storage.unreadable import Unreadable


def undo_button(stored: StoredPad, request: Request) -> list[Button]:
    return (
        [Button(request.say("Undo"), ControlId("pad.undo", stored.id, str(stored.undoable.number)))]
        if stored.undoable
        else []
    )


def undo_and_back(stored: StoredPad, request: Request) -> list[Button]:
    """For the answer to something that More offers."""
    return [
        *undo_button(stored, request),
        *([more.back_button(stored.id, request.say)] if request.from_private else []),
    ]


@dataclass(frozen=True)
class SheetClicks:
    pads: PadService
    workers: Workers

    @click("pad.view")
    async def view(self, request: Request, control: ControlId) -> None:
        def change(session: Session, row: PadRow) -> None:
            if control.moment == "per_round":
                row.per_round = control.action == "on"
            elif control.moment == "graph":
                row.graph = control.action == "on"
                row.page = 0
            elif control.moment == "foot":
                row.reposts += 1
                row.page = 0
            else:
                row.page = int(control.action)

        await self.pads.adjust(control.owner, change)

    @click("pad.more")
    async def open_more(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.get(control.owner)
        origin = control.moment
        say = request.say
        if stored.is_played:
            screen = await self.workers.on_slow_thread(played.played_screen, stored, origin, control.action, say)
        else:
            screen = more.more_screen(stored, say, from_list=origin == played.Origin.LIST)
        await request.update(screen)

    @click("pad.sum")
    async def show_sum(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.get(control.owner)
        ending = await self.workers.read(ending_of, stored.row.table_id)
        number = int(next(iter(request.values), 0))
        await request.update(
            await self.workers.on_slow_thread(played.sum_screen, stored, ending, number, control.moment, request.say)
        )

    @click("pad.undo")
    async def undo(self, request: Request, control: ControlId) -> None:
        await self._retrace(request, control, editing.undo)

    @click("pad.redo")
    async def redo(self, request: Request, control: ControlId) -> None:
        await self._retrace(request, control, editing.redo)

    async def _retrace(
        self, request: Request, control: ControlId, work: Callable[[PadEdit, int, int | None], None]
    ) -> None:
        say = request.say
        self.pads.panels.set_aside(request.message_id)
        try:
            stored = await self.pads.write(request, control.owner, work, int(control.moment), agreed_in(control))
        except Unconfirmed as unconfirmed:
            await request.update(questions.retrace_screen(unconfirmed, control, say))
            return
        if request.from_private:
            change = stored.recent[0]
            enter = Button(say("Enter round"), ControlId("pad.enter", stored.id), Style.GOOD)
            values = values_of(change, stored.people, say)
            text = lines(told(change, say), values and f"-# {values}", state_of_play(stored, say))
            back = questions.redo_row(stored, say) if change.kind == Change.UNDID else undo_button(stored, request)
            await request.update(Screen(text, [back, [enter, way_to_sheet(stored, request.channel_id, say)]]))

    @click("pad.history")
    async def history(self, request: Request, control: ControlId) -> None:
        page = int(control.action or 0)

        def listing(session: Session) -> Screen:
            changes = pads.changes(session, control.owner, more.CHANGES_A_PAGE, page * more.CHANGES_A_PAGE)
            people = persons.by_id(session, (person for change in changes for person in pads.detail_of(change).persons))
            return more.history_screen(control.owner, changes, people, page, request.say)

        await request.update(await self.workers.on_query_thread(listing))

    @click("pad.reset")
    async def reset(self, request: Request, control: ControlId) -> None:
        try:
            agreed = int(control.moment) if control.moment else None
            stored = await self.pads.write(request, control.owner, rounds.reset, agreed)
        except Unconfirmed as unconfirmed:
            await request.update(questions.reset_screen(unconfirmed, request.say, from_more=request.from_private))
        else:
            await request.update(Screen(request.say("The pad is empty again."), [undo_and_back(stored, request)]))

    @click("pad.finish")
    async def finish(self, request: Request, control: ControlId) -> None:
        say = request.say
        counts = {"same": False, "another": True}.get(control.action)
        try:
            stored = await self.pads.write(request, control.owner, lifecycle.finish_once, counts)
        except lifecycle.Twin as twin:
            await request.update(questions.twin_screen(control.owner, await self.pads.get(twin.pad_id), say))
        else:
            text = say("You have finished the pad. `/doko list` finds it again.")
            await request.update(Screen(lines(text, which_pad(stored, request.channel_id, say))))

    @click("pad.reopen")
    async def reopen(self, request: Request, control: ControlId) -> None:
        await self.pads.amend(request, control.owner, partial(lifecycle.reopen, spot=lifecycle.Spot.of(request)))
        await self.pads.point_to(request, control.owner)

    @click("pad.list")
    async def list_pads(self, request: Request, control: ControlId) -> None:
        if request.values:
            await self.open_more(request, ControlId("pad.more", int(request.values[0]), played.Origin.LIST))
            return
        page = int(control.action or 0)
        say = request.say

        def listing(session: Session) -> Screen:
            rows = pads.newest(session, request.member.guild_id, more.PADS_A_PAGE + 1, page * more.PADS_A_PAGE)
            found = []
            for row in rows:
                with suppress(Unreadable):  # one suspended pad must not hide the others
                    head = pads.head(row)
                    names = names_on(StoredPad(row, head, persons.by_id(session, head.persons)), say)
                    found.append(more.Listed(row, head, [name.bare for name in names.values()]))
            return more.list_screen(found, page, say)

        await request.update(await self.workers.on_query_thread(listing))

    @click("pad.rules")
    async def cheat_sheet(self, request: Request, control: ControlId) -> None:
        await request.update(
            await self.workers.on_slow_thread(cheat_sheet_screen, int(control.action or 0), request.say)
        )

    @click("pad.dismiss")
    async def dismiss(self, request: Request, control: ControlId) -> None:
        await request.update(Screen(request.say("Nothing was changed.")))
