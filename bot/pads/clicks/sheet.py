"""Clicks on the sheet and behind its More: paging, undoing, resetting, finishing, and the list of pads."""

from dataclasses import dataclass

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import lifecycle, rounds
from bot.pads.played import ending_of
from bot.pads.screens import more, played
from bot.pads.screens.cheat_sheet import cheat_sheet_screen
from bot.pads.screens.names import told
from bot.pads.service import PadService
from bot.pads.stored import PadEdit, StoredPad, undo
from bot.runtime.workers import Workers
from bot.screen import Button, ControlId, Screen
from storage import pads
from storage.models import PadRow


def undo_button(stored: StoredPad, request: Request) -> list[Button]:
    return (
        [Button(request.say("Undo"), ControlId("pad.undo", stored.id, str(stored.undoable.number)))]
        if stored.undoable
        else []
    )


def undo_and_back(stored: StoredPad, request: Request) -> list[Button]:
    """For the answer to something that More offers."""
    return [*undo_button(stored, request), *[more.back_button(stored.id, request.say)] * request.from_private]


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
                row.graph, row.page = control.action == "on", 0
            else:
                row.page = int(control.action)

        await self.pads.adjust(control.owner, change)

    @click("pad.more")
    async def open_more(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.get(control.owner)
        origin, say = control.moment, request.say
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
    async def take_back(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.write(request, control.owner, undo, int(control.moment))
        if request.from_private:
            await request.update(Screen(told(stored.recent[0], request.say)))

    @click("pad.history")
    async def history(self, request: Request, control: ControlId) -> None:
        page = int(control.action or 0)
        changes = await self.workers.read(pads.changes, control.owner, more.CHANGES_A_PAGE, page * more.CHANGES_A_PAGE)
        await request.update(more.history_screen(control.owner, changes, page, request.say))

    @click("pad.reset")
    async def reset(self, request: Request, control: ControlId) -> None:
        def reset_as_asked(edit: PadEdit) -> None:
            if edit.stored.row.changes != int(control.moment):
                raise Refusal("The pad has changed since I asked, so I left it as it is. `/doko reset` asks again.")
            rounds.reset(edit)

        if control.moment:
            stored = await self.pads.write(request, control.owner, reset_as_asked)
            await request.update(Screen(request.say("The pad is empty again."), [undo_and_back(stored, request)]))
        else:
            stored = await self.pads.writable(request, control.owner)
            await request.update(more.reset_screen(stored, request.say, from_more=request.from_private))

    @click("pad.finish")
    async def finish(self, request: Request, control: ControlId) -> None:
        await self.pads.write(request, control.owner, lifecycle.finish)
        await request.update(Screen(request.say("The pad is finished. `/doko list` finds it again.")))

    @click("pad.reopen")
    async def reopen(self, request: Request, control: ControlId) -> None:
        await self.pads.write(request, control.owner, lifecycle.reopen, lifecycle.Spot.of(request))
        await self.pads.point_to(request, control.owner)

    @click("pad.list")
    async def list_pads(self, request: Request, control: ControlId) -> None:
        if request.values:
            await self.open_more(request, ControlId("pad.more", int(request.values[0]), played.Origin.LIST))
            return
        page = int(control.action or 0)

        def listing(session: Session) -> Screen:
            rows = pads.newest(session, request.member.guild_id, more.PADS_A_PAGE + 1, page * more.PADS_A_PAGE)
            return more.list_screen(
                [StoredPad.of(session, row, pad) for row, pad in pads.readable(rows)], page, request.say
            )

        await request.update(await self.workers.read(listing))

    @click("pad.rules")
    async def cheat_sheet(self, request: Request, control: ControlId) -> None:
        await request.update(
            await self.workers.on_slow_thread(cheat_sheet_screen, int(control.action or 0), request.say)
        )

    @click("pad.dismiss")
    async def dismiss(self, request: Request, control: ControlId) -> None:
        await request.update(Screen(request.say("Nothing was changed.")))
