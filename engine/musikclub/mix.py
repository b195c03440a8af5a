"""The mix, and what a spin or a fade does to it."""

from collections.abc import Callable
from typing import NamedTuple

from engine.game import Seat
from engine.musikclub.actions import Spin
from engine.musikclub.records import DUCK_BY, HIGHEST_DIE, SWELL_BY, Record, Sleeve, Voice


class Playing(NamedTuple):
    """A record in its slot, with its die."""

    record: Record
    bar: int
    owner: Seat
    die: int


Mix = tuple[Playing, ...]


class Spun(NamedTuple):
    mix: Mix
    crowd: int
    covered: Playing | None
    full_chord: Mix | None
    """The mix as it sounded when the bar filled, before the record's effect."""


def in_slot(mix: Mix, voice: Voice, bar: int) -> Playing | None:
    return next((playing for playing in mix if playing.bar == bar and playing.record.voice is voice), None)


def loudness(mix: Mix, seats: int) -> dict[Voice, list[int]]:
    """For each line, each DJ's dice added up."""
    sums = {voice: [0] * seats for voice in Voice}
    for playing in mix:
        sums[playing.record.voice][playing.owner] += playing.die
    return sums


def holders(mix: Mix, seats: int) -> dict[Voice, tuple[Seat, int]]:
    """M4: who holds each line that is held, and by how much."""
    held = {}
    for voice, sums in loudness(mix, seats).items():
        *_, second, first = sorted(sums)
        if first > second:
            held[voice] = Seat(sums.index(first)), first - second
    return held


def _turned(mix: Mix, by: int, which: Callable[[Playing], bool]) -> Mix:
    turned = (
        playing._replace(die=min(HIGHEST_DIE, playing.die + by)) if which(playing) else playing for playing in mix
    )
    return tuple(playing for playing in turned if playing.die > 0)


def faded(mix: Mix, seat: Seat) -> Mix:
    """M5."""
    return _turned(mix, -1, lambda playing: playing.owner == seat and playing.record.sleeve is not Sleeve.LOOP)


def spun(mix: Mix, seat: Seat, spin: Spin) -> Spun:
    """M3, M7, M8."""
    record, bar = spin.record, spin.bar
    covered, new = in_slot(mix, record.voice, bar), Playing(record, bar, seat, spin.die)
    mix = (*(playing for playing in mix if playing is not covered), new)
    full_chord = mix if covered is None and sum(playing.bar == bar for playing in mix) == len(Voice) else None
    if record.sleeve is Sleeve.SWELL:
        mix = _turned(
            mix, SWELL_BY, lambda other: other is not new and other.owner == seat and other.record.voice is record.voice
        )
    elif record.sleeve is Sleeve.DUCK:
        mix = _turned(mix, -DUCK_BY, lambda other: other.owner != seat and other.bar == bar)
    return Spun(mix, bool(full_chord) + (record.sleeve is Sleeve.DROP), covered, full_chord)
