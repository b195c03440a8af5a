"""/houserules: the named rules that a server's managers keep for each game."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.games import SCREENS, title_of
from bot.house_rules import editing, editor, saving, words
from bot.house_rules.editor import Subject
from bot.interactions.access import require_manager
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.runtime.workers import Workers
from bot.screen import Button, Choice, ControlId, Menu, Screen, Style, lines, shortened, switch_button
from bot.wording import Say, plain
from engine.game import Options
from storage import rule_sets
from storage.models import RuleSet
from storage.unreadable import installed


def list_screen(key: str, saved: Sequence[RuleSet], say: Say) -> Screen:
    game = title_of(key, say)
    if not SCREENS[key].game.options:
        return Screen(say("{game} has no options, so there are no house rules to save.", game=game))
    default = next((row for row in saved if row.is_default), None)
    text = lines(
        say("### This server's house rules for {game}", game=game),
        *(f"- **{plain(row.name)}** · {shortened(words.summary(key, row.options, say), 70)}" for row in saved),
        None if saved else say("None are saved yet."),
        say("\nNew tables and tournaments start with **{name}**.", name=plain(default.name))
        if default
        else say("\nThere is no default, so new tables start with their host's last choice."),
    )
    choices = [Choice(row.name, str(row.id), shortened(words.summary(key, row.options, say))) for row in saved]
    menu = Menu(say("Change one, or make it the default"), ControlId("saved"), choices)
    return Screen(
        text, [([menu] if saved else []), [Button(say("New house rules"), ControlId("saved.new", 0, key), Style.MAIN)]]
    )


def set_screen(row: RuleSet, say: Say) -> Screen:
    conflicts = SCREENS[row.game].game.house_rules.conflicts(row.options)
    text = lines(
        f"### {plain(row.name)} · {title_of(row.game, say)}",
        *(words.described(row.game, row.options, say) or [say("The standard rules.")]),
        *(f"⚠️ {objection}" for objection in words.objections(row.game, conflicts, say)),
        say("-# New tables and tournaments start with the default. Their hosts can still change it."),
    )
    rows = [
        [
            Button(say("Edit"), ControlId("house.saved", row.id), Style.MAIN),
            switch_button(say("Default"), row.is_default, ControlId("saved.default", row.id)),
        ],
        [
            Button(say("Rename"), ControlId("saved.rename", row.id)),
            Button(say("Delete"), ControlId("saved.delete", row.id), Style.GRAVE),
        ],
        [Button(say("All house rules"), ControlId("saved.list", 0, row.game))],
    ]
    return Screen(text, rows)


def _subject(row: RuleSet, say: Say) -> Subject:
    done = Button(say("Done"), ControlId("saved", row.id))
    return Subject(
        ControlId("house.saved", row.id), row.game, plain(row.name), row.options, may_edit=True, way_back=done
    )


@dataclass(frozen=True)
class SavedRules:
    workers: Workers

    async def _stored(self, request: Request, set_id: int) -> RuleSet:
        require_manager(request)
        return await self.workers.read(saving.stored, request.member.guild_id, set_id)

    async def subject(self, request: Request, owner: int) -> Subject:
        return _subject(await self._stored(request, owner), request.say)

    async def change(self, request: Request, owner: int, changes: Options) -> Subject:
        require_manager(request)
        return _subject(await self.workers.write(saving.change, request.member.guild_id, owner, changes), request.say)

    @click("house.saved", acknowledge=False)
    async def edit(self, request: Request, control: ControlId) -> None:
        await editing.answer(request, control, self, self.workers)

    @click("saved.list")
    async def list_all(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        key = installed(control.moment).key
        saved = await self.workers.read(rule_sets.of_game, request.member.guild_id, key)
        await request.update(list_screen(key, saved, request.say))

    @click("saved")
    async def show(self, request: Request, control: ControlId) -> None:
        row = await self._stored(request, control.owner or int(request.values[0]))
        await request.update(set_screen(row, request.say))

    @click("saved.new", acknowledge=False)
    async def add(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        if not request.answers:
            await request.ask(saving.name_form(control, request.say))
            return
        await request.acknowledge()
        row = await self.workers.write(saving.add, request.member.guild_id, control.moment, request.typed("name"), {})
        await request.update(editor.page_screen(_subject(row, request.say), 0, request.say))

    @click("saved.rename", acknowledge=False)
    async def rename(self, request: Request, control: ControlId) -> None:
        row = await self._stored(request, control.owner)
        if not request.answers:
            await request.ask(saving.name_form(control, request.say, row.name))
            return
        await request.acknowledge()
        row = await self.workers.write(saving.rename, row.guild_id, row.id, request.typed("name"))
        await request.update(set_screen(row, request.say))

    @click("saved.default")
    async def set_default(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        row = await self.workers.write(
            saving.set_default, request.member.guild_id, control.owner, control.action == "on"
        )
        await request.update(set_screen(row, request.say))

    @click("saved.delete")
    async def delete(self, request: Request, control: ControlId) -> None:
        row = await self._stored(request, control.owner)
        say = request.say
        if control.action == "sure":
            key = await self.workers.write(saving.delete, row.guild_id, row.id)
            await self.list_all(request, ControlId("saved.list", moment=key))
            return
        question = say("Delete **{name}** for good? Tables that use these rules keep them.", name=plain(row.name))
        buttons = [
            Button(say("Delete"), control._replace(action="sure"), Style.GRAVE),
            Button(say("Cancel"), ControlId("saved", row.id)),
        ]
        await request.update(Screen(question, [buttons]))
