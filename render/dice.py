"""A die with pips, as SVG: at rest, and tumbling."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray

from render import svg
from render.canvas import Point
from render.palette import BLACK, mix
from render.svg import SIGN_SIZE, paint
from render.theme import INK, PAPER, Colour

PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Places in a grid of three by three."""
FRAMES = 20
FRAME_MILLISECONDS = 40


def die_colours(body: Colour = PAPER) -> list[Colour]:
    """For a palette: the face, the rounded shoulder, the side, and the outline."""
    return [body, mix(body, BLACK, 0.1), mix(body, BLACK, 0.28), mix(body, BLACK, 0.7)]


def _pips(face: int, colour: Colour) -> str:
    """On a face that reaches from -50 to 50."""
    radius = 14 if face == 1 else 10
    return "".join(
        f'<circle cx="{(pip % 3 - 1) * 24}" cy="{(pip // 3 - 1) * 25}" r="{radius}" fill="{paint(colour)}"/>'
        for pip in map(int, PIPS[face])
    )


def die_art(face: int, centre: Point, size: float, body: Colour = PAPER, pips: Colour = INK, tilt: float = 0) -> str:
    """Seen from above and a little from the front. Untilted, it fills a square of `size`. Face 0 is blank."""
    top, shoulder, side, outline = map(paint, die_colours(body))
    return (
        f'<g transform="translate({centre[0]} {centre[1]}) rotate({tilt}) scale({size / 100})">'
        f'<rect x="-47" y="-48.5" width="94" height="97" rx="21" fill="{side}" stroke="{outline}" stroke-width="3"/>'
        f'<rect x="-45.5" y="-47" width="91" height="86" rx="19.5" fill="{shoulder}"/>'
        f'<rect x="-42.5" y="-45" width="85" height="80" rx="24" fill="{top}"/>'
        f'<g transform="translate(0 -5) scale(.9)">{_pips(face, pips) if face else ""}</g></g>'
    )


def sign_file(face: int) -> bytes:
    return svg.sign_file(die_art(face, (SIGN_SIZE / 2, SIGN_SIZE / 2), SIGN_SIZE - 4))


def _turned(angle: float, axis: int) -> NDArray[np.float64]:
    cos = np.cos(angle)
    sin = np.sin(angle)
    return np.roll(np.array([[1, 0, 0], [0, cos, -sin], [0, sin, cos]]), axis, (0, 1))


def _cube(turn: NDArray[np.float64]) -> str:
    """Without perspective, so that each face is the flat one under a matrix."""
    outlines, faces = "", ""
    for axis, way, face in ((0, 1, 1), (0, -1, 6), (1, 1, 2), (1, -1, 5), (2, 1, 3), (2, -1, 4)):
        out = way * turn[:, axis]
        across = turn[:, axis - 1]
        down = turn[:, axis - 2]
        if out[2] < 0.02:
            continue
        matrix = " ".join(f"{part:.3f}" for part in (*across[:2], *down[:2], *(out[:2] * 50)))
        corners = [50 * (out + x * across + y * down)[:2] for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
        outlines += f'<polygon points="{svg.points((x, y) for x, y in corners)}"/>'
        lit = mix(PAPER, BLACK, 0.3 * (1 - max(0.0, float(out @ (-0.3, -0.5, 0.81)))))
        faces += (
            f'<g transform="matrix({matrix})"><rect x="-49" y="-49" width="98" height="98" rx="16" '
            f'fill="{paint(lit)}"/>{_pips(face, INK)}</g>'
        )
    _, _, side, outline = map(paint, die_colours())
    return (
        f'<g stroke-linejoin="round" stroke="{outline}" stroke-width="14">{outlines}</g>'
        f'<g stroke-linejoin="round" stroke="{side}" stroke-width="4" fill="{side}">{outlines}</g>{faces}'
    )


def cube_art(angle: float, size: float) -> str:
    """A die in the air, within a square of `size`. Over a full turn of `angle` it tumbles back to where it began."""
    cube = _cube(_turned(-angle, 2) @ _turned(0.5, 0) @ _turned(angle + 0.6, 1))
    return f'<g transform="translate({size / 2} {size / 2}) scale({size / 188:.3f})">{cube}</g>'


def tumbling_file() -> bytes:
    """An animated GIF that loops without a seam."""
    frames = []
    for angle in np.linspace(0, 2 * np.pi, FRAMES, endpoint=False):
        frame = svg.rasterised(SIGN_SIZE, SIGN_SIZE, cube_art(angle, SIGN_SIZE))
        frame.putalpha(frame.getchannel("A").point([0] * 128 + [255] * 128))  # a GIF knows no half-transparency
        frames.append(frame)
    file = BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=FRAME_MILLISECONDS, loop=0, disposal=2
    )
    return file.getvalue()
