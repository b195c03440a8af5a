"""The mix as a score."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from engine.musikclub.mix import Mix
from engine.musikclub.records import BARS, Voice

TEMPO = 112
BEATS_A_BAR = 4

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
LOWEST_C = {Voice.SOPRANO: 72, Voice.ALTO: 60, Voice.TENOR: 48, Voice.BASS: 36}

RHYTHMS = {
    Voice.SOPRANO: ((0, 1.5), (1.5, 1.5), (3, 1)),
    Voice.ALTO: ((0, 4),),
    Voice.TENOR: ((0.5, 0.75), (1.5, 0.75), (2.5, 1.25)),
    Voice.BASS: ((0, 1.5), (2, 1.25), (3.5, 0.5)),
}
"""When in its bar each voice strikes its note, and for how long."""


@dataclass(frozen=True, slots=True)
class Note:
    """Times are in beats. Pitch and velocity are MIDI's."""

    voice: Voice
    time: float
    pitch: int
    velocity: int
    duration: float


@dataclass(frozen=True, slots=True)
class MusicRequested:
    occasion: Literal["chord", "night"]
    tempo: int
    beats: int
    notes: tuple[Note, ...]
    version: int = 1
    tag: Literal["music_requested"] = "music_requested"


def score(occasion: Literal["chord", "night"], mixes: Sequence[Mix]) -> MusicRequested:
    """The mixes one after another, four bars each."""
    notes = [
        Note(
            record.voice,
            (number * len(BARS) + bar) * BEATS_A_BAR + beat,
            LOWEST_C[record.voice] + SEMITONES[record.note],
            43 + 14 * die,
            duration,
        )
        for number, mix in enumerate(mixes)
        for record, bar, _, die in mix
        for beat, duration in RHYTHMS[record.voice]
    ]
    return MusicRequested(
        occasion,
        TEMPO,
        len(mixes) * len(BARS) * BEATS_A_BAR,
        tuple(sorted(notes, key=lambda note: (note.time, note.pitch))),
    )
