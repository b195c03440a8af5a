"""The forms that say who plays: starting a pad, seating, and renaming."""

from datetime import datetime

from sqlmodel import Session

from bot.pads import lifecycle, roster
from bot.pads.book import Book
from bot.pads.desk import Desk
from bot.pads.screens import players
from bot.pads.screens.names import listed, names_on
from bot.pads.screens.sheet import state_of_play
from bot.pads.sheet_clicks import point_to, undo_button
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import Routes
from bot.screen import ControlId, Screen, lines

routes = Routes[Desk]()


def _roster(request: Request) -> roster.Roster:
    return roster.Roster(request.typed("names"), request.picked_members("members"), request.typed("dealer"))


@routes.on("pad.start", acknowledge=False)
async def open_start_form(desk: Desk, request: Request, control: ControlId) -> None:
    await desk.workers.read(lifecycle.require_free, lifecycle.Spot.of(request).place_id)
    last = await desk.workers.read(lifecycle.last_of, request.member)
    await request.ask(players.start_form(last, desk.kept_answers(request, control), request.say))


@routes.on("pad.start.save")
async def start(desk: Desk, request: Request, control: ControlId) -> None:
    spot, typed, keep_settings = lifecycle.Spot.of(request), _roster(request), request.typed("settings") == "last"

    def open_pad(session: Session, now: datetime) -> Book:
        last = lifecycle.last_of(session, spot.member)
        return lifecycle.open_pad(
            session, now, spot, roster.new_pad(session, spot.member, typed, last, keep_settings, request.say)
        )

    async with desk.keeping_answers(request, ControlId("pad.start")):
        book = await desk.commit(open_pad)
    await point_to(desk, request, book.id)


@routes.on("pad.seating", acknowledge=False)
async def open_seating_form(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.writable(request, control.owner)
    await request.ask(players.seating_form(book, desk.kept_answers(request, control), request.say))


@routes.on("pad.seating.save")
async def reseat(desk: Desk, request: Request, control: ControlId) -> None:
    before, say = await desk.get(control.owner), request.say
    if control.action != players.forgotten(before):  # or the form would write their name back
        raise Refusal("A player's name has been removed since that form opened. Open **Seating** again.")
    async with desk.keeping_answers(request, ControlId("pad.seating", control.owner)):
        book = await desk.write(
            request, control.owner, roster.reseat, _roster(request), int(control.moment), request.say
        )
    left = [player for player in before.pad.seating if player not in book.pad.seating]
    news = say("Left, with their score kept: {names}", names=listed(left, names_on(before, say), say)) if left else None
    await request.update(Screen(lines(news, state_of_play(book, say)), [undo_button(book, request)]))


@routes.on("pad.rename", acknowledge=False)
async def open_rename_form(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.writable(request, control.owner)
    await request.ask(players.rename_form(book, desk.kept_answers(request, control), request.say))


@routes.on("pad.rename.save")
async def rename(desk: Desk, request: Request, control: ControlId) -> None:
    player, name, members = int(request.typed("player")), request.typed("name"), request.picked_members("members")
    async with desk.keeping_answers(request, ControlId("pad.rename", control.owner)):
        book = await desk.write(request, control.owner, roster.rename, player, name, members, request.say)
    await request.update(Screen(state_of_play(book, request.say), [undo_button(book, request)]))
