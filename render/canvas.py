"""How every board is drawn fast.

Art is drawn once, from SVG or on a `Sketch`, and becomes a `Sprite` in a game's fixed `Palette`. A move
then only lists 8-bit sprites on a `Canvas`, and `render.bands` copies them into a small PNG with no colour conversion.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw

from render import bands, svg
from render.lettering import fitted, font, inked
from render.outlines import covered, shadow_of
from render.palette import PLAIN_TONE, TONES, ArtPalette
from render.palette import Palette as Palette
from render.palette import mix as mix
from render.stamps import Layer, compose
from render.stamps import Sprite as Sprite
from render.svg import Face
from render.theme import Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]

SUPERSAMPLING = 3
GREYS_A_TONE = 6
DITHER = np.array([[0, 3], [4, 1]], np.uint8)


def sprite(
    palette: ArtPalette, width: int, height: int, art: str, on: Colour | None = None, shadow: bool = False
) -> Sprite:
    """From the inside of an `<svg>` element. Edges are blended into `on`, or else the ground.

    With `shadow` it is a piece: wherever it is put, it darkens the ground around it.
    """
    image = svg.rasterised(width, height, art)
    plain = _flattened(image, palette, on or (palette.tones[18] if shadow else palette.ground))
    return Sprite(plain.image, plain.mask, shadow_of(image.getchannel("A")) if shadow else None)


def _flattened(image: Image.Image, palette: Palette, on: Colour) -> Sprite:
    flat = Image.new("RGB", image.size, on)
    flat.paste(image, mask=image)
    return Sprite(palette.apply(flat), covered(image.getchannel("A")))


def tone(level: float) -> str:
    """The paint for a `ground`'s art: from 0, nearly black, through `PLAIN_TONE` to 39."""
    grey = round(level * GREYS_A_TONE)
    return svg.paint((grey, grey, grey))


def ground(palette: ArtPalette, width: int, height: int, art: str = "") -> Sprite:
    """A background in the ground's tones alone, on which shadows can fall. Gradients get a fine grain for bands."""
    plain = f'<rect width="{width}" height="{height}" fill="{tone(PLAIN_TONE)}"/>'
    greys = np.asarray(svg.rasterised(width, height, plain + art).getchannel("G"), np.uint16)
    grain = np.tile(DITHER, (height // 2 + 1, width // 2 + 1))[:height, :width]
    levels = np.minimum((greys + grain) // GREYS_A_TONE, TONES - 1).astype(np.uint8)
    return Sprite(palette.indexed(Image.fromarray(levels)))


class Sketch:
    """A transparent surface for smooth shapes. Too slow to use per move: cache what it makes."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGBA", (width * SUPERSAMPLING, height * SUPERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)

    @staticmethod
    def _scaled(values: Iterable[float]) -> list[int]:
        return [round(value * SUPERSAMPLING) for value in values]

    def _bounds(self, box: Box) -> list[int]:
        left, top, right, bottom = self._scaled(box)
        return [left, top, right - 1, bottom - 1]

    def box(
        self, box: Box, radius: float, fill: Colour | None, outline: Colour | None = None, width: float = 0
    ) -> None:
        corner, stroke = self._scaled((radius, width))
        self._draw.rounded_rectangle(self._bounds(box), corner, fill, outline, stroke)

    def disc(
        self, centre: Point, radius: float, fill: Colour | None, outline: Colour | None = None, width: float = 0
    ) -> None:
        x, y = centre
        bounds = self._bounds((x - radius, y - radius, x + radius, y + radius))
        self._draw.ellipse(bounds, fill, outline, *self._scaled([width]))

    def polygon(self, points: Iterable[Point], fill: Colour) -> None:
        self._draw.polygon(self._scaled(part for point in points for part in point), fill)

    def line(self, points: Sequence[Point], fill: Colour, width: float) -> None:
        self._draw.line(self._scaled(part for point in points for part in point), fill, round(width * SUPERSAMPLING))
        for point in points:
            self.disc(point, width / 2, fill)

    def text(self, at: Point, text: str, size: float, fill: Colour, anchor: str = "mm") -> None:
        x, y, points = self._scaled((*at, size))
        self._draw.text((x, y), text, fill, font(points), anchor)

    def sprite(self, palette: Palette, on: Colour) -> Sprite:
        """Edges are blended into `on`, the colour that the sprite will mostly lie on."""
        return _flattened(self._image.reduce(SUPERSAMPLING), palette, on)


@lru_cache(maxsize=2048)
def _lettering(palette: Palette, text: str, size: int, face: Face, fill: Colour, on: Colour) -> tuple[Sprite, int, int]:
    """Without its blank rows. With it come how many of them were above it, and the height with them all."""
    line = inked(text, size, face)
    _, top, _, bottom = line.getbbox() or (0, 0, 0, 1)
    alpha = line.crop((0, top, line.width, bottom))
    flat = Image.new("RGB", alpha.size, on)
    flat.paste(fill, mask=alpha)
    # As a grey image it carries no copy of the palette, which for a short word would be much of its size.
    places = Image.frombytes("L", alpha.size, palette.apply(flat).tobytes())
    return Sprite(places, covered(alpha)), top, line.height


class Canvas:
    """Sprites lie in the order in which they are put, and all soft shadows beneath them all."""

    def __init__(
        self, palette: Palette, background: Sprite, signs: Mapping[str, str] | None = None, *, shadows: bool = True
    ) -> None:
        """Soft `shadows` need a ground's tones to fall on, which a printed board lacks."""
        self._palette = palette
        self._has_shadows = shadows
        self._signs = signs or {}
        self._background = background
        self._shadows: list[Layer] = []
        self._layers: list[Layer] = []

    def sign(self, letters: str) -> str:
        """What a card bears in the reader's language, such as D for Q in German."""
        return self._signs.get(letters, letters)

    def put(self, sprite: Sprite, left: float, top: float) -> None:
        x, y = round(left), round(top)
        if sprite.shadow and self._has_shadows:
            self._shadows.append((sprite.shadow, x, y))
        self._layers.append((sprite.body, x, y))

    def shade(self, sprite: Sprite, left: float, top: float) -> None:
        """Darken what lies so far in a sprite's shape: the shadow of a piece on another, or on a printed board."""
        self._layers.append((sprite.shade, round(left), round(top)))

    def centre(self, sprite: Sprite, x: float, y: float) -> None:
        self.put(sprite, x - sprite.width / 2, y - sprite.height / 2)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        fill: Colour,
        on: Colour,
        *,
        align: float = 0.5,
        width: int = 940,
        bold: bool = True,
        face: Face | None = None,
    ) -> int:
        """One line, centred on `at` in height. `align` is 0 for left, 0.5 for centred and 1 for right.

        Gives the width that it has taken.
        """
        face = face or (Face.BOLD if bold else Face.TEXT)
        line, above, height = _lettering(self._palette, *fitted(text, size, width, face), face, fill, on)
        self.put(line, at[0] - line.width * align, round(at[1] - height / 2) + above)
        return line.width

    def flattened(self) -> Image.Image:
        image = self._background.image.copy()
        compose(image, [*self._shadows, *self._layers], self._palette)
        return image

    def png(self) -> bytes:
        return bands.as_png(self._background, [*self._shadows, *self._layers], self._palette)


@lru_cache(maxsize=768)
def rounded(
    palette: Palette,
    size: tuple[int, int],
    radius: float,
    fill: Colour,
    on: Colour,
    border: Colour | None = None,
    stroke: int = 5,
) -> Sprite:
    """A box with round corners: the plate under a name, a garden or a record."""
    sketch = Sketch(*size)
    sketch.box((0, 0, *size), radius, fill, border, stroke)
    return sketch.sprite(palette, on)
