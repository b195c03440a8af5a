"""Drawing only what has not been drawn before.

A picture is cut into bands, and each is known by the sprites that reach into it. Most bands of a panel are those of
the board, of another player's panel or of the move before, and are then taken as they were compressed.
"""

import threading
from array import array
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import count
from typing import Any, NamedTuple

from cachetools import LRUCache
from PIL import Image

from render import png
from render.palette import Palette

ROWS = 64
MOST_BYTES = 40_000_000

_serials = count()


@dataclass(frozen=True, slots=True)
class Sprite:
    """Its images must not be changed afterwards."""

    image: Image.Image
    mask: Image.Image | None = None
    shadow: Sequence[tuple[Image.Image, tuple[int, int]]] = ()
    """In strips, each with its place from the sprite's corner."""
    serial: int = field(default_factory=_serials.__next__, init=False, compare=False)
    width: int = field(init=False, compare=False)
    height: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "width", self.image.width)
        object.__setattr__(self, "height", self.image.height)


class Way(IntEnum):
    SHADOW = 0
    PASTE = 1
    SHADE = 2


class Layer(NamedTuple):
    way: Way
    sprite: Sprite
    x: int
    y: int
    top: int
    bottom: int
    """The rows that it may change, the last not included."""


def compose(image: Image.Image, layers: Sequence[Layer], palette: Palette, dx: int = 0, dy: int = 0) -> None:
    """This is all that `Image.paste` comes to here, and its checks take as long as pasting a small sprite."""
    pixels: Any = image.im
    for way, sprite, x, y, _, _ in layers:
        x, y = x + dx, y + dy
        box = x, y, x + sprite.width, y + sprite.height
        if way is Way.SHADOW:
            for strip, (across, down) in sprite.shadow:
                width, height = strip.size
                pixels.paste(0, (x + across, y + down, x + across + width, y + down + height), strip.im)
        elif sprite.mask is None:
            if way is Way.PASTE:
                pixels.paste(sprite.image.im, box)
        elif way is Way.PASTE:
            pixels.paste(sprite.image.im, box, sprite.mask.im)
        else:
            beneath = image.crop(box)
            beneath.frombytes(beneath.tobytes().translate(palette.shaded))
            pixels.paste(beneath.im, box, sprite.mask.im)


class _Easel(threading.local):
    """One band's pixels, which stay in the processor's cache and reach the compressor without a copy."""

    def __init__(self) -> None:
        self.by_width: LRUCache[int, tuple[memoryview, Image.Image]] = LRUCache(4)

    def band(self, background: Sprite, layers: Sequence[Layer], palette: Palette, top: int) -> png.Band:
        stride = background.width + 1
        if stride not in self.by_width:
            buffer = memoryview(bytearray(stride * ROWS))
            self.by_width[stride] = buffer, Image.frombuffer("P", (stride, ROWS), buffer, "raw", "P", 0, 1)  # type: ignore[arg-type]
        buffer, image = self.by_width[stride]
        pixels: Any = image.im
        pixels.paste(background.image.im, (1, -top, stride, background.height - top))
        compose(image, layers, palette, 1, -top)
        pixels.paste(0, (0, 0, 1, ROWS))  # each row's filter, which is none
        return png.band(buffer[: stride * min(ROWS, background.height - top)])


_easel, _lock = _Easel(), threading.Lock()
_drawn: LRUCache[Hashable, png.Band] = LRUCache(MOST_BYTES, lambda band: len(band.chunk) + 1_000)


def forget() -> None:
    with _lock:
        _drawn.clear()


def as_png(background: Sprite, layers: Sequence[Layer], palette: Palette) -> bytes:
    tops = range(0, background.height, ROWS)
    reaching: list[list[Layer]] = [[] for _ in tops]
    keys: list[list[int]] = [[background.serial, top] for top in tops]
    for layer in layers:
        mark = 3 * layer.sprite.serial + layer.way, layer.x, layer.y
        for index in range(max(0, layer.top // ROWS), min(len(tops), (layer.bottom - 1) // ROWS + 1)):
            reaching[index].append(layer)
            keys[index] += mark
    bands = []
    for top, own, key in zip(tops, reaching, (array("q", key).tobytes() for key in keys), strict=True):
        with _lock:
            band = _drawn.get(key)
        if band is None:
            band = _easel.band(background, own, palette, top)
            with _lock:
                _drawn[key] = band
        bands.append(band)
    return png.assembled(background.image.size, bytes(background.image.getpalette() or ()), bands)
