"""A pad's public messages: its sheet, and the signpost on which its thread hangs."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.pads.screens.changes import told, values_of
from bot.pads.screens.names import (
    BRIEF_NAME,
    Names,
    brief,
    briefly_listed,
    heading,
    names_on,
    title,
)
from bot.pads.screens.questions import redo_row
from bot.pads.stored import Change, StoredPad
from bot.phone import MOST_TEXT, as_read
from bot.pictures import illustrated
from bot.scoresheet.pictures import Sheet, sheet_picture
from bot.scoresheet.rows import describe, listed
from bot.screen import (
    Button,
    Choice,
    ControlId,
    Link,
    Menu,
    Row,
    Screen,
    Style,
    channel_url,
    lines,
    shortened,
    switch_button,
)
from bot.wording import Say, plain, stamp
from engine.doppelkopf.ledger import Ledger
from render.paper import signed


def signpost_screen(stored: StoredPad, say: Say, waits_for_thread: bool = False) -> Screen:
    row = stored.row
    names = names_on(stored, say)
    elsewhere = row.place_id not in (None, row.channel_id)
    links = [Link(say("Go to the pad"), channel_url(row.guild_id, row.place_id or 0))] if elsewhere else []
    waiting = why_no_thread(say) if waits_for_thread else None
    has_result = row.finished_at and stored.pad.rows
    players = totals(stored.ledger, names) if has_result else listed(stored.pad.seating, names, say)
    return Screen(lines(heading(stored, say), players, waiting), [links])


def why_no_thread(say: Say) -> str:
    return say(
        "Discord allows me no new thread for a few minutes, and this channel has a pad already. "
        "The sheet follows as soon as it has a place."
    )


def totals(ledger: Ledger, names: Names) -> str:
    each = (f"{names[player].text} **{signed(ledger.totals[player])}**" for _, player in ledger.standings())
    return " · ".join(total.replace(" ", "\N{NO-BREAK SPACE}") for total in each)


def _coming(stored: StoredPad, names: Names, several: Callable[[Sequence[int]], str], say: Say) -> str:
    """What the next round brings."""
    if stored.row.finished_at:
        return ""
    pad = stored.pad
    ledger = stored.ledger
    dealer = pad.next_dealer
    bock = ledger.bock
    out = [player for player in pad.seating if player not in pad.playing(dealer)]
    owing = ledger.owing_solo()
    deal = [say("Deals next: **{name}**", name=names[dealer].text)]
    if out == [dealer]:
        deal = [say("**{name}** deals next and sits out", name=names[dealer].text)]
    elif out:
        deal.append(say("Sits out: {names}", names=several(out)))
    return lines(
        " · ".join(deal),
        say.plural(
            "🐐 **Bock ×{factor}**, {count} round to go",
            "🐐 **Bock ×{factor}**, {count} rounds to go",
            len(bock),
            factor=bock[0],
        )
        if bock
        else None,
        say("Pflichtsolo still owed by {names}", names=several(owing)) if owing else None,
    )


def _dealt(stored: StoredPad, names: Names, say: Say) -> list[str]:
    pad = stored.pad
    if not pad.rounds or (dealer := pad.rounds[-1].dealer) not in names:
        return []
    if dealer == pad.next_dealer and not stored.row.finished_at:
        return [say("Dealt: {name}, who deals again", name=names[dealer].text)]
    return [say("Dealt: {name}", name=names[dealer].text)]


def state_of_play(stored: StoredPad, say: Say) -> str:
    """In full, for an answer that has no picture."""
    names = names_on(stored, say)
    coming = _coming(stored, names, partial(listed, names=names, say=say), say)
    return lines(totals(stored.ledger, names), *_dealt(stored, names, say), coming)


def first_that_fits(*texts: str) -> str:
    """Of ever shorter ways to say something."""
    return next((text for text in texts if len(as_read(text)) <= MOST_TEXT), texts[-1])


def _last_change(stored: StoredPad, say: Say) -> tuple[str, str]:
    """And the values of one that was undone, which the picture no longer has."""
    for change in stored.recent[:1]:
        text = f"{told(change, say, BRIEF_NAME)}, {stamp(change.at, 'R')}"
        if change.undo and not stored.row.finished_at:
            return say("{change}. **Undo** takes that back.", change=text), ""
        return text, values_of(change, stored.people, say) if change.kind == Change.UNDID else ""
    return "", ""


def way_to_sheet(stored: StoredPad, channel_id: int, say: Say) -> Button | Link:
    """In its own place, the sheet comes to the foot of the chat."""
    row = stored.row
    if row.place_id in (None, channel_id):
        return Button(say("Sheet"), ControlId("pad.view", row.id, "foot"))
    return Link(say("Sheet"), channel_url(row.guild_id, row.place_id or 0))


def which_pad(stored: StoredPad, channel_id: int, say: Say) -> str | None:
    """For the answer to a command, unless the place leaves no doubt."""
    row = stored.row
    name = plain(title(stored, say))
    if row.place_id == channel_id:
        return f"-# {name}" if row.evening_id and row.place_id == row.channel_id else None
    return say("-# On **{pad}** in {place}", pad=name, place=f"<#{row.place_id}>") if row.place_id else f"-# {name}"


def sheet_screen(stored: StoredPad, say: Say) -> Screen:
    row = stored.row
    ledger = stored.ledger
    names = names_on(stored, say)
    sheet = Sheet(ledger, names)
    shown, page, pages = sheet.page(row.page, row.graph)
    short = brief(names)
    paged = [say("Page {page} of {pages}", page=pages - page, pages=pages)] if pages > 1 else []
    changed, values = _last_change(stored, say)
    above = lines(heading(stored, say), _coming(stored, short, partial(briefly_listed, names=names, say=say), say))
    note = plain(stored.pad.note)
    dealt = " · ".join([*_dealt(stored, short, say), *paged])
    footers = (
        [note, dealt, changed, values],
        [dealt, changed, values],
        [*paged, changed, values],
        [*paged, changed],
        paged,
    )
    text = first_that_fits(*(lines(above, *(f"-# {part}" for part in footer if part)) for footer in footers))

    # The chat is anchored at its foot, so the rows that come and go stand above those that stay.
    rows: list[Row] = []
    choices = [Choice(shortened(describe(line, names, say, bare=True)), str(line.row.id)) for line in reversed(shown)]
    if choices and row.finished_at is None:
        rows.append([Menu(say("Edit or delete a round"), ControlId("pad.pick", row.id), choices)])
    if pages > 1:
        turning = [(say("‹ Older"), "older", page + 1), (say("Newer ›"), "newer", page - 1)]
        if pages > 10:
            leap = max(5, pages // 12)
            turning = [("«", "back", min(pages - 1, page + leap)), *turning, ("»", "on", max(0, page - leap))]
        rows.append(
            [
                Button(label, ControlId("pad.view", row.id, key, str(to)), enabled=to != page and 0 <= to < pages)
                for label, key, to in turning
            ]
        )
    rows += filter(None, [redo_row(stored, say)])
    rows.append(
        [
            switch_button(say("Per round"), row.per_round, ControlId("pad.view", row.id, "per_round")),
            switch_button(say("Graph"), row.graph, ControlId("pad.view", row.id, "graph")),
            Button(say("Rules"), ControlId("pad.rules", row.id)),
        ]
    )
    undo = ControlId("pad.undo", row.id, str(stored.undoable.number if stored.undoable else 0))
    writing = [
        Button(say("Enter round"), ControlId("pad.enter", row.id), Style.GOOD),
        Button(say("Undo"), undo, enabled=stored.undoable is not None),
    ]
    reopen = Button(say("Reopen"), ControlId("pad.reopen", row.id))
    rows.append([*([reopen] if row.finished_at else writing), Button(say("More"), ControlId("pad.more", row.id))])
    return illustrated(text, rows, sheet_picture(sheet, say, page, row.per_round, row.graph), say, f"pad {stored.id}")
