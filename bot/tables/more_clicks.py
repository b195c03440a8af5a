"""Clicks behind More."""

from sqlmodel import Session

from bot.request import Request
from bot.routing import Routes
from bot.screen import ControlId, Screen
from bot.screens import SCREENS
from bot.tables import absence, ending, moves
from bot.tables.hall import Hall
from bot.tables.screens import log, terms
from bot.tables.screens.more import close_up_screen, leave_screen, manager_screen, more_screen, rules_screen
from bot.tables.screens.scene import scene_of
from storage import persons, tables
from storage.models import LogEntry, Status

routes = Routes[Hall]()


@routes.on("more")
async def more(hall: Hall, request: Request, control: ControlId) -> None:
    screen = more_screen(await hall.store.get(control.owner), request.member.user_id, request.say, request.is_manager)
    await (request.update if control.action == "back" else request.tell)(screen)


@routes.on("more.shortcut")
async def shortcut(hall: Hall, request: Request, control: ControlId) -> None:
    table = await hall.change(control.owner, moves.set_shortcut, request.member, control.action == "on")
    await request.update(more_screen(table, request.member.user_id, request.say, request.is_manager))


@routes.on("more.autopilot")
async def autopilot(hall: Hall, request: Request, control: ControlId) -> None:
    table = await hall.change(control.owner, absence.set_autopilot, request.member, control.action == "on")
    await request.update(more_screen(table, request.member.user_id, request.say, request.is_manager))


@routes.on("rules")
async def rules(hall: Hall, request: Request, control: ControlId) -> None:
    await request.update(rules_screen(SCREENS[control.moment], int(control.action), request.say, control.owner))


@routes.on("look")
async def close_up(hall: Hall, request: Request, control: ControlId) -> None:
    table = await hall.store.get(control.owner)
    screen = await hall.workers.draw(close_up_screen, table, int(control.action or 0), request.say)
    await (request.update if control.action else request.tell)(screen)


@routes.on("listen")
async def listen(hall: Hall, request: Request, control: ControlId) -> None:
    table = await hall.store.get(control.owner)
    recording = SCREENS[table.row.game].listen(scene_of(table, request.say))
    await hall.sounds.play_to(request, recording, table.id)


@routes.on("log")
async def full_log(hall: Hall, request: Request, control: ControlId) -> None:
    table = await hall.store.get(control.owner)

    def page(session: Session) -> tuple[list[LogEntry], dict[int, str]]:
        entries = tables.log_until(session, table.id, int(control.action or table.row.entries), log.PAGE_ENTRIES)
        return entries, persons.names(session, (entry.person_id for entry in entries if entry.person_id))

    await (request.tell if control.moment == "open" else request.update)(
        log.log_screen(table, *await hall.workers.read(page), request.say)
    )


@routes.on("leave")
async def leave(hall: Hall, request: Request, control: ControlId) -> None:
    table, say, sure = await hall.store.get(control.owner), request.say, control.action == "sure"
    if table.row.status is Status.PLAYING and not sure:
        table.require_seat(request.member.user_id)
        await request.update(leave_screen(table, say))
        return
    await hall.change(table.id, absence.leave, request.member, sure)
    if request.from_private:
        await request.update(Screen(say("You have left {table}.", table=terms.title(table.row, say))))


@routes.on("end")
async def end_by_agreement(hall: Hall, request: Request, control: ControlId) -> None:
    await hall.change(
        control.owner, ending.answer, request.member, control.action != "refuse", control.action == "propose"
    )
    if request.from_private:
        await request.update(Screen(request.say("The game ends once everyone at the table has agreed.")))


@routes.on("end.manager")
async def end_as_manager(hall: Hall, request: Request, control: ControlId) -> None:
    table_id, say = control.owner or int(request.values[0]), request.say
    if control.action == "sure":
        await request.update(
            Screen(
                terms.closing(await hall.change(table_id, ending.by_manager, request.member, request.is_manager), say)
            )
        )
    else:
        await request.update(manager_screen(await hall.store.get(table_id), say))
