"""Entering, editing and deleting rounds and free rows."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime

import discord
from cachetools import LRUCache

from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads import rounds
from bot.pads.clicks.sheet import undo_button
from bot.pads.draft import Draft, OpenPanel, Shown, parse_played, played_code
from bot.pads.forms import RefusedForms
from bot.pads.screens import entry, free_row, value
from bot.pads.screens.more import back_button
from bot.pads.screens.names import Names, brief, names_on, told
from bot.pads.screens.sheet import state_of_play
from bot.pads.service import PadService
from bot.pads.spelling import completions, find, winners_in
from bot.pads.stored import StoredPad
from bot.phone import packed
from bot.scoresheet.rows import describe
from bot.screen import Button, ControlId, Screen, lines
from bot.wording import Say, plain
from engine.doppelkopf import entries
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import Round
from storage.sheets.grid import number
from storage.unreadable import Unreadable


def _saved(stored: StoredPad, names: Names, say: Say) -> str:
    line = stored.ledger.line(stored.recent[0].row_id or 0)
    return say("✅ Saved: {round}", round=describe(line, names, say) if line else "")


def _confirmation(stored: StoredPad, request: Request, text: str = "", from_more: bool = False) -> Screen:
    """Without `text` it tells what was saved."""
    say, buttons = request.say, undo_button(stored, request)
    if row := stored.pad.row(stored.recent[0].row_id or 0):
        buttons.append(Button(say("Edit"), ControlId("pad.pick", stored.id, str(row.id))))
    text = text or _saved(stored, names_on(stored, say), say)
    return Screen(lines(text, state_of_play(stored, say)), packed(buttons + [back_button(stored.id, say)] * from_more))


def _entry(panel: OpenPanel, stored: StoredPad, say: Say, notice: str = "") -> Screen:
    """From now on a panel for a new round follows the pad."""
    panel.shown = None if panel.draft.row_id else Shown(stored.id, stored.row.changes, say)
    return entry.entry_screen(stored, panel.draft, say, notice)


@dataclass(frozen=True)
class RoundClicks:
    pads: PadService
    forms: RefusedForms
    typing: LRUCache[tuple[int, int], tuple[int, datetime]] = field(default_factory=lambda: LRUCache(1_000))
    """By pad and user: the pad's next id when they began to type a round, and their last keystroke."""

    async def by_command(self, request: Request, winners: str, points: int, solo: bool, bock: bool) -> None:
        stored, say = await self.pads.meant(request), request.say
        stored.require_writer(request.member.user_id, request.is_manager)
        pad, names = stored.pad, {player: name.bare for player, name in names_on(stored, say).items()}
        mentioned = {str(person.user_id): name for player, name in names.items() if (person := stored.person(player))}
        winners = re.sub(r"<@!?(\d+)>", lambda mention: f"{mentioned.get(mention[1], '@?')} ", winners)
        chosen = winners_in(winners, names, pad.playing(pad.next_dealer))
        seen, typed_at = self.typing.pop((stored.id, request.member.user_id), (pad.next_id, None))
        if typed_at is None or discord.utils.utcnow() - typed_at > rounds.QUICKER_THAN_A_DEAL:
            seen = pad.next_id
        try:
            stored = await self.pads.write(
                request, stored.id, rounds.save, Draft(seen, Entry(chosen, points, solo, bock))
            )
        except rounds.Overtaken as overtaken:
            await request.tell(entry.question_screen(await self.pads.get(stored.id), overtaken, say))
        else:
            await request.update(_confirmation(stored, request))

    async def suggest_winners(self, request: Request, typed: str) -> list[str]:
        try:
            stored, now = await self.pads.meant(request), discord.utils.utcnow()
        except (Refusal, Unreadable):
            return []
        pad, key = stored.pad, (stored.id, request.member.user_id)
        seen, typed_at = self.typing.get(key, (pad.next_id, now))
        self.typing[key] = seen if now - typed_at < rounds.QUICKER_THAN_A_DEAL else pad.next_id, now
        names = {player: name.bare for player, name in names_on(stored, request.say).items()}
        groups = completions(typed, names, pad.playing(pad.next_dealer))
        return [", ".join(names[player] for player in group) for group in groups]

    @click("pad.enter")
    async def enter(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        draft = Draft(stored.pad.next_id)
        message = await request.tell(entry.entry_screen(stored, draft, request.say))
        if message.id and (panel := self.pads.panels.of(message.id, draft)).message is None:
            panel.message, panel.shown = message, Shown(stored.id, stored.row.changes, request.say)

    @click("pad.pick")
    async def pick(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        row = stored.pad.row(int(control.moment or request.values[0]))
        if row is None:
            raise Refusal("That round has been deleted. The sheet's **Undo** brings it back.")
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
            panel.draft = panel.draft.after(control.action, tuple(map(int, request.values)))
        await request.acknowledge()
        async with panel.lock:
            stored = await self.pads.writable(request, control.owner)
        panel.shown = None
        if control.action in ("line_up", "dealer", "players"):
            screen = entry.line_up_screen(stored, panel.draft, request.say)
        elif control.action == "sum":
            screen = entry.sum_screen(stored, panel.draft, request.say)
        else:
            screen = _entry(panel, stored, request.say)
        panel.message = await request.update(screen)

    @click("pad.save", acknowledge=False)
    async def save(self, request: Request, control: ControlId) -> None:
        panel, current = self._panel(request, control)
        if not current:  # a doubled click: the first one's answer tells what happened
            return
        draft = panel.draft = replace(panel.draft, serial=panel.draft.serial + 1)
        panel.shown = None
        await request.acknowledge()
        async with panel.lock:
            screen = await self._save(request, control, panel, draft)
        panel.message = await request.update(screen)

    async def _save(self, request: Request, control: ControlId, panel: OpenPanel, draft: Draft) -> Screen:
        say = request.say
        try:
            if control.action == "discard":
                stored, notice = await self.pads.writable(request, control.owner), say("Yours was not saved.")
            else:
                stored = await self.pads.write(request, control.owner, rounds.save, draft, control.action)
                notice = _saved(stored, brief(names_on(stored, say)), say)
        except rounds.Overtaken as overtaken:
            panel.draft = overtaken.draft
            return entry.question_screen(await self.pads.get(control.owner), overtaken, say)
        except Exception as error:
            # Nothing was saved, so the buttons on show must go on working.
            panel.draft = replace(draft, serial=draft.serial - 1)
            if not isinstance(error, Refusal):
                raise
            stored = await self.pads.writable(request, control.owner)
            return _entry(panel, stored, say, entry.WARNING + error.screen(say).text)
        if draft.row_id:
            return Screen(notice) if control.action == "discard" else _confirmation(stored, request, notice)
        panel.draft = Draft(stored.pad.next_id, serial=draft.serial)
        return _entry(panel, stored, say, notice)

    @click("pad.delete")
    async def delete(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.write(request, control.owner, rounds.delete, int(control.moment))
        await request.update(_confirmation(stored, request, told(stored.recent[0], request.say)))

    @click("pad.guide", acknowledge=False)
    async def open_guide(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        draft = self._panel(request, control)[0].draft if control.moment else Draft(stored.pad.next_id)
        _, players = entries.line_up(stored.pad, draft.entry, rounds.edited(stored.pad, draft))
        names = {player: name.bare for player, name in names_on(stored, request.say).items() if player in players}
        answered = ControlId("pad.guided", stored.id, draft.code)
        await request.ask(value.guide_form(answered, draft.entry.played, request.say, names, draft.entry.chosen))

    @click("pad.guided")
    async def guided(self, request: Request, control: ControlId) -> None:
        stored, (panel, _) = await self.pads.writable(request, control.owner), self._panel(request, control)
        chosen = tuple(map(int, request.answers["re"]))
        panel.draft = panel.draft.changed(
            chosen=chosen, played=value.played_from(request.answers, solo=len(chosen) == 1)
        )
        panel.message = await request.update(_entry(panel, stored, request.say))

    @click("value.form", acknowledge=False)
    async def open_value(self, request: Request, control: ControlId) -> None:
        played = parse_played(control.moment) if control.moment else None
        await request.ask(value.guide_form(ControlId("value", action=control.action), played, request.say))

    @click("value")
    async def show_value(self, request: Request, control: ControlId) -> None:
        answers = request.answers
        code = control.moment or played_code(value.played_from(answers, solo=answers["kind"] == ["solo"]))
        await request.update(value.value_screen(parse_played(code), control.action == "on", request.say))

    @click("pad.free", acknowledge=False)
    async def open_free_row(self, request: Request, control: ControlId) -> None:
        stored = await self.pads.writable(request, control.owner)
        await request.ask(
            free_row.free_row_form(stored, control.moment, self.forms.kept_answers(request, control), request.say)
        )

    @click("pad.free.save")
    async def save_free_row(self, request: Request, control: ControlId) -> None:
        stored, amounts = await self.pads.writable(request, control.owner), dict[int, int]()
        names = {player: name.bare for player, name in names_on(stored, request.say).items()}
        async with self.forms.keeping_answers(request, control._replace(kind="pad.free")):
            for line in filter(str.strip, request.typed("amounts").splitlines()):
                name, _, typed = line.strip().rpartition(":" if ":" in line else " ")
                amount, found = number(typed.strip() or "0"), find(name, names)
                if amount is None or len(found) != 1 or found[0] in amounts:
                    raise Refusal(
                        "I cannot read **{line}**. Each player needs one line, such as `Anna: -12`.",
                        line=plain(line[:80]),
                    )
                amounts[found[0]] = amount
            note, row_id = " ".join(request.typed("note").split()), int(control.moment) if control.moment else None
            stored = await self.pads.write(request, stored.id, rounds.save_free, amounts, note, row_id, control.action)
        await request.update(_confirmation(stored, request, from_more=request.from_private and not row_id))
