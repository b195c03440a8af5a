"""M1 to M3 and M9: the records and numbers, as data, so that another rulebook can replace them."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Voice(StrEnum):
    SOPRANO = "soprano"
    ALTO = "alto"
    TENOR = "tenor"
    BASS = "bass"


class Sleeve(StrEnum):
    SWELL = "swell"
    DUCK = "duck"
    LOOP = "loop"
    DROP = "drop"


BARS = range(4)
CHORDS = {"C": "CEG", "Dm": "DFA", "F": "FAC", "G": "GBD", "Am": "ACE"}
PROGRESSIONS = (("C", "G", "Am", "F"), ("C", "Am", "Dm", "G"), ("Am", "F", "C", "G"), ("Dm", "G", "C", "Am"))

PLAIN_COSTS = {
    Voice.SOPRANO: {"C": 1, "E": 1, "D": 2, "G": 2},
    Voice.ALTO: {"E": 1, "A": 1, "G": 2, "B": 2},
    Voice.TENOR: {"C": 1, "F": 1, "E": 2, "A": 2},
    Voice.BASS: {"C": 1, "G": 1, "F": 2, "A": 2},
}
SLEEVE_NOTES = {Voice.SOPRANO: "A", Voice.ALTO: "C", Voice.TENOR: "G", Voice.BASS: "C"}
SLEEVE_COSTS = {Sleeve.SWELL: 1, Sleeve.DUCK: 2, Sleeve.LOOP: 4, Sleeve.DROP: 6}
SWELL_BY = 2
DUCK_BY = 2
HIGHEST_DIE = 6
HAND_SIZE = 5
DICE = 2
TARGETS = {2: 14, 3: 11, 4: 9}
LAST_ROUND = 9


class Record(NamedTuple):
    voice: Voice
    note: str
    sleeve: Sleeve | None = None

    @property
    def cost(self) -> int:
        return SLEEVE_COSTS[self.sleeve] if self.sleeve else PLAIN_COSTS[self.voice][self.note]

    @property
    def code(self) -> str:
        return f"{self.voice[0]}{self.note}{self.sleeve or ''}"


Records = tuple[Record, ...]


def crate_of(sleeves: Iterable[Sleeve]) -> Records:
    plain = (Record(voice, note) for voice, costs in PLAIN_COSTS.items() for note in costs)
    return (*plain, *(Record(voice, note, sleeve) for sleeve in sleeves for voice, note in SLEEVE_NOTES.items()))


BY_CODE = {record.code: record for record in crate_of(Sleeve)}
