"""The last picture: who won, and the fool in a cap, with the cards that were left."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.durak.cards import Card, Suit, by_worth
from render import deck, ending, seats
from render.canvas import Canvas
from render.durak import art, fan
from render.ending import HEAD, HEART, Place
from render.lettering import length
from render.seats import Sitter
from render.svg import Face
from render.theme import BODY, PAPER, SMALL, WIDTH

MOST_SHOWN = 12
FOOLS_HEIGHT = 190
CAP, TOKEN = 176, 104


@dataclass(frozen=True, slots=True)
class Fools:
    sitters: Sequence[Sitter]
    headline: str
    how: str
    cards: Sequence[Card]
    trump: Suit


def draw_finale(
    headline: str, how: str, places: Sequence[Place], fools: Fools | None, signs: Mapping[str, str]
) -> bytes:
    """`places` are those of everyone but the fools. In a draw the cap has no wearer."""
    below = FOOLS_HEIGHT + 124 if fools else 24
    row = min(104, (WIDTH - HEAD - 14 - below) // len(places))
    top = HEAD + 14 + row * len(places)
    height = min(WIDTH, top + below + 70 * bool(fools))
    canvas = Canvas(art.PALETTE, ending.background(art.PALETTE, height), signs)
    winners = [place.sitter for place in places if place.won]
    if not winners:
        canvas.centre(art.fools_cap(320), HEART[0], HEART[1] - 6)
    ending.head(canvas, art.PALETTE, winners, headline, how)
    rows = places if row >= 94 else [place._replace(how="") for place in places]
    ending.standings(canvas, art.PALETTE, rows, HEAD + 14, row)
    if fools:
        _fools(canvas, fools, top)
        _left_over(canvas, fools, top + FOOLS_HEIGHT)
    return canvas.png()


def _fools(canvas: Canvas, fools: Fools, top: float) -> None:
    step = 124
    size = 56 if len(fools.sitters) == 1 else 46
    taken = CAP + step * (len(fools.sitters) - 1) + 12
    words = max(length(fools.headline, size, Face.DISPLAY), length(fools.how, BODY - 2, Face.TEXT))
    room = round(min(words + 4, WIDTH - 40 - taken))
    left = (WIDTH - taken - room) / 2
    for index, sitter in enumerate(fools.sitters):
        x = left + CAP / 2 + index * step
        canvas.centre(seats.token(art.PALETTE, sitter, TOKEN), x, top + 126)
        canvas.put(art.fools_cap(CAP), x - CAP / 2, top + 2)
    canvas.text((left + taken, top + 80), fools.headline, size, PAPER, art.FELT, align=0, width=room, face=Face.DISPLAY)
    canvas.text(
        (left + taken, top + 136), fools.how, BODY - 2, art.PALETTE.faint, art.FELT, align=0, width=room, bold=False
    )


def _left_over(canvas: Canvas, fools: Fools, top: float) -> None:
    """Of too many, the lowest lie face down under their number."""
    placed = fan.spots(by_worth(fools.cards, fools.trump)[-MOST_SHOWN:], fools.trump)
    if len(fools.cards) > MOST_SHOWN:
        first, *placed = placed
        canvas.put(deck.back(art.PALETTE), first.left, top)
        canvas.put(seats.slab(art.PALETTE, 68, 52, radius=12), first.left + 4, top + 26)
        canvas.text((first.left + 38, top + 52), f"+{len(fools.cards) - len(placed)}", SMALL, PAPER, art.PALETTE.plate)
    fan.draw_fan(canvas, placed, top)
