"""A pad's public messages: its sheet, and the signpost on which its thread hangs."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from bot.delivery.messages import MOST_ALT
from bot.pads.screens.names import Names, describe, listed, names_on, picture_labels, title, told
from bot.pads.stored import StoredPad
from bot.pictures import Picture, illustrated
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
    switch_button,
)
from bot.wording import Say, stamp
from engine.doppelkopf.ledger import Ledger, Line
from render.doppelkopf.sheet import draw_sheet
from render.paper import signed

ROWS_A_PAGE = 12
ROWS_ABOVE_THE_GRAPH = 5


def signpost_screen(stored: StoredPad, say: Say, waits_for_thread: bool = False) -> Screen:
    row, names = stored.row, names_on(stored, say)
    elsewhere = row.place_id not in (None, row.channel_id)
    links = [Link(say("Go to the pad"), channel_url(row.guild_id, row.place_id or 0))] if elsewhere else []
    waiting = why_no_thread(say) if waits_for_thread else None
    return Screen(lines(f"### {title(stored, say)}", listed(stored.ledger.columns, names, say), waiting), [links])


def why_no_thread(say: Say) -> str:
    return say(
        "Discord allows me no new thread for a few minutes, and this channel has a pad already. "
        "The sheet follows as soon as it has a place."
    )


def totals(ledger: Ledger, names: Names) -> str:
    return " · ".join(
        f"{names[player].text}\N{NO-BREAK SPACE}**{signed(ledger.totals[player])}**" for _, player in ledger.standings()
    )


def state_of_play(stored: StoredPad, say: Say) -> str:
    pad, ledger, names = stored.pad, stored.ledger, names_on(stored, say)
    if stored.row.finished_at:
        return totals(ledger, names)
    dealer = pad.next_dealer
    out, owing = [player for player in pad.seating if player not in pad.playing(dealer)], ledger.owing_solo()
    deal = [say("Dealt: {name}", name=names[last.dealer].text) for last in pad.rounds[-1:] if last.dealer in names]
    deal.append(say("Deals next: **{name}**", name=names[dealer].text))
    deal += [say("Sits out: {names}", names=listed(out, names, say))] if out else []
    bock = ledger.bock
    return lines(
        totals(ledger, names),
        " · ".join(deal),
        say.plural(
            "🐐 **Bock ×{factor}**, {count} round to go",
            "🐐 **Bock ×{factor}**, {count} rounds to go",
            len(bock),
            factor=bock[0],
        )
        if bock
        else None,
        say("Pflichtsolo still owed by {names}", names=listed(owing, names, say)) if owing else None,
    )


def sheet_picture(
    ledger: Ledger, shown: Sequence[Line], names: Names, say: Say, per_round: bool = False, graph: bool = False
) -> Picture:
    alt = say(
        "Totals: {totals}.",
        totals=", ".join(f"{names[player].bare} {signed(total)}" for player, total in ledger.totals.items()),
    )
    for line in reversed(shown):
        if len(longer := f"{alt} {describe(line, names, say, bare=True)}.") <= MOST_ALT:
            alt = longer
    return Picture(
        "doppelkopf.png", partial(draw_sheet, ledger, shown, picture_labels(names, say), per_round, graph), alt
    )


def sheet_screen(stored: StoredPad, say: Say) -> Screen:
    row, ledger, names = stored.row, stored.ledger, names_on(stored, say)
    size = ROWS_ABOVE_THE_GRAPH if row.graph else ROWS_A_PAGE
    pages = max(1, ceil(len(ledger.lines) / size))
    page = min(row.page, pages - 1)
    end = len(ledger.lines) - page * size
    shown = ledger.lines[max(0, end - size) : end]
    footer = [f"{told(change, say)} {stamp(change.at, 'R')}" for change in stored.recent[:1]]
    footer += [say("Page {page} of {pages}", page=pages - page, pages=pages)] if pages > 1 else []
    text = lines(f"### {title(stored, say)}", state_of_play(stored, say), f"-# {' · '.join(footer)}")

    more = Button(say("More"), ControlId("pad.more", row.id))
    rows: list[Row] = [[Button(say("Reopen"), ControlId("pad.reopen", row.id)), more]]
    if row.finished_at is None:
        undo = ControlId("pad.undo", row.id, str(stored.undoable.number if stored.undoable else 0))
        rows = [
            [
                Button(say("Enter round"), ControlId("pad.enter", row.id), Style.GOOD),
                Button(say("Undo"), undo, enabled=stored.undoable is not None),
                more,
            ]
        ]
        if choices := [Choice(describe(line, names, say, bare=True), str(line.row.id)) for line in reversed(shown)]:
            rows.append([Menu(say("Edit or delete a round"), ControlId("pad.pick", row.id), choices)])
    rows.append(
        [
            switch_button(say("Per round"), row.per_round, ControlId("pad.view", row.id, "per_round")),
            switch_button(say("Graph"), row.graph, ControlId("pad.view", row.id, "graph")),
        ]
    )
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
    return illustrated(
        text, rows, sheet_picture(ledger, shown, names, say, row.per_round, row.graph), say, f"pad {stored.id}"
    )
