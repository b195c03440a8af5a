"""Clicks on the club's screens."""

from dataclasses import dataclass

from bot.access import require_manager
from bot.club import guests, history, privacy, privacy_screens, replays
from bot.pads.desk import Desk
from bot.request import Request
from bot.routing import Routes
from bot.screen import ControlId, Screen
from bot.workers import Workers


@dataclass(frozen=True)
class Club:
    workers: Workers
    desk: Desk
    privacy: privacy.Privacy


routes = Routes[Club]()


@routes.on("history")
async def page(club: Club, request: Request, control: ControlId) -> None:
    await request.update(
        await club.workers.browse(history.history_screen, control.owner, control.moment, control.action, request.say)
    )


@routes.on("history.pick")
async def pick(club: Club, request: Request, control: ControlId) -> None:
    keys, workers = [history.key_of(value) for value in request.values], club.workers
    if len(keys) == 1:
        await request.tell(await workers.browse(history.game_screen, control.owner, keys[0], request.say))
    else:
        await request.tell(await workers.toil(await workers.browse(history.combined, keys, request.say)))


@routes.on("history.group")
async def same_group(club: Club, request: Request, control: ControlId) -> None:
    key, workers = history.key_of(control.action), club.workers
    keys = await workers.browse(history.with_the_same_group, control.owner, key, request.say)
    await request.tell(await workers.toil(await workers.browse(history.combined, keys or [key], request.say)))


@routes.on("replay")
async def replay(club: Club, request: Request, control: ControlId) -> None:
    table, record = await club.workers.browse(replays.load, control.owner, request.member.guild_id, request.say)
    await request.update(
        await club.workers.toil(replays.replay_screen, table, record, int(control.action), request.say)
    )


@routes.on("record")
async def download(club: Club, request: Request, control: ControlId) -> None:
    table, record = await club.workers.browse(replays.load, control.owner, request.member.guild_id, request.say)
    await request.tell(replays.download_screen(table, record, request.say))


@routes.on("guest")
async def replace_guest(club: Club, request: Request, control: ControlId) -> None:
    require_manager(request)
    open_pads = await club.workers.write(
        guests.replace_guest, control.owner, int(control.action) if control.action else None
    )
    club.desk.drop_cache()
    for pad_id in open_pads:
        club.desk.publish(pad_id)
    await request.update(Screen(request.say("Done. Messages of finished pads stay as they were posted.")))


@routes.on("privacy.export")
async def export(club: Club, request: Request, control: ControlId) -> None:
    await request.tell(await club.workers.browse(privacy_screens.export_screen, request.member.user_id, request.say))


@routes.on("privacy.forget")
async def forget(club: Club, request: Request, control: ControlId) -> None:
    if control.action != "sure":
        await request.update(privacy_screens.confirmation_screen(request.say))
        return
    await club.privacy.forget(request.member.user_id)
    await request.update(Screen(request.say("I have forgotten you. If you play again, you start afresh.")))
