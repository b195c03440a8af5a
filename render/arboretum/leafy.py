"""The five trees known by their leaves, as SVG. Each fills a square of 200, and stands on the ground at 192."""

from random import Random

from engine.arboretum.cards import Species
from render.arboretum.brush import LEAF, Clump, cloud, curve, filled, foliage, limb, stamp, trunk
from render.arboretum.colours import Look
from render.arboretum.emblems import EMBLEMS

CUP = "M0-1L.4-.3L.9-.9C1.1.4.6 1 0 1C-.6 1-1.1.4-.9-.9L-.4-.3Z"


def spruce(rng: Random, look: Look) -> str:
    art = trunk(100, 150, 13)
    for top, hem, reach in ((108, 174, 68), (80, 142, 56), (54, 110, 44), (28, 78, 32), (2, 46, 20)):
        for colour, drop, wide in ((look.hill, 6, 0.86), (look.dark, 0, 1), (look.mid, -9, 0.8)):
            half, low = reach * wide, hem + drop
            teeth = "".join(
                f"Q{100 + half * (step + 0.32):.0f} {low - 1} {100 + half * (step + 0.26):.0f} {low - 9}"
                f"Q{100 + half * (step + 0.18):.0f} {low} {100 + half * step:.0f} {low + 4 - 10 * abs(step):.0f}"
                for step in (0.5, 0, -0.5, -1)
            )
            flank = f"{top + (low - top) * 0.72:.0f}"
            art += filled(
                f"M100 {top}Q{100 + half * 0.36:.0f} {flank} {100 + half:.0f} {low - 6}{teeth}"
                f"Q{100 - half * 0.36:.0f} {flank} 100 {top}Z",
                colour,
            )
        art += filled(
            f"M100 {top}Q{100 + reach * 0.34} {hem - 20} {100 + reach * 0.9} {hem - 10}"
            f"Q{100 + reach * 0.5} {hem - 8} {100 + reach * 0.34} {hem - 20}l-2 9Q99 {hem - 22} 100 {top}Z",
            look.light,
        )
    return art


def maple(rng: Random, look: Look) -> str:
    art = (
        trunk(100, 120, 14)
        + limb((100, 164), (88, 148), (68, 134), 7, 4)
        + limb((100, 160), (114, 146), (134, 134), 7, 4)
    )
    art += filled("M100 22L150 52L162 92L136 132H64L38 92L50 52Z", look.dark)
    leaf = EMBLEMS[Species.MAPLE]
    rows = ((128, 36, 4), (108, 56, 5), (84, 63, 6), (60, 56, 5), (40, 36, 4), (26, 11, 2))
    spots = [
        (100 + reach * (2 * step / (count - 1) - 1 if count > 1 else 0), y)
        for y, reach, count in rows
        for step in range(count)
    ]
    art += "".join(stamp(leaf, (x, y), 20, look.dark, (x - 100) * (0.5 + y / 70)) for x, y in spots)
    for x, y in spots:
        lit = (x - 100) * 0.8 + (90 - y) + rng.uniform(-22, 22)
        if lit > -62:
            at = 102 + (x - 100) * 0.9, y * 0.95 + rng.uniform(-3, 3)
            art += stamp(leaf, at, 15.5, look.light if lit > 12 else look.mid, (x - 100) * 1.1 + rng.uniform(-20, 20))
    art += "".join(stamp(leaf, at, 8, look.bloom, rng.uniform(-40, 50)) for at in ((114, 50), (136, 88), (92, 84)))
    return art + stamp(leaf, (156, 168), 9, look.dark, 130) + stamp(leaf, (52, 180), 8, look.dark, -70)


def oak(rng: Random, look: Look) -> str:
    art = cloud(rng, (100, 76, 78, 40), 22, look.dark) + trunk(100, 132, 30)
    art += limb((92, 146), (84, 122), (44, 110), 17, 7) + limb((108, 146), (118, 120), (158, 110), 17, 7)
    art += limb((100, 140), (96, 112), (104, 84), 15, 9)
    art += limb((106, 186), (103, 166), (108, 146), 3.4, 1.5, look.sky) + limb(
        (95, 178), (96, 166), (93, 154), 2.6, 1.2, look.hill
    )
    clumps: list[Clump] = [(100, 36, 38, 24), (58, 58, 32, 23), (144, 58, 32, 23), (36, 96, 28, 20), (165, 96, 28, 20)]
    art += foliage(rng, look, [*clumps, (102, 76, 34, 21)], 17)
    acorns = ((30, 108), (70, 78), (112, 94), (170, 110), (142, 74))
    return art + "".join(stamp(EMBLEMS[Species.OAK], at, 7, look.bloom, rng.uniform(-20, 20)) for at in acorns)


def tulip(rng: Random, look: Look) -> str:
    art = trunk(100, 140, 11) + filled(
        "M100 2C128 34 146 88 138 128Q130 162 100 162T62 128C54 88 72 34 100 2Z", look.dark
    )
    for y, reach, count in ((140, 22, 3), (118, 29, 4), (94, 28, 4), (70, 21, 3), (47, 12, 2), (24, 0, 1)):
        for step in range(count):
            aside = 2 * step / (count - 1) - 1 if count > 1 else 0
            at = 101 + reach * aside, y - abs(aside) * 4
            art += stamp(LEAF, at, 19, look.dark, aside * 18)
            art += stamp(
                LEAF, (at[0] + 1, at[1] - 2), 15.5, look.light if aside * 60 - y > -62 else look.mid, aside * 18
            )
    cups = ((102, 46), (84, 84), (118, 90), (98, 116), (76, 128), (122, 134))
    return art + "".join(stamp(CUP, at, 7, look.bloom, (at[0] - 100) * 0.6) for at in cups)


def willow(rng: Random, look: Look) -> str:
    art = filled("M30 96C30 40 66 16 102 16S172 40 172 96Q100 70 30 96Z", look.dark)
    art += (
        trunk(100, 132, 17, -4)
        + limb((96, 138), (92, 104), (72, 70), 12, 6)
        + limb((98, 138), (104, 104), (126, 70), 10, 6)
    )
    layers = (
        (
            look.dark,
            13,
            22,
            ((-84, 160), (-68, 172), (-52, 158), (-36, 136), (38, 140), (54, 162), (70, 174), (86, 158)),
        ),
        (
            look.mid,
            10,
            18,
            (
                (-76, 134),
                (-58, 144),
                (-41, 118),
                (-24, 104),
                (-7, 84),
                (11, 92),
                (28, 110),
                (45, 126),
                (62, 148),
                (79, 136),
            ),
        ),
        (look.light, 6, 16, ((-50, 92), (-30, 72), (4, 58), (21, 78), (38, 86), (55, 108), (72, 100))),
    )
    for colour, width, top, strands in layers:
        for aside, end in strands:
            spine = curve(
                (101 + aside * 0.1, top + 4), (101 + aside * 1.06, top - 16 + abs(aside) * 0.06), (101 + aside, end), 12
            )
            art += limb(
                spine[0],
                (101 + aside * 1.06, top - 16 + abs(aside) * 0.06),
                spine[-1],
                width * 0.7,
                width * 0.4,
                colour,
            )
            art += "".join(
                stamp(
                    LEAF, (x + (index % 2 * 2 - 1) * width * 0.22, y), width * 0.86, colour, (index % 2 * 2 - 1) * -16
                )
                for index, (x, y) in enumerate(spine[6:])
            )
    return art
