"""The mix: bars across, lines down, and beside each line who holds it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from engine.musikclub.mix import Mix, holders, in_slot
from engine.musikclub.records import BARS, CHORDS, Sleeve, Voice
from render import seats
from render.canvas import Canvas, Sprite, sprite
from render.musikclub.colours import CHEER, DARK, DECK, FLOOR, HAZE, PALETTE, ROOM, STEEL, VOICE_COLOURS, unlit
from render.musikclub.crowd import cheer_art
from render.musikclub.emblems import instrument, sticker
from render.musikclub.records import SLOT, spinning
from render.musikclub.room import EDGE
from render.musikclub.shapes import box, die, disc, inlaid_pane, inlay, line, pane, placed
from render.musikclub.words import Words
from render.seats import Sitter
from render.svg import Face
from render.theme import GOLD, INK, PAPER, SMALL, VALUE, WIDTH

HEADER = 52
ROW = SLOT[1] + 6
COLUMN = SLOT[0] + 6
TAB = 138
LEFT = EDGE + TAB + 6
HOLDER = LEFT + len(BARS) * COLUMN + 4
HOLDER_WIDTH = WIDTH - EDGE - HOLDER

Slot = tuple[Voice, int]


@cache
def tab(voice: Voice) -> Sprite:
    art = box((0, 0), (TAB, SLOT[1]), 14, VOICE_COLOURS[voice]) + placed(instrument(voice), (TAB / 2, 29), 0.56)
    return inlay(TAB, SLOT[1], art)


@cache
def free_slot(completes: bool) -> Sprite:
    """An empty deck. The last of a bar shows the fan whom it wins."""
    platter = (
        disc((70, 47), 35, ROOM, STEEL, 2)
        + disc((70, 47), 4, STEEL)
        + line("M124 20V54L112 70", STEEL, 4)
        + disc((124, 20), 7, STEEL)
    )
    art = placed(cheer_art(), (112, 46), 1.1) if completes else platter
    return inlay(*SLOT, box((0, 0), SLOT, 14, DECK, CHEER if completes else None) + art)


@cache
def _frame() -> Sprite:
    """Edged in black on both sides, since gold alone is lost on orange."""
    size = SLOT[0] + 16, SLOT[1] + 22
    return sprite(
        PALETTE,
        *size,
        box((0, 0), size, 16, None, DARK, 19) + box((4, 4), (size[0] - 8, size[1] - 8), 16, None, GOLD, 11),
    )


def put_bars(canvas: Canvas, words: Words, chords: Sequence[str], top: float, note: str | None = None) -> None:
    """Each bar's number and notes. A chosen `note` stands out."""
    y = top + HEADER / 2 - 2
    canvas.text((LEFT - 14, y), words.bar, SMALL, HAZE, FLOOR, align=1)
    canvas.text((HOLDER + HOLDER_WIDTH / 2, y), words.holder, SMALL, HAZE, FLOOR, width=HOLDER_WIDTH)
    for bar, chord in enumerate(chords):
        notes = tuple((words.notes[letter], letter == note) for letter in CHORDS[chord])
        canvas.put(_bar_head(bar, notes), LEFT + bar * COLUMN + 7, y - 22)


@lru_cache(maxsize=128)
def _bar_head(bar: int, notes: tuple[tuple[str, bool], ...]) -> Sprite:
    canvas = Canvas(PALETTE, pill := pane(SLOT[0] - 14, 44, PAPER))
    canvas.put(pane(36, 38, DARK, on=PAPER), 3, 3)
    canvas.text((21, 22), str(bar + 1), 36, PAPER, DARK, face=Face.DISPLAY)
    for index, (letter, is_chosen) in enumerate(notes):
        if is_chosen:
            canvas.centre(pane(32, 44, GOLD, INK, 2, PAPER), 58 + 32 * index, 22)
        canvas.text((58 + 32 * index, 22), letter, 34, INK, GOLD if is_chosen else PAPER)
    return replace(pill, image=canvas.flattened())


def put_lines(
    canvas: Canvas,
    words: Words,
    sitters: Sequence[Sitter],
    mix: Mix,
    top: float,
    *,
    voices: Sequence[Voice] = tuple(Voice),
    fresh: Collection[Slot] = (),
    lit: Collection[Slot] = (),
) -> None:
    held = holders(mix, len(sitters))
    for row, voice in enumerate(voices):
        y = top + row * ROW
        canvas.put(tab(voice), EDGE, y)
        canvas.text((EDGE + TAB / 2, y + 72), words.voices[voice], SMALL, INK, VOICE_COLOURS[voice])
        for bar in BARS:
            _put_slot(canvas, sitters, mix, (voice, bar), y, (voice, bar) in fresh)
        _put_holder(canvas, words, sitters, held, voice, y)
        if lit and all(voice is not chosen for chosen, _ in lit):
            canvas.shade(pane(WIDTH, ROW, DARK), 0, y - 3)
    for voice, bar in lit:
        canvas.centre(_frame(), LEFT + bar * COLUMN + SLOT[0] / 2, top + voices.index(voice) * ROW + SLOT[1] / 2)


def _put_slot(canvas: Canvas, sitters: Sequence[Sitter], mix: Mix, slot: Slot, y: float, fresh: bool) -> None:
    x = LEFT + slot[1] * COLUMN
    playing = in_slot(mix, *slot)
    if playing is None:
        completes = sum(other.bar == slot[1] for other in mix) == len(Voice) - 1
        canvas.put(free_slot(completes), x, y)
        if completes:
            canvas.text((x + 50, y + 47), "+1", VALUE, CHEER, DECK, face=Face.DISPLAY)
        return
    canvas.put(_with_its_die(sitters[playing.owner].mark, fresh, playing.die), x, y)
    # The other sleeves have had their effect, and are only shown while they explain what has just happened.
    if playing.record.sleeve and (fresh or playing.record.sleeve is Sleeve.LOOP):
        canvas.put(sticker(playing.record.sleeve, 56, DARK), x - 8, y + 43)


@lru_cache(maxsize=48)
def _with_its_die(mark: seats.Mark, fresh: bool, pips: int) -> Sprite:
    canvas = Canvas(PALETTE, spinning(mark, fresh))
    canvas.centre(die(pips, 66, mark.colour), 119, 47)
    return Sprite(canvas.flattened())


def _put_holder(
    canvas: Canvas,
    words: Words,
    sitters: Sequence[Sitter],
    held: Mapping[Voice, tuple[int, int]],
    voice: Voice,
    y: float,
) -> None:
    """In the line's own colour, so that it is not taken for a fifth bar."""
    middle = y + SLOT[1] / 2
    colour = VOICE_COLOURS[voice]
    if voice not in held:
        canvas.put(inlaid_pane(HOLDER_WIDTH, SLOT[1], DARK, unlit(colour)), HOLDER, y)
        canvas.text((HOLDER + HOLDER_WIDTH / 2, middle), words.nobody, SMALL, HAZE, DARK, bold=False)
        return
    seat, lead = held[voice]
    canvas.put(inlaid_pane(HOLDER_WIDTH, SLOT[1], colour), HOLDER, y)
    canvas.centre(seats.token(PALETTE, sitters[seat], 88, colour), HOLDER + 48, middle)
    canvas.text((HOLDER + 130, y + 22), words.lead, SMALL, INK, colour, bold=False)
    canvas.text((HOLDER + 130, y + 62), str(lead), VALUE + 4, INK, colour, face=Face.DISPLAY)
