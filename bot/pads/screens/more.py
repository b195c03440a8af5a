"""What lies behind a pad's More, and the list of a server's pads."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot import phone
from bot.pads.screens.changes import history
from bot.pads.screens.names import brief, date_of, heading, names_on, table_of
from bot.pads.screens.sheet import totals
from bot.pads.stored import StoredPad, day_of
from bot.scoresheet.rows import counted
from bot.screen import Button, Choice, ControlId, Link, Menu, Row, Screen, Style, channel_url, lines, shortened
from bot.wording import Say, plain
from engine.doppelkopf.ledger import Count
from engine.doppelkopf.pad import Pad
from storage.models import PadChange, PadRow, Person

CHANGES_A_PAGE = 7
PADS_A_PAGE = 8


class Listed(NamedTuple):
    row: PadRow
    head: Pad
    names: Sequence[str]


def back_button(pad_id: int, say: Say, origin: str = "") -> Button:
    return Button(say("Back"), ControlId("pad.more", pad_id, origin))


def more_screen(stored: StoredPad, say: Say, from_list: bool = False) -> Screen:
    row = stored.row

    def button(label: str, kind: str, style: Style = Style.PLAIN) -> Button:
        return Button(label, ControlId(f"pad.{kind}", row.id), style)

    reading = [button(say("Export"), "export"), button(say("Changes"), "history")]
    links = [Link(say("Go to the pad"), channel_url(row.guild_id, row.place_id))] if row.place_id else []
    rows: list[Row]
    if row.finished_at:
        rows = [reading, [button(say("Reopen"), "reopen", Style.MAIN)], links]
    else:
        reset = [button(say("Reset"), "reset", Style.GRAVE)] if stored.pad.rows else []
        rows = [
            [button(say("Seating"), "seating"), button(say("Rename"), "rename")],
            [button(say("Penalty"), "penalty"), button(say("Correction"), "free")],
            [button(say("Settings"), "settings"), button(say("Name and date"), "label")],
            reading,
            [button(say("Finish"), "finish", Style.MAIN), *reset],
        ]
    text = lines(
        heading(stored, say),
        " · ".join([*([date_of(stored, say)] if stored.pad.name else []), counted(stored.ledger.count, say)]),
        plain(stored.pad.note),
        totals(stored.ledger, brief(names_on(stored, say))) if from_list else None,  # otherwise the sheet is in view
        say("-# It does not count for the leaderboard, which has it already.") if row.uncounted else None,
    )
    return Screen(text, phone.with_last(rows, Button(say("Back"), ControlId("pad.list"))) if from_list else rows)


def turning(to: ControlId, page: int, more: bool, say: Say) -> list[Button]:
    """The page to turn to becomes the action of `to`."""
    return (
        [
            Button(say("‹ Older"), to._replace(action=str(page + 1)), enabled=more),
            Button(say("Newer ›"), to._replace(action=str(page - 1)), enabled=page > 0),
        ]
        if more or page > 0
        else []
    )


def history_screen(
    pad_id: int, changes: Sequence[PadChange], people: Mapping[int, Person], page: int, say: Say
) -> Screen:
    text = lines(say("### Changes, newest first"), *history(changes, people, say))
    buttons = turning(ControlId("pad.history", pad_id), page, bool(changes) and changes[-1].number > 1, say)
    return Screen(text, [[*buttons, back_button(pad_id, say)]])


def list_screen(found: Sequence[Listed], page: int, say: Say) -> Screen:
    """`found` has one more than a page if there are older ones."""
    if not found:
        return Screen(say("This server has no pads yet. `/doko start` opens one."))
    text = [say("### Doppelkopf pads")]
    choices = []
    for row, head, names in found[:PADS_A_PAGE]:
        everyone = shortened(", ".join(names), 60)
        about = [say.date(day_of(row, head)), head.name, table_of(row, say) if row.table_number else ""]
        if row.table_id:
            about += [say.plural("{count} deal", "{count} deals", row.rounds + row.solos), say("at a table")]
        else:
            about += [counted(Count(row.rounds, row.solos, 0), say), "" if row.finished_at else say("open")]
        label = " · ".join(filter(None, about))
        text.append(f"- **{plain(label)}**: {plain(everyone)}")
        choices.append(Choice(shortened(label), str(row.id), everyone))
    buttons = turning(ControlId("pad.list"), page, len(found) > PADS_A_PAGE, say)
    return Screen(lines(*text), [[Menu(say("Pick one to reopen or export"), ControlId("pad.list"), choices)], buttons])
