"""The jacks: a guard, a minstrel, a page with a letter and an archer."""

from render.deck.anatomy import (
    GRIN,
    LAUGHING,
    NOSE,
    PROFILE,
    SHOULDERS,
    SLENDER,
    SMALL_NOSE,
    SMILE,
    eye,
    eyes,
    fist,
    head,
    pair,
)
from render.deck.inks import (
    BLUE,
    BRASS,
    BRONZE,
    BROWN,
    FAIR,
    GREEN,
    NAVY,
    PINE,
    RUST,
    SAND,
    STEEL,
    TAN,
    WINE,
)
from render.deck.pen import at, band, both, cloth, cloud, disc, dot, dotted, flat, line, shape, strewn
from render.deck.suits import Suit, jewel, pip
from render.theme import INK, PAPER, RED


def spades() -> str:
    helmet = "M-42-16L-28-26C-28-66 40-70 40-16Q38 14 50 32Q30 36 18 24L14-12Z"
    plume = "M0-54C-8-84 34-94 52-70C62-56 60-30 58-12C50-26 48-44 34-52Q18-62 0-54Z"
    plate = "M42 66C70 58 94 78 96 106Q70 96 48 106Q40 88 42 66Z"
    shield = "M-34-36Q0-46 34-36C36 6 22 32 0 46C-22 32-36 6-34-36Z"
    return "".join(
        (
            band("M-96 80V180", BROWN, 5),
            cloth("M-96 42Q-82 62-92 80H-100Q-110 62-96 42Z", PAPER, flat("M-96 40h20v44h-20Z", STEEL)),
            cloth(
                SHOULDERS,
                BLUE,
                line("M60 70L-30 180", INK, 22),
                line("M60 70L-30 180", RED, 18),
                dotted("M60 70L-30 180", BRASS, 6, 16),
            ),
            both(at(2, 16, shape(plate, STEEL)), cloth(plate, STEEL, line("M52 74Q72 70 84 88", PAPER, 4))),
            shape("M-10 30H24V60H-10Z", TAN.shade),
            cloth("M-16 50Q6 58 28 46L40 68Q4 94-32 70Z", STEEL, dotted("M-22 68Q4 84 32 66", PAPER, 4, 10)),
            head(TAN, PROFILE, at(-11, 0, eye(-3)), line("M-23-7L-1-11", width=3.6), line("M-25 29L-16 30", width=2)),
            shape("M-29 20C-20 16-12 24-3 16C-2 28-18 28-30 25Z", INK),
            shape("M8-14L10 14 20 22V-14Z", INK),
            cloth(plume, RED, line("M12-62Q32-78 48-56M12-72Q38-88 54-54", WINE, 2)),
            cloth(helmet, STEEL, line("M-16-36Q-8-50 8-51", PAPER, 5), flat("M28-60Q34 0 32 40H60V-60Z", BLUE)),
            band("M-38-18Q-8-26 20-14", BRASS, 6),
            disc(22, -12, 8, BRASS),
            dot(22, -12, 3, RED),
            at(-62, 142, cloth(shield, PAPER, line(shield, BRASS, 12)), pip(Suit.SPADES, 0, -3, 42), turn=-6),
        )
    )


def hearts() -> str:
    feather = "M10-44C10-72 36-88 60-82C58-60 40-44 10-44Z"
    body = "M0-40C16-30 36-8 36 12C36 48-36 48-36 12C-36-8-16-30 0-40Z"
    lute = (
        shape("M-7-92H7L9-116H-9Z", BROWN),
        both(band("M9-110h5M8-100h5", PAPER, 2)),
        shape("M-6-92H6V-30H-6Z", BROWN),
        cloth(body, BRASS, line(body, BRONZE, 9)),
        pip(Suit.HEARTS, 0, 2, 24, WINE),
        band("M-11 24H11", BROWN, 3),
        line("M-3 24V-94M3 24V-94", PAPER, 1.1),
    )
    face = (
        both(shape("M0-40H30C44-20 40 6 47 22Q44 38 24 34H0Z", BROWN)),
        head(
            FAIR,
            SLENDER,
            pair(LAUGHING, eye(1)),
            line("M6-8Q15-12 23-7M-6-12Q-15-19-23-12", BROWN, 3),
            SMALL_NOSE,
            GRIN,
        ),
        shape("M-32-4C-36-22-32-36-20-40H30L33-4Q24-12 22-24Q4-14-12-25Q-24-20-32-4Z", BROWN),
        cloth(feather, PAPER, line("M12-46Q34-62 56-80M30-59l1-14M32-60l15 1M42-68l1-12", STEEL, 1.6)),
        cloth(
            "M-32-26C-66-32-54-62-14-66C20-70 50-54 34-32Z",
            RED,
            line("M-24-30Q-40-44-30-60M-2-34Q-10-50 0-64", WINE, 3),
        ),
        band("M-31-27Q0-38 32-32", NAVY, 7),
        jewel(Suit.HEARTS, 21, -37, 18, BRASS),
    )
    stripes = both(line("M56 60Q64 110 62 180M76 60Q86 110 82 180", RED, 10))
    return "".join(
        (
            cloth(SHOULDERS, PAPER, stripes),
            shape("M-14 52L-46 64Q-40 120-46 180H46Q40 120 46 64L14 52Z", NAVY),
            dotted("M0 92V180", BRASS, 7, 15),
            shape("M-12 30V56L0 78 12 56V30Z", FAIR.shade),
            both(shape("M13 48L36 62 22 86 0 76Z", PAPER)),
            at(0, 2, *face, turn=7),
            at(-8, 146, *lute, turn=-48),
            fist(FAIR, -68, 96, BLUE, turn=14),
        )
    )


def diamonds() -> str:
    curls = [(-33, -18, 11), (-37, -2, 10), (-33, 12, 8), (33, -18, 11), (37, -2, 10), (33, 12, 8)]
    fringe = [(-24, -25, 9), (-10, -27, 9), (5, -28, 8), (20, -27, 9)]
    freckles = both(*(dot(x, y, 1.1, BRONZE) for x, y in ((14, 12), (20, 11), (18, 16), (23, 15))))
    letter = (shape("M-27-19H27V19H-27Z", PAPER), line("M-27-19L0 3 27-19", width=1.8), disc(0, 3, 7, RED))
    lozenges = strewn(flat("M0-21L15 0 0 21-15 0Z", RED), 30, (-120, 40, 80, 40))
    return "".join(
        (
            cloth(SHOULDERS, BRASS, *(at(0, 42 * row, lozenges) for row in range(5))),
            shape("M-12 30V60H12V30Z", FAIR.shade),
            shape("M-14 50Q0 60 14 50L58 66 50 88 34 82 24 104 10 94 0 114-10 94-24 104-34 82-50 88-58 66Z", NAVY),
            both(disc(50, 90, 4, PAPER), disc(24, 106, 4, PAPER)),
            disc(0, 116, 4, PAPER),
            band("M-15 52Q0 63 15 52", PAPER, 6),
            cloud(RUST, *curls),
            head(
                FAIR, SLENDER, eyes(3), both(line("M7-11Q14-16 22-12", RUST, 2.8)), SMALL_NOSE, SMILE, freckles, turn=2
            ),
            cloud(RUST, *fringe),
            at(
                0,
                -32,
                shape("M18-26C24-48 42-56 56-50C52-34 38-24 18-26Z", RED),
                cloth("M-31 0L-27-34Q0-46 27-34L31 0Z", BLUE, flat("M16-44L20 0H34V-44Z", NAVY)),
                shape("M-36 3L-38-13Q0-22 38-13L36 3Q0-5-36 3Z", NAVY),
                jewel(Suit.DIAMONDS, 0, -14, 26, BRASS),
                turn=-8,
            ),
            at(-84, 98, *letter, turn=-14),
            fist(FAIR, -80, 128, NAVY),
        )
    )


def clubs() -> str:
    hat = "M-54-18C-30-34-14-64 14-76C30-62 38-44 42-22Z"
    feather = "M20-32C18-58 36-80 58-86C60-62 46-40 20-32Z"
    arrow = band("M0 0V60", SAND, 2) + both(shape("M1-2L8-10V8L1 16Z", RED))
    cape = (
        "M-18 46C-40 56-70 62-84 86L-62 90-58 108-36 102-24 120 0 108 "
        "24 120 36 102 58 108 62 90 84 86C70 62 40 56 18 46Z"
    )
    return "".join(
        (
            at(56, 22, arrow, turn=14),
            at(46, 34, arrow, turn=8),
            cloth(SHOULDERS, BRONZE, line("M0 110V180M-7 128l14 10M7 128l-14 10M-7 146l14 10M7 146l-14 10", BROWN)),
            shape(cape, GREEN),
            band("M54 66L-44 180", BROWN, 10),
            disc(16, 110, 13, BRASS),
            pip(Suit.CLUBS, 16, 109, 17),
            shape("M-13 30V54L0 70 13 54V30Z", TAN.shade),
            both(shape("M14 42Q32 44 38 56Q22 76 0 76Q10 62 14 42Z", PINE)),
            both(shape("M26-30Q42-16 36 6L42 20 30 18 26 26Z", INK)),
            head(
                TAN,
                SLENDER,
                eyes(-3),
                line("M6-9L23-12M-6-11Q-14-18-23-12", width=3.2),
                NOSE,
                line("M-7 30Q2 33 10 27"),
                both(shape("M1 22Q10 20 19 19Q12 27 1 24Z", INK)),
                shape("M-6 38Q0 36 6 38Q6 48 0 56Q-6 48-6 38Z", INK),
                turn=-2,
            ),
            cloth(hat, GREEN, flat("M14-76Q24-50 20-20H50V-76Z", PINE)),
            cloth(feather, RED, line("M22-34Q38-56 55-82", WINE, 2)),
            shape("M-56-17Q-4-28 42-46L42-16Q0-28-56-17Z", PINE),
            line("M-74 50L-66 200", width=1.4),
            band("M-78 44C-66 62-106 76-103 122C-102 160-76 176-66 200", RUST, 6),
            fist(TAN, -100, 126, PINE, turn=-14),
        )
    )
