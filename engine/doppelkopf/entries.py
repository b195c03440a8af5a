"""Writing on a pad. Each function gives a new pad, or refuses with a reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engine.doppelkopf.pad import (
    AT_TABLE,
    MOST_COLUMNS,
    MOST_FREE_POINTS,
    MOST_POINTS,
    MOST_ROUNDS,
    BockRule,
    FreeRow,
    Kind,
    Pad,
    Players,
    Round,
    Row,
    Settings,
    Trigger,
    Writing,
)
from engine.doppelkopf.value import Band, Played, Side, value_of


class Fault(StrEnum):
    WINNERS = "winners"
    SOLO_WITH_TWO = "solo_with_two"
    KIND = "kind"
    SITS_OUT = "sits_out"
    NOT_FOUR = "not_four"
    NEGATIVE = "negative"
    ABSURD = "absurd"
    RE_PLAYERS = "re_players"
    IMPOSSIBLE = "impossible"
    NO_BOCK = "no_bock"
    TOO_MUCH_BOCK = "too_much_bock"
    NOT_ZERO = "not_zero"
    UNEVEN = "uneven"
    EMPTY = "empty"
    GONE = "gone"
    FULL = "full"
    TABLE_SIZE = "table_size"
    TOO_MANY_COLUMNS = "too_many_columns"


class BadEntry(Exception):
    def __init__(self, fault: Fault, player: int | None = None, number: int = 0) -> None:
        super().__init__(fault)
        self.fault = fault
        self.player = player
        self.number = number


@dataclass(frozen=True, slots=True)
class Entry:
    """A round as the scorer gives it."""

    chosen: Players = ()
    """The winners or, with `played`, Re."""
    points: int = 1
    solo: bool = False
    """One or three winners make a solo without it."""
    bock: bool = False
    played: Played | None = None
    dealer: int | None = None
    players: Players | None = None
    """These two override the seating."""
    kind: Kind | None = None
    winning_side: Side | None = None
    hearts_trick: bool = False
    note: str | None = None
    """None leaves it as it is."""

    @classmethod
    def of(cls, saved: Round) -> "Entry":
        return cls(
            chosen=saved.party if saved.played else replace(saved, void=False).winners,
            points=abs(saved.value),
            bock=saved.declared_bock,
            played=saved.played and replace(saved.played, armut=False),
            kind=Kind.ARMUT if saved.played and saved.played.armut else saved.kind,
            winning_side=saved.winning_side,
            hearts_trick=saved.hearts_trick,
        )


def line_up(pad: Pad, entry: Entry, old: Round | None = None) -> tuple[int, Players]:
    """Who deals and who plays: as overridden, as stored with the round being edited, or as the seating says."""
    if entry.dealer is not None and entry.dealer in pad.seating:
        dealer = entry.dealer
        players = pad.playing(entry.dealer)
    elif old:
        dealer = old.dealer
        players = old.players[:4]
    else:
        dealer = pad.next_dealer
        players = pad.playing(pad.next_dealer)
    return dealer, players if entry.players is None else entry.players


def write(pad: Pad, entry: Entry, row_id: int | None = None) -> Pad:
    """Add a round, or with `row_id` replace one."""
    old = None if row_id is None else pad.row(row_id)
    if row_id is not None and not isinstance(old, Round):
        raise BadEntry(Fault.GONE)
    old = old if isinstance(old, Round) else None
    dealer, players = line_up(pad, entry, old)
    entry = replace(entry, played=as_played(entry))
    party, value, party_won, solo = _result(entry, players, pad.settings)
    if entry.kind and entry.kind.is_solo != solo:
        raise BadEntry(Fault.KIND)
    if entry.bock and pad.settings.bock is BockRule.OFF and not (old and old.declared_bock):
        raise BadEntry(Fault.NO_BOCK)
    new = Round(
        id=old.id if old else pad.next_id,
        players=players,
        dealer=dealer,
        at_table=old.at_table if old else len(pad.seating),
        party=party,
        value=value,
        party_won=party_won,
        solo=solo,
        dealer_stays=old.dealer_stays if old and old.solo == solo else solo and not pad.settings.pass_after_solo,
        declared_bock=entry.bock,
        factor=old.factor if old else None,
        played=entry.played,
        edition=old.edition + 1 if old else 0,
        kind=entry.kind,
        winning_side=None if solo or entry.played else entry.winning_side,
        hearts_trick=entry.hearts_trick,
        note=(old.note if old else "") if entry.note is None else entry.note,
        bock_to_come=old.bock_to_come if old else None,
    )
    if entry.bock or triggers_of(new) & set(pad.settings.triggers):
        kept = old.starts_bock if old and old.starts_bock is not BockRule.OFF else pad.settings.bock
        new = replace(new, starts_bock=kept)
    if dealer != (old.dealer if old else pad.next_dealer) and new.id >= pad.dealt_from:
        pad = replace(pad, dealer=dealer, dealt_from=new.id)
    return _put(pad, new)


def as_played(entry: Entry) -> Played | None:
    """With what the rest of the entry says of the game."""
    played = entry.played
    return played and replace(played, solo=len(entry.chosen) == 1, armut=played.armut or entry.kind is Kind.ARMUT)


def _result(entry: Entry, players: Players, settings: Settings) -> tuple[Players, int, bool | None, bool]:
    """The party, its value, whether it won, and whether it is a soloist."""
    chosen = tuple(player for player in players if player in entry.chosen)
    if len(set(players)) != 4:
        raise BadEntry(Fault.NOT_FOUR)
    if outside := [player for player in entry.chosen if player not in players]:
        raise BadEntry(Fault.SITS_OUT, outside[0])
    if entry.played:
        if len(chosen) not in (1, 2):
            raise BadEntry(Fault.RE_PLAYERS)
        if not entry.played.possible:
            raise BadEntry(Fault.IMPOSSIBLE)
        worth = value_of(entry.played, settings.doubling)
        return chosen, worth.for_re, None if worth.winner is None else worth.winner is Side.RE, len(chosen) == 1
    if len(chosen) not in (1, 2, 3):
        raise BadEntry(Fault.WINNERS)
    if entry.solo and len(chosen) == 2:
        raise BadEntry(Fault.SOLO_WITH_TWO)
    if not 0 <= entry.points <= MOST_POINTS:
        raise BadEntry(Fault.NEGATIVE if entry.points < 0 else Fault.ABSURD, number=MOST_POINTS)
    if len(chosen) == 3:
        return tuple(player for player in players if player not in chosen), -entry.points, False, True
    return chosen, entry.points, True, len(chosen) == 1


def triggers_of(new: Round) -> set[Trigger]:
    """P5."""
    played = new.played
    lost = new.party_won is not True
    happened = {
        Trigger.ZERO: new.value == 0,
        Trigger.LOST_SOLO: new.solo and lost,
        Trigger.HEARTS: new.hearts_trick,
        Trigger.EVEN: played and played.band is Band.EVEN,
        Trigger.LOST_RE: played and played.re.call and lost,
        Trigger.LOST_KONTRA: played and played.kontra.call and new.party_won is not False,
    }
    return {trigger for trigger, did in happened.items() if did}


def write_free(pad: Pad, amounts: Mapping[int, int], note: str, row_id: int | None = None) -> Pad:
    """P7, P8. It need not total zero where the points do not, or where they go to the kitty."""
    old = None if row_id is None else pad.row(row_id)
    if row_id is not None and not isinstance(old, FreeRow):
        raise BadEntry(Fault.GONE)
    if any(abs(amount) > MOST_FREE_POINTS for amount in amounts.values()):
        raise BadEntry(Fault.ABSURD, number=MOST_FREE_POINTS)
    if not any(amounts.values()):
        raise BadEntry(Fault.EMPTY)
    if (total := sum(amounts.values())) and must_balance(pad.settings):
        raise BadEntry(Fault.NOT_ZERO, number=total)
    kept = tuple((player, amount) for player, amount in amounts.items() if amount)
    return _put(pad, FreeRow(old.id, kept, note, old.edition + 1) if old else FreeRow(pad.next_id, kept, note))


def must_balance(settings: Settings) -> bool:
    return settings.writing is Writing.BOTH and not settings.to_kitty


def write_penalty(pad: Pad, offender: int, points: int, others: Sequence[int], note: str) -> Pad:
    """The others get it in equal parts."""
    if not others:
        return write_free(pad, {offender: -points}, note)
    if points % len(others):
        raise BadEntry(Fault.UNEVEN, number=len(others))
    amounts = {offender: -points} | dict.fromkeys(others, points // len(others))
    writing = pad.settings.writing
    pad = write_free(pad, {player: writing.of(amount) for player, amount in amounts.items()}, note)
    unwritten = tuple((player, amount) for player, amount in amounts.items() if not writing.of(amount))
    return _amend(pad, pad.next_id - 1, unwritten=unwritten) if unwritten else pad


def _amend(pad: Pad, row_id: int, **fields: Any) -> Pad:
    if (old := pad.row(row_id)) is None:
        raise BadEntry(Fault.GONE)
    return _put(pad, replace(old, edition=old.edition + 1, **fields))


def make_void(pad: Pad, row_id: int) -> Pad:
    """No other row changes, nor the dealer, nor Bock."""
    return _amend(pad, row_id, void=True)


def _put(pad: Pad, new: Row) -> Pad:
    if new.id < pad.next_id:
        return replace(pad, rows=tuple(new if row.id == new.id else row for row in pad.rows))
    if len(pad.rows) >= MOST_ROUNDS:
        raise BadEntry(Fault.FULL, number=MOST_ROUNDS)
    return replace(pad, rows=(*pad.rows, new), next_id=new.id + 1)


def delete(pad: Pad, row_id: int) -> Pad:
    if pad.row(row_id) is None:
        raise BadEntry(Fault.GONE)
    return replace(pad, rows=tuple(row for row in pad.rows if row.id != row_id))


def reset(pad: Pad) -> Pad:
    """Players and settings stay, and the first dealer deals again if they are still there."""
    first = next((played.dealer for played in pad.rounds[:1] if played.dealer in pad.seating), pad.dealer)
    return replace(pad, rows=(), dealer=first, dealt_from=pad.next_id)


def seat(pad: Pad, persons: Sequence[int | None], seating: Sequence[int], dealer: int) -> Pad:
    """`persons` may rename columns and add new ones. Whoever is not in `seating` has left, and keeps their score."""
    if len(seating) not in AT_TABLE:
        raise BadEntry(Fault.TABLE_SIZE, number=len(seating))
    seated = replace(pad, persons=tuple(persons), seating=tuple(seating))
    if seated.seating != pad.seating or dealer != pad.next_dealer:
        seated = replace(seated, dealer=dealer, dealt_from=pad.next_id)
    if len(seated.columns) > MOST_COLUMNS:
        raise BadEntry(Fault.TOO_MANY_COLUMNS, number=MOST_COLUMNS)
    return seated
