"""The five trees in flower, as SVG. Each fills a square of 200, and stands on the ground at 192."""

from random import Random

from engine.arboretum.cards import Species
from render.arboretum.brush import DOT, LEAF, Clump, cloud, foliage, limb, scattered, stamp, trunk
from render.arboretum.colours import Look
from render.arboretum.emblems import EMBLEMS


def cassia(rng: Random, look: Look) -> str:
    art = (
        trunk(100, 128, 12) + limb((100, 138), (96, 96), (52, 62), 9, 4) + limb((100, 138), (104, 96), (148, 62), 9, 4)
    )
    art += limb((100, 130), (102, 90), (100, 50), 7, 4)
    for x, y, across, down in ((100, 34, 46, 22), (52, 60, 38, 19), (148, 60, 38, 19), (100, 60, 30, 14)):
        art += cloud(rng, (x, y, across, down), 14, look.dark)
        art += cloud(rng, (x + 3, y - 6, across * 0.82, down * 0.66), 13, look.mid)
    showers = [(22, 64, 6), (48, 66, 8), (75, 62, 6), (125, 62, 6), (152, 66, 8), (178, 64, 6), (100, 34, 5)]
    for x, y, length in showers:
        beads = [
            (x + side * (length - step - 1) * 6.6 / length, y + step * 9.5, 3.6 + (length - step) * 3 / length)
            for step in range(length)
            for side in (-1, 1)
        ]
        art += "".join(stamp(DOT, (left, top), size + 1.2, look.light) for left, top, size in beads)
        art += "".join(
            stamp(DOT, (left + 0.6, top - 1), size * 0.62, look.bloom if index % 4 in (0, 3) else look.sky)
            for index, (left, top, size) in enumerate(beads)
        )
    return art


def cherry(rng: Random, look: Look) -> str:
    art = (
        trunk(74, 168, 17, 1)
        + limb((74, 174), (74, 148), (98, 130), 17, 13)
        + limb((98, 130), (122, 110), (112, 54), 13, 6)
    )
    art += limb((90, 137), (72, 116), (44, 112), 8, 4) + limb((108, 118), (138, 122), (164, 104), 8, 3)
    art += limb((114, 92), (96, 84), (84, 68), 6, 3)
    clumps: list[Clump] = [
        (122, 36, 38, 22),
        (78, 62, 28, 17),
        (152, 64, 32, 18),
        (38, 104, 29, 16),
        (166, 102, 25, 14),
    ]
    art += foliage(rng, look, clumps, 12)
    blossom = EMBLEMS[Species.CHERRY_BLOSSOM]
    art += "".join(stamp(blossom, at, 6, look.bloom, rng.randrange(72)) for at in scattered(rng, clumps, 620))
    drifting = ((140, 140), (166, 134), (156, 158), (180, 152), (128, 164), (34, 140))
    return art + "".join(stamp(LEAF, at, 4.6, look.mid, rng.randrange(180)) for at in drifting)


def dogwood(rng: Random, look: Look) -> str:
    art = trunk(100, 130, 10) + limb((100, 140), (98, 80), (101, 24), 9, 4)
    tiers: list[Clump] = [(54, 132, 42, 14), (146, 124, 42, 14), (66, 90, 33, 13), (136, 82, 34, 13)]
    tiers += [(98, 51, 40, 13), (102, 19, 20, 11)]
    for x, y, *_ in tiers:
        art += limb((100, y + 32), ((100 + x) / 2, y + 26), (x, y + 6), 5.5, 3)
    for x, y, across, down in tiers:
        art += cloud(rng, (x, y, across, down), 13, look.dark)
        art += cloud(rng, (x + 2, y - 4, across * 0.88, down * 0.6), 12, look.mid)
        count = max(1, round(across / 14))
        for step in range(count):
            at = x + (step - (count - 1) / 2) * 26, y - 2 + (step % 2 * 2 - 1) * 2.5
            art += stamp(EMBLEMS[Species.DOGWOOD], at, 10.5, look.bloom, rng.randrange(90)) + stamp(
                DOT, at, 3, look.light
            )
    return art


def jacaranda(rng: Random, look: Look) -> str:
    art = (
        trunk(100, 156, 15)
        + limb((97, 162), (90, 128), (48, 98), 10, 5)
        + limb((103, 162), (112, 128), (154, 96), 10, 5)
    )
    art += limb((88, 138), (106, 104), (100, 56), 7, 5) + limb((128, 120), (126, 104), (136, 86), 5, 3)
    art += limb((72, 118), (72, 104), (64, 88), 5, 3)
    clumps: list[Clump] = [(102, 44, 38, 35), (44, 88, 33, 29), (157, 86, 33, 29)]
    art += foliage(rng, look, clumps, 10)
    low = [(x - 4, y + down * 0.3, across * 0.9, down * 0.6) for x, y, across, down in clumps]
    art += "".join(stamp(DOT, at, 2.6, look.light) for at in scattered(rng, low, 260))
    fallen = ((52, 188), (66, 194), (76, 186), (128, 187), (140, 194), (154, 188), (38, 140), (160, 142), (148, 162))
    return art + "".join(stamp(LEAF, at, 4.4, look.mid, rng.uniform(60, 120)) for at in fallen)


def poinciana(rng: Random, look: Look) -> str:
    art = trunk(100, 146, 15)
    for tip, bend in ((30, 134), (68, 128), (104, 120), (136, 128), (172, 134)):
        art += limb((100 + (tip - 100) / 18, 154), (100 + (tip - 100) * 0.2, bend - 4), (tip, 98), 8, 3.5)
    for middle, low, reach in ((32, 100, 27), (168, 100, 27), (76, 95, 30), (126, 95, 30)):
        art += cloud(rng, (middle, low, reach, 8), 9, look.dark)
    clumps: list[Clump] = [(100, 58, 44, 14), (58, 72, 34, 13), (144, 72, 34, 13), (30, 89, 24, 9), (171, 89, 24, 9)]
    clumps.append((100, 81, 36, 10))
    for x, y, across, down in clumps:
        art += cloud(rng, (x, y + 4, across, down), 10, look.hill) + cloud(rng, (x, y, across, down), 10, look.mid)
        art += cloud(rng, (x + 4, y - down * 0.45, across * 0.68, down * 0.45), 9, look.light)
    return art + "".join(stamp(DOT, at, 2.4, look.bloom) for at in scattered(rng, clumps, 330))
