"""Writing on a pad. Each function gives a new pad, or refuses with a reason."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.doppelkopf.pad import (
    AT_TABLE,
    MOST_COLUMNS,
    MOST_FREE_POINTS,
    MOST_POINTS,
    MOST_ROUNDS,
    BockRule,
    FreeRow,
    Pad,
    Players,
    Round,
    Row,
    Settings,
    Trigger,
)
from engine.doppelkopf.value import Band, Played, Side, value_of


class Fault(StrEnum):
    WINNERS = "winners"
    SOLO_WITH_TWO = "solo_with_two"
    SOLO_MISSING = "solo_missing"
    SITS_OUT = "sits_out"
    NOT_FOUR = "not_four"
    NEGATIVE = "negative"
    ABSURD = "absurd"
    RE_PLAYERS = "re_players"
    IMPOSSIBLE = "impossible"
    NO_BOCK = "no_bock"
    NOT_ZERO = "not_zero"
    EMPTY = "empty"
    GONE = "gone"
    FULL = "full"
    TABLE_SIZE = "table_size"
    TOO_MANY_COLUMNS = "too_many_columns"


class BadEntry(Exception):
    def __init__(self, fault: Fault, player: int | None = None, number: int = 0) -> None:
        super().__init__(fault)
        self.fault, self.player, self.number = fault, player, number


@dataclass(frozen=True, slots=True)
class Entry:
    """A round as the scorer gives it."""

    chosen: Players = ()
    """The winners or, with `played`, Re."""
    points: int = 1
    solo: bool = False
    bock: bool = False
    played: Played | None = None
    dealer: int | None = None
    players: Players | None = None
    """These two override the seating."""

    @classmethod
    def of(cls, saved: Round) -> "Entry":
        chosen = saved.party if saved.played else saved.winners
        return cls(chosen, abs(saved.value), saved.solo, saved.declared_bock, saved.played)


def line_up(pad: Pad, entry: Entry, old: Round | None = None) -> tuple[int, Players]:
    """Who deals and who plays: as overridden, as stored with the round being edited, or as the seating says."""
    if entry.dealer is not None and entry.dealer in pad.seating:
        dealer, players = entry.dealer, pad.playing(entry.dealer)
    elif old:
        dealer, players = old.dealer, old.players[:4]
    else:
        dealer, players = pad.next_dealer, pad.playing(pad.next_dealer)
    return dealer, players if entry.players is None else entry.players


def write(pad: Pad, entry: Entry, row_id: int | None = None) -> Pad:
    """Add a round, or with `row_id` replace one."""
    old = None if row_id is None else pad.row(row_id)
    if row_id is not None and not isinstance(old, Round):
        raise BadEntry(Fault.GONE)
    old = old if isinstance(old, Round) else None
    dealer, players = line_up(pad, entry, old)
    party, value, party_won, solo = _result(entry, players, pad.settings)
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
        played=entry.played and replace(entry.played, solo=solo),
        edition=old.edition + 1 if old else 0,
    )
    if entry.bock or triggers_of(new) & set(pad.settings.triggers):
        kept = old.starts_bock if old and old.starts_bock is not BockRule.OFF else pad.settings.bock
        new = replace(new, starts_bock=kept)
    if dealer != (old.dealer if old else pad.next_dealer) and new.id >= pad.dealt_from:
        pad = replace(pad, dealer=dealer, dealt_from=new.id)
    return _put(pad, new)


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
        worth = value_of(replace(entry.played, solo=len(chosen) == 1), settings.doubling)
        return chosen, worth.for_re, None if worth.winner is None else worth.winner is Side.RE, len(chosen) == 1
    if len(chosen) not in (1, 2, 3):
        raise BadEntry(Fault.WINNERS)
    if entry.solo == (len(chosen) == 2):
        raise BadEntry(Fault.SOLO_WITH_TWO if entry.solo else Fault.SOLO_MISSING)
    if not 0 <= entry.points <= MOST_POINTS:
        raise BadEntry(Fault.NEGATIVE if entry.points < 0 else Fault.ABSURD, number=MOST_POINTS)
    if len(chosen) == 3:
        return tuple(player for player in players if player not in chosen), -entry.points, False, True
    return chosen, entry.points, True, entry.solo


def triggers_of(new: Round) -> set[Trigger]:
    """P5."""
    played, lost = new.played, new.party_won is not True
    happened = {
        Trigger.ZERO: new.value == 0,
        Trigger.LOST_SOLO: new.solo and lost,
        Trigger.EVEN: played and played.band is Band.EVEN,
        Trigger.LOST_RE: played and played.re.call and lost,
        Trigger.LOST_KONTRA: played and played.kontra.call and new.party_won is not False,
    }
    return {trigger for trigger, did in happened.items() if did}


def write_free(pad: Pad, amounts: Mapping[int, int], note: str, row_id: int | None = None) -> Pad:
    old = None if row_id is None else pad.row(row_id)
    if row_id is not None and not isinstance(old, FreeRow):
        raise BadEntry(Fault.GONE)
    if any(abs(amount) > MOST_FREE_POINTS for amount in amounts.values()):
        raise BadEntry(Fault.ABSURD, number=MOST_FREE_POINTS)
    if not any(amounts.values()):
        raise BadEntry(Fault.EMPTY)
    if total := sum(amounts.values()):
        raise BadEntry(Fault.NOT_ZERO, number=total)
    kept = tuple((player, amount) for player, amount in amounts.items() if amount)
    return _put(pad, FreeRow(old.id, kept, note, old.edition + 1) if old else FreeRow(pad.next_id, kept, note))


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
