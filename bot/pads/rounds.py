"""Saving rounds, so that two scorers at once neither lose nor double one."""

from dataclasses import replace
from datetime import timedelta

from bot.interactions.refusal import Refusal
from bot.pads.draft import Draft
from bot.pads.editing import PadEdit
from bot.pads.stored import Change, StoredPad
from engine.doppelkopf import entries
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import Pad, Round, Row

QUICKER_THAN_A_DEAL = timedelta(minutes=2)


class Overtaken(Exception):
    """Someone else wrote while this scorer was entering. Nothing is saved until they confirm `draft`."""

    def __init__(self, row_id: int, draft: Draft, had_seen: int) -> None:
        super().__init__(row_id)
        self.row_id = row_id
        self.draft = draft
        self.had_seen = had_seen


def edited(pad: Pad, draft: Draft) -> Round | None:
    row = pad.row(draft.row_id) if draft.row_id else None
    return row if isinstance(row, Round) else None


def arrived(pad: Pad, draft: Draft) -> Row | None:
    """The row that the scorer has not seen, if there is one."""
    if draft.row_id:
        old = edited(pad, draft)
        return old if old and old.edition != draft.seen else None
    return next((row for row in pad.rounds[-1:] if row.id >= draft.seen), None)


def past_own(stored: StoredPad, draft: Draft, user_id: int) -> Draft:
    """Nobody conflicts with themselves: what this scorer has written elsewhere in the meantime, they have seen."""
    if (row := arrived(stored.pad, draft)) is None:
        return draft
    unseen = [row.id] if draft.row_id else range(draft.seen, stored.pad.next_id)
    changes = [change for change in stored.recent if change.row_id in unseen][: 1 if draft.row_id else None]
    if changes and all(change.person.user_id == user_id for change in changes):
        return replace(draft, seen=row.edition if draft.row_id else stored.pad.next_id)
    return draft


def _is_saved_already(pad: Pad, draft: Draft) -> bool:
    """As when Save is tapped again, on a panel that a restart has kept from showing the first tap's answer."""
    row = None if draft.row_id else pad.row(draft.seen)
    return isinstance(row, Round) and set(Entry.of(row).chosen) == set(draft.entry.chosen)


def as_shown(pad: Pad, draft: Draft) -> Entry:
    """With nobody ticked if one of them has come to sit out, or a pair would turn into a solo."""
    _, players = entries.line_up(pad, draft.entry, edited(pad, draft))
    return draft.entry if set(draft.entry.chosen) <= set(players) else replace(draft.entry, chosen=())


def line_up_code(pad: Pad, draft: Draft) -> str:
    """Save carries this, so that it never writes a round for other players than the panel showed."""
    return "-".join(map(str, entries.line_up(pad, draft.entry, edited(pad, draft))[1]))


def _just_entered_by_another(edit: PadEdit, entry: Entry) -> Round | None:
    """A command does not say which sheet its sender saw, so the same result twice within a deal is suspect."""
    change = edit.stored.undoable
    if change and change.kind == Change.ADDED and change.person.user_id != edit.member.user_id:
        last = edit.stored.pad.row(change.row_id or 0)
        if (
            isinstance(last, Round)
            and edit.now - change.at < QUICKER_THAN_A_DEAL
            and set(last.winners) == set(entry.chosen)
        ):
            return last
    return None


def save(
    edit: PadEdit, draft: Draft, line_up_shown: str | None = None, agreed: int | None = None, may_repeat: bool = False
) -> None:
    pad = edit.stored.pad
    from_panel = line_up_shown is not None
    if not (may_repeat and _is_saved_already(pad, draft)):
        draft = past_own(edit.stored, draft, edit.member.user_id)
    if row := arrived(pad, draft) or (None if from_panel else _just_entered_by_another(edit, draft.entry)):
        seen, had_seen = (row.edition, draft.seen) if draft.row_id else (pad.next_id, row.id)
        raise Overtaken(row.id, replace(draft, seen=seen), had_seen)
    if from_panel and line_up_shown != line_up_code(pad, draft):
        raise Refusal("Who plays this round has just changed. Check the winners, and save again.")
    if draft.lacks_eyes:
        raise Refusal("Pick Re's eyes first.")
    after = entries.write(pad, as_shown(pad, draft) if from_panel else draft.entry, draft.row_id)
    if draft.row_id:
        edit.require_consent(after, agreed, draft.row_id)
    edit.record(Change.EDITED if draft.row_id else Change.ADDED, after, draft.row_id or pad.next_id)


def free_rows_code(pad: Pad) -> str:
    """Changes whenever a free row is added, edited or deleted."""
    return str(sum(row.id + row.edition for row in pad.rows if not isinstance(row, Round)))


def _require_seen(pad: Pad, seen: str) -> None:
    if seen != free_rows_code(pad):
        raise Refusal(
            "Someone saved a penalty while you were typing, so yours is not saved yet. Look at the sheet, "
            "and send it again if it is still needed."
        )


def save_free(edit: PadEdit, amounts: dict[int, int], note: str, row_id: int | None, seen: str) -> None:
    _require_seen(pad := edit.stored.pad, seen)
    after = entries.write_free(pad, amounts, note, row_id)
    edit.record(Change.EDITED if row_id else Change.ADDED, after, row_id or pad.next_id)


def save_penalty(edit: PadEdit, player: int, points: int, share: str, note: str, seen: str) -> None:
    pad = edit.stored.pad
    playing = pad.playing(pad.next_dealer)
    groups = {"table": pad.seating, "playing": playing, "played": pad.rounds[-1].players if pad.rounds else playing}
    if player not in pad.seating:
        raise Refusal("That player is no longer on the pad.")
    others = [other for other in groups.get(share, ()) if other != player]
    _require_seen(pad, seen)
    edit.record(Change.ADDED, entries.write_penalty(pad, player, points, others, note), pad.next_id)


def delete(edit: PadEdit, row_id: int, agreed: int | None) -> None:
    """A round may have been entered by mistake, or played and thrown in, so that is always asked."""
    after = entries.delete(edit.stored.pad, row_id)
    edit.require_consent(after, agreed, row_id, always=isinstance(edit.stored.pad.row(row_id), Round))
    edit.record(Change.DELETED, after, row_id)


def make_void(edit: PadEdit, row_id: int, agreed: int | None) -> None:
    after = entries.make_void(edit.stored.pad, row_id)
    row = edit.stored.pad.row(row_id)
    if isinstance(row, Round) and not row.void:
        if agreed != edit.stored.row.changes:
            delete(edit, row_id, agreed)  # which asks
        edit.record(Change.VOIDED, after, row_id)


def reset(edit: PadEdit, agreed: int | None) -> None:
    after = entries.reset(edit.stored.pad)
    edit.require_consent(after, agreed, always=True)
    edit.record(Change.RESET, after)
