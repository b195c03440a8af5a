"""The fans, who are the score: a DJ's are lit in their colour, and those still to be won stand in the dark."""

from functools import lru_cache

from render.canvas import Sprite, sprite
from render.musikclub.colours import CHEER, DARK, DECK, PALETTE, ROOM, SKINS, STEEL, VOICE_COLOURS
from render.musikclub.shapes import area, box, disc, line, placed
from render.theme import PAPER, Colour

FAN = 60, 100
LOOKS = 6
_LEFT, _RIGHT = "M-11 8L-21-6L-22-26", "M11 8L21-6L22-26"
_ARMS = ((_LEFT, _RIGHT), (_RIGHT,), (_LEFT, _RIGHT), (_LEFT,), (_LEFT, _RIGHT), (_RIGHT,))
_CAP = "M-12-15A12 12 0 0 1 12-15C6-18 0-20-3-21C-6-17-9-16-12-15Z"
_HAIR = (
    (_CAP, STEEL),
    ("M-12-6A16 16 0 1 1 12-6C12-24-12-24-12-6Z", DARK),
    ("M-14 2C-18-36 18-36 14 2H9C12-10 8-17 0-20C-8-17-12-10-9 2Z", SKINS[2]),
    (_CAP + "M-6-29a6 6 0 1 0 12 0a6 6 0 1 0-12 0", next(iter(VOICE_COLOURS.values()))),
    ("M-12-16A12 12 0 0 1 12-18H19V-15H-12Z", PAPER),
    ("M-12-13L-14-26L-7-24L-4-32L1-25L8-31L9-23L14-24L12-13C6-21-6-21-12-13Z", SKINS[1]),
)
_SKIN = (0, 2, 0, 1, 2, 0)
_BODY = "M-16 70V14Q-16 1 0 1Q16 1 16 14V70Z"


def _arms(look: int, colour: Colour) -> str:
    arms = "".join(line(arm, DARK, 11) + line(arm, colour, 7.5) for arm in _ARMS[look])
    return arms + "".join(disc((22 if arm is _RIGHT else -22, -28), 5, SKINS[_SKIN[look]]) for arm in _ARMS[look])


def _figure(look: int, colour: Colour | None) -> str:
    """Around the neck. Without a colour, one who has not been won."""
    if colour is None:
        return area(_BODY, DECK, DARK, 2) + disc((0, -11), 12, STEEL, DARK, 2)
    return (
        area(_BODY, colour, DARK, 2)
        + disc((0, -11), 12.5, SKINS[_SKIN[look]], DARK, 2)
        + area(*_HAIR[look])
        + disc((-4.5, -12), 1.7, DARK)
        + disc((4.5, -12), 1.7, DARK)
        + area("M-4.5-7H4.5A4.5 4.5 0 0 1-4.5-7Z", DARK)
    )


def silhouette(look: int, colour: Colour) -> str:
    arms = "".join(line(arm, colour, 8) for arm in _ARMS[look])
    return arms + area(_BODY, colour) + disc((0, -11), 12, colour) + area(_HAIR[look][0], colour)


@lru_cache(maxsize=48)
def fan(look: int, colour: Colour | None, scale: float) -> Sprite:
    width, height = (round(side * scale) for side in FAN)
    art = (_arms(look, colour) if colour else "") + _figure(look, colour)
    return sprite(PALETTE, width, height, placed(art, (width / 2, 36 * scale), scale), ROOM)


def cheer_art(colour: Colour = CHEER) -> str:
    """A fan as a small sign, about 50 square."""
    return (
        disc((0, -9), 9, colour)
        + box((-10, 2), (20, 22), 7, colour)
        + line("M-7 8L-17-2L-19-17M7 8L17-2L19-17", colour, 7)
    )


@lru_cache(maxsize=128)
def fans(width: int, colour: Colour, won: int, goal: int) -> Sprite:
    """`goal` fans in two staggered rows, of whom the first `won` cheer. No arm hides a face."""
    step, arms, figures = (width - FAN[0] + 4) / (goal - 1), "", ""
    for back, neck in ((1, 36), (0, 68)):
        for index in range(back, goal, 2):
            look, at = (index + index // LOOKS) % LOOKS, (FAN[0] / 2 - 2 + index * step, neck)
            arms += placed(_arms(look, colour), at) if index < won else ""
            figures += placed(_figure(look, colour if index < won else None), at)
    return sprite(PALETTE, width, FAN[1], arms + figures, ROOM)
