"""A pad as it was committed, and a pad being written on."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.screen import ControlId
from bot.wording import N_
from engine.doppelkopf.ledger import Ledger, ledger_of
from engine.doppelkopf.pad import Pad
from engine.doppelkopf.undo import Undo
from render.doppelkopf.sheet import mark_of
from storage import pads, persons
from storage.models import PadChange, PadRow, Person
from storage.persons import Member

KIND = "pad"
RECENT_CHANGES = 5


class Change(StrEnum):
    OPENED = "opened"
    ADDED = "added"
    EDITED = "edited"
    DELETED = "deleted"
    PLAYERS = "players"
    SETTINGS = "settings"
    RESET = "reset"
    IMPORTED = "imported"
    UNDID = "undid"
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

    @classmethod
    def load(cls, session: Session, pad_id: int) -> "StoredPad":
        row = session.get(PadRow, pad_id)
        if row is None:
            raise Refusal("That pad no longer exists. `/doko start` opens a new one.")
        return cls.of(session, row, pads.load(row))

    @classmethod
    def of(cls, session: Session, row: PadRow, pad: Pad) -> "StoredPad":
        undoable = next(iter(pads.changes(session, row.id, 1, only_undoable=True)), None)
        people = persons.by_id(session, (*pad.persons, row.creator_id))
        return cls(row, pad, people, tuple(pads.changes(session, row.id, RECENT_CHANGES)), undoable)

    @cached_property
    def ledger(self) -> Ledger:
        return ledger_of(self.pad)

    @property
    def id(self) -> int:
        return self.row.id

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
        involved = (self.people[self.row.creator_id], *map(self.person, self.pad.columns))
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
        if self.row.finished_at and not finished_too:
            raise Refusal(
                "This pad is finished. Reopen it to write on it.", [(N_("Reopen"), ControlId("pad.reopen", self.id))]
            )


@dataclass
class PadEdit:
    """One transaction on one pad."""

    session: Session
    now: datetime
    stored: StoredPad
    member: Member

    def record(self, kind: Change, after: Pad | None = None, row_id: int | None = None, subject: str = "") -> None:
        """Note who changed what. With `after`, the pad becomes that, and the change can be undone."""
        row, before = self.stored.row, self.stored.pad
        undo = pads.dump_undo(Undo.between(before, after)) if after and kind is not Change.UNDID else None
        if after:
            row.sheet, row.sheet_format = pads.dump(after), pads.FORMAT
            row.page = row.page if kind is Change.EDITED else 0
        if row_id:
            line = (ledger_of(after) if after and after.row(row_id) else self.stored.ledger).line(row_id)
            subject = mark_of(line) if line else ""
        row.changes, row.touched_at = row.changes + 1, self.now
        author = persons.meet(self.session, self.member)
        self.session.add(
            PadChange(
                pad_id=row.id,
                number=row.changes,
                kind=kind,
                subject=subject,
                row_id=row_id,
                person=author,
                person_id=author.id,
                undo=undo,
                at=self.now,
            )
        )
        self.stored = StoredPad.of(self.session, row, after or before)


def undo(edit: PadEdit, number: int) -> None:
    """`number` is the change that the button offered to undo, so a double click undoes only one."""
    change = edit.stored.undoable
    if change is None or change.undo is None or change.number != number:
        raise Refusal(
            "That is no longer the last change, so I left it. The sheet's **Undo** always takes back the last one."
        )
    restored, change.undo = pads.load_undo(change.undo).apply(edit.stored.pad), None
    edit.record(Change.UNDID, restored, subject=f"{change.kind} {change.subject}")
