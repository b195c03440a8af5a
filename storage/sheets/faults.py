"""What can be wrong with a file, or has to be asked about it. The bot puts it into words."""

from enum import StrEnum
from typing import Any

MOST_BYTES = 2_000_000
MOST_UNPACKED_BYTES = 20_000_000
MOST_WORKSHEETS = 500
MOST_FILE_ROWS = 25_000
MOST_FILE_COLUMNS = 100
MOST_SECONDS = 10
MOST_MEMORY = 500_000_000


class Cause(StrEnum):
    TOO_LARGE = "too_large"
    UNPACKS_TOO_LARGE = "unpacks_too_large"
    TOO_COSTLY = "too_costly"
    TOO_MANY_WORKSHEETS = "too_many_worksheets"
    TOO_MANY_ROWS = "too_many_rows"
    TOO_WIDE = "too_wide"
    TOO_MANY_POINTS = "too_many_points"
    NOT_A_SHEET = "not_a_sheet"
    NO_SCORES = "no_scores"
    NO_SUCH_SHEET = "no_such_sheet"
    NO_SUCH_COLUMN = "no_such_column"
    TOO_FEW_PLAYERS = "too_few_players"
    TOO_MANY_PLAYERS = "too_many_players"
    SAME_NAME = "same_name"
    LONG_NAME = "long_name"
    NOT_A_NUMBER = "not_a_number"
    NOT_CALCULATED = "not_calculated"
    NOT_ZERO = "not_zero"
    OPEN_QUOTE = "open_quote"
    AMBIGUOUS = "ambiguous"
    WHICH_PLAYERS = "which_players"
    STRAY_ROWS = "stray_rows"


QUESTIONS = (Cause.AMBIGUOUS, Cause.WHICH_PLAYERS, Cause.STRAY_ROWS)


class BadSheet(Exception):
    def __init__(
        self, cause: Cause, row: int = 0, column: str = "", found: object = "", options: tuple[Any, ...] = ()
    ) -> None:
        """`row` counts from 1, and `column` is in letters, both as a spreadsheet shows them.

        One of the `QUESTIONS` comes with the `options` that an answer is picked from.
        """
        super().__init__(cause, row, column, found, options)
        self.cause = cause
        self.row = row
        self.column = column
        self.found = found
        self.options = options
