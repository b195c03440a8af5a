"""Art is written as SVG, and becomes pixels here. That takes 5 to 100 ms, so cache what comes of it."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from io import BytesIO
from pathlib import Path
from xml.sax.saxutils import escape

import fontpkg
import resvg_py
from PIL import Image

from render.theme import Colour

FONTS = Path(__file__).with_name("fonts")
SIGN_SIZE = 128


class Face(Enum):
    """A family and a weight."""

    TEXT = "Fira Sans", 500
    BOLD = "Fira Sans", 700
    DISPLAY = "Bitter", 800  # numerals and titles
    FALLBACK = "DejaVu Sans", 400  # for letters that the others lack
    FALLBACK_BOLD = "DejaVu Sans", 700

    __hash__ = object.__hash__  # every line of every picture is looked up by it, and Enum's own is slow

    def __init__(self, family: str, weight: int) -> None:
        self.family = family
        self.weight = weight

    @property
    def attributes(self) -> str:
        return f'font-family="{self.family}" font-weight="{self.weight}"'


@cache
def font_file(face: Face) -> Path:
    own = {Face.FALLBACK: FONTS / "DejaVuSans.ttf", Face.FALLBACK_BOLD: FONTS / "DejaVuSans-Bold.ttf"}
    return own.get(face) or fontpkg.path(face.family, weight=face.weight)


def paint(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def points(corners: Iterable[tuple[float, float]]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)


def text(
    at: tuple[float, float], words: str, size: float, fill: Colour, face: Face = Face.BOLD, anchor: str = "middle"
) -> str:
    """One line, with the middle of its capitals at `at`."""
    return (
        f'<text x="{at[0]:.1f}" y="{at[1] + size * 0.35:.1f}" font-size="{size:.1f}" fill="{paint(fill)}" '
        f'text-anchor="{anchor}" {face.attributes} xml:space="preserve">{escape(words)}</text>'
    )


def to_file(width: int, height: int, body: str) -> bytes:
    """A transparent PNG file. `body` is what stands inside the `<svg>` element."""
    return resvg_py.svg_to_bytes(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>',
        skip_system_fonts=True,  # so that every machine draws the same picture
        font_files=[str(font_file(face)) for face in Face if face.attributes in body],
    )


def rasterised(width: int, height: int, body: str) -> Image.Image:
    return Image.open(BytesIO(to_file(width, height, body))).convert("RGBA")


def sign_file(body: str) -> bytes:
    """For an emoji, from art that is `SIGN_SIZE` square."""
    return to_file(SIGN_SIZE, SIGN_SIZE, body)
