"""A pad as it was committed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum
from functools import cached_property

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.pads.namesakes import Namesakes, namesakes_of
from bot.screen import ControlId
from bot.wording import N_
from engine.doppelkopf.ledger import Ledger, ledger_of
from engine.doppelkopf.pad import Pad
from storage import pads, persons, results
from storage.models import PadChange, PadRow, Person

KIND = "pad"
EVENING = "evening"
RECENT_CHANGES = 5


class Change(StrEnum):
    OPENED = "opened"
    ADDED = "added"
    EDITED = "edited"
    VOIDED = "voided"
    DELETED = "deleted"
    PLAYERS = "players"
    SETTINGS = "settings"
    LABELLED = "labelled"
    RESET = "reset"
    IMPORTED = "imported"
    UNDID = "undid"
    REDID = "redid"
    FINISHED = "finished"
    REOPENED = "reopened"


@dataclass(frozen=True)
class StoredPad:
    row: PadRow
    pad: Pad
    people: Mapping[int, Person]
    recent: tuple[PadChange, ...] = ()
    """Newest first."""
    undoable: PadChange | None = None
    redoable: PadChange | None = None
    is_on_record: bool = False
    namesakes: tuple[Namesakes, ...] = ()
    counted: Ledger | None = field(default=None, repr=False)
    """This pad's ledger, or an earlier one to count on from."""

    @classmethod
    def load(cls, session: Session, pad_id: int, known: "StoredPad | None" = None) -> "StoredPad":
        """The rows of a `known` one are not read again, if it is still the latest."""
        row = session.get(PadRow, pad_id)
        if row is None:
            raise Refusal("That pad no longer exists. `/doko start` opens a new one.")
        if known and known.row.revision == row.revision:
            return cls.of(session, row, known.ledger, known)
        return cls.of(session, row, ledger_of(pads.load(session, row)))

    @classmethod
    def of(cls, session: Session, row: PadRow, ledger: Ledger, earlier: "StoredPad | None" = None) -> "StoredPad":
        pad = ledger.pad
        recent = tuple(pads.changes(session, row.id, RECENT_CHANGES))
        people = persons.by_id(session, (*pad.persons, row.creator_id))
        undoable = next((change for change in recent if change.undo), None) or pads.last_change(session, row.id, "undo")
        may_redo = bool(recent) and recent[0].kind in (Change.UNDID, Change.REDID)
        redoable = pads.last_change(session, row.id, "redo") if may_redo else None
        if row.finished_at:
            namesakes: tuple[Namesakes, ...] = ()
        elif earlier and earlier.pad.persons == pad.persons:
            namesakes = earlier.namesakes
        else:
            namesakes = namesakes_of(session, [people.get(pad.persons[player] or 0) for player in ledger.columns])
        return cls(row, pad, people, recent, undoable, redoable, results.has_pad(session, row.id), namesakes, ledger)

    @cached_property
    def ledger(self) -> Ledger:
        return self.counted if self.counted and self.counted.pad is self.pad else ledger_of(self.pad, self.counted)

    @property
    def id(self) -> int:
        return self.row.id

    @property
    def day(self) -> date:
        """For which it counts."""
        return day_of(self.row, self.pad)

    @property
    def is_played(self) -> bool:
        """At a table, which has written it."""
        return self.row.table_id is not None

    @property
    def computers(self) -> list[int]:
        return [player for player, person in enumerate(self.pad.persons) if person is None and self.is_played]

    def person(self, player: int) -> Person | None:
        return self.people.get(self.pad.persons[player] or 0)

    def involves(self, user_id: int) -> bool:
        involved = (self.people[self.row.creator_id], *map(self.person, self.ledger.columns))
        return any(person and person.user_id == user_id for person in involved)

    def require_writer(self, user_id: int, is_manager: bool, finished_too: bool = False) -> None:
        if self.is_played:
            raise Refusal(
                "This pad was written by a game at a table, so it cannot be changed. `/doko start` opens a new one."
            )
        if not (is_manager or self.involves(user_id)):
            raise Refusal(
                "Only this pad's creator, its players and server managers can write on it. "
                "If you are playing, ask one of them to link your name to you under **More**, **Rename**."
            )
        if self.row.finished_at and self.row.evening_id and not finished_too:
            raise Refusal(
                "This pad is finished. If the tables were drawn again, **My table** leads to your new one.",
                [
                    (N_("My table"), ControlId("evening.mine", self.row.evening_id)),
                    (N_("Reopen"), ControlId("pad.reopen", self.id)),
                ],
            )
        if self.row.finished_at and not finished_too:
            raise Refusal(
                "This pad is finished. Reopen it to write on it.", [(N_("Reopen"), ControlId("pad.reopen", self.id))]
            )


def day_of(row: PadRow, pad: Pad) -> date:
    return date.fromisoformat(pad.day) if pad.day else row.opened_at.date()
