"""The club's colours: a dark room, pastel lines, and the DJs' own colours at full strength."""

from engine.musikclub.records import TARGETS, Sleeve, Voice
from render import seats
from render.dice import die_colours
from render.palette import BLACK, ArtPalette, mix
from render.theme import INK, PAPER, Colour

ROOM: Colour = (30, 20, 68)
FLOOR_TONE = 14
DARK: Colour = (10, 8, 24)
DECK: Colour = (46, 38, 92)
STEEL: Colour = (92, 82, 150)
HAZE: Colour = (198, 190, 236)
CHEER: Colour = (110, 250, 160)
"""Marks what wins crowd, and nothing else."""

VOICE_COLOURS: dict[Voice, Colour] = {
    Voice.SOPRANO: (255, 160, 204),
    Voice.ALTO: (214, 238, 120),
    Voice.TENOR: (120, 226, 236),
    Voice.BASS: (200, 182, 255),
}
SLEEVE_COLOURS: dict[Sleeve, Colour] = {
    Sleeve.SWELL: (0, 118, 150),
    Sleeve.DUCK: (30, 122, 70),
    Sleeve.LOOP: (186, 34, 132),
    Sleeve.DROP: (70, 62, 214),
}
SEAT_COLOURS = seats.colours(max(TARGETS))
SKINS: tuple[Colour, ...] = ((255, 214, 178), (214, 150, 104), (150, 94, 62))
LIGHTS: tuple[Colour, ...] = ((255, 60, 180), (40, 200, 255))


def neon(colour: Colour) -> Colour:
    return mix(colour, PAPER, 0.42)


def deep(colour: Colour) -> Colour:
    return mix(colour, BLACK, 0.16)


def unlit(colour: Colour) -> Colour:
    return mix(colour, ROOM, 0.48)


def beam(light: Colour, strength: int) -> Colour:
    return mix(ROOM, light, 0.17 * strength)


PALETTE = ArtPalette(
    ROOM,
    [
        *(DARK, DECK, STEEL, HAZE, CHEER, *SKINS, *LIGHTS, *die_colours()),
        *(shade for colour in VOICE_COLOURS.values() for shade in (colour, deep(colour), unlit(colour))),
        *(shade for colour in SLEEVE_COLOURS.values() for shade in (colour, deep(colour))),
        *(shade for colour in SEAT_COLOURS for shade in (colour, neon(colour))),
        *(beam(light, strength) for light in LIGHTS for strength in (1, 2)),
    ],
    {DARK: (PAPER, CHEER), **dict.fromkeys(VOICE_COLOURS.values(), (INK,)), **dict.fromkeys(SEAT_COLOURS, (PAPER,))},
    lit=(*VOICE_COLOURS.values(), *SEAT_COLOURS, DECK, CHEER),
)
FLOOR = PALETTE.tones[FLOOR_TONE]
