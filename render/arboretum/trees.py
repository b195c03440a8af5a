"""A tree of any species and size, as SVG."""

from collections.abc import Callable
from functools import cache
from random import Random

from engine.arboretum.cards import Species
from render.arboretum import flowering, leafy
from render.arboretum.colours import LOOKS, Look

SIZE = 200
ROOT = 192


_PAINTERS: dict[Species, Callable[[Random, Look], str]] = {
    Species.BLUE_SPRUCE: leafy.spruce,
    Species.CASSIA: flowering.cassia,
    Species.CHERRY_BLOSSOM: flowering.cherry,
    Species.DOGWOOD: flowering.dogwood,
    Species.JACARANDA: flowering.jacaranda,
    Species.MAPLE: leafy.maple,
    Species.OAK: leafy.oak,
    Species.ROYAL_POINCIANA: flowering.poinciana,
    Species.TULIP_POPLAR: leafy.tulip,
    Species.WILLOW: leafy.willow,
}


@cache
def _painted(species: Species) -> str:
    return _PAINTERS[species](Random(species.value), LOOKS[species])


def tree(species: Species, x: float, ground: float, size: float) -> str:
    """Standing at `x` on the `ground`."""
    scale = size / SIZE
    place = f"translate({x - size / 2:.1f} {ground - ROOT * scale:.1f}) scale({scale:.3f})"
    return f'<g transform="{place}">{_painted(species)}</g>'
