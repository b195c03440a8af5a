"""The queens: a schemer with a fan, a dreamer with a rose, a tsarina and a singer with her bird."""

from render.deck.anatomy import GOWN, SHUT, SLENDER, SMALL_NOSE, eyes, fist, head, lips, neck, pair
from render.deck.inks import (
    BLUE,
    BRASS,
    BRONZE,
    BROWN,
    DARK,
    FAIR,
    GREEN,
    ICE,
    NAVY,
    PINE,
    RUST,
    STEEL,
    WINE,
)
from render.deck.pen import around, at, band, beads, both, cloth, cloud, disc, dot, dotted, flat, line, shape, strewn
from render.deck.suits import Suit, jewel, pip
from render.theme import INK, PAPER, RED

BROWS = both(line("M6-10Q15-16 23-10", width=1.9))
BODICE = (
    "M-46 74Q-34 104 0 108Q34 104 46 74C60 78 70 84 74 94C84 116 90 150 92 180H-92C-90 150-84 116-74 94Q-66 80-46 74Z"
)
SLEEVE = "M46 76C70 66 94 86 92 112Q90 132 62 134Q44 112 46 76Z"


def spades() -> str:
    collar = "M8 96L44 82Q52 60 64 46Q56 30 62 10Q46 8 36-4L8 40Z"
    rib = cloth("M0 0L-11-52Q0-62 11-52Z", PAPER, flat("M-14-42H14V-66H-14Z", RED))
    fan = [at(0, 0, rib, turn=turn) for turn in (-44, -22, 0, 22, 44)]
    return "".join(
        (
            both(
                cloth(
                    collar,
                    PAPER,
                    line("M12 80L62 46M12 66L60 12", STEEL, 2),
                    line("M44 82Q52 60 64 46Q56 30 62 10Q46 8 36-4", BLUE, 9),
                )
            ),
            shape("M0-50C30-50 42-28 41 0Q40 26 30 38H-30Q-40 26-41 0C-42-28-30-50 0-50Z", INK),
            neck(FAIR),
            cloth(
                "M-44 76L0 118 44 76Q68 80 76 96L92 180H-92L-76 96Q-68 80-44 76Z",
                NAVY,
                strewn(pip(Suit.SPADES, 0, 0, 11, BLUE), 22),
            ),
            shape("M-24 100L0 118 24 100 10 180H-10Z", RED),
            line("M-14 124L12 138-10 152 8 166M14 124L-12 138 10 152-8 166", BRASS),
            both(band("M44 77L0 118", BRASS, 5)),
            band("M-11 55Q0 61 11 55", INK, 2),
            jewel(Suit.SPADES, 0, 73, 18, INK),
            head(
                FAIR,
                SLENDER,
                both(flat("M5 0Q12-13 24-3Z", STEEL)),
                eyes(-3.5, lashes=True),
                line("M6-9L18-16 25-12M-6-9L-17-12-24-9", width=2.2),
                SMALL_NOSE,
                lips(WINE, 1),
                dot(15, 25, 1.7, INK),
                turn=-1.5,
            ),
            both(shape("M0-20C6-32 22-34 27-14Q29 4 26 16Q38 0 34-28L0-46Z", INK), disc(31, 26, 4, PAPER)),
            shape("M-26-38L-36-68-18-55-13-66 0-54 13-66 18-55 36-68 26-38Q0-46-26-38Z", BRASS),
            jewel(Suit.SPADES, 0, -69, 30, NAVY),
            both(disc(36, -70, 4, PAPER), dot(17, -47, 3, RED)),
            at(-72, 140, *fan, turn=-4),
            fist(FAIR, -72, 150, BLUE),
        )
    )


def hearts() -> str:
    hair = (
        "M0-50C34-50 44-24 43 0C42 18 58 26 55 46C53 60 66 70 58 88Q48 104 30 92H-30Q-48 104-58 88"
        "C-66 70-53 60-55 46C-58 26-42 18-43 0C-44-24-34-50 0-50Z"
    )
    rose = (
        band("M0 10Q4 50 0 90", GREEN, 3),
        shape("M2 40Q-20 42-24 22Q-4 20 2 40ZM3 34Q8 16 26 20Q22 38 3 34Z", GREEN),
        around(5, disc(0, -12, 11, RED)),
        disc(0, 0, 12, RED),
        line("M0 0q4-3 4 2q-2 6-8 2q-4-8 5-11", WINE, 2.4),
    )
    face = (
        head(
            FAIR, SLENDER, pair(SHUT), both(line("M6-10Q15-15 23-9", BRONZE, 2.2)), SMALL_NOSE, lips(RED, 2.5), turn=-2
        ),
        shape("M8-32C0-18-18-20-28-6Q-31 6-30 16C-44-10-36-46 0-47C36-46 44-10 30 16C30-6 22-22 8-32Z", BRASS),
        line("M0-36Q-22-30-32-14M18-34Q30-24 34-8", BRONZE, 1.8),
        shape("M-24-40L-32-64Q-18-54-14-54Q-6-58 0-68Q6-58 14-54Q18-54 32-64L24-40Q0-47-24-40Z", RED),
        beads("M-24-41Q0-48 25-41", PAPER, 5),
        jewel(Suit.HEARTS, 0, -73, 20, RED),
        both(disc(32, -66, 4.5, PAPER)),
    )
    return "".join(
        (
            cloth(
                hair,
                BRASS,
                flat("M-32 0H32L36 90H-36Z", BRONZE),
                both(line("M38 16C40 30 50 34 47 50C46 62 54 68 52 78", BRONZE)),
            ),
            neck(FAIR),
            cloth(
                BODICE,
                RED,
                shape("M-26 100H26L12 180H-12Z", PAPER),
                *(pip(Suit.HEARTS, 0, y, 15) for y in (128, 148, 168)),
            ),
            both(cloth(SLEEVE, RED, line("M54 74Q54 110 68 136M68 74Q76 104 82 130", PAPER, 6))),
            band("M-46 76Q-34 104 0 108Q34 104 46 76", BRASS, 5),
            beads("M-17 62Q0 88 17 62", PAPER, 4.5),
            jewel(Suit.HEARTS, 0, 87, 15, RED),
            at(-1, 2, *face, turn=-7),
            at(-90, 72, *rose),
            fist(FAIR, -88, 142, WINE),
        )
    )


def diamonds() -> str:
    kokoshnik = "M-34 8C-66-6-62-48-30-64Q-10-72 0-86Q10-72 30-64C62-48 66-6 34 8Z"
    gems = [pip(Suit.DIAMONDS, x, y, 17, BRASS, turn) for x, y, turn in ((23, -48, 32), (39, -28, 64))]
    braid = [
        at(34 + step * 0.8, 40 + step * 15, shape("M0-12Q16-4 0 14Q-16-4 0-12Z", BROWN), turn=(-22, 22)[step % 2])
        for step in reversed(range(7))
    ]
    mirror = (
        band("M0 20V84", BRASS, 6),
        shape("M0-29C28-29 28 27 0 27C-28 27-28-29 0-29Z", BRASS),
        cloth("M0-22C19-22 19 20 0 20C-19 20-19-22 0-22Z", ICE, line("M-12 4L8-16M-6 10L10-6", PAPER, 3)),
    )
    return "".join(
        (
            shape("M-40 0Q-52 50-70 84H70Q52 50 40 0Z", PAPER),
            both(line("M42 22Q46 50 54 70", ICE, 3)),
            cloth(kokoshnik, RED, line(kokoshnik, WINE, 16), both(*gems), pip(Suit.DIAMONDS, 0, -58, 26, PAPER)),
            beads(kokoshnik, PAPER, 5),
            neck(FAIR),
            cloth(GOWN, PAPER, strewn(pip(Suit.DIAMONDS, 0, 0, 11), 19)),
            cloth(
                "M-44 70L-28 66-24 104H24L28 66 44 70 42 110 56 180H-56L-42 110Z",
                BLUE,
                band("M-50 110H50M0 112V180", BRASS, 11),
                dotted("M-36 110H50M0 128V180", RED, 6, 12),
            ),
            beads("M-15 58Q0 72 15 58", RED, 5),
            beads("M-21 64Q0 98 21 64", RED, 6),
            *braid,
            jewel(Suit.DIAMONDS, 40, 150, 26, RED),
            head(FAIR, SLENDER, both(dot(18, 17, 8, FAIR.cheek)), eyes(lashes=True), BROWS, SMALL_NOSE, lips(RED, 1.5)),
            both(shape("M0-30Q10-16 28-10L31 8C40-20 28-40 0-40Z", BROWN), beads("M34 6V32", PAPER, 4.5)),
            band("M-33-12C-30-44 30-44 33-12", BRASS, 6),
            at(-89, 80, *mirror, turn=-4),
            fist(FAIR, -85, 142, RED),
        )
    )


def clubs() -> str:
    curls = [(0, -42, 18), (21, -39, 17), (36, -24, 17), (42, -4, 16), (37, 15, 15), (0, 0, 30)]
    pleat = shape("M0 0L-10 44Q0 54 10 44Z", PAPER)
    ruff = "".join(at(0, 0, pleat, turn=side * turn) for turn in (92, 69, 46, 23, 0) for side in (1, -1))
    bird = (
        shape("M-8 6L-26 34-14 32-2 12Z", NAVY),
        line("M2 14V24M8 12V24"),
        shape("M20-22L31-20 21-14Z", BRASS),
        cloth("M-14 12C-12-4-2-8 0-18C2-32 22-32 22-16C26 6 10 20-14 12Z", BLUE, dot(20, 0, 15, RUST)),
        shape("M-17 14Q-10-8 6-6Q8 10-17 14Z", NAVY),
        dot(13, -20, 2.4, INK),
    )
    return "".join(
        (
            cloud(INK, *((side * x, y, radius) for x, y, radius in curls for side in (1, -1))),
            both(line("M36-30q8 1 7 9M44-8q7 3 3 10", STEEL, 1.6)),
            cloth(
                GOWN,
                GREEN,
                shape("M-30 70H30L12 180H-12Z", BRASS),
                *(pip(Suit.CLUBS, 0, y, 16, PINE) for y in (118, 140, 162)),
            ),
            both(cloth(SLEEVE, PINE, line("M54 74Q54 110 68 136M68 74Q76 104 82 130", BRASS, 4))),
            beads("M-40 80Q-36 116-20 132M40 80Q36 116 20 132", PAPER, 5),
            at(0, 40, ruff),
            head(DARK, SLENDER, eyes(-2.5, lashes=True), BROWS, SMALL_NOSE, lips(WINE, 3), turn=-2),
            cloud(INK, (-26, -22, 8), (-15, -31, 9), (0, -34, 9), (15, -31, 9), (26, -22, 8)),
            both(band("M33 15a8 8 0 1 0 .1 0", BRASS, 2.6)),
            shape("M-29-36L-33-60-17-50 0-66 17-50 33-60 29-36Q0-46-29-36Z", BRASS),
            jewel(Suit.CLUBS, 0, -73, 24, GREEN),
            both(disc(33, -62, 4.5, PAPER), dot(18, -44, 2.8, RED)),
            dot(0, -50, 4.4, RED),
            band("M-114 113Q-90 106-80 112L-84 160", BROWN, 3),
            shape("M-78 110Q-74 92-58 94Q-60 112-78 110Z", GREEN),
            fist(DARK, -80, 140, RED),
            at(-90, 85, *bird),
        )
    )
