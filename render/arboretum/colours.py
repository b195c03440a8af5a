"""Each species' colours, and the palette that they make."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from engine.arboretum.cards import Species
from render import seats
from render.palette import ArtPalette, mix
from render.theme import PAPER, Colour

LAWN: Colour = (66, 124, 58)
GRAVEL: Colour = (226, 208, 164)
KERB: Colour = (168, 146, 102)
SOIL: Colour = (94, 60, 36)
BARK: Colour = (62, 38, 30)
LOST: Colour = (255, 138, 120)


class Look(NamedTuple):
    sky: Colour
    """The colour by which the species is known."""
    sun: Colour
    hill: Colour
    dark: Colour
    mid: Colour
    light: Colour
    bloom: Colour
    ink: Colour


def _look(codes: str) -> Look:
    return Look(*((red, green, blue) for red, green, blue in map(bytes.fromhex, codes.split())))


LOOKS = {
    Species.BLUE_SPRUCE: _look("225cbe 3e7ad6 143884 5496ce 9cd0ee fcf9f0 fcf9f0 fcf9f0"),
    Species.CASSIA: _look("ffdc48 ffee96 e8b01e 3a5c24 70922c e2860c fcf9f0 4a3008"),
    Species.CHERRY_BLOSSOM: _look("fcbed4 ffdce6 e88cae b02464 e65492 ff9cc2 fcf9f0 680e3a"),
    Species.DOGWOOD: _look("e4e6e2 fcf9f0 aab6b4 28484c 547e78 e65492 fcf9f0 1e343a"),
    Species.JACARANDA: _look("6838a8 8050c0 442078 9e76e2 c4a6fa e8d8ff fcf9f0 fcf9f0"),
    Species.MAPLE: _look("fc9834 ffba62 d46818 7c161a be281e ec5424 ffdc48 480e0e"),
    Species.OAK: _look("845834 a87a4c 5e3c24 3a5c24 70922c b2cc54 ffdc48 fcf9f0"),
    Species.ROYAL_POINCIANA: _look("c41e30 da3c3e 7c161a 164230 fc7e2c ffba62 ffee96 fcf9f0"),
    Species.TULIP_POPLAR: _look("b2dc5c d0ec8c 7ab23c 164230 247a42 54a84c ffba62 103424"),
    Species.WILLOW: _look("7edcde b4eeea 34a4b8 105a54 289268 96d676 fcf9f0 083a40"),
}

FADED_INK = mix(LAWN, PAPER, 0.76)


def faded(species: Species) -> Colour:
    return mix(LOOKS[species].sky, (52, 70, 56), 0.68)


class _Palette(ArtPalette):
    """Ten trees have too many colours to blend each with each, so it holds only the edges that they really have."""

    @cached_property
    def colours(self) -> Sequence[Colour]:
        own = [colour for species, look in LOOKS.items() for colour in (*look, faded(species))]
        edges = [(look.sun, leaf) for look in LOOKS.values() for leaf in (look.dark, look.mid)]
        edges += [(look.mid, look.dark) for look in LOOKS.values()]
        edges += [(look.sun, BARK) for look in LOOKS.values()]
        edges += [(look.sky, PAPER) for look in LOOKS.values()] + [(faded(kind), FADED_INK) for kind in LOOKS]
        edges += [(look.mid, look.light) for look in LOOKS.values()] + [(LOST, self.plate)]
        edges += [(mark, PAPER) for mark in seats.colours(4)]
        return list(dict.fromkeys([*self._exact, *own, *(mix(*edge, 0.5) for edge in edges)]))


PALETTE = _Palette(
    LAWN,
    [*seats.colours(4), GRAVEL, KERB, BARK, LOST],
    {look.sky: (look.ink,) for look in LOOKS.values()} | {KERB: (GRAVEL,), LAWN: (KERB,)},
)
