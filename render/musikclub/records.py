"""Records: in their covers, and spinning in the mix."""

from dataclasses import replace
from functools import lru_cache

from engine.musikclub.records import HIGHEST_DIE, Record, Sleeve, Voice
from render import seats
from render.canvas import Canvas, Sprite, sprite
from render.musikclub.colours import (
    DARK,
    DECK,
    PALETTE,
    SLEEVE_COLOURS,
    STEEL,
    VOICE_COLOURS,
    deep,
    neon,
    unlit,
)
from render.musikclub.emblems import emblem, instrument
from render.musikclub.shapes import area, box, clipped, disc, inlay, line, placed
from render.musikclub.words import Words
from render.seats import Mark
from render.svg import Face
from render.theme import INK, PAPER, SMALL, VALUE, Colour

COVER = 188, 210
SLOT = 158, 94
BAND = 134


def vinyl(radius: float) -> str:
    """Around 0, 0, without its label."""
    sheen = area("M0 0L-46-86A98 98 0 0 1-10-97ZM0 0L46 86A98 98 0 0 1 10 97Z", STEEL)
    grooves = "".join(disc((0, 0), groove, None, DECK, 100 / radius * 1.4) for groove in (88, 76, 64))
    return placed(disc((0, 0), 100, DARK) + placed(sheen, (0, 0), turned=-20) + grooves, (0, 0), radius / 100)


def _pattern(voice: Voice, ink: Colour) -> str:
    """Each voice's cover has its own print."""
    match voice:
        case Voice.SOPRANO:
            return "".join(placed(area("M0 0L-22-200H22Z", ink), (54, 88), 1, angle) for angle in range(0, 360, 26))
        case Voice.ALTO:
            return "".join(line(f"M{x} 220l130-190", ink, 10) for x in range(-130, 190, 34))
        case Voice.TENOR:
            return "".join(disc((x + y % 48 / 2, y), 6.5, ink) for x in range(0, 200, 24) for y in range(48, 220, 24))
        case Voice.BASS:
            return "".join(disc((54, 88), radius, None, ink, 9) for radius in range(58, 200, 22))


@lru_cache(maxsize=40)
def cover(voice: Voice, sleeve: Sleeve | None, playable: bool) -> Sprite:
    """With a blank label and a blank die."""
    colour = VOICE_COLOURS[voice]
    (width, height) = COVER
    paper, light = (colour, PAPER) if playable else (unlit(colour), deep(colour))
    art = box((0, 0), COVER, 0, paper) + (_pattern(voice, deep(colour)) if playable else "")
    art += box((0, 0), (width, 44), 0, paper)
    art += placed(vinyl(45), (54, 88)) + disc((54, 88), 32, light) + box((110, 54), (68, 68), 15, light, INK)
    if sleeve:
        art += box((0, BAND), (width, height), 0, SLEEVE_COLOURS[sleeve] if playable else DECK)
        art += placed(emblem(sleeve), (38, BAND + 21), 0.38)
    else:
        art += placed(instrument(voice, light), (width / 2, 170), 0.82)
    return sprite(PALETTE, width, height, clipped(art, box((0, 0), COVER, 9, paper)), shadow=True)


def put_cover(canvas: Canvas, words: Words, record: Record, left: float, top: float, playable: bool = True) -> None:
    sleeve = words.sleeves[record.sleeve] if record.sleeve else None
    about = (sleeve.name, sleeve.brief) if sleeve else None
    canvas.put(_lettered(record, playable, words.voices[record.voice], words.notes[record.note], about), left, top)


@lru_cache(maxsize=160)
def _lettered(record: Record, playable: bool, voice: str, note: str, sleeve: tuple[str, str] | None) -> Sprite:
    colour = VOICE_COLOURS[record.voice]
    middle = COVER[0] / 2
    paper, light = (colour, PAPER) if playable else (unlit(colour), deep(colour))
    canvas = Canvas(PALETTE, blank := cover(record.voice, record.sleeve, playable))
    canvas.text((middle, 21), voice, 36, INK, paper, face=Face.DISPLAY, width=176)
    canvas.text((54, 88), note, VALUE, INK, light, face=Face.DISPLAY)
    or_more = record.cost < HIGHEST_DIE
    canvas.text((133 if or_more else 144, 88), str(record.cost), VALUE, INK, light, face=Face.DISPLAY)
    if or_more:
        canvas.text((161, 86), "+", 38, INK, light)
    if record.sleeve and sleeve:
        band = SLEEVE_COLOURS[record.sleeve] if playable else DECK
        (name, brief) = sleeve
        canvas.text((66, BAND + 21), name, 36, PAPER, band, align=0, face=Face.DISPLAY)
        canvas.text((middle, BAND + 56), brief, SMALL, PAPER, band, bold=False, width=186)
    return replace(blank, image=canvas.flattened())


@lru_cache(maxsize=8)
def spinning(mark: Mark, fresh: bool) -> Sprite:
    """A slot in its owner's colour, with their shape as the record's label."""
    edge, stroke = (PAPER, 6) if fresh else (neon(mark.colour), 2)
    art = box((0, 0), SLOT, 14, mark.colour, edge, stroke) + placed(vinyl(41), (46, 47))
    label = seats.shape(mark, (46, 47), 24) + disc((46, 47), 3.5, DARK)
    return inlay(*SLOT, art + label)
