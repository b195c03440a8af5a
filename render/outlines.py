"""What follows from a sprite's outline: its mask and its shadow. Sprites with the same outline share both."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import TypeVar
from weakref import WeakValueDictionary

import numpy as np
from PIL import Image, ImageFilter

from render.stamps import Stamp, darkening

T = TypeVar("T")

SHADOW_REACH = 16
SHADOW_DROP = 6
MARGINS = (0, 1, 4, 8, 16, 32)
FAINTEST = 4
"""A shadow of less than so many 255ths changes no tone."""


def _shared(make: Callable[[Image.Image], T]) -> Callable[[Image.Image], T]:
    in_use = WeakValueDictionary[tuple[int, bytes], T]()

    @wraps(make)
    def find(alpha: Image.Image) -> T:
        key = alpha.width, sha256(alpha.tobytes()).digest()
        return in_use.get(key) or in_use.setdefault(key, make(alpha))

    return find


@_shared
def covered(alpha: Image.Image) -> Image.Image:
    return alpha.point([0] * 24 + [255] * 232, "1")


def _soft_shadow(alpha: Image.Image) -> Image.Image:
    reach = SHADOW_REACH
    spread = alpha.crop((-reach, -reach, alpha.width + reach, alpha.height + reach))
    return spread.filter(ImageFilter.GaussianBlur(reach / 2.5)).point(lambda value: value * 0.8)


def _core(alpha: Image.Image) -> tuple[int, int, int, int] | None:
    """The largest box that is wholly covered and has the same margin on opposite sides."""
    solid = np.asarray(covered(alpha))
    (width, height) = alpha.size
    boxes = [(x, y, width - x, height - y) for x in MARGINS for y in MARGINS if 2 * x < width and 2 * y < height]
    boxes.sort(key=lambda box: (box[2] - box[0]) * (box[3] - box[1]), reverse=True)
    return next((box for box in boxes if solid[box[1] : box[3], box[0] : box[2]].all()), None)


@_shared
def shadow_of(alpha: Image.Image) -> Stamp:
    """The shadow around a sprite. Blending is slow, so what is too faint or hidden by the sprite is left out."""
    shadow = _soft_shadow(alpha)
    (x, y) = (-SHADOW_REACH, SHADOW_DROP - SHADOW_REACH)
    width, height = shadow.size
    boxes = [(0, 0, width, height)]
    if core := _core(alpha):
        left, top, right, bottom = core[0] - x, core[1] - y, core[2] - x, core[3] - y
        boxes = [(0, 0, width, top), (0, top, left, bottom), (right, top, width, bottom), (0, bottom, width, height)]
    strips = []
    for box in boxes:
        strip = shadow.crop(box)
        if seen := strip.point(lambda value: value >= FAINTEST).getbbox():
            strips.append((strip.crop(seen), x + box[0] + seen[0], y + box[1] + seen[1]))
    return darkening(strips)
