"""The paper that sheets, graphs and standings are printed on."""

from functools import lru_cache
from itertools import product

from PIL import Image, ImageDraw, ImageFont

from render import seats, svg
from render.canvas import Box, Canvas, Point, Sprite
from render.lettering import fitted, inked, length
from render.palette import ArtPalette
from render.seats import Sitter
from render.svg import Face, font_file
from render.theme import GOLD, INK, PAPER, RED, SMALL, WIDTH, Colour

CLOTH: Colour = (26, 104, 74)
STRIPE: Colour = (243, 238, 224)
FAINT: Colour = (104, 106, 104)
RULE: Colour = (190, 208, 220)
GREEN: Colour = (14, 100, 56)
WON: Colour = (204, 234, 204)
BLUSH: Colour = (252, 234, 224)
SILVER: Colour = (208, 212, 218)
BRONZE: Colour = (232, 184, 146)
PALETTE = ArtPalette(
    CLOTH,
    [*seats.colours(len(seats.MARKS)), STRIPE, FAINT, RULE, GREEN, WON, BLUSH, RED, SILVER, BRONZE],
    {
        PAPER: [*seats.colours(len(seats.MARKS)), FAINT, GREEN, RED, RULE, GOLD],
        WON: [GREEN, INK],
        BLUSH: [INK, RED],
    },
)

EDGE = 12
"""The cloth that shows beside the paper."""
LEFT, RIGHT = EDGE, WIDTH - EDGE
NARROWEST_WORDS, NARROWEST_FIGURES = 0.82, 0.68
"""How far type may be condensed before words give up letters, and figures height."""


def signed(points: int, plus: bool = True) -> str:
    return f"−{-points}" if points < 0 else f"+{points}" if points and plus else str(points)


def tone(points: int) -> Colour:
    return GREEN if points > 0 else RED if points < 0 else INK


@lru_cache(maxsize=16)
def _numerals(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(font_file(Face.DISPLAY), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([Face.DISPLAY.weight if bold else 560])
    return font


@lru_cache(maxsize=512)
def _numeral(text: str, size: int, bold: bool) -> Image.Image:
    """Numerals need no kerning, and Pillow sets a sheet's hundred of them in the time that resvg takes for ten."""
    font = _numerals(size, bold)
    mask = Image.new("L", (round(font.getlength(text)) + 2, round(size * 1.4)))
    ImageDraw.Draw(mask).text((1, size * 1.05), text, 255, font, "ls")
    return mask


def _within(mask: Image.Image, width: float) -> Image.Image:
    share = width / mask.width
    if share >= 1:
        return mask
    return mask.resize((int(width), round(mask.height * min(1, share / NARROWEST_FIGURES))), Image.Resampling.LANCZOS)


def spread(wanted: list[float], sizes: list[float], top: float, bottom: float) -> list[float]:
    """The middles of things in a column, in the same order: as near to `wanted` as they can be without overlapping."""
    middles = []
    for middle, size in zip(wanted, sizes, strict=True):
        middles.append(max(middle, top + size / 2))
        top = middles[-1] + size / 2
    for index, size in reversed(list(enumerate(sizes))):
        middles[index] = min(middles[index], bottom - size / 2)
        bottom = middles[index] - size / 2
    return middles


class Page:
    """Boxes lie beneath `art`, and that beneath pictures and lettering. Each kind lies in the order it is put in."""

    def __init__(self, height: int) -> None:
        self.height = height
        self._image = Image.new("RGB", (WIDTH, height), CLOTH)
        self._covered = Image.new("L", (WIDTH, height))
        self._art: list[str] = []
        self._layers: list[tuple[Image.Image | Colour, tuple[int, int], Image.Image]] = []

    def art(self, shapes: str) -> None:
        self._art.append(shapes)

    def box(self, box: Box, fill: Colour | None, radius: float = 0, border: Colour | None = None) -> None:
        """Pasted, since resvg takes ten times as long over a whole page."""
        left, top, right, bottom = map(round, box)
        radius = max(0, int(min(radius, (right - left) / 2, (bottom - top) / 2)))
        if fill:
            self._fill((left, top, right, bottom), radius, fill)
        if border:
            self._paste(border, (left - 2, top - 2), _outline(right - left, bottom - top, radius))

    def _fill(self, box: tuple[int, int, int, int], radius: int, fill: Colour) -> None:
        left, top, right, bottom = box
        for band in (
            (left + radius, top, right - radius, top + radius),
            (left, top + radius, right, bottom - radius),
            (left + radius, bottom - radius, right - radius, bottom),
        ):
            self._image.paste(fill, band)
            self._covered.paste(255, band)
        if radius:
            corners = product((left, right - radius), (top, bottom - radius))
            for at, quarter in zip(corners, _quarters(radius), strict=True):
                self._paste(fill, at, quarter)

    def _paste(self, layer: Image.Image | Colour, at: tuple[int, int], mask: Image.Image) -> None:
        self._image.paste(layer, at, mask)
        self._covered.paste(255, at, mask)

    def card(self, box: Box, radius: float = 16) -> None:
        """A piece of paper, with its shadow."""
        left, top, right, bottom = box
        for reach, level in ((5, 25), (3, 20), (1, 14)):
            self.box((left - reach, top + 3 - reach, right + reach, bottom + 3 + reach), PALETTE.tones[level], radius)
        self.box(box, PAPER, radius)

    def rule(self, left: float, right: float, y: float, fill: Colour = RULE, thickness: int = 2) -> None:
        self.box((left, round(y) - thickness // 2, right, round(y) - thickness // 2 + thickness), fill)

    def picture(self, image: Image.Image, left: float, top: float) -> None:
        self._layers.append((image, (round(left), round(top)), image.getchannel("A")))

    def token(self, sitter: Sitter, at: Point, size: int) -> None:
        self.picture(_token(sitter, size), at[0] - size / 2, at[1] - size / 2)

    def _ink(self, mask: Image.Image, at: Point, fill: Colour, align: float) -> int:
        self._layers.append((fill, (round(at[0] - mask.width * align), round(at[1] - mask.height / 2)), mask))
        return mask.width

    def text(
        self,
        at: Point,
        text: str,
        size: int = SMALL,
        fill: Colour = INK,
        *,
        align: float = 0.5,
        width: float = WIDTH,
        face: Face = Face.TEXT,
        whole: bool = False,
    ) -> int:
        """One line: smaller, then condensed, then cut short to fit `width` unless `whole`. Gives the width taken."""
        size = max(SMALL, min(size, int(size * width / max(1, length(text, size, face)))))
        line = text if whole else fitted(text, size, round(width / NARROWEST_WORDS), face)[0]
        return self._ink(_within(inked(line, size, face), width), at, fill, align)

    def figure(
        self,
        at: Point,
        text: str,
        size: int,
        fill: Colour = INK,
        *,
        align: float = 0.5,
        width: float = WIDTH,
        bold: bool = False,
    ) -> int:
        """Condensed and then smaller to fit `width`, because a number must never be cut."""
        return self._ink(_within(_numeral(text, size, bold), width), at, fill, align)

    def sprite(self) -> Sprite:
        """It finishes the page. Where nothing is drawn, it lets through what it is put on."""
        if self._art:
            art = svg.rasterised(WIDTH, self.height, "".join(self._art))
            self._paste(art, (0, 0), art.getchannel("A"))
        for layer in self._layers:
            self._paste(*layer)
        return Sprite(PALETTE.apply(self._image), self._covered.point([0] * 24 + [255] * 232, "1"))

    def png(self) -> bytes:
        return Canvas(PALETTE, self.sprite()).png()


@lru_cache(maxsize=32)
def _quarters(radius: int) -> list[Image.Image]:
    """Of a disc: the left two and then the right two, each from the top."""
    disc = svg.rasterised(2 * radius, 2 * radius, f'<circle cx="{radius}" cy="{radius}" r="{radius}"/>').getchannel("A")
    return [disc.crop((x, y, x + radius, y + radius)) for x, y in product((0, radius), repeat=2)]


@lru_cache(maxsize=64)
def _outline(width: int, height: int, radius: int) -> Image.Image:
    shape = f'x="2" y="2" width="{width}" height="{height}" rx="{radius}"'
    line = f'<rect {shape} fill="none" stroke="#000" stroke-width="3"/>'
    return svg.rasterised(width + 4, height + 4, line).getchannel("A")


@lru_cache(maxsize=64)
def _token(sitter: Sitter, size: int) -> Image.Image:
    return svg.rasterised(size, size, seats.token_art(sitter, (size / 2, size / 2), size * 0.49))
