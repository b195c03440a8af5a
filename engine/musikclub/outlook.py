"""What a mix promises a DJ, in crowd, as the hard player judges it."""

from functools import lru_cache
from math import sqrt, tanh

from engine.game import Seat
from engine.musikclub.mix import Mix
from engine.musikclub.records import BARS, Sleeve, Voice

FORESIGHT = 3
"""In rounds."""
DISCOUNT = 0.7
"""For each round that applause lies ahead."""
DOUBT = 4.0
"""The lead in a line that is fairly safe against one turn of another DJ."""

OPEN_CHORD = 0.4
"""A bar with one free slot, which the next DJ may fill."""

_VOICES = tuple(Voice)

Line = tuple[tuple[int, int, bool], ...]
"""For each record in it: owner, die, and whether it loops."""


def outlook(mix: Mix, seats: int, seat: Seat, moved: Seat, turns: int) -> float:
    """What the mix promises `seat` over the others, as the turn of `moved` ends."""
    lines: dict[Voice, Line] = dict.fromkeys(_VOICES, ())
    filled = [0] * len(BARS)
    for (voice, _, sleeve), bar, owner, die in mix:
        lines[voice] += ((owner, die, sleeve is Sleeve.LOOP),)
        filled[bar] += 1
    share = 1 if (moved + 1) % seats == seat else -1 / (seats - 1)
    chords = share * OPEN_CHORD * filled.count(len(_VOICES) - 1) if turns else 0
    return chords + sum([_line_outlook(line, seats, seat, moved, turns) for line in lines.values()])


@lru_cache(maxsize=20_000)
def _line_outlook(line: Line, seats: int, seat: Seat, moved: Seat, turns: int) -> float:
    """Applause as the dice fade. The next DJ's is certain, and each later one less so."""
    worth, fades = 0.0, [0] * seats
    for turn in range(min(turns, FORESIGHT * seats)):
        dj, sums = (moved + 1 + turn) % seats, [0] * seats
        for owner, die, loops in line:
            sums[owner] += die if loops else max(0, die - fades[owner])
        lead = sums.pop(dj) - max(sums)
        holds = (1 + tanh((lead - 1) / (DOUBT * sqrt(turn)))) / 2 if turn else lead > 0
        worth += holds * DISCOUNT ** (turn / seats) * (1 if dj == seat else -1 / (seats - 1))
        fades[dj] += 1
    return worth
