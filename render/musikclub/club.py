"""Where everything stands in the club."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from math import ceil

from engine.game import Seat
from engine.musikclub.mix import holders, in_slot
from engine.musikclub.records import BARS, CHORDS, Record, Sleeve, Voice
from engine.musikclub.rules import spins
from engine.musikclub.state import Club
from engine.musikclub.view import View
from render.canvas import Canvas
from render.musikclub import art
from render.musikclub.art import DARK, FLOOR, HAZE, NEON, SIGNS, SLEEVE
from render.theme import BODY, GOLD, PAPER, SMALL, WIDTH

EDGE = 18
DJ_HEIGHT = 88
SLOT = 170, 108
GRID_LEFT = 92
HAND_HEIGHT = 196


@dataclass(frozen=True, slots=True)
class Labels:
    names: Sequence[str]
    round: str
    held_by: str
    lead: Callable[[int], str]
    voices: Mapping[Voice, str]
    sleeves: Mapping[Sleeve, str]
    signs: Mapping[str, str]


def draw(view: View, labels: Labels, to_act: Collection[Seat], chosen: Record | None = None) -> bytes:
    """The club and, for a seat, its hand. For the record `chosen`, the slots that it can go to are lit."""
    club = view.club
    top = 76 + ceil(club.seats / 2) * (DJ_HEIGHT + 8)
    bottom, hand = top + 76 + len(Voice) * (SLOT[1] + 6), () if club.over else sorted(view.hand, key=in_order)
    canvas = Canvas(art.PALETTE, art.background(bottom + (HAND_HEIGHT if hand else 0) + 14), labels.signs)
    canvas.put(art.tile(WIDTH - 2 * EDGE, 56, DARK), EDGE, 14)
    canvas.text((EDGE + 12, 42), labels.round, BODY, PAPER, DARK, align=0, width=700)
    for index, face in enumerate(club.dice):
        canvas.centre(art.die(face, 54, DARK), WIDTH - 54 - 66 * (len(club.dice) - 1 - index), 42)
    _djs(canvas, club, labels, club.leaders if club.over else to_act)
    open_ = spins(club, view.hand) if view.seat == club.turn else []
    _mix(canvas, club, labels, top, {(spin.record.voice, spin.bar) for spin in open_ if spin.record == chosen})
    for index, record in enumerate(hand):
        lit = record == chosen if chosen else any(spin.record == record for spin in open_)
        _held(canvas, record, labels, view.seat or 0, WIDTH / 2 + (index - (len(hand) - 1) / 2) * 194, bottom + 8, lit)
    return canvas.png()


def in_order(record: Record) -> tuple[int, int, str]:
    return list(Voice).index(record.voice), record.cost, record.note


def _djs(canvas: Canvas, club: Club, labels: Labels, lit: Collection[Seat]) -> None:
    """Each with their crowd as a level meter that ends at the target."""
    width = (WIDTH - 2 * EDGE - 10) // 2
    for seat, crowd in enumerate(club.crowds):
        x, y, neon, ground = (
            EDGE + seat % 2 * (width + 10),
            76 + seat // 2 * (DJ_HEIGHT + 8),
            NEON[seat],
            SLEEVE if seat in lit else FLOOR,
        )
        canvas.put(art.tile(width, DJ_HEIGHT, ground, GOLD if seat in lit else None), x, y)
        canvas.text(
            (x + 14, y + 29), f"{SIGNS[seat]} {labels.names[seat]}", BODY, neon, ground, align=0, width=width - 160
        )
        canvas.text((x + width - 14, y + 29), f"{crowd.total}/{club.target}", BODY, PAPER, ground, align=1)
        step = (width - 28) // club.target
        for level in range(club.target):
            canvas.put(
                art.tile(step - 5, 20, neon if level < crowd.total else DARK, on=ground), x + 16 + step * level, y + 57
            )


def _mix(canvas: Canvas, club: Club, labels: Labels, top: int, lit: Collection[tuple[Voice, int]]) -> None:
    (width, height), held = SLOT, holders(club.mix, club.seats)
    right = GRID_LEFT + len(BARS) * (width + 6)
    room = WIDTH - EDGE - right
    canvas.put(art.tile(WIDTH - 2 * EDGE, 72, DARK), EDGE, top)
    canvas.text((right + room / 2, top + 50), labels.held_by, SMALL, HAZE, DARK, width=room, bold=False)
    for bar, chord in enumerate(club.chords):
        x = GRID_LEFT + bar * (width + 6) + width / 2
        canvas.text((x, top + 20), f"{bar + 1} · {chord}", SMALL + 2, GOLD, DARK)
        canvas.text((x, top + 55), " ".join(map(canvas.sign, CHORDS[chord])), SMALL, HAZE, DARK, bold=False)
    for line, voice in enumerate(Voice):
        y = top + 76 + line * (height + 6)
        canvas.put(art.tile(GRID_LEFT - EDGE - 6, height, DARK), EDGE, y)
        canvas.text(
            ((GRID_LEFT + EDGE - 6) / 2, y + height / 2),
            labels.voices[voice][: 4 if voice is Voice.BASS else 3],
            SMALL,
            HAZE,
            DARK,
            bold=False,
        )
        for bar in BARS:
            x, playing = GRID_LEFT + bar * (width + 6), in_slot(club.mix, voice, bar)
            if (voice, bar) in lit:
                canvas.centre(art.tile(width + 12, height + 12, GOLD), x + width / 2, y + height / 2)
            if playing is None:
                canvas.put(art.tile(width, height, FLOOR), x, y)
                continue
            neon, sleeve = NEON[playing.owner], playing.record.sleeve
            canvas.put(art.tile(width, height, SLEEVE, neon, 9 if playing is club.mix[-1] else 4), x, y)
            middle = y + (42 if sleeve else height / 2)
            canvas.centre(
                art.vinyl(canvas.sign(playing.record.note), neon, 34 if sleeve else 40, SLEEVE), x + 50, middle
            )
            canvas.centre(art.die(playing.die, 56, SLEEVE), x + width - 42, y + 40)
            canvas.text((x + width - 12, y + 84), SIGNS[playing.owner], SMALL - 2, neon, SLEEVE, align=1)
            if sleeve:
                canvas.text(
                    (x + 12, y + 86), labels.sleeves[sleeve], SMALL - 2, PAPER, SLEEVE, align=0, width=width - 52
                )
        canvas.put(art.tile(room, height, FLOOR), right, y)
        if voice in held:
            seat, lead = held[voice]
            canvas.text(
                (right + room / 2, y + 32), labels.names[seat], SMALL, NEON[seat], FLOOR, width=room - 4, bold=False
            )
            canvas.text((right + room / 2, y + 76), f"{SIGNS[seat]} {labels.lead(lead)}", BODY, NEON[seat], FLOOR)
        else:
            canvas.text((right + room / 2, y + height / 2), "–", BODY, HAZE, FLOOR)


def _held(canvas: Canvas, record: Record, labels: Labels, seat: int, x: float, top: int, lit: bool) -> None:
    ground, ink = (SLEEVE, PAPER) if lit else (FLOOR, HAZE)
    canvas.put(art.tile(186, HAND_HEIGHT - 14, ground, GOLD if lit else SLEEVE), x - 93, top)
    canvas.text((x, top + 30), labels.voices[record.voice], SMALL, ink, ground, width=172)
    canvas.centre(art.vinyl(canvas.sign(record.note), NEON[seat] if lit else HAZE, 42, ground), x - 38, top + 94)
    canvas.text((x + 46, top + 94), f"{record.cost}+", BODY + 4, ink, ground)
    if record.sleeve:
        canvas.text((x, top + 156), labels.sleeves[record.sleeve], SMALL, GOLD, ground, width=172)
