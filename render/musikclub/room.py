"""The room: its lights, the decks on the stage, and the DJs with their crowds."""

from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from math import cos, radians, sin
from random import Random

from render import seats
from render.canvas import Canvas, Point, Sprite, ground, tone
from render.lettering import length
from render.musikclub import crowd
from render.musikclub.colours import CHEER, DARK, DECK, FLOOR_TONE, HAZE, LIGHTS, PALETTE, ROOM, STEEL, beam, neon
from render.musikclub.shapes import area, box, clipped, die, disc, inlay, line, pane, placed
from render.musikclub.words import Words
from render.seats import Sitter
from render.svg import Face, points
from render.theme import GOLD, INK, PAPER, SMALL, VALUE, WIDTH

EDGE = 12
STAGE = 236
"""The height of the stage with the DJs."""
PLATE = 56
DANCERS = 110


@lru_cache(maxsize=4)
def room(height: int) -> Sprite:
    """One tone all over, so a speck of it is stretched, which is quicker than drawing it all."""
    speck = ground(PALETTE, 1, 1, f'<rect width="1" height="1" fill="{tone(FLOOR_TONE)}"/>')
    return Sprite(speck.image.resize((WIDTH, height)))


def beams(source: Point, angles: Sequence[float], first: int = 0, spread: float = 4.5) -> str:
    """Angles count from straight down."""

    def wedge(angle: float, half: float) -> str:
        ends = (radians(angle - half), radians(angle + half))
        return f"M{points([source, *((source[0] + 1200 * sin(end), source[1] + 1200 * cos(end)) for end in ends)])}Z"

    return "".join(
        area(wedge(angle, spread / strength**1.5), beam(LIGHTS[(index + first) % 2], strength))
        for index, angle in enumerate(angles)
        for strength in (1, 2)
    )


def mirror_ball(radius: float) -> str:
    """Around 0, 0, on its chain."""
    rng = Random(3)
    inks = (PAPER, HAZE, HAZE, STEEL, STEEL, *LIGHTS)
    facets = ""
    for up in range(-90, 90, 20):
        for across in range(-90, 90, 20):
            corners = ((up, across), (up, across + 20), (up + 20, across + 20), (up + 20, across))
            outline = points((radius * cos(radians(a)) * sin(radians(b)), radius * sin(radians(a))) for a, b in corners)
            facets += area(
                f"M{outline}Z", PAPER if abs(up + 40) + abs(across + 30) < 40 else rng.choice(inks), DECK, 1.5
            )
    return line("M0-400V0", STEEL, 4) + facets


def turntable(radius: float) -> str:
    """Around its spindle, with the arm on its right."""
    return placed(
        disc((0, 0), 39, DARK, HAZE, 2.5)
        + disc((0, 0), 30, None, DECK, 2)
        + disc((0, 0), 22, None, DECK, 2)
        + disc((0, 0), 13, LIGHTS[0])
        + disc((0, 0), 2.5, PAPER)
        + line("M48-30V8L36 26", HAZE, 4)
        + disc((48, -28), 7, STEEL, HAZE, 2),
        (0, 0),
        radius / 40,
    )


@cache
def stage() -> Sprite:
    mixer = box((-27, 8), (54, 76), 6, DARK) + "".join(
        box((x - 5, 70 - 9 * step), (10, 6), 1, LIGHTS[step < 4])
        for x, level in ((-15, 4), (0, 7), (15, 5))
        for step in range(level)
    )
    decks = box((-156, -20), (312, 112), 18, DECK, STEEL) + mixer
    decks += placed(turntable(40), (-96, 45)) + placed(turntable(40), (80, 45))
    lights = beams((WIDTH / 2, 20), (-80, -66, -44, 0, 44, 66, 80))
    return inlay(WIDTH, STAGE - 34, box((0, 0), (WIDTH, STAGE), 0, ROOM) + lights + placed(decks, (WIDTH / 2, 0)))


def put_stage(canvas: Canvas, when: str, goal: str, dice: Sequence[int] = (), urgent: bool = False) -> None:
    """The dice that are still to be used lie on the decks."""
    canvas.put(stage(), 0, 0)
    for left, words, loud in ((EDGE, when, urgent), (WIDTH - EDGE - 322, goal, False)):
        fill = PAPER if loud else DARK
        canvas.put(pane(322, 56, fill, LIGHTS[left > EDGE]), left, 10)
        canvas.text((left + 161, 38), words, SMALL + 2, INK if loud else PAPER, fill, width=304)
    for x, face in zip((404, 580), dice, strict=False):
        canvas.centre(die(face, 76, DARK), x, 45)


def put_djs(
    canvas: Canvas, words: Words, sitters: Sequence[Sitter], crowds: Sequence[int], goal: int, lit: Collection[int]
) -> None:
    width, floor = (WIDTH - 2 * EDGE + 8) // len(sitters) - 8, STAGE - PLATE - 2
    score = max(86, round(length(words.of_goal, SMALL, Face.TEXT)) + 20)
    for seat, (sitter, won) in enumerate(zip(sitters, crowds, strict=True)):
        left = EDGE + seat * (width + 8)
        fill, ink = (GOLD, INK) if seat in lit else (DARK, PAPER)
        edge = GOLD if seat in lit else neon(sitter.mark.colour)
        canvas.put(crowd.fans(width - score, sitter.mark.colour, min(won, goal), goal), left, floor - 92)
        canvas.put(pane(score, 100, DARK, edge), left + width - score, floor - 86)
        x = left + width - score / 2
        canvas.text((x, floor - 60), str(won), VALUE, CHEER if won >= goal else PAPER, DARK, face=Face.DISPLAY)
        canvas.text((x, floor - 22), words.of_goal, SMALL, HAZE, DARK, bold=False)
        canvas.put(pane(width, PLATE, fill, edge), left, floor)
        canvas.centre(seats.token(PALETTE, sitter, 50, fill), left + 30, floor + PLATE / 2)
        canvas.text((left + 57, floor + PLATE / 2), sitter.name, 36, ink, fill, align=0, width=width - 61)


@cache
def dance_floor() -> Sprite:
    """Dancers against the lights, for the foot of a picture."""
    rng = Random(5)
    lights = "".join(beams((x, DANCERS + 60), (150, 180, 210), x // 250, 9) for x in range(125, WIDTH, 250))
    dancers = "".join(
        placed(
            crowd.silhouette(rng.randrange(crowd.LOOKS), colour),
            (x + rng.uniform(-8, 8), y + rng.uniform(-6, 6)),
            scale,
            rng.uniform(-9, 9),
        )
        for colour, y, scale, step in ((STEEL, 72, 1.15, 57), (DARK, 92, 1.6, 83))
        for x in range(14, WIDTH + 20, step)
    )
    wall = box((0, 0), (WIDTH, DANCERS), 0, ROOM)
    return inlay(WIDTH, DANCERS, wall + clipped(lights, wall) + dancers)
