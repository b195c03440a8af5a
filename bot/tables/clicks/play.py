"""Clicks in a running game: opening a panel, and everything on it."""

from dataclasses import dataclass

from bot.delivery.publisher import Publisher
from bot.games import SCREENS, say_for
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.screen import ControlId
from bot.tables import absence, computers, lessons, moves
from bot.tables.answers import TableAnswers
from bot.tables.computers import Computers
from bot.tables.panels import Panels
from bot.tables.screens.scene import scene_of
from bot.tables.service import TableService
from bot.tables.table import KIND, Table, is_solo
from engine.game import IllegalAction, Kind, Seat


@dataclass(frozen=True)
class PlayClicks:
    tables: TableService
    answers: TableAnswers
    panels: Panels
    computers: Computers
    publisher: Publisher

    @click("hand")
    async def open_panel(self, request: Request, control: ControlId) -> None:
        await self.answers.panel(request, control.owner, anew=True)

    @click("refresh")
    async def refresh(self, request: Request, control: ControlId) -> None:
        await self.answers.panel(request, control.owner)
        self.tables.publish(control.owner)

    @click("pick", acknowledge=False)
    async def pick(self, request: Request, control: ControlId) -> None:
        await request.acknowledge_unless_panel()
        await self.answers.panel(request, control.owner, draft=next(iter(request.values), control.action))

    @click("move", acknowledge=False)
    async def move(self, request: Request, control: ControlId) -> None:
        say = request.say
        user_id = request.member.user_id
        notice = ""
        table = await self.tables.get(control.owner)
        screens = SCREENS[table.row.game]
        suspense = _suspense(table, request, control)
        await (request.acknowledge(relabel=suspense) if suspense else request.acknowledge_unless_panel())
        try:
            with self.panels.holding(request, table.id):
                draft = self.panels.draft(table.id, user_id)
                table = await self.tables.change(
                    table.id, moves.click, request.member, control.moment, control.action, draft
                )
        except moves.StaleMove:
            notice = say("The table had moved on, so that click did nothing. This is how it stands now.")
        except IllegalAction as illegal:
            notice = say_for(table.row.game, say)(screens.reasons[illegal.reason])
        except Refusal as refusal:
            notice = refusal.screen(say).text
        finally:
            if suspense and not request.from_private:
                await self.publisher.publish_again(KIND, table.id, "board")
        if self.publisher.is_barred(KIND, table.id):
            notice = notice or say(
                "I may not post here at present, so the board is behind. Your panel is current. "
                "A server manager can allow it again."
            )
        seat = table.seat_of(user_id)
        has_choice = seat and (prompt := table.waiting.get(Seat(seat.number))) and prompt.kind is Kind.CHOICE
        # Nobody pings a lone player, so their panel comes back with any click.
        lost_panel = is_solo(table.row) and not self.panels.in_sight(table.id, user_id)
        if request.from_private or notice or has_choice or lost_panel:
            await self.answers.panel(request, table.id, notice=notice)

    @click("hint")
    async def hint(self, request: Request, control: ControlId) -> None:
        table = await self.tables.get(control.owner)
        user_id = request.member.user_id
        async with self.answers.refusing_in_place(request, table.id):
            seat = table.row.seats[computers.require_hint(table, user_id)]
            if computers.standing_hint(table, seat) is None:
                tip = lessons.tip_for(table, scene_of(table, request.say, seat, self.panels.draft(table.id, user_id)))
                action = (tip and tip.move) or await self.computers.advise(table, Seat(seat.number))
                await self.tables.change(table.id, computers.give_hint, request.member, table, action)
            await self.answers.panel(request, table.id)

    @click("shortcut")
    async def shortcut(self, request: Request, control: ControlId) -> None:
        await self.tables.set_shortcut(control.owner, request.member, control.action == "on")
        await self.answers.panel(request, control.owner)

    @click("more.autopilot")
    async def autopilot_under_more(self, request: Request, control: ControlId) -> None:
        await self.autopilot(request, control)

    @click("autopilot")
    async def autopilot(self, request: Request, control: ControlId) -> None:
        async with self.answers.refusing_in_place(request, control.owner):
            await self.tables.change(control.owner, absence.set_autopilot, request.member, control.action == "on")
            await self.answers.panel(request, control.owner)


def _suspense(table: Table, request: Request, control: ControlId) -> str | None:
    """What the clicked button says until the move is shown, if the move is still open."""
    try:
        action = table.game.parse(control.action)
    except ValueError:
        return None
    label = SCREENS[table.row.game].suspense(action, say_for(table.row.game, request.say))
    is_open = label and moves.open_action(table, request.member.user_id, control.moment, control.action)
    return label if is_open else None
