"""A game's fixed set of colours, so that a move only copies bytes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
from PIL import Image

from render.theme import FELT, GOLD, INK, PAPER, Colour

MOST_COLOURS = 256
TONES = 40
"""An `ArtPalette` begins with this many tones of its ground, from dark to light."""
PLAIN_TONE = 30
PLATE_TONE = 7
BLACK: Colour = (0, 0, 0)
SHADED = 0.28


def mix(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from the first colour to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def _blends(inks_on: Iterable[tuple[Colour, Sequence[Colour]]], steps: int) -> list[Colour]:
    return [mix(ground, ink, step / steps) for ground, inks in inks_on for ink in inks for step in range(steps + 1)]


class Palette:
    """At most 256 colours: each background, what is drawn on it, and the blends that smooth their edges."""

    def __init__(self, inks_on: Mapping[Colour, Sequence[Colour]], steps: int = 6) -> None:
        self._keep(_blends(inks_on.items(), steps))

    def _keep(self, colours: Iterable[Colour]) -> None:
        self._exact = list(dict.fromkeys(colours))
        if len(self._exact) > MOST_COLOURS:
            raise ValueError(f"a palette holds {MOST_COLOURS} colours, not {len(self._exact)}")

    @cached_property
    def colours(self) -> Sequence[Colour]:
        return self._exact

    @cached_property
    def _image(self) -> Image.Image:
        return self.indexed(Image.new("L", (1, 1)))

    def indexed(self, indexes: Image.Image) -> Image.Image:
        """A grey image whose values are places in this palette."""
        image = indexes.copy()
        image.putpalette([part for colour in self.colours for part in colour])
        return image

    def apply(self, image: Image.Image) -> Image.Image:
        return image.quantize(palette=self._image, dither=Image.Dither.NONE)

    @cached_property
    def shaded(self) -> bytes:
        """For each place, that of the same colour in a shadow."""
        colours = np.array(self.colours)
        nearest = ((colours[:, None] * (1 - SHADED) - colours) ** 2).sum(axis=2).argmin(axis=1)
        return bytes(map(int, nearest)).ljust(MOST_COLOURS, b"\0")


class ArtPalette(Palette):
    """For illustrated games: the tones of one ground, the art's own colours exactly, and blends in the places left.

    With the tones first, blending a place towards 0 darkens the ground, and so a soft shadow is one paste.
    `inks_on` names the edges that must be smoothest, such as those of text; `lit` the colours that shadows fall on.
    """

    def __init__(
        self,
        ground: Colour = FELT,
        colours: Iterable[Colour] = (),
        inks_on: Mapping[Colour, Sequence[Colour]] | None = None,
        lit: Iterable[Colour] = (),
    ) -> None:
        darkest = mix(ground, BLACK, 0.8)
        red, green, blue = (min(255, round(part * 1.25 + 12)) for part in ground)
        self.tones = [mix(darkest, ground, level / PLAIN_TONE) for level in range(PLAIN_TONE)]
        self.tones += [mix(ground, (red, green, blue), step / 9) for step in range(TONES - PLAIN_TONE)]
        if len(set(self.tones)) < TONES:
            raise ValueError(f"the ground {ground} is too dark to have {TONES} tones")
        self.ground, self.plate, self.faint = ground, self.tones[PLATE_TONE], mix(ground, PAPER, 0.76)
        usual = [(ground, (PAPER, GOLD)), (self.plate, (PAPER, self.faint, GOLD)), (GOLD, (INK,)), (PAPER, (INK,))]
        self._own = list(dict.fromkeys([ground, self.plate, PAPER, INK, GOLD, *colours]))
        shadows = [mix(colour, BLACK, SHADED) for colour in (PAPER, *lit)]
        self._keep([*self.tones, *self._own, *shadows, *_blends([*usual, *(inks_on or {}).items()], 4)])

    @cached_property
    def colours(self) -> Sequence[Colour]:
        """Each free place goes to the blend of two of the art's colours that is worst served so far."""
        colours = list(self._exact)
        blends = np.array([mix(*pair, share) for pair in combinations(self._own, 2) for share in (0.25, 0.5, 0.75)])
        error = np.min([((blends - colour) ** 2).sum(axis=1) for colour in colours], axis=0)
        while len(colours) < MOST_COLOURS and error.max() > 100:
            red, green, blue = map(int, blends[error.argmax()])
            colours.append((red, green, blue))
            error = np.minimum(error, ((blends - colours[-1]) ** 2).sum(axis=1))
        return colours
