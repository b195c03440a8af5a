"""Before the night: the four sleeves on offer, and the crate that two of them go into."""

from collections.abc import Collection, Sequence
from functools import cache

from engine.musikclub.records import Sleeve
from render.canvas import Canvas, Sprite, sprite
from render.dice import die_art
from render.lettering import wrapped
from render.musikclub import room
from render.musikclub.club import Night
from render.musikclub.colours import (
    CHEER,
    DARK,
    DECK,
    HAZE,
    PALETTE,
    SKINS,
    SLEEVE_COLOURS,
    STEEL,
    VOICE_COLOURS,
    deep,
)
from render.musikclub.crowd import cheer_art
from render.musikclub.emblems import emblem
from render.musikclub.records import vinyl
from render.musikclub.shapes import area, box, clipped, disc, line, pane, placed
from render.musikclub.words import Words
from render.svg import Face, text
from render.theme import GOLD, INK, PAPER, SMALL, WIDTH

CARD = 482, 246
SHELF = 2 * (CARD[1] + 12)
HEADING = 52
CRATE = 196
_CHANGES = {Sleeve.SWELL: (3, 5), Sleeve.DUCK: (5, 3), Sleeve.LOOP: (4, 4)}


def _album(sleeve: Sleeve) -> str:
    """140 square."""
    colour = SLEEVE_COLOURS[sleeve]
    rings = "".join(disc((70, 70), radius, None, deep(colour), 9) for radius in range(30, 110, 19))
    cover = box((0, 0), (140, 140), 8, colour)
    return cover + clipped(rings, cover) + placed(emblem(sleeve), (70, 70), 1.05)


@cache
def card(sleeve: Sleeve) -> Sprite:
    """With a small example of its effect."""
    if sleeve in _CHANGES:
        before, after = _CHANGES[sleeve]
        example = die_art(before, (258, 128), 48) + die_art(after, (368, 128), 48)
        example += line("M294 128H330M319 117L331 128L319 139", HAZE, 5)
    else:
        example = text((258, 128), "+1", 46, CHEER, Face.DISPLAY) + placed(cheer_art(), (314, 126))
    record = placed(vinyl(66) + disc((0, 0), 65, None, STEEL, 2) + disc((0, 0), 24, PAPER), (150, 82))
    art = box((0, 0), CARD, 18, DECK, STEEL, 2) + record + placed(_album(sleeve), (18, 12)) + example
    return sprite(PALETTE, *CARD, art, shadow=True)


@cache
def _rows(effect: str) -> list[str]:
    return wrapped(effect, 34, CARD[0] - 32)


def put_sleeves(canvas: Canvas, words: Words, top: float, picked: Collection[Sleeve] = ()) -> None:
    for index, (sleeve, about) in enumerate(words.sleeves.items()):
        x, y = room.EDGE + index % 2 * (CARD[0] + 12), top + index // 2 * (CARD[1] + 12)
        canvas.put(card(sleeve), x, y)
        if sleeve in picked:
            canvas.put(pane(CARD[0] + 6, CARD[1] + 6, None, GOLD, 9), x - 3, y - 3)
        canvas.text((x + 232, y + 34), about.name, 52, PAPER, DECK, align=0, face=Face.DISPLAY)
        canvas.text((x + 232, y + 78), about.needs, SMALL, HAZE, DECK, align=0, bold=False, width=240)
        for row, words_in_row in enumerate(_rows(about.effect)):
            canvas.text((x + 18, y + 178 + 38 * row), words_in_row, 34, PAPER, DECK, align=0, bold=False)


@cache
def _crate() -> Sprite:
    """Only its front, behind which the records stand."""
    light, wood, dark = SKINS
    front = box((0, 0), (900, 76), 10, wood, dark, 4) + line("M10 8H890", light, 3)
    for x in (0, 856):
        front += box((x, 0), (44, 76), 8, dark) + disc((x + 22, 20), 4, light) + disc((x + 22, 56), 4, light)
    return sprite(PALETTE, 900, 76, front, shadow=True)


@cache
def _plain_records() -> Sprite:
    covers = [colour for colour in VOICE_COLOURS.values() for _ in range(4)]
    art = "".join(
        placed(
            box((0, 0), (130, 150), 7, colour, DARK, 3) + (placed(vinyl(44), (65, 62)) + disc((65, 62), 17, PAPER)),
            (4 + 22 * index, 16 + (7, 0, 10, 3)[index % 4]),
            turned=-4,
        )
        for index, colour in enumerate(covers)
    )
    return sprite(PALETTE, 480, 130, art)


@cache
def _packed(sleeve: Sleeve | None) -> Sprite:
    gap = area("M3 130V3H137V130", DARK, STEEL, 4) + text((70, 62), "?", 72, HAZE, Face.DISPLAY)
    return sprite(PALETTE, 140, 124, _album(sleeve) if sleeve else gap)


def draw_packing(night: Night, heading: str, crate: str | None, picked: Sequence[Sleeve]) -> bytes:
    """`crate` is written on a DJ's crate. An onlooker has none."""
    club = night.club
    below = room.STAGE + HEADING + SHELF
    canvas = Canvas(PALETTE, room.room(below + (CRATE if crate else room.DANCERS)))
    room.put_stage(canvas, night.when, night.words.goal)
    room.put_djs(canvas, night.words, night.sitters, [0] * club.seats, club.target, club.picking)
    # It parts the sleeves from the names, under which they would look owned.
    canvas.put(pane(WIDTH - 2 * room.EDGE, 42, PAPER), room.EDGE, room.STAGE + 3)
    canvas.text((WIDTH / 2, room.STAGE + 24), heading, SMALL, INK, PAPER, width=950)
    put_sleeves(canvas, night.words, room.STAGE + HEADING, picked)
    if crate is None:
        canvas.put(room.dance_floor(), 0, below)
        return canvas.png()
    canvas.put(_plain_records(), 84, below - 8)
    for x, sleeve in zip((596, 764), [*picked, None, None], strict=False):
        canvas.put(_packed(sleeve), x, below - 2)
    canvas.put(_crate(), 50, below + 112)
    canvas.text((WIDTH / 2, below + 152), crate, 36, INK, SKINS[1], width=800)
    return canvas.png()
