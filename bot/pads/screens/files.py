"""The exported file, and the preview of one to import with its questions.

The moment of an import's control has the way of reading, if that is being said, and after a full stop the sheet.
"""

from collections.abc import Collection, Sequence
from datetime import date, datetime

from bot.pads.screens.more import back_button
from bot.pads.screens.names import Names, brief, named, names_on, title
from bot.pads.screens.players import Kept, day_field
from bot.pads.stored import StoredPad
from bot.phone import packed
from bot.pictures import illustrated
from bot.scoresheet import pictures
from bot.scoresheet.files import ALL_VALUES, REMARKS, fault_in_words, summary
from bot.scoresheet.rows import counted, listed
from bot.screen import (
    MOST_CHOICES,
    Attachment,
    Button,
    Choice,
    ControlId,
    Form,
    Menu,
    Picked,
    Row,
    Screen,
    Style,
    Typed,
    lines,
    shortened,
)
from bot.wording import Say, plain
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import AT_TABLE, MOST_COLUMNS, Writing
from render.paper import signed
from storage.sheets.cells import letters
from storage.sheets.columns import Offered
from storage.sheets.exporting import to_csv
from storage.sheets.faults import QUESTIONS, BadSheet, Cause
from storage.sheets.reading import Found, Sheet
from storage.sheets.scores import Values
from storage.sheets.writing import file_name

SHEETS_A_PAGE = 10


def export_screen(stored: StoredPad, now: datetime, say: Say, from_more: bool, origin: str = "") -> Screen:
    names = {player: name.bare for player, name in names_on(stored, say).items()}
    day = "" if stored.day == now.date() else stored.day.isoformat()  # otherwise the file's name tells
    file = Attachment(file_name(now, list(names.values())), to_csv(stored.ledger, names, day))
    text = say("Here is **{pad}** as a spreadsheet. `/doko import` reads it again.", pad=plain(title(stored, say)))
    return Screen(text, ([[back_button(stored.id, say, origin)]] if from_more else []), file)


def names_in(sheet: Sheet, say: Say) -> Names:
    return named({player: (sheet.names[player], "") for player in sorted({*sheet.pad.columns})}, say)


def _day_of(sheet: Sheet) -> date | None:
    return date.fromisoformat(sheet.pad.day) if sheet.pad.day else None


def to_sheet(upload_id: int, found: Found) -> ControlId:
    return ControlId("import", upload_id, f".{found.number}")


def _read_as(to: ControlId, values: Values, say: Say) -> Button:
    return Button(say("Read as {values}", values=say(ALL_VALUES[values])), to._replace(moment=values + to.moment))


def _way_out(to: ControlId, in_workbook: bool, say: Say) -> Button:
    if in_workbook:
        return Button(say("Back"), ControlId("import.book", to.owner))
    return Button(say("Cancel"), to._replace(action="cancel"))


def columns_screen(to: ControlId, columns: Sequence[Offered], in_workbook: bool, say: Say) -> Screen:
    shown = sorted(sorted(columns, key=lambda each: not each.is_likely)[:MOST_CHOICES])
    likely = [each.column for each in shown if each.is_likely][:MOST_COLUMNS]
    labels = {each.column: shortened(f"{letters(each.column)}: {each.heading}".rstrip(": "), 40) for each in shown}
    choices = [
        Choice(labels[each.column], str(each.column), shortened(each.first_cells) or None, each.column in likely)
        for each in shown
    ]
    text = lines(
        say("**Which columns hold the players' scores?**"),
        say("My guess: {columns}", columns=plain(", ".join(labels[column] for column in likely))),
    )
    menu = Menu(say("The players' columns"), to._replace(action="players"), choices, 4, min(MOST_COLUMNS, len(shown)))
    agree = Button(say("That is right"), to._replace(action=f"players.{'-'.join(map(str, likely))}"), Style.MAIN)
    return Screen(text, [[menu], [agree, _way_out(to, in_workbook, say)]])


def fault_screen(to: ControlId, fault: BadSheet, in_workbook: bool, say: Say) -> Screen:
    """A question, or what is wrong."""
    way_out = _way_out(to, in_workbook, say)
    if fault.cause is Cause.WHICH_PLAYERS:
        return columns_screen(to, fault.options, in_workbook, say)
    if fault.cause is Cause.AMBIGUOUS:
        text = say("This sheet makes sense in more than one way. What does a cell hold?")
        return Screen(text, [*([_read_as(to, values, say)] for values in fault.options), [way_out]])
    if fault.cause is Cause.STRAY_ROWS:
        rows = [
            say("Row {row}: {cells}", row=at, cells=", ".join("–" if cell is None else signed(cell) for cell in cells))
            for at, cells in fault.options[:5]
        ]
        text = lines(say("**Are these scores, such as a penalty?** They could be sums, money or places."), *rows)
        answers = [
            Button(say("Count them"), to._replace(action="strays.count")),
            Button(say("Leave them out"), to._replace(action="strays.skip")),
        ]
        return Screen(text, packed([*answers, way_out]))
    return Screen(
        fault_in_words(fault, say),
        packed([Button(say("Read it anew"), to._replace(action="anew")), way_out]),
    )


def _going_on(sheet: Sheet, names: Names, say: Say) -> str:
    ledger = ledger_of(sheet.pad)
    day = _day_of(sheet)
    parts = [say.date(day) if day else say("today"), say("{name} deals next", name=names[sheet.pad.next_dealer].text)]
    parts.append(
        say.plural("{count} Bock round to come", "{count} Bock rounds to come", len(ledger.bock))
        if ledger.bock
        else say("no Bock")
    )
    parts += [say("left: {names}", names=listed(ledger.leavers, names, say))] if ledger.leavers else []
    told = " · ".join(parts)
    return told if sheet.is_whole else say("**Is this right?** The file does not tell all of it: {state}", state=told)


def preview_screen(
    to: ControlId,
    sheet: Sheet,
    stored: StoredPad | None,
    twin: StoredPad | None,
    here: int,
    in_workbook: bool,
    say: Say,
) -> Screen:
    """`stored` is the pad that the file could replace, and `twin` one on the leaderboard with the same scores."""
    ledger = ledger_of(sheet.pad)
    names = names_in(sheet, say)
    choices = []
    text = [summary(sheet, say), *(f"⚠️ {say(REMARKS[remark])}" for remark in sheet.remarks)]
    text.append(_going_on(sheet, brief(names), say))
    if in_workbook and not sheet.pad.day:
        text.append(say("⚠️ To import it with the others, give it a date under **Correct that**."))
    if twin:
        text.append(say("⚠️ **{pad}** is on the leaderboard with the same scores.", pad=plain(title(twin, say))))
    if in_workbook and sheet.needs_a_look:
        choices.append(Button(say("Take it with the others"), to._replace(action="accept"), Style.MAIN))
    if stored is None or stored.row.place_id != here:
        choices.append(Button(say("Open as a new pad"), to._replace(action="new"), Style.GOOD))
        if sheet.pad.settings.charges_the_kitty:
            text.append(say("-# A new pad from a file charges nothing to the kitty."))
    if stored:
        onto = to._replace(action=f"onto.{stored.id}.{stored.row.changes}")
        choices.append(Button(say("Replace the pad"), onto, Style.GRAVE))
        text.append(
            say(
                "-# Replacing removes the players and {rows} in {place}. **Undo** brings them back.",
                rows=counted(stored.ledger.count, say),
                place=f"<#{stored.row.place_id}>",
            )
        )
        text += [say("-# That pad is on the leaderboard, which changes with it.")] if stored.is_on_record else []
    others = []
    if not sheet.is_whole:
        others.append(Button(say("Correct that"), to._replace(kind="import.form")))
        others += [Button(say("Columns"), to._replace(action="columns"))] if len(sheet.columns) > 4 else []
        if sheet.pad.settings.writing is Writing.PLUS:
            others.append(Button(say("These are minus points"), to._replace(action="minus")))
        others.append(_read_as(to, Values.TOTALS if sheet.values is Values.ROUNDS else Values.ROUNDS, say))
    rows = [*packed([*others, _way_out(to, in_workbook, say)]), choices]
    picture = pictures.sheet_picture(pictures.Sheet(ledger, names), say, per_round=sheet.values is Values.ROUNDS)
    return illustrated(lines(*text), rows, picture, say, f"upload {to.owner}")


def going_on_form(to: ControlId, sheet: Sheet, kept: Kept, say: Say) -> Form:
    pad = sheet.pad
    names = names_in(sheet, say)
    bock = len(ledger_of(sheet.pad).bock)
    dealers = [Choice(name.bare, str(player), chosen=player == pad.next_dealer) for player, name in names.items()]
    fields: list[Typed | Picked] = [
        day_field(_day_of(sheet), kept, say),
        Picked("dealer", say("Next dealer"), dealers),
        Typed("bock", say("Bock rounds to come"), "".join(kept.get("bock", str(bock))), longest=2),
    ]
    if len(names) > AT_TABLE.start:
        leavers = [Choice(name.bare, str(player), chosen=player not in pad.seating) for player, name in names.items()]
        fields.append(Picked("left", say("Who has left?"), leavers, None, 0, len(names) - AT_TABLE.start))
    return Form(say("What the file does not tell"), to._replace(action="going_on"), fields)


def is_ready(found: Found) -> bool:
    """To be imported with the whole workbook."""
    return isinstance(sheet := found.sheet, Sheet) and bool(sheet.pad.day and sheet.pad.rows) and not sheet.needs_a_look


def _state_of(found: Found, twins: Collection[int], say: Say) -> tuple[str, str]:
    if isinstance(sheet := found.sheet, BadSheet):
        return "❓" if sheet.cause in QUESTIONS else "⛔", say("has a question") if sheet.cause in QUESTIONS else say(
            "has a fault"
        )
    if found.number in twins:
        return "✅", say("is on the leaderboard")
    if not (day := _day_of(sheet)):
        return "❓", say("needs a date")
    if sheet.needs_a_look:
        return "❓", say("may be an overview") if not sheet.pad.rounds else say("needs a look")
    about = [say.date(day), counted(ledger_of(sheet.pad).count, say), *([say("has a remark")] if sheet.remarks else [])]
    return "⚠️" if sheet.remarks else "▫️", " · ".join(about)


def workbook_screen(
    upload_id: int, book: Sequence[Found], twins: Collection[int], page: int, say: Say, notice: str = ""
) -> Screen:
    """What needs a look comes first. `twins` are the sheets that the leaderboard has already."""
    ready = [found for found in book if is_ready(found) and found.number not in twins]
    open_ones = [found for found in book if not is_ready(found) and found.number not in twins]
    remarked = [found for found in ready if isinstance(found.sheet, Sheet) and found.sheet.remarks]
    by_number = {found.number: found for found in (*open_ones, *remarked, *ready, *book)}
    shown = list(by_number.values())[page * SHEETS_A_PAGE :][:SHEETS_A_PAGE]
    states = [_state_of(found, twins, say) for found in shown]
    text = lines(
        notice,
        say("### A workbook with {count} sheets of scores", count=len(book)),
        *(f"{sign} **{plain(found.name)}**: {state}" for found, (sign, state) in zip(shown, states, strict=True)),
        say("-# Importing adds them to the leaderboard as finished pads, each on its date.") if ready else None,
        say.plural(
            "-# {count} sheet is left out for now. Look at it to see what it needs.",
            "-# {count} sheets are left out for now. Look at them to see what they need.",
            len(open_ones),
        )
        if open_ones
        else None,
    )
    to = ControlId("import.book", upload_id)
    choices = [Choice(found.name, str(found.number), state) for found, (_, state) in zip(shown, states, strict=True)]
    label = say.plural("Import {count} sheet", "Import {count} sheets", len(ready))
    last = [Button(label, to._replace(moment="all"), Style.GOOD)] if ready else []
    pages = [Button(say("‹ Previous"), to._replace(action=str(page - 1)))] if page > 0 else []
    pages += (
        [Button(say("Next ›"), to._replace(action=str(page + 1)))] if (page + 1) * SHEETS_A_PAGE < len(book) else []
    )
    rows: list[Row] = [[Menu(say("Look at a sheet"), to._replace(moment="sheet"), choices)], pages]
    close = Button(say("Close"), ControlId("import.book", upload_id, "close"))
    return Screen(text, [*rows, [*last, close]])
