"""A sprite, and the few pastes that put it on a picture.

This runs for every sprite of every picture, so it goes past `Image`'s own methods, whose checks take longer than
pasting a small sprite.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from PIL import Image

from render.palette import Palette

DARKEST = 0


class Stroke(NamedTuple):
    """One paste, of Pillow's inner images, with its box from the sprite's corner."""

    source: Any
    """Or a place in the palette, or None for what is there already, in its shaded colours."""
    mask: Any
    left: int
    top: int
    right: int
    bottom: int


class Stamp:
    """One way to put a sprite. It is equal only to itself."""

    __slots__ = ("__weakref__", "bottom", "strokes", "top")

    def __init__(self, strokes: Iterable[Stroke]) -> None:
        self.strokes = tuple(strokes)
        self.top = min((stroke.top for stroke in self.strokes), default=0)
        self.bottom = max((stroke.bottom for stroke in self.strokes), default=0)


Layer = tuple[Stamp, int, int]
"""With the place of its sprite's corner."""


@dataclass(frozen=True)
class Sprite:
    """Its images must not be changed afterwards."""

    image: Image.Image
    mask: Image.Image | None = None
    shadow: Stamp | None = None

    @cached_property
    def width(self) -> int:
        return self.image.width

    @cached_property
    def height(self) -> int:
        return self.image.height

    @cached_property
    def colours(self) -> bytes:
        return bytes(self.image.getpalette() or ())

    @cached_property
    def body(self) -> Stamp:
        return Stamp([Stroke(self.image.im, self.mask and self.mask.im, 0, 0, *self.image.size)])

    @cached_property
    def shade(self) -> Stamp:
        return Stamp([Stroke(None, self.mask.im, 0, 0, *self.mask.size)] if self.mask else [])


def darkening(strips: Iterable[tuple[Image.Image, int, int]]) -> Stamp:
    """From grey masks, each with its place."""
    return Stamp(Stroke(DARKEST, strip.im, x, y, x + strip.width, y + strip.height) for strip, x, y in strips)


def compose(image: Image.Image, layers: Sequence[Layer], palette: Palette, dx: int = 0, dy: int = 0) -> None:
    target: Any = image.im
    paste = target.paste
    height = image.height
    for stamp, x, y in layers:
        x += dx
        y += dy
        for source, mask, left, top, right, bottom in stamp.strokes:
            if y + top >= height or y + bottom <= 0:
                continue
            box = x + left, y + top, x + right, y + bottom
            if mask is None:
                paste(source, box)
            elif source is None:
                paste(target.crop(box).point(palette.shaded, None), box, mask)
            else:
                paste(source, box, mask)
