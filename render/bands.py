"""Drawing only what has not been drawn before.

A picture is cut into bands, and each is known by the sprites that reach into it. Many bands of a panel are those of
the board, of another player's panel or of the move before, and are then taken as they were compressed.

This runs for every sprite of every picture, so it goes past `Image`'s own methods, whose checks take longer than
pasting a small sprite.
"""

import threading
from array import array
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

from PIL import Image

from render import png
from render.palette import Palette

ROWS = 112
MOST_BANDS = 400
"""Of some 12 kB each."""
SHADOW, PASTE, SHADE = range(3)

_serials = count()


class _Pixels(NamedTuple):
    """Pillow's inner images. Each strip of shadow has its box from the sprite's corner."""

    image: Any
    mask: Any
    strips: Sequence[tuple[Any, int, int, int, int]]


@dataclass(frozen=True)
class Sprite:
    """Its images must not be changed afterwards."""

    image: Image.Image
    mask: Image.Image | None = None
    shadow: Sequence[tuple[Image.Image, tuple[int, int]]] = ()
    """In strips, each with its place from the sprite's corner."""
    serial: int = field(default_factory=_serials.__next__, init=False, compare=False)

    @cached_property
    def width(self) -> int:
        return self.image.width

    @cached_property
    def height(self) -> int:
        return self.image.height

    @cached_property
    def pixels(self) -> _Pixels:
        strips = [(strip.im, x, y, x + strip.width, y + strip.height) for strip, (x, y) in self.shadow]
        return _Pixels(self.image.im, self.mask.im if self.mask else None, strips)

    @cached_property
    def colours(self) -> bytes:
        return bytes(self.image.getpalette() or ())


Layer = tuple[int, Sprite, int, int, int, int]
"""How a sprite is put, where its corner is, and from which row to which it may change the picture."""


def compose(image: Image.Image, layers: Sequence[Layer], palette: Palette, dx: int = 0, dy: int = 0) -> None:
    target: Any = image.im
    paste = target.paste
    for way, sprite, x, y, _, _ in layers:
        x, y = x + dx, y + dy
        source, mask, strips = sprite.pixels
        box = x, y, x + sprite.width, y + sprite.height
        if way == SHADOW:
            for strip, left, top, right, bottom in strips:
                paste(0, (x + left, y + top, x + right, y + bottom), strip)
        elif way == SHADE:
            if mask:
                paste(target.crop(box).point(palette.shaded, None), box, mask)
        elif mask:
            paste(source, box, mask)
        else:
            paste(source, box)


class _Easel(threading.local):
    """One band's pixels, which stay in the processor's cache and reach the compressor without a copy."""

    def __init__(self) -> None:
        self._stride = 0

    def band(self, background: Sprite, layers: Sequence[Layer], palette: Palette, top: int) -> png.Band:
        if self._stride != (stride := background.width + 1):
            self._stride = stride
            self._buffer = bytearray(stride * ROWS)
            self._image = Image.frombuffer("P", (stride, ROWS), self._buffer, "raw", "P", 0, 1)
        target: Any = self._image.im
        target.paste(background.pixels.image, (1, -top, stride, background.height - top))
        compose(self._image, layers, palette, 1, -top)
        target.paste(0, (0, 0, 1, ROWS))  # each row's filter, which is none
        return png.band(memoryview(self._buffer)[: stride * min(ROWS, background.height - top)])


_easel = _Easel()
_lock = threading.Lock()
_drawn = OrderedDict[bytes, png.Band]()
"""The least recently used first."""


def forget() -> None:
    with _lock:
        _drawn.clear()


def as_png(background: Sprite, layers: Sequence[Layer], palette: Palette) -> bytes:
    tops = range(0, background.height, ROWS)
    parts: list[tuple[list[Layer], list[int]]] = [([], [background.serial, top]) for top in tops]
    for layer in layers:
        way, sprite, x, y, top, bottom = layer
        for reaching, marks in parts[max(0, top // ROWS) : max(0, (bottom - 1) // ROWS + 1)]:
            reaching.append(layer)
            marks += way, sprite.serial, x, y
    bands = []
    for top, (reaching, marks) in zip(tops, parts, strict=True):
        key = array("q", marks).tobytes()
        band = _drawn.get(key) or _easel.band(background, reaching, palette, top)
        with _lock:
            _drawn[key] = band
            _drawn.move_to_end(key)
            if len(_drawn) > MOST_BANDS:
                _drawn.popitem(last=False)
        bands.append(band)
    return png.assembled((background.width, background.height), background.colours, bands)
