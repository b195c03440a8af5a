"""A round that is being entered on a private panel.

Every button carries the whole draft, so a panel survives a restart.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import MOST_POINTS, Kind
from engine.doppelkopf.value import Band, Call, Party, Played, Side

KINDS = (None, *Kind)
SIDES = (None, *Side)


@dataclass(frozen=True, slots=True)
class Draft:
    seen: int
    """For a new round, the pad's next id when the scorer began. For an edit, the round's edition."""
    entry: Entry = field(default_factory=Entry)
    row_id: int | None = None
    serial: int = 0
    """Rises with each save, which makes a second click on Save recognisable."""
    lacks_eyes: bool = False
    """A value is being worked out, and the band in `entry` is not the scorer's yet."""

    @property
    def code(self) -> str:
        entry = self.entry
        flags = (entry.solo, entry.bock, entry.hearts_trick, self.lacks_eyes)
        picks = (KINDS.index(entry.kind), SIDES.index(entry.winning_side))
        parts: list[Any] = [self.seen, self.row_id, self.serial, _listed(entry.chosen), entry.points]
        parts += [
            "".join(f"{digit:x}" for digit in (*flags, *picks)),
            entry.dealer,
            None if entry.players is None else _listed(entry.players) or "-",
        ]
        return ".".join(
            "" if part is None else str(part) for part in (*parts, entry.played and played_code(entry.played))
        )

    @classmethod
    def parse(cls, code: str) -> "Draft":
        seen, row_id, serial, chosen, points, flags, dealer, players, played = code.split(".")
        solo, bock, hearts_trick, lacks_eyes, kind, side = (int(digit, 16) for digit in flags.ljust(6, "0"))
        entry = Entry(
            chosen=_unlisted(chosen),
            points=int(points),
            solo=bool(solo),
            bock=bool(bock),
            played=parse_played(played) if played else None,
            dealer=int(dealer) if dealer else None,
            players=_unlisted(players) if players else None,
            kind=KINDS[kind],
            winning_side=SIDES[side],
            hearts_trick=bool(hearts_trick),
        )
        return cls(int(seen), entry, int(row_id) if row_id else None, int(serial), bool(lacks_eyes))

    def changed(self, **fields: Any) -> "Draft":
        return replace(self, entry=replace(self.entry, **fields))

    def guided(self) -> "Draft":
        """Those who were ticked as winners need not be Re, so they are not carried over."""
        if self.entry.played:
            return self
        return replace(self.changed(played=Played(Band.FROM_121), chosen=(), solo=False), lacks_eyes=True)

    def following(self, seen: int) -> "Draft":
        """For the next round. Nothing is kept but the way of entering it."""
        blank = Draft(seen, serial=self.serial)
        return blank.guided() if self.entry.played else blank

    def after(self, tap: str, values: Sequence[str] = ()) -> "Draft":
        """A switch names the value that it sets, so a doubled tap does not flip it back."""
        others = self.entry.chosen
        played = self.entry.played
        match tap.split("."):
            case ["winner", player, state]:
                others = tuple(other for other in others if other != int(player))
                return self.changed(chosen=(*others, int(player)) if state == "on" else others)
            case ["value", points]:
                return self.changed(points=int(points))
            case ["points", step]:
                return self.changed(points=max(0, min(MOST_POINTS, self.entry.points + int(step))))
            case ["solo" | "bock" | "hearts_trick" as switch, state]:
                return self.changed(**{switch: state == "on"})
            case ["kind"]:
                return self.changed(kind=KINDS[int(values[0])])
            case ["dealer"]:
                return self.changed(dealer=int(values[0]), players=None)
            case ["players"]:
                return self.changed(players=tuple(map(int, values)))
            case ["undecided", seen]:  # so that saving asks again
                return replace(self, seen=int(seen))
            case ["guided"]:
                return self.guided()
            case ["plain"]:
                return replace(self.changed(played=None, chosen=()), lacks_eyes=False)
            case ["eyes"] if played:
                return replace(self.changed(played=replace(played, band=Band(int(values[0])))), lacks_eyes=False)
            case ["call" | "extra", side, counted, count] if played:
                return self.changed(played=_counting(played, side, counted, int(count)))
            case ["rare"] if played:
                return self.changed(played=_with_rare(played, values))
        return self


def _counting(played: Played, side: str, counted: str, count: int) -> Played:
    values: dict[str, Any] = {counted: Call(count) if counted == "call" else count}
    parties: dict[str, Any] = {side: replace(played.party(Side(side)), **values)}
    return replace(played, **parties)


def _with_rare(played: Played, picked: Sequence[str]) -> Played:
    """Each pick is a side, a field and a count. An Absage that is taken back leaves the Re or Kontra."""
    for side in Side:
        played = _counting(played, side, "call", min(played.party(side).call, Call.ANNOUNCED))
        played = _counting(played, side, "karlchen_caught", 0)
    for side_name, field_name, count in sorted(pick.split(".") for pick in picked):
        played = _counting(played, side_name, field_name, int(count))
    return played


def _listed(players: tuple[int, ...]) -> str:
    return "-".join(map(str, players))


def _unlisted(text: str) -> tuple[int, ...]:
    return tuple(int(part) for part in text.split("-") if part)


def played_code(played: Played) -> str:
    parties = [(party.call, party.foxes, party.doppelkopfs, party.karlchen) for party in (played.re, played.kontra)]
    caught = played.re.karlchen_caught, played.kontra.karlchen_caught
    return "".join(f"{digit:x}" for digit in (played.band, *parties[0], *parties[1], played.solo, *caught))


def parse_played(code: str) -> Played:
    digits = [int(digit, 16) for digit in code.ljust(12, "0")]
    re, kontra = (
        Party(Call(call), *specials) for call, *specials in ([*digits[1:5], digits[10]], [*digits[5:9], digits[11]])
    )
    return Played(Band(digits[0]), re, kontra, bool(digits[9]))
