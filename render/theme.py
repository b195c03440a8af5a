"""The colours and the type scale that all pictures share."""

Colour = tuple[int, int, int]

NIGHT: Colour = (22, 38, 36)
FELT: Colour = (36, 92, 74)
SHADE: Colour = (26, 68, 56)
MIST: Colour = (176, 208, 192)
PAPER: Colour = (252, 249, 240)
INK: Colour = (30, 32, 40)
RED: Colour = (200, 38, 48)
GOLD: Colour = (246, 198, 84)
WOOD: Colour = (112, 76, 50)

WIDTH = 1000
"""A phone shows this at about 330 points, so a pixel here is a third of a point there."""

SMALL = 32
"""The least that stays legible on a phone."""
BODY = 38
LARGE = 52
VALUE = 54
"""The least for a card's rank or a piece's value."""
