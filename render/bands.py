"""Drawing only what has not been drawn before.

A picture is cut into bands, and each is known by its ground and the sprites that reach into it. Many bands of a panel
are those of the board, of another player's panel or of the move before, and are then taken as they were compressed.
"""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from hashlib import sha256
from typing import Any
from weakref import WeakKeyDictionary

from PIL import Image

from render import png
from render.palette import Palette
from render.stamps import Layer, Sprite, Stamp, compose

ROWS = 112
MOST_BANDS = 600
"""Of some 12 kB each."""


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
        target.paste(background.image.im, (1, -top, stride, background.height - top))
        compose(self._image, layers, palette, 1, -top)
        self._buffer[::stride] = bytes(ROWS)  # each row's filter, which is none
        return png.band(memoryview(self._buffer)[: stride * min(ROWS, background.height - top)])


_easel = _Easel()
_lock = threading.Lock()
_drawn = OrderedDict[tuple[object, ...], png.Band]()
"""The least recently used first."""
_grounds = WeakKeyDictionary[Stamp, list[tuple[int, bytes]]]()


def forget() -> None:
    with _lock:
        _drawn.clear()


def _ground_of(background: Sprite) -> list[tuple[int, bytes]]:
    """Each band's top and a digest of its pixels, which a board and a panel share although their heights differ."""
    if (known := _grounds.get(background.body)) is None:
        pixels = memoryview(background.image.tobytes())
        width = background.width
        known = _grounds[background.body] = [
            (top, sha256(pixels[top * width : (top + ROWS) * width]).digest())
            for top in range(0, background.height, ROWS)
        ]
    return known


def as_png(background: Sprite, layers: Sequence[Layer], palette: Palette) -> bytes:
    ground = _ground_of(background)
    parts: list[list[Layer]] = [[] for _ in ground]
    for layer in layers:
        stamp, _, y = layer
        if (bottom := y + stamp.bottom) > 0:
            for reaching in parts[max(0, y + stamp.top) // ROWS : (bottom - 1) // ROWS + 1]:
                reaching.append(layer)
    bands = []
    for (top, beneath), reaching in zip(ground, parts, strict=True):
        key = (palette, background.width, top, beneath, *reaching)
        with _lock:
            band = _drawn.pop(key, None)
        band = band or _easel.band(background, reaching, palette, top)
        with _lock:
            _drawn[key] = band
            if len(_drawn) > MOST_BANDS:
                _drawn.popitem(last=False)
        bands.append(band)
    return png.assembled((background.width, background.height), background.colours, bands)
