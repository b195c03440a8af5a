"""Parts of the club, as pictures for the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.musikclub.mix import Mix
from engine.musikclub.records import Record, Voice
from engine.musikclub.state import Club
from render.canvas import Canvas
from render.musikclub import crates, hand, mix, room
from render.musikclub.colours import FLOOR, PALETTE
from render.musikclub.words import Prospect, Words
from render.seats import Sitter
from render.svg import Face
from render.theme import PAPER, WIDTH

MARGIN = 16
CAPTION = 84


class Step(NamedTuple):
    caption: str
    mix: Mix
    voices: Sequence[Voice]


def _floor(height: int) -> Canvas:
    return Canvas(PALETTE, room.room(height))


def draw_crowds(words: Words, sitters: Sequence[Sitter], when: str, crowds: Sequence[int], goal: int) -> bytes:
    canvas = _floor(room.STAGE + MARGIN)
    room.put_stage(canvas, when, words.goal)
    room.put_djs(canvas, words, sitters, crowds, goal, ())
    return canvas.png()


def draw_steps(words: Words, sitters: Sequence[Sitter], chords: Sequence[str], steps: Sequence[Step]) -> bytes:
    top = MARGIN + mix.HEADER
    canvas = _floor(top + sum(CAPTION + len(step.voices) * mix.ROW for step in steps))
    mix.put_bars(canvas, words, chords, MARGIN)
    for step in steps:
        mix.put_lines(canvas, words, sitters, step.mix, top, voices=step.voices)
        top += len(step.voices) * mix.ROW + CAPTION
        canvas.text((WIDTH / 2, top - 52), step.caption, 42, PAPER, FLOOR, face=Face.DISPLAY)
    return canvas.png()


def draw_choice(
    words: Words, sitters: Sequence[Sitter], club: Club, record: Record, prospects: Sequence[Prospect]
) -> bytes:
    top = MARGIN + mix.HEADER
    canvas = _floor(top + mix.ROW + 270)
    lit = [(record.voice, prospect.bar) for prospect in prospects]
    mix.put_bars(canvas, words, club.chords, MARGIN, record.note)
    mix.put_lines(canvas, words, sitters, club.mix, top, voices=[record.voice], lit=lit)
    hand.put_choice(canvas, words, record, prospects, top + mix.ROW - 6)
    return canvas.png()


def draw_sleeves(words: Words) -> bytes:
    canvas = _floor(crates.SHELF + room.EDGE)
    crates.put_sleeves(canvas, words, room.EDGE)
    return canvas.png()
