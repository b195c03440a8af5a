"""The kings: a stern old warrior, a merry host, a sultan and a tsar."""

from render.deck.anatomy import BROAD, LAUGHING, NOSE, PROFILE, SHOULDERS, ermine, eye, eyes, fist, head, pair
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
    ROSE,
    RUST,
    STEEL,
    TAN,
    WINE,
)
from render.deck.pen import at, band, beads, both, cloth, cloud, disc, dot, dotted, flat, line, shape, strewn
from render.deck.suits import Suit, jewel, pip
from render.theme import INK, PAPER, RED


def spades() -> str:
    crown = "M-34-24L-44-68-27-52-21-76-9-55 0-84 9-55 21-76 27-52 44-68 34-24Z"
    beard = "M-32 4C-28 18-18 22 0 20C18 22 28 18 32 4C42 40 28 86 0 122C-28 86-42 40-32 4Z"
    sword = (
        cloth("M-8 0V-78L0-94 8-78V0Z", PAPER, flat("M0-96H9V0H0Z", STEEL)),
        band("M0 0V40", WINE, 6),
        band("M-21-3Q0 5 21-3", BRASS, 6),
        disc(0, 1, 5.5, RED),
    )
    return "".join(
        (
            cloth(SHOULDERS, NAVY, strewn(pip(Suit.SPADES, 0, 0, 13, BLUE), 24)),
            shape("M-26 80H26V180H-26Z", RED),
            both(band("M28 90V180", BRASS, 7)),
            ermine("M-16 48C-40 58-70 62-82 84C-66 112-30 118 0 118C30 118 66 112 82 84C70 62 40 58 16 48Z"),
            beads("M-50 116Q0 168 50 116", BRASS, 6),
            disc(0, 148, 16, BRASS),
            pip(Suit.SPADES, 0, 147, 20),
            both(shape("M28-28C46-20 42 10 48 30C54 48 44 60 28 56Z", ICE), line("M38 0Q38 24 42 42", STEEL)),
            head(FAIR, BROAD, eyes(-1), line("M-22 7q6 3 12 0M22 7q-6 3-12 0", FAIR.shade, 1.6)),
            cloth(
                beard,
                PAPER,
                flat("M34 4C34 50 20 90 0 122H50Z", ICE),
                both(line("M22 46Q20 70 11 88M9 50Q9 70 5 82", STEEL, 1.8)),
            ),
            shape("M-8 31H8Q0 41-8 31Z", ROSE),
            both(shape("M0 19C12 14 24 24 30 44C18 42 6 36 0 27Z", PAPER), shape("M4-6L8-14 29-17Q24-9 4-6Z", PAPER)),
            line("M-4-3L-7 15Q0 22 7 15", width=2),
            cloth(crown, BRASS, flat("M0-84V-20H9V-55ZM21-76L18-20H25L27-52ZM-21-76L-18-20H-9V-55Z", BRONZE)),
            shape("M-36-36Q0-42 36-36L34-21Q0-27-34-21Z", NAVY),
            dotted("M-26-30Q0-34 27-30", PAPER, 6, 13),
            at(-88, 134, *sword),
            fist(FAIR, -88, 156, RED),
        )
    )


def hearts() -> str:
    cap = "M-32-34C-56-62-28-80 0-66C28-80 56-62 32-34Z"
    curls = [(30, 22, 12), (28, 40, 14), (17, 55, 15), (0, 60, 16), (12, 36, 16)]
    goblet = (
        band("M0 0V40", BRASS, 6),
        cloth("M-21-44H21C23-16 12-4 0-2C-12-4-23-16-21-44Z", BRASS, flat("M13-44Q15-14 0-2H30V-44Z", BRONZE)),
        shape("M-21-44Q0-53 21-44Q0-36-21-44Z", WINE),
        jewel(Suit.HEARTS, -1, -23, 17, RED),
    )
    face = (
        both(cloud(RUST, (33, -16, 11), (37, 0, 11))),
        head(FAIR, BROAD, pair(LAUGHING), both(line("M7-11Q15-17 23-10", RUST, 4.5))),
        cloud(RUST, *((side * x, y + 6, radius) for x, y, radius in curls for side in (1, -1))),
        both(line("M30 42q4 8-4 11M18 58q1 9-8 8", BROWN, 1.8)),
        cloth("M-13 28H13Q12 47 0 47Q-12 47-13 28Z", WINE, dot(0, 48, 8, ROSE), flat("M-13 28H13V35H-13Z", PAPER)),
        both(shape("M0 20C10 14 18 26 30 17C30 32 12 37 0 28Z", RUST)),
        shape("M-4 7C-13 16-7 22 0 22C7 22 13 16 4 7", FAIR.cheek),
        shape(cap, RED),
        both(band("M33-36C50-62 26-76 0-64", BRASS, 5)),
        band("M0-64V-36", BRASS, 7),
        shape("M-33-22L-38-48-24-39-14-50 0-40 14-50 24-39 38-48 33-22Q0-28-33-22Z", BRASS),
        dot(0, -32, 4, RED),
        both(dot(20, -31, 3.4, BLUE)),
        jewel(Suit.HEARTS, 0, -76, 20, BRASS),
    )
    return "".join(
        (
            cloth(SHOULDERS, RED, strewn(pip(Suit.HEARTS, 0, 0, 12, WINE), 24)),
            cloth("M-34 60H34V180H-34Z", NAVY, dotted("M0 96V180", BRASS, 8, 17)),
            both(ermine("M14 50L58 62C62 100 46 140 50 180H22C16 140 26 100 14 50Z")),
            beads("M-58 78Q0 156 58 78", BRASS, 7),
            disc(0, 124, 15, BRASS),
            pip(Suit.HEARTS, 0, 125, 18),
            at(0, 2, *face, turn=5),
            at(-87, 110, *goblet, turn=-5),
            fist(FAIR, -85, 132, NAVY),
        )
    )


def diamonds() -> str:
    turban = "M-30-18C-54-40-34-68 4-68C44-68 62-38 42-6C34 4 26 2 22-8Q0-22-30-18Z"
    folds = "M-36-30Q10-34 40-2M-38-44Q16-50 49-22M-26-60Q20-62 50-40"
    beard = "M24 0C30 30 18 52-4 62C-18 68-30 76-42 74C-32 62-32 48-27 36Q-10 38-6 26Q12 26 14 0Z"
    sceptre = (
        band("M0 0V110", BRASS, 6),
        shape("M-12 2H12L5 14H-5Z", BRASS),
        jewel(Suit.DIAMONDS, 0, -20, 50, RED),
        flat("M0-42Q-7-30-16-20H0Z", ROSE),
    )
    stripes = "".join(line(f"M{x} 50l{x / 3:.0f} 130", BRASS, 5) for x in range(-90, 91, 15))
    return "".join(
        (
            cloth(SHOULDERS, RUST, stripes),
            cloth("M-24 50H30L20 180H-20Z", PAPER, band("M-30 150H30", RED, 20), dotted("M0 86V136", NAVY, 6, 13)),
            both(
                cloth(
                    "M20 48L48 60C44 100 34 140 38 180H16C14 130 22 90 20 48Z",
                    NAVY,
                    *(
                        pip(Suit.DIAMONDS, x, y, 15, BRASS)
                        for x, y in ((33, 76), (30, 100), (27, 124), (26, 148), (26, 172))
                    ),
                )
            ),
            shape("M36-14C56 10 46 40 60 66L34 60C36 40 26 20 24-4Z", PAPER),
            shape("M-8 30H26L28 58Q8 72-12 60Z", DARK.shade),
            head(DARK, PROFILE, at(-11, -1, eye(-3)), line("M-23-10Q-12-16 0-9", width=4)),
            shape(beard, INK),
            line("M12 34Q4 52-16 60M-6 44Q-12 52-22 54", STEEL, 1.5),
            shape("M-29 20C-18 16-10 26 2 18C0 32-18 30-30 26Z", INK),
            shape("M15 2C22-6 30 0 27 10Q24 18 17 16", DARK.light),
            band("M23 18a6 6 0 1 0 .1 0", BRASS, 2),
            shape("M-16-62L-20-82-6-74 5-87 16-74 30-81 26-60Z", BRASS),
            cloth(turban, PAPER, line("M-38-37Q14-42 46-12", RED, 11), line(folds, width=1.8)),
            shape("M-28-46C-48-56-50-74-42-86C-30-78-22-62-28-46Z", BLUE),
            disc(-27, -37, 12, BRASS),
            pip(Suit.DIAMONDS, -27, -37, 17),
            at(-88, 92, *sceptre),
            fist(DARK, -88, 140, NAVY),
        )
    )


def clubs() -> str:
    beard = "M-32 2C-26 18-16 20 0 20C16 20 26 18 32 2C44 34 38 70 20 98Q6 90 0 74Q-6 90-20 98C-38 70-44 34-32 2Z"
    collar = "M-18 48C-40 58-66 62-78 80C-64 116-30 126 0 126C30 126 64 116 78 80C66 62 40 58 18 48Z"
    fur = [(x, -30 - (36 - abs(x)) / 12, 9.5) for x in range(-33, 34, 11)]
    orb = (
        jewel(Suit.CLUBS, 0, -35, 28, BRASS),
        cloth("M0-23a23 23 0 1 0 .1 0Z", BLUE, band("M-24 0Q0 8 24 0M0-24V3", BRASS, 5)),
        shape("M-12 34L18 30Q28 48 30 70H-16Z", RED),
        band("M-12 37Q4 42 18 34", PAPER, 5),
        shape("M-22 18Q0 26 22 16Q20 35 2 36Q-18 35-22 18Z", TAN.light),
        *(band(finger, TAN.light, 6) for finger in ("M-17 24L-22 10", "M-8 27L-11 13", "M1 28L0 15", "M16 25L22 11")),
        flat("M-17 23Q0 21 18 23Q14 34 2 34Q-12 34-17 23Z", TAN.light),
    )
    return "".join(
        (
            cloth(SHOULDERS, PINE, strewn(pip(Suit.CLUBS, 0, 0, 13, GREEN), 24)),
            band("M0 120V180", BRASS, 22),
            dotted("M0 140V180", RED, 9, 16),
            cloth(
                collar,
                BRASS,
                line("M-66 76Q-50 110 0 111Q50 110 66 76", RED, 13),
                dotted("M-66 76Q-50 110 0 111Q50 110 66 76", PAPER, 7, 13.4),
            ),
            both(shape("M28-26C44-18 46 14 42 34H26Z", BROWN)),
            head(TAN, BROAD, eyes(2.5), line("M6-12Q14-20 24-13M-6-9L-24-12", BROWN, 5)),
            cloth(beard, BROWN, both(line("M30 40Q30 62 21 82M16 48Q18 62 14 72", BRONZE, 2))),
            shape("M-8 32H8Q0 43-8 32Z", ROSE),
            both(shape("M0 19C12 12 20 26 34 22Q44 19 43 9C54 26 36 40 18 36Q6 34 0 28Z", BRONZE)),
            NOSE,
            cloth("M-32-34C-30-56-14-68 0-70C14-68 30-56 32-34Z", BRASS, both(line("M0-70Q12-56 12-34", BRONZE))),
            dot(0, -52, 5, RED),
            both(dot(20, -48, 3.6, PINE)),
            jewel(Suit.CLUBS, 0, -77, 20, PINE),
            cloud(PAPER, *fur),
            line("M-28-32v5M-14-35v5M0-36v5M14-35v5M28-32v5", width=3),
            at(-84, 108, *orb),
        )
    )
