"""A round that is being entered on a private panel.

Every button carries the whole draft, so a panel survives a restart. Quick taps outrun the redraw,
though, and would each start from the same old draft. So the newest draft is also kept in memory.
"""

import asyncio
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from cachetools import LRUCache

from bot.delivery.private import PrivateMessage
from bot.wording import Say
from engine.doppelkopf.entries import Entry
from engine.doppelkopf.pad import MOST_POINTS
from engine.doppelkopf.value import Band, Call, Party, Played


@dataclass(frozen=True, slots=True)
class Draft:
    seen: int
    """For a new round, the pad's next id when the scorer began. For an edit, the round's edition."""
    entry: Entry = field(default_factory=Entry)
    row_id: int | None = None
    serial: int = 0
    """Rises with each save, which makes a second click on Save recognisable."""

    @property
    def code(self) -> str:
        entry = self.entry
        parts: list[Any] = [self.seen, self.row_id, self.serial, _listed(entry.chosen), entry.points]
        parts += [
            f"{entry.solo:d}{entry.bock:d}",
            entry.dealer,
            None if entry.players is None else _listed(entry.players) or "-",
        ]
        return ".".join(
            "" if part is None else str(part) for part in (*parts, entry.played and played_code(entry.played))
        )

    @classmethod
    def parse(cls, code: str) -> "Draft":
        seen, row_id, serial, chosen, points, flags, dealer, players, played = code.split(".")
        entry = Entry(
            chosen=_unlisted(chosen),
            points=int(points),
            solo=flags[0] == "1",
            bock=flags[1] == "1",
            played=parse_played(played) if played else None,
            dealer=int(dealer) if dealer else None,
            players=_unlisted(players) if players else None,
        )
        return cls(int(seen), entry, int(row_id) if row_id else None, int(serial))

    def changed(self, **fields: Any) -> "Draft":
        return replace(self, entry=replace(self.entry, **fields))

    def after(self, tap: str, values: tuple[int, ...] = ()) -> "Draft":
        """A switch names the value that it sets, so a doubled tap does not flip it back."""
        others = self.entry.chosen
        match tap.split("."):
            case ["winner", player, state]:
                others = tuple(other for other in others if other != int(player))
                return self.changed(chosen=(*others, int(player)) if state == "on" else others)
            case ["points", step]:
                return self.changed(points=max(0, min(MOST_POINTS, self.entry.points + int(step))))
            case ["solo" | "bock" as switch, state]:
                return self.changed(**{switch: state == "on"})
            case ["dealer"]:
                return self.changed(dealer=values[0], players=None)
            case ["players"]:
                return self.changed(players=values)
            case ["undecided", seen]:  # so that saving asks again
                return replace(self, seen=int(seen))
            case ["plain"]:
                return self.changed(played=None, chosen=())
        return self


def _listed(players: tuple[int, ...]) -> str:
    return "-".join(map(str, players))


def _unlisted(text: str) -> tuple[int, ...]:
    return tuple(int(part) for part in text.split("-") if part)


def played_code(played: Played) -> str:
    parties = [(party.call, party.foxes, party.doppelkopfs, party.karlchen) for party in (played.re, played.kontra)]
    return "".join(f"{digit:x}" for digit in (played.band, *parties[0], *parties[1], played.solo))


def parse_played(code: str) -> Played:
    digits = [int(digit, 16) for digit in code]
    re, kontra = (Party(Call(call), *specials) for call, *specials in (digits[1:5], digits[5:9]))
    return Played(Band(digits[0]), re, kontra, bool(digits[9]))


class Shown(NamedTuple):
    pad_id: int
    changes: int
    say: Say


@dataclass
class OpenPanel:
    draft: Draft
    message: PrivateMessage | None = None
    shown: Shown | None = None
    """The pad that it is entering a new round on. None while it shows anything else, or is being saved."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the draft is saved, so that no tap draws it half way. Never while Discord is asked."""


class OpenPanels:
    def __init__(self) -> None:
        self._by_message: LRUCache[int | None, OpenPanel] = LRUCache(1_000)

    def of(self, message_id: int | None, posted: Draft) -> OpenPanel:
        return self._by_message.setdefault(message_id, OpenPanel(posted))

    def begin_anew(self, message_id: int | None, draft: Draft) -> Draft:
        panel = self.of(message_id, draft)
        panel.draft, panel.shown = replace(draft, serial=panel.draft.serial), None
        return panel.draft

    def behind(self, pad_id: int, changes: int) -> list[OpenPanel]:
        """Those that show an earlier state of this pad."""
        return [
            panel
            for panel in self._by_message.values()
            if panel.shown and panel.shown.pad_id == pad_id and panel.shown.changes < changes
        ]
