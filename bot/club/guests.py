"""A server manager's changes to guests."""

from dataclasses import dataclass, replace

from sqlmodel import Session

from bot.delivery.all_owners import AllOwners
from bot.interactions.access import require_manager
from bot.interactions.refusal import Refusal
from bot.interactions.request import Request
from bot.interactions.routing import click
from bot.pads.stored import StoredPad
from bot.pads.tally import put_on_record
from bot.screen import ControlId, Screen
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


def replace_guest(session: Session, guest_id: int, heir_id: int | None) -> None:
    """The heir takes the guest's place on every pad. Without one, the scores stay and have no name."""
    guest, heir = session.get(Person, guest_id), session.get(Person, heir_id) if heir_id else None
    if guest is None or (heir_id and heir is None):
        raise Refusal("That guest has been merged or deleted already.")
    if heir:
        require_mergeable(session, guest, heir)
    rows = privacy.pads_with(session, guest)
    for row in rows:
        pad = pads.load(row)
        pad = replace(pad, persons=tuple(heir_id if person == guest_id else person for person in pad.persons))
        row.sheet = pads.dump(pad)
        privacy.drop_undo(session, row.id)
        put_on_record(session, StoredPad.of(session, row, pad))
    session.flush()
    session.delete(guest)


@dataclass(frozen=True)
class GuestClicks:
    owners: AllOwners

    @click("guest")
    async def confirm(self, request: Request, control: ControlId) -> None:
        require_manager(request)
        heir_id = int(control.action) if control.action else None
        await self.owners.change(
            request.member.guild_id, lambda session: replace_guest(session, control.owner, heir_id)
        )
        await request.update(Screen(request.say("Done. Messages of finished pads stay as they were posted.")))
