"""The few strokes that the deck is drawn with. Inside `outlined`, a `shape` or a `disc` gets a line of ink."""

from render.svg import paint
from render.theme import INK, Colour

OUTLINE = 2.2


def outlined(*art: str) -> str:
    return (
        f'<g stroke="{paint(INK)}" stroke-width="{OUTLINE}" stroke-linejoin="round" stroke-linecap="round">'
        f"{''.join(art)}</g>"
    )


def bare(*art: str) -> str:
    return f'<g stroke="none">{"".join(art)}</g>'


def shape(path: str, fill: Colour) -> str:
    return f'<path d="{path}" fill="{paint(fill)}"/>'


def flat(path: str, fill: Colour) -> str:
    return bare(shape(path, fill))


def disc(x: float, y: float, radius: float, fill: Colour) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{paint(fill)}"/>'


def dot(x: float, y: float, radius: float, fill: Colour) -> str:
    return bare(disc(x, y, radius, fill))


def line(path: str, colour: Colour = INK, width: float = OUTLINE) -> str:
    return f'<path d="{path}" fill="none" stroke="{paint(colour)}" stroke-width="{width}" stroke-linecap="round"/>'


def band(path: str, colour: Colour, width: float) -> str:
    """A thick line with an outline."""
    return line(path, INK, width + 2 * OUTLINE) + line(path, colour, width)


def dotted(path: str, colour: Colour, size: float, step: float) -> str:
    return f'<g stroke-dasharray="0.01 {step}">{line(path, colour, size)}</g>'


def beads(path: str, colour: Colour, size: float) -> str:
    return dotted(path, INK, size + 3.4, size + 1.7) + dotted(path, colour, size, size + 1.7)


def cloud(fill: Colour, *puffs: tuple[float, float, float]) -> str:
    """Discs with one outline round them all."""
    return "".join(
        dot(x, y, radius + grown, colour) for grown, colour in ((OUTLINE, INK), (0, fill)) for x, y, radius in puffs
    )


def at(x: float, y: float, *art: str, turn: float = 0, size: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{"".join(art)}</g>'


def mirrored(*art: str) -> str:
    return f'<g transform="scale(-1 1)">{"".join(art)}</g>'


def both(*art: str) -> str:
    """On the right as given, and again on the left."""
    return "".join(art) + mirrored(*art)


def around(count: int, *art: str) -> str:
    return "".join(at(0, 0, *art, turn=360 * step / count) for step in range(count))


def within(path: str, *art: str) -> str:
    name = f"c{hash(path):x}"
    return f'<clipPath id="{name}"><path d="{path}"/></clipPath><g clip-path="url(#{name})">{"".join(art)}</g>'


def cloth(path: str, fill: Colour, *pattern: str) -> str:
    return flat(path, fill) + within(path, *pattern) + line(path)


def strewn(motif: str, step: float, box: tuple[float, float, float, float] = (-120, 50, 80, 190)) -> str:
    """In staggered rows, by default all over a figure's body."""
    left, top, right, bottom = box
    return "".join(
        at(left + (column + row % 2 / 2) * step, top + row * step * 0.7, motif)
        for row in range(int((bottom - top) / step / 0.7) + 1)
        for column in range(int((right - left) / step) + 1)
    )
