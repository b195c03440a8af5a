"""Fonts, and text made fit for them."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont
from PIL import ImageFont

from render.theme import SMALL

REGULAR = Path(__file__).with_name("fonts") / "DejaVuSans.ttf"
BOLD = REGULAR.with_name("DejaVuSans-Bold.ttf")


@lru_cache(maxsize=128)
def font(size: int, bold: bool = True) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every machine draws the same picture.
    return ImageFont.truetype(BOLD if bold else REGULAR, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _drawable() -> frozenset[int]:
    with TTFont(REGULAR, lazy=True) as regular, TTFont(BOLD, lazy=True) as bold:
        return frozenset(regular.getBestCmap()) & frozenset(bold.getBestCmap())


@lru_cache(maxsize=2048)
def legible(*candidates: str) -> str:
    """The first candidate that keeps a letter or digit once all that the font lacks is dropped."""
    for candidate in candidates:
        kept = "".join(
            character
            for character in " ".join(unicodedata.normalize("NFKC", candidate).split())
            if ord(character) in _drawable()
            and unicodedata.category(character)[0] not in "CM"
            # The basic layout would write these scripts backwards.
            and unicodedata.bidirectional(character) not in ("R", "AL")
        )
        if any(character.isalnum() for character in kept):
            return " ".join(kept.split())
    return candidates[-1]


@lru_cache(maxsize=2048)
def fitted(text: str, size: int, width: int, bold: bool = True) -> tuple[str, int]:
    """A text and size that fit `width`: smaller type while that stays legible, then an ellipsis."""
    while size > SMALL and font(size, bold).getlength(text) > width:
        size -= 2
    measure = font(size, bold).getlength
    if measure(text) <= width:
        return text, size
    # A number at the end is what tells Computer 1 from Computer 2.
    start, _, last = text.rpartition(" ")
    text, ending = (start, f"…{last}") if start and last.isdigit() and len(last) < 3 else (text, "…")
    while text and measure(text + ending) > width:
        text = text[:-1]
    return text.rstrip() + ending, size
