"""The panel on which rounds are entered, edited and deleted, and working out a value with no pad."""

import secrets
from dataclasses import dataclass, replace

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import rounds
from bot.pads.clicks.answers import confirmation, saved
from bot.pads.draft import Draft, parse_played, played_code
from bot.pads.editing import Unconfirmed
from bot.pads.open_panels import OpenPanel, Shown
from bot.pads.screens import entry, free_row, questions, value
from bot.pads.screens.changes import told
from bot.pads.screens.names import brief, names_on
from bot.pads.service import PadService
from bot.pads.stored import StoredPad
from bot.pads.typed import one_line
from bot.screen import ControlId, Screen
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import Round
from engine.doppelkopf.value import Side


def _shown(stored: StoredPad, request: Request) -> Shown:
    return Shown(stored.id, stored.row.changes, request.say, request.member.user_id)


def _entry(panel: OpenPanel, stored: StoredPad, request: Request, notice: str = "") -> Screen:
    """From now on a panel for a new round follows the pad."""
    panel.draft = rounds.past_own(stored, panel.draft, request.member.user_id)
    panel.draft = replace(panel.draft, entry=rounds.as_shown(stored.pad, panel.draft))
    panel.shown = None if panel.draft.row_id else _shown(stored, request)
    panel.is_restored = False
    return entry.entry_screen(stored, panel.draft, request.say, notice)


@dataclass(frozen=True)
class RoundClicks:
    pads: PadService

    @click("pad.enter")
    async def enter(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        draft = Draft(stored.pad.next_id)
        message = await request.tell(entry.entry_screen(stored, draft, request.say))
        self.pads.panels.opened(message, draft, _shown(stored, request))
        await request.dismiss()

    @click("pad.pick")
    async def pick(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        row = stored.pad.row(int(control.moment or request.values[0]))
        if row is None:
            raise Refusal("That round has been deleted. The sheet's **Undo** brings it back.")
        self.pads.panels.set_aside(request.message_id)
        if isinstance(row, Round):
            draft = Draft(row.edition, Entry.of(row), row.id)
            if request.from_private:  # the message may have been a panel before, and its old draft must not return
                draft = self.pads.panels.begin_anew(request.message_id, draft)
            await request.update(entry.entry_screen(stored, draft, request.say))
        else:
            await request.update(free_row.free_row_screen(stored, row, request.say))

    def _panel(self, request: Request, control: ControlId) -> tuple[OpenPanel, bool]:
        """The clicked panel, and whether the click was meant for the round that it is entering now."""
        posted = Draft.parse(control.moment)
        panel = self.pads.panels.of(request.message_id, posted) if request.from_private else OpenPanel(posted)
        return panel, panel.draft.serial == posted.serial

    @click("pad.tap", acknowledge=False)
    async def tap(self, request: Request, control: ControlId) -> None:
        # The draft changes before anything is awaited, so taps count in the order in which they came.
        panel, current = self._panel(request, control)
        if current:
            panel.draft = panel.draft.after(control.action, request.values)
        await request.acknowledge()
        async with panel.lock:
            stored = await self.pads.writable(request, control.owner)
        say = request.say
        page = control.action.partition(".")[0]
        panel.draft = rounds.past_own(stored, panel.draft, request.member.user_id)
        panel.shown = None
        if page in ("line_up", "dealer", "players"):
            screen = entry.line_up_screen(stored, panel.draft, say)
        elif page in ("more", "kind", "hearts_trick"):
            screen = entry.details_screen(stored, panel.draft, request.channel_id, say)
        elif page in ("extra", "rare"):
            screen = entry.extras_screen(stored, panel.draft, say)
        elif page == "sum":
            screen = entry.sum_screen(stored, panel.draft, say)
        else:
            screen = _entry(panel, stored, request)
        panel.message = await request.update(screen)

    @click("pad.note", acknowledge=False)
    async def open_note(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        await request.ask(entry.note_form(stored, self._panel(request, control)[0].draft, request.say))

    @click("pad.save", acknowledge=False)
    async def save(self, request: Request, control: ControlId) -> None:
        """The action has who plays, and after full stops which side has won and what the scorer has agreed to."""
        panel, current = self._panel(request, control)
        if not current:  # a doubled click: the first one's answer tells what happened
            return
        action, side, agreed = [*control.action.split("."), "", ""][:3]
        draft = replace(panel.draft, serial=panel.draft.serial + 1)
        if side:
            draft = draft.changed(winning_side=Side(side))
        if "note" in request.answers:
            draft = draft.changed(note=one_line(request, "note"))
        panel.draft = draft
        panel.shown = None
        await request.acknowledge()
        async with panel.lock:
            screen = await self._save(
                request, control._replace(action=action), panel, draft, int(agreed) if agreed else None
            )
        panel.message = await request.update(screen)

    async def _save(
        self, request: Request, control: ControlId, panel: OpenPanel, draft: Draft, agreed: int | None
    ) -> Screen:
        say = request.say
        try:
            if control.action == "discard":
                stored = await self.pads.writable(request, control.owner)
                notice = say("Yours was not saved.")
            else:
                stored = await self.pads.write(
                    request, control.owner, rounds.save, draft, control.action, agreed, panel.is_restored
                )
                notice = saved(stored, brief(names_on(stored, say)), say)
        except rounds.Overtaken as overtaken:
            panel.draft = overtaken.draft
            return entry.question_screen(await self.pads.get(control.owner), overtaken, say)
        except Unconfirmed as unconfirmed:
            return entry.consequences_screen(unconfirmed, draft, say)
        except Exception as error:
            # Nothing was saved, so the buttons on show must go on working.
            panel.draft = replace(draft, serial=draft.serial - 1)
            if not isinstance(error, Refusal):
                raise
            stored = await self.pads.writable(request, control.owner)
            return _entry(panel, stored, request, entry.WARNING + error.screen(say).text)
        if draft.row_id:
            return Screen(notice) if control.action == "discard" else confirmation(stored, request, notice)
        panel.draft = draft.following(stored.pad.next_id)
        return _entry(panel, stored, request, notice)

    @click("pad.delete")
    async def delete(self, request: Request, control: ControlId) -> None:
        row_id = int(control.moment)
        say = request.say
        work = rounds.delete if control.kind == "pad.delete" else rounds.make_void
        try:
            stored = await self.pads.write(request, control.owner, work, row_id, questions.agreed_in(control))
        except Unconfirmed as unconfirmed:
            await request.update(questions.delete_screen(unconfirmed, row_id, say))
        else:
            await request.update(confirmation(stored, request, told(stored.recent[0], say)))

    @click("pad.void")
    async def make_void(self, request: Request, control: ControlId) -> None:
        await self.delete(request, control)

    @click("pad.guide", acknowledge=False)
    async def guide(self, request: Request, control: ControlId) -> None:
        """Posted by earlier releases, as is the form below."""
        moment = control.moment or Draft((await self.pads.get(control.owner)).pad.next_id).code
        await self.tap(request, control._replace(moment=moment, action="guided"))

    @click("pad.guided")
    async def guided(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        (panel, _) = self._panel(request, control)
        chosen = tuple(map(int, request.answers["re"]))
        panel.draft = panel.draft.changed(chosen=chosen, played=value.played_from(request.answers, solo=False))
        panel.message = await request.update(_entry(panel, stored, request))

    @click("value.form", acknowledge=False)
    async def open_value(self, request: Request, control: ControlId) -> None:
        played = parse_played(control.moment) if control.moment else None
        # Discord's apps fill a form with what was last entered under its id, so each gets one of its own.
        answered = ControlId("value", secrets.randbelow(10**9), action=control.action)
        await request.ask(value.guide_form(answered, played, request.say))

    @click("value")
    async def show_value(self, request: Request, control: ControlId) -> None:
        answers = request.answers
        code = control.moment or played_code(value.played_from(answers, solo=answers["kind"] == ["solo"]))
        await request.update(value.value_screen(parse_played(code), control.action == "on", request.say))
