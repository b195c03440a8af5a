"""Entering, editing and deleting rounds and free rows."""

import re
from dataclasses import replace

import discord

from bot.pads import rounds
from bot.pads.book import Book
from bot.pads.desk import Desk
from bot.pads.draft import Draft, OpenPanel, parse_played, played_code
from bot.pads.screens import entry, free_row, value
from bot.pads.screens.names import describe, names_on, told
from bot.pads.screens.sheet import state_of_play
from bot.pads.sheet_clicks import undo_button
from bot.pads.spelling import find, winners_in
from bot.refusal import Refusal
from bot.request import Request
from bot.routing import Routes
from bot.screen import Button, ControlId, Screen, lines
from bot.wording import plain
from engine.doppelkopf import entries
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import Round
from storage.sheets.grid import number

routes = Routes[Desk]()


def _saved(book: Book, request: Request) -> str:
    line = book.ledger.line(book.recent[0].row_id or 0)
    return request.say(
        "✅ Saved: {round}", round=describe(line, names_on(book, request.say), request.say) if line else ""
    )


async def _confirm(book: Book, request: Request, text: str) -> None:
    buttons = undo_button(book, request)
    if row := book.pad.row(book.recent[0].row_id or 0):
        buttons.append(Button(request.say("Edit"), ControlId("pad.pick", book.id, str(row.id))))
    await request.update(Screen(lines(text, state_of_play(book, request.say)), [buttons]))


async def by_command(desk: Desk, request: Request, winners: str, points: int, solo: bool, bock: bool) -> None:
    book, say = await desk.meant(request), request.say
    book.require_writer(request.member.user_id, request.is_manager)
    pad, names = book.pad, {player: name.bare for player, name in names_on(book, say).items()}
    mentioned = {str(person.user_id): name for player, name in names.items() if (person := book.person(player))}
    winners = re.sub(r"<@!?(\d+)>", lambda mention: f"{mentioned.get(mention[1], '@?')} ", winners)
    chosen = winners_in(winners, names, pad.playing(pad.next_dealer))
    seen, typed_at = desk.typing.pop((book.id, request.member.user_id), (pad.next_id, None))
    if typed_at is None or discord.utils.utcnow() - typed_at > rounds.QUICKER_THAN_A_DEAL:
        seen = pad.next_id
    try:
        book = await desk.write(request, book.id, rounds.save, Draft(seen, Entry(chosen, points, solo, bock)))
    except rounds.Overtaken as overtaken:
        await request.tell(entry.question_screen(await desk.get(book.id), overtaken, say))
    else:
        await _confirm(book, request, _saved(book, request))


@routes.on("pad.enter")
async def enter(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.writable(request, control.owner)
    await request.tell(entry.entry_screen(book, Draft(book.pad.next_id), request.say))


@routes.on("pad.pick")
async def pick(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.writable(request, control.owner)
    row = book.pad.row(int(control.moment or request.values[0]))
    if row is None:
        raise Refusal("That round has been deleted. The sheet's **Undo** brings it back.")
    if isinstance(row, Round):
        await request.tell(entry.entry_screen(book, Draft(row.edition, Entry.of(row), row.id), request.say))
    else:
        await request.tell(free_row.free_row_screen(book, row, request.say))


def _panel(desk: Desk, request: Request, control: ControlId) -> tuple[OpenPanel, bool]:
    """The clicked panel, and whether the click was meant for the round that it is entering now."""
    posted = Draft.parse(control.moment)
    panel = desk.panels.of(request.message_id, posted) if request.from_private else OpenPanel(posted)
    return panel, panel.draft.serial == posted.serial


@routes.on("pad.tap", acknowledge=False)
async def tap(desk: Desk, request: Request, control: ControlId) -> None:
    # The draft changes before anything is awaited, so taps count in the order in which they came.
    panel, current = _panel(desk, request, control)
    if current:
        panel.draft = panel.draft.after(control.action, tuple(map(int, request.values)))
    await request.acknowledge()
    async with panel.lock:
        book = await desk.writable(request, control.owner)
        screen = entry.line_up_screen if control.action in ("line_up", "dealer", "players") else entry.entry_screen
        await request.update(screen(book, panel.draft, request.say))


@routes.on("pad.save", acknowledge=False)
async def save(desk: Desk, request: Request, control: ControlId) -> None:
    (panel, current), say = _panel(desk, request, control), request.say
    if not current:  # a doubled click: the first one's answer tells what happened
        return
    draft = panel.draft = replace(panel.draft, serial=panel.draft.serial + 1)
    async with panel.lock:
        try:
            await request.acknowledge()
            if control.action == "discard":
                book, notice = await desk.writable(request, control.owner), say("Yours was not saved.")
            else:
                book = await desk.write(request, control.owner, rounds.save, draft, control.action)
                notice = _saved(book, request)
        except rounds.Overtaken as overtaken:
            panel.draft = overtaken.draft
            await request.update(entry.question_screen(await desk.get(control.owner), overtaken, say))
            return
        except Exception as error:
            # Nothing was saved, so the buttons on show must go on working.
            panel.draft = replace(draft, serial=draft.serial - 1)
            if not isinstance(error, Refusal):
                raise
            book = await desk.writable(request, control.owner)
            await request.update(entry.entry_screen(book, panel.draft, say, f"⚠️ {error.screen(say).text}"))
            return
        if draft.row_id and control.action == "discard":
            await request.update(Screen(notice))
        elif draft.row_id:
            await _confirm(book, request, notice)
        else:
            panel.draft = Draft(book.pad.next_id, serial=draft.serial)
            await request.update(entry.entry_screen(book, panel.draft, say, notice))


@routes.on("pad.delete")
async def delete(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.write(request, control.owner, rounds.delete, int(control.moment))
    await _confirm(book, request, told(book.recent[0], request.say))


@routes.on("pad.guide", acknowledge=False)
async def open_guide(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.writable(request, control.owner)
    draft = _panel(desk, request, control)[0].draft if control.moment else Draft(book.pad.next_id)
    _, players = entries.line_up(book.pad, draft.entry, rounds.edited(book.pad, draft))
    names = {player: name.bare for player, name in names_on(book, request.say).items() if player in players}
    answered = ControlId("pad.guided", book.id, draft.code)
    await request.ask(value.guide_form(answered, draft.entry.played, request.say, names, draft.entry.chosen))


@routes.on("pad.guided")
async def guided(desk: Desk, request: Request, control: ControlId) -> None:
    book, (panel, _) = await desk.writable(request, control.owner), _panel(desk, request, control)
    chosen = tuple(map(int, request.answers["re"]))
    panel.draft = panel.draft.changed(chosen=chosen, played=value.played_from(request.answers, solo=len(chosen) == 1))
    await request.update(entry.entry_screen(book, panel.draft, request.say))


@routes.on("value.form", acknowledge=False)
async def open_value(desk: Desk, request: Request, control: ControlId) -> None:
    played = parse_played(control.moment) if control.moment else None
    await request.ask(value.guide_form(ControlId("value", action=control.action), played, request.say))


@routes.on("value")
async def show_value(desk: Desk, request: Request, control: ControlId) -> None:
    answers = request.answers
    code = control.moment or played_code(value.played_from(answers, solo=answers["kind"] == ["solo"]))
    await request.update(value.value_screen(parse_played(code), control.action == "on", request.say))


@routes.on("pad.free", acknowledge=False)
async def open_free_row(desk: Desk, request: Request, control: ControlId) -> None:
    book = await desk.writable(request, control.owner)
    await request.ask(free_row.free_row_form(book, control.moment, desk.kept_answers(request, control), request.say))


@routes.on("pad.free.save")
async def save_free_row(desk: Desk, request: Request, control: ControlId) -> None:
    book, amounts = await desk.writable(request, control.owner), dict[int, int]()
    names = {player: name.bare for player, name in names_on(book, request.say).items()}
    async with desk.keeping_answers(request, control._replace(kind="pad.free")):
        for line in filter(str.strip, request.typed("amounts").splitlines()):
            name, _, typed = line.strip().rpartition(":" if ":" in line else " ")
            amount, found = number(typed.strip() or "0"), find(name, names)
            if amount is None or len(found) != 1 or found[0] in amounts:
                raise Refusal(
                    "I cannot read **{line}**. Each player needs one line, such as `Anna: -12`.", line=plain(line[:80])
                )
            amounts[found[0]] = amount
        note, row_id = " ".join(request.typed("note").split()), int(control.moment) if control.moment else None
        book = await desk.write(request, book.id, rounds.save_free, amounts, note, row_id, control.action)
    await _confirm(book, request, _saved(book, request))
