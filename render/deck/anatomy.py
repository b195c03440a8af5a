"""What the court figures have in common. 0, 0 lies between the eyes, and the card ends 174 below."""

from render.deck.inks import Skin
from render.deck.pen import at, band, both, cloth, dot, flat, line, mirrored, shape, strewn, within
from render.theme import INK, PAPER, RED, Colour

BROAD = "M-31-38V8C-31 32-17 45 0 45C17 45 31 32 31 8V-38Z"
SLENDER = "M-29-38V4C-29 26-12 43 0 43C12 43 29 26 29 4V-38Z"
PROFILE = (
    "M-23-38C-26-22-26-13-25-7L-37 13Q-37 18-28 19L-29 25-25 28-27 32-25 35C-28 46-18 49-8 46C10 42 26 32 28 12V-38Z"
)
SHOULDERS = "M-16 52C-40 64-78 66-90 96C-98 118-102 150-104 180H104C102 150 98 118 90 96C78 66 40 64 16 52Z"
GOWN = "M-13 58C-30 70-62 70-74 94C-84 116-90 150-92 180H92C90 150 84 116 74 94C62 70 30 70 13 58Z"
ALMOND = "M-8 1Q-1-8 8.5 0Q1 6.5-8 1Z"

SHUT = line("M-7.5 0Q0 6.5 8 0", width=2.8) + line("M8 0l3-2M5 3l2 3M0 4v3", width=1.6)
LAUGHING = line("M-7 2Q0-6.5 7.5 2", width=3)
NOSE = line("M-3-1Q-3 8-6.5 15Q-3 20 3 17.5", width=2)
SMALL_NOSE = line("M-2.5 4Q-3 10-5 15Q-2 18.5 2.5 16.5", width=1.8)
SMILE = line("M-9 28Q0 35 10 26", width=2.4)
GRIN = shape("M-11 26Q0 29 11 25Q9 36 0 36Q-8 36-11 26Z", PAPER)


def eye(gaze: float = 0, lashes: bool = False) -> str:
    """The one on the right."""
    pupil = dot(gaze, -0.6, 4.3, INK) + dot(gaze + 1.4, -2, 1.1, PAPER)
    lid = line("M-8 1Q-1-8 8.5 0" + ("l3.5-3" if lashes else ""), width=2.8)
    return flat(ALMOND, PAPER) + within(ALMOND, pupil) + lid


def pair(right: str, left: str | None = None) -> str:
    return at(13.5, 0, right) + mirrored(at(13.5, 0, left or right))


def eyes(gaze: float = 0, lashes: bool = False) -> str:
    return pair(eye(gaze, lashes), eye(-gaze, lashes))


def lips(colour: Colour = RED, smile: float = 0) -> str:
    corner = 28 - smile
    full = f"M-9.5 {corner}Q-4 23 0 25.5Q4 23 9.5 {corner}Q5 34.5 0 34.5Q-5 34.5-9.5 {corner}Z"
    return flat(full, colour) + line(f"M-9.5 {corner}Q0 {30 + smile} 9.5 {corner}", width=1.4)


def neck(skin: Skin) -> str:
    """With as much of the chest as any gown shows."""
    path = "M-12 30V54Q-16 66-50 76L-30 120H30L50 76Q16 66 12 54V30Z"
    return cloth(path, skin.light, flat("M-14 30H14V56Q0 56-14 44Z", skin.shade))


def head(skin: Skin, outline: str, *features: str, turn: float = 0) -> str:
    """`turn` moves the features aside, so that the figure looks that way."""
    cheeks = dot(-2, 17, 8, skin.cheek) if outline == PROFILE else both(dot(18.5, 16, 6.5, skin.cheek))
    shade = flat("M25-40V4C25 26 14 40-4 47H40V-40Z", skin.shade)
    return cloth(outline, skin.light, shade, at(turn, 0, cheeks)) + at(turn, 0, *features)


def fist(skin: Skin, x: float, y: float, sleeve: Colour, turn: float = 0) -> str:
    """Closed round something upright."""
    return at(
        x,
        y,
        shape("M-6 14L18 6C30 30 36 60 38 90H-8Q-12 44-6 14Z", sleeve),
        band("M-5 18Q8 20 19 9", PAPER, 5),
        shape("M-8-13H6Q15-12 16-1Q16 13 4 14H-8Q-13 13-13 7V-8Q-13-13-8-13Z", skin.light),
        line("M-12-5H0M-12 1.5H0M-12 8H-1", width=1.5),
        turn=turn,
    )


def ermine(path: str) -> str:
    return cloth(path, PAPER, strewn(flat("M0-5Q4 3 0 7Q-4 3 0-5Z", INK), 22))
