"""An instrument for each voice and an emblem for each sleeve, as SVG around 0, 0."""

from functools import lru_cache

from engine.musikclub.records import Sleeve, Voice
from render import svg
from render.canvas import Sprite, sprite
from render.musikclub.colours import DARK, PALETTE, SEAT_COLOURS, SLEEVE_COLOURS, VOICE_COLOURS
from render.musikclub.shapes import area, box, disc, line, placed
from render.svg import SIGN_SIZE
from render.theme import INK, PAPER, Colour

BEAK = SEAT_COLOURS[1]


def _microphone(light: Colour) -> str:
    return (
        line("M-66 0C-98 0-100 30-72 32S-30 24-8 34", INK, 5)
        + area("M-66-10L30-18V18L-66 10Z", INK, INK, 8)
        + box((-16, -5), (26, 10), 5, light)
        + disc((60, 0), 33, light, INK, 7)
        + line("M50-30V30M65-31V31M80-24V24M32-16H88M28 0H92M32 16H88", INK, 3)
        + box((24, -27), (14, 54), 5, INK)
    )


def _trumpet(light: Colour) -> str:
    valves = "".join(
        box((x - 6, -20), (12, 56), 3, light, INK, 4) + line(f"M{x} -20V-32M{x - 4} -33H{x + 4}", INK, 6)
        for x in (-28, -11, 6)
    )
    return (
        line("M-44-4A14 14 0 0 0-44 24H26A14 14 0 0 0 26-4", INK, 9)
        + line("M-88-4H40", INK, 11)
        + area("M-96-14L-80-4L-96 6Z", INK, INK, 4)
        + area("M24-9C56-10 72-18 84-40V32C72 10 56 2 24 1Z", INK, INK, 3)
        + f'<ellipse cx="85" cy="-4" rx="10" ry="36" fill="{svg.paint(light)}" stroke="{svg.paint(INK)}" '
        'stroke-width="5"/>' + valves
    )


def _keyboard(light: Colour) -> str:
    return (
        box((-88, -38), (176, 78), 10, INK)
        + "".join(box((-80 + 23 * key, -14), (20.5, 47), 3, light) for key in range(7))
        + "".join(box((-65.5 + 23 * key, -16), (14, 29), 2, INK) for key in (0, 1, 3, 4, 5))
        + "".join(disc((x, -26), 5, light) for x in (-72, -55, -38))
        + box((28, -30), (50, 8), 4, light)
    )


def _bass(light: Colour) -> str:
    return (
        area(
            "M-98 0C-98-28-78-40-58-34C-44-29-38-26-24-33C-12-39 2-38 4-33C-12-28-18-18-14-8V8"
            "C-20 16-16 24-8 28C-14 37-28 33-36 29C-46 25-50 33-64 36C-84 39-98 24-98 0Z",
            INK,
        )
        + box((-30, -7), (104, 14), 2, INK)
        + area("M68-7L76-13H94C104-10 102 8 92 9L68 7Z", INK)
        + line("M77-14V-21M86-14V-21M95-14V-21", INK, 6)
        + box((-78, -12), (7, 24), 2, light)
        + box((-56, -15), (11, 30), 3, light)
        + line("M-74-2.5H76M-74 2.5H76", light, 1.6)
        + disc((-72, 24), 4, light)
    )


def instrument(voice: Voice, light: Colour = PAPER) -> str:
    """About 200 wide and 80 high."""
    draw = {Voice.SOPRANO: _microphone, Voice.ALTO: _trumpet, Voice.TENOR: _keyboard, Voice.BASS: _bass}[voice]
    return draw(light)


def emblem(sleeve: Sleeve) -> str:
    """About 100 square, for the sleeve's own colour."""
    colour = SLEEVE_COLOURS[sleeve]
    match sleeve:
        case Sleeve.SWELL:
            wave = "M-46 38C-40 0-24-40 12-40C32-40 44-26 42-10C34-20 14-22 10-4C7 14 26 26 46 22V38Z"
            return area(wave, PAPER, PAPER, 4) + line("M-24 26C-20 4-14-14 0-22", colour, 5)
        case Sleeve.DUCK:
            return (
                area("M28-28L52-22L30-10Z", BEAK, BEAK, 5)
                + area("M-46-8C-34 2-16 4 0-2H26C46 14 38 40 10 40H-12C-38 40-48 16-46-8Z", PAPER, PAPER, 3)
                + disc((12, -21), 22, PAPER)
                + disc((19, -25), 4.5, DARK)
                + line("M-24 16C-16 28 4 28 10 16", colour, 5)
            )
        case Sleeve.LOOP:
            arrow = line("M-33-8A34 34 0 0 1 22-26", PAPER, 13) + area("M38-40L40-6L7-13Z", PAPER, PAPER, 3)
            return arrow + placed(arrow, (0, 0), turned=180)
        case Sleeve.DROP:
            drop = "M0-46C10-26 32-8 32 14A32 32 0 0 1-32 14C-32-8-10-26 0-46Z"
            return area(drop, PAPER) + line("M-18 14A18 18 0 0 0-2 32", colour, 6)


@lru_cache(maxsize=32)
def sticker(sleeve: Sleeve, size: int, on: Colour) -> Sprite:
    art = disc((0, 0), 68, SLEEVE_COLOURS[sleeve], PAPER, 6) + emblem(sleeve)
    return sprite(PALETTE, size, size, placed(art, (size / 2, size / 2), size / 144), on)


def voice_sign(voice: Voice) -> bytes:
    art = placed(instrument(voice), (64, 64), *((0.62, 0) if voice is Voice.TENOR else (0.7, -42)))
    return svg.sign_file(box((0, 0), (SIGN_SIZE, SIGN_SIZE), 24, VOICE_COLOURS[voice]) + art)


def sleeve_sign(sleeve: Sleeve) -> bytes:
    return svg.sign_file(disc((64, 64), 61, SLEEVE_COLOURS[sleeve], PAPER, 5) + placed(emblem(sleeve), (64, 64), 0.88))
