"""Where everything stands in the club during the night."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.musikclub.records import Record, Voice
from engine.musikclub.state import Club
from render.canvas import Canvas
from render.musikclub import hand, mix, room
from render.musikclub.colours import PALETTE
from render.musikclub.words import Offer, Prospect, Words
from render.seats import Sitter
from render.theme import WIDTH

LINES = room.STAGE + mix.HEADER
BELOW = LINES + len(Voice) * mix.ROW


@dataclass(frozen=True, slots=True)
class Night:
    """What everyone sees."""

    club: Club
    sitters: Sequence[Sitter]
    words: Words
    when: str
    is_last_round: bool = False
    fresh: Collection[mix.Slot] = ()
    """The slots whose records have just been spun."""


def _club(night: Night, height: int, note: str | None = None, lit: Collection[mix.Slot] = ()) -> Canvas:
    club = night.club
    words = night.words
    canvas = Canvas(PALETTE, room.room(height))
    room.put_stage(canvas, night.when, words.goal, sorted(club.dice), night.is_last_round)
    room.put_djs(canvas, words, night.sitters, [crowd.total for crowd in club.crowds], club.target, [club.turn])
    mix.put_bars(canvas, words, club.chords, room.STAGE, note)
    mix.put_lines(canvas, words, night.sitters, club.mix, LINES, fresh=night.fresh, lit=lit)
    return canvas


def draw_board(night: Night) -> bytes:
    canvas = _club(night, BELOW + 2 + room.DANCERS)
    canvas.put(room.dance_floor(), 0, BELOW + 2)
    return canvas.png()


def draw_hand(night: Night, offers: Sequence[Offer]) -> bytes:
    canvas = _club(night, WIDTH)
    hand.put_hand(canvas, night.words, offers, BELOW + 12)
    return canvas.png()


def draw_choice(night: Night, record: Record, places: Sequence[Prospect]) -> bytes:
    canvas = _club(night, WIDTH, record.note, [(record.voice, place.bar) for place in places])
    hand.put_choice(canvas, night.words, record, places, BELOW + 12)
    return canvas.png()
