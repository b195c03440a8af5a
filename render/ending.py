"""The picture that a game ends with: who won, large, and below that how everyone came by their place."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin
from random import Random
from typing import NamedTuple

from render import seats
from render.canvas import Canvas, Sprite, ground, sprite, tone
from render.palette import ArtPalette
from render.seats import Sitter
from render.svg import Face, paint, points
from render.theme import BODY, GOLD, PAPER, SMALL, VALUE, WIDTH, Colour

HEAD = 340
"""The height that `head` takes."""
MARGIN = 36
HEART = (WIDTH / 2, 122)


class Place(NamedTuple):
    place: int
    sitter: Sitter
    how: str = ""
    figure: str = ""
    unit: str = ""
    """What the figure counts."""
    won: bool = False


@lru_cache(maxsize=12)
def background(palette: ArtPalette, height: int) -> Sprite:
    """Rays from behind the winner."""
    rays = "".join(
        f'<polygon points="{points([HEART, *_far(start, start + 7.5)])}" fill="{tone(33)}"/>'
        for start in range(0, 360, 15)
    )
    return ground(palette, WIDTH, height, rays)


def _far(*angles: float) -> list[tuple[float, float]]:
    return [(HEART[0] + 1200 * cos(radians(angle)), HEART[1] + 1200 * sin(radians(angle))) for angle in angles]


@lru_cache(maxsize=16)
def _laurel(palette: ArtPalette, side: int) -> Sprite:
    """One branch, to stand left (-1) or right (1) of the winners."""
    leaf = '<path d="M0 0C-13-12-11-32 0-44C11-32 13-12 0 0Z" transform="rotate({}) scale({})"/>'
    leaves = "".join(
        f'<g transform="rotate({-angle}) translate(0 98) rotate(90)">'
        f"{leaf.format(34, size)}{leaf.format(-34, size * 0.8)}</g>"
        for angle, size in ((26, 0.95), (47, 1), (68, 1), (89, 0.95), (108, 0.85))
    )
    art = (
        f'<g transform="translate({0 if side > 0 else 140} 100) scale({side} 1)" fill="{paint(GOLD)}">{leaves}'
        f'<g transform="rotate(-122) translate(0 98) rotate(90)">{leaf.format(-6, 0.9)}</g>'
        f'<path d="M10 99A98 98 0 0 0 83-52" fill="none" stroke="{paint(GOLD)}" stroke-width="5" '
        'stroke-linecap="round"/></g>'
    )
    return sprite(palette, 140, 220, art, shadow=True)


@lru_cache(maxsize=32)
def _confetti(palette: ArtPalette, width: int, seed: int) -> Sprite:
    rng = Random(seed)
    inks = (GOLD, PAPER, GOLD, palette.faint)
    spots = [
        (x + rng.uniform(-14, 14), y + rng.uniform(-16, 16)) for x in range(34, width - 24, 62) for y in (34, 100, 166)
    ]
    art = "".join(
        f'<rect x="-11" y="-5" width="{rng.choice((10, 22, 26))}" height="10" rx="{rng.choice((2, 5))}" '
        f'fill="{paint(rng.choice(inks))}" transform="translate({x:.0f} {y:.0f}) rotate({rng.randrange(180)})"/>'
        for x, y in spots
        if rng.random() < 0.8
    )
    return sprite(palette, width, 210, art)


def head(canvas: Canvas, palette: ArtPalette, winners: Sequence[Sitter], headline: str, how: str = "") -> None:
    """The winners' tokens in a wreath. Without winners the space is the game's own, for a draw or a loser."""
    x, y = HEART
    if winners:
        step = min(150, 560 / len(winners))
        reach = step * (len(winners) - 1) / 2
        if (room := round(x - reach - 160)) > 90:
            canvas.put(_confetti(palette, room, 1), 8, 12)
            canvas.put(_confetti(palette, room, 2), WIDTH - 8 - room, 12)
        canvas.put(_laurel(palette, -1), x - reach - 140, y - 108)
        canvas.put(_laurel(palette, 1), x + reach, y - 108)
        for index, winner in enumerate(winners):
            canvas.centre(seats.token(palette, winner, 144), x - reach + index * step, y - 14)
    canvas.text((x, 258 if how else 276), headline, 76, PAPER, palette.ground, face=Face.DISPLAY)
    canvas.text((x, 318), how, BODY - 2, palette.faint, palette.ground, bold=False)


def standings(canvas: Canvas, palette: ArtPalette, places: Sequence[Place], top: float, row: int = 104) -> None:
    """A row for each place, `row` apart: at least 94 to have room for `how`."""
    for index, (place, sitter, how, figure, unit, won) in enumerate(places):
        y, right = top + index * row + (row - 8) / 2, WIDTH - MARGIN
        fill, strong, faint = seats.inks(palette, won)
        canvas.text((MARGIN + 22, y), str(place), VALUE, GOLD if won else PAPER, palette.ground, face=Face.DISPLAY)
        box = (MARGIN + 60, y - (row - 8) / 2, right, y + (row - 8) / 2)
        seats.plate(canvas, palette, box, sitter, how, won, spare=230 if figure else 0)
        taken = canvas.text((right - 24, y + 7), unit, SMALL, faint, fill, align=1, bold=False, width=130)
        canvas.text((right - 34 - taken, y), figure, VALUE + 4, strong, fill, align=1, face=Face.DISPLAY)


def draw_ending(palette: ArtPalette, headline: str, how: str, places: Sequence[Place]) -> bytes:
    """For up to twelve places. A game that has more to show puts its own picture together from the parts."""
    return _ending(palette, headline, how, places).png()


def _ending(palette: ArtPalette, headline: str, how: str, places: Sequence[Place]) -> Canvas:
    row = min(112, (WIDTH - HEAD - 40) // len(places))
    canvas = Canvas(palette, background(palette, HEAD + 44 + row * len(places)))
    head(canvas, palette, [place.sitter for place in places if place.won], headline, how)
    standings(canvas, palette, places if row >= 94 else [place._replace(how="") for place in places], HEAD + 20, row)
    return canvas


@lru_cache(maxsize=8)
def _felt(colours: frozenset[Colour]) -> ArtPalette:
    return ArtPalette(colours=sorted(colours))


def draw_on_felt(headline: str, how: str, places: Sequence[Place]) -> bytes:
    """For any game. Where nobody has won, those who share the first place stand at the top, without a wreath."""
    palette = _felt(frozenset(place.sitter.mark.colour for place in places))
    canvas = _ending(palette, headline, how, places)
    level = [] if any(place.won for place in places) else [place.sitter for place in places if place.place == 1]
    for index, sitter in enumerate(level):
        step = min(170, 800 / len(level))
        canvas.centre(seats.token(palette, sitter, 144), HEART[0] + (index - (len(level) - 1) / 2) * step, HEART[1] - 6)
    return canvas.png()
