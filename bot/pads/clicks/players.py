"""The forms that say who plays: starting a pad, seating and renaming; and the one that names the evening."""

from dataclasses import dataclass, replace
from datetime import datetime

import discord
from sqlmodel import Session

from bot.interactions.forms import RefusedForms
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import lifecycle, roster
from bot.pads.clicks.sheet import undo_and_back
from bot.pads.screens import players
from bot.pads.screens.more import more_screen
from bot.pads.screens.names import names_on
from bot.pads.screens.sheet import state_of_play
from bot.pads.service import PadService
from bot.pads.stored import StoredPad
from bot.pads.typed import day_in, one_line
from bot.pads.usual import Usual
from bot.runtime.workers import Workers
from bot.scoresheet.rows import listed
from bot.screen import ControlId, Screen, lines


def _roster(request: Request) -> roster.Roster:
    return roster.Roster(request.typed("names"), request.picked_members("members"), request.typed("dealer"))


@dataclass(frozen=True)
class PlayerClicks:
    pads: PadService
    forms: RefusedForms
    workers: Workers

    @click("pad.start", acknowledge=False)
    async def open_start_form(self, request: Request, control: ControlId) -> None:
        await self.workers.read(lifecycle.require_free, lifecycle.Spot.of(request).place_id)
        usual = await self.workers.read(Usual.of, request.member)
        await request.ask(players.start_form(usual, self.forms.kept_answers(request, control), request.say))

    @click("pad.start.save")
    async def start(self, request: Request, control: ControlId) -> None:
        spot = lifecycle.Spot.of(request)

        def open_pad(session: Session, now: datetime) -> StoredPad:
            usual = Usual.of(session, spot.member)
            settings = usual.settings_from(request.typed("settings"))
            pad = roster.new_pad(session, spot.member, _roster(request), usual.people, settings, request.say)
            return lifecycle.open_pad(session, now, spot, replace(pad, name=one_line(request, "title")))

        async with self.forms.keeping_answers(request, ControlId("pad.start")):
            stored = await self.pads.commit(open_pad)
        await self.pads.point_to(request, stored.id)

    @click("pad.seating", acknowledge=False)
    async def open_seating_form(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        await request.ask(players.seating_form(stored, self.forms.kept_answers(request, control), request.say))

    @click("pad.seating.save")
    async def reseat(self, request: Request, control: ControlId) -> None:
        before = await self.pads.get(control.owner)
        say = request.say
        if control.action != players.forgotten(before):  # or the form would write their name back
            raise Refusal("A player's name has been removed since that form opened. Open **Seating** again.")
        async with self.forms.keeping_answers(request, ControlId("pad.seating", control.owner)):
            stored = await self.pads.write(
                request, control.owner, roster.reseat, _roster(request), int(control.moment), request.say
            )
        left = [player for player in before.pad.seating if player not in stored.pad.seating]
        news = (
            say("Left, with their score kept: {names}", names=listed(left, names_on(before, say), say))
            if left
            else None
        )
        await request.update(Screen(lines(news, state_of_play(stored, say)), [undo_and_back(stored, request)]))

    @click("pad.rename", acknowledge=False)
    async def open_rename_form(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        await request.ask(players.rename_form(stored, self.forms.kept_answers(request, control), request.say))

    @click("pad.rename.save")
    async def rename(self, request: Request, control: ControlId) -> None:
        player = int(request.typed("player"))
        name = request.typed("name")
        members = request.picked_members("members")
        async with self.forms.keeping_answers(request, ControlId("pad.rename", control.owner)):
            stored = await self.pads.write(request, control.owner, roster.rename, player, name, members, request.say)
        await request.update(Screen(state_of_play(stored, request.say), [undo_and_back(stored, request)]))

    @click("pad.label", acknowledge=False)
    async def open_label_form(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        kept = self.forms.kept_answers(request, control)
        if stored.row.evening_id:
            raise Refusal("This pad has its evening's name and date. Change them under **More** on the standing.")
        answered = ControlId("pad.label.save", stored.id)
        pad = stored.pad
        await request.ask(players.label_form(answered, pad.name, stored.day, pad.note, kept, request.say))

    @click("pad.label.save")
    async def label(self, request: Request, control: ControlId) -> None:
        async with self.forms.keeping_answers(request, ControlId("pad.label", control.owner)):
            day = day_in(request.typed("day"), discord.utils.utcnow().date())
            stored = await self.pads.write(
                request, control.owner, lifecycle.label, one_line(request, "title"), day, one_line(request, "note")
            )
        await request.update(more_screen(stored, request.say))
