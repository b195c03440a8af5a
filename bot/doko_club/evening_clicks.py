"""An evening's command, buttons and forms."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import discord
from sqlmodel import Session

from bot.delivery.publisher import Publisher
from bot.doko_club import evening_screens as screens
from bot.doko_club import evenings, people
from bot.doko_club.evening_owner import load
from bot.doko_club.evenings import Evening
from bot.doko_club.workbook import evening_workbook
from bot.interactions.access import how_to_let_me_in
from bot.interactions.forms import RefusedForms
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import lifecycle
from bot.pads.clicks.settings import set_as_picked
from bot.pads.screens.players import label_form
from bot.pads.screens.settings import money_form
from bot.pads.service import PadService
from bot.pads.stored import EVENING, KIND, StoredPad
from bot.pads.typed import day_in, one_line
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen, lines
from storage import persons
from storage.models import Person


@dataclass(frozen=True)
class EveningClicks:
    pads: PadService
    forms: RefusedForms
    workers: Workers
    publisher: Publisher

    async def _hosted(self, request: Request, control: ControlId, finished_too: bool = False) -> Evening:
        evening = await load(self.pads, self.workers, control.owner)
        evening.require_host(request, finished_too)
        return evening

    async def _draw(self, request: Request, known: Sequence[Person]) -> list[list[int]]:
        """Forty people take a moment, which no move should wait for."""
        named = await self.workers.write(people.named_in, request, known)
        met = await self.workers.on_query_thread(evenings.lately_met, request.member.guild_id)
        return await self.workers.on_slow_thread(evenings.drawn, [person.id for person in named], met)

    async def _show_tables(self, request: Request, changed: Sequence[StoredPad]) -> None:
        """The tables' signposts come in order, and the standing below them."""
        evening_id = changed[-1].row.evening_id or 0
        say = request.say
        await asyncio.gather(*(self.publisher.publish_and_wait(KIND, stored.id) for stored in changed))
        await self.publisher.publish_and_wait(EVENING, evening_id)
        evening = await load(self.pads, self.workers, evening_id)
        mine = screens.my_table_screen(evening, request.member.user_id, request.channel_id, say)
        barred = how_to_let_me_in(request) if self.publisher.is_barred(EVENING, evening_id) else None
        await request.update(Screen(lines(say("The tables are drawn."), barred, mine.text), mine.rows))

    @click("evening.open", acknowledge=False)
    async def open_form(self, request: Request, control: ControlId) -> None:
        spot = lifecycle.Spot.of(request)
        guild_id = request.member.guild_id
        if running := await self.workers.read(evenings.running_in, guild_id, request.channel_id):
            screen = screens.more_screen(await load(self.pads, self.workers, running), request.say)
            why = request.say("An evening is still open in this channel. Finish it before you begin another.")
            await request.update(Screen(lines(why, screen.text), screen.rows))
            return
        await self.workers.read(lifecycle.require_free, spot.place_id)
        regulars = await self.workers.read(people.regulars, guild_id)
        await request.ask(screens.opening_form(regulars, self.forms.kept_answers(request, control), request.say))

    @click("evening.open.save")
    async def begin(self, request: Request, control: ControlId) -> None:
        spot = lifecycle.Spot.of(request)
        creator = await self.workers.read(persons.as_they_are, request.member)
        async with self.forms.keeping_answers(request, ControlId("evening.open")):
            day = day_in(request.typed("day"), lifecycle.today_for(creator, discord.utils.utcnow()))
            tables = await self._draw(request, await self.workers.read(people.regulars, request.member.guild_id))
            opened = await self.pads.commit_all(
                partial(evenings.begin, spot=spot, tables=tables, name=one_line(request, "title"), day=day)
            )
        await self._show_tables(request, opened)

    @click("evening.mine")
    async def my_table(self, request: Request, control: ControlId) -> None:
        evening = await load(self.pads, self.workers, control.owner)
        await request.update(screens.my_table_screen(evening, request.member.user_id, request.channel_id, request.say))

    @click("evening.more")
    async def more(self, request: Request, control: ControlId) -> None:
        await request.update(screens.more_screen(await load(self.pads, self.workers, control.owner), request.say))

    @click("evening.draw", acknowledge=False)
    async def open_drawing_form(self, request: Request, control: ControlId) -> None:
        evening = await self._hosted(request, control)
        await request.ask(screens.drawing_form(evening, self.forms.kept_answers(request, control), request.say))

    @click("evening.draw.save")
    async def draw_again(self, request: Request, control: ControlId) -> None:
        evening = await self._hosted(request, control)
        async with self.forms.keeping_answers(request, ControlId("evening.draw", control.owner)):
            tables = await self._draw(request, evening.present)
        changed = await self.pads.commit_all(
            partial(
                evenings.draw_again, request=request, known=evening, sittings_seen=int(control.moment), tables=tables
            )
        )
        await self._show_tables(request, changed)

    @click("evening.finish")
    async def finish(self, request: Request, control: ControlId) -> None:
        evening = await self._hosted(request, control)
        if control.moment != str(evening.row.sittings):
            await request.update(screens.finishing_screen(evening, request.say))
            return
        await self.pads.commit_all(partial(evenings.finish, request=request, known=evening))
        await request.update(
            Screen(request.say("The evening is finished. `/doko club` has the standings and the kitty."))
        )

    @click("evening.label", acknowledge=False)
    async def open_label_form(self, request: Request, control: ControlId) -> None:
        row = (await self._hosted(request, control, finished_too=True)).row
        kept = self.forms.kept_answers(request, control)
        await request.ask(
            label_form(ControlId("evening.label.save", row.id), row.name, row.day, row.note, kept, request.say)
        )

    @click("evening.label.save")
    async def label(self, request: Request, control: ControlId) -> None:
        evening = await self._hosted(request, control, finished_too=True)
        async with self.forms.keeping_answers(request, ControlId("evening.label", control.owner)):
            day = day_in(request.typed("day"), discord.utils.utcnow().date())
        name, note = one_line(request, "title"), one_line(request, "note")
        await self.pads.commit_all(
            partial(evenings.label, request=request, known=evening, name=name, day=day, note=note)
        )
        await self.more(request, control)

    @click("evening.money", acknowledge=False)
    async def open_money_form(self, request: Request, control: ControlId) -> None:
        evening = await self._hosted(request, control, finished_too=True)
        kept = self.forms.kept_answers(request, control)
        if any(stored.pad.settings.charges_the_kitty for stored in evening.pads):
            await self.workers.read(people.require_officer, request)
        answered = ControlId("evening.money.save", control.owner, "money")
        await request.ask(money_form(evening.sitting[0].pad.settings, answered, kept, request.say))

    @click("evening.money.save")
    async def set_money(self, request: Request, control: ControlId) -> None:
        def on_every_pad(session: Session, now: datetime) -> list[StoredPad]:
            _, edits = evenings.edits_of(session, now, request, evening, finished_too=True)
            for edit in edits:
                set_as_picked(edit, request, control)
            return [edit.stored for edit in edits]

        evening = await self._hosted(request, control, finished_too=True)
        async with self.forms.keeping_answers(request, ControlId("evening.money", control.owner)):
            await self.pads.commit_all(on_every_pad)
        await self.more(request, control)

    @click("evening.export")
    async def export(self, request: Request, control: ControlId) -> None:
        evening = await load(self.pads, self.workers, control.owner)
        await request.tell(await self.workers.on_slow_thread(evening_workbook, evening, request.say))
