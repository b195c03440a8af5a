"""Drawing only what has not been drawn before.

A picture is cut into bands, and each is known by the sprites that reach into it. Many bands of a panel are those of
the board, of another player's panel or of the move before, and are then taken as they were compressed.
"""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from typing import Any

from PIL import Image

from render import png
from render.palette import Palette
from render.stamps import Layer, Sprite, compose

ROWS = 112
MOST_BANDS = 400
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


def forget() -> None:
    with _lock:
        _drawn.clear()


def as_png(background: Sprite, layers: Sequence[Layer], palette: Palette) -> bytes:
    tops = range(0, background.height, ROWS)
    parts: list[list[Layer]] = [[] for _ in tops]
    for layer in layers:
        stamp, _, y = layer
        if (bottom := y + stamp.bottom) > 0:
            for reaching in parts[max(0, y + stamp.top) // ROWS : (bottom - 1) // ROWS + 1]:
                reaching.append(layer)
    bands = []
    for top, reaching in zip(tops, parts, strict=True):
        key = (background.body, top, *reaching)
        with _lock:
            band = _drawn.pop(key, None)
        band = band or _easel.band(background, reaching, palette, top)
        with _lock:
            _drawn[key] = band
            if len(_drawn) > MOST_BANDS:
                _drawn.popitem(last=False)
        bands.append(band)
    return png.assembled((background.width, background.height), background.colours, bands)
