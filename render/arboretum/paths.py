"""A garden's best paths, which every picture and description of it asks for until its next tree."""

from collections.abc import Mapping
from functools import lru_cache

from engine.arboretum import scoring
from engine.arboretum.cards import Garden, Species


@lru_cache(maxsize=512)
def best_paths(garden: Garden) -> Mapping[Species, scoring.Path]:
    return scoring.best_paths(garden)
