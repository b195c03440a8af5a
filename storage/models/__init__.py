"""The database's tables. A change here needs a migration; a test compares the two."""

from storage.models.base import NAMES, NEVER_REUSE_IDS, Row, UtcTime, word
from storage.models.pads import (
    Booking,
    ClubRow,
    EveningRow,
    KittyEntry,
    PadChange,
    PadLine,
    PadPlayer,
    PadRow,
    Uncounted,
    Upload,
)
from storage.models.results import BoardRow, Honour, Ranking, Result, Title
from storage.models.servers import Person, RuleSet, Server, Subscription
from storage.models.tables import Actor, Control, LogEntry, Mention, Occasion, Repeat, SeatRow, TableRow, TournamentRow
from storage.models.upkeep import Deadline, Fact, Post
from storage.models.words import Pace, Remark, Status

__all__ = [
    "NAMES",
    "NEVER_REUSE_IDS",
    "Actor",
    "BoardRow",
    "Booking",
    "ClubRow",
    "Control",
    "Deadline",
    "EveningRow",
    "Fact",
    "Honour",
    "KittyEntry",
    "LogEntry",
    "Mention",
    "Occasion",
    "Pace",
    "PadChange",
    "PadLine",
    "PadPlayer",
    "PadRow",
    "Person",
    "Post",
    "Ranking",
    "Remark",
    "Repeat",
    "Result",
    "Row",
    "RuleSet",
    "SeatRow",
    "Server",
    "Status",
    "Subscription",
    "TableRow",
    "Title",
    "TournamentRow",
    "Uncounted",
    "Upload",
    "UtcTime",
    "word",
]
