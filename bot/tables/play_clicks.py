"""Clicks in a running game: opening a panel, and everything on it."""

from bot.refusal import Refusal
from bot.request import Request
from bot.routing import Routes
from bot.screen import ControlId
from bot.screens import SCREENS
from bot.tables import absence, computers, moves
from bot.tables.absence import Vote
from bot.tables.hall import Hall
from bot.tables.table import is_solo
from engine.game import IllegalAction, Kind, Seat
from storage.models import Status

routes = Routes[Hall]()


async def show_panel(
    hall: Hall, request: Request, table_id: int, *, anew: bool = False, draft: str | None = None, notice: str = ""
) -> None:
    table = await hall.store.get(table_id)
    table.require_seat(request.member.user_id)
    if table.row.status is Status.LOBBY:
        table.require_playing()
    await hall.panels.answer(request, table_id, anew=anew, draft=draft, notice=notice)


@routes.on("hand")
async def open_panel(hall: Hall, request: Request, control: ControlId) -> None:
    await show_panel(hall, request, control.owner, anew=True)


@routes.on("refresh")
async def refresh(hall: Hall, request: Request, control: ControlId) -> None:
    await show_panel(hall, request, control.owner)
    hall.publish(control.owner)


@routes.on("pick")
async def pick(hall: Hall, request: Request, control: ControlId) -> None:
    await show_panel(hall, request, control.owner, draft=next(iter(request.values), control.action))


@routes.on("move", acknowledge=False)
async def move(hall: Hall, request: Request, control: ControlId) -> None:
    say, user_id, notice = request.say, request.member.user_id, ""
    table = await hall.store.get(control.owner)
    screens, action = SCREENS[table.row.game], moves.open_action(table, user_id, control.moment, control.action)
    suspense = action and screens.suspense(action, say)
    await request.acknowledge(relabel=suspense)
    try:
        with hall.panels.holding(request, table.id):
            table = await hall.change(table.id, moves.click, request.member, control.moment, control.action)
    except moves.StaleMove:
        notice = say("The table had moved on, so that click did nothing. This is how it stands now.")
    except IllegalAction as illegal:
        notice = say(screens.reasons[illegal.reason])
    except Refusal as refusal:
        notice = refusal.screen(say).text
    finally:
        if suspense and not request.from_private:
            await hall.boards.redo(table.id)
            hall.publish(table.id)
    if hall.boards.is_barred(table.id):
        notice = notice or say(
            "I may not post here at present, so the board is behind. Your panel is current. "
            "A server manager can allow it again."
        )
    seat = table.seat_of(user_id)
    has_choice = seat and (prompt := table.waiting.get(Seat(seat.number))) and prompt.kind is Kind.CHOICE
    # Nobody pings a lone player, so their panel comes back with any click.
    lost_panel = is_solo(table.row) and not hall.panels.in_sight(table.id, user_id)
    if request.from_private or notice or has_choice or lost_panel:
        await show_panel(hall, request, table.id, notice=notice)


@routes.on("hint")
async def hint(hall: Hall, request: Request, control: ControlId) -> None:
    table = await hall.store.get(control.owner)
    seat = computers.require_hint(table, request.member.user_id)
    if computers.standing_hint(table, table.row.seats[seat]) is None:
        action = await hall.computers.advise(table, seat)
        await hall.change(table.id, computers.give_hint, request.member, table, action)
    await show_panel(hall, request, table.id)


@routes.on("shortcut")
async def shortcut(hall: Hall, request: Request, control: ControlId) -> None:
    await hall.change(control.owner, moves.set_shortcut, request.member, control.action == "on")
    await show_panel(hall, request, control.owner)


@routes.on("autopilot")
async def autopilot(hall: Hall, request: Request, control: ControlId) -> None:
    await hall.change(control.owner, absence.set_autopilot, request.member, control.action == "on")
    await show_panel(hall, request, control.owner)


@routes.on("vote")
async def vote(hall: Hall, request: Request, control: ControlId) -> None:
    about, turn = map(int, control.moment.split("."))
    await hall.change(control.owner, absence.vote, request.member, about, turn, Vote(control.action))
