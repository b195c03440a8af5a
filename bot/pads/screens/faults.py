"""Why an entry or a file is refused, in words."""

from collections.abc import Callable, Mapping

from bot.games.contract import Name
from bot.interactions.refusal import Refusal
from bot.wording import N_, plain
from engine.doppelkopf.entries import BadEntry, Fault
from engine.doppelkopf.pad import LONGEST_NAME, MOST_COLUMNS, MOST_ROUNDS
from storage.sheets.faults import MOST_BYTES, MOST_FILE_COLUMNS, MOST_UNPACKED_BYTES, BadSheet, Cause
from storage.sheets.reading import Remark

FAULTS = {
    Fault.WINNERS: N_("A round needs two winners, or one or three in a solo."),
    Fault.SOLO_WITH_TWO: N_("A solo has one winner, or three if it was lost. For two winners, leave Solo off."),
    Fault.SOLO_MISSING: N_("It takes two winners. For one or three, switch Solo on."),
    Fault.SITS_OUT: N_(
        "**{name}** sits this round out. If that is wrong, press **Enter round** and correct it under **Dealer**."
    ),
    Fault.NOT_FOUR: N_("Exactly four play a round. Pick them under **Dealer**."),
    Fault.NEGATIVE: N_("Points cannot be negative. Name the side that gains them as the winners."),
    Fault.ABSURD: N_(
        "That is more than {number} points, which no game gives. Enter them before Bock, and for a solo not tripled."
    ),
    Fault.RE_PLAYERS: N_("Re is two of the four who play, or one in a solo. Press **Change** to pick them."),
    Fault.IMPOSSIBLE: N_(
        "The cards cannot give those special points: there are two Füchse and one Karlchen, each takes a trick, "
        "and a Doppelkopf takes 40 eyes. Press **Change**."
    ),
    Fault.NO_BOCK: N_("This pad is set to No Bock. Change that under **More**, **Settings**, or leave Bock off."),
    Fault.NOT_ZERO: N_(
        "Those points total {number}, and a row must total zero. What one player loses, the others gain."
    ),
    Fault.EMPTY: N_("That row has no points in it. Put a number after at least two names."),
    Fault.GONE: N_("That round has been deleted. The sheet's **Undo** brings it back."),
    Fault.FULL: N_("A pad holds {number} rows, and this one is full. Finish it and start another."),
    Fault.TABLE_SIZE: N_("That is {number} players, and a table seats 4 to 7."),
    Fault.TOO_MANY_COLUMNS: N_(
        "A pad holds {number} players, counting those who have left. Finish it and start another."
    ),
}

CAUSES = {
    Cause.TOO_LARGE: N_("The file is larger than {megabytes} MB. Save only the sheet with the scores, as CSV."),
    Cause.UNPACKS_TOO_LARGE: N_(
        "The workbook unpacks to more than {unpacked} MB. Save only the sheet with the scores, as CSV."
    ),
    Cause.TOO_MANY_ROWS: N_("The file has more than {rounds} rows. Split it into several."),
    Cause.TOO_WIDE: N_(
        "Row {row} reaches column {column}, and I read {columns} columns at most. Remove what is not scores."
    ),
    Cause.NOT_A_SHEET: N_("That is not a file that I can read, or it is damaged. Save it as CSV, TSV or xlsx."),
    Cause.NO_SCORES: N_("I found no scores. I need a row with at least four names, and below it a row for each round."),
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
        "The sheet makes sense as running totals and as per-round values. "
        "Say which with --values totals or --values rounds."
    ),
}

REMARKS = {
    Remark.SUMS_DIFFER: N_("The sum row does not match the rounds above it. I went by the rounds."),
    Remark.TAKEN_AS_SUM: N_(
        "A row without a number equals the totals above it, so I took it for a sum and not for a round."
    ),
    Remark.UNNUMBERED: N_("Some rows have no round number, unlike the rest. I counted them as rounds."),
    Remark.RESTARTS: N_("The rounds start again from 1, so I added that part to the totals before it."),
    Remark.FILLER: N_("The last rows change nothing, so I took them for unused and left them out."),
    Remark.LAST_ROW_AS_ROUND: N_(
        "The last row equals the totals above it, but looks like a round, so I counted it. If it is a sum, "
        "write Sum beside it."
    ),
    Remark.ROWS_BELOW_SUM: N_("Below the sum row are rows that are not marked as rounds. I left them out."),
    Remark.ODD_ROWS: N_("Some rows are neither two against two nor a solo. I kept them as free rows, marked F."),
    Remark.MORE_WORKSHEETS: N_(
        "The workbook has more sheets with scores. I read only the one that was open when it was saved."
    ),
}


def refusal_of(bad: BadEntry, names: Mapping[int, Name]) -> Refusal:
    return Refusal(
        FAULTS[bad.fault],
        number=bad.number,
        name=names[bad.player].text if bad.player in names and bad.player is not None else "?",
    )


def sheet_refusal(fault: BadSheet, escape: Callable[[str], str] = plain) -> Refusal:
    return Refusal(
        CAUSES[fault.cause],
        row=fault.row,
        column=fault.column,
        found=escape(fault.found[:60]) if isinstance(fault.found, str) else fault.found,
        megabytes=MOST_BYTES // 10**6,
        unpacked=MOST_UNPACKED_BYTES // 10**6,
        rounds=MOST_ROUNDS,
        columns=MOST_FILE_COLUMNS,
        players=MOST_COLUMNS,
        letters=LONGEST_NAME,
    )
