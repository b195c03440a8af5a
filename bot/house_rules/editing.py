"""What each of the editor's controls does, for whoever holds the options."""

from typing import Protocol

from bot.house_rules import editor, offers, saving
from bot.house_rules.editor import Subject
from bot.interactions.access import require_manager
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.runtime.workers import Workers
from bot.screen import ControlId, Screen
from bot.wording import plain
from engine.options import Options, Value

OPENS_A_FORM = ("type", "name")


class Holder(Protocol):
    """Both refuse if the options can no longer be changed, and `change` if they are not this person's to change."""

    async def subject(self, request: Request, owner: int) -> Subject: ...

    async def change(self, request: Request, owner: int, changes: Options) -> Subject: ...


async def answer(request: Request, control: ControlId, holder: Holder, workers: Workers) -> None:
    """The click must not have been acknowledged."""
    verb, _, option = control.moment.partition(".")
    if verb not in OPENS_A_FORM:
        await request.acknowledge()
    if verb == "done":
        return await request.dismiss()
    subject = await holder.subject(request, control.owner)
    say = request.say
    member = request.member
    if option and option not in subject.rules.defaults:
        raise Refusal("The game no longer has that option. Open the house rules again.")
    screen: Screen
    match verb:
        case "type":
            return await request.ask(editor.number_form(subject, option, say))
        case "name":
            require_manager(request)
            return await request.ask(saving.name_form(subject.id("save"), say))
        case "save":
            require_manager(request)
            saved = await workers.write(
                saving.add, member.guild_id, subject.game, request.typed("name"), subject.stored
            )
            notice = say("✅ Saved as **{name}**. `/houserules` can make it the default.", name=plain(saved.name))
            screen = editor.page_screen(subject, 0, say, notice)
        case "ask":
            screen = editor.values_screen(subject, option, say)
        case "set":
            subject = await holder.change(request, control.owner, {option: _value(request, control, subject, option)})
            screen = editor.page_screen(subject, editor.page_of(subject, option, say), say)
        case "offers":
            offered = await workers.read(offers.offers, member, subject.game, say)
            screen = editor.offers_screen(subject, offered, int(control.action), say)
        case "use":
            options = await workers.read(offers.called, member, subject.game, request.values[0], say)
            screen = editor.page_screen(await holder.change(request, control.owner, options), 0, say)
        case _:
            screen = editor.page_screen(subject, int(control.action or 0), say)
    await request.update(screen)
    return None


def _value(request: Request, control: ControlId, subject: Subject, option: str) -> Value:
    """From a button, a menu or a form."""
    text = control.action or "".join(request.values) or request.typed("value")
    try:
        return subject.rules.parse(option, text)
    except ValueError:
        if not editor.is_typed(subject, option):
            raise Refusal("The game no longer has that option. Open the house rules again.") from None
        span = editor.span(subject, option, request.say)
        raise Refusal("“{typed}” will not do, so nothing has changed. {span}", typed=plain(text), span=span) from None
