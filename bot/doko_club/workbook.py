"""A year, a season or an evening as one workbook, which `/doko import` reads again."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from bot.doko_club.evening_screens import Standing, title
from bot.doko_club.evenings import Evening
from bot.doko_club.kitty_screens import Told
from bot.doko_club.standings import Standings
from bot.listings import places_of
from bot.pads.screens.names import names_on, table_of
from bot.pads.stored import StoredPad
from bot.screen import Attachment, Screen
from bot.wording import Say, plain
from storage.kitty import FOR_THE_CASH, FOR_THE_MEMBER
from storage.sheets.exporting import exported

Worksheet = tuple[str, Sequence[Sequence[object]]]


def _pad_sheets(found: Sequence[StoredPad], say: Say) -> Iterator[Worksheet]:
    for stored in found:
        names = {player: name.bare for player, name in names_on(stored, say).items()}
        name = f"{stored.day} {table_of(stored.row, say) if stored.row.table_number else stored.pad.name}"
        yield name, exported(stored.ledger, names, stored.day.isoformat())


def _kitty_sheet(entries: Sequence[Told], say: Say) -> Worksheet:
    heads = [
        say("No."),
        say("Date"),
        say("Kind"),
        say("Who"),
        say("What for?"),
        say("Account"),
        say("Cash"),
        say("Entered by"),
    ]
    rows: list[Sequence[object]] = [heads]
    for entry, what, who, about, author in entries:
        amounts = (
            Decimal(signs.get(entry.booking, 0) * entry.cents).scaleb(-2) for signs in (FOR_THE_MEMBER, FOR_THE_CASH)
        )
        rows.append([entry.id, entry.at.date(), what, who, about, *amounts, author])
    return say("Kitty"), rows


def _screen(name: str, about: str, sheets: Sequence[Worksheet], say: Say) -> Screen:
    text = say(
        "Here is **{what}** as a workbook, with a sheet for each pad. `/doko import` reads it again.", what=plain(about)
    )
    from storage.sheets.workbook import to_workbook  # openpyxl takes 6 MB, which most hosts never need

    return Screen(text, attachment=Attachment(f"doppelkopf-{name}.xlsx", to_workbook(sheets)))


def period_workbook(standings: Standings, found: Sequence[StoredPad], entries: Sequence[Told], say: Say) -> Screen:
    period = standings.period
    ranked = standings.ranked
    table: list[Sequence[object]] = [
        [say("Place"), say("Name"), say("Points"), say("Evenings"), say("Played"), say("per round")]
    ]
    for tally, place in zip(ranked, places_of([tally.points for tally in ranked]), strict=True):
        name = standings.names[tally.person_id].bare
        average = Decimal(f"{tally.average:.2f}")
        table.append([place, name, tally.points, len(tally.evenings), tally.games, average])
    sheets = [(say("Standings"), table), *([_kitty_sheet(entries, say)] if entries else []), *_pad_sheets(found, say)]
    days = [stored.day for stored in found] or [period.start]
    return _screen(f"{min(days)}-to-{max(days)}", say.period(period), sheets, say)


def evening_workbook(evening: Evening, say: Say) -> Screen:
    standing = Standing.of(evening, say)
    table: list[Sequence[object]] = [[say("Name"), say("Points"), say("Played")]]
    table += [[standing.names[who].bare, standing.points[who], standing.games[who]] for who in standing.ranked]
    sheets = [(say("Standings"), table), *_pad_sheets([stored for stored in evening.pads if stored.pad.rows], say)]
    return _screen(str(evening.row.day), title(evening, say), sheets, say)
