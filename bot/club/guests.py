"""A server manager's changes to guests."""

from dataclasses import replace

from sqlmodel import Session

from bot.pads.book import Book
from bot.pads.tally import put_on_record
from bot.refusal import Refusal
from bot.wording import plain
from storage import pads, privacy
from storage.models import Person


def require_mergeable(session: Session, guest: Person, heir: Person) -> None:
    if guest is heir:
        raise Refusal("Those are the same guest. Name two different ones.")
    for pad in map(pads.load, privacy.pads_with(session, guest)):
        if {guest.id, heir.id} <= {pad.persons[player] for player in pad.columns}:
            raise Refusal(
                "**{guest}** and **{heir}** sat at the same pad, so they cannot be one person. "
                "Rename one of them there first.",
                guest=plain(guest.name),
                heir=plain(heir.name),
            )


def replace_guest(session: Session, guest_id: int, heir_id: int | None) -> list[int]:
    """The heir takes the guest's place on every pad. Without one, the scores stay and have no name. Gives the pads."""
    guest, heir = session.get(Person, guest_id), session.get(Person, heir_id) if heir_id else None
    if guest is None or (heir_id and heir is None):
        raise Refusal("That guest has been merged or deleted already.")
    if heir:
        require_mergeable(session, guest, heir)
    rows = privacy.pads_with(session, guest)
    for row in rows:
        pad = pads.load(row)
        pad = replace(pad, persons=tuple(heir_id if person == guest_id else person for person in pad.persons))
        row.sheet, row.revision = pads.dump(pad), row.revision + (row.finished_at is None)
        privacy.drop_undo(session, row.id)
        put_on_record(session, Book.of(session, row, pad))
    session.flush()
    session.delete(guest)
    return [row.id for row in rows if row.finished_at is None]
