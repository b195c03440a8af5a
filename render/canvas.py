"""How every board is drawn fast.

Art is drawn once on a supersampled `Sketch` and becomes a `Sprite` in a game's fixed `Palette`. A move
then only copies 8-bit sprites onto a `Canvas`, which saves as a small PNG with no colour conversion.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from render.lettering import fitted, font
from render.png import to_png
from render.theme import Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]

SUPERSAMPLING = 3


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from the first colour to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


class Palette:
    """At most 256 colours: each background, what is drawn on it, and the blends that smooth their edges."""

    def __init__(self, inks_on: dict[Colour, Sequence[Colour]], steps: int = 6) -> None:
        colours = dict.fromkeys(
            mix(ground, ink, step / steps)
            for ground, inks in inks_on.items()
            for ink in inks
            for step in range(steps + 1)
        )
        if len(colours) > 256:
            raise ValueError(f"a palette holds 256 colours, not {len(colours)}")
        self._image = Image.new("P", (1, 1))
        self._image.putpalette([part for colour in colours for part in colour])

    def apply(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._image, dither=Image.Dither.NONE)


@dataclass(frozen=True, slots=True)
class Sprite:
    image: Image.Image
    mask: Image.Image | None = None

    @property
    def width(self) -> int:
        return self.image.width

    @property
    def height(self) -> int:
        return self.image.height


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
        smooth = self._image.reduce(SUPERSAMPLING)
        flat = Image.new("RGB", smooth.size, on)
        flat.paste(smooth, mask=smooth)
        return Sprite(palette.apply(flat), _covered(smooth.getchannel("A")))


def _covered(alpha: Image.Image) -> Image.Image:
    return alpha.point([0] * 24 + [255] * 232, "1")


@lru_cache(maxsize=3072)
def _lettering(palette: Palette, text: str, size: int, bold: bool, fill: Colour, on: Colour) -> Sprite:
    face = font(size, bold)
    alpha = Image.new("L", (round(face.getlength(text)) + 4, round(size * 1.3)))
    ImageDraw.Draw(alpha).text((2, alpha.height / 2), text, 255, face, "lm")
    flat = Image.new("RGB", alpha.size, on)
    flat.paste(fill, mask=alpha)
    return Sprite(palette.apply(flat), _covered(alpha))


class Canvas:
    def __init__(self, palette: Palette, background: Sprite, signs: Mapping[str, str] | None = None) -> None:
        self._palette, self._signs = palette, signs or {}
        self._image = background.image.copy()

    def sign(self, letters: str) -> str:
        """What a card bears in the reader's language, such as D for Q in German."""
        return self._signs.get(letters, letters)

    def put(self, sprite: Sprite, left: float, top: float) -> None:
        self._image.paste(sprite.image, (round(left), round(top)), sprite.mask)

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
    ) -> None:
        """One line, centred on `at` in height. `align` is 0 for left, 0.5 for centred and 1 for right."""
        sprite = _lettering(self._palette, *fitted(text, size, width, bold), bold, fill, on)
        self.put(sprite, at[0] - sprite.width * align, at[1] - sprite.height / 2)

    def png(self) -> bytes:
        return to_png(self._image)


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
