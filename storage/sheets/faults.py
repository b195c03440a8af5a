"""What can be wrong with a file. The bot puts it into words."""

from enum import StrEnum

MOST_BYTES = 2_000_000
MOST_UNPACKED_BYTES = 20_000_000
MOST_FILE_ROWS = 25_000
MOST_FILE_COLUMNS = 40


class Cause(StrEnum):
    TOO_LARGE = "too_large"
    UNPACKS_TOO_LARGE = "unpacks_too_large"
    TOO_MANY_ROWS = "too_many_rows"
    TOO_WIDE = "too_wide"
    NOT_A_SHEET = "not_a_sheet"
    NO_SCORES = "no_scores"
    TOO_MANY_PLAYERS = "too_many_players"
    SAME_NAME = "same_name"
    LONG_NAME = "long_name"
    NOT_A_NUMBER = "not_a_number"
    NOT_CALCULATED = "not_calculated"
    NOT_ZERO = "not_zero"
    OPEN_QUOTE = "open_quote"
    AMBIGUOUS = "ambiguous"


class BadSheet(Exception):
    def __init__(self, cause: Cause, row: int = 0, column: str = "", found: object = "") -> None:
        """`row` counts from 1, and `column` is in letters, both as a spreadsheet shows them."""
        super().__init__(cause, row, column, found)
        self.cause, self.row, self.column, self.found = cause, row, column, found
