"""Clicks on the sheet and behind its More: paging, undoing, resetting, finishing, and the list of pads."""

from sqlmodel import Session

from bot.pads import book as books
from bot.pads import lifecycle, rounds
from bot.pads.book import Book, Writing
from bot.pads.desk import Desk
from bot.pads.screens import more
from bot.pads.screens.cheat_sheet import cheat_sheet_screen
from bot.pads.screens.names import told
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import Routes
from bot.screen import Button, ControlId, Link, Screen, channel_url
from storage import pads
from storage.models import PadRow

routes = Routes[Desk]()


async def point_to(desk: Desk, request: Request, pad_id: int) -> None:
    say, row = request.say, (await desk.placed(pad_id)).row
    if row.place_id is None:
        await request.update(
            Screen(say("The pad is saved, but I could not post it here. `/doko list` can open it elsewhere."))
        )
    elif row.place_id == request.channel_id:
        await request.update(Screen(say("The pad is open.")))
    else:
        link = Link(say("Go to the pad"), channel_url(row.guild_id, row.place_id))
        await request.update(Screen(say("The pad is open in {place}.", place=f"<#{row.place_id}>"), [[link]]))


def undo_button(book: Book, request: Request) -> list[Button]:
    return (
        [Button(request.say("Undo"), ControlId("pad.undo", book.id, str(book.undoable.number)))]
        if book.undoable
        else []
    )


@routes.on("pad.view")
async def view(desk: Desk, request: Request, control: ControlId) -> None:
    def change(session: Session, row: PadRow) -> None:
        if control.moment == "per_round":
            row.per_round = control.action == "on"
        elif control.moment == "graph":
            row.graph, row.page = control.action == "on", 0
        else:
            row.page = int(control.action)

    await desk.adjust(control.owner, change)


@routes.on("pad.more")
async def open_more(desk: Desk, request: Request, control: ControlId) -> None:
    await request.update(more.more_screen(await desk.get(control.owner), request.say))


@routes.on("pad.undo")
async def undo(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.write(request, control.owner, books.undo, int(control.moment))
    if request.from_private:
        await request.update(Screen(told(book.recent[0], request.say)))


@routes.on("pad.history")
async def history(desk: Desk, request: Request, control: ControlId) -> None:
    page = int(control.action or 0)
    changes = await desk.workers.read(pads.changes, control.owner, more.CHANGES_A_PAGE, page * more.CHANGES_A_PAGE)
    await request.update(more.history_screen(control.owner, changes, page, request.say))


@routes.on("pad.reset")
async def reset(desk: Desk, request: Request, control: ControlId) -> None:
    def reset_as_asked(writing: Writing) -> None:
        if writing.book.row.changes != int(control.moment):
            raise Refusal("The pad has changed since I asked, so I left it as it is. `/doko reset` asks again.")
        rounds.reset(writing)

    if control.moment:
        book = await desk.write(request, control.owner, reset_as_asked)
        await request.update(Screen(request.say("The pad is empty again."), [undo_button(book, request)]))
    else:
        await request.update(more.reset_screen(await desk.writable(request, control.owner), request.say))


@routes.on("pad.finish")
async def finish(desk: Desk, request: Request, control: ControlId) -> None:
    await desk.write(request, control.owner, lifecycle.finish)
    await request.update(Screen(request.say("The pad is finished. `/doko list` finds it again.")))


@routes.on("pad.reopen")
async def reopen(desk: Desk, request: Request, control: ControlId) -> None:
    await desk.write(request, control.owner, lifecycle.reopen, lifecycle.Spot.of(request))
    await point_to(desk, request, control.owner)


@routes.on("pad.list")
async def list_pads(desk: Desk, request: Request, control: ControlId) -> None:
    if request.values:
        await open_more(desk, request, ControlId("pad.more", int(request.values[0])))
        return
    page = int(control.action or 0)

    def listing(session: Session) -> Screen:
        rows = pads.newest(session, request.member.guild_id, more.PADS_A_PAGE + 1, page * more.PADS_A_PAGE)
        return more.list_screen([Book.of(session, row, pads.load(row)) for row in rows], page, request.say)

    await request.update(await desk.workers.read(listing))


@routes.on("pad.rules")
async def cheat_sheet(desk: Desk, request: Request, control: ControlId) -> None:
    await request.update(await desk.workers.toil(cheat_sheet_screen, int(control.action or 0), request.say))


@routes.on("pad.dismiss")
async def dismiss(desk: Desk, request: Request, control: ControlId) -> None:
    await request.update(Screen(request.say("Nothing was changed.")))
