"""Fonts, and text made fit for them."""

import unicodedata
from functools import cache, lru_cache

from fontTools.ttLib import TTFont
from PIL import Image, ImageFont

from render import svg
from render.svg import Face, font_file
from render.theme import SMALL

MEASURED_AT = 200


@lru_cache(maxsize=128)
def font(size: int, bold: bool = True) -> ImageFont.FreeTypeFont:
    """For a `Sketch`, whose authors also use it for symbols."""
    return _font(Face.FALLBACK_BOLD if bold else Face.FALLBACK, size)


def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    # The basic layout needs no system library, so every machine measures alike.
    loaded = ImageFont.truetype(font_file(face), size, layout_engine=ImageFont.Layout.BASIC)
    if face is Face.DISPLAY:
        loaded.set_variation_by_axes([face.weight])
    return loaded


@cache
def _ruler(face: Face) -> ImageFont.FreeTypeFont:
    return _font(face, MEASURED_AT)


@cache
def _letters(face: Face) -> frozenset[int]:
    with TTFont(font_file(face), lazy=True) as file:
        return frozenset(file.getBestCmap())


@cache
def _drawable() -> frozenset[int]:
    return _letters(Face.FALLBACK) & _letters(Face.FALLBACK_BOLD)


def face_for(text: str, wanted: Face) -> Face:
    """A line is set in one face: the wanted one, if that has all its letters."""
    if text.isascii() or set(map(ord, text)) <= _letters(wanted):
        return wanted
    return Face.FALLBACK if wanted is Face.TEXT else Face.FALLBACK_BOLD


def _face(style: Face | bool) -> Face:
    return style if isinstance(style, Face) else Face.BOLD if style else Face.TEXT


@lru_cache(maxsize=2048)
def length(text: str, size: float, face: Face = Face.BOLD) -> float:
    """Without kerning, so the line as drawn may be a little shorter."""
    return _ruler(face_for(text, face)).getlength(text) * size / MEASURED_AT


@lru_cache(maxsize=128)
def inked(text: str, size: int, face: Face = Face.BOLD) -> Image.Image:
    """A line as a mask, with the middle of its capitals at half its height. Pillow would not kern it."""
    width, height = round(length(text, size, face) + size / 2), round(size * 1.4)
    line = svg.text((size / 8, height / 2), text, size, (0, 0, 0), face_for(text, face), "start")
    mask = svg.rasterised(width, height, line).getchannel("A")
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
    return mask.crop((left, 0, right, height))


@lru_cache(maxsize=2048)
def legible(*candidates: str) -> str:
    """The first candidate that keeps a letter or digit once all that the font lacks is dropped."""
    for candidate in candidates:
        kept = "".join(
            character
            for character in " ".join(unicodedata.normalize("NFKC", candidate).split())
            if ord(character) in _drawable()
            and unicodedata.category(character)[0] not in "CM"
            # Measured with the basic layout, these scripts would not keep to their places.
            and unicodedata.bidirectional(character) not in ("R", "AL")
        )
        if any(character.isalnum() for character in kept):
            return " ".join(kept.split())
    return candidates[-1]


@lru_cache(maxsize=2048)
def fitted(text: str, size: int, width: int, bold: Face | bool = True) -> tuple[str, int]:
    """A text and size that fit `width`: smaller type while that stays legible, then an ellipsis."""

    def measure(line: str) -> float:
        return length(line, size, _face(bold))

    while size > SMALL and measure(text) > width:
        size = max(SMALL, size - 2)
    if measure(text) <= width:
        return text, size
    # A number at the end is what tells Computer 1 from Computer 2.
    start, _, last = text.rpartition(" ")
    text, ending = (start, f"…{last}") if start and last.isdigit() and len(last) < 3 else (text, "…")
    while text and measure(text + ending) > width:
        text = text[:-1]
    return text.rstrip() + ending, size


def wrapped(text: str, size: int, width: float, face: Face = Face.TEXT) -> list[str]:
    """Lines of whole words."""
    lines: list[str] = []
    for word in text.split():
        if lines and length(f"{lines[-1]} {word}", size, face) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
