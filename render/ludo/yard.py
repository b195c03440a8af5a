"""The corner in which a colour's coins wait. Both boards have the same."""

from functools import cache

from engine.ludo.track import Colour
from render import theme
from render.canvas import Box, Point, Sprite, sprite
from render.ludo.colours import INKS, PALETTE
from render.ludo.motifs import disc, emblem, panel, spikes
from render.ludo.pieces import outline
from render.seats import PLATE_HEIGHT
from render.svg import paint
from render.theme import GOLD, INK, PAPER, WIDTH

SIZE = 348
RADIUS = 34
FROM_THE_EDGE = 194
"""Of its middle."""
SOCKETS = [(x, y) for y in (-54, 54) for x in (-101, 101)]


def _sides(colour: Colour) -> tuple[int, int]:
    """Red's is top left."""
    return ((-1, -1), (1, -1), (1, 1), (-1, 1))[colour]


def middle(colour: Colour) -> Point:
    across, down = _sides(colour)
    return WIDTH / 2 + across * (WIDTH / 2 - FROM_THE_EDGE), WIDTH / 2 + down * (WIDTH / 2 - FROM_THE_EDGE)


def court(colour: Colour) -> Point:
    """Where the die falls, between the coins."""
    x, y = middle(colour)
    return x, y - _sides(colour)[1] * 49


def socket(colour: Colour, number: int) -> Point:
    x, y = court(colour)
    return x + SOCKETS[number][0], y + SOCKETS[number][1]


def plate_middle(colour: Colour) -> Point:
    x, y = middle(colour)
    return x, y + _sides(colour)[1] * (SIZE - PLATE_HEIGHT - 12) / 2


def plate_box(colour: Colour) -> Box:
    x, y = plate_middle(colour)
    return x - SIZE / 2 + 6, y - PLATE_HEIGHT / 2, x + SIZE / 2 - 6, y + PLATE_HEIGHT / 2


def _cartouche(at: Point, inset: float, fill: theme.Colour) -> str:
    """A box with hollow corners, as on an old label."""
    across, down, hollow = 160 - inset, 114 - inset, 20
    corner = f"a{hollow} {hollow} 0 0 0"
    wide, high = 2 * (across - hollow), 2 * (down - hollow)
    outline = (
        f"M{at[0] - across + hollow} {at[1] - down}h{wide}{corner} {hollow} {hollow}v{high}{corner} {-hollow} {hollow}"
        f"h{-wide}{corner} {-hollow} {-hollow}v{-high}{corner} {hollow} {-hollow}Z"
    )
    return f'<path d="{outline}" fill="{paint(fill)}"/>'


def art(colour: Colour) -> str:
    inks = INKS[colour]
    heart = court(colour)
    parts = [
        panel(middle(colour), (SIZE - 2, SIZE - 2), RADIUS, inks.full, inks.deep),
        *(_cartouche(heart, inset, ink) for inset, ink in ((0, inks.pale), (3, inks.full), (7, PAPER))),
        *(disc(petal, 11, inks.pale) for petal in spikes(heart, 53, 8, 1)),
        disc(heart, 54, inks.pale),
        disc(heart, 47, PAPER),
        emblem(colour, heart, 30, inks.soft),
    ]
    parts += [outline(colour, socket(colour, number), 31, inks.pale) for number in range(len(SOCKETS))]
    x, y = plate_middle(colour)
    # A plate covers these, so they show only in a yard that nobody uses.
    frieze = [(x + step * 62, y) for step in range(-2, 3)]
    parts += [emblem(colour, place, 17 if index % 2 else 25, inks.pale) for index, place in enumerate(frieze)]
    return "".join(parts)


@cache
def frame() -> Sprite:
    """Around the yard of whoever is to act."""
    side = SIZE + 24
    at = (side / 2, side / 2)
    rings = ((INK, 17), (GOLD, 12))
    art = "".join(panel(at, (SIZE + 4, SIZE + 4), RADIUS + 2, None, ink, width) for ink, width in rings)
    return sprite(PALETTE, side, side, art, INK)


def sheet(card: theme.Colour) -> str:
    """The card that a board is printed on, with its four yards."""
    at = (WIDTH / 2, WIDTH / 2)
    edge = f'<rect width="{WIDTH}" height="{WIDTH}" fill="{paint(PALETTE.tones[16])}"/>'
    return edge + panel(at, (WIDTH - 16, WIDTH - 16), RADIUS + 10, card) + "".join(map(art, Colour))
