"""What lies behind a pad's More, and the list of a server's pads."""

from collections.abc import Sequence

from bot.pads.screens.names import brief, date_of, deals_on, names_on, title, told
from bot.pads.screens.sheet import totals
from bot.pads.stored import StoredPad
from bot.screen import Button, Choice, ControlId, Link, Menu, Row, Screen, Style, channel_url, lines
from bot.wording import Say, plain, stamp
from storage.models import PadChange

CHANGES_A_PAGE = 12
PADS_A_PAGE = 8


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
        reset = [button(say("Reset"), "reset", Style.GRAVE)] * bool(stored.pad.rows)
        rows = [
            [button(say("Seating"), "seating"), button(say("Rename"), "rename")],
            [button(say("Settings"), "settings"), button(say("Penalty"), "free")],
            reading,
            [button(say("Finish"), "finish", Style.MAIN), *reset],
        ]
    rows += [[Button(say("Back"), ControlId("pad.list"))]] * from_list
    return Screen(lines(f"### {title(stored, say)}", totals(stored.ledger, brief(names_on(stored, say)))), rows)


def reset_screen(stored: StoredPad, say: Say, from_more: bool) -> Screen:
    text = say.plural(
        "Clear the {count} round on this pad? Players and settings stay, and **Undo** brings it back.",
        "Clear all {count} rounds on this pad? Players and settings stay, and **Undo** brings them back.",
        len(stored.pad.rows),
    )
    clear = Button(say("Clear the pad"), ControlId("pad.reset", stored.id, str(stored.row.changes)), Style.GRAVE)
    cancel = ControlId("pad.more", stored.id) if from_more else ControlId("pad.dismiss")
    return Screen(text, [[clear, Button(say("Cancel"), cancel)]])


def turning(to: ControlId, page: int, more: bool, say: Say) -> list[Button]:
    """The page to turn to becomes the action of `to`."""
    return [
        Button(say("‹ Older"), to._replace(action=str(page + 1)), enabled=more),
        Button(say("Newer ›"), to._replace(action=str(page - 1)), enabled=page > 0),
    ] * (more or page > 0)


def history_screen(pad_id: int, changes: Sequence[PadChange], page: int, say: Say) -> Screen:
    text = lines(
        say("### Changes, newest first"), *(f"{stamp(change.at, 't')} {told(change, say)}" for change in changes)
    )
    buttons = turning(ControlId("pad.history", pad_id), page, bool(changes) and changes[-1].number > 1, say)
    return Screen(text, [[*buttons, back_button(pad_id, say)]])


def list_screen(found: Sequence[StoredPad], page: int, say: Say) -> Screen:
    """`found` has one more than a page if there are older ones."""
    if not found:
        return Screen(say("This server has no pads yet. `/doko start` opens one."))
    text, choices = [say("### Doppelkopf pads")], []
    for stored in found[:PADS_A_PAGE]:
        everyone = ", ".join(name.bare for name in names_on(stored, say).values())
        short = everyone if len(everyone) <= 60 else everyone[:59] + "…"
        rounds = say.plural("{count} round", "{count} rounds", len(stored.pad.rows))
        about = [date_of(stored, say), deals_on(stored, say) if stored.is_played else rounds]
        about += [] if stored.row.finished_at else [say("open")]
        about += [say("at a table")] * stored.is_played
        text.append(f"- **{' · '.join(about)}**: {plain(short)}")
        choices.append(Choice(" · ".join(about), str(stored.id), short))
    buttons = turning(ControlId("pad.list"), page, len(found) > PADS_A_PAGE, say)
    return Screen(lines(*text), [[Menu(say("Pick one to reopen or export"), ControlId("pad.list"), choices)], buttons])
