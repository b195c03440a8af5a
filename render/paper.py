"""The page that sheets, graphs and standings are written on, and each player's mark."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.canvas import Point
from render.lettering import font
from render.theme import FELT, INK, PAPER, RED, SMALL, WIDTH, Colour

MARGIN = 20
STRIPE: Colour = (243, 238, 224)
FAINT: Colour = (112, 112, 108)
GREEN: Colour = (16, 104, 60)


class Mark(NamedTuple):
    colour: Colour
    glyph: str
    marker: str
    """The same shape, as matplotlib calls it."""
    dashes: tuple[float, ...] = ()


MARKS = (
    Mark((0, 104, 176), "●", "o"),
    Mark((214, 84, 0), "■", "s", (4, 1.5)),
    Mark((0, 140, 100), "▲", "^", (1, 1)),
    Mark((168, 72, 150), "◆", "D", (5, 1, 1, 1)),
    Mark((176, 132, 0), "▼", "v", (8, 2)),
    Mark((60, 60, 72), "★", "*", (2, 2)),
    Mark((60, 164, 216), "✚", "P", (4, 1, 1, 1, 1, 1)),
    Mark((190, 30, 70), "✖", "X", (1, 2)),
    Mark((112, 76, 50), "◀", "<", (6, 3)),
    Mark((104, 92, 200), "▶", ">", (3, 1)),
)


def signed(points: int, plus: bool = True) -> str:
    return f"−{-points}" if points < 0 else f"+{points}" if points and plus else str(points)


def tone(points: int) -> Colour:
    return GREEN if points > 0 else RED if points < 0 else INK


class Page:
    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH, height), PAPER)
        self.draw = ImageDraw.Draw(self.image)

    def band(self, top: float, height: float, fill: Colour) -> None:
        self.draw.rectangle((0, top, WIDTH, top + height - 1), fill)

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        fill: Colour = INK,
        anchor: str = "mm",
        bold: bool = False,
        width: float = WIDTH,
    ) -> None:
        """Shrinks to fit `width`, because a number must never be cut."""
        while size > SMALL // 2 and font(size, bold).getlength(text) > width:
            size -= 1
        self.draw.text(at, text, fill, font(size, bold), anchor)

    def png(self) -> bytes:
        self.draw.rectangle((0, 0, WIDTH - 1, self.image.height - 1), outline=FELT, width=6)
        file = BytesIO()
        self.image.save(file, "PNG")
        return file.getvalue()
