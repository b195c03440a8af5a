"""The colours that the deck is printed in."""

from typing import NamedTuple

from render.palette import mix
from render.theme import INK, PAPER, RED, Colour

WINE: Colour = (136, 24, 48)
ROSE: Colour = (238, 132, 122)
BLUSH: Colour = (250, 208, 198)
RUST: Colour = (212, 98, 38)
BRASS: Colour = (236, 172, 48)
"""Crowns are darker than the gold that marks a turn."""
BRONZE: Colour = (188, 124, 34)
SAND: Colour = (250, 224, 164)
NAVY: Colour = (32, 52, 108)
BLUE: Colour = (58, 108, 184)
ICE: Colour = (190, 214, 236)
STEEL: Colour = (148, 164, 188)
PINE: Colour = (20, 88, 72)
GREEN: Colour = (62, 146, 88)
SAGE: Colour = (198, 224, 186)
BROWN: Colour = (104, 60, 40)
EDGE: Colour = (150, 146, 136)
BACKDROPS = (SAGE, ICE, BLUSH, SAND)
PALE_BACKDROPS = tuple(mix(colour, PAPER, 0.5) for colour in BACKDROPS)


class Skin(NamedTuple):
    light: Colour
    shade: Colour
    cheek: Colour


FAIR = Skin((254, 226, 200), (238, 190, 160), (246, 166, 150))
TAN = Skin((232, 178, 128), (206, 144, 98), (226, 136, 104))
DARK = Skin((176, 116, 76), (144, 90, 58), (190, 100, 76))

INKS = (
    *(PAPER, INK, RED, WINE, ROSE, BLUSH, RUST, BRASS, BRONZE, SAND, NAVY, BLUE, ICE, STEEL, PINE, GREEN, SAGE),
    *(BROWN, EDGE, *PALE_BACKDROPS, *FAIR, *TAN, *DARK),
)
"""For a palette."""
EDGES = {PAPER: (RED, NAVY)}
"""For a palette's `inks_on`."""
