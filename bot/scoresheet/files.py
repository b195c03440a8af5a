"""What was read from a file, or why not, in words. The command line uses them too, so this imports little."""

from collections.abc import Callable
from typing import Any

from bot.scoresheet.rows import counted
from bot.wording import N_, Say, plain
from engine.doppelkopf.ledger import ledger_of
from engine.doppelkopf.pad import LONGEST_NAME, MOST_COLUMNS, MOST_IN_A_ROW, MOST_ROUNDS, Writing
from storage.sheets.cells import letters
from storage.sheets.faults import (
    MOST_BYTES,
    MOST_FILE_COLUMNS,
    MOST_MEMORY,
    MOST_SECONDS,
    MOST_UNPACKED_BYTES,
    MOST_WORKSHEETS,
    BadSheet,
    Cause,
)
from storage.sheets.reading import Sheet
from storage.sheets.scores import Remark, Values

VALUES = {Values.TOTALS: N_("running totals"), Values.ROUNDS: N_("per-round values")}
ALL_VALUES = {**VALUES, Values.PARTS: N_("totals that start anew"), Values.NEWEST_FIRST: N_("totals, newest first")}
ONE_SIDE = {
    Writing.PLUS: N_("Only the winners' points are written"),
    Writing.MINUS: N_("Only the losers' points are written"),
}

CAUSES = {
    Cause.TOO_LARGE: N_("The file is larger than {megabytes} MB. Save only the sheet with the scores, as CSV."),
    Cause.UNPACKS_TOO_LARGE: N_(
        "The workbook unpacks to more than {unpacked} MB. Save only the sheet with the scores, as CSV."
    ),
    Cause.TOO_COSTLY: N_(
        "I could not read that file in {seconds} seconds and {memory} MB of memory. "
        "Save only the sheet with the scores, as CSV."
    ),
    Cause.TOO_MANY_WORKSHEETS: N_("The workbook has more than {worksheets} sheets. Split it into several."),
    Cause.TOO_MANY_POINTS: N_(
        "Row {row}, column {column}: “{found}” is beyond the {points} points that a cell may hold."
    ),
    Cause.NO_SUCH_SHEET: N_("The file has no sheet called “{found}”."),
    Cause.NO_SUCH_COLUMN: N_("“{found}” is neither the heading of exactly one column nor a column's letter."),
    Cause.TOO_FEW_PLAYERS: N_("A sheet needs at least four players' columns."),
    Cause.TOO_MANY_ROWS: N_("The file has more than {rounds} rows. Split it into several."),
    Cause.TOO_WIDE: N_(
        "Row {row} reaches column {column}, and I read {columns} columns at most. Remove what is not scores."
    ),
    Cause.NOT_A_SHEET: N_("That is not a file that I can read, or it is damaged. I read CSV, TSV, xlsx, xls and ods."),
    Cause.NO_SCORES: N_(
        "I found no scores. I read CSV, TSV, xlsx, xls and ods, with a column for each of at least four players "
        "and a row for each round."
    ),
    Cause.TOO_MANY_PLAYERS: N_("The file has more than {players} players, which is all that a pad holds."),
    Cause.SAME_NAME: N_("Row {row}, column {column}: “{found}” is there twice. Give each player a name of their own."),
    Cause.LONG_NAME: N_(
        "Row {row}, column {column}: “{found}” is longer than the {letters} characters that a name can have."
    ),
    Cause.NOT_A_NUMBER: N_(
        "Row {row}, column {column}: “{found}” is not a whole number. Leave the cell empty for a sit-out."
    ),
    Cause.NOT_CALCULATED: N_(
        "Row {row}, column {column}: the formula has no stored result. "
        "Open the file in a spreadsheet and save it again."
    ),
    Cause.NOT_ZERO: N_(
        "Row {row}, columns {column}: the scores total {found}, and every round must total 0. Look for a typing error."
    ),
    Cause.OPEN_QUOTE: N_(
        "Row {row}, column {column}: a quotation mark is never closed and swallows the rows below. Remove it."
    ),
    Cause.AMBIGUOUS: N_(
        "The sheet makes sense in more than one way, so it is ambiguous what its cells hold. Say which: {options}."
    ),
    Cause.WHICH_PLAYERS: N_(
        "It is ambiguous which columns are the players'. Name them with --players, by heading or by letter. "
        "These hold numbers: {options}."
    ),
    Cause.STRAY_ROWS: N_(
        "It is ambiguous whether row {found} holds scores, or a sum or the like. "
        "Say which with --strays count or --strays skip."
    ),
}

REMARKS = {
    Remark.SUMS_DIFFER: N_("The sum row does not match the rounds above it. I went by the rounds."),
    Remark.TAKEN_AS_SUM: N_(
        "A row without a number equals the totals above it, so I took it for a sum and not for a round."
    ),
    Remark.UNNUMBERED: N_("Some rows have no round number, unlike the rest. I counted them as rounds."),
    Remark.RESTARTS: N_("The totals start again from zero, so I added that part to those before it."),
    Remark.FILLER: N_("The last rows change nothing, so I took them for unused and left them out."),
    Remark.EDITED: N_("This export has been changed since I wrote it, so I went by its scores alone."),
    Remark.ROWS_BELOW_SUM: N_("Some rows above or below the rounds are no scores. I left them out."),
    Remark.ODD_ROWS: N_("Some rows are neither two against two nor a solo. I kept them as free rows, marked F."),
    Remark.MAY_BE_MINUS: N_("The headings speak of minus points, but none has a sign. I read them as the winners'."),
    Remark.SEVERAL_DATES: N_("The sheet has more than one date. I took it for one evening, on the first of them."),
    Remark.MORE_WORKSHEETS: N_("The workbook has more sheets with scores. I read only one: --sheet names another."),
}


def _options(fault: BadSheet) -> str:
    """For the command line. In Discord a question has a screen of its own."""
    if fault.cause is Cause.AMBIGUOUS:
        return ", ".join(f"--values {values}" for values in fault.options)
    columns = fault.options if fault.cause is Cause.WHICH_PLAYERS else ()
    return ", ".join(f"{letters(each.column)} {each.heading[:LONGEST_NAME]}".strip() for each in columns)


def fault_in_words(fault: BadSheet, say: Say, escape: Callable[[str], str] = plain) -> str:
    return say(CAUSES[fault.cause], **particulars(fault, escape))


def particulars(fault: BadSheet, escape: Callable[[str], str] = plain) -> dict[str, Any]:
    return {
        "row": fault.row,
        "column": fault.column,
        "found": escape(fault.found[:60]) if isinstance(fault.found, str) else fault.found,
        "megabytes": MOST_BYTES // 10**6,
        "unpacked": MOST_UNPACKED_BYTES // 10**6,
        "rounds": MOST_ROUNDS,
        "columns": MOST_FILE_COLUMNS,
        "players": MOST_COLUMNS,
        "letters": LONGEST_NAME,
        "seconds": MOST_SECONDS,
        "memory": MOST_MEMORY // 10**6,
        "worksheets": MOST_WORKSHEETS,
        "points": MOST_IN_A_ROW,
        "options": escape(_options(fault)),
    }


def summary(sheet: Sheet, say: Say) -> str:
    text = say(
        "I read {rows}, as {values}.",
        rows=counted(ledger_of(sheet.pad).count, say),
        values=say(ALL_VALUES[sheet.values]),
    )
    writing = sheet.pad.settings.writing
    return text if writing is Writing.BOTH else f"{text} {say(ONE_SIDE[writing])}."
