"""A pad being written on. Each change is noted with its values, and one that reaches further is shown first."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session

from bot.interactions.refusal import Refusal
from bot.pads import charges
from bot.pads.stored import Change, StoredPad
from engine.doppelkopf.effects import Effects
from engine.doppelkopf.entries import BadEntry, Fault
from engine.doppelkopf.ledger import Ledger, ledger_of
from engine.doppelkopf.pad import MOST_FACTOR, Pad, Settings
from engine.doppelkopf.undo import Undo
from render.doppelkopf.sheet import mark_of
from storage import pads, persons
from storage.models import PadChange
from storage.pads import Detail
from storage.persons import Member


class Unconfirmed(Exception):
    """Nothing is changed until the scorer has seen these effects, and agreed to them."""

    def __init__(self, stored: StoredPad, effects: Effects, had_agreed: bool) -> None:
        """If they `had_agreed`, that was to the pad as it was before."""
        super().__init__(stored.id)
        self.stored = stored
        self.effects = effects
        self.had_agreed = had_agreed


class Step(NamedTuple):
    """An undoing or a redoing."""

    change: PadChange
    leads_to: Pad


@dataclass
class PadEdit:
    """One transaction on one pad."""

    session: Session
    now: datetime
    stored: StoredPad
    member: Member
    is_manager: bool = False

    def book(self) -> None:
        charges.book(self.session, self.now, self.stored, persons.meet(self.session, self.member).id)

    def require_right_to(self, new: Settings) -> None:
        """However the settings are about to change, as by undoing or by a file."""
        old = self.stored.pad.settings
        is_about_money = (new.with_money_of(old), new.writing) != (new, old.writing)
        if is_about_money and (old.charges_the_kitty or new.charges_the_kitty):
            charges.require_officer(self.session, self.member, self.is_manager)

    def require_consent(self, after: Pad, agreed: int | None, row_id: int | None = None, always: bool = False) -> None:
        """To all that `after` changes beyond that row. `agreed` is the pad's last change when the scorer said yes."""
        stored = self.stored
        if agreed == stored.row.changes:
            return
        effects = Effects.of(stored.ledger, ledger_of(after, stored.ledger), row_id)
        if always or effects.reaches_further or (stored.is_on_record and effects.gains):
            self.session.expunge_all()  # or rolling back would blank the rows that the question shows
            raise Unconfirmed(stored, effects, had_agreed=agreed is not None)

    def record(self, kind: Change, after: Pad | None = None, row_id: int | None = None) -> None:
        """Note who changed what. With `after`, the pad becomes that, and the change can be undone."""
        before = self.stored.ledger
        ledger = ledger_of(after, before) if after else before
        if max(ledger.bock, default=1) > max(MOST_FACTOR, *before.bock, 1):
            raise BadEntry(Fault.TOO_MUCH_BOCK, number=MOST_FACTOR)
        line = (ledger.line(row_id) or before.line(row_id)) if row_id else None
        change = self._change(kind, mark_of(line) if line else "", row_id)
        if after:
            change.undo = pads.dump_undo(Undo.between(before.pad, after))
            change.detail = pads.dump_detail(_detail(kind, before, ledger, row_id))
        if self.stored.redoable:
            pads.drop_redo(self.session, self.stored.id)
        self._note(change, ledger)

    def retrace(self, kind: Change, step: Step) -> None:
        """Undo or redo. Each leaves the way back to the other."""
        old = step.change
        way_back = pads.dump_undo(Undo.between(self.stored.pad, step.leads_to))
        subject = old.subject if old.kind in (Change.UNDID, Change.REDID) else f"{old.kind} {old.subject}"
        change = self._change(kind, subject, old.row_id)
        change.detail = old.detail
        change.undo, change.redo = (None, way_back) if kind is Change.UNDID else (way_back, None)
        old.undo = old.redo = None
        self._note(change, ledger_of(step.leads_to, self.stored.ledger))

    def _change(self, kind: Change, subject: str, row_id: int | None) -> PadChange:
        row = self.stored.row
        author = persons.meet(self.session, self.member)
        change = PadChange(pad_id=row.id, number=row.changes + 1, kind=kind, person_id=author.id, at=self.now)
        change.subject = subject
        change.row_id = row_id
        change.person = author
        return change

    def _note(self, change: PadChange, ledger: Ledger) -> None:
        stored = self.stored
        row = self.stored.row
        if ledger is not stored.ledger:
            self.require_right_to(ledger.pad.settings)
            pads.store(self.session, row, stored.ledger, ledger)
            row.page = row.page if change.kind in (Change.EDITED, Change.VOIDED) else 0
        row.changes += 1
        row.touched_at = self.now
        self.session.add(change)
        self.stored = StoredPad.of(self.session, row, ledger, None if change.kind == Change.REOPENED else stored)


def _detail(kind: Change, before: Ledger, after: Ledger, row_id: int | None) -> Detail:
    detail = Detail(before.pad.persons)
    if row_id:
        was = before.line(row_id) if kind is not Change.ADDED else None
        now = after.line(row_id)
        factor = next((line.factor for line in (now, was) if line), 1)
        return replace(detail, was=was.row if was else None, now=now.row if now else None, factor=factor)
    if kind is Change.SETTINGS:
        return replace(detail, settings=(before.pad.settings, after.pad.settings))
    if kind in (Change.RESET, Change.IMPORTED):
        return replace(detail, totals=tuple(before.totals.items()))
    return detail


def undo(edit: PadEdit, number: int, agreed: int | None) -> None:
    """`number` is the change that the button offered to undo, so a double click undoes only one.

    The sheet names the last change. Undoing an earlier one is asked about, since that tap is often meant to redo.
    """
    change = edit.stored.undoable
    if change is None or change.undo is None or change.number != number:
        raise Refusal(
            "That is no longer the last change, so I left it. The sheet's **Undo** always takes back the last one."
        )
    step = Step(change, pads.load_undo(change.undo).apply(edit.stored.pad))
    _consent_to(edit, step, agreed, is_named=number == edit.stored.row.changes)
    edit.retrace(Change.UNDID, step)


def redo(edit: PadEdit, number: int, agreed: int | None) -> None:
    change = edit.stored.redoable
    if change is None or change.redo is None or change.number != number:
        raise Refusal("That has been redone already, or the pad has been written on since.")
    step = Step(change, pads.load_undo(change.redo).apply(edit.stored.pad))
    _consent_to(edit, step, agreed, is_named=True)
    edit.retrace(Change.REDID, step)


def _consent_to(edit: PadEdit, step: Step, agreed: int | None, is_named: bool) -> None:
    """The deal and Bock go with the last round as a matter of course."""
    edit.require_right_to(step.leads_to.settings)
    is_last_round = Change.ADDED in (step.change.kind, step.change.subject.partition(" ")[0])
    if not (is_named and is_last_round) or edit.stored.is_on_record:
        edit.require_consent(step.leads_to, agreed, step.change.row_id, always=not is_named)
